//! The list under a step's words: its answer, its known slips and their reasons.
//!
//! ```text
//! - answer: `15` steps
//! - slip `16`: The first state is not a step.
//! - otherwise: Check each new bit.
//! ```

use itertools::Itertools;

use super::{
    Report,
    labels::{Label, TICK, ticked},
    layout,
    markdown::{Line, LineKind},
};
use crate::{
    lesson::{
        Choice, Expected, Figure, Marking, Scheme, Stage,
        prose::{Span, Style},
    },
    named::named,
    notation::{ParseError, parse_choice, quoted},
};

pub struct Item<'a> {
    pub label: Label,
    /// All that follows the label on its own line.
    pub text: String,
    pub line: Line<'a>,
    /// The lines that go on from it.
    pub more: Vec<Line<'a>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum AnswerKind {
    Words,
    Bits,
    State,
    Taps,
}

named!(AnswerKind { Words: "words", Bits: "bits", State: "state", Taps: "taps" });

/// What a step's question is asked about.
pub struct Subject<'a> {
    pub figure: Figure,
    pub stage: &'a Stage,
    pub choices: Vec<Choice>,
}

impl Item<'_> {
    /// Takes in the lines that it was wrapped on to, up to its last value.
    fn unwrapped(&self) -> (String, &[Line<'_>]) {
        let (mut text, mut more) = (self.text.clone(), &self.more[..]);
        while let [line, rest @ ..] = more {
            let (last, next) = (text.trim_end(), ticked(line));
            let is_unfinished = colon_in(last).is_none()
                || self.label == Label::Answer
                    && (!last.contains(TICK)
                        || last.ends_with(',')
                        || last.ends_with(" or")
                        || next.starts_with("or "));
            if !is_unfinished || !matches!(line.kind, LineKind::RunOn | LineKind::Broken) {
                break;
            }
            (text, more) = (format!("{last} {next}"), rest);
        }
        (text, more)
    }

    fn halves<'t>(&self, text: &'t str) -> Result<(&'t str, &'t str), ParseError> {
        let fault =
            || ParseError::unrecognised(format!("this {} needs a colon", self.label.name()));
        let colon = colon_in(text).ok_or_else(fault)?;
        Ok((text[..colon].trim(), text[colon + 1..].trim()))
    }

    fn scheme(&self, subject: &Subject, report: &mut Report) -> Result<Scheme, ParseError> {
        if self.label != Label::Answer {
            return Err(ParseError::unrecognised("the list must start with the answer"));
        }
        let (text, more) = self.unwrapped();
        if let Some(line) = more.iter().find(|line| ticked(line).contains(TICK)) {
            let advice = "this goes on from the answer, which must be on one line; put a hint in the step's words";
            report.refuse(line.number, ParseError::ambiguous(advice));
        } else if let Some(line) = more.first() {
            report.warn(line.number, "this goes on from the answer, so it is not shown");
        }
        let (kind, text) = self.halves(&text)?;
        let kind = match kind.trim_matches(['(', ')']) {
            "" => AnswerKind::Words,
            name => parse_choice(name, AnswerKind::NAMES)?,
        };
        let between = text.split(TICK).step_by(2).collect_vec();
        if between
            .iter()
            .rev()
            .skip(1)
            .any(|words| words.trim_end().ends_with("not") || words.ends_with("~~"))
        {
            return Err(ParseError::ambiguous(
                "every value on this line is right; give a wrong one a slip line",
            ));
        }
        let (answers, setup) = (values(text)?, subject.stage.setup);
        let expected = match kind {
            AnswerKind::Words => Expected::like(answers[0], subject.choices.clone()),
            AnswerKind::Bits => Expected::bits(answers[0])?,
            AnswerKind::Taps => Expected::taps(answers[0], setup)?,
            AnswerKind::State => subject.stage.hidden_state(subject.figure).ok_or_else(|| {
                ParseError::unrecognised(
                    "a state is marked against a diagram, or the lost bit of a register that can step back",
                )
            })?,
        };
        let after = between.last().copied().unwrap_or_default().trim_start();
        let unit = after.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default().to_owned();
        let mut scheme = Scheme { unit, ..Scheme::new(expected) };
        answers.iter().try_for_each(|answer| scheme.add(answer, Marking::Correct))?;
        if kind != AnswerKind::Words && scheme.known.iter().any(|known| known.value.is_none()) {
            let wanted = scheme.expected.name();
            report.warn(
                self.line.number,
                format!("a value here is not {wanted}, so it cannot be checked"),
            );
        }
        Ok(scheme)
    }

    fn add_to(&self, scheme: &mut Scheme) -> Result<(), ParseError> {
        let (text, more) = self.unwrapped();
        let (slips, start) = self.halves(&text)?;
        let spans = vec![Span::new(&start.replace(TICK, ""), Style::Plain)];
        let first = Line { kind: LineKind::Paragraph, spans, ..self.line.clone() };
        let mut lines = [&[first], more].concat();
        // The item's own bullet and indent are no part of the reason.
        for line in &mut lines {
            line.lead = line.lead.chars().skip(self.line.lead.chars().count()).collect();
        }
        let reason = layout::prose(&lines).to_string().trim_start().replace("\n\n", "\n");
        let fault = match self.label {
            Label::Answer => "a step has one answer; give its other spellings on the same line",
            _ if reason.is_empty() => "give a reason after the colon",
            Label::Slip => {
                return values(slips)?
                    .iter()
                    .try_for_each(|slip| scheme.add(slip, Marking::Wrong(reason.clone())));
            }
            Label::Otherwise if scheme.otherwise.is_some() || !slips.is_empty() => {
                "a step has one line that starts: - otherwise:"
            }
            Label::Otherwise => {
                scheme.otherwise = Some(reason);
                return Ok(());
            }
        };
        Err(ParseError::unrecognised(fault))
    }
}

/// `None` for a step that asks nothing, or whose answer is at fault.
pub fn read(items: &[Item], subject: &Subject, report: &mut Report) -> Option<Scheme> {
    let (first, rest) = items.split_first()?;
    let scheme = first.scheme(subject, report);
    let scheme = report.check(first.line.number, scheme);
    // With no answer to go by, the other lines can still be checked for their form.
    let mut checked = scheme.clone().unwrap_or_else(|| Scheme::new(Expected::Words));
    for item in
        rest.iter().filter(|item| first.label == Label::Answer || item.label != Label::Answer)
    {
        report.check(item.line.number, item.add_to(&mut checked));
    }
    scheme.and(Some(checked))
}

/// A colon in a span of code does not count.
fn colon_in(text: &str) -> Option<usize> {
    let is_outside = |at: &usize| text[..*at].matches(TICK).count().is_multiple_of(2);
    text.match_indices(':').map(|(at, _)| at).find(is_outside)
}

/// The spans of code. There must be some.
fn values(text: &str) -> Result<Vec<&str>, ParseError> {
    let values = text.split(TICK).skip(1).step_by(2).collect_vec();
    if values.is_empty() || text.contains('`') || values.iter().any(|value| value.trim().is_empty())
    {
        let advice = "needs what a pupil would type, between two backticks";
        return Err(ParseError::unrecognised(format!(
            "{} {advice}",
            quoted(&text.replace(TICK, "`"))
        )));
    }
    Ok(values)
}
