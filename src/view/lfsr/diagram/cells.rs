//! Where the diagram's cells lie, and the rows that its parts take.
//!
//! ```text
//!     1 + 0  is odd, so 1     sum
//!     ┌───⊕───────┐           wire
//!   ┌─┴─┬─┴─┬───┐ │
//!   │b2 │b1 │b0 │ │           before
//!   │ 1 │ 0 │ 1 │ │
//!   └───┴───┴───┘ │
//!   ↙   ↙   ↙ new │           shift
//!   ┌───┬───╔═══╗ │
//!   │ 0 │ 1 ║ 1 ║←┘           after
//!   └───┴───╚═══╝
//!     └───┘                   foot
//!     snake
//! ```

use itertools::iproduct;
use ratatui::{
    layout::{Rect, Size},
    widgets::{Block, BorderType, Borders},
};

use crate::{
    art::{
        Charset, Tone,
        font::Lettering::{self, Narrow, Plain, Wide},
    },
    lesson::Figure,
    lfsr::{Form, Shift, WordWidth},
    view::{
        lfsr::Transition,
        pane::{Pane, width_of},
        stack::{exactly, stack},
    },
};

/// At this pitch, the bit that falls out slants a column further.
const WIDEST: u16 = 10;
/// At this one, a cell has room for its bit and no more.
pub const NARROWEST: u16 = 3;
/// The columns from one cell to the next, and their lettering, largest first.
const SCALES: [(u16, Lettering); 4] = [(WIDEST, Wide), (6, Narrow), (4, Plain), (NARROWEST, Plain)];
/// The columns beyond an end of the cells: for the wire at one, and for words at the other.
const WIRE: u16 = 2;
const MARGIN: u16 = 12;
/// The rows of a box's upper and lower edge.
const EDGES: u16 = 2;
const USUAL_SHIFT: u16 = 3;
/// The rows of a bracket and its name.
const FOOT: u16 = 2;

#[derive(Clone, Copy)]
pub struct Cells {
    pub width: WordWidth,
    pub left: u16,
    pub pitch: u16,
    pub lettering: Lettering,
    // A part for which there is no room is empty.
    pub sum: Rect,
    pub wire: Rect,
    pub before: Rect,
    pub shift: Rect,
    pub after: Rect,
    pub foot: Rect,
}

impl Cells {
    /// The largest cells that fit, in the middle of the room. Only the smallest do without margins.
    pub fn fitting(step: &Transition, room: Size, charset: Charset) -> Option<Self> {
        let width = step.lfsr.width();
        SCALES.into_iter().find_map(|(pitch, lettering)| {
            let spare = room.width.checked_sub(u16::from(width.get()) * pitch + 1)?;
            let margins = if pitch > 4 { MARGIN + 2 * WIRE } else { WIRE + 1 };
            if spare < margins || (lettering != Plain && charset == Charset::Ascii) {
                return None;
            }
            let exit_side = (spare / 2).max((MARGIN + pitch / WIDEST).min(spare - WIRE));
            let left =
                if step.lfsr.kind.shift == Shift::Left { exit_side } else { spare - exit_side };
            let [sum, wire, before, shift, after, foot] = rows(step, pitch, lettering, room)?;
            Some(Self { width, left, pitch, lettering, sum, wire, before, shift, after, foot })
        })
    }

    pub fn rows(&self) -> u16 {
        self.foot.bottom() - self.sum.y
    }

    pub fn centre(&self, cell: u8) -> u16 {
        self.left + u16::from(self.width.top() - cell) * self.pitch + self.pitch.div_ceil(2)
    }

    pub fn right(&self) -> u16 {
        self.left + u16::from(self.width.get()) * self.pitch
    }

    /// The first row of the digits in `before` or `after`, and the row through their middle.
    pub fn digit_rows(&self, part: Rect) -> (u16, u16) {
        let digits = self.lettering.rows();
        let top = part.bottom() - digits - u16::from(part.height > digits);
        (top, top + digits / 2)
    }

    /// The part of these rows where a click counts as one on this cell.
    pub fn column(&self, cell: u8, rows: Rect) -> Rect {
        Rect { x: self.centre(cell) - self.pitch / 2, width: self.pitch, ..rows }
    }

