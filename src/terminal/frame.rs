//! From one frame to the next: the cells that changed, and the bytes that draw them.

use std::io::{self, Write};

use anstyle::{Effects, Reset};
use crossterm::{
    cursor::MoveTo,
    queue,
    style::{SetBackgroundColor, SetForegroundColor},
};
use ratatui::{
    backend::IntoCrossterm,
    buffer::{Buffer, Cell, CellWidth},
};

/// The cells to send. In some fonts a block spills a hairline into the cells beside it, and a wide
/// character covers one, so the neighbours of either are sent again when it goes.
pub fn changes<'a>(
    shown: &Buffer,
    next: &'a Buffer,
) -> impl Iterator<Item = (u16, u16, &'a Cell)> + use<'a> {
    let mut is_stale = vec![false; next.content.len() + 1];
    for (index, (old, new)) in shown.content.iter().zip(&next.content).enumerate() {
        if old != new {
            let reach = usize::from(old.symbol().len() > 1);
            is_stale[index.saturating_sub(reach)..=index + reach].fill(true);
        }
    }
    let is_covered = move |index: usize| index > 0 && next.content[index - 1].cell_width() > 1;
    let width = usize::from(next.area.width);
    let stale = (0..next.content.len()).filter(move |&index| is_stale[index] && !is_covered(index));
    stale.map(move |index| ((index % width) as u16, (index / width) as u16, &next.content[index]))
}

/// Sends only the colour that changes. ratatui's backend sends both, which slows a colour theme.
pub fn write<'a>(
    cells: impl Iterator<Item = (u16, u16, &'a Cell)>,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    let plain = Cell::EMPTY;
    let (mut last, mut cursor) = (&plain, None);
    for (x, y, cell) in cells {
        if cursor.replace((x + 1, y)) != Some((x, y)) {
            queue!(out, MoveTo(x, y))?;
        }
        if cell.modifier != last.modifier {
            write!(out, "{Reset}{}", Effects::from(cell.modifier).render())?;
            last = &plain;
        }
        if cell.fg != last.fg {
            queue!(out, SetForegroundColor(cell.fg.into_crossterm()))?;
        }
        if cell.bg != last.bg {
            queue!(out, SetBackgroundColor(cell.bg.into_crossterm()))?;
        }
        out.write_all(cell.symbol().as_bytes())?;
        last = cell;
    }
    cursor.map_or(Ok(()), |_| write!(out, "{Reset}"))
}
