//! Shortest routes, found exactly. `docs/routes.md` has the proof.

mod network;
mod sweep;
#[cfg(test)]
mod tests;

use std::{collections::HashMap, iter, ops::Add};

use super::{
    Cost, Direction, Harry, Jungle, Level, Move, Room, RoomSet, Treasure, TunnelEnd, Walk,
};
use network::Network;

/// Moves that no wall blocks, and where they start.
///
/// ```
/// use pitfall81::{Jungle, Route};
///
/// let jungle = Jungle::PITFALL;
/// let route = Route::between(jungle, jungle.first_room(), "185".parse()?);
/// assert_eq!((route.screens(), route.climbs(), route.moves().len()), (37, 10, 47));
/// assert_eq!(Route::tour(jungle, jungle.first_room()).screens(), 205);
/// # Ok::<(), pitfall81::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub(crate) jungle: Jungle,
    pub(crate) start: Harry,
    pub(crate) moves: Vec<Move>,
}

impl Route {
    /// The cheapest way to reach the surface of every one of `goals`, ending anywhere.
    pub(crate) fn shortest(jungle: Jungle, start: Harry, goals: RoomSet) -> Self {
        let stay = Self { jungle, start, moves: Vec::new() };
        if goals.len() == 0 {
            return stay;
        }
        let routes = ways_up(start, jungle).into_iter().map(|(mut moves, room)| {
            let network = Network::new(jungle, room, goals);
            moves.extend(network.trail(sweep::cheapest_uses(&network)));
            Self { jungle, start, moves }
        });
        routes.min_by_key(Self::cost).unwrap_or(stay)
    }

    /// The cheapest way to take every treasure.
    pub fn tour(jungle: Jungle, from: Room) -> Self {
        let from = jungle.with_number_of(from);
        Self::shortest(jungle, Harry::starting_in(from), jungle.treasures())
    }

    /// The cheapest way from the surface of one room to the surface of another.
    pub fn between(jungle: Jungle, from: Room, to: Room) -> Self {
        let from = jungle.with_number_of(from);
        let to = jungle.with_number_of(to);
        Self::shortest(jungle, Harry::starting_in(from), [to].into_iter().collect())
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The screens that it crosses, which is what makes it shortest. A tunnel move is one.
    pub fn screens(&self) -> u32 {
        self.cost().screens
    }

    /// Its climbs, up or down. Fewer break a tie.
    pub fn climbs(&self) -> u32 {
        self.cost().climbs
    }

    /// All but the first move, if that brings Harry to `harry`. It is still a shortest route.
    pub(crate) fn rest_from(&self, harry: Harry) -> Option<Self> {
        self.steps().next().filter(|&(_, next)| next == harry)?;
        Some(Self { jungle: self.jungle, start: harry, moves: self.moves[1..].to_vec() })
    }

    pub(crate) fn cost(&self) -> Cost {
        self.moves.iter().copied().map(Cost::of).fold(Cost::default(), Add::add)
    }

    /// Each move, with where it leaves Harry.
    pub(crate) fn steps(&self) -> impl Iterator<Item = (Move, Harry)> {
        self.moves.iter().scan(self.start, |harry, &step| {
            *harry = harry.after(step, self.jungle).ok()?;
            Some((step, *harry))
        })
    }

    /// The rooms whose ladders it climbs, each with its last climb there.
    pub(crate) fn ladders(&self) -> HashMap<Room, Move> {
        let climbs = self.steps().filter(|(step, _)| step.direction().is_none());
        climbs.map(|(step, harry)| (harry.room(), step)).collect()
    }

    /// The first treasure that `walk` would take by following it, and the screens until then.
    pub(crate) fn next_find(&self, walk: &Walk) -> Option<(Treasure, u32)> {
        let mut ahead = walk.clone();
        self.moves.iter().find_map(|&step| {
            ahead.step(step);
            Some((ahead.found?, ahead.screens() - walk.screens()))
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