    /// A row of cells, with their upper and lower edges if there is room for those.
    pub fn boxes(&self, part: Rect, pane: &mut Pane) {
        let has_edges = part.height > self.lettering.rows();
        for (y, x) in iproduct!(part.top()..part.bottom(), self.left..=self.right()) {
            let [left, middle, right, between] = match y {
                _ if has_edges && y == part.top() => ['┌', '┬', '┐', '─'],
                _ if has_edges && y + 1 == part.bottom() => ['└', '┴', '┘', '─'],
                _ => ['│', '│', '│', ' '],
            };
            let symbol = match x {
                _ if x == self.left => left,
                _ if x == self.right() => right,
                _ if (x - self.left).is_multiple_of(self.pitch) => middle,
                _ => between,
            };
            pane.put_char(x, y, symbol, Tone::Normal);
        }
    }

    /// A double line round one cell of `after`.
    pub fn ring(&self, cell: u8, pane: &mut Pane) {
        let (x, width) = (self.centre(cell) - self.pitch.div_ceil(2), self.pitch + 1);
        let has_edges = self.after.height > self.lettering.rows();
        let borders = if has_edges { Borders::ALL } else { Borders::LEFT | Borders::RIGHT };
        let ring = Block::new().borders(borders).border_type(BorderType::Double);
        pane.render(ring, Rect { x, width, ..self.after });
    }

    /// Writes a word in plain letters, in the middle of a cell.
    pub fn label(&self, cell: u8, y: u16, text: &str, tone: Tone, pane: &mut Pane) {
        pane.put(self.centre(cell) - width_of(text) / 2, y, text, tone);
    }

    /// Writes a cell's bit in `before` or `after`.
    pub fn write(&self, cell: u8, part: Rect, text: &str, tone: Tone, pane: &mut Pane) {
        let x = self.centre(cell) - self.lettering.width(text) / 2;
        pane.letter(x, self.digit_rows(part).0, text, self.lettering, tone);
    }
}

/// `None` if the cells and their wires do not fit.
fn rows(step: &Transition, pitch: u16, lettering: Lettering, room: Size) -> Option<[Rect; 6]> {
    let [sum, wire, before, shift, after, foot] = [0, 1, 2, 3, 4, 5];
    let digits = lettering.rows();
    let has_wire = step.figure != Some(Figure::Shift) && step.lfsr.kind.form == Form::Fibonacci;
    let has_after = step.figure != Some(Figure::Taps) || !has_wire;
    let wish = |is_wanted: bool, part, rows| exactly(part, if is_wanted { rows } else { 0 });
    let whole = [
        wish(has_after, shift, 1),
        wish(has_after, after, EDGES + digits),
        wish(has_wire && step.shows_working(), sum, 1),
        wish(step.figure.is_none() && step.is_room, foot, FOOT),
    ];
    // Small digits do without some parts, but no part gives way to large ones. Their cells' names
    // can stand in the lower edge.
    let names = u16::from(lettering == Plain || step.figure.is_none());
    let mut needs = vec![
        exactly(before, EDGES + names + digits),
        exactly(if has_wire { wire } else { shift }, 1),
        wish(has_after, after, digits),
    ];
    needs.extend(whole.iter().filter(|_| lettering != Plain).cloned());
    let ample = Rect::new(0, 0, room.width, u16::MAX);
    if stack::<6>(ample, needs.clone())[foot].bottom() > room.height {
        return None;
    }
    let wishes = needs.into_iter().chain(whole).chain([
        exactly(before, EDGES + 1 + digits),
        wish(has_after, shift, USUAL_SHIFT.min(pitch - 1)),
        wish(has_wire, wire, 2),
        wish(has_after, shift, (pitch - 1).min(pitch / 2 + 2)),
    ]);
    let parts: [Rect; 6] = stack(Rect::new(0, 0, room.width, room.height), wishes);
    let top = (room.height - parts[foot].bottom()).div_ceil(2);
    Some(parts.map(|part| Rect { y: part.y + top, ..part }))
}
