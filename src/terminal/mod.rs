//! The event loop: keys in, frames out, and the terminal put back however it ends.

mod input;
mod job;
mod session;
#[cfg(all(test, unix))]
mod tests;

use std::{
    io::{self, IsTerminal},
    path::Path,
    time::{Duration, Instant},
};

use crate::{
    app::{App, Effect, Key},
    export::file,
    view::{self, Slide},
};
use input::Input;
use session::Session;

const SLIDE: Duration = Duration::from_millis(150);
const FRAME: Duration = Duration::from_millis(15);
/// How often to check that the window is still there, in case no SIGHUP says otherwise.
const WATCH: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Slide,
    Still,
}

/// Why the browser stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Quit,
    Signal(u8),
}

impl Exit {
    const HANGUP: Self = Self::Signal(1);

    pub const fn code(self) -> u8 {
        match self {
            Self::Quit => 0,
            Self::Signal(number) => 128 + number,
        }
    }
}

struct Browser {
    app: App,
    motion: Motion,
    /// `None` while the shell has the terminal.
    session: Option<Session>,
    slide: Option<Slide>,
    last_key: Option<Instant>,
    is_stale: bool,
}

pub fn run(app: App, motion: Motion) -> io::Result<Exit> {
    session::restore_on_panic();
    let inputs = input::listen()?;
    let mut browser =
        Browser { app, motion, session: None, slide: None, last_key: None, is_stale: true };
    loop {
        let drawn = browser.refresh();
        if !io::stdout().is_terminal() {
            return Ok(Exit::HANGUP);
        }
        drawn?;
        let first = inputs.recv_timeout(if browser.slide.is_some() { FRAME } else { WATCH }).ok();
        // Taking all that is waiting before drawing keeps a held key from lagging.
        for input in first.into_iter().chain(inputs.try_iter()) {
            if let Some(exit) = browser.handle(input)? {
                return Ok(exit);
            }
        }
    }
}

impl Browser {
    /// Draws, if there is anything new to draw.
    fn refresh(&mut self) -> io::Result<()> {
        if self.session.is_none() && job::is_foreground() {
            (self.session, self.is_stale) = (Some(Session::open()?), true);
        }
        if let (Some(slide), Some(started)) = (self.slide, self.last_key) {
            // Even the first frame has moved, so that the key is seen to work.
            let progress = (started.elapsed() + FRAME).div_duration_f32(SLIDE + FRAME);
            self.slide = (progress < 1.0).then_some(Slide { progress, ..slide });
            self.is_stale = true;
        }
        match &mut self.session {
            Some(session) if std::mem::take(&mut self.is_stale) => {
                session.draw(|buffer| view::draw(&self.app, self.slide, buffer))
            }
            _ => Ok(()),
        }
    }

    fn handle(&mut self, input: Input) -> io::Result<Option<Exit>> {
        self.is_stale = true;
        match input {
            Input::Key(key) => return Ok(self.press(key)),
            Input::Resized => self.session.iter_mut().for_each(Session::forget_screen),
            // Whoever had the terminal meanwhile has changed its modes and its picture.
            Input::Continued => self.session = None,
            Input::Stop(exit) => return Ok(Some(exit)),
            Input::Failed(_) if !io::stdout().is_terminal() => return Ok(Some(Exit::HANGUP)),
            Input::Failed(error) => return Err(error),
        }
        Ok(None)
    }

    fn press(&mut self, key: Key) -> Option<Exit> {
        let previous = self.last_key.replace(Instant::now());
        let is_hurried = previous.is_some_and(|time| time.elapsed() < SLIDE);
        self.slide = None;
        match self.app.press(key)? {
            Effect::Quit => return Some(Exit::Quit),
            Effect::Suspend => {
                self.session = None;
                job::suspend();
            }
            Effect::Slide(_, _) if is_hurried || self.motion == Motion::Still => {}
            Effect::Slide(from, direction) => {
                self.slide = Some(Slide { from, direction, progress: 0.0 })
            }
            Effect::Save { name, text } => {
                self.app.saved(&name, file::create(Path::new(&name), text.as_bytes()))
            }
        }
        None
    }
}
