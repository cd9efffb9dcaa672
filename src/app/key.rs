//! Keys, apart from any terminal.

use std::fmt;

use crate::jungle::Move;

/// A key press. Prints as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// A character, with Shift already applied.
    Char(char),
    /// Control and a lower-case letter.
    Ctrl(char),
    /// Alt and a character.
    Alt(char),
    /// An arrow.
    Arrow(Move),
    /// Control and an arrow.
    CtrlArrow(Move),
    /// Enter or Return.
    Enter,
    /// Escape.
    Esc,
    /// Tab.
    Tab,
    /// Shift and Tab.
    BackTab,
    /// Backspace.
    Backspace,
    /// Delete.
    Delete,
    /// Home.
    Home,
    /// End.
    End,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(c) => c.fmt(f),
            Self::Ctrl(c) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            Self::Alt(c) => write!(f, "Alt-{c}"),
            Self::Arrow(step) => step.arrow().fmt(f),
            Self::CtrlArrow(step) => write!(f, "Ctrl-{}", step.arrow()),
            Self::BackTab => f.write_str("Shift-Tab"),
            named => write!(f, "{named:?}"),
        }
    }
}
