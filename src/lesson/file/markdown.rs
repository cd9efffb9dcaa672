//! Walks the events of a CommonMark parser, and gives the lines that they draw.

use std::{mem, ops::Range};

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::Report;
use crate::{
    lesson::prose::{Span, Style},
    notation::{ParseError, is_blank},
};

pub const BULLET: &str = "- ";
const QUOTE: &str = "│ ";
/// A fence in one of these languages holds a board, and in any other a program.
const BOARDS: [&str; 4] = ["", "text", "txt", "plain"];

#[derive(Clone, Debug)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// The whole line of the file that it starts on.
    pub source: &'a str,
    pub kind: LineKind,
    /// Its bullet or number, after the indents of whatever holds it.
    pub lead: String,
    /// How many lists it is in.
    pub depth: usize,
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineKind {
    Heading(HeadingLevel),
    /// A heading that is made by a line of dashes under it.
    Underlined,
    Paragraph,
    Item,
    /// It goes on from the line before, on a line of its own or not.
    Broken,
    RunOn,
    Indented,
    Fenced,
    Program,
    Row(Vec<String>),
}

/// What holds the text that comes next.
enum Holder {
    Quote,
    /// With its next number.
    List(Option<u64>),
    /// With its bullet or number, which turns to spaces once it has been drawn.
    Item(String),
}

struct Walker<'a, 'r> {
    text: &'a str,
    /// Where each line starts, and its text.
    sources: Vec<(usize, &'a str)>,
    report: &'r mut Report,
    lines: Vec<Line<'a>>,
    holders: Vec<Holder>,
    /// The kind of line that the next text starts. `None` adds it to the last line.
    next: Option<LineKind>,
    /// The kind of each line of the code block that is open.
    code: Option<LineKind>,
    emphasis: usize,
}

pub fn lines<'a>(text: &'a str, report: &mut Report) -> Vec<Line<'a>> {
    let starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1));
    let sources = starts.zip(text.split('\n')).collect();
    let (lines, holders) = (Vec::new(), Vec::new());
    let mut walker = Walker {
        text,
        sources,
        report,
        lines,
        holders,
        next: Some(LineKind::Paragraph),
        code: None,
        emphasis: 0,
    };
    for (event, range) in Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter() {
        walker.take(event, range);
    }
    walker.lines
}

impl Line<'_> {
    pub fn text(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }
}

impl Walker<'_, '_> {
    fn take(&mut self, event: Event, range: Range<usize>) {
        let style = if self.emphasis > 0 { Style::Strong } else { Style::Plain };
        match event {
            Event::Start(tag) => self.start(tag, range),
            Event::End(tag) => self.end(tag, range),
            Event::Text(text) if self.code.is_some() => self.write_code(&text, range.start),
            Event::Text(text) => self.write(&text, style, range.start),
            Event::Code(text) => self.write(&text, Style::Code, range.start),
            Event::SoftBreak => self.break_line(LineKind::RunOn),
            Event::HardBreak => self.break_line(LineKind::Broken),
            Event::InlineHtml(tag) => self.tag(&tag, style, range.start),
            // The paragraph after it starts afresh anyway.
            Event::Rule => {}
            Event::Html(_) => self.refuse("a block of HTML", range.start),
            Event::InlineMath(_)
            | Event::DisplayMath(_)
            | Event::FootnoteReference(_)
            | Event::TaskListMarker(_) => self.refuse("this extension of Markdown", range.start),
        }
    }

    fn start(&mut self, tag: Tag, range: Range<usize>) {
        match tag {
            Tag::Paragraph => _ = self.next.get_or_insert(LineKind::Paragraph),
            Tag::Heading { level, .. } => {
                let is_underlined = !self.text[range.clone()].starts_with('#');
                self.next = Some(if is_underlined {
                    LineKind::Underlined
                } else {
                    LineKind::Heading(level)
                });
                self.write("", Style::Plain, range.start);
                self.emphasis += 1;
            }
            Tag::BlockQuote(_) => self.holders.push(Holder::Quote),
            Tag::List(first) => self.holders.push(Holder::List(first)),
            Tag::Item => {
                let marker = match self.holders.last_mut() {
                    Some(Holder::List(Some(number))) => {
                        *number += 1;
                        format!("{}. ", *number - 1)
                    }
                    _ => BULLET.to_owned(),
                };
                self.holders.push(Holder::Item(marker));
                self.next = Some(LineKind::Item);
            }
            Tag::CodeBlock(CodeBlockKind::Indented) => self.code = Some(LineKind::Indented),
            Tag::CodeBlock(CodeBlockKind::Fenced(language)) => {
                self.code = Some(if BOARDS.contains(&&*language) {
                    LineKind::Fenced
                } else {
                    LineKind::Program
                });
                let block = self.text[range.clone()].trim_end();
                if !block.contains('\n') || !block.ends_with(&block[..3]) {
                    let fault =
                        ParseError::unrecognised(format!("this {} is never closed", &block[..3]));
                    self.report.refuse(self.line_at(range.start), fault);
                }
            }
            Tag::TableHead | Tag::TableRow => {
                self.next = Some(LineKind::Row(Vec::new()));
                self.write("", Style::Plain, range.start);
            }
            Tag::TableCell => {
                if let Some(Line { kind: LineKind::Row(cells), spans, .. }) = self.lines.last_mut()
                {
                    cells.push(String::new());
                    spans.push(Span::new(" ", Style::Plain));
                }
            }
            Tag::Emphasis => self.emphasise(range, "*", 1),
            Tag::Strong => self.emphasise(range, "**", 1),
            Tag::Image { .. } => {
                self.report.warn(
                    self.line_at(range.start),
                    "a picture cannot be drawn, so its description is shown",
                );
            }
            // Its text follows, or its rows.
            Tag::Link { .. } | Tag::Table(_) => {}
            // The text in it is refused.
            Tag::HtmlBlock => {}
            Tag::FootnoteDefinition(_)
            | Tag::DefinitionList
            | Tag::DefinitionListTitle
            | Tag::DefinitionListDefinition
            | Tag::Strikethrough
            | Tag::Superscript
            | Tag::Subscript
            | Tag::MetadataBlock(_) => self.refuse("this extension of Markdown", range.start),
        }
    }

