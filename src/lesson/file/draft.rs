//! One step of a lesson file: its lines are sorted into words, a board and answers, and then read.

use itertools::Itertools;

use super::{
    Report,
    answers::{self, Item, Subject},
    labels::{self, LineStart, TICK},
    layout::{self, GAP},
    markdown::{self, BULLET, Line, LineKind},
};
use crate::{
    lesson::{
        Choice, Figure, LessonStep, Stage,
        prose::{Prose, Span, Style},
        stage::OpenStage,
    },
    notation::{ParseError, is_blank, parse_choice, quoted},
};

const MOST_MOVES: usize = 1000;
const INDENTS: [&str; 2] = ["    ", "\t"];

/// The columns and rows that a step has at 80×24.
const COLUMNS: usize = 78;
const ROWS: usize = 21;
/// A step with no more letters than this is shown as well as it can be, however many rows it takes.
const ALWAYS_OPEN: usize = 300;

pub struct Draft<'a> {
    topic: String,
    heading: Line<'a>,
    body: Vec<Line<'a>>,
}

impl<'a> Draft<'a> {
    pub fn new(topic: &str, heading: Line<'a>) -> Self {
        Self { topic: topic.to_owned(), heading, body: Vec::new() }
    }

    pub fn add(&mut self, line: Line<'a>) {
        self.body.push(line);
    }

    pub fn has_words(&self) -> bool {
        !self.body.is_empty()
    }

    /// `None` if its heading is at fault.
    pub fn read(self, number: usize, open: OpenStage, report: &mut Report) -> Option<LessonStep> {
        let at = self.heading.number;
        let heading = report.check(at, heading(&self.heading));
        let is_board = heading.as_ref().is_some_and(|(figure, _)| *figure == Figure::Board);
        let (mut lines, items) = sorted(self.body, is_board, report);
        let (figure, options) = heading?;
        let stage = report.check(at, open(figure, &options))?;
        report.check(at, check_figure(figure, &stage));

        // A board's last rows are its figure. Any others stand among its words.
        let rows =
            lines.iter().rev().take_while(|line| is_board && layout::is_tabular(line)).count();
        let board = layout::board(&lines.split_off(lines.len() - rows));
        let words = layout::prose(&lines);
        if lines.is_empty() && board.is_empty() {
            report.refuse(at, ParseError::unrecognised("this step has no words"));
        }
        let scheme = answers::read(
            &items,
            &Subject { figure, stage: &stage, choices: Choice::all_in(&words, &board) },
            report,
        );
        let step = LessonStep { number, topic: self.topic, figure, words, board, scheme, options };
        check_length(&step, at, report);
        Some(step)
    }
}

/// Reads ``7. diagram `--room 2` ``. The number is for the teacher alone.
pub fn heading(line: &Line) -> Result<(Figure, String), ParseError> {
    let text = labels::ticked(line);
    let numbered = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let lettered = numbered.trim_start_matches(|c: char| c.is_ascii_lowercase());
    let rest = lettered
        .strip_prefix(['.', ')', ':'])
        .filter(|_| numbered.len() < text.len())
        .unwrap_or(numbered);
    let (name, options) = match rest.trim_matches(is_blank).split(TICK).collect_vec()[..] {
        [name] => (name, ""),
        [name, options, ""] => (name, options),
        _ => {
            let advice = "should be a figure, and then options between two backticks";
            let rest = rest.trim().replace(TICK, "`");
            return Err(ParseError::unrecognised(format!("{} {advice}", quoted(&rest))));
        }
    };
    let figure = parse_choice(name.trim(), Figure::NAMES)?;
    // A word processor curls the quotes, and joins two dashes into one.
    let options = options.replace(['‘', '’'], "'").replace(['“', '”'], "\"");
    Ok((figure, format!(" {options}").replace(" –", " --").replace(" —", " --")))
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
        let marked = as_markdown(&line);
        let start = LineStart::of(&marked);
        let is_verbatim = matches!(line.kind, LineKind::Fenced | LineKind::Program);
        let item = items.last_mut().filter(|_| is_in_item);
        match (start.label(), item) {
            (Some(_), _) if is_verbatim && start.rest.contains(TICK) => {
                report.refuse(
                    line.number,
                    ParseError::ambiguous("this is in a block of code, so it would be shown"),
                );
            }
            (Some(label), _) if !is_verbatim => {
                items.push(Item { label, text: start.rest, line: marked, more: Vec::new() });
                is_in_item = true;
            }
            _ if !is_verbatim && start.is_misspelt() => report.refuse(line.number, start.fault()),
            _ if labels::has_late_answer(&line) => {
                report.refuse(
                    line.number,
                    ParseError::ambiguous("an answer must start a line of its own"),
                );
            }
            (_, Some(item)) if goes_on(&line, item, is_board) => item.more.push(line),
            (_, Some(_)) if line.kind == LineKind::Item && line.lead.ends_with(BULLET) => {
                report.refuse(line.number, start.fault());
            }
            _ => {
                shown.push(if is_board && is_row(&line) { as_row(line) } else { line });
                is_in_item = false;
            }
        }
    }
    if items.is_empty()
        && let Some(line) = answer_in_disguise(&shown)
    {
        report.refuse(line.number, LineStart::of(line).fault());
    }
    (shown, items)
}

