//! One character cell, limited to what a ZX81 could show.

use super::Paint;

/// Indexed by quadrant: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
const BLOCKS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Blocks(u8),
    Grey,
    Letter(char),
    Inverse(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub glyph: Glyph,
    pub ink: Paint,
    /// `None` lets the plane behind show through.
    pub paper: Option<Paint>,
}

impl Glyph {
    pub const BLANK: Self = Self::Blocks(0);
    pub const SOLID: Self = Self::Blocks(15);
    pub const PIXELS: [(u16, u16); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];

    pub fn of(symbol: char) -> Self {
        match BLOCKS.iter().position(|&block| block == symbol) {
            Some(quadrants) => Self::Blocks(quadrants as u8),
            None if symbol == '▒' => Self::Grey,
            None => Self::Letter(symbol),
        }
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Blocks(quadrants) => BLOCKS[usize::from(quadrants)],
            Self::Grey => '▒',
            Self::Letter(letter) | Self::Inverse(letter) => letter,
        }
    }

    pub const fn mirrored(self) -> Self {
        match self {
            Self::Blocks(quadrants) => {
                Self::Blocks((quadrants & 0b0101) << 1 | quadrants >> 1 & 0b0101)
            }
            Self::Letter('/') => Self::Letter('\\'),
            Self::Letter('\\') => Self::Letter('/'),
            Self::Letter('>') => Self::Letter('<'),
            other => other,
        }
    }

    pub const fn has_pixel(self, x: u16, y: u16) -> bool {
        matches!(self, Self::Blocks(quadrants) if quadrants & Self::quadrant(x, y) != 0)
    }

    /// The bit for the pixel at `x`, `y`, of which a cell holds two by two.
    pub const fn quadrant(x: u16, y: u16) -> u8 {
        1 << (x % 2 + y % 2 * 2)
    }
}

impl Cell {
    pub const CLEAR: Self = Self { glyph: Glyph::BLANK, ink: Paint::Tar, paper: None };

    pub const fn new(glyph: Glyph, ink: Paint, paper: Paint) -> Self {
        Self { glyph, ink, paper: Some(paper) }
    }

    pub const fn blank(paper: Paint) -> Self {
        Self::new(Glyph::BLANK, paper, paper)
    }

    pub fn over(self, behind: Self) -> Self {
        match (self.glyph, self.paper) {
            (Glyph::BLANK, None) => behind,
            _ => Self { paper: self.paper.or(behind.paper), ..self },
        }
    }
}
