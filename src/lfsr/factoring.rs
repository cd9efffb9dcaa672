//! What a polynomial's factors say about the period.

use itertools::Itertools;

use super::{Factor, Lfsr, Polynomial, Setup, WordWidth};

/// The polynomial that the convention writes, and its factors.
#[derive(Clone, Debug)]
pub(crate) struct Factoring {
    pub polynomial: Polynomial,
    pub factors: Vec<Factor>,
    lfsr: Lfsr,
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
    /// The longest period is the orders' least common multiple, times the multiplier.
    Reducible {
        orders: Vec<u64>,
        multiplier: u8,
    },
    /// The same, where XNOR raises the multiplier: it acts as one more factor x+1.
    Inverted {
        orders: Vec<u64>,
        multiplier: u8,
    },
}

impl Factoring {
    pub fn of(setup: &Setup) -> Self {
        let polynomial = setup.convention.polynomial(setup.lfsr);
        Self { polynomial, factors: polynomial.factors(), lfsr: setup.lfsr }
    }

    pub fn is_irreducible(&self) -> bool {
        matches!(self.factors[..], [Factor { times: 1, .. }])
    }

    pub fn verdict(&self) -> Verdict {
        let (degree, width) = (self.polynomial.degree(), self.lfsr.width());
        let factors = self.factors.iter().filter(|factor| factor.base != Polynomial::X);
        let orders = factors.clone().map(|factor| factor.order).collect_vec();
        let multiplier =
            factors.clone().map(|factor| factor.times).max().unwrap_or(1).next_power_of_two();
        let raised = factors
            .filter(|factor| factor.base == Polynomial::X_PLUS_ONE && self.lfsr.gates_invert());
        let raised = raised
            .map(|factor| (factor.times + 1).next_power_of_two())
            .find(|&raised| raised > multiplier);
        match (&orders[..], self.is_irreducible(), raised) {
            ([], ..) => Verdict::NoFeedback,
            (.., Some(multiplier)) => Verdict::Inverted { orders, multiplier },
            (&[order], true, _) if order != u64::MAX >> (64 - degree) => {
                Verdict::Irreducible { order }
            }
            (&[order], true, _) if degree < width.get() => Verdict::Short { degree, width, order },
            (_, true, _) => Verdict::Primitive { degree },
            (_, false, _) => Verdict::Reducible { orders, multiplier },
        }
    }
}
