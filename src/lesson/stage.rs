//! What a step's options set up. The browser opens them, and a lesson needs only these facts.

use super::{Choice, Expected, Figure, LessonStep};
use crate::{
    lfsr::{Heading, Setup},
    named::named,
    notation::{ParseError, parse_choice},
    words::cycle_rows,
};

const MOST_MOVES: usize = 1000;

/// Opens the options in a step's heading.
pub type OpenStage = fn(Figure, &str) -> Result<Stage, ParseError>;

pub struct Stage {
    pub setup: Setup,
    /// The way that the diagram steps. `None` outside the LFSR view.
    pub heading: Option<Heading>,
    /// How many moves the options made.
    pub moves: usize,
    /// Whether the register has left its seed.
    pub has_stepped: bool,
    /// Whether the register's state is Harry's room.
    pub is_room: bool,
}

named! {
    /// What an answer line can name in brackets.
    pub enum AnswerKind {
        Words = "words",
        Bits = "bits",
        State = "state",
        Taps = "taps",
    }
}

impl Stage {
    /// Refuses a figure that would have nothing to show.
    pub(super) fn check(&self, figure: Figure) -> Result<(), ParseError> {
        if self.moves > MOST_MOVES {
            return Err(ParseError::too_long(format!(
                "a step can make at most {MOST_MOVES} moves"
            )));
        }
        Err(ParseError::unrecognised(match figure {
            Figure::States if !self.has_stepped => {
                "there are no states to list; add some, as in --steps 15R"
            }
            Figure::Cycles if self.setup.lfsr.rings().is_none() => {
                "this register has too many states to list"
            }
            Figure::Hazards if !self.is_room => {
                "only a room has a hazard; give one, as in --room 4"
            }
            _ => return Ok(()),
        }))
    }

    /// The rows of a step's figure, if it is one that has no smaller form.
    pub(super) fn table(&self, step: &LessonStep) -> Vec<Vec<String>> {
        if step.figure == Figure::Cycles { cycle_rows(self.setup.lfsr) } else { step.board.clone() }
    }

    /// What a step asks for, by the kind that its answer line names, if any, and its first value.
    pub(super) fn expected(
        &self,
        kind: &str,
        answer: &str,
        step: &LessonStep,
    ) -> Result<Expected, ParseError> {
        match if kind.is_empty() { AnswerKind::Words } else { parse_choice(kind, AnswerKind::NAMES)? } {
            AnswerKind::Words => Ok(Expected::like(answer, Choice::all_in(&step.words, &step.board))),
            AnswerKind::Bits => Expected::bits(answer),
            AnswerKind::Taps => Expected::taps(answer, self.setup),
            AnswerKind::State => self.hidden_state(step.figure).ok_or(ParseError::unrecognised(
                "a state is marked against a diagram, or the lost bit of a register that can step back",
            )),
        }
    }

    /// The state that this figure hides, if it hides one.
    pub fn hidden_state(&self, figure: Figure) -> Option<Expected> {
        let Setup { lfsr, state, .. } = self.setup;
        match (figure, self.heading?) {
            (Figure::Diagram, heading) => Expected::state(self.setup, heading),
            (Figure::LostBit, Heading::Forwards) => {
                Expected::state(self.setup.at(lfsr.next(state)), Heading::Back)
            }
            _ => None,
        }
    }
}
