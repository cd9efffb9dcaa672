//! The list under a step's words: its answer, its known slips and their reasons.
//!
//! ```text
//! - answer: `15` steps
//! - slip `16`: The first state is not a step.
//! - otherwise: Check each new bit.
//! ```

use itertools::Itertools;

use super::{Figure, prose::prose};
use crate::{
    app::{
        App, View,
        question::{Expected, Scheme},
    },
    lfsr::{Form, Heading},
    named::named,
    notation::{ParseError, is_blank, parse_choice, quoted},
};

const BULLETS: [&str; 4] = ["- ", "* ", "+ ", "-\t"];

pub struct Item {
    line: usize,
    label: Label,
    /// All that follows the label.
    pub text: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Answer,
    Slip,
    Otherwise,
}

#[derive(Clone, Copy)]
enum AnswerKind {
    Words,
    Bits,
    State,
    Taps,
}

named!(Label { Answer: "answer", Slip: "slip", Otherwise: "otherwise" });
named!(AnswerKind { Words: "words", Bits: "bits", State: "state", Taps: "taps" });

impl Item {
    /// `None` if the line starts no item. An answer must never be taken for words and shown, so it
    /// is an item even without its bullet.
    pub fn starting(line: usize, text: &str) -> Result<Option<Self>, ParseError> {
        let bulleted = BULLETS.iter().find_map(|bullet| text.strip_prefix(bullet));
        let text = bulleted.unwrap_or(text).trim_start_matches(is_blank);
        let (word, rest) =
            text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
        let label = parse_choice(word, Label::NAMES).map_err(|error| error.on_line(line));
        let is_marked = rest.trim_start().starts_with([':', '(', '`']);
        if bulleted.is_none() && !(label.is_ok() && is_marked) {
            return Ok(None);
        }
        Ok(Some(Self { line, label: label?, text: rest.to_owned() }))
    }

    /// What stands before the colon and after it. A colon between backticks does not count.
    fn halves(&self) -> Result<(&str, &str), ParseError> {
        let is_outside = |at: &usize| self.text[..*at].matches('`').count().is_multiple_of(2);
        let colon = self.text.match_indices(':').map(|(at, _)| at).find(is_outside);
        let fault =
            || ParseError::unrecognised(format!("this {} needs a colon", self.label.name()));
        let colon = colon.ok_or_else(fault)?;
        Ok((self.text[..colon].trim(), self.text[colon + 1..].trim()))
    }

    fn scheme(&self, figure: Figure, staged: &App) -> Result<Scheme, ParseError> {
        if self.label != Label::Answer {
            return Err(ParseError::unrecognised("the list must start with the answer"));
        }
        let (kind, text) = self.halves()?;
        let kind = match kind.trim_matches(['(', ')']) {
            "" => AnswerKind::Words,
            name => parse_choice(name, AnswerKind::NAMES)?,
        };
        let (answers, setup) = (spans(text)?, staged.world().setup());
        let expected = match kind {
            AnswerKind::Words => Expected::words(&answers),
            AnswerKind::Bits => Expected::bits(answers[0])?,
            AnswerKind::Taps if setup.lfsr.kind.form == Form::Galois => {
                return Err(ParseError::unrecognised("only a Fibonacci register's taps can be marked"));
            }
            AnswerKind::Taps => Expected::taps(answers[0], setup)?,
            AnswerKind::State => hidden_state(figure, staged).ok_or_else(|| {
                ParseError::unrecognised(
                    "a state is marked against a diagram, or the lost bit of a register that can step back",
                )
            })?,
        };
        let scheme = Scheme::new(expected).with_spare_words(&text.split('`').step_by(2).join(" "));
        answers.iter().try_for_each(|answer| scheme.check_answer(answer))?;
        Ok(scheme)
    }

    fn add_to(&self, scheme: &mut Scheme) -> Result<(), ParseError> {
        let (slips, reason) = self.halves()?;
        let reason = prose(reason)?;
        let fault = match self.label {
            Label::Answer => "a step has one answer; give its other spellings on the same line",
            _ if reason.is_empty() => "give a reason after the colon",
            Label::Slip => {
                return spans(slips)?.iter().try_for_each(|slip| scheme.add_slip(slip, &reason));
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

/// `None` for a step that asks nothing.
pub fn read(items: &[Item], figure: Figure, staged: &App) -> Result<Option<Scheme>, ParseError> {
    let Some((first, rest)) = items.split_first() else { return Ok(None) };
    let mut scheme = first.scheme(figure, staged).map_err(|error| error.on_line(first.line))?;
    for item in rest {
        item.add_to(&mut scheme).map_err(|error| error.on_line(item.line))?;
    }
    Ok(Some(scheme))
}

/// The state that a figure of this app's register hides.
pub fn hidden_state(figure: Figure, app: &App) -> Option<Expected> {
    let setup = app.world().setup();
    match figure {
        _ if app.view != View::Lfsr => None,
        Figure::Diagram => Expected::state(setup, app.next_step().0),
        Figure::LostBit if app.next_step().0 == Heading::Forwards => {
            Expected::state(setup.at(app.next_state()), Heading::Back)
        }
        _ => None,
    }
}

/// What stands between each pair of backticks. There must be some.
fn spans(text: &str) -> Result<Vec<&str>, ParseError> {
    let spans = text.split('`').skip(1).step_by(2).collect_vec();
    let is_closed = text.matches('`').count().is_multiple_of(2);
    if spans.is_empty() || !is_closed || spans.iter().any(|span| span.trim().is_empty()) {
        let advice = "needs what a pupil would type, between two backticks";
        return Err(ParseError::unrecognised(format!("{} {advice}", quoted(text))));
    }
    Ok(spans)
}
