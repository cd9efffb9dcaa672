//! What moves cost.

use std::ops::Add;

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
