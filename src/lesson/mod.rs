//! A lesson as data: its steps, how its file is read, and how replies are marked.

mod choice;
mod file;
mod link;
mod marking;
mod marks;
mod prose;
mod stage;
mod step;

use std::{fmt, sync::Arc};

pub use choice::Choice;
pub use marking::{Expected, Keyboard, Marking, Scheme};
pub use marks::{Mark, Marks};
pub use prose::{Prose, Style, column_widths};
pub use stage::Stage;
pub use step::{Figure, LONGEST_QUOTE, LessonStep};

use crate::{
    notation::{ParseError, tidy},
    words::count,
};

/// The name of the page after the last step.
pub const RESULT: &str = "result";

#[derive(Debug)]
pub struct Lesson {
    /// The text that it was read from.
    pub text: String,
    /// There is at least one.
    pub steps: Vec<Arc<LessonStep>>,
    pub warnings: Vec<Warning>,
}

/// A line that the class may not see as it was meant. The lesson still opens.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Warning {
    pub line: usize,
    /// The cause never quotes the line, which may hold an answer.
    pub cause: String,
}

impl Lesson {
    /// Reads a lesson file, or a lesson from a link.
    pub fn read(text: &str, open: stage::OpenStage) -> Result<Arc<Self>, ParseError> {
        let read = if text.starts_with(link::FIRST_LINE) { link::read } else { file::read };
        read(text, open).map(Arc::new)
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
