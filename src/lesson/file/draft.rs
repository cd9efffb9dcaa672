//! One step of a lesson file: its lines are sorted into words, a board and answers, and then read.

use itertools::Itertools;

use super::{
    Report,
    answers::{self, Item},
    labels::{Label, label_of, looks_like_answer},
    layout::{self, GAP},
    markdown::{self, Line, LineKind},
    source::{INVISIBLE, unindented},
};
use crate::{
    lesson::{
        Figure, LessonStep,
        prose::{Prose, Span, Style, text_of},
        stage::OpenStage,
    },
    notation::{ParseError, is_blank, parse_choice, quoted},
};

/// The columns and rows that a step has at 80×24.
const COLUMNS: usize = 78;
const ROWS: usize = 21;
/// A step with no more letters than this is shown as well as it can be, however many rows it takes.
const ALWAYS_OPEN: usize = 300;

pub struct Draft<'a> {
    pub topic: String,
    pub heading: Line<'a>,
    pub body: Vec<Line<'a>>,
}

impl Draft<'_> {
    /// `None` if its heading is at fault.
    pub fn read(self, number: usize, open: OpenStage, report: &mut Report) -> Option<LessonStep> {
        let at = self.heading.number;
        let heading = report.check(at, heading(&self.heading));
        let is_board = heading.as_ref().is_some_and(|(figure, _)| *figure == Figure::Board);
        let (mut lines, items) = sorted(self.body, is_board, report);
        let (figure, options) = heading?;
        let stage = report.check(at, open(figure, &options))?;
        report.check(at, stage.check(figure));
        if lines.is_empty() {
            report.refuse(at, ParseError::unrecognised("this step has no words"));
        }

        // A board's last rows are its figure. Any others stand among its words.
        let rows =
            lines.iter().rev().take_while(|line| is_board && layout::is_tabular(line)).count();
        let board = layout::board(&lines.split_off(lines.len() - rows));
        if let Some(line) = possible_answer(&lines).filter(|_| items.is_empty()) {
            report.warn(line, "the class sees this; if it is an answer, write - answer: before it");
        }
        let (topic, words) = (self.topic, layout::prose(&lines));
        let step = LessonStep { number, topic, figure, options, words, board, scheme: None };
        let step = LessonStep { scheme: answers::read(&items, &step, &stage, report), ..step };
        check_length(&step, &stage.table(&step), at, report);
        Some(step)
    }
}

/// Reads ``7. diagram `--room 2` ``. The number is for the teacher alone.
pub fn heading(line: &Line) -> Result<(Figure, String), ParseError> {
    let (text, rest) = line.split_at_code();
    let numbered = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let lettered = numbered.trim_start_matches(|c: char| c.is_ascii_lowercase());
    let name = lettered.strip_prefix(['.', ')', ':']).filter(|_| numbered.len() < text.len());
    let name = name.unwrap_or(numbered).trim_start_matches(is_blank);
    let (options, stray) =
        rest.split_first().map_or(("", rest), |(code, stray)| (&code.text, stray));
    if !text_of(stray).chars().all(is_blank) {
        let whole = quoted(&format!("{name}`{options}`{}", text_of(stray)));
        let advice = "should be a figure, and then options between two backticks";
        return Err(ParseError::unrecognised(format!("{whole} {advice}")));
    }
    // A word processor curls the quotes, and joins two dashes into one.
    let options = format!(" {options}").replace(['‘', '’'], "'").replace(['“', '”'], "\"");
    let options = options.replace(" –", " --").replace(" —", " --");
    Ok((parse_choice(name.trim(), Figure::NAMES)?, options))
}

