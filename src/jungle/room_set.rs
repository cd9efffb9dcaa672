//! A set of rooms that is cheap to copy.

use super::Room;

/// One bit for each room number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RoomSet([u64; 4]);

impl RoomSet {
    pub fn contains(self, room: Room) -> bool {
        self.0[usize::from(room.number / 64)] >> (room.number % 64) & 1 == 1
    }

    pub fn insert(&mut self, room: Room) {
        self.0[usize::from(room.number / 64)] |= 1 << (room.number % 64);
    }

    pub fn without(self, others: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] & !others.0[index]))
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }
}

impl FromIterator<Room> for RoomSet {
    fn from_iter<I: IntoIterator<Item = Room>>(rooms: I) -> Self {
        let mut set = Self::default();
        rooms.into_iter().for_each(|room| set.insert(room));
        set
    }
}
