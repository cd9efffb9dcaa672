//! Why a register's period is what it is.

use std::fmt;

use itertools::Itertools;

use crate::lfsr::{Cycles, Factor, Polynomial, Setup, WordWidth};

/// The polynomial that the convention writes, and its factors.
#[derive(Clone, Debug)]
pub(crate) struct Factoring {
    pub polynomial: Polynomial,
    pub factors: Vec<Factor>,
    width: WordWidth,
}

impl Factoring {
    pub fn of(setup: &Setup) -> Self {
        let polynomial = setup.convention.polynomial(setup.lfsr);
        Self { polynomial, factors: polynomial.factors(), width: setup.lfsr.width() }
    }

    pub fn is_irreducible(&self) -> bool {
        matches!(self.factors[..], [Factor { times: 1, .. }])
    }

    /// Reads as `(x+1)^2(x^2+x+1)`.
    pub fn product(&self) -> String {
        let powers = self.factors.iter().map(|Factor { base, times, .. }| match times {
            1 => format!("({base})"),
            _ => format!("({base})^{times}"),
        });
        if self.factors.is_empty() { "1".to_owned() } else { powers.collect() }
    }

    /// Reads as `irreducible, but not primitive: x has order 51`.
    pub fn verdict(&self) -> String {
        let degree = self.polynomial.degree();
        let orders = self.factors.iter().filter(|factor| factor.base != Polynomial::X);
        let orders = orders.map(|factor| factor.order).collect_vec();
        match orders[..] {
            [] => "without feedback: every bit falls out".to_owned(),
            [order] if self.is_irreducible() && order != u64::MAX >> (64 - degree) => {
                format!("irreducible, but not primitive: x has order {order}")
            }
            [order] if self.is_irreducible() && degree < self.width.get() => {
                format!(
                    "primitive, but of degree {degree} in {} bits: x has order {order}",
                    self.width
                )
            }
            [_] if self.is_irreducible() => format!("primitive: x has order 2^{degree}-1"),
            _ => {
                let most = self.factors.iter().filter(|factor| factor.base != Polynomial::X);
                let repeats = match most.map(|factor| factor.times).max().unwrap_or(1) {
                    1 => String::new(),
                    times => format!("; a repeat multiplies by {}", times.next_power_of_two()),
                };
                format!("reducible, with factors of order {}{repeats}", orders.iter().join(", "))
            }
        }
    }
}

/// Reads as `5 of length 51, 1 of length 1`. A long list says `length` only once.
impl fmt::Display for Cycles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups = self.cycles.iter().enumerate().map(|(index, (length, count))| {
            let unit = if index == 0 || self.cycles.len() <= 3 { "length " } else { "" };
            format!("{count} of {unit}{length}")
        });
        write!(f, "{}", groups.format(", "))?;
        match self.lead_in_states {
            0 => Ok(()),
            states => write!(f, "; {states} states only lead in"),
        }
    }
}
