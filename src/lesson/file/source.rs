//! Takes the comments out of a lesson's text, before it is parsed. Markdown's own comments would
//! split a table, and would be shown in an indented row.

use itertools::Itertools;
use pulldown_cmark::{Event, Parser, Tag};
use unicode_normalization::UnicodeNormalization;

use super::Report;
use crate::notation::{ParseError, is_blank, lines};

/// Before a tag, this keeps it from starting a block of HTML, which would swallow the next lines.
pub const INVISIBLE: char = '\u{200B}';
/// What can stand before the text of a line: indents, quotes, bullets and numbers.
const MARGIN: &str = " \t>-*+.)0123456789";
const INDENTS: [&str; 2] = ["    ", "\t"];

/// A line with its number in the file.
pub type Source = (usize, String);

pub fn without_comments(text: &str, report: &mut Report) -> Result<Vec<Source>, ParseError> {
    let text = lines(text.trim_start_matches('\u{FEFF}')).map(|(_, line)| line).join("\n") + "\n";
    // The font has an accented letter only as one character.
    let text: String = text.nfc().collect();
    // UTF-16 with no byte-order mark is valid UTF-8, and full of these.
    if let Some((before, _)) = text.split_once('\0') {
        let fault = ParseError::unrecognised("this is a NUL; save the file as UTF-8 text");
        return Err(fault.on_line(before.split('\n').count()));
    }
    let (mut reader, mut kept) = (Reader { rest: &text, number: 1 }, Vec::new());
    reader.take(front_matter(&text).unwrap_or(0));
    while !reader.rest.is_empty() {
        let number = reader.number;
        if let Some(length) = fenced(reader.rest) {
            kept.extend((number..).zip(reader.take(length).lines().map(String::from)));
        } else if let Some(line) = reader.line(report)? {
            kept.push((number, mended(line)));
        }
    }
    Ok(kept)
}

pub fn unindented(line: &str) -> Option<&str> {
    INDENTS.iter().find_map(|indent| line.strip_prefix(indent))
}

struct Reader<'a> {
    /// The unread text, which is empty or ends with a line break.
    rest: &'a str,
    number: usize,
}

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        self.number += taken.matches('\n').count();
        taken
    }

    /// `None` for a line that holds only a comment, so that what stands round it stays whole.
    fn line(&mut self, report: &mut Report) -> Result<Option<String>, ParseError> {
        let (mut line, mut has_comment, mut is_first) = (String::new(), false, true);
        while !self.rest.starts_with('\n') {
            let Some(length) = self.comment(is_first, report)? else {
                is_first &= self.rest.starts_with([' ', '\t', '>']);
                line += self.take(piece(self.rest));
                continue;
            };
            has_comment = true;
            self.take(length);
            // Spaces that were left here would indent the line.
            if is_first {
                self.rest = self.rest.trim_start_matches([' ', '\t']);
            }
        }
        self.take(1);
        let is_empty = ["", "-", "*", "+"].contains(&line.trim_matches([' ', '\t', '>']));
        Ok(if has_comment { (!is_empty).then(|| line.trim_end().to_owned()) } else { Some(line) })
    }

    /// The length of the `<!-- comment -->` or the `[//]: # (comment)` that comes next.
    fn comment(&self, is_first: bool, report: &mut Report) -> Result<Option<usize>, ParseError> {
        if self.rest.starts_with("<!--") {
            let unclosed = ParseError::unrecognised("this comment has no -->").on_line(self.number);
            return Ok(Some(self.rest.find("-->").ok_or(unclosed)? + "-->".len()));
        }
        let Some(note) = link_comment(self.rest) else { return Ok(None) };
        let after = after_brackets(note);
        // In `[//]: # (a) is right)`, the comment may well go on past its first bracket.
        if after.is_none_or(|after| is_first && !after.trim_start_matches(' ').starts_with('\n')) {
            report.warn(self.number, "it is unclear where this comment ends, so some may be shown");
        }
        let after = after.unwrap_or(note.trim_start_matches(|c| c != '\n'));
        Ok(Some(self.rest.len() - after.len()))
    }
}

