//! The Fibonacci register, stepped both ways.
//!
//! ```text
//!          7   6   5   4   3   2   1   0
//!        ┌───┬───┬───┬───┬───┬───┬───┬───┐
//!  out ← │ 1 │ 1 │ 0 │ 0 │ 0 │ 1 │ 0 │ 0 │ ←┐     one step right
//!        └─┬─┴───┴─┬─┴─┬─┴─┬─┴───┴───┴───┘  │
//!          └───────⊕───⊕───⊕────────────────┘
//! ```

use std::{fmt, iter};

use super::{Bits, Width};

/// A way along the sequence of states. Going right shifts the bits left, and the reverse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Back to the previous state.
    Left,
    /// On to the next state.
    Right,
}

impl Direction {
    pub(crate) const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Left => "left",
            Self::Right => "right",
        })
    }
}

/// The wiring of a shift register: which cells are XORed to make the bit that enters.
///
/// ```
/// use pitfall81::{Bits, Register};
///
/// let register = Register::new(Bits::byte(0xB8));
/// assert_eq!(register.right(Bits::byte(0xC4)), Bits::byte(0x89));
/// assert_eq!(register.left(Bits::byte(0x89)), Some(Bits::byte(0xC4)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Register {
    taps: Bits,
}

impl Register {
    /// A register as wide as `taps`, tapped wherever `taps` has a 1.
    pub const fn new(taps: Bits) -> Self {
        Self { taps }
    }

    /// The tap mask.
    pub const fn taps(self) -> Bits {
        self.taps
    }

    /// Whether every state has one predecessor, which takes a tap on the top bit.
    pub const fn is_reversible(self) -> bool {
        self.taps.top() == 1
    }

    /// The next state: shift left, and the XOR of the taps enters as bit 0.
    ///
    /// A state of another width is first cut or zero-filled to the register's.
    pub const fn right(self, state: Bits) -> Bits {
        Bits::truncate(self.width(), state.wide() << 1 | state.parity(self.taps) as u32)
    }

    /// The previous state, or `None` if the register is not reversible.
    ///
    /// A state of another width is first cut or zero-filled to the register's.
    pub fn left(self, state: Bits) -> Option<Bits> {
        let state = Bits::truncate(self.width(), state.wide());
        let lost = u32::from(state.parity(self.sources(Direction::Left)?));
        Some(Bits::truncate(self.width(), state.wide() >> 1 | lost << self.width().top()))
    }

    pub(crate) const fn width(self) -> Width {
        self.taps.width()
    }

    pub(crate) fn step(self, state: Bits, direction: Direction) -> Option<Bits> {
        match direction {
            Direction::Left => self.left(state),
            Direction::Right => Some(self.right(state)),
        }
    }

    /// `seed`, then every state after it.
    pub(crate) fn states(self, seed: Bits, direction: Direction) -> impl Iterator<Item = Bits> {
        iter::successors(Some(seed), move |&state| self.step(state, direction))
    }

    /// The cells whose XOR enters on a step.
    ///
    /// Going left solves the feedback sum for the bit that fell out: the sum itself is now
    /// bit 0, and its other terms have each moved up one place.
    pub(crate) fn sources(self, direction: Direction) -> Option<Bits> {
        match direction {
            Direction::Left => self
                .is_reversible()
                .then(|| Bits::truncate(self.width(), self.taps.wide() << 1 | 1)),
            Direction::Right => Some(self.taps),
        }
    }

    /// The cell that the new bit enters on a step.
    pub(crate) const fn entry(self, direction: Direction) -> u8 {
        match direction {
            Direction::Left => self.width().top(),
            Direction::Right => 0,
        }
    }

    /// Why there is no way left, shown on `state`. `None` if there is one.
    pub(crate) fn collision(self, state: Bits) -> Option<String> {
        let top = self.width().top();
        (!self.is_reversible()).then(|| {
            let (twin, next) = (state.flip(top), self.right(state));
            format!(
                "without tap {top}, {state} and {twin} both step to {next}, so there is no way left"
            )
        })
    }
}
