//! A mark scheme: the answer, the known slips, and what to say about each.

use std::{collections::BTreeMap, sync::Arc};

use itertools::Itertools;

use super::{
    expected::{Expected, Keyboard, Value},
    spelling::{folded, holds, unspaced},
};
use crate::notation::{ParseError, printable, quoted, tidy};

#[derive(Clone, Debug, Default)]
pub struct Scheme {
    pub expected: Expected,
    /// The word that may follow a value, such as `steps`.
    pub unit: String,
    /// The answers, and then the slips.
    pub known: Vec<Known>,
    /// The place of each in that list, by its text in small letters.
    places: BTreeMap<String, usize>,
    /// The teacher's reason for any other wrong answer. It replaces the program's own.
    pub otherwise: Option<Arc<str>>,
}

/// A reply that the teacher has written out, with its mark.
#[derive(Clone, Debug)]
pub struct Known {
    pub typed: String,
    pub mark: Marking,
    /// `None` if it is not of the question's kind, as `fifteen` is no number.
    value: Option<Value>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Marking {
    Correct,
    /// Holds a reason that does not give the answer away.
    Wrong(Arc<str>),
}

impl Scheme {
    pub fn new(expected: Expected) -> Self {
        Self { expected, ..Self::default() }
    }

    pub fn reasons(&self) -> impl Iterator<Item = &str> {
        let slips = self.known.iter().filter_map(|known| match &known.mark {
            Marking::Wrong(reason) => Some(reason),
            Marking::Correct => None,
        });
        slips.dedup_by(|a, b| Arc::ptr_eq(a, b)).chain(&self.otherwise).map(|reason| &**reason)
    }

    /// A phone's keys for digits have no sign or point.
    pub fn keyboard(&self) -> Keyboard {
        let is_whole = |known: &Known| known.typed.bytes().all(|byte| byte.is_ascii_digit());
        match self.expected {
            Expected::Number if self.known.first().is_some_and(is_whole) => Keyboard::Digits,
            _ if self.expected.bit_count() > 0 => Keyboard::Digits,
            _ => Keyboard::Text,
        }
    }

    /// Whether the program could check the teacher's answers, if only it could read them all.
    pub fn has_unchecked_answer(&self) -> bool {
        self.expected.solution().is_some() && self.known.iter().any(|known| known.value.is_none())
    }

    /// Adds an answer or a slip from a lesson file, unless it contradicts what is known.
    pub fn add(&mut self, typed: &str, mark: Marking) -> Result<(), ParseError> {
        let (value, solution) = (self.expected.read(&folded(typed)), self.expected.solution());
        let is_right = value.as_ref().ok().map(|value| self.expected.fault_in(value).is_none());
        let twin = self.as_typed(typed);
        let fault = match (&mark, twin.map(|twin| &twin.mark), solution, &value) {
            (.., Some(_), Err(wrong_length @ ParseError::OutOfRange(_))) => {
                wrong_length.to_string()
            }
            (Marking::Correct, _, Some(solution), _) if is_right == Some(false) => {
                format!("{} cannot be right, as the answer is {solution}", quoted(typed))
            }
            (Marking::Wrong(_), Some(Marking::Wrong(_)), ..) => {
                format!("{} already has a reason", quoted(typed))
            }
            (Marking::Wrong(_), twin, ..) if twin.is_some() || is_right == Some(true) => {
                format!("{} is the right answer, not a slip", quoted(typed))
            }
            _ => {
                self.places.insert(tidy(typed), self.known.len());
                self.known.push(Known { typed: typed.to_owned(), mark, value: value.ok() });
                return Ok(());
            }
        };
        Err(ParseError::ambiguous(fault))
    }

    /// The reply as it is to be shown, and its mark. An error says what to type instead.
    pub fn mark(&self, reply: &str) -> Result<(String, Marking), ParseError> {
        let (whole, unit) = (folded(reply), folded(&self.unit));
        let bare = whole.strip_suffix(&unit).map(str::trim_end).filter(|bare| !bare.is_empty());
        let bare = bare.unwrap_or(&whole);
        let value = self.expected.read(bare);
        let shown = match (&value, &self.expected) {
            (Ok(Value::Word(state)), Expected::State { .. }) => state.binary(),
            _ => printable(reply.split_whitespace().join(" ").trim_end_matches('.')),
        };

        // The closest match counts, since a slip may differ from the answer by just an accent.
        let spellings = [&whole, bare].map(unspaced);
        let known = || self.known.iter();
        let closest = self
            .as_typed(reply)
            .or(known().find(|known| spellings.contains(&unspaced(&folded(&known.typed)))))
            .or(known().find(|known| value.is_ok() && known.value.as_ref() == value.as_ref().ok()));
        if let Some(known) = closest {
            return Ok((shown, known.mark.clone()));
        }
        let is_held =
            |known: &Known| known.mark == Marking::Correct && holds(&whole, &folded(&known.typed));
        if matches!(self.expected, Expected::Words) && known().any(is_held) {
            return Err(self.expected.advice());
        }
        let fault = self.expected.fault_in(&value?);
        let reason = fault.map(|fault| self.otherwise.clone().unwrap_or(fault.into()));
        Ok((shown, reason.map_or(Marking::Correct, Marking::Wrong)))
    }

    fn as_typed(&self, text: &str) -> Option<&Known> {
        self.places.get(&tidy(text)).map(|&place| &self.known[place])
    }
}
