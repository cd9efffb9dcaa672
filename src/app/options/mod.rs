//! The state as named options.

mod read;
mod write;

use super::View;
use crate::named::named;

named! {
    /// A part of the state that Harry's moves do not give. They are set in this order.
    #[derive(PartialOrd, Ord)]
    pub enum StateOption {
        Register = "register",
        Steps = "steps",
        Direction = "direction",
        Cell = "cell",
        Panel = "panel",
        HideAnswers = "hide-answers",
        Predict = "predict",
        Guess = "guess",
        Hints = "hints",
        Cursor = "cursor",
        Search = "search",
        NoEnding = "no-ending",
        Earlier = "earlier",
    }

    /// The place in the lesson.
    #[derive(PartialOrd, Ord)]
    pub enum CourseOption {
        Lesson = "lesson",
        Interrupted = "interrupted",
        Bookmark = "bookmark",
        Marks = "marks",
    }
}

const EVERY_TREASURE: &str = "treasure";
/// What stands between two earlier runs. A run is written as its taps, first room and moves.
const BETWEEN_RUNS: &str = "; ";

impl StateOption {
    pub const fn is_switch(self) -> bool {
        matches!(self, Self::HideAnswers | Self::Predict | Self::NoEnding)
    }

    /// The view that it needs, if it would not outlast a change of view.
    const fn view(self) -> Option<View> {
        match self {
            Self::Direction | Self::Predict | Self::Guess => Some(View::Lfsr),
            Self::Cursor => Some(View::Map),
            _ => None,
        }
    }
}
