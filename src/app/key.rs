//! Keys, apart from any terminal, and their names.

use std::{fmt, str::FromStr};

use crate::{
    jungle::Move,
    notation::{ParseError, quoted},
};

/// A key press. Prints as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// A character, with Shift already applied.
    Char(char),
    /// Control and a lower-case letter.
    Ctrl(char),
    /// An arrow.
    Arrow(Move),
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
    /// Home.
    Home,
}

const NAMES: [(Key, &str); 7] = [
    (Key::Char(' '), "Space"),
    (Key::Enter, "Enter"),
    (Key::Esc, "Esc"),
    (Key::Tab, "Tab"),
    (Key::BackTab, "Shift-Tab"),
    (Key::Backspace, "Backspace"),
    (Key::Home, "Home"),
];

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMES.iter().find(|(key, _)| key == self), self) {
            (Some((_, name)), _) => f.write_str(name),
            (_, Self::Char(c)) => c.fmt(f),
            (_, Self::Ctrl(c)) => write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            (_, Self::Arrow(step)) => step.arrow().fmt(f),
            (_, named) => write!(f, "{named:?}"),
        }
    }
}

/// Keys parted by spaces. A word that is no key's name is typed letter by letter.
#[derive(Clone, Debug, Default)]
pub struct Keys(pub Vec<Key>);

impl FromStr for Keys {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut keys = Vec::new();
        for word in text.split_whitespace() {
            if word.contains(char::is_control) {
                return Err(ParseError::unrecognised(format!(
                    "{} holds a control character; name the key",
                    quoted(word)
                )));
            }
            match named(word) {
                Some(key) => keys.push(key),
                None => keys.extend(word.chars().map(typed)),
            }
        }
        Ok(Self(keys))
    }
}

fn named(word: &str) -> Option<Key> {
    let arrows = Move::ALL.map(|step| (Key::Arrow(step), step.word()));
    let mut plain = NAMES.into_iter().chain(arrows);
    let mut chords = ('a'..='z').map(Key::Ctrl);
    (plain.find(|(_, name)| word.eq_ignore_ascii_case(name)).map(|(key, _)| key))
        .or_else(|| chords.find(|key| word.eq_ignore_ascii_case(&key.to_string())))
}

fn typed(c: char) -> Key {
    Move::ALL.into_iter().find(|step| step.arrow() == c).map_or(Key::Char(c), Key::Arrow)
}
