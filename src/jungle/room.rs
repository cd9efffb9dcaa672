//! How one byte becomes a room.
//!
//! ```text
//!   7 6     5 4 3     2 1 0
//!  trees    hazard    objects, or treasure (1 0), or the crocodiles' vine (1)
//! ```

use std::fmt;

use super::{Direction, Hazard, Objects, Treasure};
use crate::lfsr::Bits;

/// A byte and its place in a [`Jungle`](super::Jungle). Everything in it is read off the byte.
/// It prints as its number, and sorts by it.
///
/// ```
/// use pitfall81::{Hazard, Jungle, Treasure};
///
/// let room = Jungle::PITFALL.room(7).unwrap();
/// assert_eq!(room.byte().to_string(), "0x2E");
/// assert_eq!(room.hazard(), Hazard::ShiftingTarPit);
/// assert_eq!(room.treasure(), Some(Treasure::GoldBar));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Room {
    pub(super) number: u8,
    pub(super) byte: u8,
}

const CROCODILES: u8 = 4;
const TREASURE: u8 = 5;

impl Room {
    /// Its number, from 1, rising to the right.
    pub const fn number(self) -> u8 {
        self.number
    }

    /// The register's state here.
    pub const fn byte(self) -> Bits {
        Bits::byte(self.byte)
    }

    /// The tree pattern, 0 to 3.
    pub const fn trees(self) -> u8 {
        self.byte >> 6
    }

    /// What lies across the path.
    pub const fn hazard(self) -> Hazard {
        match self.hazard_field() {
            0 => Hazard::OneHole,
            1 => Hazard::ThreeHoles,
            2 => Hazard::TarPit,
            3 => Hazard::Quicksand,
            CROCODILES => Hazard::Crocodiles,
            TREASURE | 6 => Hazard::ShiftingTarPit,
            _ => Hazard::ShiftingQuicksand,
        }
    }

    /// Whether a vine swings over the hazard.
    pub const fn has_vine(self) -> bool {
        match self.hazard_field() {
            2 | 3 | 6 => true,
            CROCODILES => self.byte().has(1),
            _ => false,
        }
    }

    /// Whether a ladder leads to the tunnel. Every other room has a scorpion down there.
    pub const fn has_ladder(self) -> bool {
        matches!(self.hazard(), Hazard::OneHole | Hazard::ThreeHoles)
    }

    /// Which side of the ladder the tunnel's wall stands on. No ladder, no wall.
    pub fn wall(self) -> Option<Direction> {
        let side = if self.byte().has(7) { Direction::Right } else { Direction::Left };
        self.has_ladder().then_some(side)
    }

    /// The logs, fire or snake. Rooms with crocodiles or treasure have none.
    pub fn objects(self) -> Option<Objects> {
        let objects = Objects::ALL[usize::from(self.byte & 0b111)];
        (!matches!(self.hazard_field(), CROCODILES | TREASURE)).then_some(objects)
    }

    /// The treasure that the room starts with.
    pub fn treasure(self) -> Option<Treasure> {
        let treasure = Treasure::ALL[usize::from(self.byte & 0b11)];
        (self.hazard_field() == TREASURE).then_some(treasure)
    }

    const fn hazard_field(self) -> u8 {
        self.byte >> 3 & 0b111
    }
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number.fmt(f)
    }
}
