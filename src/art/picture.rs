//! A screen reduced to what a picture needs: a bitmap and two colours for each cell.

use std::iter;

use anstyle::RgbColor;
use anstyle_lossy::{color_to_rgb, palette::Palette};
use itertools::{Itertools, iproduct};
use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
};

use super::font::{self, Bitmap};

pub type Rgb = [u8; 3];

/// A terminal's cells are twice as tall as they are wide.
pub const PIXEL_HEIGHT: usize = 2;
pub const TILE: usize = font::SIZE as usize;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile {
    pub bitmap: Bitmap,
    pub ink: Rgb,
    pub paper: Rgb,
}

pub struct Picture {
    pub columns: usize,
    pub tiles: Vec<Tile>,
}

impl Tile {
    /// One row of its pixels, with each colour as `encode` writes it.
    pub fn line<T: Copy>(&self, y: u16, encode: impl Fn(Rgb) -> T) -> impl Iterator<Item = T> {
        let shades = [self.paper, self.ink].map(encode);
        (0..font::SIZE).map(move |x| shades[usize::from(self.bitmap.has_ink(x, y))])
    }
}

impl Picture {
    pub fn of(screen: &Buffer) -> Self {
        // Most of a screen is runs of one cell, and each is looked up once.
        let runs = screen.content.chunk_by(Cell::eq);
        let mut tiles =
            Vec::from_iter(runs.flat_map(|run| iter::repeat_n(tile(&run[0]), run.len())));
        let columns = screen.area.width.max(1).into();
        for (cells, tiles) in screen.content.chunks(columns).zip(tiles.chunks_mut(columns)) {
            for at in cells.windows(3).positions(is_xor_with_room) {
                round_xor(&mut tiles[at..at + 3]);
            }
        }
        Self { columns, tiles }
    }

    pub fn rows(&self) -> std::slice::Chunks<'_, Tile> {
        self.tiles.chunks(self.columns)
    }

    /// Red, green, blue and alpha, row by row, with one pixel for each of the font's.
    pub fn rgba(&self) -> Vec<u8> {
        let mut pixels = Vec::with_capacity(self.tiles.len() * TILE * TILE);
        for (row, y) in iproduct!(self.rows(), 0..font::SIZE) {
            for tile in row {
                pixels.extend(tile.line(y, |[r, g, b]| [r, g, b, u8::MAX]));
            }
        }
        pixels.into_flattened()
    }

    /// Screens are doubled, to stay sharp on a slide. Anything larger is big enough already.
    pub fn zoom(&self) -> usize {
        if self.columns <= 200 { 2 } else { 1 }
    }

    /// Width and height in the finished picture's pixels.
    pub fn size(&self) -> (usize, usize) {
        (self.columns * TILE * self.zoom(), self.rows().len() * TILE * PIXEL_HEIGHT * self.zoom())
    }
}

/// `None` for the terminal's own colour.
pub fn colour(colour: Color) -> Option<anstyle::Color> {
    (colour != Color::Reset).then(|| colour.into())
}

fn is_xor_with_room(cells: &[Cell]) -> bool {
    cells[1].symbol() == "⊕"
        && [&cells[0], &cells[2]].iter().all(|cell| [" ", "─"].contains(&cell.symbol()))
}

/// Spreads ⊕ into the tile on each side. In one tile, it would look like a 0 or a blot.
fn round_xor(tiles: &mut [Tile]) {
    // This many pixels of margin on the right put its upright on a wire.
    const MARGIN: u16 = 3;
    let [left, right] = font::ROUND_XOR.map(Bitmap::of);
    for y in 0..TILE {
        let [_, before, middle, after] =
            (u32::from(u16::from_be_bytes([left.0[y], right.0[y]])) << MARGIN).to_be_bytes();
        tiles[0].bitmap.0[y] |= before;
        tiles[1].bitmap.0[y] = middle;
        tiles[2].bitmap.0[y] |= after;
    }
}

fn tile(cell: &Cell) -> Tile {
    // The plain theme has no colours of its own, and a picture is for paper.
    let rgb = |wanted: Color, unset: u8| {
        let rgb = colour(wanted).map(|known| color_to_rgb(known, Palette::default()));
        rgb.map_or([unset; 3], |RgbColor(r, g, b)| [r, g, b])
    };
    let (mut ink, mut paper) = (rgb(cell.fg, 0x00), rgb(cell.bg, 0xFF));
    if cell.modifier.contains(Modifier::REVERSED) {
        (ink, paper) = (paper, ink);
    }
    let symbol = cell.symbol().chars().next().unwrap_or(' ');
    let mut bitmap = Bitmap::of(symbol);
    if cell.modifier.contains(Modifier::BOLD) && symbol.is_ascii() {
        // Strokes thicken to the right, except where that would close a gap.
        bitmap.0 = bitmap.0.map(|row| row | row >> 1 & !(row << 1));
    }
    if let (true, [.., foot]) = (cell.modifier.contains(Modifier::UNDERLINED), &mut bitmap.0) {
        *foot = u8::MAX;
    }
    Tile { bitmap, ink, paper }
}
