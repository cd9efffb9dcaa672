//! The two rooms of a step, one over the other.

use ratatui::layout::Rect;

use crate::{
    art::{Scene, Tone, plan, thumbnail},
    jungle::Room,
    view::{
        layout::tallest_scene,
        lfsr::Transition,
        pane::{Pane, fitting},
        tile,
    },
};

/// Each picture has a caption.
pub const LEAST_ROWS: u16 = 2 * (thumbnail::FAITHFUL.height + 1);

pub fn draw(step: &Transition, pane: &mut Pane) {
    if pane.height() < LEAST_ROWS {
        return;
    }
    let has_scenes =
        pane.width() >= plan::SMALLEST.width && pane.height() / 2 > plan::SMALLEST.height;
    let tallest = if has_scenes { tallest_scene(pane.width()) } else { thumbnail::USUAL.height };
    let height = ((pane.height() - 1) / 2 - 1).clamp(thumbnail::FAITHFUL.height, tallest);
    let height = if has_scenes { height.max(plan::SMALLEST.height) } else { height };
    let spare = pane.height() - 2 * (height + 1);
    let (top, gap) = (spare.div_ceil(3), (spare + 1) / 3);
    for (index, y) in [top, top + height + 1 + gap].into_iter().enumerate() {
        let tile = &mut pane.part(Rect { y, height: height + 1, ..pane.whole() });
        match step.rooms {
            Some(rooms) => draw_room(rooms[index], tile),
            None => tile.centre(height / 2, "The room is hidden.", Tone::Faint),
        }
    }
}

fn draw_room(room: Room, pane: &mut Pane) {
    let main = room.treasure().map_or(room.hazard().to_string(), |treasure| treasure.to_string());
    let brief = format!("Room {}: {main}", room.number());
    let more =
        room.has_vine().then_some("vine").into_iter().chain(room.objects().map(tile::object));
    let whole = more.fold(brief.clone(), |text, thing| format!("{text}, {thing}"));
    pane.centre(0, fitting(&[whole, brief], pane.width()), Tone::Normal);
    pane.from(0, 1).picture(&Scene::empty(room));
}
