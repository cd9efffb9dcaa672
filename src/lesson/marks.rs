//! How a pupil has done at each question.

use std::{collections::BTreeMap, fmt};

use itertools::Itertools;

use super::Lesson;
use crate::{
    named::named,
    notation::{ParseError, is_separator},
};

named! {
    pub enum Mark {
        First = "first",
        /// After a wrong try, or after skipping to the answer.
        Later = "later",
        NotYet = "not-yet",
    }
}

/// By step. A question that has been neither tried nor skipped has none.
#[derive(Clone, Debug, Default)]
pub struct Marks(BTreeMap<usize, Mark>);

impl Marks {
    /// Reads `first 7,9 later 11`.
    pub fn parse(text: &str, lesson: &Lesson) -> Result<Self, ParseError> {
        let (mut marks, mut mark) = (Self::default(), None);
        for word in text.split(is_separator).filter(|word| !word.is_empty()) {
            let step = lesson.questions().find(|step| step.number.to_string() == word);
            match (Mark::named(word), mark.zip(step)) {
                (Some(named), _) => mark = Some(named),
                (None, Some((mark, step))) => _ = marks.0.insert(step.number, mark),
                (None, None) => {
                    let advice =
                        "give first, later or not-yet, and then the steps of those questions";
                    return Err(
                        ParseError::unrecognised(format!("is out of place; {advice}")).about(word)
                    );
                }
            }
        }
        Ok(marks)
    }

    pub fn of(&self, step: usize) -> Mark {
        self.0.get(&step).copied().unwrap_or(Mark::NotYet)
    }

    pub fn right(&mut self, step: usize) {
        let mark = self.0.entry(step).or_insert(Mark::First);
        if *mark == Mark::NotYet {
            *mark = Mark::Later;
        }
    }

    pub fn missed(&mut self, step: usize) {
        self.0.entry(step).or_insert(Mark::NotYet);
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let group = |mark: Mark| {
            let steps =
                self.0.iter().filter(|(_, own)| **own == mark).map(|(step, _)| step).join(",");
            (!steps.is_empty()).then(|| format!("{} {steps}", mark.name()))
        };
        write!(f, "{}", Mark::ALL.into_iter().filter_map(group).format(" "))
    }
}
