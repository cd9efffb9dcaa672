//! The one thing that a map shows of a room.

use std::fmt;

use super::{Direction, Hazard, Jungle, Room, Treasure, Tunnel};

/// Prints as the name that every map and search uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Landmark {
    Treasure(Treasure),
    /// Its tunnel runs this way, to another ladder.
    Ladder(Direction),
    /// A ladder whose tunnel runs this way, to the back of a wall.
    DeadEnd(Direction),
    TarPit,
    Quicksand,
    Crocodiles,
}

impl Landmark {
    pub fn of(room: Room, jungle: Jungle) -> Self {
        match (room.treasure(), Tunnel::below(room, jungle), room.hazard()) {
            (Some(treasure), ..) => Self::Treasure(treasure),
            (_, Some(Tunnel { exit: Some(_), direction, .. }), _) => Self::Ladder(direction),
            (_, Some(Tunnel { direction, .. }), _) => Self::DeadEnd(direction),
            (.., Hazard::Crocodiles) => Self::Crocodiles,
            (.., Hazard::Quicksand | Hazard::ShiftingQuicksand) => Self::Quicksand,
            _ => Self::TarPit,
        }
    }

    /// Every treasure lies by a tar pit, which is what remains once it is taken.
    pub fn remaining(room: Room, jungle: Jungle, is_taken: bool) -> Self {
        if is_taken { Self::TarPit } else { Self::of(room, jungle) }
    }
}

impl fmt::Display for Landmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Treasure(treasure) => treasure.fmt(f),
            Self::Ladder(_) => f.pad("ladder"),
            Self::DeadEnd(_) => f.pad("dead end"),
            Self::TarPit => Hazard::TarPit.fmt(f),
            Self::Quicksand => Hazard::Quicksand.fmt(f),
            Self::Crocodiles => Hazard::Crocodiles.fmt(f),
        }
    }
}
