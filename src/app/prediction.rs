//! The game of guessing the register's next state.

use std::iter;

use tui_input::Input;

use super::{App, Overlay, lfsr::Answers};
use crate::{
    jungle::Move,
    lfsr::{Heading, Word, WordWidth},
    notation::{parse_guess, parse_output},
};

#[derive(Clone, Debug)]
pub enum Prediction {
    /// The next state is hidden, and this much of a guess is typed.
    Asking(Input),
    /// The guess is in, and the next state is shown beside it.
    Marked(Word),
}

impl Prediction {
    /// The bits of the guess so far, from the left.
    pub fn digits(&self, width: WordWidth) -> Vec<u8> {
        match self {
            Self::Marked(guess) => guess.digits().collect(),
            Self::Asking(typed) => parse_output(typed.value())
                .or_else(|_| {
                    parse_guess(typed.value(), width).map(|guess| guess.digits().collect())
                })
                .unwrap_or_default(),
        }
    }
}

impl App {
    pub fn prediction(&self) -> Option<&Prediction> {
        if let Some(Overlay::Prediction(prediction)) = &self.overlay {
            Some(prediction)
        } else {
            None
        }
    }

    /// The answers stay hidden afterwards, since the next question may be about them.
    pub(super) fn predict(&mut self, prediction: Prediction) {
        self.lfsr.answers = Answers::Hidden;
        self.overlay = Some(Overlay::Prediction(prediction));
    }

    pub(super) fn ask_prediction(&mut self) {
        self.predict(Prediction::Asking(Input::default()));
    }

    /// Guessing by touch. Cells that have no digit yet start from 0.
    pub(super) fn flip_guess(&mut self, cell: u8) {
        let (Some(prediction), width) = (self.prediction(), self.world().setup().lfsr.width())
        else {
            return;
        };
        let digits = prediction.digits(width).into_iter().chain(iter::repeat(0));
        if let Some(guess) = Word::from_digits(&Vec::from_iter(digits.take(width.get().into()))) {
            self.predict(Prediction::Asking(guess.flip(cell).binary().into()));
        }
    }

    pub(super) fn mark_prediction(&mut self) {
        let Some(Prediction::Asking(typed)) = self.prediction() else {
            let is_back = self.next_step().0 == Heading::Back;
            return self.step_and_face(if is_back { Move::Left } else { Move::Right });
        };
        match parse_guess(typed.value(), self.world().setup().lfsr.width()) {
            Ok(guess) => self.predict(Prediction::Marked(guess)),
            Err(error) => self.refuse(error.to_string()),
        }
    }
}
