//! The list under a step's words: its answer, its known slips and their reasons.
//!
//! ```text
//! - answer: `15` steps
//! - slip `16`: The first state is not a step.
//! - otherwise: Check each new bit.
//! ```

use std::sync::Arc;

use itertools::Itertools;

use super::{
    Report,
    labels::{Label, has_colon, split_at_colon},
    layout,
    markdown::{Line, LineKind},
};
use crate::{
    lesson::{
        LessonStep, Marking, Scheme, Stage,
        prose::{Span, text_of},
    },
    notation::ParseError,
};

pub struct Item<'a> {
    pub label: Label,
    /// The item's first line, with only the spans after the label.
    pub line: Line<'a>,
    /// The lines that go on from it.
    pub more: Vec<Line<'a>>,
}

/// `None` for a step that asks nothing, or whose answer is at fault.
pub fn read(
    items: &[Item],
    step: &LessonStep,
    stage: &Stage,
    report: &mut Report,
) -> Option<Scheme> {
    let (first, rest) = items.split_first()?;
    let scheme = first.scheme(step, stage, report);
    let scheme = report.check(first.line.number, scheme);
    // With no answer to go by, the other lines can still be checked for their form.
    let mut checked = scheme.clone().unwrap_or_default();
    let is_in_order = first.label == Label::Answer;
    for item in rest.iter().filter(|item| is_in_order || item.label != Label::Answer) {
        report.check(item.line.number, item.add_to(&mut checked));
    }
    scheme.and(Some(checked))
}

impl<'a> Item<'a> {
    /// What stands before its colon and after it, and the lines that follow those. An item may wrap
    /// before its colon, and an answer before any value.
    fn halves(&self) -> Result<([Vec<Span>; 2], &[Line<'a>]), ParseError> {
        let (mut lines, mut last) = (1, &self.line);
        let (mut is_past_colon, mut is_past_value) = (false, false);
        for line in self.more.iter().take_while(|line| line.continues()) {
            is_past_colon |= last.spans.iter().any(has_colon);
            is_past_value |= last.spans.iter().any(Span::is_code);
            let (end, next) = (format!(" {}", last.text().trim_end()), line.text());
            let is_listing = end.ends_with(',') || end.ends_with(" or") || next.starts_with("or ");
            if is_past_colon && (self.label != Label::Answer || is_past_value && !is_listing) {
                break;
            }
            (lines, last) = (lines + 1, line);
        }
        let spans = layout::joined([&self.line].into_iter().chain(&self.more).take(lines));
        let fault =
            || ParseError::unrecognised(format!("this {} needs a colon", self.label.name()));
        Ok((split_at_colon(&spans).ok_or_else(fault)?, &self.more[lines - 1..]))
    }

    fn scheme(
        &self,
        step: &LessonStep,
        stage: &Stage,
        report: &mut Report,
    ) -> Result<Scheme, ParseError> {
        if self.label != Label::Answer {
            return Err(ParseError::unrecognised("the list must start with the answer"));
        }
        let ([kind, spans], more) = self.halves()?;
        for line in more {
            report.warn(line.number, "this follows the answer, so it is neither shown nor marked");
        }
        let between = spans.split(Span::is_code).map(text_of).collect_vec();
        let (before, after) = between.split_at(between.len() - 1);
        if before.iter().any(|words| words.trim_end().ends_with("not") || words.ends_with("~~")) {
            return Err(ParseError::ambiguous(
                "every value on this line is right; give a wrong one a slip line",
            ));
        }
        let (kind, answers) = (text_of(&kind), values(&spans)?);
        let mut scheme =
            Scheme::new(stage.expected(kind.trim().trim_matches(['(', ')']), answers[0], step)?);
        scheme.unit = after[0].trim_start().chars().take_while(|c| c.is_alphabetic()).collect();
        answers.iter().try_for_each(|answer| scheme.add(answer, Marking::Correct))?;
        if scheme.has_unchecked_answer() {
            let kind = scheme.expected.name();
            report.warn(self.line.number, format!("a value here cannot be read as {kind}"));
        }
        Ok(scheme)
    }

    fn add_to(&self, scheme: &mut Scheme) -> Result<(), ParseError> {
        let ([slips, spans], more) = self.halves()?;
        let first = Line { kind: LineKind::Paragraph, spans, ..self.line.clone() };
        let mut lines = [&[first], more].concat();
        // The item's own bullet and indent are no part of the reason.
        for line in &mut lines {
            line.lead = line.lead.chars().skip(self.line.lead.chars().count()).collect();
        }
        let reason: Arc<str> =
            layout::prose(&lines).to_string().trim_start().replace("\n\n", "\n").into();
        Err(ParseError::unrecognised(match self.label {
            Label::Answer => "a step has one answer; give its other spellings on the same line",
            _ if reason.is_empty() => "give a reason after the colon",
            Label::Slip => {
                return values(&slips)?
                    .iter()
                    .try_for_each(|slip| scheme.add(slip, Marking::Wrong(reason.clone())));
            }
            Label::Otherwise
                if scheme.otherwise.is_some() || !text_of(&slips).trim().is_empty() =>
            {
                "a step has one line that starts: - otherwise:"
            }
            Label::Otherwise => {
                scheme.otherwise = Some(reason);
                return Ok(());
            }
        }))
    }
}

/// The spans of code. There must be some.
fn values(spans: &[Span]) -> Result<Vec<&str>, ParseError> {
    let values =
        spans.iter().filter(|span| span.is_code()).map(|span| span.text.as_str()).collect_vec();
    let text = text_of(spans);
    if values.is_empty() || text.contains('`') || values.iter().any(|value| value.trim().is_empty())
    {
        let advice = "needs what a pupil would type, between two backticks";
        return Err(ParseError::unrecognised(advice).about(text.trim()));
    }
    Ok(values)
}
