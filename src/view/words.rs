//! Words that several views share.

use crate::app::{Goal, Hint};
use crate::art::Scene;
use crate::jungle::{Direction, Harry, Jungle, Level, Move, Room, Tunnel, TunnelEnd, Walk};
use crate::words::{count, listed};

/// `name` in the original jungle; in any other, a plain warning too.
pub fn title(name: &str, jungle: Jungle) -> String {
    if jungle.is_original() {
        name.to_owned()
    } else {
        format!("{name} {}: not the original", jungle.register().taps())
    }
}

pub fn room_title(room: Room, jungle: Jungle) -> String {
    format!("Room {} of {}", room.number(), jungle.room_count())
}

/// What to do next and what it leads to, from the longest wording to the shortest.
pub fn hint(Hint { goal, route }: Hint, walk: &Walk) -> Vec<String> {
    let (next, in_all) = match (goal, route.next_find(walk)) {
        (Goal::Room(room), _) if route.moves.is_empty() => {
            return vec![format!("Arrived in room {}", room.number())];
        }
        (Goal::Room(room), _) => (
            format!("room {} in {}", room.number(), count(route.screens(), "screen")),
            String::new(),
        ),
        (Goal::EveryTreasure, Some((treasure, screens))) => (
            format!("{treasure} in {}", count(screens, "screen")),
            format!("; all treasures in {}", route.screens()),
        ),
        (Goal::EveryTreasure, None) => return vec!["No treasure is left".to_owned()],
    };
    let step = route.moves[0];
    let verb = if matches!(step, Move::Up | Move::Down) { "climb" } else { "walk" };
    let what = format!("Hint: {verb} {}", step.word());
    vec![format!("{what}. Next: {next}{in_all}"), format!("{what}; {next}"), what]
}

/// What a small picture of the room shows: `Three holes, three still logs and a ladder.`
pub fn contents(scene: &Scene) -> String {
    let room = scene.room;
    let treasure = room.treasure().filter(|_| !scene.taken);
    let things = [
        Some(room.hazard().to_string()),
        room.has_vine().then(|| "a vine".to_owned()),
        room.objects().map(|objects| objects.to_string()),
        treasure.map(|treasure| format!("a {treasure}")),
        room.has_ladder().then(|| "a ladder".to_owned()),
    ];
    let text = listed(things.into_iter().flatten());
    format!("{}{}.", text[..1].to_uppercase(), &text[1..])
}

/// Where a room's ladder leads, if it has one.
pub fn tunnel(room: Room, jungle: Jungle) -> Option<String> {
    let tunnel = Tunnel::below(room, jungle)?;
    Some(match tunnel.exit.map(Room::number) {
        Some(exit) if tunnel.saving(jungle) > 0 => {
            format!("The tunnel below is a short cut to room {exit}.")
        }
        Some(exit) => format!("The tunnel below leads to room {exit}."),
        None => "The tunnel below ends at a wall.".to_owned(),
    })
}

/// What Harry would come to, going each way in his own tunnel.
pub fn tunnel_ends(harry: Harry, jungle: Jungle) -> [String; 2] {
    [Direction::Left, Direction::Right].map(|way| {
        let TunnelEnd { room, screens, has_exit } = TunnelEnd::reached(harry, way, jungle);
        match (screens, has_exit) {
            (0, _) => "the wall".to_owned(),
            (_, true) => format!("{} to room {}", count(screens, "screen"), room.number()),
            (_, false) => format!("{} to a wall", count(screens, "screen")),
        }
    })
}

/// Where Harry can go underground, from where he is.
pub fn way_below(walk: &Walk) -> Option<String> {
    if walk.harry().level() == Level::Surface {
        return tunnel(walk.room(), walk.jungle);
    }
    let [left, right] = tunnel_ends(walk.harry(), walk.jungle);
    Some(format!("Left: {left}. Right: {right}."))
}

/// One of the three groups of bits in a room's byte.
pub struct Field {
    /// Bit numbers, highest first.
    pub bits: &'static [u8],
    /// Those of them that decide anything in this room.
    pub deciding: &'static [u8],
    pub name: &'static str,
    pub chosen: String,
}

pub fn fields(room: Room) -> [Field; 3] {
    let (deciding, name, chosen): (&[u8], _, _) = match (room.treasure(), room.objects()) {
        (Some(treasure), _) => (&[1, 0], "treasure", treasure.to_string()),
        (None, Some(objects)) => (&[2, 1, 0], "objects", objects.to_string()),
        (None, None) => (&[1], "vine", if room.has_vine() { "a vine" } else { "no vine" }.into()),
    };
    let vine = if room.has_vine() && room.objects().is_some() { ", vine" } else { "" };
    let (trees, hazard) =
        (format!("tree pattern {}", room.trees()), format!("{}{vine}", room.hazard()));
    [
        Field { bits: &[7, 6], deciding: &[7, 6], name: "trees", chosen: trees },
        Field { bits: &[5, 4, 3], deciding: &[5, 4, 3], name: "hazard", chosen: hazard },
        Field { bits: &[2, 1, 0], deciding, name, chosen },
    ]
}
