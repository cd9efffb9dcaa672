//! One step as a before and after: the state, its wires, and the next state or a guess at it.

mod cells;
mod compact;
mod wires;

use ratatui::layout::{Rect, Size};

use super::{Transition, digit};
use crate::{
    app::Action,
    art::{Charset, Tone},
    lesson::Figure,
    lfsr::Shift,
    view::pane::{Pane, width_of},
};
use cells::Cells;

/// Draws the fullest form that fits.
pub fn draw(step: &Transition, pane: &mut Pane) {
    if draw_boxes(step, pane).or_else(|| compact::draw(step, pane)).is_none() {
        let next = step.next.map_or("?".to_owned(), |next| next.to_string());
        pane.put(1, 0, &format!("Now  {}", step.setup.state), Tone::Normal);
        pane.put(1, 1, &format!("Next {next}"), Tone::Normal);
    }
}

/// `None` if no boxes fit.
pub fn draw_boxes(step: &Transition, pane: &mut Pane) -> Option<()> {
    let cells = &Cells::fitting(step, pane.size(), pane.look().charset)?;
    let [now, next] = step.row_names();
    draw_before(step, cells, pane);
    caption(step, cells, cells.before, &now, pane);
    if !cells.after.is_empty() {
        draw_after(step, cells, pane);
        caption(step, cells, cells.after, &next, pane);
    }
    wires::draw(step, cells, pane);
    mark_clicks(step, cells, pane);
    Some(())
}

/// The rows that [`draw_boxes`] would use of this much room.
pub fn rows(step: &Transition, room: Size, charset: Charset) -> Option<u16> {
    Cells::fitting(step, room, charset).map(|cells| cells.rows())
}

/// Whether it would use large digits.
pub fn is_large(step: &Transition, room: Size, charset: Charset) -> bool {
    Cells::fitting(step, room, charset).is_some_and(|cells| cells.lettering.is_some())
}

/// Each cell has the book's name for it, or just its number where that is all that fits.
fn draw_before(step: &Transition, cells: &Cells, pane: &mut Pane) {
    let (setup, (top, _)) = (step.setup, cells.digit_rows(cells.before));
    let fits = cells.width.cells().all(|cell| width_of(&setup.name(cell)) < cells.pitch);
    cells.boxes(cells.before, pane);
    for cell in cells.width.cells() {
        let name = if fits { setup.name(cell) } else { setup.number(cell).to_string() };
        let is_picked = step.app.state.picked_cell() == Some(cell) && step.app.question().is_none();
        cells.write(
            cell,
            top - 1,
            &name,
            None,
            if is_picked { Tone::Inverse } else { Tone::Faint },
            pane,
        );
        let tone = match step.figure {
            Some(Figure::Shift) => Tone::Normal,
            _ if step.lfsr.taps.has(cell) => Tone::Strong,
            Some(Figure::Taps) => Tone::Faint,
            _ => Tone::Normal,
        };
        cells.write(cell, top, &digit(step.bit(cell)).to_string(), cells.lettering, tone, pane);
    }
}

fn draw_after(step: &Transition, cells: &Cells, pane: &mut Pane) {
    let (top, _) = cells.digit_rows(cells.after);
    cells.boxes(cells.after, pane);
    for cell in cells.width.cells() {
        let is_new =
            cell == step.lfsr.entry() && step.next.is_some() && step.next_bit(cell).is_some();
        let bit = digit(step.next_bit(cell));
        let is_padded = is_new && cells.lettering.is_none() && cells.pitch > 3;
        let text = if is_padded { format!(" {bit} ") } else { bit.to_string() };
        cells.write(
            cell,
            top,
            &text,
            cells.lettering,
            if is_new { Tone::Inverse } else { Tone::Normal },
            pane,
        );
    }
}

/// A row's name, on the side away from the wire, if the margin can hold it.
fn caption(step: &Transition, cells: &Cells, part: Rect, name: &str, pane: &mut Pane) {
    let x = match step.lfsr.kind.shift {
        Shift::Left => cells.left.checked_sub(width_of(name) + 2),
        Shift::Right => Some(cells.right() + 3).filter(|x| x + width_of(name) <= pane.width()),
    };
    if let Some(x) = x {
        pane.put(x, cells.digit_rows(part).1, name, Tone::Strong);
    }
}

/// At a question, a click on a cell can only change the guess.
fn mark_clicks(step: &Transition, cells: &Cells, pane: &mut Pane) {
    let name = Rect { y: cells.wire.y, height: cells.wire.height + 2, ..cells.before };
    for cell in cells.width.cells() {
        if step.app.takes_cells() {
            pane.on_click(
                cells.column(cell, cells.before.union(cells.after)),
                Action::FlipGuess(cell),
            );
        } else if step.app.question().is_none() {
            pane.on_click(cells.column(cell, cells.before), Action::FlipBit(cell));
            pane.on_click(cells.column(cell, name), Action::ToggleTap(cell));
        }
    }
}
