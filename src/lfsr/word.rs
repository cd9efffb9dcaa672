//! The state or the taps of any register.

use std::fmt;

use super::{Bits, Width};

/// How many cells a register has: 2 to 64.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct WordWidth(u8);

/// Up to 64 bits that know their width. They count from 0 at the right, and print as `0xACE1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Word {
    width: WordWidth,
    value: u64,
}

impl WordWidth {
    pub const MIN: Self = Self(2);
    pub const BYTE: Self = Self(8);
    pub const MAX: Self = Self(64);

    pub fn new(cells: impl TryInto<u8>) -> Option<Self> {
        cells.try_into().ok().map(Self).filter(|width| (Self::MIN..=Self::MAX).contains(width))
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    /// The number of the leftmost cell.
    pub const fn top(self) -> u8 {
        self.0 - 1
    }

    /// The cells' numbers, from the left.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = u8> + Clone {
        (0..self.0).rev()
    }

    /// The period of a maximal register: every state but one.
    pub const fn longest_period(self) -> u64 {
        u64::MAX >> (64 - self.0)
    }

    /// Every state, from zero up.
    pub fn words(self) -> impl Iterator<Item = Word> + Clone {
        (0..=self.longest_period()).map(move |value| Word::truncate(self, value))
    }
}

impl Word {
    /// `None` if `value` does not fit.
    pub fn new(width: WordWidth, value: u128) -> Option<Self> {
        (value <= width.longest_period().into()).then_some(Self { width, value: value as u64 })
    }

    /// The low `width` bits of `value`.
    pub const fn truncate(width: WordWidth, value: u64) -> Self {
        Self { width, value: value & width.longest_period() }
    }

    /// From 2 to 64 zeros and ones, leftmost first.
    pub fn from_digits(digits: &[u8]) -> Option<Self> {
        let width = WordWidth::new(digits.len())?;
        Some(Self { width, value: digits.iter().fold(0, |sum, &bit| sum << 1 | u64::from(bit)) })
    }

    pub const fn value(self) -> u64 {
        self.value
    }

    pub const fn width(self) -> WordWidth {
        self.width
    }

    /// One bit, as 0 or 1.
    pub const fn get(self, cell: u8) -> u8 {
        (self.value >> cell & 1) as u8
    }

    pub const fn has(self, cell: u8) -> bool {
        self.get(cell) == 1
    }

    pub const fn flip(self, cell: u8) -> Self {
        Self::truncate(self.width, self.value ^ 1 << cell)
    }

    pub const fn mirrored(self) -> Self {
        Self { value: self.value.reverse_bits() >> (64 - self.width.0), ..self }
    }

    /// The zeros and ones, leftmost first.
    pub fn digits(self) -> impl Iterator<Item = u8> {
        self.width.cells().map(move |cell| self.get(cell))
    }

    /// The cells that hold a 1, from the left.
    pub fn ones(self) -> impl DoubleEndedIterator<Item = u8> {
        self.width.cells().filter(move |&cell| self.has(cell))
    }

    pub fn binary(self) -> String {
        format!("{:0digits$b}", self.value, digits = self.width.0.into())
    }

    /// `None` past 16 bits.
    pub fn bits(self) -> Option<Bits> {
        Bits::new(Width::new(self.width.0)?, self.value as u16)
    }
}

impl From<Bits> for Word {
    fn from(bits: Bits) -> Self {
        Self { width: WordWidth(bits.width().get()), value: bits.value().into() }
    }
}

impl fmt::Display for WordWidth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "0x{:0digits$X}", self.value, digits = self.width.0.div_ceil(4).into())
    }
}
