//! Tidying and quoting typed text.

use super::ParseError;

/// `text` with whatever could steer a terminal spelled out as an escape.
pub fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let spell = |c: char| if steers(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(spell).collect()
}

/// A short, printable quotation of `text`.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown: String = text.chars().take(LONGEST).collect();
    let cut = if shown.len() < text.len() { "..." } else { "" };
    format!("'{}{cut}'", printable(&shown))
}

/// One of some named values, in either case.
pub fn parse_choice<T, const N: usize>(
    typed: &str,
    choices: [(&str, T); N],
) -> Result<T, ParseError> {
    let (word, names) = (tidy(typed), choices.each_ref().map(|choice| choice.0));
    let fault = || format!("{} is not one of {}", quoted(typed), names.join(", "));
    let choice = choices.into_iter().find(|(name, _)| *name == word);
    choice.map(|(_, value)| value).ok_or_else(|| ParseError::unrecognised(fault()))
}

/// A switch is on unless it is plainly off.
pub fn is_on(typed: &str) -> bool {
    !matches!(tidy(typed).as_str(), "0" | "false" | "no" | "off")
}

/// Each line with its number from 1, whatever the line endings.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let ends = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    (1..).zip(text.lines().flat_map(move |line| line.split(ends)))
}

/// The line and the column, from 1, at which the end of a text starts.
pub fn place_of(end: &str, text: &str) -> (usize, usize) {
    // With a letter after it, a line that has only just begun is counted too.
    let before = format!("{}x", &text[..text.len() - end.len()]);
    lines(&before).last().map_or((1, 1), |(number, line)| (number, line.chars().count()))
}

/// Spaces of any kind, and the invisible marks that come along with pasted text.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{FE0E}' | '\u{FE0F}')
}

pub fn is_separator(c: char) -> bool {
    is_blank(c) || matches!(c, ',' | ';')
}

/// Lower case, with no blanks at the ends.
pub fn tidy(text: &str) -> String {
    text.trim_matches(is_blank).to_lowercase()
}

/// Digits alone, with no sign. A number too large for the type reads as the largest.
pub fn digits(text: &str, radix: u32) -> Option<u128> {
    let mut values = text.chars().map(|c| c.to_digit(radix).map(u128::from));
    let first = values.next()??;
    values
        .try_fold(first, |sum, digit| Some(sum.saturating_mul(radix.into()).saturating_add(digit?)))
}
