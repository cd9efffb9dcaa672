//! Polynomials over GF(2).

use std::fmt::{self, Write};

use super::WordWidth;

/// A polynomial whose coefficients are 0 or 1. It prints as `x^4+x+1`, and is read from the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Polynomial(
    /// Bit `k` is the coefficient of x^k.
    pub(crate) u128,
);

impl Polynomial {
    pub(crate) const ONE: Self = Self(0b1);
    pub(crate) const X: Self = Self(0b10);
    pub(crate) const X_PLUS_ONE: Self = Self(0b11);

    /// Its highest exponent.
    pub fn degree(self) -> u8 {
        self.0.checked_ilog2().unwrap_or(0) as u8
    }

    pub(crate) const fn has(self, power: u8) -> bool {
        self.0 >> power & 1 == 1
    }

    /// The exponents of its terms, highest first.
    pub fn powers(self) -> impl Iterator<Item = u8> {
        (0..=self.degree()).rev().filter(move |&power| self.has(power))
    }

    /// The items of a sequence that stand at its exponents.
    pub(crate) fn pick<T>(self, sequence: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
        (0..=self.degree()).zip(sequence).filter_map(move |(at, item)| self.has(at).then_some(item))
    }

    /// Swaps each x^k for x^(width-k).
    pub(crate) const fn reciprocal(self, width: WordWidth) -> Self {
        Self(self.0.reverse_bits() >> (127 - width.get()))
    }

    pub(super) fn times(self, other: Self) -> Self {
        Self(other.powers().fold(0, |sum, power| sum ^ self.0 << power))
    }

    /// The quotient, if there is no remainder.
    pub(super) fn over(self, divisor: Self) -> Option<Self> {
        let (quotient, remainder) = self.divide(divisor);
        (remainder.0 == 0).then_some(quotient)
    }

    pub(super) fn gcd(self, other: Self) -> Self {
        if other.0 == 0 { self } else { other.gcd(self.divide(other).1) }
    }

    pub(super) fn divide(mut self, divisor: Self) -> (Self, Self) {
        let mut quotient = 0;
        while let Some(gap) = divisor.0.leading_zeros().checked_sub(self.0.leading_zeros()) {
            quotient |= 1 << gap;
            self.0 ^= divisor.0 << gap;
        }
        (Self(quotient), self)
    }
}

impl fmt::Display for Polynomial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(usize::from(self.degree()) * "x^64+".len());
        for power in self.powers() {
            match power {
                0 => text.push_str("1+"),
                1 => text.push_str("x+"),
                _ => write!(text, "x^{power}+")?,
            }
        }
        f.pad(text.trim_end_matches('+'))
    }
}
