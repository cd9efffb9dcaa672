//! How many cells fit the window, and how large each is. All sizes are in the device's pixels.

use pitfall81::screens::{Screen, ratatui::layout::Size};

/// Cells shrink to give this many, which is what the pictures need.
const ENOUGH: Size = Size::new(56, 20);
/// In CSS pixels, so that zooming in enlarges the print.
const NARROWEST: f64 = 6.0;
const LARGEST: Size = Size::new(500, 200);
const FONT: f64 = Screen::CELL_PIXELS as f64;

#[derive(Clone, Copy)]
pub struct Grid {
    pub cells: Size,
    /// One cell's width and height.
    pub cell: [f64; 2],
}

impl Grid {
    pub fn fitting([width, height]: [f64; 2], density: f64, fixed: Option<Size>) -> Self {
        let least = fixed.unwrap_or(ENOUGH);
        let [widest, tallest] = [width / f64::from(least.width), height / f64::from(least.height)];
        let widest = widest.min(tallest * 2.0 / 3.0);
        if let Some(cells) = fixed {
            return Self { cells, cell: [widest, tallest.min(widest * 2.5)].map(whole) };
        }
        // About the size of a terminal's text, and larger on a large screen.
        let narrowest = (NARROWEST * density).ceil().max(FONT);
        let across = even((10.0 * density).max(width / 150.0), widest, narrowest);
        let cell = [across, even(2.0 * across, tallest, 1.5 * narrowest)];
        let count = |room: f64, side: f64, most: u16| ((room / side) as u16).clamp(1, most);
        Self {
            cells: Size::new(
                count(width, cell[0], LARGEST.width),
                count(height, cell[1], LARGEST.height),
            ),
            cell,
        }
    }
}

/// Near `wanted`, at most `limit` and at least `least`. A multiple of the font's size gives every
/// stroke one width, and is worth some shrinking.
fn even(wanted: f64, limit: f64, least: f64) -> f64 {
    let multiple = (wanted / FONT).round().min((limit / FONT).floor()) * FONT;
    let is_near = multiple >= least.max(wanted.min(limit) - FONT / 2.0);
    if is_near { multiple } else { whole(wanted.min(limit).max(least)) }
}

fn whole(pixels: f64) -> f64 {
    pixels.floor().max(1.0)
}
