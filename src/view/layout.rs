//! Where the panes go in a window of any size. A pane's rectangle includes the rule along its
//! top, and the one down its left side unless that is the window's edge. A pane for which there
//! is no room has an empty rectangle.
//!
//! ```text
//!   jungle             LFSR               map
//!   ┌───────┬──────┐   ┌────────┬─────┐   ┌─────────────────┐
//!   │ scene │ info │   │ step   │     │   │ grid            │
//!   │       │      │   │ output │panel│   │ legend          │
//!   ├───────┴──────┤   │ period │     │   ├─────────┬───────┤
//!   │ minimap      │   │        │     │   │ preview │ facts │
//!   └──────────────┘   └────────┴─────┘   └─────────┴───────┘
//! ```
//!
//! In a narrow window, they all stand in one column.

use ratatui::layout::{Margin, Rect, Size};

use super::{
    frame::inside,
    jungle::info,
    lfsr::{output, period},
    map::{grid, legend},
    minimap,
    stack::{REST, exactly, split_off_right, stack},
};
use crate::{
    app::App,
    art::{font::Lettering, plan},
};

/// The least window that shows every word whole. A smaller one shows the corner of it.
pub const SMALLEST: Size = Size::new(40, 10);
/// The least width at which a view has a column at its side.
const WIDE: u16 = 80;
/// A scene with its rules.
const SCENE: Size = Size::new(plan::SMALLEST.width + 1, plan::SMALLEST.height + 1);

/// The columns of the room's facts beside the scene. Past [`WIDE`], they get one in every few.
const NARROWEST_INFO: u16 = 25;
const WIDEST_INFO: u16 = 47;
const COLUMNS_PER_INFO: u16 = 7;
/// From this size, the scene keeps its large sprites even beside the widest facts.
const PROJECTOR: Size = Size::new(156, 42);

/// The LFSR view's panel has a third of the width, and at least this, or from [`VERY_WIDE`] this.
const NARROW_PANEL: u16 = 27;
const WIDE_PANEL: u16 = 58;
const VERY_WIDE: u16 = 150;
/// The rows that the step can use: for a plain diagram, its words, large digits and large names.
const STEP_ROWS: [u16; 4] = [11, 17, 24, 29];
/// The same for a panel under it: for a few lines, a whole list, and large print.
const PANEL_ROWS: [u16; 3] = [5, 12, 22];

/// The rows for a room's main facts with their rule. Under a wide map, one fewer will do.
const FACTS: u16 = 3;
const ALL_FACTS: u16 = 7;
/// The letters in a room's main facts, as running text.
const MAIN_FACTS: u16 = 110;
/// The least columns beside the map's preview: three pictures, with some air between them.
const BESIDE_PREVIEW: u16 = minimap::NARROWEST + 8;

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
    pub grid: Rect,
    pub legend: Rect,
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
    pub legend: Rect,
    pub preview: Rect,
    pub facts: Rect,
    pub nearby: Rect,
}

impl Window {
    /// Lays out a window of this size, or of [`SMALLEST`] where that is larger.
    pub fn new(size: Size) -> Self {
        let whole =
            Rect::new(0, 0, size.width.max(SMALLEST.width), size.height.max(SMALLEST.height));
        let [body, notice, keys] = stack(whole, [exactly(2, 1), exactly(1, 1), (0, 0..=REST)]);
        Self { body, notice, keys: keys.inner(Margin::new(1, 0)) }
    }

    pub fn whole(self) -> Rect {
        self.body.union(self.keys)
    }

    /// The room's facts stand beside the scene, unless that leaves it too small or too tall.
    pub fn jungle(self) -> JungleLayout {
        let beside = self.jungle_in_columns();
        let Size { width, height } = beside.scene.as_size();
        if width >= SCENE.width && (SCENE.height..=tallest_scene(width)).contains(&height) {
            beside
        } else {
            self.jungle_in_rows()
        }
    }

    fn jungle_in_columns(self) -> JungleLayout {
        let [upper, minimap] = [0, 1];
        let [upper, minimap] = stack(
            self.body,
            [
                exactly(upper, SCENE.height),
                exactly(minimap, minimap::WORDS + 1),
                (upper, 0..=SCENE.height + 2),
                exactly(minimap, minimap::WORDS + 2),
                (upper, 0..=SCENE.height + 3),
                exactly(minimap, minimap::PICTURES + 1),
                (upper, 0..=REST),
            ],
        );
        let Size { width, height } = self.body.as_size();
        let info = if width >= PROJECTOR.width && height >= PROJECTOR.height {
            WIDEST_INFO
        } else {
            (NARROWEST_INFO + width.saturating_sub(WIDE) / COLUMNS_PER_INFO).min(WIDEST_INFO)
        };
        let (scene, info) = split_off_right(upper, info);
        JungleLayout { scene, info, minimap, grid: Rect::ZERO, legend: Rect::ZERO }
    }

