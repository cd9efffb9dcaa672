//! Where things stand, in the 52 columns of the smallest scene. Both the picture and the
//! blocking rule read these, so they cannot disagree.
//!
//! Five columns stand for 16 of the cartridge's pixels. The walls and logs are moved in by a
//! few columns, which leaves Harry clear ground at both edges.
//!
//! ```text
//! 0         10        20        30        40        50
//!  HHH    log   hole    ladder   hole log  log  log HHH
//!      wall     ======== pit ========    wall
//! ```

use super::{Room, Side};
use crate::lfsr::Direction;

/// Columns `start..end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub start: u16,
    pub end: u16,
}

/// A set of columns, one bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Columns(u64);

pub const WIDTH: u16 = 52;
const CENTRE: u16 = 24;
const HARRY_WIDTH: u16 = 3;

pub const PIT: Span = Span::centred(20);
pub const LADDER: Span = Span::centred(4);
pub const MIDDLE_HOLE: Span = Span::centred(6);
pub const SIDE_HOLES: [Span; 2] = Span::at(PIT.start, 4).and_mirrored();
pub const CROCODILES: [Span; 3] = [Span::at(15, 6), Span::centred(6), Span::at(27, 6)];
/// A fire, a snake or a treasure.
pub const OBJECT: Span = Span::at(35, 10);
pub const FIRST_LOG: Span = Span::at(34, 4);
pub const CLOSE_LOG: Span = Span::at(39, 4);
pub const SPACED_LOG: Span = Span::at(44, 4);
/// The third of three logs, which wraps round to the left.
pub const WRAPPED_LOG: Span = Span::at(7, 4);

impl Span {
    pub const fn at(start: u16, width: u16) -> Self {
        Self { start, end: start + width }
    }

    const fn centred(width: u16) -> Self {
        Self::at(CENTRE - width / 2, width)
    }

    pub const fn width(self) -> u16 {
        self.end - self.start
    }

    const fn and_mirrored(self) -> [Self; 2] {
        [self, Self::at(2 * CENTRE - self.end, self.width())]
    }

    /// Both spans and all that lies between.
    pub fn through(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }

    /// Where Harry stands when he is up against this side of it.
    pub const fn beside(self, side: Direction) -> Self {
        self.next_to(side, HARRY_WIDTH)
    }

    /// The one column on this side of it.
    pub const fn gap(self, side: Direction) -> Self {
        self.next_to(side, 1)
    }

    const fn next_to(self, side: Direction, width: u16) -> Self {
        match side {
            Direction::Left => Self::at(self.start - width, width),
            Direction::Right => Self::at(self.end, width),
        }
    }

    pub const fn columns(self) -> Columns {
        Columns((1 << self.end) - (1 << self.start))
    }
}

impl Columns {
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// The four trunks of a tree pattern.
pub fn trunks(pattern: u8) -> impl Iterator<Item = Span> {
    const LEFT_PAIR: [[u16; 2]; 4] = [[4, 14], [6, 16], [9, 19], [10, 20]];
    LEFT_PAIR[usize::from(pattern)].into_iter().flat_map(|start| Span::at(start, 2).and_mirrored())
}

pub fn wall(room: Room) -> Option<Span> {
    let [left, right] = Span::at(5, 5).and_mirrored();
    room.wall().map(|side| if side == Direction::Left { left } else { right })
}

/// The columns of the tunnel that Harry cannot pass.
pub fn solid(room: Room) -> Columns {
    wall(room).map(Span::columns).unwrap_or_default()
}

pub const fn edge(side: Direction) -> Span {
    match side {
        Direction::Left => Span::at(1, HARRY_WIDTH),
        Direction::Right => Span::at(WIDTH - HARRY_WIDTH, HARRY_WIDTH),
    }
}

pub const fn standing(side: Side, facing: Direction) -> Span {
    match side {
        Side::Left => edge(Direction::Left),
        Side::Ladder => MIDDLE_HOLE.beside(facing),
        Side::Right => edge(Direction::Right),
    }
}
