//! Rows of bits that know their width.

use std::fmt;

use super::Word;

/// How many cells a register has: 2 to 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Width(u8);

impl Width {
    pub(crate) const BYTE: Self = Self(8);

    /// A width of `cells` bits, or `None` outside 2 to 16.
    pub fn new(cells: u8) -> Option<Self> {
        (2..=16).contains(&cells).then_some(Self(cells))
    }

    /// The number of cells.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The number of the leftmost bit.
    pub(crate) const fn top(self) -> u8 {
        self.0 - 1
    }

    /// How many states there are, zero included.
    pub(crate) const fn states(self) -> u32 {
        1 << self.0
    }
}

impl fmt::Display for Width {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A register's state or its tap mask. Bits count from 0 at the right. Prints as `0xC4`.
///
/// ```
/// use pitfall81::{Bits, Width};
///
/// let nibble = Width::new(4).unwrap();
/// assert_eq!(Bits::new(nibble, 0b1100).unwrap().to_string(), "0xC");
/// assert_eq!(Bits::new(nibble, 0b10000), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bits {
    width: Width,
    value: u16,
}

impl Bits {
    /// `value` in `width` bits, or `None` if it does not fit.
    pub fn new(width: Width, value: u16) -> Option<Self> {
        (u32::from(value) < width.states()).then_some(Self { width, value })
    }

    /// Eight bits.
    pub const fn byte(value: u8) -> Self {
        Self::truncate(Width::BYTE, value as u32)
    }

    /// The bits as a number.
    pub const fn value(self) -> u16 {
        self.value
    }

    /// How many bits there are.
    pub const fn width(self) -> Width {
        self.width
    }

    /// The low `width` bits of `value`.
    pub(crate) const fn truncate(width: Width, value: u32) -> Self {
        Self { width, value: (value & (width.states() - 1)) as u16 }
    }

    pub(crate) const fn wide(self) -> u32 {
        self.value as u32
    }

    pub(crate) const fn has(self, bit: u8) -> bool {
        self.value >> bit & 1 == 1
    }

    /// The XOR of the bits that `mask` picks.
    pub(crate) const fn parity(self, mask: Self) -> u8 {
        ((self.value & mask.value).count_ones() & 1) as u8
    }
}

impl fmt::Display for Bits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Word::from(*self).to_string())
    }
}

/// Every bit, leading zeros included.
impl fmt::Binary for Bits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad_integral(true, "0b", &Word::from(*self).binary())
    }
}
