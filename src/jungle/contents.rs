//! The things a room can hold, and their names.

use std::fmt;

/// What lies across the middle of the path. Prints as `tar pit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hazard {
    /// One hole, with a ladder.
    OneHole,
    /// Three holes, with a ladder in the middle one.
    ThreeHoles,
    /// A black pit.
    TarPit,
    /// A blue pit, also called a swamp.
    Quicksand,
    /// Three crocodiles in a pond.
    Crocodiles,
    /// A tar pit that opens and closes.
    ShiftingTarPit,
    /// Quicksand that opens and closes.
    ShiftingQuicksand,
}

/// What stands or rolls on the path. Prints as `one still log`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Objects {
    /// One rolling log.
    OneRollingLog,
    /// Two rolling logs, close together.
    TwoCloseRollingLogs,
    /// Two rolling logs, twice as far apart.
    TwoSpacedRollingLogs,
    /// Three rolling logs.
    ThreeRollingLogs,
    /// One log that stays put.
    OneStillLog,
    /// Three logs that stay put.
    ThreeStillLogs,
    /// A camp fire.
    Fire,
    /// A coiled snake.
    Snake,
}

/// What Harry came for. Prints as `gold bar`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Treasure {
    /// 2000 points.
    MoneyBag,
    /// 3000 points.
    SilverBar,
    /// 4000 points.
    GoldBar,
    /// 5000 points.
    DiamondRing,
}

impl Treasure {
    /// What taking it adds to the score.
    pub const fn points(self) -> u32 {
        match self {
            Self::MoneyBag => 2000,
            Self::SilverBar => 3000,
            Self::GoldBar => 4000,
            Self::DiamondRing => 5000,
        }
    }
}

impl Objects {
    /// How many things it is.
    pub(crate) const fn count(self) -> u16 {
        match self {
            Self::OneRollingLog | Self::OneStillLog | Self::Fire | Self::Snake => 1,
            Self::TwoCloseRollingLogs | Self::TwoSpacedRollingLogs => 2,
            Self::ThreeRollingLogs | Self::ThreeStillLogs => 3,
        }
    }
}

impl fmt::Display for Hazard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::OneHole => "one hole",
            Self::ThreeHoles => "three holes",
            Self::TarPit => "tar pit",
            Self::Quicksand => "quicksand",
            Self::Crocodiles => "crocodiles",
            Self::ShiftingTarPit => "shifting tar pit",
            Self::ShiftingQuicksand => "shifting quicksand",
        })
    }
}

impl fmt::Display for Objects {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::OneRollingLog => "one rolling log",
            Self::TwoCloseRollingLogs => "two close rolling logs",
            Self::TwoSpacedRollingLogs => "two spaced rolling logs",
            Self::ThreeRollingLogs => "three rolling logs",
            Self::OneStillLog => "one still log",
            Self::ThreeStillLogs => "three still logs",
            Self::Fire => "fire",
            Self::Snake => "snake",
        })
    }
}

impl fmt::Display for Treasure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::MoneyBag => "money bag",
            Self::SilverBar => "silver bar",
            Self::GoldBar => "gold bar",
            Self::DiamondRing => "diamond ring",
        })
    }
}
