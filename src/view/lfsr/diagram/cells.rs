//! Where the diagram's cells lie, and the rows of digits that line up with them.

use ratatui::layout::{Rect, Size};

use crate::{
    art::{
        Charset, Tone,
        font::Lettering::{self, Narrow, Wide},
    },
    lfsr::{Form, Kind, Lfsr, WordWidth},
    view::pane::{Pane, width_of},
};

/// The least heights of a pane with boxes, with large digits, and with large names too.
const SHORT: u16 = 8;
const TALL: u16 = 18;
const TALLER: u16 = 27;

/// The columns that a cell's name takes in large print.
const LARGE_NAME: u16 = 10;
/// The columns that the wires take, beyond the two ends together.
const RISERS: u16 = 4;
/// The rows of a box's upper and lower edge.
const EDGES: u16 = 2;

/// Columns from one cell to the next, columns inside a cell, and the lettering, largest first.
type Scale = (u16, u16, Option<Lettering>);
const JOINED: &[Scale] = &[(10, 9, Some(Wide)), (6, 5, Some(Narrow)), (4, 3, None), (3, 2, None)];
/// Galois form has its gates between the cells.
const PARTED: &[Scale] = &[
    (14, 9, Some(Wide)),
    (10, 5, Some(Narrow)),
    (8, 3, None),
    (6, 3, None),
    (4, 1, None),
    (3, 2, None),
];

#[derive(Clone, Copy)]
pub struct Cells {
    pub width: WordWidth,
    pub left: u16,
    pub pitch: u16,
    pub lettering: Option<Lettering>,
    /// The lettering of the names.
    pub side_lettering: Option<Lettering>,
    pub gate_lettering: Option<Lettering>,
    inside: u16,
}

pub fn rows(lettering: Option<Lettering>) -> u16 {
    lettering.map_or(1, |_| Lettering::ROWS)
}

impl Cells {
    /// Each scale that leaves room for the wires, largest first, with large names where they fit.
    fn scales(lfsr: Lfsr, columns: u16, charset: Charset) -> impl Iterator<Item = Self> {
        let scales = if lfsr.kind.form == Form::Galois { PARTED } else { JOINED };
        let scales = scales
            .iter()
            .filter(move |(.., lettering)| charset == Charset::Unicode || lettering.is_none());
        scales.filter_map(move |&(pitch, inside, lettering)| {
            let width = lfsr.width();
            let spare = columns.checked_sub(u16::from(width.top()) * pitch + inside + 2)?;
            let side_lettering =
                if pitch >= LARGE_NAME { lettering.and(Some(Narrow)) } else { None };
            let (left, gate_lettering) = (spare / 2, None);
            (spare >= RISERS).then_some(Self {
                width,
                left,
                pitch,
                lettering,
                side_lettering,
                gate_lettering,
                inside,
            })
        })
    }

    /// The largest cells that leave room for words under them.
    pub fn fitting(lfsr: Lfsr, room: Size, charset: Charset) -> Option<Self> {
        let fits = |cells: &Self| room.height >= cells.lettering.map_or(SHORT, |_| TALL);
        let cells = Self::scales(lfsr, room.width, charset).find(fits)?;
        Some(Self {
            side_lettering: if room.height >= TALLER { cells.side_lettering } else { None },
            ..cells
        })
    }

    /// The largest cells of all, and the rows that they take.
    pub fn filling(lfsr: Lfsr, room: Size, charset: Charset) -> Option<(Self, u16)> {
        let forms = Self::scales(lfsr, room.width, charset).flat_map(|cells| {
            let gate_lettering =
                cells.lettering.filter(|&large| large == Wide && lfsr.kind == Kind::PLAIN);
            [Self { gate_lettering, ..cells }, cells, Self { side_lettering: None, ..cells }]
        });
        let height = |cells: Self| {
            let names = rows(cells.side_lettering);
            (cells, EDGES + 2 * rows(cells.lettering) + rows(cells.gate_lettering) + names)
        };
        forms.map(height).find(|&(_, rows)| rows <= room.height)
    }

    /// The columns of a cell's two sides.
    pub fn sides(&self, cell: u8) -> [u16; 2] {
        let left = self.left + u16::from(self.width.top() - cell) * self.pitch;
        [left, left + self.inside + 1]
    }

    pub fn centre(&self, cell: u8) -> u16 {
        self.sides(cell)[0] + self.inside / 2 + 1
    }

    pub fn right(&self) -> u16 {
        self.sides(0)[1]
    }

    /// The area where a click counts as one on this cell, from row `y` down.
    pub fn column(&self, cell: u8, y: u16, height: u16) -> Rect {
        Rect::new(self.centre(cell).saturating_sub(self.pitch / 2), y, self.pitch, height)
    }

    pub fn boxes(&self, top: u16, pane: &mut Pane) {
        let bottom = top + rows(self.lettering) + 1;
        for cell in self.width.cells() {
            let [left, right] = self.sides(cell);
            let is_joined = self.pitch == self.inside + 1 && cell < self.width.top();
            let [upper, lower] = if is_joined { ['┬', '┴'] } else { ['┌', '└'] };
            let rule = "─".repeat(self.inside.into());
            pane.put(left, top, &format!("{upper}{rule}┐"), Tone::Normal);
            pane.put(left, bottom, &format!("{lower}{rule}┘"), Tone::Normal);
            for y in top + 1..bottom {
                pane.put_char(left, y, '│', Tone::Normal);
                pane.put_char(right, y, '│', Tone::Normal);
            }
        }
    }

    /// Writes something centred on each cell, and gives the row after it.
    pub fn row(
        &self,
        y: u16,
        lettering: Option<Lettering>,
        entry: impl Fn(u8) -> (String, Tone),
        pane: &mut Pane,
    ) -> u16 {
        for cell in self.width.cells() {
            let (text, tone) = entry(cell);
            let width = lettering.map_or(width_of(&text), |lettering| lettering.width(&text));
            pane.letter(self.centre(cell).saturating_sub(width / 2), y, &text, lettering, tone);
        }
        y + rows(lettering)
    }

    /// A word in the left margin, if the margin can hold it.
    pub fn caption(&self, y: u16, word: &str, pane: &mut Pane) {
        if let Some(x) = self.left.checked_sub(width_of(word) + 1) {
            pane.put(x, y, word, Tone::Faint);
        }
    }
}
