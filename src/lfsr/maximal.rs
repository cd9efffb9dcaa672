//! Which wirings visit every state but one.

use itertools::Itertools;

use super::{
    Kind, Lfsr, Polynomial, Word, WordWidth,
    modulus::{Modulus, primes_of},
};

impl Lfsr {
    pub fn is_maximal(self) -> bool {
        primitivity(self.width())(&self.characteristic())
    }
}

/// Every primitive polynomial of a degree, smallest first.
pub(crate) fn primitive_polynomials(degree: WordWidth) -> impl Iterator<Item = Polynomial> {
    let middles = 0..1_u128 << degree.top();
    let candidates = middles.map(move |middle| Polynomial(1 << degree.get() | middle << 1 | 1));
    candidates.filter(primitivity(degree))
}

/// The plain maximal register with the fewest taps; of those, the one with the highest mask.
pub(crate) fn simplest_maximal(width: WordWidth) -> Lfsr {
    let is_primitive = primitivity(width);
    let top = Word::truncate(width, 1 << width.top());
    let others = (1..).step_by(2).flat_map(|count| width.cells().skip(1).combinations(count));
    others
        .map(|cells| Lfsr { kind: Kind::PLAIN, taps: cells.into_iter().fold(top, Word::flip) })
        .find(|lfsr| is_primitive(&lfsr.characteristic()))
        .expect("every width has a maximal register")
}

/// A test of whether x has order 2^degree - 1 modulo a polynomial of that degree.
fn primitivity(degree: WordWidth) -> impl Fn(&Polynomial) -> bool {
    let period = degree.longest_period();
    let shorter: Vec<u64> = primes_of(period).into_iter().map(|prime| period / prime).collect();
    move |&polynomial| {
        // Otherwise x or x+1 is a factor.
        if !polynomial.has(0) || polynomial.0.count_ones() % 2 == 0 {
            return false;
        }
        let modulus = Modulus::new(polynomial);
        u128::from(modulus.x_squared_times(degree.get())) == Polynomial::X.0
            && shorter.iter().all(|&steps| modulus.power_of_x(steps) != 1)
    }
}
