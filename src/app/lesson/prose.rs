//! The words of a step or a reason, as they are shown.

use itertools::Itertools;

use crate::notation::{ParseError, printable};

/// This many letters of words, or of a reason, leave room for a figure at 80×24.
const MOST_LETTERS: usize = 300;

/// One printable line, without Markdown's marks for bold and code.
pub(super) fn prose(text: &str) -> Result<String, ParseError> {
    let words = text.replace("**", "").replace('`', "").split_whitespace().join(" ");
    let letters = words.chars().count();
    if letters > MOST_LETTERS {
        let fault = format!("this text has {letters} letters, and the limit is {MOST_LETTERS}");
        return Err(ParseError::too_long(fault));
    }
    Ok(printable(&words))
}
