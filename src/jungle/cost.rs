//! What moves cost.

use std::{fmt, ops::Add};

use super::Move;

/// Fewer screens is better; fewer climbs breaks a tie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cost {
    pub screens: u32,
    pub climbs: u32,
}

impl Cost {
    pub fn of(step: Move) -> Self {
        match step.direction() {
            Some(_) => Self { screens: 1, climbs: 0 },
            None => Self { screens: 0, climbs: 1 },
        }
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { screens: self.screens + other.screens, climbs: self.climbs + other.climbs }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} and {}", count(self.screens, "screen"), count(self.climbs, "climb"))
    }
}

/// `1 screen`, or `2 screens`.
pub(crate) fn count(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
