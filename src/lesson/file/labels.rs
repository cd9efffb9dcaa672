//! Knows an `answer`, `slip` or `otherwise` line, with any bullet, number or emphasis.

use super::markdown::{Line, LineKind};
use crate::{
    lesson::prose::{Span, Style},
    named::named,
};

const COLONS: [char; 2] = [':', '：'];
/// A value that looks like an answer has at most this many words, as in `15 steps`.
const SHORT: usize = 2;

named! {
    pub enum Label {
        Answer = "answer",
        Slip = "slip",
        Otherwise = "otherwise",
    }
}

/// A line's label, and all that follows it. `None` for a sentence that merely starts with that word.
pub fn label_of(line: &Line) -> Option<(Label, Vec<Span>)> {
    let (words, values) = line.split_at_code();
    let whole = words.replace(COLONS, ":");
    let mut text = whole.trim_start_matches(|c: char| !c.is_alphabetic());
    // One letter is a bullet too: `a)`, `[x]`, or a word processor's `o` and a tab.
    if text.get(1..).is_some_and(|rest| rest.starts_with([')', '.', ']', '\t'])) {
        text = text[1..].trim_start_matches(|c: char| !c.is_alphabetic());
    }
    let end = text.find(|c: char| c.is_whitespace() || c.is_ascii_punctuation());
    let (word, rest) = text.split_at(end.unwrap_or(text.len()));
    let (label, rest) = (Label::named(&word.to_lowercase())?, rest.trim_start());

    let after_kind = rest.strip_prefix('(').and_then(|kind| kind.split_once(')'));
    let has_colon = after_kind.map_or(rest, |(_, rest)| rest.trim_start()).starts_with(':');
    let leads_to_value = !values.is_empty() && rest.trim_matches([' ', '=', '-', '–']).is_empty();
    let is_bulleted = line.kind == LineKind::Item || text.len() < whole.trim_start().len();
    let has_value = !values.is_empty() || rest.starts_with(|c: char| c.is_ascii_digit());
    (has_colon || leads_to_value || (is_bulleted && has_value))
        .then(|| (label, [&[Span::new(rest, Style::Plain)], values].concat()))
}

pub fn has_colon(span: &Span) -> bool {
    !span.is_code() && span.text.contains(COLONS)
}

/// What stands before the first colon, and after it. A colon in a span of code does not count.
pub fn split_at_colon(spans: &[Span]) -> Option<[Vec<Span>; 2]> {
    let at = spans.iter().position(has_colon)?;
    let halves: [&str; 2] = spans[at].text.split_once(COLONS)?.into();
    let [before, after] = halves.map(|text| [Span::new(text, Style::Plain)]);
    Some([[&spans[..at], &before].concat(), [&after, &spans[at + 1..]].concat()])
}

/// Whether it ends in a colon and one short value, which is how an answer looks in any language.
pub fn looks_like_answer(spans: &[Span]) -> bool {
    let last = spans.iter().rposition(has_colon).map(|at| &spans[at..]).unwrap_or_default();
    let as_word = |span: &Span| if span.is_code() { "0".to_owned() } else { span.text.clone() };
    let text: String = last.iter().map(as_word).collect();
    let value = text.rsplit(COLONS).next().unwrap_or_default();
    let words = value.split_whitespace().filter(|word| word.contains(char::is_alphanumeric));
    (1..=SHORT).contains(&words.count()) && !value.trim_end().ends_with('?')
}
