//! A polynomial's irreducible factors, and the order of x modulo each.

use std::iter;

use super::{
    Polynomial,
    modulus::{Modulus, primes_of},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Factor {
    pub base: Polynomial,
    /// How many times it divides the polynomial.
    pub times: u8,
    /// The least k for which it divides x^k + 1. For x, which never does, it is 1.
    pub order: u64,
}

impl Polynomial {
    /// Smallest first. The polynomial has degree 64 at most.
    pub(crate) fn factors(mut self) -> Vec<Factor> {
        let mut factors = Vec::new();
        for degree in 1.. {
            if self.degree() == 0 {
                break;
            }
            let is_last = self.degree() < 2 * degree;
            let bases =
                if is_last { vec![self] } else { self.part_of_degree(degree).split(degree) };
            for base in bases {
                let mut times = 0;
                while let Some(rest) = self.over(base) {
                    (self, times) = (rest, times + 1);
                }
                factors.push(Factor { base, times, order: base.order() });
            }
        }
        factors.sort_by_key(|factor| factor.base);
        factors
    }

    /// The product of its factors of this degree, given that it has none lower. They are the
    /// ones that it shares with x^(2^degree) + x.
    fn part_of_degree(self, degree: u8) -> Self {
        let power = Modulus::new(self).x_squared_times(degree);
        self.gcd(Self(u128::from(power) ^ Self::X.0))
    }

    /// Parts a product of distinct factors of one degree. A trace is 0 or 1 modulo each factor,
    /// and the trace of some power of x tells any two of them apart.
    fn split(self, degree: u8) -> Vec<Self> {
        if self.degree() <= degree {
            return Vec::from_iter((self != Self::ONE).then_some(self));
        }
        let modulus = Modulus::new(self);
        let mut parts = (0..self.degree()).map(|power| {
            let squares = iter::successors(Some(1 << power), |&last| Some(modulus.square(last)));
            self.gcd(Self(squares.take(degree.into()).fold(0, |sum, next| sum ^ next).into()))
        });
        let part = parts.find(|&part| part != Self::ONE && part != self).expect("a trace differs");
        [part.split(degree), self.divide(part).0.split(degree)].concat()
    }

    /// For an irreducible polynomial, this divides 2^degree - 1.
    fn order(self) -> u64 {
        let (modulus, mut order) = (Modulus::new(self), u64::MAX >> (64 - self.degree()));
        for prime in primes_of(order) {
            while order.is_multiple_of(prime) && modulus.power_of_x(order / prime) == 1 {
                order /= prime;
            }
        }
        order
    }
}