/// The lines that are shown, and the answer with its reasons.
fn sorted<'a>(
    body: Vec<Line<'a>>,
    is_board: bool,
    report: &mut Report,
) -> (Vec<Line<'a>>, Vec<Item<'a>>) {
    let (mut shown, mut items) = (Vec::new(), Vec::<Item>::new());
    let mut is_in_item = false;
    for line in body {
        let is_fenced = matches!(line.kind, LineKind::Fenced | LineKind::Program);
        // Before an answer, "Otherwise:" is an ordinary word, and so is "Slip:".
        let labelled = labelled(&line).filter(|(label, spans)| match label {
            _ if is_fenced => spans.iter().any(Span::is_code),
            Label::Slip if items.is_empty() => spans.len() > 1 && spans[0].text.is_empty(),
            _ => *label == Label::Answer || !items.is_empty(),
        });
        let mut refuse = |fault: &str| report.refuse(line.number, ParseError::ambiguous(fault));
        match (labelled, items.last_mut().filter(|_| is_in_item)) {
            (Some(_), _) if is_fenced => refuse("this is in a block of code, so it would be shown"),
            (Some((label, spans)), _) => {
                items.push(Item { label, line: Line { spans, ..line }, more: Vec::new() });
                is_in_item = true;
            }
            (_, Some(item)) if goes_on(&line, item, is_board) => item.more.push(line),
            (_, Some(_)) if line.kind == LineKind::Item && !line.lead.ends_with(". ") => {
                refuse("each item after an answer is a slip, otherwise or a comment");
            }
            _ => {
                shown.push(if is_board { as_row(line) } else { line });
                is_in_item = false;
            }
        }
    }
    (shown, items)
}

/// An answer is one however far it is indented, so code is searched for answers too.
fn labelled(line: &Line) -> Option<(Label, Vec<Span>)> {
    if !matches!(line.kind, LineKind::Indented | LineKind::Fenced | LineKind::Program) {
        return label_of(line);
    }
    let source = [(line.number, line.text().trim().to_owned())];
    label_of(markdown::lines(&source, &mut Report::default()).last()?)
}

fn goes_on(line: &Line, item: &Item, is_board: bool) -> bool {
    let is_row = is_board && unindented(line.source).is_some();
    match line.kind {
        LineKind::RunOn | LineKind::Broken => true,
        _ if is_row && (item.label == Label::Answer || has_columns(line)) => false,
        LineKind::Item => line.depth > item.line.depth,
        _ => line.source.starts_with([' ', '\t']),
    }
}

/// An indented line is a board's row. It needs no blank line before it, and may follow a list.
fn as_row(line: Line) -> Line {
    let is_in_list = line.depth > 0 && !has_columns(&line) && line.kind != LineKind::Paragraph;
    let is_set = matches!(line.kind, LineKind::Fenced | LineKind::Program | LineKind::Row(_));
    let Some(text) = unindented(line.source).filter(|_| !is_in_list && !is_set) else {
        return line;
    };
    let spans = vec![Span::new(&text.replace(INVISIBLE, ""), Style::Plain)];
    Line { kind: LineKind::Indented, lead: String::new(), spans, ..line }
}

fn has_columns(line: &Line) -> bool {
    line.source.trim().contains(GAP) || line.source.trim().contains('\t')
}

/// The line of the last paragraph, or of an item in the last list, if that looks like an answer.
fn possible_answer(lines: &[Line]) -> Option<usize> {
    let blocks = lines.chunk_by(|_, next| next.continues()).collect_vec();
    let mut last = blocks.into_iter().rev().take_while_inclusive(|block| block[0].depth > 0);
    Some(last.find(|block| looks_like_answer(&layout::joined(*block)))?.last()?.number)
}

fn check_length(step: &LessonStep, table: &[Vec<String>], line: usize, report: &mut Report) {
    if layout::aligned(table).any(|row| textwrap::core::display_width(&row) > COLUMNS) {
        report
            .warn(line, format!("this figure is too wide for 80x24, which has {COLUMNS} columns"));
    }
    let reply = step.scheme.as_ref().map_or(0, |_| 1 + step.reason_rows(COLUMNS));
    let rows = step.words.rows(COLUMNS) + step.figure.least_rows().max(table.len()) + reply;
    if rows <= ROWS {
        return;
    }
    let fault = format!("this step is too long for 80x24: it takes {rows} rows of {ROWS}");
    let reasons = step.scheme.iter().flat_map(|scheme| scheme.reasons()).map(Prose::from);
    let letters = |prose: &Prose| {
        prose.0.iter().map(|block| block.text().split_whitespace().join(" ").chars().count()).sum()
    };
    if reasons.chain([step.words.clone()]).any(|prose| ALWAYS_OPEN < letters(&prose)) {
        report.refuse(line, ParseError::out_of_range(fault));
    } else {
        report.warn(line, fault);
    }
}
