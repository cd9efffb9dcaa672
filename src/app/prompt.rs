//! Prompts, and the line of text that a prompt or a question takes.

use tui_input::{Input, InputRequest};

use super::{Action, App, Effect, Overlay, Scope, View, World, world::Change};
use crate::{
    jungle::Room,
    notation::{MovesText, ParseError, Setting, Settings},
};

const LONGEST_ANSWER: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Room,
    Route,
    Moves,
    Register,
    Seed,
    Search,
    FileName,
}

impl App {
    /// The line that is being typed, if there is one.
    pub fn input(&self) -> Option<&Input> {
        matches!(self.scope(), Scope::Prompt | Scope::Asked | Scope::Predicting)
            .then_some(&self.field)
    }

    pub(super) fn ask(&mut self, wanted: Wanted) {
        (self.overlay, self.field) = (Some(Overlay::Prompt(wanted)), Input::default());
    }

    pub(super) fn edit(&mut self, request: InputRequest) {
        match request {
            InputRequest::InsertChar(c) => self.insert(&c.to_string()),
            _ => _ = self.field.handle(request),
        }
    }

    /// Puts all of `text` in at the cursor, or none of it.
    pub(super) fn insert(&mut self, text: &str) {
        if self.field.value().len() + text.len() > LONGEST_ANSWER {
            return self.refuse(
                "that is more than the 64 KiB that a prompt holds; open a long run from its file",
            );
        }
        let (old, cursor) = (self.field.value().chars(), self.field.cursor());
        let new = old.clone().take(cursor).chain(text.chars()).chain(old.skip(cursor));
        self.field = Input::new(new.collect()).with_cursor(cursor + text.chars().count());
    }

    pub(super) fn decline_paste(&mut self) {
        let key = self.name_of(Action::Ask(Wanted::Moves));
        self.refuse(format!("Pasted text goes only into a prompt. For moves, press {key} first."));
    }

    pub(super) fn submit(&mut self) -> Option<Effect> {
        let Some(Overlay::Prompt(wanted)) = self.overlay else { return None };
        let (text, jungle) = (&self.field.value().to_owned(), self.walk().jungle);
        if wanted != Wanted::FileName {
            self.overlay = None;
        }
        let answered = match wanted {
            Wanted::FileName => return self.save(),
            _ if text.trim().is_empty() => Ok(()),
            Wanted::Room => self.room_named(text).map(|room| self.go_to(room)),
            Wanted::Route => jungle.parse_room(text).map(|room| self.route_to(room)),
            Wanted::Moves => self.play_text(text),
            Wanted::Register => Settings::from_line(text)
                .map_err(ParseError::from)
                .and_then(|piece| self.apply_piece(piece)),
            Wanted::Seed => Settings::parse([(Setting::Seed, text)])
                .map_err(ParseError::from)
                .and_then(|settings| self.apply_settings(&settings)),
            Wanted::Search => self.search(text),
        };
        if let Err(error) = answered {
            self.refuse(error.to_string());
            self.overlay = Some(Overlay::Prompt(wanted));
        }
        None
    }

    /// Hidden answers get a vaguer error, since the usual one gives away the period.
    fn room_named(&self, text: &str) -> Result<Room, ParseError> {
        let discreet = || ParseError::out_of_range("that is no room of this jungle");
        let room = self.walk().jungle.parse_room(text);
        room.map_err(|error| if self.hides_answers() { discreet() } else { error })
    }

    /// Plays on from here, unless a header says where the moves start, which makes a new run.
    pub fn play_text(&mut self, text: &str) -> Result<(), ParseError> {
        let text = MovesText::new(text)?;
        if let Some(start) = text.written_start() {
            // Bad moves must not cost the present run.
            text.moves(start)?;
            self.record(Change::NewRun(World::new(start).into()));
        }
        self.play(&text)
    }

    /// Makes a file's moves a new run, or else changes nothing.
    pub fn open_run(&mut self, text: &str) -> Result<(), ParseError> {
        let text = MovesText::new(text)?;
        let start = text.start(None, None)?;
        if text.moves(start)?.steps.is_empty() && text.written_start().is_none() {
            return Err(ParseError::unrecognised("it holds no moves"));
        }
        let mut opened = Self::new(World::new(start), View::Jungle);
        opened.play(&text)?;
        self.leave_lesson();
        self.state.history = self.state.history.clone().then_at_once(&opened.state.history);
        (self.state.view, self.overlay) = (View::Jungle, opened.overlay);
        self.say(format!("The run is open. {} takes it back.", self.name_of(Action::Undo)));
        self.warn(text.warning());
        self.refresh();
        Ok(())
    }
}
