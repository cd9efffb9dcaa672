//! The room that the state is, and the table that decodes it.

use ratatui::layout::Rect;

use crate::{
    art::{Scene, Tone, font::Lettering, plan},
    jungle::Room,
    view::{lfsr::Step, pane::Pane, words},
};

/// For each value of three bits: the hazard, the objects and the treasure.
const TABLE: [[&str; 3]; 8] = [
    ["one hole, ladder", "rolling log", "bag"],
    ["three holes, ladder", "2 close logs", "silver"],
    ["tar pit, vine", "2 spaced logs", "gold"],
    ["quicksand, vine", "3 rolling logs", "ring"],
    ["crocodiles", "still log", "bag"],
    ["shifting tar+treasure", "3 still logs", "silver"],
    ["shifting tar, vine", "fire", "gold"],
    ["shifting quicksand", "snake", "ring"],
];
const TABLE_ROWS: u16 = 21;

pub fn title(step: &Step) -> String {
    match (step.analysis, step.setup.room()) {
        (Some(_), Ok((jungle, room))) => words::room_title(room, jungle),
        (None, _) if step.setup.jungle().is_ok() => "Room ?".to_owned(),
        _ => "No room".to_owned(),
    }
}

pub fn draw(step: &Step, pane: &mut Pane) {
    let room = match (step.analysis, step.setup.room()) {
        (None, _) if step.setup.jungle().is_ok() => None,
        (_, Ok((_, room))) => Some(room),
        (_, Err(reason)) => {
            pane.wrap(1, 0, &format!("Why: {reason}."), Tone::Normal);
            return;
        }
    };
    let bits = step.setup.state.binary();
    let fields = [&bits[..2], &bits[2..5], &bits[5..]];
    let mut y = 0;
    let spare = pane.height().saturating_sub(TABLE_ROWS + Lettering::ROWS);
    if pane.width() >= plan::SMALLEST.width && spare >= plan::SMALLEST.height {
        y = (pane.width() * 2 / 7).clamp(plan::SMALLEST.height, spare);
        let picture = &mut pane.part(Rect { height: y, ..pane.whole() });
        match room {
            Some(room) => picture
                .scene(&step.app.world().room().map_or(Scene::empty(room), |_| step.app.scene())),
            None => picture.centre_large(y / 2 - 2, "?", Lettering::Wide, Tone::Faint),
        }
    }
    if pane.height() >= y + TABLE_ROWS + Lettering::ROWS
        && Lettering::Narrow.width(&fields.join(" ")) <= pane.width()
    {
        pane.centre_large(y, &fields.join(" "), Lettering::Narrow, Tone::Strong);
        y += Lettering::ROWS;
    }
    table(fields, room, &mut pane.from((pane.width() - 26) / 2, y));
}

/// With a `room`, its rows are marked.
fn table([trees, hazard, things]: [&str; 3], room: Option<Room>, pane: &mut Pane) {
    let pattern = room.map_or("?".to_owned(), |room| room.trees().to_string());
    pane.put(1, 0, &format!("Bits 7-6 = {trees}: trees {pattern}"), Tone::Strong);
    pane.put(1, 1, &format!("Bits 5-3 = {hazard}"), Tone::Strong);
    pane.put(1, 10, &format!("Bits 2-0 = {things}"), Tone::Strong);
    pane.wrap(1, 19, "Treasure and crocodiles\nleave no objects.", Tone::Faint);
    for (value, [danger, objects, treasure]) in (0..).zip(TABLE) {
        let bits = format!("{value:03b}");
        let holds = |test: fn(Room) -> bool| bits == things && room.is_some_and(test);
        let entries = [
            (5, 2, danger, bits == hazard && room.is_some()),
            (5, 11, objects, holds(|room| room.objects().is_some())),
            (20, 11, treasure, holds(|room| room.treasure().is_some())),
        ];
        for (x, top, words, is_marked) in entries {
            pane.put(1, top + value, &bits, Tone::Faint);
            pane.put(x, top + value, words, if is_marked { Tone::Inverse } else { Tone::Normal });
            if is_marked {
                pane.put_char(0, top + value, '→', Tone::Strong);
            }
        }
    }
}
