//! The terminal while it is ours: raw mode, the alternate screen, and what is on it.
//!
//! This does without ratatui's `Terminal`, since dropping that after the window has
//! closed prints to a dead stderr and panics.

use std::{
    io::{self, Write},
    mem, panic, process,
};

use crossterm::{
    cursor,
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute, queue,
    style::{self, Attribute, Print, SetAttribute},
    terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::{buffer::Buffer, layout::Rect};

use super::{environment, frame};

/// No real window is larger, and a made-up size should not exhaust memory.
const LARGEST: Rect = Rect::new(0, 0, 2000, 1000);

/// Unless told to send an escape first, xterm sends Alt-Backspace as `ÿ`, and Alt-b as `â`.
const ALT_SENDS_ESCAPE: &str = "\x1B[?1036s\x1B[?1036h";
const ALT_AS_IT_WAS: &str = "\x1B[?1036r";

/// Who gets the clicks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Browser,
    Terminal,
}

pub struct Session {
    shown: Buffer,
    next: Buffer,
}

impl Session {
    pub fn open(mouse: Mouse) -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let session = Self { shown: Buffer::default(), next: Buffer::default() };
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, for_xterm(ALT_SENDS_ESCAPE))?;
        // The app has already weighed NO_COLOR against the theme that was asked for.
        style::force_color_output(true);
        // An old Windows console has no bracketed paste, and does without.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        if mouse == Mouse::Browser {
            execute!(io::stdout(), EnableMouseCapture)?;
        }
        Ok(session)
    }

    /// Makes the next frame a whole one.
    pub fn forget_screen(&mut self) {
        self.shown = Buffer::default();
    }

    /// Sends the cells that changed, in one write. `paint` must cover the whole buffer.
    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let area = environment::window().intersection(LARGEST);
        let mut bytes = Vec::new();
        if self.shown.area != area {
            self.shown = Buffer::empty(area);
            queue!(bytes, Clear(ClearType::All))?;
        }
        self.next.resize(area);
        paint(&mut self.next);

        frame::write(frame::changes(&self.shown, &self.next), &mut bytes)?;
        mem::swap(&mut self.shown, &mut self.next);
        io::stdout().write_all(&bytes)?;
        io::stdout().flush()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        restore();
    }
}

/// A panic on any thread puts the terminal back first, so that its message can be read.
pub fn restore_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
        process::exit(101);
    }));
}

/// iTerm2 takes the same mode, but cannot put it back.
fn for_xterm(sequence: &str) -> Print<&str> {
    Print(if environment::is_xterm() { sequence } else { "" })
}

/// Errors are dropped: they mean that the terminal is gone, and there is nobody to tell.
fn restore() {
    let _ = execute!(io::stdout(), DisableMouseCapture);
    let _ = execute!(io::stdout(), DisableBracketedPaste, for_xterm(ALT_AS_IT_WAS));
    let _ =
        execute!(io::stdout(), SetAttribute(Attribute::Reset), LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}
