//! A lesson and its steps.

use std::sync::{Arc, LazyLock};

use crate::{
    app::{App, Opening, question::Scheme},
    named::named,
    notation::ParseError,
};

static BUILT_IN: LazyLock<Arc<Lesson>> = LazyLock::new(|| {
    Lesson::read(include_str!("../../../docs/lesson-steps.md")).expect("a test reads every step")
});

#[derive(Debug)]
pub struct Lesson {
    /// The file that it was read from.
    pub(in crate::app) text: String,
    /// There is at least one.
    pub steps: Vec<Arc<LessonStep>>,
}

#[derive(Debug)]
pub struct LessonStep {
    /// From 1.
    pub number: usize,
    pub topic: String,
    pub figure: Figure,
    pub words: String,
    /// The cells of a [`Figure::Board`], row by row.
    pub board: Vec<Vec<String>>,
    pub(in crate::app) opening: Opening,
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

    /// No number at all is the first step.
    pub fn step_numbered(&self, text: &str) -> Result<&Arc<LessonStep>, ParseError> {
        let number = if text.trim().is_empty() { Some(1) } else { text.trim().parse().ok() };
        let step = self.steps.iter().find(|step| Some(step.number) == number);
        step.ok_or_else(|| {
            ParseError::out_of_range(format!("steps run from 1 to {}", self.steps.len()))
        })
    }
}

impl LessonStep {
    /// Its state, before any detour.
    pub(super) fn staged(&self) -> App {
        self.opening.open().expect("each step is opened when its lesson is read").0
    }
}

impl Figure {
    /// Whether it is redrawn as the arrows move Harry or step the register.
    pub const fn is_live(self) -> bool {
        matches!(self, Self::Scene | Self::Shift | Self::Taps | Self::Diagram)
    }
}
