//! Where things stand on the cartridge's screen, whose x runs from 8 to 160. The rule that
//! blocks a move works in these columns, so no change to the art can change it.

use super::{Room, Side};
use crate::jungle::Direction;

/// Columns `start..end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub start: u8,
    pub end: u8,
}

/// A set of columns, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Columns([u128; 2]);

pub const SCREEN: Span = Span::new(8, 160);
pub const LADDER: Span = Span::new(78, 82);
pub const MIDDLE_HOLE: Span = Span::new(76, 84);
pub const SIDE_HOLES: [Span; 2] = [Span::new(48, 60), Span::new(100, 112)];
pub const PIT: Span = Span::new(48, 112);
/// A fire, a snake, a treasure or the first log.
pub const OBJECT: Span = Span::new(124, 132);
/// The second of two spaced logs, or of three.
pub const SPACED_LOG: Span = Span::new(156, 164);
/// The third of three logs, which has wrapped round to the left.
pub const WRAPPED_LOG: Span = Span::new(28, 36);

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
        Columns([0, 128].map(|first| from(self.start, first) & !from(self.end, first)))
    }
}

impl Columns {
    pub const fn meets(self, other: Self) -> bool {
        self.0[0] & other.0[0] | self.0[1] & other.0[1] != 0
    }
}

/// The four trunks of a tree pattern, from the left.
pub fn trunks(pattern: u8) -> [Span; 4] {
    const STARTS: [[u8; 4]; 4] =
        [[16, 48, 108, 140], [24, 56, 100, 132], [32, 64, 92, 124], [36, 68, 88, 120]];
    STARTS[usize::from(pattern)].map(|start| Span::new(start, start + 4))
}

pub const fn wall(side: Direction) -> Span {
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
        Side::Ladder => MIDDLE_HOLE,
        Side::Right => Span::new(148, 156),
    }
}
