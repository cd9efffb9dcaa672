//! The map view's cursor and search.

use super::{Action, App, Question, View};
use crate::jungle::Direction;
use crate::{
    jungle::{Jungle, Move, Room, Step, Tunnel},
    notation::{ParseError, Search},
};

#[derive(Clone, Debug)]
pub struct MapState {
    pub cursor: Room,
    pub search: Option<Search>,
}

impl MapState {
    /// Rooms in a row of the map: a multiple of three, so that each column is one tunnel lane.
    pub const COLUMNS: u8 = 15;

    pub(super) fn at(cursor: Room) -> Self {
        Self { cursor, search: None }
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
    pub(super) fn search(&mut self, typed: &str) -> Result<(), ParseError> {
        self.map.search = Some(Search::parse(typed, self.walk().jungle())?);
        if self.view != View::Map {
            (self.view, self.map.cursor) = (View::Map, self.walk().room());
        }
        self.update_findings();
        self.next_match(Direction::Right);
        Ok(())
    }

    pub(super) fn next_match(&mut self, direction: Direction) {
        match self.map.search {
            Some(_) => self.seek(self.findings.matches(), direction, "match"),
            None => self
                .refuse(format!("Press {} to search first.", Action::Ask(Question::Search).key())),
        }
    }

    pub(super) fn follow_tunnel(&mut self) {
        let tunnel = Tunnel::below(self.map.cursor, self.walk().jungle());
        match tunnel.and_then(|tunnel| tunnel.rooms.last().copied()) {
            Some(end) => self.map.cursor = end,
            None => self.refuse("There is no ladder in this room."),
        }
    }

    /// A click on a room. On the map, the first brings the cursor and the second brings Harry.
    pub(super) fn visit(&mut self, room: Room) {
        match self.view {
            View::Map if room == self.map.cursor => self.go_to_cursor(),
            View::Map => self.map.cursor = room,
            _ if room == self.walk().room() => {}
            _ => self.take(Step::GoTo(room)),
        }
    }

    pub(super) fn go_to_cursor(&mut self) {
        self.view = View::Jungle;
        if self.map.cursor != self.walk().room() {
            self.take(Step::GoTo(self.map.cursor));
        }
    }
}
