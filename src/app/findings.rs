//! What is costly to work out. It is kept up to date as the state changes, and drawing reads it.

use super::{App, Hints, Overlay, View};
use crate::{
    jungle::{Cost, RoomSet, Route},
    lfsr::{Bits, Cycles, Orbit, Register},
};

#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// While hints are on: the route, and the rooms that it has yet to reach.
    hint: Option<(Route, RoomSet)>,
    /// While the ending is open: the shortest tour from the run's start.
    pub best_tour: Option<Cost>,
    /// While the LFSR view is open.
    pub analysis: Option<Analysis>,
    /// The rooms that the map's search finds.
    pub matches: RoomSet,
}

#[derive(Clone, Debug)]
pub struct Analysis {
    of: (Register, Bits),
    pub orbit: Orbit,
    pub cycles: Cycles,
}

impl App {
    /// The best route to the treasures that remain, while hints are on.
    pub fn hint(&self) -> Option<&Route> {
        self.findings.hint.as_ref().map(|(route, _)| route)
    }

    pub(super) fn update_findings(&mut self) {
        let (old, start) = (std::mem::take(&mut self.findings), self.world().run.start);
        let tour = || Route::tour(start.jungle, start.room).cost();
        self.findings = Findings {
            hint: (self.hints == Hints::On).then(|| self.next_hint(old.hint)),
            best_tour: (self.overlay == Some(Overlay::Ending))
                .then(|| old.best_tour.unwrap_or_else(tour)),
            analysis: (self.view == View::Lfsr).then(|| self.next_analysis(old.analysis)),
            matches: self.map.matches(start.jungle),
        };
    }

    /// The route is solved again only if Harry has left it.
    fn next_hint(&self, old: Option<(Route, RoomSet)>) -> (Route, RoomSet) {
        let (walk, goals) = (self.walk(), self.walk().remaining());
        let still_best = |(mut route, old_goals): (Route, RoomSet)| {
            let reached: RoomSet = walk.found().map(|_| walk.room()).into_iter().collect();
            let has_stayed = route.start == walk.harry() && old_goals == goals;
            let holds = route.jungle == walk.jungle()
                && (has_stayed
                    || old_goals.without(reached) == goals && route.follow(walk.harry()));
            holds.then_some(route)
        };
        let solved = || Route::shortest(walk.jungle(), walk.harry(), goals);
        (old.and_then(still_best).unwrap_or_else(solved), goals)
    }

    fn next_analysis(&self, old: Option<Analysis>) -> Analysis {
        let (register, state) = (self.world().register(), self.world().state());
        match old.filter(|old| old.of.0 == register) {
            Some(old) if old.of.1 == state => old,
            old => Analysis {
                of: (register, state),
                orbit: Orbit::of(register, state),
                cycles: old.map_or_else(|| Cycles::of(register), |old| old.cycles),
            },
        }
    }
}
