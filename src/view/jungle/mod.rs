//! The jungle view: the scene, the room's facts, and the minimap.

mod info;
mod minimap;

use ratatui::layout::{Rect, Size};

use super::{
    frame::Title,
    layout::tallest_scene,
    pane::Pane,
    stack::{REST, exactly, split_off_right, stack},
    words,
};
use crate::{
    app::{Action, Animation, App},
    art::{Layers, plan},
    jungle::{Move, Walk},
    words::count,
};

/// The columns of the room's facts beside the scene. In a wide window, they get one in every few.
const NARROWEST_INFO: u16 = 25;
const WIDEST_INFO: u16 = 47;
const COLUMNS_PER_INFO: u16 = 7;
/// From this size, the scene keeps its large sprites even beside the widest facts.
const PROJECTOR: Size = Size::new(156, 41);

/// A pane for which there is no room is empty.
pub struct Layout {
    pub scene: Rect,
    pub info: Rect,
    pub minimap: Rect,
}

impl Layout {
    /// The room's facts stand beside the scene, unless that leaves it too small or too tall.
    pub fn new(body: Rect) -> Self {
        let beside = Self::in_columns(body);
        let Size { width, height } = beside.scene.as_size();
        let heights = plan::SMALLEST.height..tallest_scene(width);
        if width > plan::SMALLEST.width && heights.contains(&height) {
            beside
        } else {
            Self::in_rows(body)
        }
    }

    fn in_columns(body: Rect) -> Self {
        let [upper, minimap] = [0, 1];
        let [upper, minimap] = stack(
            body,
            [
                (upper, 0..=plan::SMALLEST.height + 1),
                exactly(minimap, minimap::WORDS),
                (upper, 0..=plan::SMALL.height + 1),
                exactly(minimap, minimap::PICTURES),
                (upper, 0..=REST),
            ],
        );
        let info = if body.width >= PROJECTOR.width && body.height >= PROJECTOR.height {
            WIDEST_INFO
        } else {
            let spare = body.width.saturating_sub(super::USUAL.width);
            (NARROWEST_INFO + spare / COLUMNS_PER_INFO).min(WIDEST_INFO)
        };
        let (scene, info) = split_off_right(upper, info);
        Self { scene, info, minimap }
    }

    fn in_rows(body: Rect) -> Self {
        let Size { width, height } = body.as_size();
        let [scene, info, minimap] = [0, 1, 2];
        let (least, most) = (plan::SMALLEST.height, tallest_scene(width));
        let has_scene = width >= plan::SMALLEST.width && height >= least + info::BRIEF;
        let scene_of = |rows: u16| (scene, least..=if has_scene { rows.min(most) } else { 0 });
        // The scene gives up a row or two, if that lets all the facts and the minimap fit.
        let beside_facts =
            height.checked_sub(info::WIDE + minimap::WORDS).filter(|&rows| rows >= least);
        let usual = (height / 2).min(width / 3).max(plan::SMALL.height);
        let [scene, info, minimap] = stack(
            body,
            [
                (info, 0..=if has_scene { info::BRIEF } else { info::WHOLE }),
                scene_of(usual.min(beside_facts.unwrap_or(usual))),
                exactly(minimap, minimap::WORDS),
                (info, 0..=info::WHOLE),
                exactly(minimap, minimap::PICTURES),
                scene_of(most),
                (info, 0..=REST),
            ],
        );
        Self { scene, info, minimap }
    }
}

/// The game and its goal, and the counts once there is something to count.
pub fn title(walk: &Walk) -> Title {
    let jungle = walk.jungle;
    let game = words::title("Pitfall!", jungle);
    let goal = format!("Find {}", count(jungle.treasures().len(), "treasure"));
    let (found, screens) = (walk.taken.len(), count(walk.screens(), "screen"));
    let subject =
        vec![format!("{game}  {goal}"), format!("Pitfall!  {goal}"), "Pitfall!".to_owned()];
    match (found, walk.screens()) {
        (0, 0) => {
            let rooms = count(jungle.room_count().into(), "room");
            let long = format!("{game}  {rooms}, each made from one byte");
            Title { subject: vec![long, game, "Pitfall!".to_owned()], aside: vec![goal] }
        }
        (0, _) => Title { subject, aside: vec![screens] },
        _ => {
            let score = format!("{found} found  Score {}", walk.score());
            Title { subject, aside: vec![format!("{score}  {screens}"), score] }
        }
    }
}

pub fn draw(app: &App, body: Rect, screen: &mut Pane) {
    let Layout { scene, info, minimap } = Layout::new(body);
    if !scene.is_empty() {
        draw_scene(app, &mut screen.part(scene));
    }
    let beside_scene = u16::from(info.x > 0);
    info::draw(app, minimap, &mut screen.part(info).from(beside_scene, 0).padded(1));
    if !minimap.is_empty() {
        minimap::draw(app, &mut screen.part(minimap));
    }
}

pub fn draw_scene(app: &App, pane: &mut Pane) {
    let mut layers = Layers::new(&app.scene(), &pane.plan());
    if let Some(Animation { from, direction, progress }) = app.animator.frame() {
        layers = Layers::new(&from, &pane.plan()).sliding(layers, direction, progress);
    }
    pane.canvas(&layers.flattened());
    mark_exits(app.walk(), pane);
}

/// A click near an edge leaves by it, and one on the ladder climbs.
fn mark_exits(walk: &Walk, pane: &Pane) {
    let (whole, plan) = (pane.whole(), pane.plan());
    let edge = Rect { width: whole.width / 4, ..whole };
    pane.on_click(edge, Action::Move(Move::Left));
    pane.on_click(Rect { x: whole.width - edge.width, ..edge }, Action::Move(Move::Right));
    if walk.room().has_ladder() {
        let shaft = plan.ladder();
        pane.on_click(
            Rect { x: shaft.x - 1, width: shaft.width + 2, ..whole },
            Action::Move(walk.harry().level().climb()),
        );
    }
}