    fn end(&mut self, tag: TagEnd, range: Range<usize>) {
        match tag {
            TagEnd::BlockQuote(_) | TagEnd::List(_) | TagEnd::Item => {
                self.holders.pop();
                self.next = Some(LineKind::Paragraph);
            }
            TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::CodeBlock | TagEnd::Table => {
                (self.next, self.code, self.emphasis) = (Some(LineKind::Paragraph), None, 0);
            }
            TagEnd::Emphasis => self.emphasise(range, "*", -1),
            TagEnd::Strong => self.emphasise(range, "**", -1),
            // Each of these was dealt with at its start.
            TagEnd::TableHead
            | TagEnd::TableRow
            | TagEnd::TableCell
            | TagEnd::Link
            | TagEnd::Image
            | TagEnd::HtmlBlock
            | TagEnd::FootnoteDefinition
            | TagEnd::DefinitionList
            | TagEnd::DefinitionListTitle
            | TagEnd::DefinitionListDefinition
            | TagEnd::Strikethrough
            | TagEnd::Superscript
            | TagEnd::Subscript
            | TagEnd::MetadataBlock(_) => {}
        }
    }

    /// The stars of `2*3*4` and of `x**4 + x**3` are arithmetic. Those of `00**1**0` are not.
    fn emphasise(&mut self, range: Range<usize>, stars: &str, change: isize) {
        let (before, after) = (&self.text[..range.start], &self.text[range.end..]);
        let is_inside =
            before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric);
        let is_one_word =
            self.text[range.clone()].trim_matches('*').chars().all(char::is_alphanumeric);
        if is_inside && (stars == "*" || !is_one_word) {
            self.write(stars, Style::Plain, range.start);
        } else {
            self.emphasis = self.emphasis.saturating_add_signed(change);
        }
    }

    /// A tag that has no meaning here is text, as in `if a<b and c>d`.
    fn tag(&mut self, tag: &str, style: Style, at: usize) {
        match tag.to_lowercase().trim_end_matches(['>', '/', ' ']) {
            "<br" => self.break_line(LineKind::Broken),
            "<sup" => self.write("^", style, at),
            "</sup" | "<sub" | "</sub" => {}
            name if name.starts_with("<details") => self.refuse("a folded part", at),
            _ => self.write(tag, style, at),
        }
    }

    /// A cell of a table stays on one line.
    fn break_line(&mut self, kind: LineKind) {
        match (&self.next, self.lines.last()) {
            (None, Some(Line { kind: LineKind::Row(_), .. })) => self.write(" ", Style::Plain, 0),
            _ => _ = self.next.get_or_insert(kind),
        }
    }

    fn write_code(&mut self, text: &str, mut at: usize) {
        for piece in text.split_inclusive('\n') {
            let is_new = self.next.is_some()
                || self.lines.last().is_none_or(|line| line.number != self.line_at(at));
            self.next = self.code.clone().filter(|_| is_new);
            self.write(piece.trim_end_matches('\n'), Style::Plain, at);
            at += piece.len();
        }
    }

    fn write(&mut self, text: &str, style: Style, at: usize) {
        if self.next.is_some()
            && self.code.is_none()
            && !text.is_empty()
            && text.chars().all(is_blank)
        {
            return;
        }
        if let Some(kind) = self.next.take() {
            let number = self.line_at(at);
            let depth =
                self.holders.iter().filter(|holder| matches!(holder, Holder::List(_))).count();
            let (source, lead) =
                (self.sources[number - 1].1, self.holders.iter_mut().map(Holder::lead).collect());
            self.lines.push(Line { number, source, kind, lead, depth, spans: Vec::new() });
        }
        let Some(line) = self.lines.last_mut() else { return };
        line.spans.push(Span::new(text, style));
        if let LineKind::Row(cells) = &mut line.kind
            && let Some(cell) = cells.last_mut()
        {
            cell.push_str(text);
        }
    }

    fn refuse(&mut self, what: &str, at: usize) {
        let fault = ParseError::unrecognised(format!("{what} cannot be shown"));
        self.report.refuse(self.line_at(at), fault);
    }

    fn line_at(&self, at: usize) -> usize {
        self.sources.partition_point(|&(start, _)| start <= at)
    }
}

impl Holder {
    fn lead(&mut self) -> String {
        match self {
            Self::Quote => QUOTE.to_owned(),
            Self::List(_) => String::new(),
            Self::Item(marker) => {
                let spaces = " ".repeat(marker.len());
                mem::replace(marker, spaces)
            }
        }
    }
}
