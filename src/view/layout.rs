//! Where the panes go in a window of any size. A pane's rectangle includes the rule along its
//! top, and the one down its left side unless that is the window's edge.

use ratatui::layout::{
    Constraint::{Fill, Length},
    Layout, Margin, Rect, Size,
};

use super::{map::grid, minimap};
use crate::art::plan;

pub const SMALLEST: Size = Size::new(80, 24);

/// What every view has.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub body: Rect,
    /// The rule that notices stand in.
    pub notice: Rect,
    pub keys: Rect,
}

#[derive(Clone, Copy, Debug)]
pub struct JungleLayout {
    pub scene: Rect,
    pub info: Rect,
    pub minimap: Rect,
}

#[derive(Clone, Copy, Debug)]
pub struct LfsrLayout {
    pub step: Rect,
    pub output: Rect,
    pub period: Rect,
    pub panel: Rect,
}

#[derive(Clone, Copy, Debug)]
pub struct MapLayout {
    pub grid: Rect,
    pub facts: Rect,
    pub preview: Option<Rect>,
    pub nearby: Option<Rect>,
}

impl Window {
    /// `None` if the area is smaller than [`SMALLEST`].
    pub fn fitting(size: Size) -> Option<Self> {
        (size.width >= SMALLEST.width && size.height >= SMALLEST.height).then(|| {
            let rows = Layout::vertical([Fill(1), Length(1), Length(1)]);
            let [body, notice, keys] = Rect::new(0, 0, size.width, size.height).layout(&rows);
            Self { body, notice, keys: keys.inner(Margin::new(1, 0)) }
        })
    }

    /// The other panes take what they can use, and the scene has all the rest.
    pub fn jungle(self) -> JungleLayout {
        let Size { width, height } = self.body.as_size();
        let minimap = match height {
            ..23 => minimap::WORDS,
            23..30 => minimap::WORDS + 1,
            _ => minimap::PICTURES,
        };
        let info = match (width, height) {
            (156.., 42..) => 47,
            _ => (25 + (width - SMALLEST.width) / 7).min(47),
        };
        let (upper, minimap) = split_off_bottom(self.body, minimap + 1);
        let (scene, info) = split_off_right(upper, info);
        JungleLayout { scene, info, minimap }
    }

    /// Each pane chooses its own lettering, by the room that it is given.
    pub fn lfsr(self) -> LfsrLayout {
        let Size { width, height } = self.body.as_size();
        let (output, period) = match height {
            ..32 => (2, 6),
            32..44 => (2, 9),
            _ => (5, 10),
        };
        let panel = if width < 150 { (width / 3).max(27) } else { (width / 3).max(58) };
        let (main, panel) = split_off_right(self.body, panel);
        let (upper, period) = split_off_bottom(main, period);
        let (step, output) = split_off_bottom(upper, output);
        LfsrLayout { step, output, period, panel }
    }

    /// The preview goes under the grid if it fits there, or else beside it.
    pub fn map(self) -> MapLayout {
        /// The most characters that a room's facts take.
        const FACTS: u16 = 200;
        let least = Size::new(plan::SMALLEST.width + 1, plan::SMALLEST.height + 1);
        let has_pictures = self.body.width >= grid::PICTURES.width
            && self.body.height >= grid::PICTURES.height + 4;
        let Size { width: columns, height: rows } =
            if has_pictures { grid::PICTURES } else { grid::TEXTURES };
        // A blank row sets the legend apart, if one can be spared.
        let rows = rows + u16::from(!has_pictures && self.body.height >= rows + 6);
        let (mut grid, mut below) = split_off_bottom(self.body, self.body.height - rows - 1);
        let mut preview = None;
        if below.height >= least.height {
            let wanted = (below.height * 7 / 2)
                .min(below.width.saturating_sub(minimap::NARROWEST + 8))
                .max(least.width);
            let (picture, rest) = split_off_right(below, below.width - wanted);
            (preview, below) = (Some(picture), rest);
        } else if grid.width >= columns + least.width {
            let (rest, picture) = split_off_right(grid, least.width);
            (preview, grid) = (Some(picture), rest);
        }
        let spare = below.height.saturating_sub(FACTS.div_ceil(below.width - 1) + 1);
        let rows = [minimap::PICTURES, minimap::WORDS].into_iter().find(|&rows| rows < spare);
        match rows.filter(|_| below.width > minimap::NARROWEST) {
            Some(rows) => {
                let (facts, nearby) = split_off_bottom(below, rows + 1);
                MapLayout { grid, facts, preview, nearby: Some(nearby) }
            }
            None => MapLayout { grid, facts: below, preview, nearby: None },
        }
    }
}

/// A pane without its rules.
pub fn inside(pane: Rect) -> Rect {
    let rule = u16::from(pane.x > 0);
    Rect::new(pane.x + rule, pane.y + 1, pane.width - rule, pane.height - 1)
}

fn split_off_bottom(area: Rect, rows: u16) -> (Rect, Rect) {
    area.layout::<2>(&Layout::vertical([Fill(1), Length(rows)])).into()
}

fn split_off_right(area: Rect, columns: u16) -> (Rect, Rect) {
    area.layout::<2>(&Layout::horizontal([Fill(1), Length(columns)])).into()
}
