//! The names of the browser's options, and a line of options, as in `--room 6 --register 'width 4 taps 3,2'`.

use itertools::Itertools;

use super::{ParseError, is_blank};
use crate::named::named;

const DASHES: &str = "--";
const QUOTES: [char; 2] = ['\'', '"'];

named! {
    /// A part of the state that Harry's moves do not give. They are set in this order.
    #[derive(PartialOrd, Ord)]
    pub enum StateOption {
        Register = "register",
        Steps = "steps",
        Direction = "direction",
        Cell = "cell",
        Panel = "panel",
        HideAnswers = "hide-answers",
        Predict = "predict",
        Guess = "guess",
        Hints = "hints",
        Cursor = "cursor",
        Search = "search",
        NoEnding = "no-ending",
        Earlier = "earlier",
    }

    /// The place in the lesson.
    #[derive(PartialOrd, Ord)]
    pub enum CourseOption {
        Lesson = "lesson",
        Interrupted = "interrupted",
        Bookmark = "bookmark",
        Marks = "marks",
    }
}

impl StateOption {
    pub const fn is_switch(self) -> bool {
        matches!(self, Self::HideAnswers | Self::Predict | Self::NoEnding)
    }
}

pub struct OptionLine<'a> {
    /// Whatever stands before the first option.
    pub lead: &'a str,
    /// Each name, without its dashes, and its value. A switch's value is empty.
    pub options: Vec<(&'a str, &'a str)>,
}

impl<'a> OptionLine<'a> {
    /// A value runs to the next option, so it needs quotes only if it holds options itself.
    pub fn split(line: &'a str) -> Result<Self, ParseError> {
        let (lead, mut rest) = up_to_option(line);
        let mut options = Vec::new();
        while let Some(option) = rest.strip_prefix(DASHES) {
            let (name, after) =
                option.split_once(|c| c == '=' || is_blank(c)).unwrap_or((option, ""));
            let value;
            (value, rest) = take_value(after.trim_start_matches(is_blank))?;
            options.push((name, value));
        }
        Ok(Self { lead, options })
    }
}

/// A line that [`OptionLine::split`] reads.
pub fn spell_options(options: &[(&str, String)]) -> String {
    options.iter().map(|(name, value)| format!("{DASHES}{name} {value}")).join(" ")
}

/// The value, and the options after it.
fn take_value(text: &str) -> Result<(&str, &str), ParseError> {
    let Some(quote) = text.chars().next().filter(|c| QUOTES.contains(c)) else {
        return Ok(up_to_option(text));
    };
    let unclosed = || ParseError::unrecognised("has no closing quote").about(text);
    let (value, after) = text[1..].split_once(quote).ok_or_else(unclosed)?;
    match up_to_option(after) {
        ("", rest) => Ok((value, rest)),
        (stray, _) => Err(ParseError::unrecognised("is not an option").about(stray)),
    }
}

fn up_to_option(text: &str) -> (&str, &str) {
    let starts_word = |at: &usize| text[..*at].chars().next_back().is_none_or(is_blank);
    let start = text.match_indices(DASHES).map(|(at, _)| at).find(starts_word);
    let (before, rest) = text.split_at(start.unwrap_or(text.len()));
    (before.trim_matches(is_blank), rest)
}
