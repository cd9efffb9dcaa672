//! The ring of rooms that a wiring makes.

use std::iter;

use super::{Direction, Room, RoomSet};
use crate::lfsr::{Bits, Lfsr, Register, Setup, Width, Word, WordWidth};

const FIRST_ROOM: Room = Room { number: 1, byte: 0xC4 };

/// The cycle of a register through `0xC4`, as a ring of rooms. Only the wiring is stored.
///
/// Given a room of another jungle, a walk, a tunnel or a route takes its number, and counts round
/// this ring. [`Jungle::parse_room`] refuses a room that is not there.
///
/// ```
/// use pitfall81::{Bits, Jungle, Register};
///
/// assert_eq!(Jungle::PITFALL.rooms().count(), 255);
///
/// let small = Jungle::new(Register::new(Bits::byte(0xD8)))?;
/// assert_eq!(small.room_count(), 51);
/// # Ok::<(), pitfall81::JungleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jungle {
    register: Register,
    room_count: u8,
}

/// Why a wiring cannot be walked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum JungleError {
    /// The register is not 8 bits wide.
    #[error("a room takes 8 bits, and this register has {0}")]
    NotAByte(Width),
    /// The register has no tap 7.
    #[error(
        "without tap 7, 0xC4 and 0x44 both step to {}, so there is no way left",
        .0.forwards(FIRST_ROOM.byte())
    )]
    NoWayLeft(Register),
}

impl Jungle {
    /// The game's own jungle: taps 7, 5, 4 and 3.
    pub const PITFALL: Self = Self { register: Register::new(Bits::byte(0xB8)), room_count: 255 };

    /// The jungle of any reversible 8-bit register.
    pub fn new(register: Register) -> Result<Self, JungleError> {
        if register.width() != Width::BYTE {
            return Err(JungleError::NotAByte(register.width()));
        }
        if !register.is_reversible() {
            return Err(JungleError::NoWayLeft(register));
        }
        Ok(Self { register, room_count: register.period(FIRST_ROOM.byte()) as u8 })
    }

    /// The wiring that makes it.
    pub const fn register(self) -> Register {
        self.register
    }

    /// How many rooms it has.
    pub const fn room_count(self) -> u8 {
        self.room_count
    }

    /// Room 1, which is `0xC4` in every jungle.
    pub const fn first_room(self) -> Room {
        FIRST_ROOM
    }

    /// Every room, in order.
    pub fn rooms(self) -> impl Iterator<Item = Room> {
        self.rooms_from(FIRST_ROOM, Direction::Right).take(self.room_count.into())
    }

    /// The room with this number, counting from 1.
    pub fn room(self, number: u8) -> Option<Room> {
        self.rooms().find(|room| room.number == number)
    }

    /// The room made from this byte, if the register ever reaches it.
    pub fn find(self, byte: Bits) -> Option<Room> {
        self.rooms().find(|room| room.byte() == byte)
    }

    /// The room one register step from `room`, which should be a room of this jungle.
    pub fn next(self, room: Room, direction: Direction) -> Room {
        let number = match direction {
            Direction::Left if room.number == 1 => self.room_count,
            Direction::Left => room.number - 1,
            Direction::Right => room.number % self.room_count + 1,
        };
        let byte = match direction {
            Direction::Left => self.register.back(room.byte()).expect("a jungle is reversible"),
            Direction::Right => self.register.forwards(room.byte()),
        };
        Room { number, byte: byte.value() as u8 }
    }

    pub(crate) fn has(self, room: Room) -> bool {
        self.room(room.number) == Some(room)
    }

    /// This jungle's room with the same number as `room`, which may be another jungle's.
    pub(super) fn with_number_of(self, room: Room) -> Room {
        self.advance(FIRST_ROOM, Direction::Right, usize::from(room.number - 1))
    }

    pub(crate) fn is_original(self) -> bool {
        self == Self::PITFALL
    }

    /// `room`, then its neighbours round and round the ring.
    pub(crate) fn rooms_from(self, room: Room, direction: Direction) -> impl Iterator<Item = Room> {
        iter::successors(Some(room), move |&room| Some(self.next(room, direction)))
    }

    pub(crate) fn advance(self, room: Room, direction: Direction, steps: usize) -> Room {
        (0..steps).fold(room, |room, _| self.next(room, direction))
    }

    /// The first of `wanted` after `room`, going at most once round.
    pub(crate) fn seek(self, room: Room, direction: Direction, wanted: RoomSet) -> Option<Room> {
        let mut round = self.rooms_from(room, direction).skip(1).take(self.room_count.into());
        round.find(|&room| wanted.contains(room))
    }

    /// How many steps it takes from one room to another on the surface.
    pub(crate) fn distance(self, from: Room, to: Room, direction: Direction) -> u32 {
        self.rooms_from(from, direction).take_while(|&room| room != to).count() as u32
    }

    pub(crate) fn rooms_where(self, test: impl Fn(Room) -> bool) -> RoomSet {
        self.rooms().filter(|&room| test(room)).collect()
    }

    pub(crate) fn treasures(self) -> RoomSet {
        self.rooms_where(|room| room.treasure().is_some())
    }

    /// Its register, holding a room's byte.
    pub(crate) fn setup(self, room: Room) -> Setup {
        Setup::plain(self.register.into(), room.byte().into())
    }

    /// The wiring to start from at any width: Pitfall's for a byte, else the simplest maximal one.
    pub(crate) fn default_register(width: WordWidth) -> Lfsr {
        match width {
            WordWidth::BYTE => Self::PITFALL.register.into(),
            _ => crate::lfsr::simplest_maximal(width),
        }
    }

    /// The state to start from at any width: room 1 for a byte, else 1.
    pub(crate) fn default_seed(width: WordWidth) -> Word {
        match width {
            WordWidth::BYTE => FIRST_ROOM.byte().into(),
            _ => Word::truncate(width, 1),
        }
    }
}
