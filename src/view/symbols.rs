//! How the maps write a room in a character or three, and the legends that say so.

use crate::jungle::{Hazard, Jungle, Room, RoomSet, Route, Tunnel};

pub const HARRY: char = '@';
pub const VINE: char = '/';

pub const HAZARDS: [(&str, &str); 6] = [
    ("_H_", "hole"),
    ("uHu", "three holes"),
    ("▄▄▄", "tar"),
    (":::", "quicksand"),
    ("VVV", "crocodiles"),
    ("< >", "shifting"),
];

pub const MARKS: [(&str, &str); 6] = [
    ("@", "Harry"),
    ("$", "treasure"),
    ("x", "taken"),
    ("H", "through ladder"),
    ("h", "dead-end ladder"),
    ("↕", "ladder on the route"),
];

pub struct Symbols {
    jungle: Jungle,
    taken: RoomSet,
    route_ladders: RoomSet,
}

impl Symbols {
    pub fn new(jungle: Jungle, taken: RoomSet, route: Option<&Route>) -> Self {
        Self { jungle, taken, route_ladders: route.map(Route::ladders).unwrap_or_default() }
    }

    /// The room's treasure or ladder, if it has either.
    pub fn mark(&self, room: Room) -> Option<char> {
        if room.treasure().is_some() {
            return Some(if self.taken.contains(room) { 'x' } else { '$' });
        }
        Tunnel::below(room, self.jungle).map(|tunnel| match tunnel.exit {
            _ if self.route_ladders.contains(room) => '↕',
            Some(_) => 'H',
            None => 'h',
        })
    }

    /// The hazard in three characters, with the mark in the middle.
    pub fn token(&self, room: Room) -> String {
        let [left, middle, right] = match room.hazard() {
            Hazard::OneHole => ['_', 'H', '_'],
            Hazard::ThreeHoles => ['u', 'H', 'u'],
            Hazard::TarPit => ['▄'; 3],
            Hazard::Quicksand => [':'; 3],
            Hazard::Crocodiles => ['V'; 3],
            Hazard::ShiftingTarPit => ['<', '▄', '>'],
            Hazard::ShiftingQuicksand => ['<', ':', '>'],
        };
        String::from_iter([left, self.mark(room).unwrap_or(middle), right])
    }
}
