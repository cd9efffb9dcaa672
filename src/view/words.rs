//! Phrases that several panes share.

use super::facts::{Fact, Weight};
use crate::app::{Goal, Hint};
use crate::art::Scene;
use crate::jungle::{Direction, Jungle, Level, Move, Room, Tunnel, TunnelEnd, Walk};
use crate::words::count;

/// `name` in the original jungle; in any other, a plain warning too.
pub fn title(name: &str, jungle: Jungle) -> String {
    if jungle.is_original() {
        name.to_owned()
    } else {
        format!("{name} {}: not the original", jungle.register().taps())
    }
}

/// What the program is and what to do, from the longest wording to the shortest.
pub fn welcome(jungle: Jungle) -> [String; 3] {
    let treasures = count(jungle.treasures().len(), "treasure");
    [
        format!(" Pitfall!: one byte makes each room. Find {treasures}, or take the lesson. "),
        format!(" Pitfall!: one byte makes each room. Find {treasures}. "),
        format!("Pitfall!: one byte makes each room. Find {treasures}."),
    ]
}

pub fn room_title(room: Room, jungle: Jungle) -> String {
    format!("Room {} of {}", room.number(), jungle.room_count())
}

/// What to do next and what it leads to, from the longest wording to the shortest.
pub fn hint(Hint { goal, route }: Hint, walk: &Walk) -> Vec<String> {
    let (next, in_all) = match (goal, route.next_find(walk)) {
        (Goal::Room(room), _) if route.moves.is_empty() => {
            return vec![format!(" Arrived in room {} ", room.number()), " Arrived ".to_owned()];
        }
        (Goal::Room(room), _) => (
            format!("room {} in {}", room.number(), count(route.screens(), "screen")),
            String::new(),
        ),
        (Goal::EveryTreasure, Some((treasure, screens))) => (
            format!("{treasure} in {}", count(screens, "screen")),
            format!("; all treasures in {}", route.screens()),
        ),
        (Goal::EveryTreasure, None) => return vec![" No treasure is left ".to_owned()],
    };
    let step = route.moves[0];
    let verb = if matches!(step, Move::Up | Move::Down) { "climb" } else { "walk" };
    let what = format!("Hint: {verb} {}", step.word());
    vec![
        format!(" {what}. Next: {next}{in_all} "),
        format!(" {what}; {next} "),
        format!(" {what} "),
        format!(" Hint: {} ", step.word()),
    ]
}

pub fn tunnel(tunnel: &Tunnel, jungle: Jungle) -> String {
    let (way, length) = (tunnel.direction, count(tunnel.screens(), "screen"));
    match tunnel.exit {
        Some(exit) => {
            format!("{way} to room {} in {length}; saves {}", exit.number(), tunnel.saving(jungle))
        }
        None => format!("blocked, {length} to the {way}"),
    }
}

/// What a room holds, label by label. Underground, Harry's own tunnel comes first.
pub fn facts(scene: &Scene, walk: &Walk) -> Vec<Fact> {
    let (room, jungle) = (scene.room, walk.jungle());
    let vine = if room.has_vine() { ", vine" } else { "" };
    let mut facts = vec![
        Fact::new("Trees", format!("pattern {}", room.trees())).weighing(Weight::Minor),
        Fact::new("Hazard", format!("{}{vine}", room.hazard())),
    ];
    facts.extend(room.objects().map(|objects| Fact::new("Objects", objects)));
    facts.extend(room.treasure().map(|treasure| {
        let state = match (scene.taken, walk.taken().contains(room)) {
            (true, _) => ", taken",
            (false, true) => ", found",
            (false, false) => "",
        };
        Fact::new("Treasure", format!("{treasure}, {}{state}", treasure.points()))
            .weighing(Weight::Major)
    }));
    if let Some(harry) = scene.harry.filter(|harry| harry.level() == Level::Tunnel) {
        let ends = [("Left", Direction::Left), ("Right", Direction::Right)].map(|(label, way)| {
            Fact::new(label, tunnel_end(TunnelEnd::reached(harry, way, jungle)))
                .weighing(Weight::Major)
        });
        return ends.into_iter().chain(facts).collect();
    }
    let below = room.wall().map_or("scorpion".to_owned(), |side| format!("wall {side}"));
    facts.push(Fact::new("Below", below).weighing(Weight::Minor));
    facts.extend(Tunnel::below(room, jungle).map(|tunnel| ladder(&tunnel, jungle)));
    facts
}

/// Where a room's ladder leads.
fn ladder(tunnel: &Tunnel, jungle: Jungle) -> Fact {
    let text = match tunnel.exit {
        Some(exit) => {
            let saving = count(tunnel.saving(jungle), "screen");
            format!("comes up in room {}; saves {saving}", exit.number())
        }
        None => {
            format!("blocked, {} to the {}", count(tunnel.screens(), "screen"), tunnel.direction)
        }
    };
    Fact::new("Tunnel", text).weighing(Weight::Major)
}

/// What Harry would come to in his own tunnel.
fn tunnel_end(TunnelEnd { room, screens, has_exit }: TunnelEnd) -> String {
    match (screens, has_exit) {
        (0, _) => "the wall".to_owned(),
        (_, true) => format!("{} to room {}", count(screens, "screen"), room.number()),
        (_, false) => format!("{} to a wall", count(screens, "screen")),
    }
}

/// One of the three groups of bits in a room's byte.
pub struct Field {
    /// Bit numbers, highest first.
    pub bits: &'static [u8],
    /// Those of them that decide anything in this room.
    pub deciding: &'static [u8],
    pub selects: &'static str,
}

pub fn fields(room: Room) -> [Field; 3] {
    let (deciding, selects): (&[u8], _) = match (room.treasure(), room.objects()) {
        (Some(_), _) => (&[1, 0], "treasure"),
        (None, Some(_)) => (&[2, 1, 0], "objects"),
        (None, None) => (&[1], if room.has_vine() { "vine" } else { "no vine" }),
    };
    [
        Field { bits: &[7, 6], deciding: &[7, 6], selects: "trees" },
        Field { bits: &[5, 4, 3], deciding: &[5, 4, 3], selects: "hazard" },
        Field { bits: &[2, 1, 0], deciding, selects },
    ]
}
