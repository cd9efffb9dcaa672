//! A lesson and its steps.

use std::{
    fmt,
    sync::{Arc, LazyLock},
};

use super::Prose;
use crate::{
    app::{State, question::Scheme},
    art::plan,
    named::named,
    notation::{ParseError, tidy},
    words::count,
};

/// A longer answer is not quoted.
pub const LONGEST_QUOTE: usize = 26;
/// The most letters in a reason that the program words itself.
const USUAL_REASON: usize = 150;

const RESULT: &str = "result";

static BUILT_IN: LazyLock<Arc<Lesson>> = LazyLock::new(|| {
    Lesson::read(include_str!("../../../docs/lesson-steps.md")).expect("a test reads every step")
});

#[derive(Debug)]
pub struct Lesson {
    /// The file that it was read from.
    pub(in crate::app) text: String,
    /// The same without the teacher's note or comments, for a link.
    pub(in crate::app) public_text: String,
    /// There is at least one.
    pub steps: Vec<Arc<LessonStep>>,
    pub warnings: Vec<ParseError>,
}

#[derive(Debug)]
pub struct LessonStep {
    /// From 1.
    pub number: usize,
    pub topic: String,
    pub figure: Figure,
    pub words: Prose,
    /// The cells of a [`Figure::Board`], row by row.
    pub board: Vec<Vec<String>>,
    pub(in crate::app) state: State,
    /// How to mark the answer, if the step asks for one.
    pub(in crate::app) scheme: Option<Scheme>,
}

/// What a step shows under its words, in place of the whole view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Scene,
    /// The bits moving along the cells, with no wires.
    Shift,
    /// The wires that make the new bit, with no next state.
    Taps,
    Diagram,
    /// The diagram, with the next state given and the bit that falls out unknown.
    LostBit,
    States,
    Cycles,
    /// A room's byte, over the table that gives its hazard.
    Hazards,
    Letters,
    /// The step's own lines of text.
    Board,
}

named!(Figure {
    Scene: "scene",
    Shift: "shift",
    Taps: "taps",
    Diagram: "diagram",
    LostBit: "lost bit",
    States: "states",
    Cycles: "cycles",
    Hazards: "hazards",
    Letters: "letters",
    Board: "board",
});

impl Lesson {
    pub fn built_in() -> Arc<Self> {
        BUILT_IN.clone()
    }

    pub fn questions(&self) -> impl Iterator<Item = &Arc<LessonStep>> {
        self.steps.iter().filter(|step| step.is_question())
    }

    /// Its steps and, if it asks anything, the result.
    pub fn pages(&self) -> usize {
        self.steps.len() + self.questions().take(1).count()
    }

    pub fn page_name(&self, page: usize) -> String {
        if page > self.steps.len() { RESULT.to_owned() } else { page.to_string() }
    }

    /// No name at all is the first step.
    pub fn page_named(&self, text: &str) -> Result<usize, ParseError> {
        let name = tidy(text);
        let is_named =
            |&page: &usize| name.is_empty() || self.page_name(page) == name.trim_start_matches('0');
        let fault =
            || ParseError::out_of_range(format!("steps run from 1 to {}", self.steps.len()));
        (1..=self.pages()).find(is_named).ok_or_else(fault)
    }
}

/// Reads as `16 steps and 9 questions`.
impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let questions = self.questions().count();
        write!(
            f,
            "{} and {}",
            count(self.steps.len() as u32, "step"),
            count(questions as u32, "question")
        )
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
