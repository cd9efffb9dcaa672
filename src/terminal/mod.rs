//! The terminal as a host: events in, frames out, and the terminal put back however it ends.

mod exit;
mod input;
mod job;
mod keys;
mod session;
#[cfg(all(test, unix))]
mod tests;

use std::{
    io::{self, IsTerminal},
    mem,
    path::Path,
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use ratatui::widgets::Widget;

use crate::{
    export::file,
    screens::{Browser, Effect, Event},
};
use exit::Exit;
use input::Input;
use session::Session;

const FRAME: Duration = Duration::from_millis(15);
/// How often to check that the window is still there, in case no SIGHUP says otherwise.
const WATCH: Duration = Duration::from_millis(500);

struct Host<'a> {
    browser: &'a mut Browser,
    /// `None` while the shell has the terminal.
    session: Option<Session>,
    is_stale: bool,
}

pub fn run(browser: &mut Browser) -> io::Result<Exit> {
    session::restore_on_panic();
    let (sender, inputs) = mpsc::channel();
    job::forward_signals(sender.clone())?;
    thread::Builder::new().spawn(move || keys::forward(&sender))?;
    let mut host = Host { browser, session: None, is_stale: true };
    let mut clock = Instant::now();
    loop {
        let drawn = host.refresh();
        if !io::stdout().is_terminal() {
            return Ok(Exit::HANGUP);
        }
        drawn?;
        host.is_stale = host.browser.is_moving();
        let first = inputs.recv_timeout(if host.is_stale { FRAME } else { WATCH }).ok();
        host.browser.handle(Event::Elapsed(mem::replace(&mut clock, Instant::now()).elapsed()));
        // Taking all that is waiting before drawing keeps a held key from lagging.
        for input in first.into_iter().chain(inputs.try_iter()) {
            if let Some(exit) = host.handle(input)? {
                return Ok(exit);
            }
        }
    }
}

impl Host<'_> {
    /// Draws, if there is anything new to draw.
    fn refresh(&mut self) -> io::Result<()> {
        if self.session.is_none() && job::is_foreground() {
            (self.session, self.is_stale) = (Some(Session::open()?), true);
        }
        match &mut self.session {
            Some(session) if self.is_stale => session.draw(|buffer| {
                self.browser.handle(Event::Resize(buffer.area.as_size()));
                self.browser.render(buffer.area, buffer);
            }),
            _ => Ok(()),
        }
    }

    fn handle(&mut self, input: Input) -> io::Result<Option<Exit>> {
        self.is_stale = true;
        match input {
            Input::Event(event) => {
                return Ok(self.browser.handle(event).and_then(|effect| self.carry_out(effect)));
            }
            Input::Resized => self.session.iter_mut().for_each(Session::forget_screen),
            // Whoever had the terminal meanwhile has changed its modes and its picture.
            Input::Continued => self.session = None,
            Input::Stop(exit) => return Ok(Some(exit)),
            Input::Failed(_) if !io::stdout().is_terminal() => return Ok(Some(Exit::HANGUP)),
            Input::Failed(error) => return Err(error),
        }
        Ok(None)
    }

    fn carry_out(&mut self, effect: Effect) -> Option<Exit> {
        match effect {
            Effect::Quit => return Some(Exit::Quit),
            Effect::Suspend => {
                self.session = None;
                job::suspend();
            }
            Effect::Save { name, text } => {
                self.browser.saved(&name, file::create(Path::new(&name), text.as_bytes()));
            }
        }
        None
    }
}
