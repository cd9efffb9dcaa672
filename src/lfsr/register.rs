//! The plain register of up to 16 bits, stepped both ways.
//!
//! ```text
//!          7   6   5   4   3   2   1   0
//!        ┌───┬───┬───┬───┬───┬───┬───┬───┐
//!  out ← │ 1 │ 1 │ 0 │ 0 │ 0 │ 1 │ 0 │ 0 │ ←┐     one step forwards
//!        └─┬─┴───┴─┬─┴─┬─┴─┬─┴───┴───┴───┘  │
//!          └───────⊕───⊕───⊕────────────────┘
//! ```

use super::{Bits, Kind, Lfsr, Orbit, Width};

/// The wiring of a shift register: which cells are XORed to make the bit that enters.
///
/// ```
/// use pitfall81::{Bits, Register};
///
/// let register = Register::new(Bits::byte(0xB8));
/// assert_eq!(register.forwards(Bits::byte(0xC4)), Bits::byte(0x89));
/// assert_eq!(register.back(Bits::byte(0x89)), Some(Bits::byte(0xC4)));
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
        self.taps.has(self.width().top())
    }

    /// The next state: shift left, and the XOR of the taps enters as bit 0.
    ///
    /// A state of another width is first cut or zero-filled to the register's.
    pub const fn forwards(self, state: Bits) -> Bits {
        Bits::truncate(self.width(), state.wide() << 1 | state.parity(self.taps) as u32)
    }

    /// The previous state, or `None` if the register is not reversible.
    ///
    /// A state of another width is first cut or zero-filled to the register's.
    pub fn back(self, state: Bits) -> Option<Bits> {
        // The sum is now bit 0, and its other terms have each moved up one place.
        let state = Bits::truncate(self.width(), state.wide());
        let lost = state.parity(Bits::truncate(self.width(), self.taps.wide() << 1 | 1));
        let before = state.wide() >> 1 | u32::from(lost) << self.width().top();
        self.is_reversible().then(|| Bits::truncate(self.width(), before))
    }

    /// The length of the cycle that `seed` is on, or falls into.
    pub fn period(self, seed: Bits) -> u64 {
        Orbit::of(self.into(), Bits::truncate(self.width(), seed.wide()).into()).period
    }

    pub(crate) const fn width(self) -> Width {
        self.taps.width()
    }
}

impl From<Register> for Lfsr {
    fn from(register: Register) -> Self {
        Self { kind: Kind::PLAIN, taps: register.taps.into() }
    }
}

impl Lfsr {
    /// `None` unless it is of the plain kind, and has 16 bits at most.
    pub fn register(self) -> Option<Register> {
        if self.kind == Kind::PLAIN { self.taps.bits().map(Register::new) } else { None }
    }
}
