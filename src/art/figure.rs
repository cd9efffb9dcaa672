//! A sprite in one of its sizes, at a place.

use ratatui::layout::{Position, Rect, Size};

use super::{
    canvas::{Canvas, pixels},
    cell::Cell,
    paint::Paint,
    sprites::Sprite,
};
use crate::jungle::Direction;

/// Which of a sprite's drawings to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Ascii,
    Tiny,
    Small,
    Medium,
    /// Magnified this many times.
    Large(u16),
}

#[derive(Clone, Debug)]
pub struct Figure {
    /// The cells that it takes up.
    pub area: Rect,
    /// Rows of equal length, with two characters to a cell each way.
    rows: Vec<Vec<u8>>,
    paints: &'static [(char, Paint)],
    scale: Scale,
}

impl Scale {
    fn smaller(self) -> Option<Self> {
        match self {
            Self::Ascii | Self::Tiny => None,
            Self::Small => Some(Self::Tiny),
            Self::Medium => Some(Self::Small),
            Self::Large(1) => Some(Self::Medium),
            Self::Large(zoom) => Some(Self::Large(zoom - 1)),
        }
    }

    /// How many pixels wide a drawing's character is.
    fn zoom(self) -> usize {
        match self {
            Self::Ascii => 2,
            Self::Large(zoom) => zoom.into(),
            Self::Tiny | Self::Small | Self::Medium => 1,
        }
    }
}

impl Figure {
    pub fn new(sprite: &Sprite, scale: Scale) -> Self {
        let drawing = match scale {
            Scale::Ascii => sprite.ascii,
            Scale::Tiny => sprite.tiny,
            Scale::Small => sprite.small,
            Scale::Medium => sprite.medium,
            Scale::Large(_) => sprite.large,
        };
        let lines = || drawing.split('\n').skip(1);
        let width = lines().map(str::len).max().unwrap_or(0);
        let padded = |line: &str| {
            let mut row = line.as_bytes().to_vec();
            row.resize(width, b' ');
            row
        };
        let rows = lines().map(padded).collect();
        Self { area: Rect::ZERO, rows, paints: sprite.paints, scale }.measured()
    }

    /// Stands it on the top edge of row `floor`.
    pub fn at(self, left: u16, floor: u16) -> Self {
        let corner = Position::new(left, floor.saturating_sub(self.area.height));
        Self { area: Rect::from((corner, self.area.as_size())), ..self }
    }

    /// Stands it over the middle of `place`.
    pub fn amid(self, place: Rect, floor: u16) -> Self {
        let left = (place.left() + place.right()).saturating_sub(self.area.width) / 2;
        self.at(left, floor)
    }

    /// Turns it to face `direction`, if it was drawn facing right.
    pub fn facing(self, direction: Direction) -> Self {
        if direction == Direction::Right { self } else { self.mirrored() }
    }

    pub fn mirrored(mut self) -> Self {
        self.rows.iter_mut().for_each(|row| row.reverse());
        self.swapping([(b'/', b'\\'), (b'<', b'>')])
    }

    pub fn upside_down(mut self) -> Self {
        self.rows.reverse();
        self.swapping([(b'/', b'\\')])
    }

    /// A log no longer than `width`. One that would be sawn to a stump is drawn a size smaller.
    pub fn log(sprite: &Sprite, scale: Scale, width: u16) -> Self {
        let whole = Self::new(sprite, scale);
        match scale.smaller().filter(|_| 4 * width < 3 * whole.area.width) {
            Some(smaller) => Self::log(sprite, smaller, width),
            None => whole.shortened(width),
        }
    }

    /// Takes a piece out of it, just short of its right end.
    fn shortened(mut self, width: u16) -> Self {
        let kept = 2 * usize::from(width) / self.scale.zoom();
        for row in self.rows.iter_mut().filter(|row| row.len() > kept) {
            let end = (kept / 5).max(1).min(kept);
            row.drain(kept - end..row.len() - end);
        }
        self.measured()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let zoom = self.scale.zoom() as i32;
        for (x, y, symbol) in self.symbols() {
            let painted = self.paints.iter().find(|&&(own, _)| own == char::from(symbol));
            let paint = painted.filter(|_| self.scale != Scale::Ascii).unwrap_or(&self.paints[0]).1;
            let mut plot = |pixel| canvas.plot_box(x..x + zoom, y..y + zoom, pixel);
            match symbol {
                _ if self.scale == Scale::Ascii => canvas.write(x, y, symbol, paint),
                b'#' | b'@' | b'%' | b'&' => plot(paint.ink()),
                b'.' => plot(paint.paper()),
                b'$' => {
                    plot(self.paints[0].1.ink());
                    canvas.write(x, y, symbol, paint);
                }
                _ => canvas.write(x, y, symbol, paint),
            }
        }
    }

    /// The cells to keep free of scenery, so that it has a clear outline: one strip a row.
    pub fn outline(&self) -> impl Iterator<Item = Rect> {
        let mut extents = vec![(i32::MAX, 0); self.area.height.into()];
        for (x, y, _) in self.symbols() {
            let zoom = self.scale.zoom() as i32;
            for y in y..y + zoom {
                let (left, right) = &mut extents[y as usize / 2 - usize::from(self.area.y)];
                (*left, *right) = ((*left).min(x - 2), (*right).max(x + zoom + 1));
            }
        }
        let strips = self.area.rows().zip(extents).filter(|(_, (left, right))| left < right);
        strips.map(|(row, (left, right))| {
            let (left, right) = (left.max(0) as u16 / 2, right as u16 / 2 + 1);
            Rect { x: left, width: right - left, ..row }
        })
    }

    /// Draws it with an outline against the plane behind: a wide one in black and white, and a
    /// thin one of sky in colour.
    pub fn draw_outlined(&self, canvas: &mut Canvas) {
        self.draw(canvas);
        for strip in self.outline() {
            canvas.change(strip, |cell| {
                let backdrop = if cell.coverage() > 1 { Paint::Sky } else { Paint::Veil };
                *cell = cell.over(Cell::of(backdrop.paper()));
            });
        }
    }

    /// Each character but the spaces, with its top left pixel. The last row lies on the floor.
    fn symbols(&self) -> impl Iterator<Item = (i32, i32, u8)> {
        let (zoom, (across, down)) = (self.scale.zoom(), pixels(self.area));
        let top = down.end - (self.rows.len() * zoom) as i32;
        (top..).step_by(zoom).zip(&self.rows).flat_map(move |(y, row)| {
            let symbols = (across.start..).step_by(zoom).zip(row);
            symbols.filter(|&(_, &symbol)| symbol != b' ').map(move |(x, &symbol)| (x, y, symbol))
        })
    }

    fn swapping<const N: usize>(mut self, pairs: [(u8, u8); N]) -> Self {
        for symbol in self.rows.iter_mut().flatten() {
            if let Some((a, b)) = pairs.into_iter().find(|&(a, b)| *symbol == a || *symbol == b) {
                *symbol = if *symbol == a { b } else { a };
            }
        }
        self
    }

    fn measured(self) -> Self {
        let cells = |length: usize| (length * self.scale.zoom()).div_ceil(2) as u16;
        let size = Size::new(cells(self.rows.first().map_or(0, Vec::len)), cells(self.rows.len()));
        Self { area: Rect::from((self.area.as_position(), size)), ..self }
    }
}
