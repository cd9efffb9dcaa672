//! Where things stand on the cartridge's screen, whose x runs from 8 to 160. The rule that
//! blocks a move works in these columns, so no change to the art can change it.

use super::{Direction, Room, Side};

/// Columns `start..end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub start: u8,
    pub end: u8,
}

/// A set of columns, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Columns([u128; 2]);

impl Span {
    const fn new(start: u8, end: u8) -> Self {
        Self { start, end }
    }

    /// Both spans and all that lies between.
    pub fn through(self, other: Self) -> Self {
        Self::new(self.start.min(other.start), self.end.max(other.end))
    }

    pub fn columns(self) -> Columns {
        let from = |x: u8, first: u8| u128::MAX.unbounded_shl(x.saturating_sub(first).into());
        let half = |first| from(self.start, first) & !from(self.end, first);
        Columns([half(0), half(128)])
    }
}

impl Columns {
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

const fn wall(side: Direction) -> Span {
    match side {
        Direction::Left => Span::new(17, 24),
        Direction::Right => Span::new(136, 143),
    }
}

/// The columns of the tunnel that Harry cannot pass.
pub fn solid(room: Room) -> Columns {
    room.wall().map(|side| wall(side).columns()).unwrap_or_default()
}

/// Where Harry stands, having come in at this side.
pub const fn standing(side: Side) -> Span {
    match side {
        Side::Left => Span::new(8, 16),
        Side::Ladder => Span::new(76, 84),
        Side::Right => Span::new(148, 156),
    }
}
