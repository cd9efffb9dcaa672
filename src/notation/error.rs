//! What can be wrong with typed text.

use std::fmt;

use itertools::Itertools;

use super::quoted;
use crate::lfsr::WordWidth;

/// Why some text could not be read. It prints as advice that is safe to send to a terminal.
///
/// ```
/// use pitfall81::{Moves, ParseError};
///
/// let error = "6R\n2L lefft".parse::<Moves>().unwrap_err();
/// assert!(matches!(error, ParseError::Unrecognised(_)));
/// assert_eq!((error.line(), error.column()), (2, 4));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
#[non_exhaustive]
pub enum ParseError {
    /// It is no spelling of what was wanted.
    Unrecognised(Fault),
    /// It could be read in more than one way.
    Ambiguous(Fault),
    /// It names a room, cell or number that there is not.
    OutOfRange(Fault),
    /// It names a wiring that cannot be walked, or a byte that the wiring never reaches.
    NoJungle(Fault),
    /// It passes a stated limit.
    TooLong(Fault),
    /// It was written by a later version.
    NewerFormat(Fault),
}

/// The place and the wording of a [`ParseError`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// `None` blames the whole text.
    line: Option<usize>,
    /// `None` blames the whole line.
    column: Option<usize>,
    message: String,
    remedies: Vec<Remedy>,
}

/// What would put a fault right. Each front end words the ones that it can offer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remedy {
    Width(WordWidth),
    /// Options to set together, each with its value.
    Set(Vec<(&'static str, String)>),
    /// A search for the reading that gives what the book prints.
    Compare,
}

/// Matches any variant, and binds its fault.
macro_rules! any_kind {
    ($fault:ident) => {
        Self::Unrecognised($fault)
            | Self::Ambiguous($fault)
            | Self::OutOfRange($fault)
            | Self::NoJungle($fault)
            | Self::TooLong($fault)
            | Self::NewerFormat($fault)
    };
}

impl ParseError {
    /// The line where the fault starts, from 1.
    pub fn line(&self) -> usize {
        self.fault().line.unwrap_or(1)
    }

    /// The character of that line where it starts, from 1.
    pub fn column(&self) -> usize {
        self.fault().column.unwrap_or(1)
    }

    pub(crate) fn fault(&self) -> &Fault {
        let (any_kind!(fault)) = self;
        fault
    }

    pub(crate) fn at(mut self, line: usize, column: impl Into<Option<usize>>) -> Self {
        let (any_kind!(fault)) = &mut self;
        (fault.line, fault.column) = (Some(line), column.into());
        self
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        self.at(line, None)
    }

    /// Starts its message with the text that is at fault, in quotes.
    pub(crate) fn about(mut self, text: &str) -> Self {
        let (any_kind!(fault)) = &mut self;
        fault.message = format!("{} {}", quoted(text), fault.message);
        self
    }

    /// Adds another error on the next line of the message.
    pub(crate) fn followed_by(mut self, next: Self) -> Self {
        let (any_kind!(fault)) = &mut self;
        fault.message += &format!("{}\n{next}", fault.advice(|remedy| remedy.options("")));
        self.remedied_by([])
    }

    /// Replaces the error's remedies.
    pub(crate) fn remedied_by(mut self, remedies: impl IntoIterator<Item = Remedy>) -> Self {
        let (any_kind!(fault)) = &mut self;
        fault.remedies = Vec::from_iter(remedies);
        self
    }

    pub(crate) fn unrecognised(message: impl Into<String>) -> Self {
        Self::Unrecognised(Fault::new(message, []))
    }

    pub(crate) fn ambiguous(message: impl Into<String>) -> Self {
        Self::Ambiguous(Fault::new(message, []))
    }

    pub(crate) fn out_of_range(message: impl Into<String>) -> Self {
        Self::OutOfRange(Fault::new(message, []))
    }

    pub(crate) fn no_jungle(message: impl Into<String>) -> Self {
        Self::NoJungle(Fault::new(message, []))
    }

    pub(crate) fn too_long(message: impl Into<String>) -> Self {
        Self::TooLong(Fault::new(message, []))
    }
}

impl Fault {
    pub(crate) fn new(
        message: impl Into<String>,
        remedies: impl IntoIterator<Item = Remedy>,
    ) -> Self {
        Self {
            line: None,
            column: None,
            message: message.into(),
            remedies: Vec::from_iter(remedies),
        }
    }

    pub(crate) fn remedies(&self) -> &[Remedy] {
        &self.remedies
    }

    /// The place, the message, and each remedy that `word` has words for.
    pub(crate) fn worded(&self, word: impl Fn(&Remedy) -> Option<String>) -> String {
        let column = self.column.map(|column| format!(", column {column}")).unwrap_or_default();
        let place = self.line.map(|line| format!("line {line}{column}: "));
        format!("{}{}{}", place.unwrap_or_default(), self.message, self.advice(word))
    }

    fn advice(&self, word: impl Fn(&Remedy) -> Option<String>) -> String {
        let advice = self.remedies.iter().filter_map(word).join(", or ");
        if advice.is_empty() { advice } else { format!("; try {advice}") }
    }
}

impl Remedy {
    pub(crate) fn set(name: &'static str, value: impl ToString) -> Self {
        Self::Set(vec![(name, value.to_string())])
    }

    /// Its options, each as `prefix`, its name and its value.
    pub(crate) fn options(&self, prefix: &str) -> Option<String> {
        match self {
            Self::Width(width) => Some(format!("{prefix}width {width}")),
            Self::Set(all) => {
                Some(all.iter().map(|(name, value)| format!("{prefix}{name} {value}")).join(" "))
            }
            Self::Compare => None,
        }
    }
}

/// A remedy reads as `width 16`, which suits a prompt, a link and the library alike.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(|remedy| remedy.options("")))
    }
}
