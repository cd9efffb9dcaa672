//! Walks the events of a CommonMark parser, and gives the lines that they draw. Whatever cannot be
//! drawn as it was meant is named.

use std::{mem, ops::Range};

use itertools::Itertools;
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::{
    DEEPEST, Report, maths,
    source::{INVISIBLE, Source},
};
use crate::{
    lesson::prose::{Span, Style, text_of},
    notation::{ParseError, is_blank, quoted},
};

const LOOSE_TEX: &str = "TeX outside a pair of $ signs";
const QUOTE: &str = "│ ";
/// A fence in one of these languages holds a board, and in any other a program.
const BOARDS: [&str; 4] = ["", "text", "txt", "plain"];
/// The last three are parsed only so that they can be named.
const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_OLD_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS);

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
    /// It follows a line break, or else runs on from the line before.
    Broken,
    RunOn,
    Indented,
    Fenced,
    Program,
    /// A table's row, with the first span of each cell.
    Row(Vec<usize>),
}

struct Walker<'a, 'r> {
    text: &'r str,
    sources: &'a [Source],
    /// Where each of the sources starts in the text.
    starts: Vec<usize>,
    report: &'r mut Report,
    /// The part of the text that the present event comes from.
    range: Range<usize>,
    lines: Vec<Line<'a>>,
    /// The bar of each open quote, and the bullet or number of each open item.
    leads: Vec<String>,
    /// The next number of each open list, if it has numbers.
    lists: Vec<Option<u64>>,
    /// The kind of line that the next text starts. `None` adds it to the last line.
    next: Option<LineKind>,
    /// The kind of each line of the code block that is open.
    code: Option<LineKind>,
    emphasis: usize,
    /// The span that holds the sign of each open `<sup>` or `<sub>` in the last line.
    scripts: Vec<usize>,
    /// Where the last cell of a table ended.
    cell_end: usize,
}

/// The lines that some numbered lines of Markdown draw.
pub fn lines<'a>(sources: &'a [Source], report: &mut Report) -> Vec<Line<'a>> {
    let text = &(sources.iter().map(|(_, line)| line).join("\n") + "\n");
    let starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
    let (range, lines, leads, lists, code, emphasis, scripts, cell_end) = Default::default();
    let next = Some(LineKind::Paragraph);
    #[rustfmt::skip]
    let mut walker =
        Walker { text, sources, starts, report, range, lines, leads, lists, next, code, emphasis, scripts, cell_end };
    for (event, range) in Parser::new_ext(text, EXTENSIONS).into_offset_iter() {
        walker.range = range;
        walker.take(event);
        if walker.leads.len() + walker.scripts.len() > DEEPEST {
            walker.refuse(ParseError::too_long(format!("things nest at most {DEEPEST} deep")));
            break;
        }
    }
    walker.lines
}

impl Line<'_> {
    pub fn text(&self) -> String {
        text_of(&self.spans)
    }

    /// Whether it is part of the same paragraph as the line before.
    pub fn continues(&self) -> bool {
        matches!(self.kind, LineKind::RunOn | LineKind::Broken)
    }

    /// Its text up to its first span of code, and its spans from there.
    pub fn split_at_code(&self) -> (String, &[Span]) {
        let first = self.spans.iter().position(Span::is_code).unwrap_or(self.spans.len());
        (text_of(&self.spans[..first]), &self.spans[first..])
    }
}

