//! What follows from the state, brought up to date in one place. Drawing only reads it.

use super::{App, Goal, Overlay, View};
use crate::{
    jungle::{Cost, Harry, Jungle, RoomSet, Route},
    lfsr::{Cycles, Factoring, Heading, Orbit, Setup, Word},
    notation::{Search, Start},
};

/// What is costly to work out, each for as long as it is on show.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub hinted_route: Memo<(Jungle, Harry, RoomSet), Route>,
    pub best_tour: Memo<Start, Cost>,
    pub analysis: Memo<Setup, Analysis>,
    pub matches: Memo<(Search, Jungle, RoomSet), RoomSet>,
}

#[derive(Clone, Debug)]
pub struct Analysis {
    pub orbit: Orbit,
    pub cycles: Cycles,
    pub factoring: Factoring,
    pub rings: Option<Vec<Vec<Word>>>,
}

/// A value, kept with the key that it was worked out from.
#[derive(Clone, Debug)]
pub struct Memo<K, V>(Option<(K, V)>);

impl<K: PartialEq, V> Memo<K, V> {
    pub fn get(&self) -> Option<&V> {
        self.0.as_ref().map(|(_, value)| value)
    }

    /// Works the value out again if the key has changed. With no key, the memo is emptied.
    fn update(&mut self, key: Option<K>, work: impl FnOnce(&K) -> V) {
        if self.0.as_ref().map(|(old, _)| old) != key.as_ref() {
            self.0 = key.map(|key| {
                let value = work(&key);
                (key, value)
            });
        }
    }
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl App {
    /// Drops whatever has lost its meaning, and works out whatever is newly needed.
    pub(super) fn refresh(&mut self) {
        let (world, findings) = (self.state.history.now(), &mut self.findings);
        let (walk, setup) = (&world.run.walk, world.setup());
        let jungle = walk.jungle;

        self.state.map.cursor.take_if(|room| self.state.view != View::Map || *room == walk.room());
        if self.state.view != View::Lfsr || !setup.lfsr.is_reversible() {
            self.state.lfsr.heading = Heading::Forwards;
        }
        if matches!(self.state.goal, Some(Goal::Room(room)) if !jungle.has(room)) {
            self.state.goal = Some(Goal::EveryTreasure);
        }

        let search = self.state.map.search.clone().map(|search| (search, jungle, walk.taken));
        findings.matches.update(search, |(search, _, taken)| search.rooms(jungle, *taken));
        if findings.matches.get().is_some_and(|rooms| rooms.len() == 0) {
            self.state.map.search = None;
        }

        let errand = self.state.goal.map(|goal| (jungle, walk.harry(), goal.rooms(walk)));
        let last = findings.hinted_route.0.clone();
        findings.hinted_route.update(errand, |&(_, harry, rooms)| {
            // Solving takes longer than a frame, so a route that Harry follows is kept.
            let here = [harry.room()].into_iter().collect();
            let same = last.filter(|&((was, _, old), _)| {
                was == jungle && (old == rooms || old.without(here) == rooms)
            });
            let rest = same.and_then(|(_, route)| route.rest_from(harry));
            rest.unwrap_or_else(|| Route::shortest(jungle, harry, rooms))
        });

        let finished = matches!(self.overlay, Some(Overlay::Ending)).then_some(world.run.start);
        findings.best_tour.update(finished, |start| Route::tour(jungle, start.room).cost());

        // A reversible register stays on its seed's cycle, so a step changes nothing here.
        let studied = if setup.lfsr.is_reversible() { setup.at(world.trail().seed) } else { setup };
        findings.analysis.update((self.state.view == View::Lfsr).then_some(studied), |setup| {
            Analysis {
                orbit: Orbit::of(setup.lfsr, setup.state),
                cycles: Cycles::of(setup.lfsr),
                factoring: Factoring::of(setup),
                rings: setup.lfsr.rings(),
            }
        });
    }
}
