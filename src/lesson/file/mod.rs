//! Reading a lesson file. `docs/lesson-files.md` gives the format.
//!
//! `source` takes out the comments, `markdown` parses the rest into lines, and this module sorts
//! those into steps. `draft` reads each step, with `labels`, `answers` and `layout`.

mod answers;
mod draft;
mod labels;
mod layout;
mod markdown;
mod maths;
mod report;
mod source;

use std::sync::Arc;

use itertools::Itertools;
use pulldown_cmark::HeadingLevel::{H2, H3};

use super::{Lesson, stage::OpenStage};
use crate::{
    art::font,
    notation::{ParseError, is_blank, printable, quoted},
};
use draft::Draft;
use markdown::{Line, LineKind};
use report::Report;

const MOST_BYTES: usize = 64 << 10;
pub const MOST_STEPS: usize = 200;
/// The most lists, quotes, powers or braces that can stand one inside another.
const DEEPEST: usize = 16;

/// Checks all of it. The error names the line of every mistake.
pub fn read(text: &str, open: OpenStage) -> Result<Lesson, ParseError> {
    if text.len() > MOST_BYTES {
        return Err(ParseError::too_long("larger than 64 KiB, which is the limit for a lesson"));
    }
    let mut report = Report::default();
    let source = source::without_comments(text, &mut report)?;
    let drafts = drafts(markdown::lines(&source, &mut report), &mut report);
    if drafts.is_empty() {
        report.finish()?;
        return Err(ParseError::unrecognised(
            "it holds no steps; each starts like this: ### scene",
        ));
    }
    let is_missing = |&c: &char| !is_blank(c) && !font::has_all(&c.to_string());
    let missing = |line: &Line| Some((line.number, line.text().chars().find(is_missing)?));
    if let Some((line, letter)) = drafts.iter().flat_map(|draft| &draft.body).find_map(missing) {
        let letter = quoted(&letter.to_string());
        report.warn(line, format!("large print lacks {letter}, so such text is small"));
    }
    let mut steps = Vec::new();
    for (number, draft) in (1..).zip(drafts) {
        if report.is_past_limit() {
            break;
        }
        steps.extend(draft.read(number, open, &mut report).map(Arc::new));
    }
    Ok(Lesson { warnings: report.finish()?, steps, text: text.to_owned() })
}

/// Whatever stands before the first topic or step is a note for the teacher.
fn drafts<'a>(lines: Vec<Line<'a>>, report: &mut Report) -> Vec<Draft<'a>> {
    let mut drafts: Vec<Draft> = Vec::new();
    let (mut topic, mut is_in_step) = (None, false);
    let mut lines = lines.into_iter().peekable();
    while let Some(line) = lines.next() {
        let (is_full, is_note) = (drafts.len() == MOST_STEPS, topic.is_none() && drafts.is_empty());
        let draft = drafts.last_mut().filter(|_| is_in_step);
        // Anywhere else, the dashes were meant as a rule under some words.
        let is_underlined_topic = line.kind == LineKind::Underlined
            && lines.peek().is_some_and(|next| next.kind == LineKind::Heading(H3))
            && draft.as_ref().is_none_or(|draft| !draft.body.is_empty())
            && labels::label_of(&line).is_none();
        if is_note {
            report.first_line = line.number;
        } else if is_underlined_topic {
            report.warn(line.number, "the dashes under this make it the next step's topic");
        }
        let mut refuse = |fault: ParseError| report.refuse(line.number, fault);
        match (&line.kind, draft) {
            (kind, _) if *kind == LineKind::Heading(H2) || is_underlined_topic => {
                (topic, is_in_step) =
                    (Some(printable(&line.text().split_whitespace().join(" "))), false);
            }
            (LineKind::Heading(H3), _) if is_full => {
                refuse(ParseError::too_long(format!("a lesson has at most {MOST_STEPS} steps")));
                break;
            }
            (LineKind::Heading(H3), _) => {
                let topic = topic.clone().unwrap_or_default();
                drafts.push(Draft { topic, heading: line, body: Vec::new() });
                is_in_step = true;
            }
            (LineKind::Heading(_), Some(_)) if draft::heading(&line).is_ok() => {
                refuse(ParseError::unrecognised("a topic's heading has ##, and a step's ###"));
            }
            (_, Some(draft)) => draft.body.push(line),
            (LineKind::RunOn, None) => {}
            (_, None) if is_note => {}
            (_, None) => refuse(ParseError::unrecognised("this is in no step; start one with ###")),
        }
    }
    drafts
}
