//! Dispatch: from a key, a click or a paste to what it does.

use std::fmt::Display;

use super::{Action, App, Effect, Key, Notice, Overlay, Scope, View};
use crate::{
    art::{Charset, Depth},
    jungle::{Direction, Room},
};

impl App {
    pub fn press(&mut self, key: Key) -> Option<Effect> {
        match self.action_for(key) {
            Some(action) => return self.perform(action),
            // A presenter's clicker has buttons that send all sorts of keys.
            None if self.is_in_lesson() => {}
            None => self.explain(key),
        }
        None
    }

    /// What a click does. In the help, it does what the line says.
    pub fn click(&mut self, action: Action) -> Option<Effect> {
        let is_for_the_view = !matches!(action, Action::Close | Action::TurnPage(_));
        self.overlay.take_if(|overlay| matches!(overlay, Overlay::Help) && is_for_the_view);
        self.perform(action)
    }

    pub fn paste(&mut self, text: &str) {
        self.notice = None;
        match self.input() {
            Some(_) => self.insert(text),
            None if self.is_in_lesson() => {}
            None => self.decline_paste(),
        }
    }

    fn perform(&mut self, action: Action) -> Option<Effect> {
        self.animator.interrupt();
        let effect = self.act(action);
        self.refresh();
        effect
    }

    fn act(&mut self, action: Action) -> Option<Effect> {
        (self.notice, self.bump) = (None, None);
        let jungle = self.walk().jungle;
        match action {
            Action::Move(step) if self.question().is_some() => self.step_prediction(step),
            Action::Move(step) if self.state.view == View::Lfsr => {
                self.step_register(step);
                self.face(step);
            }
            Action::Move(step) => self.move_harry(step),
            Action::Visit(room) => self.visit(room),
            Action::NextTreasure(direction) => self.seek(jungle.treasures(), direction, "treasure"),
            Action::NextLadder(direction) => {
                self.seek(jungle.rooms_where(Room::has_ladder), direction, "ladder");
            }
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Restart => self.restart(),
            Action::ToggleHints => self.toggle_hints(),
            Action::ChooseRoute => self.choose_route(),
            Action::TakeHint => self.take_hint(),

            Action::ToggleAnswers => self.toggle_answers(),
            Action::Predict => self.ask_prediction(),
            Action::Pick(direction) => self.pick(direction),
            Action::TogglePickedTap => self.toggle_tap(self.cell()),
            Action::ToggleTap(cell) => self.toggle_tap(cell),
            Action::ToggleNumberedTap(number) => self.toggle_numbered_tap(number),
            Action::FlipPickedBit => self.flip(self.cell()),
            Action::FlipBit(cell) => self.flip(cell),
            Action::Widen(by) => self.widen(by),
            Action::RestoreWiring => self.restore_wiring(),
            Action::NextPanel => self.state.lfsr.panel = self.next_panel(),

            Action::Cursor(step) => self.move_cursor(step),
            Action::NextMatch(direction) => self.next_match(direction),
            Action::FollowTunnel => self.follow_tunnel(),
            Action::GoToCursor => self.go_to_cursor(),

            Action::Ask(question) => self.ask(question),
            Action::Edit(request) => self.edit(request),
            Action::Submit => return self.submit(),

            Action::Check => self.check_answer(),
            Action::Choose(index) => self.choose(index),
            Action::FlipGuess(cell) => self.flip_guess(cell),
            Action::GoOn => self.go_on(),

            Action::TurnLessonPage(direction) => self.turn_lesson_page(direction),
            Action::TryStep => self.try_step(),
            Action::Review(step) => self.review(step),
            Action::NextView(direction) => self.next_view(direction),
            Action::NextTheme => self.next_theme(),
            Action::ToggleAscii => self.toggle_ascii(),
            Action::Help => (self.overlay, self.pages_turned) = (Some(Overlay::Help), 0),
            Action::TurnPage(by) => self.pages_turned += i32::from(by),
            Action::Close => self.close(),
            Action::CopyLink => return Some(Effect::CopyLink),
            Action::Redraw => return Some(Effect::Redraw),
            Action::Suspend => return Some(Effect::Suspend),
            Action::Quit => return Some(Effect::Quit),
        }
        None
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::Info(text.into()));
    }

    /// Adds to what has just been said. A refusal stands alone.
    pub(super) fn say_too(&mut self, text: String) {
        match &mut self.notice {
            Some(Notice::Info(said)) => *said += &format!(" {text}"),
            Some(Notice::Refusal(_)) => {}
            None => self.say(text),
        }
    }

    pub(super) fn refuse(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::Refusal(text.into()));
    }

    /// Shows the first of some warnings.
    pub fn warn(&mut self, warnings: impl IntoIterator<Item = impl Display>) {
        if let Some(warning) = warnings.into_iter().next() {
            self.refuse(format!("Warning: {warning}."));
        }
    }

    /// Whether Esc would do anything.
    pub fn can_close(&self) -> bool {
        self.overlay.is_some() || self.state.map.search.is_some() || self.is_in_lesson()
    }

    /// Whether the help, a prompt or the like is open. A step's question is part of the step.
    pub fn has_popup(&self) -> bool {
        self.overlay.is_some() && !matches!(self.scope(), Scope::Asked | Scope::Answered)
    }

    /// Closes the topmost thing that is open.
    fn close(&mut self) {
        if let Some(Overlay::Warnings(under)) = &mut self.overlay {
            self.overlay = under.take().map(|under| *under);
        } else if self.is_in_lesson() && !self.has_popup() {
            self.leave_lesson();
        } else if self.overlay.take().is_none() {
            self.state.map.search = None;
        }
    }

    fn next_view(&mut self, direction: Direction) {
        self.state.view = match direction {
            Direction::Right => self.state.view.next(),
            Direction::Left => self.state.view.next().next(),
        };
        if self.state.view != View::Lfsr && self.world().room().is_none() {
            self.say("The LFSR view's register went on alone, and Harry has waited here.");
        }
    }

    fn toggle_ascii(&mut self) {
        let (charset, state) = match self.look.charset {
            Charset::Unicode => (Charset::Ascii, "on"),
            Charset::Ascii => (Charset::Unicode, "off"),
        };
        self.look.charset = charset;
        self.say(format!("ASCII is {state}."));
    }

    fn next_theme(&mut self) {
        if self.look.depth == Depth::NoColour {
            return self.refuse("Colour is off, as by NO_COLOR, so the theme stays plain.");
        }
        self.look.theme = self.look.theme.next();
        self.say(format!("Theme: {}", self.look.theme.name()));
    }
}
