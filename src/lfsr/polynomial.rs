//! Polynomials over GF(2), and the two that describe a register.

use std::fmt;

use itertools::Itertools;

use super::Register;

/// Bit `k` is the coefficient of x^k.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Polynomial(pub(super) u32);

impl Register {
    /// Tap `k` is the term x^(k+1): the bit that entered k+1 steps ago.
    pub(crate) fn feedback_polynomial(self) -> Polynomial {
        Polynomial(self.taps().wide() << 1 | 1)
    }

    /// The feedback polynomial's coefficients in reverse order.
    pub(crate) fn characteristic_polynomial(self) -> Polynomial {
        Polynomial(self.feedback_polynomial().0.reverse_bits() >> (31 - self.width().get()))
    }
}

impl Polynomial {
    pub(super) const ONE: Self = Self(1);

    /// x to the power `exponent`, modulo this polynomial, by repeated squaring.
    pub(super) fn power_of_x(self, exponent: u32) -> Self {
        Self((0..=exponent.ilog2()).rev().fold(1, |power, bit| {
            let square = self.product(power, power);
            if exponent >> bit & 1 == 1 { self.times_x(square) } else { square }
        }))
    }

    pub(super) fn times_x(self, residue: u32) -> u32 {
        let shifted = residue << 1;
        shifted.min(shifted ^ self.0)
    }

    fn product(self, a: u32, b: u32) -> u32 {
        (0..self.0.ilog2()).rev().fold(0, |sum, bit| self.times_x(sum) ^ (a * (b >> bit & 1)))
    }
}

impl fmt::Display for Polynomial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let powers = (0..u32::BITS).rev().filter(|power| self.0 >> power & 1 == 1);
        let mut terms = powers.map(|power| match power {
            0 => "1".to_owned(),
            1 => "x".to_owned(),
            _ => format!("x^{power}"),
        });
        f.pad(&terms.join("+"))
    }
}
