//! What can be wrong with typed text.

use std::fmt;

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
#[non_exhaustive]
pub enum ParseError {
    /// It is no spelling of what was wanted.
    #[error("{0}")]
    Unrecognised(Fault),
    /// It could be read in more than one way.
    #[error("{0}")]
    Ambiguous(Fault),
    /// It names a room, cell or number that there is not.
    #[error("{0}")]
    OutOfRange(Fault),
    /// It names a wiring that cannot be walked, or a byte that the wiring never reaches.
    #[error("{0}")]
    NoJungle(Fault),
    /// It passes a stated limit.
    #[error("{0}")]
    TooLong(Fault),
    /// It was written by a later version.
    #[error("{0}")]
    NewerFormat(Fault),
}

/// The place and the wording of a [`ParseError`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Line and column. `None` blames the whole text.
    place: Option<(usize, usize)>,
    message: String,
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
        self.place().0
    }

    /// The character of that line where it starts, from 1.
    pub fn column(&self) -> usize {
        self.place().1
    }

    fn place(&self) -> (usize, usize) {
        let (any_kind!(fault)) = self;
        fault.place.unwrap_or((1, 1))
    }

    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        let (any_kind!(fault)) = &mut self;
        fault.place = Some((line, column));
        self
    }

    pub(crate) fn unrecognised(message: impl Into<String>) -> Self {
        Self::Unrecognised(Fault { place: None, message: message.into() })
    }

    pub(crate) fn ambiguous(message: impl Into<String>) -> Self {
        Self::Ambiguous(Fault { place: None, message: message.into() })
    }

    pub(crate) fn out_of_range(message: impl Into<String>) -> Self {
        Self::OutOfRange(Fault { place: None, message: message.into() })
    }

    pub(crate) fn no_jungle(message: impl Into<String>) -> Self {
        Self::NoJungle(Fault { place: None, message: message.into() })
    }

    pub(crate) fn too_long(message: impl Into<String>) -> Self {
        Self::TooLong(Fault { place: None, message: message.into() })
    }

    pub(crate) fn newer_format(message: impl Into<String>) -> Self {
        Self::NewerFormat(Fault { place: None, message: message.into() })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some((line, column)) => write!(f, "line {line}, column {column}: {}", self.message),
            None => f.write_str(&self.message),
        }
    }
}