/// What follows `[//]: #` or `[comment]: <>`.
fn link_comment(text: &str) -> Option<&str> {
    let after_label = text.strip_prefix('[')?.trim_start_matches(|c| !"[]\n".contains(c));
    let target = after_label.strip_prefix("]:")?.trim_start_matches(' ');
    let note = target.strip_prefix('#').or(target.strip_prefix("<>"))?;
    Some(note.trim_start_matches(' ')).filter(|note| note.starts_with(['(', '"', '\'', '\n']))
}

/// What follows some words in brackets or quotes, which must close before a blank line or a comment.
fn after_brackets(text: &str) -> Option<&str> {
    let mut depth = 0;
    let is_end = |&(at, c): &(usize, char)| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        if text.starts_with('(') { depth == 0 } else { at > 0 && text.starts_with(c) }
    };
    let is_cut = |rest: &str| rest.starts_with("\n\n") || link_comment(rest).is_some();
    let mut paragraph = text.char_indices().take_while(|(at, _)| !is_cut(&text[*at..]));
    if text.starts_with('\n') { Some(text) } else { Some(&text[paragraph.find(is_end)?.0 + 1..]) }
}

/// The length of the escape, the span of code or the one character that comes next.
fn piece(text: &str) -> usize {
    let ticks = text.len() - text.trim_start_matches('`').len();
    if ticks == 0 {
        let is_escape = ["\\\\", "\\<", "\\[", "\\`"].iter().any(|escape| text.starts_with(escape));
        return usize::from(is_escape) + text.chars().next().map_or(0, char::len_utf8);
    }
    let runs = text[ticks..].chars().take_while(|&c| c != '\n').dedup_with_count();
    let ends = runs.scan(ticks, |end, (count, c)| {
        *end += count * c.len_utf8();
        Some((*end, (count, c) == (ticks, '`')))
    });
    ends.filter(|(_, closes)| *closes).map(|(end, _)| end).next().unwrap_or(ticks)
}

/// The length of the fenced block that starts here.
fn fenced(text: &str) -> Option<usize> {
    let mut lines = text.split_inclusive('\n');
    let first = lines.next().filter(|line| unindented(line).is_none())?;
    let opening = first.trim_start_matches(|c| MARGIN.contains(c));
    let sign = ['`', '~'].into_iter().find(|sign| opening.starts_with(*sign))?;
    let fence = &opening[..opening.find(|c| c != sign)?];
    let closes = |line: &str| {
        let line = line.trim_matches([' ', '\t', '>', '\n']);
        line.starts_with(fence) && line.chars().all(|c| c == sign)
    };
    let is_fence = |event| matches!(event, Event::Start(Tag::CodeBlock(kind)) if kind.is_fenced());
    Parser::new(first).any(is_fence).then_some(())?;
    Some(
        first.len() + lines.take_while_inclusive(|line| !closes(line)).map(str::len).sum::<usize>(),
    )
}

/// The length of any front matter. Steps that stand between two rules do not count as that.
fn front_matter(text: &str) -> Option<usize> {
    let end = text.strip_prefix("---\n")?.find("\n---\n")? + "---\n\n---\n".len();
    (!text[..end].contains("\n##")).then_some(end)
}

/// A heading needs no space after its marks, and a tag starts no block.
fn mended(mut line: String) -> String {
    let start = line.len() - line.trim_start_matches(|c| MARGIN.contains(c)).len();
    let title = line.trim_start_matches(' ').trim_start_matches('#');
    let marks = line[..line.len() - title.len()].to_owned();
    if ["##", "###"].contains(&marks.trim()) && unindented(&line).is_none() {
        return format!("{marks} {}", title.trim_start_matches(is_blank));
    }
    if line[start..].starts_with('<') {
        line.insert(start, INVISIBLE);
    }
    line
}
