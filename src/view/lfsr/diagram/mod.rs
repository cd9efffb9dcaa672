//! One step as a before and after: the state, its wires, and the next state or a guess at it.

mod cells;
mod compact;
mod wires;

use ratatui::layout::Rect;

use super::{Transition, digit};
use crate::{
    app::Action,
    art::{Tone, font::Lettering},
    jungle::Room,
    lesson::Figure,
    lfsr::{Form, Heading, Shift},
    view::{
        pane::{Pane, width_of},
        tile,
    },
};
pub use cells::Cells;
use cells::NARROWEST;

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

/// Each cell has the book's name for it, or just its number where that is all that fits.
fn draw_before(step: &Transition, cells: &Cells, pane: &mut Pane) {
    let (setup, (top, _)) = (step.setup, cells.digit_rows(cells.before));
    let fits = cells.width.cells().all(|cell| width_of(&setup.name(cell)) < cells.pitch);
    let name_row = if top > cells.before.y + 1 { top - 1 } else { cells.before.bottom() - 1 };
    let is_fibonacci = step.lfsr.kind.form == Form::Fibonacci;
    cells.boxes(cells.before, pane);
    for cell in cells.width.cells() {
        let name = if fits { setup.name(cell) } else { setup.number(cell).to_string() };
        let is_picked = step.app.state.picked_cell() == Some(cell) && step.app.question().is_none();
        cells.label(
            cell,
            name_row,
            &name,
            if is_picked { Tone::Inverse } else { Tone::Faint },
            pane,
        );
        let tone = match step.figure {
            Some(Figure::Shift) => Tone::Normal,
            _ if step.lfsr.taps.has(cell) && step.shows_working() && is_fibonacci => Tone::Inverse,
            _ if step.lfsr.taps.has(cell) => Tone::Strong,
            Some(Figure::Taps) => Tone::Faint,
            _ => Tone::Normal,
        };
        let bit = digit(step.bit(cell));
        let is_padded = cells.lettering == Lettering::Plain && cells.pitch > NARROWEST;
        let text = if is_padded { format!(" {bit} ") } else { bit.to_string() };
        cells.write(cell, cells.before, &text, tone, pane);
    }
}

fn draw_after(step: &Transition, cells: &Cells, pane: &mut Pane) {
    let entry = step.lfsr.entry();
    cells.boxes(cells.after, pane);
    for cell in cells.width.cells() {
        let tone = if cell == entry { Tone::Strong } else { Tone::Normal };
        cells.write(cell, cells.after, &digit(step.next_bit(cell)).to_string(), tone, pane);
    }
    if step.shows_working() && step.figure != Some(Figure::Shift) {
        cells.ring(entry, pane);
        name_new_bit(step, cells, pane);
    }
    if let Some([_, room]) = step.rooms.filter(|_| !cells.foot.is_empty()) {
        draw_meanings(room, cells, pane);
    }
}

/// Writes "new bit" over the entry cell, unless a Galois register's wire is there.
fn name_new_bit(step: &Transition, cells: &Cells, pane: &mut Pane) {
    let age = if step.heading == Heading::Back { "old" } else { "new" };
    let name = if step.figure.is_some() { age.to_owned() } else { format!("{age} bit") };
    let lines = textwrap::wrap(&name, usize::from(cells.pitch + 1));
    let rows = if step.lfsr.kind.form == Form::Galois || cells.pitch <= NARROWEST {
        0
    } else {
        cells.shift.height.min(lines.len() as u16)
    };
    for (y, line) in (cells.shift.bottom() - rows..cells.shift.bottom()).zip(lines) {
        cells.label(step.lfsr.entry(), y, &line, Tone::Strong, pane);
    }
}

/// Under the new byte, a bracket joins some bits to the thing that they put in the room.
fn draw_meanings(room: Room, cells: &Cells, pane: &mut Pane) {
    let thing = match (room.treasure(), room.objects()) {
        (Some(treasure), _) => Some(([1, 0], treasure.brief())),
        (None, Some(objects)) => Some(([2, 0], tile::object(objects))),
        (None, None) => room.has_vine().then_some(([1, 1], "vine")),
    };
    for (bits, name) in [([5, 3], &*room.hazard().to_string())].into_iter().chain(thing) {
        let [left, right] = bits.map(|cell| cells.centre(cell));
        let bracket = format!("└{}┘", "─".repeat(usize::from(right - left) + 1));
        pane.put(left - 1, cells.foot.y, &bracket, Tone::Normal);
        let end = (left.midpoint(right) + width_of(name).div_ceil(2)).min(right + 3);
        pane.put(end.saturating_sub(width_of(name)), cells.foot.y + 1, name, Tone::Strong);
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
