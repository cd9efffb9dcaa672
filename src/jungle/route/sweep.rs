//! The exact search: dynamic programming once round the ring.
//!
//! A route is fixed, up to order, by how often it uses each link: 0, 1 or 2 times. Those uses
//! are a route exactly when they form one piece that touches the start and every goal, and an
//! even number meet at each stop but the route's two ends. The sweep decides link after link.
//! All that the rest needs to know of a partial choice is its [`Frontier`], so it keeps only
//! the cheapest for each. With three tunnel lanes, frontiers are small and few.

use std::collections::BTreeMap;

use super::{
    Cost,
    network::{Link, Network, Stop},
};

/// A stop with links still to decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct OpenStop {
    index: u8,
    /// The connected piece it belongs to, named by that piece's lowest open stop.
    piece: Option<u8>,
    /// Whether it needs an odd number of further uses.
    owes: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Frontier {
    /// Sorted by index.
    open: Vec<OpenStop>,
    /// Whether the stop where the route ends has been chosen.
    ended: bool,
    /// Whether a piece has been sealed. It must then be the whole route.
    sealed: bool,
}

/// The cheapest way to a frontier: which choice it followed in the round before, and its own.
#[derive(Clone, Copy, Default)]
struct Choice {
    cost: Cost,
    parent: usize,
    uses: u8,
}

/// How often a cheapest route crosses each of the network's links.
pub fn cheapest_uses(network: &Network) -> Vec<u8> {
    let mut last_link = vec![0; network.stops.len()];
    for (turn, link) in network.links.iter().enumerate() {
        (last_link[link.left], last_link[link.right]) = (turn, turn);
    }

    let mut best = BTreeMap::from([(Frontier::default(), Choice::default())]);
    let mut rounds: Vec<Vec<Choice>> = Vec::new();
    for (turn, &link) in network.links.iter().enumerate() {
        let mut next: BTreeMap<Frontier, Choice> = BTreeMap::new();
        for (parent, (frontier, choice)) in best.iter().enumerate() {
            let mut cost = choice.cost;
            for uses in 0..=2 {
                let mut done =
                    [link.left, link.right].into_iter().filter(|&stop| last_link[stop] == turn);
                let decided = frontier.with(link, uses, &network.stops);
                if let Some(frontier) =
                    done.try_fold(decided, |f, stop| f.close(stop, network.stops[stop]))
                {
                    let choice = Choice { cost, parent, uses };
                    let kept = next.entry(frontier).or_insert(choice);
                    if cost < kept.cost {
                        *kept = choice;
                    }
                }
                cost = cost + link.cost();
            }
        }
        rounds.push(next.values().copied().collect());
        best = next;
    }

    let finished = best.values().enumerate().min_by_key(|(_, choice)| choice.cost);
    let mut index = finished.expect("the path round the ring reaches every stop").0;
    let mut uses = vec![0; rounds.len()];
    for (turn, round) in rounds.iter().enumerate().rev() {
        (uses[turn], index) = (round[index].uses, round[index].parent);
    }
    uses
}

impl Frontier {
    /// After crossing `link` that many times.
    fn with(&self, link: Link, uses: u8, stops: &[Stop]) -> Self {
        let mut next = self.clone();
        let [a, b] = [link.left, link.right].map(|index| {
            let stop = next.open(index as u8, stops[index]);
            stop.owes ^= uses == 1;
            if uses > 0 { Some(*stop.piece.get_or_insert(stop.index)) } else { None }
        });
        next.rename(a.max(b), a.min(b));
        next
    }

    fn open(&mut self, index: u8, stop: Stop) -> &mut OpenStop {
        let place =
            self.open.binary_search_by_key(&index, |open| open.index).unwrap_or_else(|place| {
                // The start and the goals are part of the route even before a link reaches them.
                let piece = (stop != Stop::Ladder).then_some(index);
                self.open.insert(place, OpenStop { index, piece, owes: stop == Stop::Start });
                place
            });
        &mut self.open[place]
    }

    /// After a stop's last link is decided. `None` if no route can come of it.
    fn close(mut self, index: usize, stop: Stop) -> Option<Self> {
        let place = self.open.iter().position(|open| usize::from(open.index) == index)?;
        let closed = self.open.remove(place);
        if closed.owes {
            if self.ended || stop == Stop::Ladder {
                return None;
            }
            self.ended = true;
        }
        if closed.piece.is_some() {
            match self.open.iter().find(|open| open.piece == closed.piece) {
                Some(heir) => self.rename(closed.piece, Some(heir.index)),
                None if self.sealed => return None,
                None => self.sealed = true,
            }
        }
        let second_piece = self.sealed && self.open.iter().any(|open| open.piece.is_some());
        (!second_piece).then_some(self)
    }

    fn rename(&mut self, from: Option<u8>, to: Option<u8>) {
        self.open.iter_mut().filter(|open| open.piece == from).for_each(|open| open.piece = to);
    }
}
