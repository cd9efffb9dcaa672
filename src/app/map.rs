//! The map view's cursor and search.

use super::{Action, App, View, Wanted};
use crate::{
    jungle::{Direction, Move, Room, RoomSet, Tunnel},
    notation::{ParseError, Search},
};

#[derive(Clone, Debug, Default)]
pub struct MapState {
    /// `None` while it is on Harry.
    pub(super) cursor: Option<Room>,
    pub search: Option<Search>,
    /// A small map follows the cursor, but stays centred on this room while it is being touched.
    pub(super) held: Option<Room>,
}

impl MapState {
    /// Rooms in a row of the map: a multiple of three, so that each column is one tunnel lane.
    pub const COLUMNS: u8 = 15;
}

impl App {
    pub fn cursor(&self) -> Room {
        self.map.cursor.unwrap_or(self.walk().room())
    }

    /// The room that a small map shows the surroundings of.
    pub fn map_centre(&self) -> Room {
        self.map.held.unwrap_or(self.cursor())
    }

    /// The rooms that the search finds.
    pub fn matches(&self) -> RoomSet {
        self.findings.matches.get().copied().unwrap_or_default()
    }

    pub(super) fn move_cursor(&mut self, step: Move) {
        let (jungle, from) = (self.walk().jungle(), self.cursor());
        let column = |room: Room| (room.number() - 1) % MapState::COLUMNS;
        self.map.cursor = match step.direction() {
            Some(direction) => Some(jungle.next(from, direction)),
            None => {
                let way = if step == Move::Up { Direction::Left } else { Direction::Right };
                jungle.seek(from, way, jungle.rooms_where(|room| column(room) == column(from)))
            }
        };
    }

    pub(super) fn search(&mut self, typed: &str) -> Result<(), ParseError> {
        // Searching for Harry brings the cursor back to him.
        if ["harry", "you", "@"].contains(&typed.trim().to_lowercase().as_str()) {
            (self.view, self.map) = (View::Map, MapState::default());
            return Ok(());
        }
        self.map.search = Some(Search::parse(typed, self.walk().jungle())?);
        self.view = View::Map;
        self.refresh();
        self.next_match(Direction::Right);
        Ok(())
    }

    pub(super) fn next_match(&mut self, direction: Direction) {
        match self.map.search {
            Some(_) => self.seek(self.matches(), direction, "match"),
            None => {
                self.refuse(format!("Press {} to search first.", Action::Ask(Wanted::Search).key()))
            }
        }
    }

    pub(super) fn follow_tunnel(&mut self) {
        let tunnel = Tunnel::below(self.cursor(), self.walk().jungle());
        match tunnel.map(|tunnel| (tunnel.exit, tunnel.rooms[tunnel.rooms.len() - 1])) {
            Some((Some(exit), _)) => self.map.cursor = Some(exit),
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
            (View::Map, _) if room == self.cursor() => self.go_to_cursor(),
            (View::Map, _) => {
                self.map.held = Some(self.map_centre());
                self.map.cursor = Some(room);
            }
            _ if room == walk.room() => {}
            (_, Some(step)) => self.slide(step),
            (_, None) => self.jump(room),
        }
    }

    pub(super) fn go_to_cursor(&mut self) {
        self.view = View::Jungle;
        if let Some(room) = self.map.cursor {
            self.jump(room);
        }
    }
}
