//! Sprites, kept as the text that they look like, each drawn in several sizes.
//!
//! A character is a pixel: `#`, `@`, `%` and `&` are ink, `.` and `:` are paper, and a space is clear.
//! An `ascii` drawing is made of letters instead, one to a cell.

mod animals;
mod harry;
mod icons;
mod marks;
mod obstacles;
mod treasures;

pub use animals::*;
pub use harry::*;
pub use icons::*;
pub use marks::*;
pub use obstacles::*;
pub use treasures::*;

use super::paint::Paint;
use crate::jungle::{Objects, Treasure};

pub struct Sprite {
    /// Each character's paint. Any other takes the first.
    pub paints: &'static [(char, Paint)],
    pub small: &'static str,
    pub medium: &'static str,
    pub large: &'static str,
    /// For `--ascii`, at every size.
    pub ascii: &'static str,
}

pub const fn treasure(treasure: Treasure) -> &'static Sprite {
    match treasure {
        Treasure::MoneyBag => &MONEY_BAG,
        Treasure::SilverBar => &SILVER_BAR,
        Treasure::GoldBar => &GOLD_BAR,
        Treasure::DiamondRing => &DIAMOND_RING,
    }
}

pub const fn object(objects: Objects) -> &'static Sprite {
    match objects {
        Objects::Fire => &FIRE,
        Objects::Snake => &SNAKE,
        Objects::OneStillLog | Objects::ThreeStillLogs => &STILL_LOG,
        _ => &ROLLING_LOG,
    }
}
