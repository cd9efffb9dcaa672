//! A question that is open: a step of a lesson, or a prediction in the LFSR view. It holds the
//! keys until it is answered or left, and marks each try.

#[cfg(test)]
mod tests;

use std::{iter, mem};

use tui_input::Input;

use super::{Action, App, Overlay, lfsr::Answers};
use crate::{
    jungle::{Direction, Move},
    lesson::{Expected, Figure, Marking, Marks, Scheme},
    lfsr::{Heading, Setup, Word},
    notation::{ParseError, parse_guess, parse_output, quoted},
};

#[derive(Clone, Debug)]
pub struct Question {
    pub asker: Asker,
    scheme: Scheme,
    /// It is empty again after each try.
    pub(super) input: Input,
    pub last_try: Option<Try>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    Lesson,
    Prediction,
}

#[derive(Clone, Debug)]
pub struct Try {
    pub typed: String,
    pub mark: Marking,
}

impl Question {
    pub fn is_answered(&self) -> bool {
        self.last_try.as_ref().is_some_and(|last| last.mark == Marking::Correct)
    }

    /// Gives an error if the text is no answer of the right kind, which is not a try.
    fn mark(&mut self, text: &str) -> Result<(), ParseError> {
        self.last_try = None;
        let (typed, mark) = self.scheme.mark(text)?;
        self.last_try = Some(Try { typed, mark });
        Ok(())
    }
}

impl App {
    pub fn question(&self) -> Option<&Question> {
        if let Some(Overlay::Question(question)) = &self.overlay { Some(question) } else { None }
    }

    /// The question, if its answer is the diagram's next state.
    pub fn prediction(&self) -> Option<&Question> {
        self.question()
            .filter(|question| question.scheme.expected.start() == Some(self.world().setup()))
    }

    /// The bits of that state so far, from the left: as typed, or else as last tried.
    pub fn guess(&self) -> Vec<u8> {
        let Some(question) = self.prediction() else { return Vec::new() };
        let text = match (question.input.value(), &question.last_try) {
            ("", Some(last)) => &last.typed,
            (typed, _) => typed,
        };
        let whole = || parse_guess(text, self.world().setup().lfsr.width());
        parse_output(text)
            .or_else(|_| Ok::<_, ParseError>(whole()?.digits().collect()))
            .unwrap_or_default()
    }

    pub(super) fn ask_question(&mut self, asker: Asker, scheme: Scheme) {
        let question = Question { asker, scheme, input: Input::default(), last_try: None };
        self.overlay = Some(Overlay::Question(question.into()));
    }

    /// The answers stay hidden afterwards, since the next question may be about them.
    pub(super) fn ask_prediction(&mut self) {
        if let Some(expected) = Expected::state(self.world().setup(), self.next_step().0) {
            self.state.lfsr.answers = Answers::Hidden;
            self.ask_question(Asker::Prediction, Scheme::new(expected));
        }
    }

    pub(super) fn try_answer(&mut self, text: &str) -> Result<(), ParseError> {
        self.question_mut().map_or(Ok(()), |question| question.mark(text))
    }

    /// Whether the answer is a state of the register, and so can be given by touching its cells.
    pub fn takes_cells(&self) -> bool {
        let cells = usize::from(self.world().setup().lfsr.width().get());
        self.question().is_some_and(|question| match &question.scheme.expected {
            _ if question.is_answered() => false,
            Expected::State { .. } => true,
            Expected::Bits(bits) => bits.len() == cells,
            Expected::Words { .. } | Expected::Taps { .. } => false,
        })
    }

    /// Guessing by touch. The next state starts from zeros, and any other from the state on show.
    pub(super) fn flip_guess(&mut self, cell: u8) {
        let Setup { lfsr, state, .. } = self.world().setup();
        let is_lost = self.figure() == Some(Figure::LostBit) && state.has(lfsr.exit());
        let shown = if is_lost { state.flip(lfsr.exit()) } else { state };
        let typed = self.input().and_then(|input| parse_guess(input.value(), lfsr.width()).ok());
        let digits =
            self.guess().into_iter().chain(iter::repeat(0)).take(lfsr.width().get().into());
        let guess = match self.prediction() {
            Some(_) => Word::from_digits(&Vec::from_iter(digits)),
            None => typed.or(Some(shown)),
        };
        if let Some(guess) = guess {
            self.change_input(|input| *input = guess.flip(cell).binary().into());
        }
    }

    pub(super) fn check_answer(&mut self) {
        let Some(question) = self.question_mut() else { return };
        let typed = mem::take(&mut question.input);
        if typed.value().trim().is_empty() {
            let [check, skip] =
                [Action::Check, Action::TurnLessonPage(Direction::Right)].map(Action::key);
            self.refuse(format!(
                "Type your answer and then press {check}, or press {skip} to skip it."
            ));
        } else if let Err(error) = question.mark(typed.value()) {
            self.refuse(format!("{} cannot be marked: {error}.", quoted(typed.value().trim())));
        } else {
            let is_right = question.is_answered();
            self.note_try(if is_right { Marks::right } else { Marks::missed });
        }
    }

    /// Turns the page: to the lesson's next step, or to the next state to predict.
    pub(super) fn go_on(&mut self) {
        match (self.question().map(|question| question.asker), self.next_step().0) {
            (Some(Asker::Lesson), _) => self.turn_lesson_page(Direction::Right),
            (_, Heading::Forwards) => self.step_prediction(Move::Right),
            (_, Heading::Back) => self.step_prediction(Move::Left),
        }
    }

    /// A question is one step, which Harry cannot take in a tunnel.
    pub(super) fn step_prediction(&mut self, step: Move) {
        if self.world().stride() > 1 {
            self.step_alone(step);
        } else {
            self.step_register(step);
        }
        self.face(step);
        self.ask_prediction();
    }

    fn question_mut(&mut self) -> Option<&mut Question> {
        if let Some(Overlay::Question(question)) = &mut self.overlay {
            Some(question)
        } else {
            None
        }
    }
}
