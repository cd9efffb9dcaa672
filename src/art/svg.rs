//! SVG made of shapes alone, so it needs no font and holds no text of the user's.

use askama::Template;
use itertools::Itertools;

use super::font::{self, Bitmap};
use super::picture::{PIXEL_HEIGHT, Picture, Rgb, TILE, Tile};

const TALL: usize = TILE * PIXEL_HEIGHT;
/// A longer run of one tile is filled with a pattern rather than placed tile by tile.
const LONGEST_PLACED: usize = 2;

/// It prints as a whole SVG file.
#[derive(Template)]
#[template(path = "picture.svg", whitespace = "suppress")]
pub struct Svg(pub Picture);

/// Equal tiles side by side, placed in the picture's units.
struct Stretch {
    x: usize,
    y: usize,
    count: usize,
}

impl Svg {
    fn papers(&self) -> Vec<(Tile, Vec<Stretch>)> {
        self.stretches(|tile| Tile { bitmap: Bitmap::default(), ink: tile.paper, ..tile })
    }

    fn inks(&self) -> impl Iterator<Item = (Tile, Vec<Stretch>)> {
        let all = self.stretches(|tile| Tile { paper: tile.ink, ..tile });
        all.into_iter().filter(|(tile, _)| tile.bitmap != Bitmap::default())
    }

    /// Each different tile, and where it is.
    fn stretches(&self, simplify: fn(Tile) -> Tile) -> Vec<(Tile, Vec<Stretch>)> {
        let all = self.0.rows().enumerate().flat_map(|(row, tiles)| {
            tiles.iter().copied().map(simplify).dedup_with_count().scan(
                0,
                move |x, (count, tile)| {
                    let stretch = Stretch { x: *x, y: row * TALL, count };
                    *x += count * TILE;
                    Some((tile, stretch))
                },
            )
        });
        all.into_group_map()
            .into_iter()
            .sorted_by_key(|(tile, _)| (tile.ink, tile.bitmap.0))
            .collect()
    }
}

/// The outlines of the stretches that have more than this many tiles.
fn outlines(stretches: &[Stretch], tiles: usize) -> String {
    let long = stretches.iter().filter(|stretch| stretch.count > tiles);
    long.map(|&Stretch { x, y, count }| rectangle(x, y, count * TILE, TALL)).collect()
}

fn glyph(bitmap: Bitmap) -> String {
    let mut path = String::new();
    for y in 0..font::SIZE {
        let mut x = 0;
        for (length, inked) in (0..font::SIZE).map(|x| bitmap.has_ink(x, y)).dedup_with_count() {
            if inked {
                path += &rectangle(x, usize::from(y) * PIXEL_HEIGHT, length, PIXEL_HEIGHT);
            }
            x += length;
        }
    }
    path
}

fn rectangle(x: usize, y: usize, width: usize, height: usize) -> String {
    format!("M{x} {y}h{width}v{height}h-{width}z")
}

fn hex([r, g, b]: Rgb) -> String {
    format!("#{r:02x}{g:02x}{b:02x}")
}
