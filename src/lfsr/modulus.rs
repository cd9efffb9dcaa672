//! Arithmetic modulo a polynomial of degree 1 to 64. A residue is its coefficients, in a `u64`.

use super::Polynomial;

pub(super) struct Modulus {
    degree: u8,
    /// The polynomial's terms below x^64.
    terms: u64,
    /// The square of each power of x. Squaring is linear over GF(2), so these give all the rest.
    squares: [u64; 64],
}

impl Modulus {
    pub fn new(polynomial: Polynomial) -> Self {
        let degree = polynomial.degree();
        let mut modulus = Self { degree, terms: polynomial.0 as u64, squares: [1; 64] };
        for power in 1..usize::from(degree) {
            modulus.squares[power] = modulus.times_x(modulus.times_x(modulus.squares[power - 1]));
        }
        modulus
    }

    pub fn times_x(&self, residue: u64) -> u64 {
        (residue << 1) ^ (self.terms * (residue >> (self.degree - 1)))
    }

    pub fn square(&self, mut residue: u64) -> u64 {
        self.squares[..self.degree.into()].iter().fold(0, |sum, square| {
            let is_term = residue & 1;
            residue >>= 1;
            sum ^ (square & is_term.wrapping_neg())
        })
    }

    pub fn power_of_x(&self, exponent: u64) -> u64 {
        (0..u64::BITS - exponent.leading_zeros()).rev().fold(1, |power, bit| {
            let square = self.square(power);
            if exponent >> bit & 1 == 1 { self.times_x(square) } else { square }
        })
    }
}

/// The primes that divide a number, each once.
pub(super) fn primes_of(number: u64) -> Vec<u64> {
    let found = machine_factor::factorize(number);
    found.factors[..found.len].iter().copied().filter(|&prime| prime > 1).collect()
}
