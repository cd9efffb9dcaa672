//! Dispatch, and the actions that move Harry.

use super::{
    App, Effect, Hints, Key, Notice, Overlay, Question, View, action::Action, world::Change,
};
use crate::jungle::Direction;
use crate::{
    art::Depth,
    jungle::{Level, Move, Refusal, Room, RoomSet},
    notation::MAX_MOVES,
};

impl App {
    pub fn press(&mut self, key: Key) -> Option<Effect> {
        self.slider.interrupt();
        let effect = self.act(self.action_for(key)?);
        self.update_findings();
        effect
    }

    fn act(&mut self, action: Action) -> Option<Effect> {
        (self.notice, self.bump) = (None, None);
        let jungle = self.walk().jungle();
        match action {
            Action::Move(step) if self.view == View::Lfsr => self.step_register(step),
            Action::Move(step) => self.slide(step),
            Action::NextTreasure(direction) => self.seek(jungle.treasures(), direction, "treasure"),
            Action::NextLadder(direction) => {
                self.seek(jungle.rooms_where(Room::has_ladder), direction, "ladder");
            }
            Action::Undo => self.undo(),
            Action::Restart => self.restart(),
            Action::ToggleHints => self.toggle_hints(),
            Action::TakeHint => self.take_hint(),

            Action::Predict => self.ask_prediction(),
            Action::Pick(direction) => self.pick(direction),
            Action::ToggleTap => self.toggle_tap(self.cell()),
            Action::ToggleNumberedTap(cell) => self.toggle_tap(cell),
            Action::FlipBit => self.record(Change::Load(self.world().state().flip(self.cell()))),
            Action::Widen(by) => self.widen(by),
            Action::RestoreWiring => self.restore_wiring(),

            Action::Cursor(step) => self.map.move_cursor(step, jungle),
            Action::NextMatch(direction) => self.next_match(direction),
            Action::FollowTunnel => self.follow_tunnel(),
            Action::GoToCursor => self.go_to_cursor(),

            Action::Ask(question) => self.ask(question),
            Action::Type(c) => self.edit(|text| text.push(c)),
            Action::Erase => self.edit(|text| _ = text.pop()),
            Action::Clear => self.edit(String::clear),
            Action::Submit if self.prediction().is_some() => self.mark_prediction(),
            Action::Submit => return self.submit(),

            Action::NextView(direction) => self.next_view(direction),
            Action::NextTheme => self.next_theme(),
            Action::Help => self.overlay = Some(Overlay::Help),
            Action::Close if self.overlay.is_none() => self.map.search = None,
            Action::Close => self.overlay = None,
            Action::Suspend => return Some(Effect::Suspend),
            Action::Quit => return Some(Effect::Quit),
        }
        None
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::Info(text.into()));
    }

    pub(super) fn refuse(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::Refusal(text.into()));
    }

    /// Does something that undo can take back, and announces any treasure that it brings.
    pub(super) fn record(&mut self, change: Change) {
        let was_finished = self.world().run.finish.is_some();
        let taken = self.walk().taken();
        self.history.record(change);
        if let Some(treasure) = self.walk().found().filter(|_| self.walk().taken() != taken) {
            self.say(format!("Found the {treasure}: {} points.", treasure.points()));
        }
        if !was_finished && self.world().run.finish.is_some() {
            self.overlay = Some(Overlay::Ending);
        }
    }

    pub(super) fn play(&mut self, moves: &[Move]) {
        for &step in moves {
            (self.notice, self.bump) = (None, None);
            self.overlay.take_if(|overlay| *overlay == Overlay::Ending);
            self.heading = step.direction().unwrap_or(self.heading);
            match self.walk().harry().after(step, self.walk().jungle()) {
                Err(refusal) => self.blocked(step, refusal),
                Ok(_) if self.world().run.latest_moves().1.len() == MAX_MOVES => {
                    self.refuse(format!(
                        "A run ends at 1,000,000 moves. Press {} to save it, {} to start again.",
                        Action::Ask(Question::FileName).key(),
                        Action::Restart.key()
                    ));
                }
                Ok(_) => self.record(Change::Move(step)),
            }
        }
    }

    fn blocked(&mut self, step: Move, refusal: Refusal) {
        self.bump = Some(refusal);
        self.refuse(match (refusal, step, self.walk().harry().level()) {
            (Refusal::Wall, Move::Left, _) => "A brick wall blocks the way left.",
            (Refusal::Wall, Move::Right, _) => "A brick wall blocks the way right.",
            (Refusal::Wall, ..) => "The ladder is on the other side of the wall.",
            (_, Move::Up, Level::Surface) => "Harry is already on the surface.",
            (_, Move::Down, Level::Tunnel) => "Harry is already in the tunnel.",
            _ => "There is no ladder in this room.",
        });
    }

    fn slide(&mut self, step: Move) {
        let from = self.scene(None);
        self.play(&[step]);
        if let Some(direction) = step.direction().filter(|_| self.walk().room() != from.room) {
            self.slider.start(from, direction);
        }
    }

    /// The map moves its cursor there; the other views move Harry.
    pub(super) fn go_to(&mut self, room: Room) {
        match self.view {
            View::Map => self.map.cursor = room,
            View::Jungle | View::Lfsr => self.record(Change::GoTo(room)),
        }
    }

    pub(super) fn seek(&mut self, wanted: RoomSet, direction: Direction, what: &str) {
        let from = if self.view == View::Map { self.map.cursor } else { self.walk().room() };
        match self.walk().jungle().seek(from, direction, wanted) {
            Some(room) => self.go_to(room),
            None => self.refuse(format!("This jungle has no {what}.")),
        }
    }

    fn undo(&mut self) {
        if self.history.undo().is_none() {
            self.refuse("There is nothing to undo.");
        }
        self.overlay = None;
        self.map.cursor = self.walk().room();
    }

    fn restart(&mut self) {
        self.record(Change::Restart);
        self.say(format!(
            "Back at the start. Press {} to have the last run back.",
            Action::Undo.key()
        ));
        (self.overlay, self.heading) = (None, Direction::Right);
        self.map.cursor = self.walk().room();
    }

    fn toggle_hints(&mut self) {
        self.hints = if self.hints == Hints::On { Hints::Off } else { Hints::On };
        if self.hints == Hints::On {
            self.say(format!(
                "Hints are on. In the jungle, {} takes the hinted move.",
                Action::TakeHint.key()
            ));
        }
    }

    fn take_hint(&mut self) {
        match self.hint().map(|route| route.moves.first().copied()) {
            Some(Some(step)) => self.slide(step),
            Some(None) => self.refuse("There is no treasure left to find."),
            None => self.refuse(format!(
                "Hints are off. Press {} to turn them on.",
                Action::ToggleHints.key()
            )),
        }
    }

    fn next_view(&mut self, direction: Direction) {
        let turn = if direction == Direction::Right { 1 } else { View::ALL.len() - 1 };
        self.view = View::ALL[(self.view as usize + turn) % View::ALL.len()];
        self.map.cursor = self.walk().room();
        if self.view != View::Lfsr && self.world().room().is_none() {
            self.say("The LFSR view's state is no room, so Harry has waited here.");
        }
    }

    fn next_theme(&mut self) {
        if self.look.depth == Depth::NoColour {
            return self.refuse("Colour is off, as by NO_COLOR, so the theme stays plain.");
        }
        self.look.theme = self.look.theme.next();
        self.say(format!("Theme: {}", self.look.theme.name()));
    }
}
