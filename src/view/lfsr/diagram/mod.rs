//! The wiring diagram, as the book draws it, over the next state and any guess at it.

mod cells;
mod compact;
mod wires;

use ratatui::layout::Rect;

use super::{Step, digit};
use crate::{
    app::Action,
    art::Tone,
    view::{facts, pane::Pane},
};
use cells::{Cells, rows};

/// Draws the fullest form that leaves room for a few words under it, and gives its rows.
pub fn draw(step: &Step, pane: &mut Pane) -> u16 {
    let words = if step.lfsr.width().get() > 16 { 2 } else { 1 };
    let pane = &mut pane.part(Rect { height: pane.height() - words, ..pane.whole() });
    match Cells::fitting(step.lfsr, pane.size()) {
        Some(cells) => boxes(step, &cells, pane),
        None => compact::draw(step, pane).unwrap_or_else(|| numbers(step, pane)),
    }
}

/// Draws it as large as the pane allows, with no words under it. `None` if no boxes fit.
pub fn fill(step: &Step, pane: &mut Pane) -> Option<()> {
    let guesses = u16::from(step.app.prediction().is_some());
    let (cells, rows) = Cells::filling(step.lfsr, guesses, pane.size(), pane.look().charset)?;
    let top = (pane.height() - rows) / 2;
    boxes(step, &cells, &mut pane.from(0, top));
    Some(())
}

/// Just the state and the next, for a wide register in a small pane.
fn numbers(step: &Step, pane: &mut Pane) -> u16 {
    let next = step.next.map_or("?".to_owned(), |next| next.to_string());
    facts::draw(
        vec![("state", step.setup.state.to_string()), ("next", next)],
        &mut pane.from(1, 0),
    );
    2
}

fn boxes(step: &Step, cells: &Cells, pane: &mut Pane) -> u16 {
    let top = names(step, cells, pane);
    cells.boxes(top, pane);
    let bit = |cell| (digit(step.bit(cell)).to_string(), Tone::Strong);
    let bottom = cells.row(top + 1, cells.lettering, bit, pane);
    let y = wires::draw(step, cells, top, pane);
    if step.app.prediction().is_none() {
        // In the lesson, it would seem to point at something until a cell is picked.
        if step.app.figure().is_none() || step.app.lfsr.cell.is_some() {
            pane.put_char(cells.centre(step.app.cell()), 0, '▼', Tone::Strong);
        }
        for cell in cells.width.cells() {
            pane.on_click(cells.column(cell, 1, bottom), Action::FlipBit(cell));
            pane.on_click(cells.column(cell, bottom, 2), Action::ToggleTap(cell));
        }
    }

    cells.caption(y + rows(cells.lettering) / 2, "next", pane);
    let next = |cell| (digit(step.next.map(|next| next.get(cell))).to_string(), Tone::Normal);
    let y = cells.row(y, cells.lettering, next, pane);
    guess(step, cells, y, pane)
}

/// The book's name for each cell, or just its number where that is all that fits.
fn names(step: &Step, cells: &Cells, pane: &mut Pane) -> u16 {
    let letter = cells.side_lettering.map_or(1, |lettering| lettering as u16);
    let fits =
        cells.width.cells().all(|cell| step.setup.name(cell).len() as u16 * letter < cells.pitch);
    let name = |cell| {
        let name = if fits { step.setup.name(cell) } else { step.setup.number(cell).to_string() };
        (name, if step.lfsr.taps.has(cell) { Tone::Strong } else { Tone::Faint })
    };
    cells.row(1, cells.side_lettering, name, pane)
}

fn guess(step: &Step, cells: &Cells, y: u16, pane: &mut Pane) -> u16 {
    let Some(prediction) = step.app.prediction() else { return y };
    let (digits, height) = (prediction.digits(cells.width), rows(cells.side_lettering));
    cells.caption(y + height / 2, "guess", pane);
    for cell in cells.width.cells().filter(|_| step.next.is_none()) {
        pane.on_click(cells.column(cell, 0, y + height), Action::FlipGuess(cell));
    }
    let marked = |cell| match digits.get(usize::from(cells.width.top() - cell)) {
        None => ("_".to_owned(), Tone::Faint),
        Some(&bit) if step.next.is_none_or(|next| next.get(cell) == bit) => {
            (bit.to_string(), Tone::Strong)
        }
        Some(bit) if cells.side_lettering.is_some() => (bit.to_string(), Tone::Alert),
        Some(bit) => (format!(">{bit}<"), Tone::Alert),
    };
    cells.row(y, cells.side_lettering, marked, pane)
}