impl<'a, 'r> Walker<'a, 'r> {
    fn take(&mut self, event: Event) {
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(tag),
            Event::Text(text) if self.code.is_some() => self.write_code(&text),
            Event::Text(text) if looks_like_tex(&text, self.after()) => self.name(&text, LOOSE_TEX),
            Event::Text(text) => self.write(&text),
            Event::Code(text) => self.write_span(Span::new(&text, Style::Code)),
            Event::SoftBreak => self.break_line(LineKind::RunOn),
            Event::HardBreak => self.break_line(LineKind::Broken),
            Event::InlineHtml(tag) | Event::Html(tag) => self.tag(&tag),
            // The second $ of "$5-$10" starts a price, and ends no formula.
            Event::InlineMath(_) if self.after().starts_with(char::is_numeric) => {
                self.write(self.source())
            }
            Event::InlineMath(tex) | Event::DisplayMath(tex) => match maths::draw(&tex) {
                Ok(drawn) => self.write(&drawn),
                Err(part) => self.name(self.source(), &quoted(&part)),
            },
            Event::FootnoteReference(_) => self.name(self.source(), "a footnote"),
            Event::TaskListMarker(_) => self.name(&format!("{} ", self.source()), "a box to tick"),
            // The paragraph after it starts afresh anyway.
            Event::Rule => {}
        }
    }

    fn start(&mut self, tag: Tag) {
        match tag {
            Tag::Heading { level, .. } => {
                let is_marked = self.source().starts_with('#');
                self.next =
                    Some(if is_marked { LineKind::Heading(level) } else { LineKind::Underlined });
                self.write("");
                self.emphasis += 1;
            }
            Tag::BlockQuote(_) => self.leads.push(QUOTE.to_owned()),
            Tag::List(first) => self.lists.push(first),
            Tag::Item => {
                let bullet = self.source().chars().find(|c| "-*+".contains(*c)).unwrap_or('-');
                self.leads.push(match self.lists.last_mut() {
                    Some(Some(number)) => format!("{}. ", mem::replace(number, *number + 1)),
                    _ => format!("{bullet} "),
                });
                self.next = Some(LineKind::Item);
            }
            Tag::CodeBlock(CodeBlockKind::Indented) => self.code = Some(LineKind::Indented),
            Tag::CodeBlock(CodeBlockKind::Fenced(language)) => {
                let (block, is_board) = (self.source().trim_end(), BOARDS.contains(&&*language));
                self.code = Some(if is_board { LineKind::Fenced } else { LineKind::Program });
                let fence = &block[..3];
                if !block.contains('\n') || !block.ends_with(fence) {
                    self.refuse(ParseError::unrecognised(format!("this {fence} is never closed")));
                } else if block.contains("\n### ") {
                    self.warn("this block of code holds a step, so it may lack its closing fence");
                }
            }
            Tag::TableHead | Tag::TableRow => {
                self.next = Some(LineKind::Row(Vec::new()));
                self.write("");
            }
            Tag::TableCell => {
                if let Some(Line { kind: LineKind::Row(cells), spans, .. }) = self.lines.last_mut()
                {
                    cells.push(spans.len());
                    spans.push(Span::new(" ", Style::Plain));
                }
                self.cell_end = self.range.end;
            }
            Tag::Emphasis => self.emphasise(1, 1),
            Tag::Strong => self.emphasise(2, 1),
            Tag::Strikethrough => self.name("~~", "striking out"),
            Tag::FootnoteDefinition(label) => self.name(&format!("[^{label}]: "), "a footnote"),
            Tag::Image { .. } => self.warn("a picture is shown only by its description"),
            // What is in the others follows as text.
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::List(_) => _ = self.lists.pop(),
            TagEnd::BlockQuote(_) | TagEnd::Item => {
                self.leads.pop();
                self.next = Some(LineKind::Paragraph);
            }
            TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::CodeBlock | TagEnd::Table => {
                (self.next, self.code, self.emphasis) = (Some(LineKind::Paragraph), None, 0);
            }
            TagEnd::TableRow => {
                let surplus = self.text.get(self.cell_end..self.range.end).unwrap_or_default();
                if surplus.contains(|c: char| c != '|' && !c.is_whitespace()) {
                    self.warn("this row has more cells than its heading, so some are lost");
                }
            }
            TagEnd::Emphasis => self.emphasise(1, -1),
            TagEnd::Strong => self.emphasise(2, -1),
            TagEnd::Strikethrough => self.write("~~"),
            _ => {}
        }
    }

    /// Stars are emphasis only if the opening one starts a word, as those of `2**n` and `(a+b)*c` do not.
    fn emphasise(&mut self, stars: usize, change: isize) {
        let mut before = self.text[..self.range.start].chars().rev().take(DEEPEST);
        let neighbour = before.find(|c| !"*_".contains(*c));
        if neighbour.is_some_and(|c| c.is_alphanumeric() || ")]}".contains(c)) {
            self.write(&self.source()[..stars]);
        } else {
            self.emphasis = self.emphasis.saturating_add_signed(change);
        }
    }

    fn tag(&mut self, tag: &str) {
        match (tag.to_lowercase().trim_end_matches(['>', '/', ' ']), self.scripts.last().copied()) {
            ("<br", _) => self.break_line(LineKind::Broken),
            (name @ ("<sup" | "<sub"), _) if self.is_closed_on_its_line(&name[1..]) => {
                self.write(if name == "<sup" { "^" } else { "_" });
                self.scripts.extend(self.lines.last().map(|line| line.spans.len() - 1));
            }
            ("</sup" | "</sub", Some(start)) => {
                let spans = self.lines.last_mut().map(|line| line.spans.split_off(start));
                let (text, _) = (text_of(&spans.unwrap_or_default()), self.scripts.pop());
                self.write(&maths::script(&text[..1], &text[1..], self.after()));
            }
            (name, _) if name.starts_with("<!--") => {}
            (name, _) if name.starts_with("<details") => {
                self.refuse(ParseError::unrecognised("a folded part cannot be shown"));
            }
            _ => self.name(tag, "this HTML"),
        }
    }

    fn is_closed_on_its_line(&self, name: &str) -> bool {
        let mut tags = self.after().lines().next().unwrap_or_default().split("</").skip(1);
        tags.any(|tag| tag.get(..name.len()).is_some_and(|tag| tag.eq_ignore_ascii_case(name)))
    }

    /// A cell of a table stays on one line.
    fn break_line(&mut self, kind: LineKind) {
        match (&self.next, self.lines.last()) {
            (None, Some(Line { kind: LineKind::Row(_), .. })) => self.write(" "),
            _ => _ = self.next.get_or_insert(kind),
        }
    }

    fn write_code(&mut self, text: &str) {
        for piece in text.split_inclusive('\n') {
            let is_new = self.lines.last().is_none_or(|line| line.number != self.place().0);
            self.next = self.code.clone().filter(|_| is_new || self.next.is_some());
            self.write(piece.trim_end_matches('\n'));
            self.range.start += piece.len();
        }
    }

    /// Shows something as it was written, and tells the teacher why.
    fn name(&mut self, text: &str, what: &str) {
        self.warn(&format!("{what} cannot be drawn, so it is shown as written"));
        self.write(text);
    }

    fn write(&mut self, text: &str) {
        let style = if self.emphasis > 0 { Style::Strong } else { Style::Plain };
        let is_padding = !text.is_empty() && text.chars().all(is_blank) && self.code.is_none();
        if self.next.is_none() || !is_padding {
            self.write_span(Span::new(&text.replace(INVISIBLE, ""), style));
        }
    }

    fn write_span(&mut self, span: Span) {
        if let Some(kind) = self.next.take() {
            let (&(number, ref source), lead, depth) =
                (self.place(), self.leads.concat(), self.lists.len());
            self.lines.push(Line { number, source, kind, lead, depth, spans: Vec::new() });
            // An item's later lines hang from its bullet.
            self.leads
                .iter_mut()
                .for_each(|lead| *lead = lead.replace(|c| !QUOTE.contains(c), " "));
            self.scripts.clear();
        }
        if let Some(line) = self.lines.last_mut() {
            line.spans.push(span);
        }
    }

    fn warn(&mut self, why: &str) {
        self.report.warn(self.place().0, why);
    }

    fn refuse(&mut self, fault: ParseError) {
        self.report.refuse(self.place().0, fault);
    }

    fn source(&self) -> &'r str {
        &self.text[self.range.clone()]
    }

    fn after(&self) -> &'r str {
        &self.text[self.range.end..]
    }

    /// The line of the file that the present event starts on.
    fn place(&self) -> &'a Source {
        let index = self.starts.partition_point(|&start| start <= self.range.start) - 1;
        &self.sources[index.min(self.sources.len() - 1)]
    }
}

/// Whether it has a command such as `\oplus`, or starts with half of a `$$`.
fn looks_like_tex(text: &str, after: &str) -> bool {
    let is_command = |rest: &str| rest.starts_with(char::is_alphabetic);
    text.split('\\').skip(1).any(is_command) || (text == "$" && after.starts_with('$'))
}
