//! A mark scheme: the answer, the known slips, and what to say about each.

use itertools::Itertools;

use super::expected::{Answer, Expected, words_of};
use crate::notation::{ParseError, printable, quoted};

#[derive(Clone, Debug)]
pub struct Scheme {
    pub(super) expected: Expected,
    /// Words that an answer may have or leave out, such as `steps`.
    spare_words: Vec<String>,
    slips: Vec<(Answer, String)>,
    /// For any other wrong answer, in place of the reason that the register gives.
    pub otherwise: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Marking {
    Correct,
    /// With a reason that does not give the answer.
    Wrong(String),
}

impl Scheme {
    pub fn new(expected: Expected) -> Self {
        Self { expected, spare_words: Vec::new(), slips: Vec::new(), otherwise: None }
    }

    /// A word that is part of the answer is never spare.
    pub fn with_spare_words(self, text: &str) -> Self {
        let spare_words = words_of(text).filter(|word| !self.expected.needs(word)).collect();
        Self { spare_words, ..self }
    }

    pub const fn asks_for_state(&self) -> bool {
        matches!(self.expected, Expected::State { .. })
    }

    /// Refuses an answer in a lesson file that would not be marked correct.
    pub fn check_answer(&self, text: &str) -> Result<(), ParseError> {
        match self.expected.fault_in(&self.read(text)?) {
            None => Ok(()),
            Some(_) => Err(ParseError::unrecognised(format!(
                "{} cannot be right, as the answer is {}",
                quoted(text),
                self.expected
            ))),
        }
    }

    pub fn add_slip(&mut self, text: &str, reason: &str) -> Result<(), ParseError> {
        let slip = self.read(text)?;
        let fault = if self.expected.fault_in(&slip).is_none() {
            "is the right answer, not a slip"
        } else if self.slips.iter().any(|(known, _)| *known == slip) {
            "already has a reason"
        } else {
            self.slips.push((slip, reason.to_owned()));
            return Ok(());
        };
        Err(ParseError::ambiguous(format!("{} {fault}", quoted(text))))
    }

    /// The answer as it is to be shown, and its mark.
    pub fn mark(&self, text: &str) -> Result<(String, Marking), ParseError> {
        let answer = self.read(text)?;
        let shown = match &answer {
            Answer::State(state) => state.binary(),
            _ => printable(&text.split_whitespace().join(" ")),
        };
        let Some(fault) = self.expected.fault_in(&answer) else {
            return Ok((shown, Marking::Correct));
        };
        let slip = self.slips.iter().find(|(slip, _)| *slip == answer).map(|(_, reason)| reason);
        Ok((shown, Marking::Wrong(slip.or(self.otherwise.as_ref()).cloned().unwrap_or(fault))))
    }

    fn read(&self, text: &str) -> Result<Answer, ParseError> {
        self.expected
            .read(&words_of(text).filter(|word| !self.spare_words.contains(word)).collect_vec())
    }
}
