//! Dispatch, and the actions that move Harry.

use super::{App, Effect, Hints, Key, Notice, Overlay, View, action::Action, world::Deed};
use crate::{
    art::Depth,
    jungle::{Level, Move, Outcome, Room, RoomSet},
    lfsr::Direction,
    notation::MAX_MOVES,
};

impl App {
    pub fn press(&mut self, key: Key) -> Option<Effect> {
        let action = self.action_for(key)?;
        (self.notice, self.bump) = (None, None);
        let jungle = self.walk().jungle();
        match action {
            Action::Move(step) if self.view == View::Lfsr => self.step_bench(step),
            Action::Move(step) => return self.slide(step),
            Action::NextTreasure(direction) => self.seek(jungle.treasures(), direction, "treasure"),
            Action::NextLadder(direction) => {
                self.seek(jungle.rooms_where(Room::has_ladder), direction, "ladder");
            }
            Action::Undo => self.undo(),
            Action::Restart => self.restart(),
            Action::ToggleHints => self.toggle_hints(),
            Action::TakeHint => return self.take_hint(),

            Action::Predict => self.ask_quiz(),
            Action::Pick(direction) => self.pick(direction),
            Action::ToggleTap => self.toggle_tap(self.cell()),
            Action::ToggleNumberedTap(cell) => self.toggle_tap(cell),
            Action::FlipBit => self.record(Deed::Load(self.world().state.flip(self.cell()))),
            Action::Widen(by) => self.widen(by),
            Action::RestoreWiring => self.restore_wiring(),

            Action::Cursor(step) => self.atlas.move_cursor(step, jungle),
            Action::NextMatch(direction) => self.next_match(direction),
            Action::FollowTunnel => self.follow_tunnel(),
            Action::GoToCursor => self.go_to_cursor(),

            Action::Ask(question) => self.ask(question),
            Action::Type(c) => self.edit(|text| text.push(c)),
            Action::Erase => self.edit(|text| _ = text.pop()),
            Action::Clear => self.edit(String::clear),
            Action::Submit if self.quiz().is_some() => self.answer_quiz(),
            Action::Submit => return self.submit(),

            Action::NextView(direction) => self.next_view(direction),
            Action::NextTheme => self.next_theme(),
            Action::Help => self.overlay = Some(Overlay::Help),
            Action::Close if self.overlay.is_none() => self.atlas.query = None,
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
    pub(super) fn record(&mut self, deed: Deed) {
        let was_finished = self.world().run.finish.is_some();
        let taken = self.walk().taken();
        self.history.record(deed);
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
                Err(outcome) => self.blocked(step, outcome),
                Ok(_) if self.world().run.latest_moves().1.len() == MAX_MOVES => {
                    self.refuse(
                        "A run ends at 1,000,000 moves. Press m to save it, r to start again.",
                    );
                }
                Ok(_) => self.record(Deed::Move(step)),
            }
        }
    }

    fn blocked(&mut self, step: Move, outcome: Outcome) {
        self.bump = Some(outcome);
        self.refuse(match (outcome, step, self.walk().harry().level()) {
            (Outcome::Wall, Move::Left, _) => "A brick wall blocks the way left.",
            (Outcome::Wall, Move::Right, _) => "A brick wall blocks the way right.",
            (Outcome::Wall, ..) => "The ladder is on the other side of the wall.",
            (_, Move::Up, Level::Surface) => "Harry is already on the surface.",
            (_, Move::Down, Level::Tunnel) => "Harry is already in the tunnel.",
            _ => "There is no ladder in this room.",
        });
    }

    fn slide(&mut self, step: Move) -> Option<Effect> {
        let from = self.stage(None);
        self.play(&[step]);
        let direction = step.direction().filter(|_| self.walk().room() != from.room)?;
        Some(Effect::Slide(from, direction))
    }

    /// The map moves its cursor there; the other views move Harry.
    pub(super) fn go_to(&mut self, room: Room) {
        match self.view {
            View::Map => self.atlas.cursor = room,
            View::Browse | View::Lfsr => self.record(Deed::GoTo(room)),
        }
    }

    pub(super) fn seek(&mut self, wanted: RoomSet, direction: Direction, what: &str) {
        let from = if self.view == View::Map { self.atlas.cursor } else { self.walk().room() };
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
        self.atlas.cursor = self.walk().room();
    }

    fn restart(&mut self) {
        self.record(Deed::Restart);
        self.say("Back at the start. Press u to have the last run back.");
        (self.overlay, self.heading) = (None, Direction::Right);
        self.atlas.cursor = self.walk().room();
    }

    fn toggle_hints(&mut self) {
        self.hints = if self.hints == Hints::On { Hints::Off } else { Hints::On };
        if self.hints == Hints::On {
            self.say("Hints are on. In the jungle, Space takes the hinted move.");
        }
    }

    fn take_hint(&mut self) -> Option<Effect> {
        match self.hint().map(|route| route.moves.first().copied()) {
            Some(Some(step)) => return self.slide(step),
            Some(None) => self.refuse("There is no treasure left to find."),
            None => self.refuse("Hints are off. Press i to turn them on."),
        }
        None
    }

    fn next_view(&mut self, direction: Direction) {
        let turn = if direction == Direction::Right { 1 } else { View::ALL.len() - 1 };
        self.view = View::ALL[(self.view as usize + turn) % View::ALL.len()];
        self.atlas.cursor = self.walk().room();
        if self.view != View::Lfsr && self.world().room().is_none() {
            self.say("The LFSR view's state is no room, so Harry has waited here.");
        }
    }

    fn next_theme(&mut self) {
        if self.look.depth == Depth::NoColour {
            return self.refuse("NO_COLOR is set, so the theme stays plain.");
        }
        self.look.theme = self.look.theme.next();
        self.say(format!("Theme: {}", self.look.theme.name()));
    }
}
