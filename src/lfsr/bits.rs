//! Rows of bits that know their width.

use std::fmt;

/// How many cells a register has: 2 to 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Width(u8);

impl Width {
    pub(crate) const MIN: Self = Self(2);
    pub(crate) const BYTE: Self = Self(8);
    pub(crate) const MAX: Self = Self(16);

    /// A width of `cells` bits, or `None` outside 2 to 16.
    pub fn new(cells: u8) -> Option<Self> {
        (Self::MIN.0..=Self::MAX.0).contains(&cells).then_some(Self(cells))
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

    /// The period of a maximal register: every state but zero.
    pub(crate) const fn longest_period(self) -> u32 {
        self.states() - 1
    }

    /// Every state, from zero up.
    pub(crate) fn every_state(self) -> impl Iterator<Item = Bits> {
        (0..self.states()).map(move |value| Bits::truncate(self, value))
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

    /// Bit number `bit`, as 0 or 1.
    pub(crate) const fn get(self, bit: u8) -> u8 {
        (self.wide() >> bit & 1) as u8
    }

    pub(crate) const fn has(self, bit: u8) -> bool {
        self.get(bit) == 1
    }

    /// The leftmost bit, which is a register's output.
    pub(crate) const fn top(self) -> u8 {
        self.get(self.width.top())
    }

    pub(crate) const fn flip(self, bit: u8) -> Self {
        Self::truncate(self.width, self.wide() ^ 1 << bit)
    }

    /// The numbers of the bits that are 1, highest first.
    pub(crate) fn ones(self) -> impl Iterator<Item = u8> {
        (0..self.width.get()).rev().filter(move |&bit| self.has(bit))
    }

    /// The XOR of the bits that `mask` picks.
    pub(crate) const fn parity(self, mask: Self) -> u8 {
        ((self.value & mask.value).count_ones() & 1) as u8
    }

    pub(crate) fn binary(self) -> String {
        format!("{:0digits$b}", self.value, digits = self.width.get().into())
    }
}

impl fmt::Display for Bits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.width.get().div_ceil(4).into();
        write!(f, "0x{:0digits$X}", self.value)
    }
}
