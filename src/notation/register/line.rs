//! Stage 1: a line is parted into settings. It may be words, options, or a whole pasted command.

use std::collections::BTreeMap;

use super::{Misread, Setting, Settings};
use crate::notation::{CourseOption, OptionLine, ParseError, StateOption, is_blank};

/// The words before a pasted command's options.
const COMMAND: [&str; 9] =
    ["$", "pitfall81", "lfsr", "trace", "info", "stream", "compare", "code", "show"];

/// The commands' other options, which say nothing about a register.
const SWITCHES: [&str; 7] = ["left", "back", "ascii", "no-motion", "no-mouse", "scene", "no-harry"];
const FOR_OUTPUT: [&str; 8] =
    ["count", "format", "xor", "language", "name", "theme", "size", "output"];
const FOR_OPENING: [&str; 7] = ["view", "room", "moves", "file", "keys", "lesson-file", "resume"];

#[derive(Default)]
struct Texts(BTreeMap<Setting, String>);

impl Settings {
    /// From one line, such as `paar x^3+x+1 seed 100`.
    pub fn from_line(line: &str) -> Result<Self, Misread> {
        let mut texts = Texts::default();
        texts.add_line(line).map_err(|error| Misread { setting: Setting::Taps, error })?;
        Self::parse(texts.0)
    }
}

impl Texts {
    fn add_line(&mut self, line: &str) -> Result<(), ParseError> {
        let OptionLine { lead, options } = OptionLine::split(line)?;
        let is_command = |word: &&str| COMMAND.iter().any(|own| own.eq_ignore_ascii_case(word));
        self.add_words(None, &Vec::from_iter(words(lead).skip_while(is_command)))?;
        for (name, value) in options {
            let (name, value) = (name.to_lowercase(), Vec::from_iter(words(value)));
            let (name, state) = (name.as_str(), StateOption::named(&name));
            let is_switch = SWITCHES.contains(&name) || state.is_some_and(StateOption::is_switch);
            match Setting::named(name) {
                // As on the command line, the last of two values wins.
                Some(setting) => {
                    self.0.remove(&setting);
                    self.add_words(Some(setting), &value)?;
                }
                None if is_switch || name == "register" => self.add_words(None, &value)?,
                None if state.is_some() || CourseOption::named(name).is_some() => {}
                None if FOR_OUTPUT.contains(&name) || FOR_OPENING.contains(&name) => {}
                None => return Err(ParseError::unrecognised("is not an option").about(name)),
            }
        }
        Ok(())
    }

    /// The words start with the value of `named`, if that is given. Any other words that no
    /// setting's name comes before are the taps.
    fn add_words(
        &mut self,
        mut named: Option<Setting>,
        mut words: &[&str],
    ) -> Result<(), ParseError> {
        while named.is_some() || !words.is_empty() {
            let (setting, mut value) =
                match (named.take(), words.first().and_then(|word| keyword(word))) {
                    (Some(setting), _) => (setting, Vec::new()),
                    (None, None) => (Setting::Taps, Vec::new()),
                    (None, Some((setting, joined))) => {
                        let is_parted = joined.is_empty() && words.get(1) == Some(&"=");
                        words = &words[1 + usize::from(is_parted)..];
                        (setting, Vec::from_iter(Some(joined).filter(|word| !word.is_empty())))
                    }
                };
            while let Some((&word, rest)) = words.split_first()
                && takes(setting, &value, word, rest)
            {
                value.push(word);
                words = rest;
            }
            let value = value.join(" ");
            if self.0.insert(setting, unquoted(&value).to_owned()).is_some() {
                let fault = format!("gives the {setting} a second time");
                return Err(ParseError::ambiguous(fault).about(&value));
            }
        }
        Ok(())
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|word| !word.is_empty())
}

/// Whether the next word is part of a setting's value.
fn takes(setting: Setting, so_far: &[&str], word: &str, rest: &[&str]) -> bool {
    let is_plain = keyword(word).is_none();
    match (setting, so_far.first()) {
        (_, None) => is_plain || !setting.choices().is_empty(),
        // Between two terms, `xor` is an operator, and not the gate.
        (Setting::Taps, _) if word.eq_ignore_ascii_case("xor") => {
            rest.first().is_some_and(|next| keyword(next).is_none())
        }
        (Setting::Seed, Some(first)) => is_plain && !first.to_lowercase().starts_with("0x"),
        (Setting::Taps | Setting::Expect, _) => is_plain,
        _ => false,
    }
}

/// The setting that a word names or is a choice of, and any value in the word.
fn keyword(word: &str) -> Option<(Setting, &str)> {
    let (name, value) = word.split_once('=').unwrap_or((word, ""));
    let name = name.to_lowercase();
    let named = if name == "mask" { Some(Setting::Taps) } else { Setting::named(&name) };
    let is_chosen =
        |setting: &Setting| setting.choices().iter().any(|own| own.eq_ignore_ascii_case(word));
    named
        .map(|setting| (setting, value))
        .or_else(|| Some((Setting::ALL.into_iter().find(is_chosen)?, word)))
}

fn unquoted(text: &str) -> &str {
    let inside =
        ['\'', '"'].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote));
    inside.unwrap_or(text)
}
