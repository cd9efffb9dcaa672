//! The yardstick: the least that a ratatui program does. Each key redraws a patch
//! of the window: 48×16 cells of 80×24, and the same share of a larger one.
//!
//! It is built alone, as an example, so that none of the benchmark's code counts as its memory.

use std::io;

use crossterm::event;
use ratatui::style::Style;

fn main() -> io::Result<()> {
    let mut terminal = ratatui::try_init()?;
    for turn in 0_usize.. {
        terminal.draw(|frame| {
            let (width, height) = (frame.area().width * 3 / 5, frame.area().height * 2 / 3);
            for (x, y) in itertools::iproduct!(0..width, 0..height) {
                let symbol = ['█', '▒', '▚', ' '][(usize::from(x + y) + turn) % 4];
                frame.buffer_mut()[(x, y)].set_char(symbol);
            }
            // The same words as the browser's, so that one test tells when either has caught up.
            frame.buffer_mut().set_string(0, height, format!("Screens {turn}"), Style::new());
        })?;
        event::read()?;
    }
    Ok(())
}
