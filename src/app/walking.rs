//! The actions that move Harry, and undo and redo.

use super::{Action, App, Overlay, View, Wanted, World, world::Change};
use crate::{
    jungle::{Direction, Level, Move, Refusal, Room, RoomSet, Step},
    lfsr::Heading,
    notation::{MAX_MOVES, MovesText, ParseError, Start},
    words::count,
};

impl App {
    /// Does something that undo can take back.
    pub(super) fn record(&mut self, change: Change) {
        self.state.history.plan(change);
        self.advance();
    }

    /// Does the history's next change, and announces any treasure or ending that it brings.
    fn advance(&mut self) -> Option<()> {
        let was_finished = self.world().run.finish.is_some();
        let change = self.state.history.advance()?;
        self.face_the_present();
        if let (Change::Harry(_), Some(treasure)) = (&change, self.walk().found)
            && !self.hides_answers()
        {
            self.say(format!("Found the {treasure}: {} points.", treasure.points()));
        }
        let can_end = match change {
            Change::Harry(_) => !was_finished,
            other => matches!(other, Change::NewRun(_)) && self.state.view != View::Lfsr,
        };
        if can_end && self.world().run.finish.is_some() {
            self.overlay = Some(Overlay::Ending);
        }
        Some(())
    }

    /// The cursor, the diagram and the ending belong to one moment of the history.
    fn face_the_present(&mut self) {
        (self.state.map.cursor, self.state.lfsr.heading) = (None, Heading::Forwards);
        self.close_ending();
    }

    pub(super) fn close_ending(&mut self) {
        self.overlay.take_if(|overlay| matches!(overlay, Overlay::Ending));
    }

    /// Takes the steps of `text` from here.
    pub fn play(&mut self, text: &MovesText) -> Result<(), ParseError> {
        let steps = match self.world().room() {
            None if self.state.view == View::Lfsr => text.lone_steps()?,
            _ => text.moves(Start { jungle: self.walk().jungle, room: self.walk().room() })?.steps,
        };
        for step in steps {
            match step {
                Step::Move(step) if self.state.view == View::Lfsr => self.step_register(step),
                _ => self.take(step),
            }
        }
        self.warn(text.warning());
        self.refresh();
        Ok(())
    }

    pub(super) fn take(&mut self, step: Step) {
        (self.notice, self.bump) = (None, None);
        if let Step::Move(step) = step
            && let Err(refusal) = self.walk().harry().after(step, self.walk().jungle)
        {
            return self.blocked(step, refusal);
        }
        if self.world().run.length == MAX_MOVES {
            let [save, restart] =
                [Action::Ask(Wanted::FileName), Action::Restart].map(|action| self.name_of(action));
            return self.refuse(format!(
                "A run ends at 1,000,000 moves. Press {save} to save it, {restart} to start again."
            ));
        }
        self.record(Change::Harry(step));
    }

    fn blocked(&mut self, step: Move, refusal: Refusal) {
        self.bump = Some(refusal);
        self.close_ending();
        self.refuse(match (refusal, step, self.walk().harry().level()) {
            (Refusal::Wall, Move::Left, _) => "A brick wall blocks the way left.",
            (Refusal::Wall, Move::Right, _) => "A brick wall blocks the way right.",
            (Refusal::Wall, ..) => "The ladder is on the other side of the wall.",
            (_, Move::Up, Level::Surface) => "Harry is already on the surface.",
            (_, Move::Down, Level::Tunnel) => "Harry is already in the tunnel.",
            _ => "There is no ladder in this room.",
        });
    }

    pub(super) fn move_harry(&mut self, step: Move) {
        let from = self.scene();
        self.take(Step::Move(step));
        if let Some(direction) = step.direction()
            && self.walk().room() != from.room
        {
            self.animator.start(from, direction);
        }
    }

    /// The map moves its cursor there; the other views move Harry.
    pub(super) fn go_to(&mut self, room: Room) {
        match self.state.view {
            View::Map => self.state.map.cursor = Some(room),
            View::Jungle => self.jump(room),
            View::Lfsr => self.take(Step::GoTo(room)),
        }
    }

    /// A go-to. It says so, because the run no longer compares with the shortest.
    pub(super) fn jump(&mut self, room: Room) {
        self.take(Step::GoTo(room));
        self.say_too(format!("That was a go-to; {} takes it back.", self.name_of(Action::Undo)));
    }

    pub(super) fn seek(&mut self, wanted: RoomSet, direction: Direction, what: &str) {
        match self.walk().jungle.seek(self.cursor(), direction, wanted) {
            Some(room) => self.go_to(room),
            None => self.refuse(format!("This jungle has no {what}.")),
        }
    }

    pub(super) fn undo(&mut self) {
        let length = self.world().run.length;
        match self.state.history.undo() {
            None => self.refuse("There is nothing to undo."),
            Some(Change::NewRun(_)) => {
                let (moves, redo) = (count(length as u32, "move"), self.name_of(Action::Redo));
                self.say(format!("That closed a run of {moves}. Press {redo} to have it back."));
            }
            Some(_) => {}
        }
        self.overlay = None;
        self.face_the_present();
    }

    pub(super) fn redo(&mut self) {
        for _ in 0..self.state.history.redo_length() {
            self.notice = None;
            if self.advance().is_none() {
                self.refuse("There is nothing to redo.");
            }
        }
    }

    pub(super) fn restart(&mut self) {
        // A register that makes no jungle has a start of its own.
        if self.state.view == View::Lfsr && !self.world().has_rooms() {
            return self.load(self.world().trail().seed);
        }
        self.record(Change::NewRun(World::new(self.world().run.start).into()));
        self.say(format!(
            "Back at the start. Press {} to have the last run back.",
            self.name_of(Action::Undo)
        ));
    }
}
