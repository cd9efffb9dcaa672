//! The terminal as a host: events in, frames out, and the terminal put back however it ends.

mod decoder;
pub mod environment;
mod frame;
mod input;
mod sequence;
mod session;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;
#[cfg(all(test, unix))]
mod tests;

use std::{
    io::{self, IsTerminal},
    mem,
    process::ExitCode,
    sync::mpsc,
    time::{Duration, Instant},
};

use ratatui::widgets::Widget;

pub use session::Mouse;

use crate::{
    export::file,
    screens::{Browser, Effect, Event, Key},
};
use decoder::{Decoded, Decoder};
use input::{HANGUP, Input};
use session::Session;

const FRAME: Duration = Duration::from_millis(15);
/// How often to check that the window is still there, in case no SIGHUP says otherwise.
const WATCH: Duration = Duration::from_millis(500);

struct Host<'a> {
    browser: &'a mut Browser,
    mouse: Mouse,
    decoder: Decoder,
    /// The browser as it was before the last Esc, in case that proves to be part of another key.
    before_escape: Option<Browser>,
    control: Control,
    is_stale: bool,
}

/// Who has the terminal.
enum Control {
    Ours(Session),
    /// We have given it up, and wait for the signal that stops us.
    Leaving,
    /// The shell has it until we are in the foreground.
    Shell,
}

pub fn run(browser: &mut Browser, mouse: Mouse) -> io::Result<ExitCode> {
    session::restore_on_panic();
    let (sender, inputs) = mpsc::channel();
    let mut clock = Instant::now();
    let (decoder, control) = (Decoder::new(clock), Control::Shell);
    let mut host = Host { browser, mouse, decoder, before_escape: None, control, is_stale: true };
    system::listen(sender)?;
    loop {
        let drawn = host.refresh();
        if !io::stdout().is_terminal() {
            return Ok(HANGUP.into());
        }
        drawn?;
        host.is_stale = host.browser.is_moving();
        let wake = Instant::now() + if host.is_stale { FRAME } else { WATCH };
        let wake = host.decoder.deadline().map_or(wake, |deadline| deadline.min(wake));
        let first = inputs.recv_timeout(wake.saturating_duration_since(Instant::now())).ok();
        if first.is_none() {
            let escape = host.decoder.wait(wake);
            host.take(escape);
        }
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
        if matches!(self.control, Control::Shell) && system::is_foreground() {
            (self.control, self.is_stale) = (Control::Ours(Session::open(self.mouse)?), true);
        }
        match &mut self.control {
            Control::Ours(session) if self.is_stale => session.draw(|buffer| {
                self.browser.size = buffer.area.as_size();
                self.browser.render(buffer.area, buffer);
            }),
            _ => Ok(()),
        }
    }

    fn handle(&mut self, input: Input) -> io::Result<Option<ExitCode>> {
        match input {
            Input::Bytes(bytes, at) => {
                let decoded = self.decoder.feed(&bytes, at);
                return Ok(self.take(decoded));
            }
            Input::Event(event) => return Ok(self.pass_on(event)),
            Input::Resized => self.redraw(),
            Input::Suspended => {
                self.control = Control::Shell;
                system::stop();
            }
            // Whoever had the terminal meanwhile has changed its modes and its picture.
            Input::Continued => self.control = Control::Shell,
            Input::Stop(exit) => return Ok(Some(exit)),
            Input::Failed(_) if !io::stdout().is_terminal() => return Ok(Some(HANGUP.into())),
            Input::Failed(error) => return Err(error),
        }
        Ok(None)
    }

    fn take(&mut self, decoded: impl IntoIterator<Item = Decoded>) -> Option<ExitCode> {
        let mut events = Vec::new();
        for decoded in decoded {
            match decoded {
                // These two come before any event of the same read.
                Decoded::Escape => {
                    self.before_escape = Some(self.browser.clone());
                    self.pass_on(Event::Key(Key::Esc));
                }
                Decoded::NotEscape => {
                    *self.browser = self.before_escape.take()?;
                    self.is_stale = true;
                }
                Decoded::Event(event) => events.push(event),
                Decoded::Chord { chord, key } => {
                    if let Some(exit) = self.pass_all_on(mem::take(&mut events)) {
                        return Some(exit);
                    }
                    events = self.read_chord(chord, key);
                }
            }
        }
        self.pass_all_on(events)
    }

    /// Older tmux sends Esc and a quick key after it as one chord. It was that, if the chord means
    /// nothing here and there is something for Esc to close.
    fn read_chord(&self, chord: Option<Key>, key: Key) -> Vec<Event> {
        let app = &self.browser.app;
        match chord.filter(|&chord| app.action_for(chord).is_some()) {
            Some(chord) => vec![Event::Key(chord)],
            None if app.can_close() => vec![Event::Key(Key::Esc), Event::Key(key)],
            None => Vec::new(),
        }
    }

    fn pass_all_on(&mut self, events: Vec<Event>) -> Option<ExitCode> {
        let mut events = events.into_iter().peekable();
        while let Some(event) = self.browser.gather(&mut events) {
            if let Some(exit) = self.pass_on(event) {
                return Some(exit);
            }
        }
        None
    }

    fn pass_on(&mut self, event: Event) -> Option<ExitCode> {
        self.is_stale = true;
        match self.browser.handle(event)? {
            Effect::Quit => return Some(ExitCode::SUCCESS),
            Effect::Redraw => self.redraw(),
            Effect::Suspend if system::can_suspend() => {
                self.control = Control::Leaving;
                system::suspend_job();
            }
            Effect::Suspend | Effect::CopyLink => {}
            Effect::Save { name, text } => {
                self.browser.saved(&name, file::create(&file::expand_home(&name), text.as_bytes()));
            }
        }
        None
    }

    fn redraw(&mut self) {
        self.is_stale = true;
        if let Control::Ours(session) = &mut self.control {
            session.forget_screen();
        }
    }
}
