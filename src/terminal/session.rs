//! The terminal while it is ours: raw mode, the alternate screen, and what is on it.
//!
//! This drives ratatui's backend directly, since dropping its `Terminal` after the window has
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
use ratatui::{
    backend::{Backend, CrosstermBackend},
    buffer::{Buffer, Cell, CellWidth},
    layout::Rect,
};

/// No real window is larger, and a made-up size should not exhaust memory.
const LARGEST: Rect = Rect::new(0, 0, 2000, 1000);

/// Unless told to send an escape first, xterm sends Alt-Backspace as `ÿ`, and Alt-b as `â`.
const ALT_SENDS_ESCAPE: &str = if cfg!(unix) { "\x1B[?1036s\x1B[?1036h" } else { "" };
const ALT_AS_IT_WAS: &str = if cfg!(unix) { "\x1B[?1036r" } else { "" };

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
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, Print(ALT_SENDS_ESCAPE))?;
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
        let (width, height) = terminal::size()?;
        let area = Rect::new(0, 0, width, height).intersection(LARGEST);
        let mut bytes = Vec::new();
        if self.shown.area != area {
            self.shown = Buffer::empty(area);
            queue!(bytes, Clear(ClearType::All))?;
        }
        self.next.resize(area);
        paint(&mut self.next);

        let changes = changes(&self.shown, &self.next);
        if !changes.is_empty() {
            CrosstermBackend::new(&mut bytes).draw(changes.into_iter())?;
        }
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

/// The cells to send. In some fonts a block spills a hairline into the cells beside it, and a wide
/// character covers one, so the neighbours of either are sent again when it goes.
pub fn changes<'a>(shown: &Buffer, next: &'a Buffer) -> Vec<(u16, u16, &'a Cell)> {
    let mut is_stale = vec![false; next.content.len() + 1];
    for (index, (old, new)) in shown.content.iter().zip(&next.content).enumerate() {
        if old != new {
            let reach = usize::from(old.symbol().len() > 1);
            is_stale[index.saturating_sub(reach)..=index + reach].fill(true);
        }
    }
    let is_covered = |index: usize| index > 0 && next.content[index - 1].cell_width() > 1;
    let cells = next.area.positions().zip(&next.content).enumerate();
    let stale = cells.filter(|&(index, _)| is_stale[index] && !is_covered(index));
    stale.map(|(_, (at, cell))| (at.x, at.y, cell)).collect()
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

/// Errors are dropped: they mean that the terminal is gone, and there is nobody to tell.
fn restore() {
    let _ = execute!(io::stdout(), DisableMouseCapture);
    let _ = execute!(io::stdout(), DisableBracketedPaste, Print(ALT_AS_IT_WAS));
    let _ =
        execute!(io::stdout(), SetAttribute(Attribute::Reset), LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}
