//! The room-info pane: the room's byte, and what each group of its bits chose.

use itertools::Itertools;
use ratatui::layout::Rect;

use crate::{
    app::App,
    art::{Tone, font::Lettering},
    jungle::{Level, Room, Walk},
    lfsr::Word,
    view::{
        pane::{Pane, width_of},
        stack::{exactly, stack},
        words::{self, Field},
    },
};

/// The rows that it takes as running text, and in a wide pane at the least and in full.
pub const BRIEF: u16 = 3;
pub const WIDE: u16 = 7;
pub const WHOLE: u16 = 10;
/// The rows that it takes with the bits in large print.
const LARGE: u16 = 20;

/// The columns of the byte's bits, in plain print and in large.
const BITS: u16 = 22;
const LARGE_BITS: u16 = 38;
/// The rows under the bits, for their brackets and names.
const NAMES: u16 = 2;
/// The rows of the list of choices, and the columns for the bits that made one.
const LIST: u16 = 4;
const DIGITS: u16 = 4;
const GAP: u16 = 3;

pub fn draw(app: &App, minimap: Rect, pane: &mut Pane) {
    let (walk, room) = (app.walk(), app.walk().room());
    // In a low, wide pane, the list stands beside the bits, and a sentence takes one row.
    let is_wide = pane.width() >= 2 * BITS + GAP && pane.height() < LARGE;
    let (sentence, list_rows) = if is_wide { (1, 0) } else { (2, LIST) };
    let can_be_large = !is_wide && pane.has_large_print() && pane.width() >= LARGE_BITS;
    let [top, heading, bits, list, wall, tunnel] = [0, 1, 2, 3, 4, 5];
    if pane.height() < 2 + (1 + NAMES) + list_rows + 2 * sentence {
        return draw_brief(app, pane);
    }
    let [_, heading, bits, list, wall, tunnel] = stack(
        pane.whole(),
        [
            exactly(heading, 2),
            exactly(bits, 1 + NAMES),
            exactly(list, list_rows),
            exactly(wall, sentence),
            exactly(tunnel, sentence),
            exactly(bits, 2 + NAMES),
            exactly(top, 1),
            exactly(heading, 3),
            exactly(wall, 2 * sentence - 1),
            exactly(bits, if can_be_large { Lettering::ROWS + NAMES + 1 } else { 0 }),
        ],
    );
    pane.put(0, heading.y, &words::room_title(room, walk.jungle), Tone::Strong);
    pane.put(0, heading.y + 1, &format!("made from byte {}", room.byte()), Tone::Normal);

    let mut fields = words::fields(room);
    fields[2].chosen += state(walk);
    let lettering =
        if bits.height > Lettering::ROWS + NAMES { Lettering::Narrow } else { Lettering::Plain };
    draw_bits(room, &fields, lettering, &mut pane.part(bits));
    let corner = if is_wide { Rect { x: BITS + GAP, ..bits } } else { list };
    let end = fields.iter().fold(corner.y, |y, field| {
        let digits = field.deciding.iter().map(|&bit| Word::from(room.byte()).get(bit)).join("");
        pane.put(corner.x, y, &digits, Tone::Strong);
        pane.wrap(corner.x + DIGITS, y, &field.chosen, Tone::Normal)
    });

    let first_bit = Word::from(room.byte()).get(fields[0].bits[0]);
    let wall_words = match room.wall() {
        Some(side) => format!("The first {first_bit} also puts the wall on the {side}."),
        None => "Below is a scorpion, and no wall.".to_owned(),
    };
    // Beside the scene, the line under the minimap gives the ends of Harry's tunnel.
    let tunnel_words = if walk.harry().level() == Level::Tunnel && !is_wide && !minimap.is_empty() {
        "One screen of tunnel passes three rooms.".to_owned()
    } else {
        words::way_below(walk).unwrap_or_default()
    };
    let end = pane.wrap(0, wall.y.max(end), &wall_words, Tone::Normal);
    pane.wrap(0, tunnel.y.max(end), &tunnel_words, Tone::Normal);
}

fn draw_brief(app: &App, pane: &mut Pane) {
    let (walk, room) = (app.walk(), app.walk().room());
    let x = pane.put(0, 0, &words::room_title(room, walk.jungle), Tone::Strong);
    pane.put(x + 1, 0, &format!("made from byte {}", room.byte()), Tone::Normal);
    let sentences = [Some(words::contents(&app.scene())), words::way_below(walk)];
    sentences.iter().flatten().fold(1, |y, text| pane.wrap(0, y, text, Tone::Normal));
}

/// The byte in binary, each field over its name. A bracket gathers the bits that count.
fn draw_bits(room: Room, fields: &[Field], lettering: Lettering, pane: &mut Pane) {
    let (pitch, rows) = ((lettering as u16).max(2), lettering.rows());
    let mut x = 0;
    for field in fields {
        let span = field.bits.len() as u16 * pitch;
        let name_x = (x + span / 2).saturating_sub(width_of(field.name).div_ceil(2));
        pane.put(
            name_x.min(pane.width() - width_of(field.name)),
            rows + 1,
            field.name,
            Tone::Faint,
        );
        let first = field.bits.iter().take_while(|bit| !field.deciding.contains(bit)).count();
        let bracket = match (field.deciding.len() - 1) * usize::from(pitch) {
            0 => "↑".to_owned(),
            span => format!("└{}┘", "─".repeat(span - 1)),
        };
        pane.put(x + first as u16 * pitch + (pitch - 1) / 2, rows, &bracket, Tone::Faint);
        for bit in field.bits {
            let tone = if field.deciding.contains(bit) { Tone::Strong } else { Tone::Faint };
            pane.letter(x, 0, &Word::from(room.byte()).get(*bit).to_string(), lettering, tone);
            x += pitch;
        }
        x += GAP;
    }
}

/// A treasure is drawn on the visit that finds it, and is gone afterwards.
fn state(walk: &Walk) -> &'static str {
    match (walk.found, walk.taken.contains(walk.room())) {
        (Some(_), _) => ", found",
        (None, true) => ", taken",
        (None, false) => "",
    }
}
