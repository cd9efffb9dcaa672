//! How many cells fit the window, and how large each is. Sizes are in the device's pixels, unless
//! they say otherwise.

use pitfall81::screens::{Browser, LargePrint, Screen, ratatui::layout::Size};

/// What a scene needs, and its narrowest cell in CSS pixels, so that zooming in enlarges the print.
const SCENE: (Size, f64) = (Size::new(56, 20), 6.0);
/// What the minimap's pictures and the map's scene need, and their narrowest cell.
const PICTURES: (Size, f64) = (Size::new(136, 32), 8.0);
/// What a step of the lesson needs for large print, and what one with a long table needs.
const LESSON: [Size; 2] = [Size::new(120, 35), Size::new(160, 42)];
/// What large print needs on an upright phone, and the sizes to try in plain print, smallest first.
const UPRIGHT: Size = Size::new(65, 40);
const PLAIN: [Size; 3] = [Size::new(42, 20), Size::new(48, 24), Size::new(56, 24)];
/// A lesson with any more rows has large words, even over a small figure.
const PLAIN_ROWS: f64 = 35.0;
const LARGEST: Size = Size::new(500, 200);

const FONT: f64 = Screen::CELL_PIXELS as f64;
/// A cell's height, for its width: the least, the font's own, and the most.
const SQUAT: f64 = 1.5;
const TRUE_SHAPE: f64 = 2.0;
const LANKY: f64 = 2.5;
/// Cells are as wide as a terminal's, in CSS pixels, or wider if that would give many columns.
const USUAL_WIDTH: f64 = 10.0;
const MANY_COLUMNS: f64 = 150.0;
/// The buttons grow with the zoom, but `page.html` keeps them out of this much of the height.
const STAGE_SHARE: f64 = 0.85;

#[derive(Clone, Copy, Default)]
pub struct Space {
    /// The width and height over the buttons.
    pub stage: [f64; 2],
    pub window_height: f64,
    /// The device's pixels in one of CSS, which zooming raises.
    pub density: f64,
    /// Whether it is a computer's window, as on a laptop or a projector, and not a phone's.
    pub is_desktop: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Grid {
    pub cells: Size,
    /// One cell's width and height.
    pub cell: [f64; 2],
}

impl Grid {
    fn filling(room: [f64; 2], cell: [f64; 2]) -> Self {
        let count = |side: usize, most: u16| ((room[side] / cell[side]) as u16).clamp(1, most);
        Self { cells: Size::new(count(0, LARGEST.width), count(1, LARGEST.height)), cell }
    }
}

impl Space {
    /// The grid for what the browser has on show, unless a link has fixed the number of cells.
    pub fn grid(self, browser: &Browser, fixed: Option<Size>) -> Grid {
        if let Some(cells) = fixed {
            let [widest, tallest] = largest_cell(self.stage, cells);
            return Grid { cells, cell: [widest, tallest.min(widest * LANKY)].map(whole) };
        }
        if let Some(grid) = self.for_phones_lesson(browser) {
            return grid;
        }
        let mut best = (LargePrint::Nothing, self.for_views());
        // Nothing here depends on the zoom, so zooming cannot shrink the print.
        let sure = [self.stage[0], self.stage[1].min(self.window_height * STAGE_SHARE)];
        for cell in LESSON.into_iter().filter_map(|least| self.for_large_print(sure, least)) {
            let print = browser.large_print(Grid::filling(sure, cell).cells);
            if print > best.0 {
                best = (print, Grid::filling(self.stage, cell));
            }
        }
        best.1
    }

    /// On a phone, bits must be as easy to read as words, so a step is all large or all plain.
    fn for_phones_lesson(self, browser: &Browser) -> Option<Grid> {
        let is_phone = !self.is_desktop && self.for_large_print(self.stage, LESSON[0]).is_none();
        (is_phone && browser.is_in_lesson()).then_some(())?;
        let large =
            self.for_large_print(self.stage, UPRIGHT).map(|cell| Grid::filling(self.stage, cell));
        let plain = PLAIN.into_iter().filter_map(|least| self.for_large_print(self.stage, least));
        let least_height = (self.stage[1] / PLAIN_ROWS).ceil();
        let mut plain = plain
            .map(|[width, height]| Grid::filling(self.stage, [width, height.max(least_height)]));
        large
            .filter(|grid| browser.large_print(grid.cells) == LargePrint::Everything)
            .or_else(|| plain.find(|grid| browser.has_whole_figure(grid.cells)))
    }

    fn for_views(self) -> Grid {
        let has_pictures = largest_cell(self.stage, PICTURES.0)[0] >= self.pixels(PICTURES.1);
        let (least, narrowest) = if has_pictures { PICTURES } else { SCENE };
        let ([widest, tallest], narrowest) =
            (largest_cell(self.stage, least), self.pixels(narrowest));
        let wanted = (USUAL_WIDTH * self.density).max(self.stage[0] / MANY_COLUMNS);
        let across = even(wanted, widest, narrowest);
        Grid::filling(self.stage, [across, even(TRUE_SHAPE * across, tallest, SQUAT * narrowest)])
    }

    /// The largest cell that gives this many, unless a figure's labels could not be read in it.
    fn for_large_print(self, room: [f64; 2], least: Size) -> Option<[f64; 2]> {
        let [widest, tallest] = largest_cell(room, least);
        let narrowest = if self.is_desktop { FONT } else { self.pixels(SCENE.1) };
        (widest >= narrowest).then(|| [widest, tallest.min(widest * TRUE_SHAPE)].map(whole))
    }

    /// CSS pixels as the device's, but never fewer than the font's, or strokes would be dropped.
    fn pixels(self, css: f64) -> f64 {
        (css * self.density).ceil().max(FONT)
    }
}

fn largest_cell([width, height]: [f64; 2], cells: Size) -> [f64; 2] {
    let tallest = height / f64::from(cells.height);
    [(width / f64::from(cells.width)).min(tallest / SQUAT), tallest]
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
