//! Arithmetic modulo a polynomial of degree 1 to 64. A residue is its coefficients, in a `u64`.

use super::Polynomial;

/// A residue is squared four bits at a time.
const NIBBLE: u8 = 4;

pub(super) struct Modulus {
    degree: u8,
    /// The polynomial's terms below x^64.
    terms: u64,
    /// The highest term that a residue can have.
    top: u64,
    /// For each nibble of a residue, the square of each value. Squaring is linear over GF(2), so
    /// a residue's square is the sum of its nibbles' squares.
    squares: Vec<[u64; 16]>,
}

impl Modulus {
    pub fn new(polynomial: Polynomial) -> Self {
        let (degree, terms) = (polynomial.degree(), polynomial.0 as u64);
        let nibbles = degree.div_ceil(NIBBLE).into();
        let squares = Vec::with_capacity(nibbles);
        let mut modulus = Self { degree, terms, top: 1 << (degree - 1), squares };
        let mut next_square = 1;
        for _ in 0..nibbles {
            let mut sums = [0; 16];
            for bit in [1, 2, 4, 8] {
                (0..bit).for_each(|lower| sums[bit | lower] = sums[lower] ^ next_square);
                next_square = modulus.times_x(modulus.times_x(next_square));
            }
            modulus.squares.push(sums);
        }
        modulus
    }

    /// x^(2^n).
    pub fn x_squared_times(&self, n: u8) -> u64 {
        (0..n).fold(self.times_x(1), |power, _| self.square(power))
    }

    pub fn power_of_x(&self, exponent: u64) -> u64 {
        // The exponent's first few bits give a power that needs no reducing.
        let rest = bit_length(exponent).saturating_sub(self.degree.ilog2());
        (0..rest).rev().fold(1 << exponent.unbounded_shr(rest), |power, bit| {
            let square = self.square(power);
            if exponent >> bit & 1 == 1 { self.times_x(square) } else { square }
        })
    }

    /// 1 + x + ... + x^(count-1). Its square times x + 1 is the sum of twice as many.
    pub fn sum_of_powers(&self, count: u64) -> u64 {
        (0..bit_length(count)).rev().fold(0, |sum, bit| {
            let square = self.square(sum);
            let doubled = self.times_x(square) ^ square;
            if count >> bit & 1 == 1 { self.times_x(doubled) ^ 1 } else { doubled }
        })
    }

    pub fn square(&self, mut residue: u64) -> u64 {
        let mut sum = 0;
        for squares in &self.squares {
            sum ^= squares[residue as usize % squares.len()];
            residue >>= NIBBLE;
        }
        sum
    }

    fn times_x(&self, residue: u64) -> u64 {
        (residue << 1) ^ if residue & self.top == 0 { 0 } else { self.terms }
    }
}

const fn bit_length(number: u64) -> u32 {
    u64::BITS - number.leading_zeros()
}

/// The primes that divide a number, each once.
pub(super) fn primes_of(number: u64) -> Vec<u64> {
    let found = machine_factor::factorize(number);
    found.factors[..found.len].iter().copied().filter(|&prime| prime > 1).collect()
}
