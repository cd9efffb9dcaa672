//! Sprites, kept as the text that they look like, with one paint a row as on the Atari.

mod large;
mod small;

use super::{
    Canvas, Paint, Scale,
    cell::{Cell, Glyph},
};
use crate::lfsr::Direction;

/// Rows of equal length. Letters that follow a solid block are printed inverse.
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
}

impl Sprites {
    /// The set for a scale, and how many times over to draw it.
    pub fn at(scale: Scale) -> (&'static Self, u16) {
        match scale.get() {
            1 => (&small::SMALL, 1),
            steps => (&large::LARGE, steps / 2),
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
        let last_pixel = 2 * self.width() - 1;
        for (row, &(text, paint)) in (0..).zip(self.0) {
            let mut behind = Glyph::BLANK;
            for (column, symbol) in (0..).zip(text.chars()) {
                let glyph = Glyph::of(symbol);
                if let Glyph::Blocks(_) = glyph {
                    behind = glyph;
                }
                let Glyph::Blocks(quadrants) = behind else { continue };
                for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                    let under_letter = glyph != behind && behind != Glyph::SOLID;
                    if quadrants & Glyph::quadrant(x, y) != 0 && !under_letter {
                        let x = 2 * column + x;
                        let x = if facing == Direction::Left { last_pixel - x } else { x };
                        let (x, y) = (2 * left + x * zoom, 2 * top + (2 * row + y) * zoom);
                        canvas.plot_box(x..x + zoom, y..y + zoom, paint);
                    }
                }
                if glyph != behind {
                    let (x, y) = (left + column * zoom, top + row * zoom);
                    if behind == Glyph::SOLID {
                        canvas.fill(
                            x..x + 1,
                            y..y + 1,
                            Cell::new(Glyph::Inverse(symbol), paint, Paint::Tar),
                        );
                    } else {
                        canvas.put(x, y, glyph, paint);
                    }
                }
            }
        }
    }
}
