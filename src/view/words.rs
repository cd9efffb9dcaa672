//! Phrases that several panes share.

use crate::jungle::{Jungle, Room, Route, Tunnel, Walk, count};

/// `name` in the original jungle; in any other, a plain warning too.
pub fn title(name: &str, jungle: Jungle) -> String {
    match jungle.is_original() {
        true => name.to_owned(),
        false => format!("{name} {}: not the original", jungle.register().taps()),
    }
}

pub fn room_title(room: Room, jungle: Jungle) -> String {
    format!("Room {} of {}", room.number(), jungle.room_count())
}

pub fn hint(route: &Route) -> String {
    match route.moves.first() {
        Some(step) => format!(" Hint {} {} to go ", step.arrow(), route.cost().screens),
        None => " Nothing left ".to_owned(),
    }
}

pub fn tunnel(tunnel: &Tunnel, jungle: Jungle) -> String {
    let (way, length) = (tunnel.direction, count(tunnel.screens(), "screen"));
    match tunnel.exit {
        Some(exit) => {
            format!("{way} to room {} in {length}; saves {}", exit.number(), tunnel.saving(jungle))
        }
        None => format!("dead end, {length} to the {way}"),
    }
}

pub fn yes_or_no(answer: bool) -> String {
    if answer { "yes" } else { "no" }.to_owned()
}

/// What a room holds, label by label.
pub fn facts(room: Room, walk: &Walk) -> [(&'static str, String); 5] {
    let hazard = if room.has_ladder() { ", ladder" } else { "" };
    let things = match (room.treasure(), room.objects()) {
        (Some(treasure), _) if walk.taken().contains(room) => {
            ("Treasure", format!("{treasure}, {}, taken", treasure.points()))
        }
        (Some(treasure), _) => ("Treasure", format!("{treasure}, {}", treasure.points())),
        (None, Some(objects)) => ("Objects", objects.to_string()),
        (None, None) => ("Objects", "none".to_owned()),
    };
    [
        ("Trees", format!("pattern {}", room.trees())),
        ("Hazard", format!("{}{hazard}", room.hazard())),
        ("Vine", yes_or_no(room.has_vine())),
        things,
        ("Wall", room.wall().map_or("none; scorpion".to_owned(), |side| format!("{side} (bit 7)"))),
    ]
}

/// One of the three groups of bits in a room's byte.
pub struct Field {
    /// Bit numbers, highest first.
    pub bits: &'static [u8],
    pub selects: &'static str,
    pub value: String,
}

pub fn fields(room: Room) -> [Field; 3] {
    let (selects, value) = match (room.treasure(), room.objects()) {
        (Some(treasure), _) => ("treasure", format!("{treasure} (bits 1-0)")),
        (None, Some(objects)) => ("objects", objects.to_string()),
        (None, None) => ("vine", format!("{} (bit 1)", yes_or_no(room.has_vine()))),
    };
    let wall = room.wall().map(|side| format!(", wall {side}")).unwrap_or_default();
    let swing = if room.has_vine() && room.objects().is_some() { ", vine" } else { "" };
    [
        Field { bits: &[7, 6], selects: "trees", value: format!("pattern {}{wall}", room.trees()) },
        Field { bits: &[5, 4, 3], selects: "hazard", value: format!("{}{swing}", room.hazard()) },
        Field { bits: &[2, 1, 0], selects, value },
    ]
}
