//! Phrases that several panes share.

use super::pane::Fact;
use crate::app::{Goal, Hint};
use crate::jungle::{Hazard, Jungle, Move, Objects, Room, Treasure, Tunnel, Walk};
use crate::words::count;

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

/// What to do next and what it leads to, at length and in brief.
pub fn hint(Hint { goal, route, .. }: &Hint, walk: &Walk) -> [String; 2] {
    let (next, in_all) = match (goal, route.next_find(walk)) {
        (Goal::Room(room), _) if route.moves.is_empty() => {
            return [format!(" Arrived in room {} ", room.number()), String::new()];
        }
        (Goal::Room(room), _) => (
            format!("room {} in {}", room.number(), count(route.screens(), "screen")),
            String::new(),
        ),
        (Goal::EveryTreasure, Some((treasure, screens))) => (
            format!("{treasure} in {}", count(screens, "screen")),
            format!("; {} to go", route.screens()),
        ),
        (Goal::EveryTreasure, None) => return [" No treasure is left ".to_owned(), String::new()],
    };
    let step = route.moves[0];
    let verb = if matches!(step, Move::Up | Move::Down) { "climb" } else { "walk" };
    let what = format!("Hint: {verb} {}", step.word());
    [format!(" {what}. Next: {next}{in_all} "), format!(" {what}; {next} ")]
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
pub fn facts(room: Room, walk: &Walk) -> Vec<Fact> {
    let things = match (room.treasure(), room.objects()) {
        (Some(treasure), _) if walk.taken().contains(room) => {
            ("Treasure", format!("{treasure}, {}, taken", treasure.points()))
        }
        (Some(treasure), _) => ("Treasure", format!("{treasure}, {}", treasure.points())),
        (None, Some(objects)) => ("Objects", objects.to_string()),
        (None, None) => ("Objects", "none".to_owned()),
    };
    let vine = if room.has_vine() { ", vine" } else { "" };
    let mut facts = vec![
        ("Trees", format!("pattern {}", room.trees())),
        ("Hazard", format!("{}{vine}", room.hazard())),
        things,
        ("Below", room.wall().map_or("scorpion".to_owned(), |side| format!("wall {side}"))),
    ];
    facts.extend(Tunnel::below(room, walk.jungle()).map(|tunnel| match tunnel.exit {
        Some(exit) => {
            let saving = count(tunnel.saving(walk.jungle()), "screen");
            ("Tunnel", format!("comes up in room {}; saves {saving}", exit.number()))
        }
        None => (
            "Tunnel",
            format!("a dead end, {} {}", count(tunnel.screens(), "screen"), tunnel.direction),
        ),
    }));
    facts
}

/// What a map calls a room, from the longest way of saying it to one of four letters.
pub fn names(room: Room, is_taken: bool) -> &'static [&'static str] {
    match (room.treasure().filter(|_| !is_taken), room.hazard()) {
        (Some(Treasure::MoneyBag), _) => &["MONEY BAG", "MONEY", "BAG"],
        (Some(Treasure::SilverBar), _) => &["SILVER BAR", "SILVER", "BAR"],
        (Some(Treasure::GoldBar), _) => &["GOLD BAR", "GOLD"],
        (Some(Treasure::DiamondRing), _) => &["DIAMOND RING", "RING"],
        (None, _) if is_taken => &["taken", "gone"],
        (None, Hazard::OneHole | Hazard::ThreeHoles) => &["ladder", "down"],
        (None, Hazard::TarPit | Hazard::ShiftingTarPit) => &["tar pit", "tar"],
        (None, Hazard::Quicksand | Hazard::ShiftingQuicksand) => &["quicksand", "sand"],
        (None, Hazard::Crocodiles) => &["crocodiles", "crocs", "croc"],
    }
}

/// One word for what stands on the path.
pub const fn object(objects: Objects) -> &'static str {
    match objects {
        Objects::Fire => "fire",
        Objects::Snake => "snake",
        Objects::OneRollingLog | Objects::OneStillLog => "log",
        _ => "logs",
    }
}

/// One of the three groups of bits in a room's byte.
pub struct Field {
    /// Bit numbers, highest first.
    pub bits: &'static [u8],
    pub selects: &'static str,
}

pub fn fields(room: Room) -> [Field; 3] {
    let selects = match (room.treasure(), room.objects()) {
        (Some(_), _) => "treasure",
        (None, Some(_)) => "objects",
        (None, None) => "vine",
    };
    [
        Field { bits: &[7, 6], selects: "trees" },
        Field { bits: &[5, 4, 3], selects: "hazard" },
        Field { bits: &[2, 1, 0], selects },
    ]
}
