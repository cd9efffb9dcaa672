//! Makes a lesson's text ready to parse. Every line keeps its number.

use std::ops::Range;

use itertools::Itertools;
use pulldown_cmark::{Event, Options, Parser, Tag};
use unicode_normalization::UnicodeNormalization;

use super::labels::TICK;
use crate::notation::{ParseError, is_blank, lines};

const COMMENT: [&str; 2] = ["<!--", "-->"];
/// Before a tag, this keeps it from starting a block of HTML, which would swallow the next lines.
const INVISIBLE: char = '\u{200B}';

/// With plain line endings, and without its front matter or comments.
pub fn prepared(text: &str) -> Result<String, ParseError> {
    let text = lines(text.trim_start_matches('\u{FEFF}')).map(|(_, line)| line).join("\n") + "\n";
    // The font has an accented letter only as one character.
    let text: String = text.nfc().collect();
    // UTF-16 with no byte-order mark is valid UTF-8, and full of these.
    if let Some(at) = text.find(TICK) {
        let fault = ParseError::unrecognised("this is a NUL; save the file as UTF-8 text");
        return Err(fault.on_line(line_at(&text, at)));
    }
    let text = without_comments(without_front_matter(text))?;
    let code = code_ranges(&text);
    let mut start = 0;
    let mended = text.split_inclusive('\n').map(|line| {
        let first = start + line.len() - line.trim_start().len();
        start += line.len();
        let is_code = code.iter().any(|code| code.contains(&first));
        if is_code { line.to_owned() } else { mended(line) }
    });
    Ok(mended.collect())
}

/// A prepared text from this line on, without comments in the style of `[//]: # (this)`.
pub fn public(text: &str, first_line: usize) -> String {
    let is_comment = |line: &str| {
        line.starts_with('[') && ["]: #", "]: <>"].iter().any(|link| line.contains(link))
    };
    text.lines().skip(first_line - 1).filter(|line| !is_comment(line)).join("\n")
}

fn line_at(text: &str, at: usize) -> usize {
    text[..at].matches('\n').count() + 1
}

/// Only the start of a file can be front matter. Later, a step between two rules would look alike.
fn without_front_matter(mut text: String) -> String {
    let parser = Parser::new_ext(&text, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS);
    if let Some((Event::Start(Tag::MetadataBlock(_)), range)) = parser.into_offset_iter().next()
        && !text[range.clone()].contains("\n##")
    {
        erase(&mut text, range);
    }
    text
}

/// A comment ends where it says, even past a blank line.
fn without_comments(mut text: String) -> Result<String, ParseError> {
    let ([open, close], code) = (COMMENT, code_ranges(&text));
    let mut comments: Vec<Range<usize>> = Vec::new();
    for (start, _) in text.match_indices(open) {
        if comments.last().into_iter().chain(&code).any(|range| range.contains(&start)) {
            continue;
        }
        let unclosed = || ParseError::unrecognised(format!("this comment has no {close}"));
        let (_, rest) = text[start..]
            .split_once(close)
            .ok_or_else(|| unclosed().on_line(line_at(&text, start)))?;
        // Spaces that were left at the start of a line would indent it.
        let is_first =
            text[..start].rsplit('\n').next().is_some_and(|before| before.trim().is_empty());
        let rest = if is_first { rest.trim_start_matches([' ', '\t']) } else { rest };
        comments.push(start..text.len() - rest.len());
    }
    comments.into_iter().rev().for_each(|comment| erase(&mut text, comment));
    Ok(text)
}

fn erase(text: &mut String, range: Range<usize>) {
    let breaks = "\n".repeat(text[range.clone()].matches('\n').count());
    text.replace_range(range, &breaks);
}

fn code_ranges(text: &str) -> Vec<Range<usize>> {
    let events = Parser::new(text).into_offset_iter();
    let code = events
        .filter(|(event, _)| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_))));
    code.map(|(_, range)| range).collect()
}

/// A heading needs no space after its marks, and a tag starts no block.
fn mended(line: &str) -> String {
    let (indent, text) = line.split_at(line.len() - line.trim_start_matches([' ', '\t']).len());
    let title = text.trim_start_matches('#');
    match text.len() - title.len() {
        level @ (2 | 3) if !title.starts_with([' ', '\n']) => {
            format!(
                "{indent}{} {}",
                &text[..level],
                title.trim_start_matches(|c| is_blank(c) && c != '\n')
            )
        }
        _ if text.starts_with('<') => format!("{indent}{INVISIBLE}{text}"),
        _ => line.to_owned(),
    }
}
