//! Keys, apart from any terminal.

use std::fmt;

use crate::jungle::Move;

/// A key press. Prints as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
        f.pad(&match self {
            Self::Char(' ') => "Space".to_owned(),
            Self::Char(c) => c.to_string(),
            Self::Ctrl(c) => format!("Ctrl-{}", c.to_ascii_uppercase()),
            Self::Alt(c) => format!("Alt-{c}"),
            Self::Arrow(step) => step.arrow().to_string(),
            Self::CtrlArrow(step) => format!("Ctrl-{}", step.arrow()),
            Self::BackTab => "Shift-Tab".to_owned(),
            named => format!("{named:?}"),
        })
    }
}
