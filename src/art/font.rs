//! The 8×8 font of `fonts/pitfall81.txt`, for pictures and for large lettering.

use std::{collections::HashMap, iter, sync::LazyLock};

use itertools::Itertools;

use super::cell::BLOCKS;

pub const SIZE: u16 = 8;
/// The two halves of ⊕, at a width that makes its ring round.
pub const ROUND_XOR: [char; 2] = ['◖', '◗'];

/// Rows from the top; in each, the high bit is the left pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitmap(pub [u8; SIZE as usize]);

static GLYPHS: LazyLock<HashMap<char, Bitmap>> = LazyLock::new(|| {
    let lines: Vec<&str> = include_str!("../../fonts/pitfall81.txt").lines().collect();
    let bands = lines.windows(1 + usize::from(SIZE)).filter(|band| band[0].starts_with('['));
    let mut glyphs = HashMap::new();
    for band in bands {
        let names = band[0].chars().skip(1).step_by(1 + usize::from(SIZE));
        for (y, line) in band[1..].iter().enumerate() {
            for (name, pixels) in names.clone().zip(line.split(' ')) {
                let bitmap: &mut Bitmap = glyphs.entry(name).or_default();
                bitmap.0[y] =
                    pixels.bytes().fold(0, |row, pixel| row << 1 | u8::from(pixel == b'#'));
            }
        }
    }
    glyphs
});

pub fn has_all(text: &str) -> bool {
    text.chars().all(|symbol| GLYPHS.contains_key(&symbol))
}

/// A symbol's columns of pixels in large print. ⊕ takes two bitmaps, so that its ring is round.
fn columns(symbol: char) -> Vec<u8> {
    let parts = if symbol == '⊕' { &ROUND_XOR[..] } else { &[symbol] };
    let column =
        |(bitmap, x): (Bitmap, u16)| (0..SIZE).map(|y| u8::from(bitmap.has_ink(x, y)) << y).sum();
    parts.iter().copied().map(Bitmap::of).cartesian_product(0..SIZE).map(column).collect()
}

impl Bitmap {
    pub fn of(symbol: char) -> Self {
        let glyph = GLYPHS.get(&symbol).or_else(|| GLYPHS.get(&char::REPLACEMENT_CHARACTER));
        glyph.copied().unwrap_or_default()
    }

    pub fn has_ink(self, x: u16, y: u16) -> bool {
        self.0[usize::from(y)] << x & 0x80 != 0
    }
}

/// How many columns a letter takes. A large one is four rows tall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lettering {
    Plain = 1,
    Narrow = 4,
    Wide = 8,
}

impl Lettering {
    pub const ROWS: u16 = SIZE / 2;

    pub fn rows(self) -> u16 {
        if self == Self::Plain { 1 } else { Self::ROWS }
    }

    pub fn width(self, text: &str) -> u16 {
        let doubled = if self == Self::Plain { 0 } else { text.matches('⊕').count() };
        (text.chars().count() + doubled) as u16 * self as u16
    }

    pub fn line(self, text: &str) -> LargeLine {
        let repeats = self as usize / Self::Narrow as usize;
        let columns = text.chars().flat_map(columns);
        LargeLine(columns.flat_map(|column| iter::repeat_n(column, repeats)).collect())
    }
}

/// A line of large print, as columns of pixels with the top pixel in the low bit.
pub struct LargeLine(Vec<u8>);

impl LargeLine {
    const SPACE: [u8; 3] = [0; 3];

    /// Each letter is only as wide as its ink, so more words fit.
    pub fn new(text: &str) -> Self {
        let letter = |symbol: char| {
            let columns = columns(symbol);
            let inked = || columns.iter().positions(|&column| column != 0);
            let span = inked().next().zip(inked().next_back());
            [span.map_or(&Self::SPACE[..], |(first, last)| &columns[first..=last]), &[0]].concat()
        };
        Self(text.chars().flat_map(letter).collect())
    }

    pub fn width(&self) -> usize {
        self.0.len().div_ceil(2)
    }

    /// Its rows of block characters.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        (0..Lettering::ROWS).map(|row| {
            let block = |pair: &[u8]| {
                let half = |(side, column): (usize, &u8)| {
                    let pixels = usize::from(column >> (2 * row));
                    (pixels & 1 | (pixels & 2) << 1) << side
                };
                BLOCKS[pair.iter().enumerate().map(half).sum::<usize>()]
            };
            self.0.chunks(2).map(block).collect()
        })
    }
}
