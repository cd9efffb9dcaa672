//! The room-info pane.

use crate::{
    art::{Tone, font::Lettering},
    jungle::{Harry, Room, Side, Walk},
    lfsr::Direction,
    view::{pane::Pane, words},
};

/// The inside size from which the byte is written in large letters.
const LARGE: (u16, u16) = (44, 34);

pub fn draw(walk: &Walk, pane: Pane) {
    let is_large = pane.width() >= LARGE.0 && pane.height() >= LARGE.1;
    let margin = match pane.width() {
        ..28 => 0,
        28..44 => 1,
        _ => 3,
    };
    let pane = &mut pane.padded(margin);
    let (room, jungle) = (walk.room(), walk.jungle());

    let mut y = 0;
    if is_large {
        pane.centre_large(1, &room.byte().to_string(), Lettering::Wide, Tone::Normal);
        y = 5;
    }
    let [left, right] =
        [Direction::Left, Direction::Right].map(|way| jungle.next(room, way).byte());
    pane.centre(y, &format!("{} = {}", room.byte(), room.byte().value()), Tone::Strong);
    pane.put(0, y, &format!("←{left}"), Tone::Faint);
    pane.right(y, &format!("{right}→"), Tone::Faint);
    y = draw_bits(room, is_large.then_some(Lettering::Narrow), pane, y + 2);

    let mut facts = words::facts(room, walk).to_vec();
    facts.push(("Harry", position(walk.harry())));
    draw_facts(&facts, u16::from(is_large), &mut pane.from(0, y + 1));

    let bottom = pane.height() - 1 - u16::from(is_large);
    let treasures = format!("{}/{}", walk.taken().len(), jungle.treasures().len());
    let tally = [
        ("Screens", walk.screens().to_string(), "Climbs", walk.climbs().to_string()),
        ("Found", treasures, "Score", walk.score().to_string()),
    ];
    for (y, (label, value, other_label, other)) in (bottom - 1..).zip(tally) {
        let x = pane.put(0, y, label, Tone::Faint);
        pane.put(x + 1, y, &value, Tone::Strong);
        pane.right(y, &format!("{other_label} {other}"), Tone::Faint);
        pane.right(y, &other, Tone::Strong);
    }
}

/// Labels down the left, each with a value that wraps beside it. Gives the row after them.
pub fn draw_facts(facts: &[(&str, String)], gap: u16, pane: &mut Pane) -> u16 {
    facts.iter().fold(0, |y, (label, value)| {
        pane.put(0, y, label, Tone::Faint);
        pane.wrap(9, y, value, Tone::Normal) + gap
    })
}

/// The byte in binary, each field over the name of what it selects. Gives the row after it.
fn draw_bits(room: Room, lettering: Option<Lettering>, pane: &mut Pane, y: u16) -> u16 {
    let (pitch, rows, gap) =
        lettering.map_or((2, 1, 3), |lettering| (lettering as u16, Lettering::ROWS, 3));
    let mut x = (pane.width() - 8 * pitch - 2 * gap) / 2;
    for field in words::fields(room) {
        let span = field.bits.len() as u16 * pitch;
        let name_x = (x + span / 2).saturating_sub((field.selects.len() as u16).div_ceil(2));
        pane.put(name_x, y + rows + 1, field.selects, Tone::Faint);
        for &bit in field.bits {
            let digit = room.byte().get(bit).to_string();
            pane.put(x + (pitch - 1) / 2, y, &bit.to_string(), Tone::Faint);
            match lettering {
                Some(lettering) => pane.large(x, y + 1, &digit, lettering, Tone::Normal),
                None => pane.put(x, y + 1, &digit, Tone::Strong),
            };
            x += pitch;
        }
        x += gap;
    }
    y + rows + 2
}

fn position(harry: Harry) -> String {
    let place = match harry.side() {
        Side::Left => "left",
        Side::Ladder => "ladder",
        Side::Right => "right",
    };
    let wall = if harry.is_behind_wall() { ", behind the wall" } else { "" };
    format!("{}, {place}{wall}", harry.level())
}
