//! A question that is open: a step of a lesson, or a prediction in the LFSR view. It holds the
//! keys until it is answered or left, and marks each try.

#[cfg(test)]
mod tests;

use std::iter;

use tui_input::Input;

use super::{Action, App, Key, Notice, Overlay, Platform, Scope, lfsr::Answers};
use crate::{
    jungle::{Direction, Move},
    lesson::{Choice, Expected, Figure, Marking, Scheme},
    lfsr::{Heading, Setup, Word},
    notation::{ParseError, parse_guess, parse_output, parse_state},
};

#[derive(Clone, Debug)]
pub struct Question {
    pub scheme: Scheme,
    pub last_try: Option<Try>,
    pub tries: u32,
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

    pub fn choices(&self) -> &[Choice] {
        if let Expected::Choice(choices) = &self.scheme.expected { choices } else { &[] }
    }
}

impl App {
    pub fn question(&self) -> Option<&Question> {
        if let Some(Overlay::Question(question)) = &self.overlay { Some(question) } else { None }
    }

    /// The question, if its answer is the diagram's next state.
    pub fn prediction(&self) -> Option<&Question> {
        let setup = self.world().setup();
        self.question().filter(|question| {
            matches!(question.scheme.expected, Expected::State { start, .. } if start == setup)
        })
    }

    /// The bits of that state so far, from the left: as typed, or else as last tried.
    pub fn guess(&self) -> Vec<u8> {
        let Some(question) = self.prediction() else { return Vec::new() };
        let text = match (self.field.value(), &question.last_try) {
            ("", Some(last)) => &last.typed,
            (typed, _) => typed,
        };
        let whole = || parse_state(&self.with_base(text), self.world().setup().lfsr.width())?.ok();
        parse_output(text).ok().or_else(|| Some(whole()?.digits().collect())).unwrap_or_default()
    }

    pub(super) fn ask_question(&mut self, scheme: Scheme) {
        let question = Question { scheme, last_try: None, tries: 0 };
        (self.overlay, self.field) = (Some(Overlay::Question(question.into())), Input::default());
    }

    /// The answers stay hidden afterwards, since the next question may be about them.
    pub(super) fn ask_prediction(&mut self) {
        if let Some(expected) = Expected::state(self.world().setup(), self.next_step().0) {
            self.state.lfsr.answers = Answers::Hidden;
            self.ask_question(Scheme::new(expected));
        }
    }

    /// Text that is no answer of the right kind is an error. It is not a try, and stays in the field.
    pub(super) fn try_answer(&mut self, text: &str) -> Result<(), ParseError> {
        let text = self.with_base(text);
        let Some(Overlay::Question(question)) = &mut self.overlay else { return Ok(()) };
        question.last_try = None;
        let (typed, mark) = question.scheme.mark(&text)?;
        (question.last_try, self.field) = (Some(Try { typed, mark }), Input::default());
        question.tries += 1;
        Ok(())
    }

    /// A prediction asks for bits or hex, so there hex needs no `0x`.
    fn with_base(&self, text: &str) -> String {
        let guess = parse_guess(text, self.world().setup().lfsr.width()).ok();
        guess.filter(|_| !self.is_in_lesson()).map_or(text.to_owned(), Word::binary)
    }

    /// Whether the answer is a state of the register, and so can be given by touching its cells.
    pub fn takes_cells(&self) -> bool {
        let cells = usize::from(self.world().setup().lfsr.width().get());
        self.question().is_some_and(|question| {
            !question.is_answered() && question.scheme.expected.bit_count() == cells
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
            self.field = guess.flip(cell).binary().into();
        }
    }

    pub(super) fn choose(&mut self, index: usize) {
        if let Some(choice) = self.question().and_then(|question| question.choices().get(index)) {
            self.field = choice.label.clone().into();
            self.check_answer();
        }
    }

    pub(super) fn check_answer(&mut self) {
        match self.mark_reply() {
            None => self.notice = Some(self.offer_to_skip()),
            Some(Err(error)) => self.refuse(format!("That cannot be marked: {error}.")),
            Some(Ok(_)) => {}
        }
    }

    /// Marks what is in the field, and counts the try. `None` if there is nothing in it.
    pub(super) fn mark_reply(&mut self) -> Option<Result<Marking, ParseError>> {
        let reply = self.reply()?.to_owned();
        if let Err(error) = self.try_answer(&reply) {
            return Some(Err(error));
        }
        let mark = self.question()?.last_try.clone()?.mark;
        self.note_try(&mark);
        Some(Ok(mark))
    }

    /// In an empty field the arrows have no caret to move, so a clicker can turn pages with them.
    pub(super) fn action_at_empty_field(&self, key: Key) -> Option<Action> {
        let is_empty = self.scope() == Scope::Asked && self.reply().is_none();
        match key {
            Key::Arrow(Move::Left) if is_empty => Some(Action::TurnLessonPage(Direction::Left)),
            Key::Arrow(Move::Right) if is_empty && self.notice == Some(self.offer_to_skip()) => {
                Some(Action::TurnLessonPage(Direction::Right))
            }
            Key::Arrow(Move::Right) if is_empty => Some(Action::Check),
            _ => None,
        }
    }

    pub fn reply(&self) -> Option<&str> {
        self.question().map(|_| self.field.value()).filter(|reply| !reply.trim().is_empty())
    }

    fn offer_to_skip(&self) -> Notice {
        let skip = match (self.is_in_lesson(), self.platform) {
            (true, Platform::Touch) => self.name_of(Action::TurnLessonPage(Direction::Right)),
            (true, _) => Key::Arrow(Move::Right).to_string(),
            (false, Platform::Touch) => {
                return Notice::Refusal("Type your answer first.".to_owned());
            }
            (false, _) => Key::PageDown.to_string(),
        };
        let check = self.name_of(Action::Check);
        Notice::Refusal(format!(
            "Type your answer and then press {check}, or press {skip} to skip it."
        ))
    }

    /// Turns the page: to the lesson's next step, or to the next state to predict.
    pub(super) fn go_on(&mut self) {
        match (self.is_in_lesson(), self.next_step().0) {
            (true, _) => self.turn_lesson_page(Direction::Right),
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
}
