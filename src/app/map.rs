//! The map view's cursor and search.

use super::{Action, App, Question, View};
use crate::jungle::Direction;
use crate::{
    jungle::{Jungle, Move, Room, Tunnel},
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
        // He is on the map too, though no room holds him for long.
        if ["harry", "@"].contains(&typed.trim().to_lowercase().as_str()) {
            (self.view, self.map) = (View::Map, MapState::at(self.walk().room()));
            return Ok(());
        }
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
        match tunnel.map(|tunnel| (tunnel.exit, tunnel.rooms[tunnel.rooms.len() - 1])) {
            Some((Some(exit), _)) => self.map.cursor = exit,
            // The cursor stays, because the ladder in that room belongs to another tunnel.
            Some((None, end)) => {
                self.say(format!("This tunnel ends at a wall, under room {}.", end.number()));
            }
            None => self.refuse("There is no ladder in this room."),
        }
    }

    /// A click on a room. On the map, the first brings the cursor and the second brings Harry.
    pub(super) fn visit(&mut self, room: Room) {
        let walk = self.walk();
        let leads_there = |step: &Move| {
            walk.harry().after(*step, walk.jungle()).is_ok_and(|to| to.room() == room)
        };
        match (self.view, [Move::Right, Move::Left].into_iter().find(leads_there)) {
            (View::Map, _) if room == self.map.cursor => self.go_to_cursor(),
            (View::Map, _) => self.map.cursor = room,
            _ if room == walk.room() => {}
            (_, Some(step)) => self.slide(step),
            (_, None) => self.jump(room),
        }
    }

    pub(super) fn go_to_cursor(&mut self) {
        self.view = View::Jungle;
        if self.map.cursor != self.walk().room() {
            self.jump(self.map.cursor);
        }
    }
}
