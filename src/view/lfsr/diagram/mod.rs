//! The wiring diagram, as the book draws it, over the next state or a guess at it.

mod cells;
mod compact;
mod wires;

use std::ops::Range;

use ratatui::layout::{Rect, Size};

use super::{Transition, digit};
use crate::{
    app::{Action, Figure},
    art::{Charset, Tone},
    view::{
        facts::{self, Fact},
        pane::Pane,
    },
};
use cells::{Cells, rows};

/// With this many rows left for words, the next state stands clear of the wires.
const WORDS: u16 = 8;

/// The row over the names, for the mark on a picked cell.
const MARKER: u16 = 1;

/// Draws the fullest form that leaves room for a few words under it, and gives its rows.
pub fn draw(step: &Transition, pane: &mut Pane) -> u16 {
    let words = if step.lfsr.width().get() > 16 { 2 } else { 1 };
    let pane = &mut pane.part(Rect { height: pane.height() - words, ..pane.whole() });
    match Cells::fitting(step.lfsr, pane.size(), pane.look().charset) {
        Some(cells) => boxes(step, &cells, MARKER, pane),
        None => compact::draw(step, pane).unwrap_or_else(|| numbers(step, pane)),
    }
}

/// Draws it as large as the pane allows, with no words under it. `None` if no boxes fit.
pub fn fill(step: &Transition, pane: &mut Pane) -> Option<()> {
    let (cells, rows) = Cells::filling(step.lfsr, pane.size(), pane.look().charset)?;
    let top = (pane.height() - rows).div_ceil(2);
    let marker = top.min(MARKER);
    boxes(step, &cells, marker, &mut pane.from(0, top - marker));
    Some(())
}

/// The rows that [`fill`] would use of this much room.
pub fn rows_filled(step: &Transition, room: Size, charset: Charset) -> Option<u16> {
    Cells::filling(step.lfsr, room, charset).map(|(_, rows)| rows)
}

/// Whether [`fill`] would use large digits.
pub fn is_large(step: &Transition, room: Size, charset: Charset) -> bool {
    Cells::filling(step.lfsr, room, charset).is_some_and(|(cells, _)| cells.lettering.is_some())
}

/// Just the state and the next, for a wide register in a small pane.
fn numbers(step: &Transition, pane: &mut Pane) -> u16 {
    let next = step.next.map_or("?".to_owned(), |next| next.to_string());
    facts::draw(
        vec![Fact::new("state", step.setup.state), Fact::new("next", next)],
        &mut pane.from(1, 0),
    );
    2
}

/// The cells' names stand in row `first`.
fn boxes(step: &Transition, cells: &Cells, first: u16, pane: &mut Pane) -> u16 {
    let [now, next] = step.row_names();
    let top = names(step, cells, first, pane);
    cells.boxes(top, pane);
    let bit = |cell| {
        let is_idle = step.figure == Some(Figure::Taps) && !step.lfsr.taps.has(cell);
        (digit(step.bit(cell)).to_string(), if is_idle { Tone::Faint } else { Tone::Strong })
    };
    let bottom = cells.row(top + 1, cells.lettering, bit, pane);
    let y = wires::draw(step, cells, top, pane);
    mark_clicks(step, cells, first..bottom, pane);
    if let (Some(cell), None) = (step.app.picked_cell(), step.app.question()) {
        pane.put_char(cells.centre(cell), 0, '▼', Tone::Strong);
    }
    if step.figure == Some(Figure::Taps) {
        return y;
    }
    let y =
        y + u16::from(step.figure.is_none() && pane.height() >= y + rows(cells.lettering) + WORDS);
    // Bars make it a row of cells. Bare digits under the gates would seem to be their results.
    if cells.lettering.is_none() {
        for x in cells.width.cells().flat_map(|cell| cells.sides(cell)) {
            pane.put_char(x, y, '│', Tone::Faint);
        }
    }
    cells.caption(top, &now, pane);
    cells.caption(y + rows(cells.lettering) / 2, &next, pane);
    let next = |cell| (digit(step.next_bit(cell)).to_string(), Tone::Normal);
    cells.row(y, cells.lettering, next, pane)
}

/// At a question, a click on a cell can only change the guess.
fn mark_clicks(step: &Transition, cells: &Cells, boxes: Range<u16>, pane: &mut Pane) {
    let Range { start: top, end: bottom } = boxes;
    for cell in cells.width.cells() {
        match step.app.question() {
            None => {
                pane.on_click(cells.column(cell, top, bottom + 1 - top), Action::FlipBit(cell));
                pane.on_click(cells.column(cell, bottom, 2), Action::ToggleTap(cell));
            }
            Some(_) if step.takes_guess() => {
                let height = bottom + 2 + rows(cells.gate_lettering) + rows(cells.lettering);
                pane.on_click(cells.column(cell, 0, height), Action::FlipGuess(cell));
            }
            Some(_) => {}
        }
    }
}

/// The book's name for each cell, or just its number where that is all that fits.
fn names(step: &Transition, cells: &Cells, y: u16, pane: &mut Pane) -> u16 {
    let letter = cells.side_lettering.map_or(1, |lettering| lettering as u16);
    let fits =
        cells.width.cells().all(|cell| step.setup.name(cell).len() as u16 * letter < cells.pitch);
    let name = |cell| {
        let name = if fits { step.setup.name(cell) } else { step.setup.number(cell).to_string() };
        let is_tap = step.lfsr.taps.has(cell) && step.figure != Some(Figure::Shift);
        (name, if is_tap { Tone::Strong } else { Tone::Faint })
    };
    cells.row(y, cells.side_lettering, name, pane)
}
