//! Hints: the next move of a shortest route.

use super::{Action, App, Question, View};
use crate::jungle::{Room, RoomSet, Route};

/// Where the hints lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    EveryTreasure,
    Room(Room),
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub goal: Goal,
    pub route: Route,
    /// The rooms that the route was found for.
    rooms: RoomSet,
}

impl App {
    pub fn hint(&self) -> Option<&Hint> {
        self.findings.hint.as_ref()
    }

    /// The hint for where Harry is now. The route is solved again only if he has left it.
    pub(super) fn next_hint(&self, old: Option<Hint>) -> Option<Hint> {
        let walk = self.walk();
        let (goal, rooms) = match self.goal? {
            Goal::Room(room) if walk.jungle().room(room.number()) == Some(room) => {
                (Goal::Room(room), [room].into_iter().collect())
            }
            _ => (Goal::EveryTreasure, walk.remaining()),
        };
        let still_best = |mut old: Hint| {
            let has_stayed = old.route.start == walk.harry() && old.rooms == rooms;
            let here = [walk.room()].into_iter().collect();
            let has_same_aim = old.rooms == rooms || old.rooms.without(here) == rooms;
            let holds = old.route.jungle == walk.jungle()
                && (has_stayed || has_same_aim && old.route.follow(walk.harry()));
            holds.then_some(old.route)
        };
        let solved = || Route::shortest(walk.jungle(), walk.harry(), rooms);
        Some(Hint { goal, route: old.and_then(still_best).unwrap_or_else(solved), rooms })
    }

    pub(super) fn toggle_hints(&mut self) {
        self.goal = self.goal.xor(Some(Goal::EveryTreasure));
        if self.goal.is_some() {
            self.say(format!(
                "Hints are on. In the jungle, {} takes the hinted move.",
                Action::TakeHint.key()
            ));
        }
    }

    pub(super) fn choose_route(&mut self) {
        match self.view {
            View::Map => self.route_to(self.map.cursor),
            View::Jungle | View::Lfsr => self.ask(Question::Route),
        }
    }

    pub(super) fn route_to(&mut self, room: Room) {
        (self.goal, self.view) = (Some(Goal::Room(room)), View::Jungle);
        let key = Action::TakeHint.key();
        self.say(format!("The hints lead to room {}. {key} takes the hinted move.", room.number()));
    }

    pub(super) fn take_hint(&mut self) {
        match self.hint().map(|hint| (hint.route.moves.first().copied(), hint.goal)) {
            Some((Some(step), _)) => self.slide(step),
            Some((None, Goal::EveryTreasure)) => self.refuse("There is no treasure left to find."),
            Some((None, Goal::Room(_))) => self.refuse("Harry has arrived."),
            None => self.refuse(format!(
                "Hints are off. Press {} to turn them on.",
                Action::ToggleHints.key()
            )),
        }
    }
}
