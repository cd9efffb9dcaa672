//! One step of a lesson.

use super::{Prose, Scheme};
use crate::{art::plan, named::named};

/// A longer answer is not quoted.
pub const LONGEST_QUOTE: usize = 26;
/// The most letters in a reason that the program words itself.
const USUAL_REASON: usize = 150;

#[derive(Debug)]
pub struct LessonStep {
    /// From 1.
    pub number: usize,
    pub topic: String,
    pub figure: Figure,
    pub words: Prose,
    /// The cells of a [`Figure::Board`], row by row.
    pub board: Vec<Vec<String>>,
    /// The options in its heading, which set its room or its register.
    pub options: String,
    /// How to mark the answer, if the step asks for one.
    pub scheme: Option<Scheme>,
}

named! {
    /// What a step shows under its words, in place of the whole view.
    pub enum Figure {
        Scene = "scene",
        /// The bits moving along the cells, with no wires.
        Shift = "shift",
        /// The wires that make the new bit, with no next state.
        Taps = "taps",
        Diagram = "diagram",
        /// The diagram, with the next state given and the bit that falls out unknown.
        LostBit = "lost bit",
        States = "states",
        Cycles = "cycles",
        /// A room's byte, over the table that gives its hazard.
        Hazards = "hazards",
        Letters = "letters",
        /// The step's own lines of text.
        Board = "board",
    }
}

impl LessonStep {
    pub const fn is_question(&self) -> bool {
        self.scheme.is_some()
    }

    /// The rows that are kept for a reason, which are enough for its longest.
    pub fn reason_rows(&self, columns: usize) -> usize {
        // A reason comes after the answer that it is about.
        let rows = |reason: &str| {
            Prose::from(&*format!("Not {:x<LONGEST_QUOTE$}. {reason}", "")).rows(columns)
        };
        let reasons = self.scheme.iter().flat_map(Scheme::reasons);
        reasons.map(rows).fold(USUAL_REASON.div_ceil(columns), usize::max)
    }
}

impl Figure {
    /// The rows that it needs in plain print. A board needs its own.
    pub(super) const fn least_rows(self) -> usize {
        match self {
            Self::Scene => plan::SMALLEST.height as usize,
            Self::Shift | Self::Taps | Self::Diagram | Self::LostBit | Self::Hazards => 7,
            Self::States | Self::Cycles | Self::Letters => 4,
            Self::Board => 0,
        }
    }
}