    fn jungle_in_rows(self) -> JungleLayout {
        let Size { width, height } = self.body.as_size();
        let [scene, info, minimap, grid] = [0, 1, 2, 3];
        let (least, most) = (plan::SMALLEST.height, tallest_scene(width));
        let has_scene = width >= plan::SMALLEST.width && height >= least + info::BRIEF;
        let scene_of = |rows: u16| (scene, least..=if has_scene { rows.min(most) } else { 0 });
        let [scene, info, minimap, grid] = stack(
            self.body,
            [
                (info, 0..=if has_scene { info::BRIEF } else { info::WHOLE - 3 }),
                scene_of(least + 1),
                (info, 0..=info::BRIEF + 1),
                scene_of((height / 2).min(width / 3).max(least + 3)),
                exactly(minimap, minimap::WORDS + 1),
                (info, 0..=info::WHOLE),
                exactly(minimap, minimap::most_rows(width) + 1),
                scene_of(best_scene_height(width)),
                exactly(info, info::LARGE),
                (grid, grid::FEW_ROWS + legend::MOST_ROWS..=grid::ROWS + legend::MOST_ROWS),
                scene_of(most),
                (info, 0..=REST),
            ],
        );
        let (grid, legend) = split_off_legend(grid);
        JungleLayout { scene, info, minimap, grid, legend }
    }

    /// Each pane chooses its own lettering, by the room that it is given.
    pub fn lfsr(self, app: &App) -> LfsrLayout {
        let period_rows = period::rows(app);
        let output_of = |pane, rows| exactly(pane, if output::is_shown(app) { rows } else { 0 });
        let Size { width, height } = self.body.as_size();
        let side = (width / 3).max(if width < VERY_WIDE { NARROW_PANEL } else { WIDE_PANEL });
        let is_wide = width >= WIDE && width >= 2 * height;
        let (main, side) = split_off_right(self.body, if is_wide { side } else { 0 });
        let [step, output, period, panel] = [0, 1, 2, 3];
        let [plain, with_words, large_digits, large_names] = STEP_ROWS;
        let [few_lines, whole_list, large_list] = PANEL_ROWS;
        let panel_of = |rows: u16| (panel, few_lines..=if is_wide { 0 } else { rows });
        let [step, output, period, panel] = stack(
            main,
            [
                exactly(period, period::TITLE),
                (step, 0..=plain),
                panel_of(few_lines),
                output_of(output, output::PLAIN),
                exactly(period, period_rows),
                (step, 0..=with_words),
                panel_of(whole_list),
                (step, 0..=large_digits),
                exactly(period, period_rows + Lettering::ROWS - 1),
                panel_of(large_list),
                (step, 0..=if is_wide { large_names } else { large_digits }),
                output_of(output, output::LARGE),
                exactly(period, period_rows + Lettering::ROWS),
                panel_of(REST),
                (step, 0..=REST),
            ],
        );
        LfsrLayout { step, output, period, panel: if is_wide { side } else { panel } }
    }

    /// The other panes go under the grid, unless only its side has room for the preview.
    pub fn map(self) -> MapLayout {
        let Size { width, height } = self.body.as_size();
        let rows = grid::ROWS + legend_rows(width);
        let is_beside = height < rows + SCENE.height
            && height >= SCENE.height + FACTS
            && width >= SCENE.width + WIDE;
        let (grid, rest) = if is_beside {
            split_off_right(self.body, SCENE.width)
        } else {
            stack(
                self.body,
                [exactly(1, FACTS - u16::from(width >= WIDE)), (0, 0..=rows), (1, 0..=REST)],
            )
            .into()
        };
        let (preview, facts, nearby) = map_details(rest);
        let (grid, legend) = split_off_legend(grid);
        MapLayout { grid, legend, preview, facts, nearby }
    }
}

/// The narrower the map, the more rows its legend wraps to.
fn legend_rows(width: u16) -> u16 {
    match width {
        WIDE.. => legend::ROWS,
        _ if width >= SCENE.width => legend::ROWS + 1,
        _ => legend::MOST_ROWS,
    }
}

/// A grid of a few rows keeps them all.
fn split_off_legend(area: Rect) -> (Rect, Rect) {
    let wishes = [
        (0, 0..=grid::FEW_ROWS),
        exactly(1, legend_rows(area.width)),
        (0, 0..=grid::ROWS),
        (1, legend::ROWS..=REST),
        (0, 0..=REST),
    ];
    stack(area, wishes).into()
}

/// The preview, the facts and the rooms nearby.
fn map_details(area: Rect) -> (Rect, Rect, Rect) {
    let wanted = best_scene_width(area.height).min(area.width.saturating_sub(BESIDE_PREVIEW));
    let is_beside =
        wanted >= SCENE.width && (SCENE.height..=tallest_scene(wanted)).contains(&area.height);
    let (left, right) = split_off_right(area, area.width - if is_beside { wanted } else { 0 });
    let most = if is_beside || area.width < SCENE.width { 0 } else { tallest_scene(area.width) };
    let [preview, facts, nearby] = [0, 1, 2];
    let [preview, facts, nearby] = stack(
        right,
        [
            (facts, 0..=1 + MAIN_FACTS.div_ceil(right.width - 1)),
            (preview, SCENE.height..=most.min(SCENE.height + 2)),
            exactly(nearby, minimap::WORDS + 1),
            exactly(nearby, minimap::most_rows(right.width - 1) + 1),
            (facts, 0..=ALL_FACTS),
            (preview, SCENE.height..=most),
            (facts, 0..=REST),
        ],
    );
    (if is_beside { left } else { preview }, facts, nearby)
}

/// A scene looks best in about the shape of a wide television.
fn best_scene_width(height: u16) -> u16 {
    height * 7 / 2
}

fn best_scene_height(width: u16) -> u16 {
    width * 3 / 10
}

/// A cell is twice as tall as it is wide, so this is a little short of a square.
pub fn tallest_scene(width: u16) -> u16 {
    width / 5 * 2 + 1
}

/// The part of a scene's pane that the art fills. The smallest scene gives up its rule.
pub fn picture(pane: Rect) -> Rect {
    if pane.height < SCENE.height { pane } else { inside(pane) }
}
