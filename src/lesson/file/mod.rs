//! Reading a lesson file. `docs/lesson-files.md` gives the format.
//!
//! `source` takes out the comments, `markdown` parses the rest into lines, and this module sorts
//! those into steps. `draft` reads each step, with `labels`, `answers` and `layout`.

mod answers;
mod draft;
mod labels;
mod layout;
mod markdown;
mod report;
mod source;

use std::sync::Arc;

use itertools::Itertools;
use pulldown_cmark::HeadingLevel::{H2, H3};

use super::{Lesson, stage::OpenStage};
use crate::notation::{ParseError, printable};
use draft::Draft;
use labels::LineStart;
use markdown::{Line, LineKind};
use report::Report;

const MOST_BYTES: usize = 64 << 10;
const MOST_STEPS: usize = 200;
const EXAMPLE: &str = "a line such as: ### scene";

impl Lesson {
    /// Checks all of it. The error names the line of every mistake.
    pub fn read(text: &str, open: OpenStage) -> Result<Arc<Self>, ParseError> {
        if text.len() > MOST_BYTES {
            return Err(ParseError::too_long(
                "larger than 64 KiB, which is the limit for a lesson",
            ));
        }
        let (prepared, mut report) = (source::prepared(text)?, Report::default());
        let (first_line, drafts) = drafts(markdown::lines(&prepared, &mut report), &mut report);
        if drafts.is_empty() {
            report.finish()?;
            return Err(ParseError::unrecognised(format!(
                "it holds no steps; each starts with {EXAMPLE}"
            )));
        }
        let public_text = source::public(&prepared, first_line);
        let mut steps = Vec::new();
        for (number, draft) in (1..).zip(drafts) {
            if report.is_past_limit() {
                break;
            }
            steps.extend(draft.read(number, open, &mut report).map(Arc::new));
        }
        Ok(Arc::new(Self { warnings: report.finish()?, steps, text: text.to_owned(), public_text }))
    }
}

/// Whatever stands before the first topic or step is a note for the teacher. Gives the line after it too.
fn drafts<'a>(lines: Vec<Line<'a>>, report: &mut Report) -> (usize, Vec<Draft<'a>>) {
    let mut drafts: Vec<Draft> = Vec::new();
    let (mut topic, mut is_in_step) = (None, false);
    let (mut lines, mut first_line) = (lines.into_iter().peekable(), 1);
    while let Some(line) = lines.next() {
        if topic.is_none() && drafts.is_empty() {
            first_line = line.number;
        }
        let mut refuse = |text: &str| report.refuse(line.number, ParseError::unrecognised(text));
        let is_full = drafts.len() == MOST_STEPS;
        let draft = drafts.last_mut().filter(|_| is_in_step);
        // Anywhere else, the dashes were meant as a rule under some words.
        let is_underlined_topic = line.kind == LineKind::Underlined
            && lines.peek().is_some_and(|next| next.kind == LineKind::Heading(H3))
            && draft.as_ref().is_none_or(|draft| draft.has_words())
            && LineStart::of(&line).label().is_none();
        match (&line.kind, draft) {
            (kind, _) if *kind == LineKind::Heading(H2) || is_underlined_topic => {
                (topic, is_in_step) =
                    (Some(printable(&line.text().split_whitespace().join(" "))), false);
            }
            (LineKind::Heading(H3), _) if is_full => {
                report.refuse(
                    line.number,
                    ParseError::too_long(format!("a lesson has at most {MOST_STEPS} steps")),
                );
                break;
            }
            (LineKind::Heading(H3), _) => {
                drafts.push(Draft::new(topic.as_deref().unwrap_or_default(), line));
                is_in_step = true;
            }
            (LineKind::Heading(_), Some(_)) if draft::heading(&line).is_ok() => {
                refuse("a topic's heading starts with ##, and a step's with ###");
            }
            (_, Some(draft)) => draft.add(line),
            (LineKind::RunOn, None) => {}
            (_, None) if topic.is_none() => {}
            (_, None) => refuse(&format!("this is in no step; start one with {EXAMPLE}")),
        }
    }
    (first_line, drafts)
}
