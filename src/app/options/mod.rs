//! The state as named options.

mod read;
mod write;

use super::View;
pub use crate::notation::{CourseOption, StateOption};

const EVERY_TREASURE: &str = "treasure";
/// What stands between two earlier runs. A run is written as its taps, first room and moves.
const BETWEEN_RUNS: &str = "; ";

impl StateOption {
    /// The view that it needs, if it would not outlast a change of view.
    const fn view(self) -> Option<View> {
        match self {
            Self::Direction | Self::Predict | Self::Guess => Some(View::Lfsr),
            Self::Cursor => Some(View::Map),
            _ => None,
        }
    }
}
