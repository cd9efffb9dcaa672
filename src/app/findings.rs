//! What is costly to work out. It is kept up to date as the state changes, and drawing reads it.

use super::{App, Hint, Overlay, View};
use crate::{
    jungle::{Cost, Jungle, RoomSet, Route},
    lfsr::{Bits, Cycles, Orbit, Register},
    notation::Search,
};

#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub(super) hint: Option<Hint>,
    /// While the ending is open: the shortest tour from the run's start.
    pub best_tour: Option<Cost>,
    /// While the LFSR view is open.
    pub analysis: Option<Analysis>,
    matches: Option<Matches>,
}

#[derive(Clone, Debug)]
pub struct Analysis {
    of: (Register, Bits),
    pub orbit: Orbit,
    pub cycles: Cycles,
}

#[derive(Clone, Debug)]
struct Matches {
    of: (Search, Jungle),
    rooms: RoomSet,
}

impl Findings {
    /// The rooms that the map's search finds.
    pub fn matches(&self) -> RoomSet {
        self.matches.as_ref().map(|matches| matches.rooms).unwrap_or_default()
    }
}

impl App {
    pub(super) fn update_findings(&mut self) {
        let (old, start) = (std::mem::take(&mut self.findings), self.world().run.start);
        let tour = || Route::tour(start.jungle, start.room).cost();
        self.findings = Findings {
            hint: self.next_hint(old.hint),
            best_tour: matches!(self.overlay, Some(Overlay::Ending))
                .then(|| old.best_tour.unwrap_or_else(tour)),
            analysis: (self.view == View::Lfsr).then(|| self.next_analysis(old.analysis)),
            matches: self.next_matches(old.matches),
        };
    }

    fn next_matches(&self, old: Option<Matches>) -> Option<Matches> {
        let (search, jungle) = (self.map.search.as_ref()?, self.walk().jungle());
        let found = || Matches { of: (search.clone(), jungle), rooms: search.rooms(jungle) };
        Some(old.filter(|old| (&old.of.0, old.of.1) == (search, jungle)).unwrap_or_else(found))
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
