//! A sprite in one of its sizes, at a place.

use ratatui::layout::{Position, Rect, Size};

use super::{
    canvas::{Canvas, pixels},
    paint::Paint,
    sprites::Sprite,
};
use crate::jungle::Direction;

/// Which of a sprite's drawings to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Ascii,
    Small,
    Medium,
    /// Magnified this many times.
    Large(u16),
}

#[derive(Clone, Debug)]
pub struct Stamp {
    /// The cells that it takes up.
    pub area: Rect,
    /// Rows of equal length, with two characters to a cell each way.
    rows: Vec<Vec<u8>>,
    paints: &'static [(char, Paint)],
    scale: Scale,
}

impl Scale {
    /// How many pixels wide a drawing's character is.
    fn zoom(self) -> usize {
        match self {
            Self::Ascii => 2,
            Self::Large(zoom) => zoom.into(),
            Self::Small | Self::Medium => 1,
        }
    }
}

impl Stamp {
    pub fn new(sprite: &Sprite, scale: Scale) -> Self {
        let drawing = match scale {
            Scale::Ascii => sprite.ascii,
            Scale::Small => sprite.small,
            Scale::Medium => sprite.medium,
            Scale::Large(_) => sprite.large,
        };
        let lines = || drawing.split('\n').skip(1);
        let cells = |length: usize| (length * scale.zoom()).div_ceil(2);
        let width = cells(lines().map(str::len).max().unwrap_or(0));
        let padded = |line: &str| {
            let mut row = line.as_bytes().to_vec();
            row.resize(2 * width / scale.zoom(), b' ');
            row
        };
        let size = Size::new(width as u16, cells(lines().count()) as u16);
        let rows = lines().map(padded).collect();
        Self { area: Rect::from((Position::ORIGIN, size)), rows, paints: sprite.paints, scale }
    }

    /// Stands it on the top edge of row `floor`.
    pub fn at(self, left: u16, floor: u16) -> Self {
        let corner = Position::new(left, floor.saturating_sub(self.area.height));
        Self { area: Rect::from((corner, self.area.as_size())), ..self }
    }

    /// Stands it in the middle of the bottom edge of `place`.
    pub fn within(self, place: Rect) -> Self {
        let left = (place.left() + place.right()).saturating_sub(self.area.width) / 2;
        self.at(left, place.bottom())
    }

    /// Turns it to face `direction`, if it was drawn facing right.
    pub fn facing(mut self, direction: Direction) -> Self {
        if direction == Direction::Right {
            return self;
        }
        self.rows.iter_mut().for_each(|row| row.reverse());
        self.with_slashes_turned()
    }

    pub fn upside_down(mut self) -> Self {
        self.rows.reverse();
        self.with_slashes_turned()
    }

    /// Its highest row of pixels. The last row lies on the floor.
    pub fn top(&self) -> i32 {
        pixels(self.area).1.end - (self.rows.len() * self.scale.zoom()) as i32
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let zoom = self.scale.zoom() as i32;
        for (x, y, symbol) in self.symbols() {
            let painted = self.paints.iter().find(|&&(own, _)| own == char::from(symbol));
            let paint = painted.unwrap_or(&self.paints[0]).1;
            match (self.scale, symbol) {
                (Scale::Ascii, _) => canvas.write(x, y, symbol, self.paints[0].1),
                (_, b'.' | b':') => canvas.plot_box(x..x + zoom, y..y + zoom, paint.paper()),
                _ => canvas.plot_box(x..x + zoom, y..y + zoom, paint.ink()),
            }
        }
    }

    /// Each character but the spaces, with its top left pixel.
    fn symbols(&self) -> impl Iterator<Item = (i32, i32, u8)> {
        let (zoom, (across, _)) = (self.scale.zoom(), pixels(self.area));
        (self.top()..).step_by(zoom).zip(&self.rows).flat_map(move |(y, row)| {
            let symbols = (across.start..).step_by(zoom).zip(row);
            symbols.filter(|&(_, &symbol)| symbol != b' ').map(move |(x, &symbol)| (x, y, symbol))
        })
    }

    fn with_slashes_turned(mut self) -> Self {
        for symbol in self.rows.iter_mut().flatten() {
            *symbol = match *symbol {
                b'/' => b'\\',
                b'\\' => b'/',
                other => other,
            };
        }
        self
    }
}
