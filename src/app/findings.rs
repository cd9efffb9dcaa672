//! What is costly to work out. It is kept up to date as the state changes, and drawing reads it.

use super::{App, Hint, Overlay, View};
use crate::{
    jungle::{Cost, Jungle, RoomSet, Route},
    lfsr::{Cycles, Orbit, Setup, Word},
    notation::Search,
    words::Factoring,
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
    of: Setup,
    pub orbit: Orbit,
    pub cycles: Cycles,
    pub factoring: Factoring,
    pub rings: Option<Vec<Vec<Word>>>,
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
        let setup = self.world().setup();
        let orbit = || Orbit::of(setup.lfsr, setup.state);
        match old.filter(|old| old.of.at(setup.state) == setup) {
            Some(old) if old.of == setup => old,
            Some(old) => Analysis { of: setup, orbit: orbit(), ..old },
            None => Analysis {
                of: setup,
                orbit: orbit(),
                cycles: Cycles::of(setup.lfsr),
                rings: setup.lfsr.rings(),
                factoring: Factoring::of(&setup),
            },
        }
    }
}
