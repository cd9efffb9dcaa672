//! Saving the run. The host does the writing.

use std::{io, path::Path};

use super::{Action, App, Effect, Platform};
use crate::{
    notation::{Moves, printable},
    words::shell::{Shell, file_argument},
};

impl App {
    /// The present run, from its start.
    pub fn moves(&self) -> Moves {
        self.state.history.runs().1
    }

    /// The name that is typed, or else the one on offer.
    pub fn file_name(&self) -> String {
        let typed = self.input().map(|input| input.value().trim()).filter(|name| !name.is_empty());
        typed.map_or_else(|| self.offered_name(), str::to_owned)
    }

    pub(super) fn save(&mut self) -> Option<Effect> {
        let name = self.file_name();
        if name.contains(char::is_control) {
            self.refuse("a file's name must be one line, with no tabs");
            return None;
        }
        Some(Effect::Save { name, text: self.moves().to_string() })
    }

    /// Takes the result of an [`Effect::Save`].
    pub fn saved(&mut self, name: &str, result: io::Result<()>) {
        let exists =
            result.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::AlreadyExists);
        let was_offered = name == self.offered_name();
        self.names_taken += u32::from(was_offered && (exists || result.is_ok()));
        let shown = printable(name);
        match result {
            Ok(()) => {
                self.overlay = None;
                self.say(match self.platform {
                    Platform::Terminal => {
                        format!("Saved. Reopen it with: pitfall81 --file {}", for_shell(&shown))
                    }
                    Platform::Page | Platform::Touch => {
                        format!("Downloading {shown}. To reopen it, choose Open a run.")
                    }
                });
            }
            Err(_) if exists && was_offered => {
                let (key, next) = (self.name_of(Action::Submit), self.offered_name());
                self.refuse(format!("{shown} exists, and is left as it is; {key} saves as {next}"));
            }
            Err(_) if exists => {
                self.refuse(format!("{shown} exists, and is left as it is; type another name"))
            }
            Err(error) => self.refuse(format!("cannot save {shown}: {error}")),
        }
    }

    fn offered_name(&self) -> String {
        match self.names_taken {
            0 => "pitfall81.moves".to_owned(),
            taken => format!("pitfall81-{}.moves", taken + 1),
        }
    }
}

/// A file's name as one argument. The shell must see a `~`.
fn for_shell(name: &str) -> String {
    match name.strip_prefix("~/") {
        Some(rest) => format!("~/{}", Shell::NATIVE.quote(rest)),
        None => Shell::NATIVE.quote(&file_argument(Path::new(name))),
    }
}
