//! Shortest routes, found exactly. `docs/routes.md` has the proof.

mod network;
mod sweep;
#[cfg(test)]
mod tests;

use std::{collections::HashMap, iter, ops::Add};

use super::{Cost, Harry, Jungle, Level, Move, Room, RoomSet, Treasure, TunnelEnd, Walk};
use crate::lfsr::Direction;
use network::Network;

/// Moves that no wall blocks, and where they start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route {
    pub jungle: Jungle,
    pub start: Harry,
    pub moves: Vec<Move>,
}

impl Route {
    /// The cheapest way to reach the surface of every one of `goals`, ending anywhere.
    pub fn shortest(jungle: Jungle, start: Harry, goals: RoomSet) -> Self {
        let routes = ways_up(start, jungle).into_iter().map(|(mut moves, room)| {
            let network = Network::new(jungle, room, goals);
            moves.extend(network.trail(sweep::cheapest_uses(&network)));
            Self { jungle, start, moves }
        });
        let best = routes.filter(|_| goals.len() > 0).min_by_key(Self::cost);
        best.unwrap_or(Self { jungle, start, moves: Vec::new() })
    }

    /// The cheapest way to take every treasure.
    pub fn tour(jungle: Jungle, from: Room) -> Self {
        Self::shortest(jungle, Harry::starting_in(from), jungle.treasures())
    }

    pub fn cost(&self) -> Cost {
        self.moves.iter().copied().map(Cost::of).fold(Cost::default(), Add::add)
    }

    /// Each move, with where it leaves Harry.
    pub fn steps(&self) -> impl Iterator<Item = (Move, Harry)> {
        self.moves.iter().scan(self.start, |harry, &step| {
            *harry = harry.after(step, self.jungle).ok()?;
            Some((step, *harry))
        })
    }

    /// The rooms whose ladders it climbs, each with its last climb there.
    pub fn climbs(&self) -> HashMap<Room, Move> {
        let climbs = self.steps().filter(|(step, _)| step.direction().is_none());
        climbs.map(|(step, harry)| (harry.room(), step)).collect()
    }

    /// The first treasure that `walk` would take by following it, and the screens until then.
    pub fn next_find(&self, walk: &Walk) -> Option<(Treasure, u32)> {
        let mut ahead = walk.clone();
        self.moves.iter().find_map(|&step| {
            ahead.step(step);
            Some((ahead.found()?, ahead.screens() - walk.screens()))
        })
    }
}

/// The moves to each ladder that Harry can climb out by, and its room. On the surface, no moves.
fn ways_up(harry: Harry, jungle: Jungle) -> Vec<(Vec<Move>, Room)> {
    if harry.level() == Level::Surface {
        return vec![(Vec::new(), harry.room())];
    }
    let way_up = |direction: Direction| {
        let end = TunnelEnd::reached(harry, direction, jungle);
        let moves = iter::repeat_n(direction.into(), end.screens as usize).chain([Move::Up]);
        end.has_exit.then(|| (moves.collect(), end.room))
    };
    [Direction::Right, Direction::Left].into_iter().filter_map(way_up).collect()
}
