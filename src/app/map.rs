//! The map view's cursor and search.

use super::{Action, App, View, Wanted};
use crate::{
    jungle::{Direction, Move, Room, RoomSet, Tunnel},
    notation::{ParseError, Search, tidy},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MapState {
    /// `None` while it is on Harry.
    pub(super) cursor: Option<Room>,
    pub search: Option<Search>,
}

impl App {
    pub fn cursor(&self) -> Room {
        self.state.map.cursor.unwrap_or(self.walk().room())
    }

    /// The rooms that the search finds.
    pub fn matches(&self) -> RoomSet {
        self.findings.matches.get().copied().unwrap_or_default()
    }

    /// Up and down go round, and reach the end of a last line that is too short.
    pub(super) fn move_cursor(&mut self, step: Move) {
        let (jungle, from, length) = (self.walk().jungle, self.cursor(), self.map_line);
        let (index, rooms) = (u16::from(from.number() - 1), u16::from(jungle.room_count()));
        let whole = rooms.next_multiple_of(length);
        let later = |by: u16| jungle.room(((index + by) % whole + 1).min(rooms) as u8);
        self.state.map.cursor = match step {
            Move::Left => Some(jungle.next(from, Direction::Left)),
            Move::Right => Some(jungle.next(from, Direction::Right)),
            Move::Up => later(whole - length),
            Move::Down => later(length),
        };
    }

    pub(super) fn search(&mut self, typed: &str) -> Result<(), ParseError> {
        // Searching for Harry brings the cursor back to him.
        if ["harry", "you", "@"].contains(&typed.trim().to_lowercase().as_str()) {
            (self.state.view, self.state.map) = (View::Map, MapState::default());
            return Ok(());
        }
        let jungle = self.walk().jungle;
        if let Ok(room) = jungle.parse_room(tidy(typed).trim_start_matches("room")) {
            (self.state.view, self.state.map.cursor) = (View::Map, Some(room));
            return Ok(());
        }
        self.state.map.search = Some(Search::parse(typed, jungle, self.walk().taken)?);
        self.state.view = View::Map;
        self.refresh();
        self.next_match(Direction::Right);
        Ok(())
    }

    pub(super) fn next_match(&mut self, direction: Direction) {
        match self.state.map.search {
            Some(_) => self.seek(self.matches(), direction, "match"),
            None => self.refuse(format!(
                "Press {} to search first.",
                self.name_of(Action::Ask(Wanted::Search))
            )),
        }
    }

    pub(super) fn follow_tunnel(&mut self) {
        let tunnel = Tunnel::below(self.cursor(), self.walk().jungle);
        match tunnel.map(|tunnel| (tunnel.exit, tunnel.end())) {
            Some((Some(exit), _)) => self.state.map.cursor = Some(exit),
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
        let leads_there =
            |step: &Move| walk.harry().after(*step, walk.jungle).is_ok_and(|to| to.room() == room);
        match (self.state.view, [Move::Right, Move::Left].into_iter().find(leads_there)) {
            (View::Map, _) if room == self.cursor() => self.go_to_cursor(),
            (View::Map, _) => self.state.map.cursor = Some(room),
            _ if room == walk.room() => {}
            (_, Some(step)) => self.move_harry(step),
            (_, None) => self.jump(room),
        }
    }

    pub(super) fn go_to_cursor(&mut self) {
        self.state.view = View::Jungle;
        if let Some(room) = self.state.map.cursor {
            self.jump(room);
        }
    }
}
