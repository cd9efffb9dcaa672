//! Why a register's period is what it is.

use std::fmt;

use itertools::Itertools;

use crate::lfsr::{Cycles, Factor, Factoring, Verdict};

impl Factoring {
    /// The terms of its product, as in `(x+1)^2` and `(x^2+x+1)`.
    pub fn powers(&self) -> Vec<String> {
        let powers = self.factors.iter().map(|Factor { base, times, .. }| match times {
            1 => format!("({base})"),
            _ => format!("({base})^{times}"),
        });
        if self.factors.is_empty() { vec!["1".to_owned()] } else { powers.collect() }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoFeedback => write!(f, "without feedback: every bit falls out"),
            Self::Primitive { degree } => write!(f, "primitive: x has order 2^{degree}-1"),
            Self::Short { degree, width, order } => {
                write!(f, "primitive, but of degree {degree} in {width} bits: x has order {order}")
            }
            Self::Irreducible { order } => {
                write!(f, "irreducible, but not primitive: x has order {order}")
            }
            Self::Inverted { orders, multiplier } => write!(
                f,
                "made of factors of order {}; XNOR adds an x+1, and a repeat multiplies by {multiplier}",
                orders.iter().format(", ")
            ),
            Self::Reducible { orders, multiplier } => {
                write!(f, "reducible, with factors of order {}", orders.iter().format(", "))?;
                if *multiplier > 1 {
                    write!(f, "; a repeat multiplies by {multiplier}")
                } else {
                    Ok(())
                }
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
