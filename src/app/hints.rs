//! Hints: the next move of a shortest route.

use super::{Action, App, View, Wanted};
use crate::jungle::{Room, RoomSet, Route, Walk};

/// Where the hints lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    EveryTreasure,
    Room(Room),
}

#[derive(Clone, Copy, Debug)]
pub struct Hint<'a> {
    pub goal: Goal,
    pub route: &'a Route,
}

impl Goal {
    /// The rooms that are still to be reached.
    pub(super) fn rooms(self, walk: &Walk) -> RoomSet {
        match self {
            Self::EveryTreasure => walk.remaining(),
            Self::Room(room) => [room].into_iter().collect(),
        }
    }
}

impl App {
    pub fn hint(&self) -> Option<Hint<'_>> {
        Some(Hint { goal: self.state.goal?, route: self.findings.hinted_route.get()? })
    }

    pub(super) fn toggle_hints(&mut self) {
        self.state.goal = self.state.goal.xor(Some(Goal::EveryTreasure));
    }

    pub(super) fn choose_route(&mut self) {
        match self.state.view {
            View::Map => self.route_to(self.cursor()),
            View::Jungle | View::Lfsr => self.ask(Wanted::Route),
        }
    }

    pub(super) fn route_to(&mut self, room: Room) {
        (self.state.goal, self.state.view) = (Some(Goal::Room(room)), View::Jungle);
    }

    pub(super) fn take_hint(&mut self) {
        match self.hint().map(|hint| (hint.route.moves.first().copied(), hint.goal)) {
            Some((Some(step), _)) => self.move_harry(step),
            Some((None, Goal::EveryTreasure)) => self.refuse("There is no treasure left to find."),
            Some((None, Goal::Room(_))) => self.refuse("Harry has arrived."),
            None => self.refuse(format!(
                "Hints are off. Press {} to turn them on.",
                self.name_of(Action::ToggleHints)
            )),
        }
    }
}
