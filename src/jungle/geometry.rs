//! Where things stand on the cartridge's screen, whose x runs from 8 to 160. The rule that
//! blocks a move works in these columns, so no change to the art can change it.

use std::ops::Range;

use super::{Direction, Room, Side};

/// A set of columns, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Columns([u128; 2]);

impl Columns {
    fn of(span: Range<u8>) -> Self {
        let from = |x: u8, first: u8| u128::MAX.unbounded_shl(x.saturating_sub(first).into());
        Self([0, 128].map(|first| from(span.start, first) & !from(span.end, first)))
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0[0] & other.0[0] | self.0[1] & other.0[1] != 0
    }
}

/// How far a pit reaches from the middle, at x = 80.
pub const PIT: u8 = 32;
/// The width of a side hole.
pub const HOLE: u8 = 12;

/// How far from the middle a tree pattern's outer trunks begin.
pub const fn outer_trunk(pattern: u8) -> u8 {
    [60, 52, 44, 40][pattern as usize]
}

/// The columns of the tunnel that Harry cannot pass.
pub fn solid(room: Room) -> Columns {
    match room.wall() {
        Some(Direction::Left) => Columns::of(17..24),
        Some(Direction::Right) => Columns::of(136..143),
        None => Columns::default(),
    }
}

/// The columns that he covers on his way between two places.
pub fn crossed(from: Side, to: Side) -> Columns {
    let (from, to) = (standing(from), standing(to));
    Columns::of(from.start.min(to.start)..from.end.max(to.end))
}

/// Where Harry stands, having come in at this side.
const fn standing(side: Side) -> Range<u8> {
    match side {
        Side::Left => 8..16,
        Side::Ladder => 76..84,
        Side::Right => 148..156,
    }
}
