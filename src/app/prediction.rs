//! The game of guessing the register's next state.

use tui_input::Input;

use super::{App, Overlay};
use crate::{
    jungle::Move,
    lfsr::{Time, Word},
    notation::parse_guess,
};

#[derive(Clone, Debug)]
pub enum Prediction {
    /// The next state is hidden, and this much of a guess is typed.
    Asking(Input),
    /// The guess is in, and the next state is shown beside it.
    Marked(Word),
}

impl App {
    pub fn prediction(&self) -> Option<&Prediction> {
        if let Some(Overlay::Prediction(prediction)) = &self.overlay {
            Some(prediction)
        } else {
            None
        }
    }

    pub(super) fn ask_prediction(&mut self) {
        self.overlay = Some(Overlay::Prediction(Prediction::Asking(Input::default())));
    }

    pub(super) fn mark_prediction(&mut self) {
        let Some(Prediction::Asking(typed)) = self.prediction() else {
            let is_back = self.next_step().0 == Time::Back;
            return self.step_register(if is_back { Move::Left } else { Move::Right });
        };
        match parse_guess(typed.value(), self.world().setup().lfsr.width()) {
            Ok(guess) => self.overlay = Some(Overlay::Prediction(Prediction::Marked(guess))),
            Err(error) => self.refuse(error.to_string()),
        }
    }
}
