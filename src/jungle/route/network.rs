//! The jungle as a small graph: the rooms that matter, and the paths and tunnels between them.

use std::iter;

use itertools::Itertools;

use super::Cost;
use crate::jungle::{Direction, Jungle, Level, Move, Room, RoomSet, Tunnel};

/// Why a room is in the network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Start,
    Goal,
    /// The end of a through tunnel, which a route may use or not.
    Ladder,
}

/// A stretch of path or a whole tunnel, between two stops given by index.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub left: usize,
    pub right: usize,
    level: Level,
    screens: u32,
}

pub struct Network {
    /// In order round the ring.
    pub stops: Vec<Stop>,
    pub links: Vec<Link>,
}

impl Link {
    pub fn cost(self) -> Cost {
        Cost { screens: self.screens, climbs: if self.level == Level::Tunnel { 2 } else { 0 } }
    }

    fn moves(self, direction: Direction) -> Vec<Move> {
        let across = iter::repeat_n(direction.into(), self.screens as usize);
        match self.level {
            Level::Surface => across.collect(),
            Level::Tunnel => iter::once(Move::Down).chain(across).chain([Move::Up]).collect(),
        }
    }
}

impl Network {
    pub fn new(jungle: Jungle, start: Room, goals: RoomSet) -> Self {
        let tunnels: Vec<(Room, Room, u32)> = Tunnel::all_through(jungle)
            .filter_map(|tunnel| Some((tunnel.entrance, tunnel.exit?, tunnel.screens())))
            .collect();
        let ladders: RoomSet = tunnels.iter().flat_map(|&(left, right, _)| [left, right]).collect();
        let stop = |room: Room| match room {
            _ if room == start => Some((room, Stop::Start)),
            _ if goals.contains(room) => Some((room, Stop::Goal)),
            _ => ladders.contains(room).then_some((room, Stop::Ladder)),
        };
        let (mut rooms, mut stops): (Vec<Room>, Vec<Stop>) =
            jungle.rooms().filter_map(stop).unzip();

        // The sweep must remember whatever crosses its starting line, so start where least does.
        let tunnels_into = |room: Room| {
            let ahead = |from: Room, to: Room| to.number().wrapping_sub(from.number());
            let spans =
                |&&(left, right, _): &&_| (1..=ahead(left, right)).contains(&ahead(left, room));
            tunnels.iter().filter(spans).count()
        };
        let first = rooms.iter().position_min_by_key(|&&room| tunnels_into(room)).unwrap_or(0);
        rooms.rotate_left(first);
        stops.rotate_left(first);

        let paths = rooms
            .iter()
            .circular_tuple_windows()
            .map(|(&left, &right)| (left, right, jungle.distance(left, right, Direction::Right)));
        let index = |room: Room| rooms.iter().take_while(|&&other| other != room).count();
        let link = |level: Level| {
            move |(left, right, screens)| Link {
                left: index(left),
                right: index(right),
                level,
                screens,
            }
        };
        let links = (paths.map(link(Level::Surface)))
            .chain(tunnels.iter().copied().map(link(Level::Tunnel)))
            .filter(|link| link.left != link.right)
            .sorted_by_key(|link| (link.left.max(link.right), link.left.min(link.right)))
            .collect();
        Self { stops, links }
    }

    /// The moves that cross each link as often as `uses` says (Hierholzer's algorithm).
    pub fn trail(&self, mut uses: Vec<u8>) -> Vec<Move> {
        let start = self.stops.iter().take_while(|&&stop| stop != Stop::Start).count();
        let mut open: Vec<(usize, Vec<Move>)> = vec![(start, Vec::new())];
        let mut legs_backwards = Vec::new();
        while let Some(&(here, _)) = open.last() {
            let unused = (self.links.iter().zip(&mut uses))
                .find(|(link, uses)| **uses > 0 && [link.left, link.right].contains(&here));
            match unused {
                Some((link, uses)) => {
                    *uses -= 1;
                    open.push(if link.left == here {
                        (link.right, link.moves(Direction::Right))
                    } else {
                        (link.left, link.moves(Direction::Left))
                    });
                }
                None => legs_backwards.extend(open.pop()),
            }
        }
        legs_backwards.into_iter().rev().flat_map(|(_, moves)| moves).collect()
    }
}
