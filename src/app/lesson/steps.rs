//! The lesson's steps, read from the page of the manual that holds them.

use std::sync::LazyLock;

use itertools::Itertools;

use crate::{named::named, notation::ParseError};

const PAGE: &str = include_str!("../../../docs/lesson-steps.md");

pub static STEPS: LazyLock<Vec<LessonStep>> = LazyLock::new(|| {
    let topics = PAGE.split("\n## ").skip(1).map(|topic| topic.split("\n### "));
    let steps = topics.flat_map(|mut parts| {
        let topic = parts.next().unwrap_or_default().trim();
        parts.map(move |text| LessonStep::read(topic, text))
    });
    steps.collect::<Option<_>>().expect("a test reads every step")
});

#[derive(Debug)]
pub struct LessonStep {
    /// From 1.
    pub number: usize,
    pub topic: &'static str,
    pub figure: Figure,
    /// Its state, as on the command line.
    pub options: &'static str,
    /// The answer to the step before stands between pairs of asterisks.
    pub text: String,
    /// The rows of a [`Figure::Board`].
    pub board: Vec<&'static str>,
}

/// What a step shows under its words, in place of the whole view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Scene,
    Diagram,
    /// The diagram, with the next state given and the bit that falls out unknown.
    LostBit,
    States,
    Cycles,
    Hazards,
    Letters,
    /// The step's own lines of text.
    Board,
}

named!(Figure {
    Scene: "scene",
    Diagram: "diagram",
    LostBit: "lost bit",
    States: "states",
    Cycles: "cycles",
    Hazards: "hazards",
    Letters: "letters",
    Board: "board",
});

impl LessonStep {
    /// No number at all is the first step.
    pub fn numbered(text: &str) -> Result<&'static Self, ParseError> {
        let number = if text.trim().is_empty() { Some(1) } else { text.trim().parse().ok() };
        let step = STEPS.iter().find(|step| Some(step.number) == number);
        step.ok_or_else(|| ParseError::out_of_range(format!("steps run from 1 to {}", STEPS.len())))
    }

    pub fn words(&self) -> String {
        self.text.replace("**", "")
    }

    fn read(topic: &'static str, text: &'static str) -> Option<Self> {
        let mut lines = text.lines().filter(|line| !line.is_empty());
        let (number, heading) = lines.next()?.split_once(". ")?;
        let (figure, options, _) = heading.split('`').collect_tuple()?;
        let (board, words): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with("    "));
        Some(Self {
            number: number.parse().ok()?,
            topic,
            figure: Figure::named(figure.trim())?,
            options,
            text: words.join(" "),
            board: board.into_iter().map(str::trim).collect(),
        })
    }
}
