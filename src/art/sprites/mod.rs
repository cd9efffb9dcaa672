//! Sprites, kept as the text that they look like, with one paint a row as on the Atari.

mod ascii;
mod large;
mod small;

use super::{
    Canvas, Charset, Paint, Scale,
    cell::{Cell, Glyph},
};
use crate::lfsr::Direction;

/// Rows of equal length. Letters that follow a block with a solid right half are inverse.
#[derive(Clone, Copy)]
pub struct Sprite(&'static [(&'static str, Paint)]);

pub struct Sprites {
    /// Faces right.
    pub harry: Sprite,
    pub still_log: Sprite,
    pub rolling_log: Sprite,
    pub fire: Sprite,
    pub snake: Sprite,
    pub money_bag: Sprite,
    pub silver_bar: Sprite,
    pub gold_bar: Sprite,
    pub diamond_ring: Sprite,
    pub crocodile: Sprite,
    pub scorpion: Sprite,
    pub bump: Sprite,
    /// Without one, the backdrop plots trees to scale.
    pub tree: Option<Sprite>,
}

impl Sprites {
    /// The set for a scale, and how many times over to draw it.
    pub fn at(scale: Scale, charset: Charset) -> (&'static Self, u16) {
        match (scale.get(), charset) {
            (1, Charset::Unicode) => (&small::SMALL, 1),
            (1, Charset::Ascii) => (&ascii::ASCII, 1),
            (steps, _) => (&large::LARGE, steps / 2),
        }
    }
}

impl Sprite {
    pub fn width(self) -> u16 {
        self.0[0].0.chars().count() as u16
    }

    pub fn height(self) -> u16 {
        self.0.len() as u16
    }

    /// Draws it with its top left corner in a cell. Facing left mirrors it.
    pub fn draw(self, canvas: &mut Canvas, (left, top): (u16, u16), zoom: u16, facing: Direction) {
        for (row, &(text, paint)) in (0..).zip(self.0) {
            let mut is_inverse = false;
            for (column, symbol) in (0..).zip(text.chars()) {
                let (column, glyph) = match facing {
                    Direction::Right => (column, Glyph::of(symbol)),
                    Direction::Left => (self.width() - 1 - column, Glyph::of(symbol).mirrored()),
                };
                let (x, y) = (left + column * zoom, top + row * zoom);
                match glyph {
                    Glyph::Blocks(_) => is_inverse = glyph.has_pixel(1, 0) && glyph.has_pixel(1, 1),
                    _ if is_inverse => {
                        canvas.plot_box(2 * x..2 * (x + zoom), 2 * y..2 * (y + zoom), paint);
                        let letter = Cell::new(Glyph::Inverse(symbol), paint, Paint::Tar);
                        canvas.fill(x..x + 1, y..y + 1, letter);
                    }
                    _ => canvas.put(x, y, glyph, paint),
                }
                for (dx, dy) in Glyph::PIXELS.into_iter().filter(|&(x, y)| glyph.has_pixel(x, y)) {
                    let (x, y) = (2 * x + dx * zoom, 2 * y + dy * zoom);
                    canvas.plot_box(x..x + zoom, y..y + zoom, paint);
                }
            }
        }
    }
}
