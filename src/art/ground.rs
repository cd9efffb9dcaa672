//! The near plane's terrain: soil, holes, pits, vine, ladder and wall.

use std::ops::Range;

use itertools::Itertools;

use super::{
    Canvas, Charset, Paint, Scale, Stage,
    cell::{Cell, Glyph},
    scene::{CLEARING, FLOOR, GROUND, HEIGHT, TUNNEL},
};
use crate::jungle::{
    Hazard,
    geometry::{self, LADDER, MIDDLE_HOLE, PIT, SIDE_HOLES, Span},
};

pub struct Ground<'a> {
    pub canvas: &'a mut Canvas,
    pub scale: Scale,
    pub charset: Charset,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Filling {
    Tar,
    Sand,
    Water,
}

impl Ground<'_> {
    pub fn draw(&mut self, stage: &Stage) {
        let everywhere = Span::at(0, geometry::WIDTH);
        let soil = Cell::new(Glyph::Grey, Paint::Log, Paint::Soil);
        self.fill(
            everywhere,
            GROUND..GROUND + 1,
            Cell::new(Glyph::Grey, Paint::Verge, Paint::Path),
        );
        self.fill(everywhere, GROUND + 1..HEIGHT, soil);
        self.fill(everywhere, TUNNEL..FLOOR, Cell::blank(Paint::Tunnel));

        match stage.room.hazard() {
            Hazard::OneHole => self.holes(&[MIDDLE_HOLE]),
            Hazard::ThreeHoles => self.holes(&[SIDE_HOLES[0], MIDDLE_HOLE, SIDE_HOLES[1]]),
            Hazard::TarPit => self.pit(PIT, Filling::Tar),
            Hazard::Quicksand => self.pit(PIT, Filling::Sand),
            Hazard::Crocodiles => self.pit(PIT, Filling::Water),
            Hazard::ShiftingTarPit => self.shifting_pit(Filling::Tar),
            Hazard::ShiftingQuicksand => self.shifting_pit(Filling::Sand),
        }
        if stage.room.has_vine() {
            self.vine();
        }
        if let Some(wall) = geometry::wall(stage.room) {
            self.wall(wall);
            self.ladder();
        }
        if stage.on_route {
            self.stars_on_ladder();
        }
    }

    fn fill(&mut self, span: Span, rows: Range<u16>, cell: Cell) {
        self.canvas.fill(self.scale.columns(span), self.scale.rows(rows), cell);
    }

    fn holes(&mut self, holes: &[Span]) {
        for &hole in holes {
            self.fill(hole, GROUND..TUNNEL, Cell::blank(Paint::Tunnel));
        }
    }

    /// A bowl cut into the ground, row by row.
    fn pit(&mut self, span: Span, filling: Filling) {
        let mut rows = self.scale.rows(GROUND..TUNNEL);
        rows.end -= u16::from(self.scale > Scale::SMALLEST);
        let columns = self.scale.columns(span);
        let [left_bank, right_bank] = match self.charset {
            Charset::Unicode => ['▜', '▛'].map(Glyph::of),
            Charset::Ascii => ['\\', '/'].map(Glyph::of),
        };
        for (depth, y) in (0..).zip(rows.clone()) {
            let inset = (depth * depth + 3 * depth) / (self.scale.get() + 1);
            let bank = if y < self.scale.of(GROUND + 1) { Paint::Path } else { Paint::Soil };
            let (left, right) = (columns.start + inset, columns.end - inset - 1);
            for x in left..=right {
                let liquid =
                    |letter: char| Cell::new(Glyph::Letter(letter), Paint::Ripple, Paint::Water);
                let rim = if filling == Filling::Tar { Paint::Tar } else { Paint::Water };
                let cell = match filling {
                    // Tar stops short of the tunnel, which is as black.
                    Filling::Tar if y + 1 == self.scale.of(TUNNEL) => {
                        Cell::new(Glyph::of('▀'), rim, bank)
                    }
                    _ if x == left => Cell::new(left_bank, rim, bank),
                    _ if x == right => Cell::new(right_bank, rim, bank),
                    Filling::Tar => Cell::new(Glyph::SOLID, Paint::Tar, Paint::Tar),
                    Filling::Sand => liquid(if (x + y) % 2 == 0 { ':' } else { ';' }),
                    Filling::Water => liquid(if (x / 2 + y) % 2 == 0 { '=' } else { '-' }),
                };
                self.canvas.fill(x..x + 1, y..y + 1, cell);
            }
        }
        if filling == Filling::Tar {
            self.bubbles(columns, rows.start);
        }
    }

    fn bubbles(&mut self, columns: Range<u16>, surface: u16) {
        for (x, bubble) in columns.clone().skip(3).step_by(3).zip("O.O".chars().cycle()) {
            if x + 2 < columns.end {
                let cell = Cell::new(Glyph::Inverse(bubble), Paint::Tar, Paint::Silver);
                self.canvas.fill(x..x + 1, surface..surface + 1, cell);
            }
        }
    }

    /// Caught half closed, with arrows over the ground that it is about to swallow.
    fn shifting_pit(&mut self, filling: Filling) {
        const REACH: u16 = 3;
        self.pit(Span { start: PIT.start + REACH, end: PIT.end - REACH }, filling);
        for (start, arrow) in [(PIT.start, '<'), (PIT.end - REACH, '>')] {
            let arrows = Cell::new(Glyph::Letter(arrow), Paint::Tar, Paint::Path);
            self.fill(Span::at(start, REACH), GROUND..GROUND + 1, arrows);
        }
    }

    /// Hangs between the inner trunks, and swings out once it is below them.
    fn vine(&mut self) {
        let pivot = 2 * self.scale.centre(PIT);
        let (top, end) = (self.scale.of(2), self.scale.of(2 * CLEARING + 1));
        let fallen = |y: u16| f32::from(y - top) / f32::from(end - top);
        let swing = |y: u16| (fallen(y).powi(2) * f32::from(self.scale.of(6))) as u16;
        if self.charset == Charset::Ascii {
            // A stroke fills its cell, so this vine swings less, to stay clear of the trunks.
            for y in (top..end).step_by(2) {
                let column = (pivot - swing(y) / 2) / 2;
                let stroke = if column == pivot / 2 { '|' } else { '/' };
                self.canvas.put(column, y / 2, Glyph::Letter(stroke), Paint::Trunk);
            }
            return;
        }
        for y in top..end {
            let (x, above) = (pivot - swing(y), pivot - swing(y.max(top + 1) - 1));
            self.canvas.plot_box(x..above + 1, y..y + 1, Paint::Trunk);
        }
    }

    fn ladder(&mut self) {
        if self.charset == Charset::Ascii {
            return self.lattice(LADDER, GROUND..FLOOR, Paint::Verge, |_, _| '-');
        }
        let Range { start, end } = self.scale.columns(LADDER);
        let (left, right, rail) = (2 * start, 2 * end, self.scale.get());
        let height = self.scale.of(2 * GROUND)..self.scale.of(2 * FLOOR);
        for x in [left, right - rail] {
            self.canvas.plot_box(x..x + rail, height.clone(), Paint::Verge);
        }
        for y in height.skip(1).step_by(usize::from(self.scale.get()) + 1) {
            self.canvas.plot_box(left..right, y..y + 1, Paint::Verge);
        }
    }

    /// Two uprights with letters between them, each picked by its offset and its row.
    fn lattice(&mut self, span: Span, rows: Range<u16>, ink: Paint, letter: fn(u16, u16) -> char) {
        let Range { start, end } = self.scale.columns(span);
        for (y, x) in self.scale.rows(rows).cartesian_product(start..end) {
            let symbol = if x == start || x == end - 1 { '|' } else { letter(x - start, y) };
            self.canvas.put(x, y, Glyph::Letter(symbol), ink);
        }
    }

    fn stars_on_ladder(&mut self) {
        let between_rails = Span { start: LADDER.start + 1, end: LADDER.end - 1 };
        self.fill(
            between_rails,
            GROUND..FLOOR,
            Cell::new(Glyph::Inverse('*'), Paint::Gold, Paint::Tunnel),
        );
    }

    /// The mortar is the ink, so that bricks read in black and white too.
    fn wall(&mut self, span: Span) {
        self.fill(span, TUNNEL..FLOOR, Cell::blank(Paint::Brick));
        if self.charset == Charset::Ascii {
            let bond = |x: u16, y: u16| if (x + 2 * y) % 4 == 2 { '|' } else { '_' };
            return self.lattice(span, TUNNEL..FLOOR, Paint::Mortar, bond);
        }
        let Range { start, end } = self.scale.columns(span);
        let (left, right) = (2 * start, 2 * end);
        let (brick, course) = (2 * self.scale.get() + 3, self.scale.get().min(2) + 1);
        for (depth, y) in (0..).zip(self.scale.of(2 * TUNNEL)..self.scale.of(2 * FLOOR)) {
            let stagger = depth / course % 2 * (brick / 2 + 1);
            for x in left..right {
                let joint = x == left || x == right - 1 || (x - left + stagger) % brick == 0;
                if joint || depth % course == 0 {
                    self.canvas.plot(x, y, Paint::Mortar);
                }
            }
        }
    }
}
