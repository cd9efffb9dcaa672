//! The Galois form: the same output, with the XORs between the cells.

use super::{Bits, Register, Time, Width, polynomial::Polynomial};

/// Shifts left, and XORs its mask into the state when a 1 falls out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Galois {
    width: Width,
    modulus: Polynomial,
}

impl Galois {
    pub fn twin_of(register: Register) -> Self {
        Self { width: register.width(), modulus: register.characteristic_polynomial() }
    }

    pub fn mask(self) -> Bits {
        Bits::truncate(self.width, self.modulus.0)
    }

    /// The state that gives the same output as the Fibonacci register does from `seed`.
    ///
    /// The output is the long division of the state by the polynomial, and `seed` is the
    /// output's first bits, so multiplying them back gives the state.
    pub fn seed_for(self, seed: Bits) -> Bits {
        let product = seed.ones().fold(0, |sum, bit| sum ^ self.modulus.0 << bit);
        Bits::truncate(self.width, product >> self.width.get())
    }

    pub fn step(self, state: Bits, time: Time) -> Option<Bits> {
        let value = match time {
            Time::Forwards => self.modulus.times_x(state.wide()),
            Time::Back if !self.mask().has(0) => return None,
            Time::Back if state.has(0) => (state.wide() ^ self.modulus.0) >> 1,
            Time::Back => state.wide() >> 1,
        };
        Some(Bits::truncate(self.width, value))
    }
}
