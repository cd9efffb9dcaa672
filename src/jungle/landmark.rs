//! The one thing that names a room on the maps.

use std::fmt;

use super::{Hazard, Jungle, Room, Treasure, TunnelEnd};

/// Prints as the name that every map and search uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Landmark {
    Treasure(Treasure),
    /// Its tunnel leads to another ladder.
    Ladder,
    /// A ladder whose tunnel leads to the back of a wall. The path over it is open.
    BlockedTunnel,
    TarPit,
    Quicksand,
    Crocodiles,
}

impl Landmark {
    pub fn of(room: Room, jungle: Jungle) -> Self {
        match (room.treasure(), TunnelEnd::below(room, jungle), room.hazard()) {
            (Some(treasure), ..) => Self::Treasure(treasure),
            (_, Some(TunnelEnd { has_exit: true, .. }), _) => Self::Ladder,
            (_, Some(_), _) => Self::BlockedTunnel,
            (.., Hazard::Crocodiles) => Self::Crocodiles,
            (.., Hazard::Quicksand | Hazard::ShiftingQuicksand) => Self::Quicksand,
            _ => Self::TarPit,
        }
    }
}

impl fmt::Display for Landmark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Treasure(treasure) => treasure.fmt(f),
            Self::Ladder => f.pad("ladder"),
            Self::BlockedTunnel => f.pad("blocked tunnel"),
            Self::TarPit => Hazard::TarPit.fmt(f),
            Self::Quicksand => Hazard::Quicksand.fmt(f),
            Self::Crocodiles => Hazard::Crocodiles.fmt(f),
        }
    }
}
