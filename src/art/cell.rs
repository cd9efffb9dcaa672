//! One character cell: two by two pixels, and the ZX81 character that shows them.
//!
//! A pixel has a shade for black and white, and a paint for colour, so one drawing serves both.

use super::paint::Paint;

/// Indexed by pixel: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
pub const BLOCKS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];
pub const GREY: char = '▒';
const SOLID: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shade {
    Paper,
    Grey,
    Ink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pixel {
    pub paint: Paint,
    pub shade: Shade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub pixels: [Pixel; 4],
    /// An ASCII character that takes the pixels' place.
    pub letter: Option<(u8, Paint)>,
}

/// What a terminal is asked to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    pub symbol: char,
    pub ink: Paint,
    pub paper: Paint,
}

impl Paint {
    pub const fn paper(self) -> Pixel {
        Pixel { paint: self, shade: Shade::Paper }
    }

    pub const fn grey(self) -> Pixel {
        Pixel { paint: self, shade: Shade::Grey }
    }

    pub const fn ink(self) -> Pixel {
        Pixel { paint: self, shade: Shade::Ink }
    }
}

impl Cell {
    pub const CLEAR: Self = Self::of(Paint::Clear.paper());

    pub const fn of(pixel: Pixel) -> Self {
        Self { pixels: [pixel; 4], letter: None }
    }

    pub fn over(mut self, behind: Self) -> Self {
        if self == Self::CLEAR {
            return behind;
        }
        for (pixel, behind) in self.pixels.iter_mut().zip(behind.pixels) {
            if pixel.paint == Paint::Clear {
                *pixel = behind;
            }
        }
        let is_open = self.pixels == behind.pixels;
        if is_open {
            self.letter = self.letter.or(behind.letter);
        }
        self
    }

    /// The character that its shades make.
    pub fn by_shade(self) -> Glyph {
        let (back, front) = self.back_and_front();
        if let Some((letter, ink)) = self.letter {
            return Glyph { symbol: letter.into(), ink, paper: back.paint };
        }
        let inked = self.mask(|pixel| pixel.shade == Shade::Ink);
        // Grey fills a whole cell or none of it.
        match self.pixels.iter().find(|pixel| pixel.shade == Shade::Grey) {
            Some(grey) => Glyph { symbol: GREY, ink: grey.paint.grain(), paper: grey.paint },
            None => Glyph { symbol: BLOCKS[inked], ink: front.paint, paper: back.paint },
        }
    }

    /// The character that its paints make. A cell has two colours, so a third gives way.
    pub fn by_paint(self) -> Glyph {
        let (back, front) = self.back_and_front();
        let mask = self.mask(|pixel| pixel.paint != back.paint);
        if mask == 0 || self.letter.is_some() {
            self.by_shade()
        } else if front.shade < back.shade {
            // The darker shade is the ink, so that the characters alone still make the picture.
            Glyph { symbol: BLOCKS[SOLID - mask], ink: back.paint, paper: front.paint }
        } else {
            Glyph { symbol: BLOCKS[mask], ink: front.paint, paper: back.paint }
        }
    }

    /// The hindmost pixel, and one in the commonest of the other paints.
    fn back_and_front(self) -> (Pixel, Pixel) {
        if self.pixels == [self.pixels[0]; 4] {
            return (self.pixels[0], self.pixels[0]);
        }
        let back =
            self.pixels.into_iter().min_by_key(|pixel| pixel.paint).unwrap_or(self.pixels[0]);
        let others = self.pixels.into_iter().filter(|pixel| pixel.paint != back.paint);
        let count = |paint: Paint| self.mask(|pixel| pixel.paint == paint).count_ones();
        (back, others.max_by_key(|pixel| (count(pixel.paint), pixel.paint)).unwrap_or(back))
    }

    fn mask(self, test: impl Fn(Pixel) -> bool) -> usize {
        self.pixels.into_iter().rev().fold(0, |mask, pixel| mask << 1 | usize::from(test(pixel)))
    }
}
