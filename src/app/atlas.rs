//! The map view's cursor and search.

use super::{App, View, world::Deed};
use crate::{
    jungle::{Jungle, Move, Room, RoomSet, Tunnel},
    lfsr::Direction,
    notation::{Query, Typo},
};

#[derive(Clone, Debug)]
pub struct Atlas {
    pub cursor: Room,
    pub query: Option<Query>,
}

impl Atlas {
    /// Rooms in a row of the map: a multiple of three, so that each column is one tunnel lane.
    pub const COLUMNS: u8 = 15;

    pub(super) fn at(cursor: Room) -> Self {
        Self { cursor, query: None }
    }

    pub fn matches(&self, jungle: Jungle) -> RoomSet {
        self.query.as_ref().map(|query| query.rooms(jungle)).unwrap_or_default()
    }

    pub(super) fn move_cursor(&mut self, step: Move, jungle: Jungle) {
        let column = |room: &Room| (room.number() - 1) % Self::COLUMNS;
        self.cursor = match step.direction() {
            Some(direction) => jungle.next(self.cursor, direction),
            None => {
                let way = if step == Move::Up { Direction::Left } else { Direction::Right };
                let same_column = jungle.rooms_where(|room| column(&room) == column(&self.cursor));
                jungle.seek(self.cursor, way, same_column).unwrap_or(self.cursor)
            }
        };
    }
}

impl App {
    pub(super) fn search(&mut self, typed: &str) -> Result<(), Typo> {
        self.atlas.query = Some(Query::parse(typed, self.walk().jungle())?);
        self.next_match(Direction::Right);
        Ok(())
    }

    pub(super) fn next_match(&mut self, direction: Direction) {
        match self.atlas.query {
            Some(_) => self.seek(self.atlas.matches(self.walk().jungle()), direction, "match"),
            None => self.refuse("Press / to search first."),
        }
    }

    pub(super) fn follow_tunnel(&mut self) {
        let tunnel = Tunnel::below(self.atlas.cursor, self.walk().jungle());
        match tunnel.and_then(|tunnel| tunnel.rooms.last().copied()) {
            Some(end) => self.atlas.cursor = end,
            None => self.refuse("There is no ladder in this room."),
        }
    }

    pub(super) fn go_to_cursor(&mut self) {
        self.view = View::Browse;
        if self.atlas.cursor != self.walk().room() {
            self.record(Deed::GoTo(self.atlas.cursor));
        }
    }
}
