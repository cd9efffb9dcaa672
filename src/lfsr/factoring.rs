//! What a polynomial's factors say about the period.

use itertools::Itertools;

use super::{Factor, Polynomial, Setup, WordWidth};

/// The polynomial that the convention writes, and its factors.
#[derive(Clone, Debug)]
pub(crate) struct Factoring {
    pub polynomial: Polynomial,
    pub factors: Vec<Factor>,
    width: WordWidth,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    NoFeedback,
    Primitive {
        degree: u8,
    },
    /// Primitive, but of a lower degree than the register's width.
    Short {
        degree: u8,
        width: WordWidth,
        order: u64,
    },
    Irreducible {
        order: u64,
    },
    /// The factors' orders, and what a repeated factor multiplies the period by.
    Reducible {
        orders: Vec<u64>,
        multiplier: u8,
    },
}

impl Factoring {
    pub fn of(setup: &Setup) -> Self {
        let polynomial = setup.convention.polynomial(setup.lfsr);
        Self { polynomial, factors: polynomial.factors(), width: setup.lfsr.width() }
    }

    pub fn is_irreducible(&self) -> bool {
        matches!(self.factors[..], [Factor { times: 1, .. }])
    }

    pub fn verdict(&self) -> Verdict {
        let (degree, width) = (self.polynomial.degree(), self.width);
        let factors = self.factors.iter().filter(|factor| factor.base != Polynomial::X);
        let orders = factors.clone().map(|factor| factor.order).collect_vec();
        match (&orders[..], self.is_irreducible()) {
            ([], _) => Verdict::NoFeedback,
            (&[order], true) if order != u64::MAX >> (64 - degree) => {
                Verdict::Irreducible { order }
            }
            (&[order], true) if degree < width.get() => Verdict::Short { degree, width, order },
            (_, true) => Verdict::Primitive { degree },
            (_, false) => {
                let repeats = factors.map(|factor| factor.times).max().unwrap_or(1);
                Verdict::Reducible { orders, multiplier: repeats.next_power_of_two() }
            }
        }
    }
}