/// An answer is one however far it is indented, so code is searched for answers too.
fn as_markdown<'a>(line: &Line<'a>) -> Line<'a> {
    let text = line.text();
    let is_code = matches!(line.kind, LineKind::Indented | LineKind::Fenced | LineKind::Program);
    let parsed =
        is_code.then(|| markdown::lines(text.trim(), &mut Report::default()).pop()).flatten();
    parsed.map_or_else(
        || line.clone(),
        |parsed| Line { kind: parsed.kind, spans: parsed.spans, ..line.clone() },
    )
}

fn goes_on(line: &Line, item: &Item, is_board: bool) -> bool {
    let is_under_answer = item.label == labels::Label::Answer;
    match line.kind {
        LineKind::RunOn | LineKind::Broken => true,
        _ if is_board && is_indented(line) && (is_under_answer || has_columns(line)) => false,
        LineKind::Item => line.depth > item.line.depth,
        _ => line.source.starts_with([' ', '\t']),
    }
}

/// A board's row needs no blank line before it, and may follow a list.
fn is_row(line: &Line) -> bool {
    let is_in_list = line.depth > 0 && !has_columns(line) && line.kind != LineKind::Paragraph;
    is_indented(line)
        && !is_in_list
        && !matches!(line.kind, LineKind::Fenced | LineKind::Program | LineKind::Row(_))
}

fn as_row(line: Line) -> Line {
    let text =
        INDENTS.iter().find_map(|indent| line.source.strip_prefix(indent)).unwrap_or(line.source);
    Line {
        kind: LineKind::Indented,
        lead: String::new(),
        spans: vec![Span::new(text, Style::Plain)],
        ..line
    }
}

fn is_indented(line: &Line) -> bool {
    INDENTS.iter().any(|indent| line.source.starts_with(indent))
}

fn has_columns(line: &Line) -> bool {
    line.source.trim().contains(GAP) || line.source.trim().contains('\t')
}

/// A question with no answer, and then a lone line such as ``- Válasz: `7` ``.
fn answer_in_disguise<'l>(lines: &'l [Line]) -> Option<&'l Line<'l>> {
    let [.., before, last] = lines else { return None };
    let asks = lines.iter().any(|line| line.text().contains('?'));
    (asks && before.kind != LineKind::Item && LineStart::of(last).could_be_answer()).then_some(last)
}

fn check_figure(figure: Figure, stage: &Stage) -> Result<(), ParseError> {
    if stage.moves > MOST_MOVES {
        return Err(ParseError::too_long(format!("a step can make at most {MOST_MOVES} moves")));
    }
    Err(ParseError::unrecognised(match figure {
        Figure::States if !stage.has_stepped => {
            "there are no states to list; add some, as in --steps 15R"
        }
        Figure::Cycles if stage.setup.lfsr.rings().is_none() => {
            "this register has too many states to list"
        }
        Figure::Hazards if !stage.is_room => "only a room has a hazard; give one, as in --room 4",
        _ => return Ok(()),
    }))
}

fn check_length(step: &LessonStep, line: usize, report: &mut Report) {
    let widest = layout::aligned(&step.board).map(|row| textwrap::core::display_width(&row)).max();
    if widest > Some(COLUMNS) {
        report.warn(
            line,
            format!("this board is too wide for 80x24, which has {COLUMNS} columns for it"),
        );
    }
    let reply = step.scheme.as_ref().map_or(0, |_| 1 + step.reason_rows(COLUMNS));
    let rows = step.words.rows(COLUMNS) + step.figure.least_rows().max(step.board.len()) + reply;
    if rows <= ROWS {
        return;
    }
    let fault =
        format!("this step is too long for 80x24: it takes {rows} rows, and there are {ROWS}");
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
