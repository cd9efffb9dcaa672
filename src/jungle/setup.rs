//! Which registers make a jungle, and which states are rooms.

use super::{Jungle, Room};
use crate::lfsr::{Bits, Kind, Setup, WordWidth};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoRoom {
    OtherKind,
    NotAByte(WordWidth),
    NoWayLeft,
    /// The byte is on another cycle than room 1.
    Absent(Jungle, Bits),
}

impl Jungle {
    /// Pitfall's register in room 1, which is what settings leave unsaid.
    pub(crate) fn first_setup() -> Setup {
        Self::PITFALL.setup(Self::PITFALL.first_room())
    }
}

impl Setup {
    pub(crate) fn jungle(&self) -> Result<Jungle, NoRoom> {
        if !self.convention.lists_cells() || self.lfsr.kind != Kind::PLAIN {
            return Err(NoRoom::OtherKind);
        }
        let width = self.lfsr.width();
        match self.lfsr.register() {
            Some(register) if width == WordWidth::BYTE => {
                Jungle::new(register).map_err(|_| NoRoom::NoWayLeft)
            }
            _ => Err(NoRoom::NotAByte(width)),
        }
    }

    pub(crate) fn room(&self) -> Result<(Jungle, Room), NoRoom> {
        let (jungle, byte) = (self.jungle()?, Bits::byte(self.state.value() as u8));
        Ok((jungle, jungle.find(byte).ok_or(NoRoom::Absent(jungle, byte))?))
    }
}
