//! The room that the state is, and the table that decodes it.

use itertools::izip;
use ratatui::layout::Rect;

use crate::{
    art::{Scene, Tone, font::Lettering, plan},
    jungle::Room,
    view::{lfsr::Transition, pane::Pane, words},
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
/// The width of each half of the table.
const HALF: u16 = 26;

pub fn title(step: &Transition) -> String {
    match (step.analysis, step.setup.room()) {
        (Some(_), Ok((jungle, room))) => words::room_title(room, jungle),
        (None, _) if step.setup.jungle().is_ok() => "Room ?".to_owned(),
        _ => "No room".to_owned(),
    }
}

pub fn draw(step: &Transition, pane: &mut Pane) {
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
    let (width, height) = (pane.width(), pane.height() - y);
    let pane = &mut pane.from(0, y);
    // The table's second half goes under its first, or else beside it.
    match (width, height) {
        (_, TABLE_ROWS..) => table(fields, room, (0, 10), &mut pane.from((width - HALF) / 2, 0)),
        (54.., 11..) => table(fields, room, (HALF + 1, 0), &mut pane.from(width / 2 - HALF - 1, 0)),
        _ => rows_in_use(fields, room, &mut pane.from(1, 0)),
    }
}

/// For a pane with no room for the table.
fn rows_in_use(fields: [&str; 3], room: Option<Room>, pane: &mut Pane) {
    let hidden = ["?"; 3].map(str::to_owned);
    let meanings = room.map_or(hidden, |room| words::fields(room).map(|field| field.chosen));
    let rows = izip!(["Bits 7-6", "Bits 5-3", "Bits 2-0"], fields, meanings);
    rows.fold(0, |y, (label, bits, meaning)| {
        pane.wrap(0, y, &format!("{label} = {bits}: {meaning}"), Tone::Normal)
    });
}

/// With a `room`, its rows are marked. The half for bits 2-0 starts at `left` and `top`.
fn table(
    [trees, hazard, things]: [&str; 3],
    room: Option<Room>,
    (left, top): (u16, u16),
    pane: &mut Pane,
) {
    let pattern = room.map_or("?".to_owned(), |room| room.trees().to_string());
    pane.put(1, 0, &format!("Bits 7-6 = {trees}: trees {pattern}"), Tone::Strong);
    pane.put(1, 1, &format!("Bits 5-3 = {hazard}"), Tone::Strong);
    pane.put(left + 1, top, &format!("Bits 2-0 = {things}"), Tone::Strong);
    pane.wrap(left + 1, top + 9, "Treasure and crocodiles\nleave no objects.", Tone::Faint);
    for (value, [danger, objects, treasure]) in (0..).zip(TABLE) {
        let bits = format!("{value:03b}");
        let holds = |test: fn(Room) -> bool| bits == things && room.is_some_and(test);
        pane.put(1, 2 + value, &bits, Tone::Faint);
        pane.put(left + 1, top + 1 + value, &bits, Tone::Faint);
        let entries = [
            (0, 2, 5, danger, bits == hazard && room.is_some()),
            (left, top + 1, 5, objects, holds(|room| room.objects().is_some())),
            (left, top + 1, 20, treasure, holds(|room| room.treasure().is_some())),
        ];
        for (left, top, x, words, is_marked) in entries {
            let row = &mut pane.from(left, top + value);
            row.put(x, 0, words, if is_marked { Tone::Inverse } else { Tone::Normal });
            if is_marked {
                row.put_char(0, 0, '→', Tone::Strong);
            }
        }
    }
}
