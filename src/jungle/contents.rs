//! The things a room can hold, and their names.

use crate::named::named;

named! {
    /// What lies across the middle of the path. Prints as `tar pit`.
    pub enum Hazard {
        /// One hole, with a ladder.
        OneHole = "one hole",
        /// Three holes, with a ladder in the middle one.
        ThreeHoles = "three holes",
        /// A black pit.
        TarPit = "tar pit",
        /// A blue pit, also called a swamp.
        Quicksand = "quicksand",
        /// Three crocodiles in a pond.
        Crocodiles = "crocodiles",
        /// A tar pit that opens and closes.
        ShiftingTarPit = "shifting tar pit",
        /// Quicksand that opens and closes.
        ShiftingQuicksand = "shifting quicksand",
    }

    /// What stands or rolls on the path, in the order of bits 2 to 0. Prints as `one still log`.
    pub enum Objects {
        /// One rolling log.
        OneRollingLog = "one rolling log",
        /// Two rolling logs, close together.
        TwoCloseRollingLogs = "two close rolling logs",
        /// Two rolling logs, twice as far apart.
        TwoSpacedRollingLogs = "two spaced rolling logs",
        /// Three rolling logs.
        ThreeRollingLogs = "three rolling logs",
        /// One log that stays put.
        OneStillLog = "one still log",
        /// Three logs that stay put.
        ThreeStillLogs = "three still logs",
        /// A camp fire.
        Fire = "fire",
        /// A coiled snake.
        Snake = "snake",
    }

    /// What Harry came for, in the order of bits 1 and 0. Prints as `gold bar`.
    pub enum Treasure {
        /// 2000 points.
        MoneyBag = "money bag",
        /// 3000 points.
        SilverBar = "silver bar",
        /// 4000 points.
        GoldBar = "gold bar",
        /// 5000 points.
        DiamondRing = "diamond ring",
    }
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
