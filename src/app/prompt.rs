//! Questions that take a line of text.

use std::io;
use std::str::FromStr;

use super::{App, Effect, Overlay, Prediction};
use crate::notation::{Moves, ParseError, parse_room, parse_taps, printable};

const LONGEST_ANSWER: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Room,
    Moves,
    Taps,
    Search,
    FileName,
}

/// Stays open, with its text, until the answer is accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub question: Question,
    pub text: String,
}

impl Prompt {
    /// The file to save to.
    pub fn file_name(&self) -> &str {
        Some(self.text.trim()).filter(|name| !name.is_empty()).unwrap_or("pitfall81.moves")
    }
}

impl App {
    /// Takes the result of an [`Effect::Save`].
    pub fn saved(&mut self, name: &str, result: io::Result<()>) {
        let name = printable(name);
        match result {
            Ok(()) => {
                self.overlay = None;
                self.say(format!("Saved. Replay it with: pitfall81 walk --file {name}"));
            }
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                self.refuse(format!("{name} exists, and is left as it is; type another name"));
            }
            Err(error) => self.refuse(format!("cannot save {name}: {error}")),
        }
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.overlay = Some(Overlay::Prompt(Prompt { question, text: String::new() }));
    }

    pub(super) fn edit(&mut self, change: impl FnOnce(&mut String)) {
        let (Some(Overlay::Prompt(Prompt { text, .. }))
        | Some(Overlay::Prediction(Prediction::Asking(text)))) = &mut self.overlay
        else {
            return;
        };
        change(text);
        if text.len() > LONGEST_ANSWER {
            text.pop();
            self.refuse("the line is full");
        }
    }

    pub(super) fn submit(&mut self) -> Option<Effect> {
        let Some(Overlay::Prompt(prompt)) = self.overlay.take() else { return None };
        let text = prompt.text.as_str();
        let answered: Result<(), ParseError> = match prompt.question {
            Question::FileName => {
                let save = Effect::Save {
                    name: prompt.file_name().to_owned(),
                    text: self.world().run.file_text(),
                };
                self.overlay = Some(Overlay::Prompt(prompt));
                return Some(save);
            }
            _ if text.trim().is_empty() => Ok(()),
            Question::Room => parse_room(text, self.walk().jungle()).map(|room| self.go_to(room)),
            Question::Moves => Moves::from_str(text).map(|script| self.play(&script.moves)),
            Question::Taps => parse_taps(text, Some(self.world().register().width()))
                .map(|taps| self.rewire(taps)),
            Question::Search => self.search(text),
        };
        if let Err(error) = answered {
            self.refuse(error.to_string());
            self.overlay = Some(Overlay::Prompt(prompt));
        }
        None
    }
}
