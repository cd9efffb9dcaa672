//! The map's grid: every room's number along one path, which wraps like a line of print.

use std::ops::Range;

use ratatui::layout::{Rect, Size};

use super::mark::{self, Mark};
use crate::{
    app::{Action, MapState},
    art::Tone,
    jungle::{Direction, Landmark, Room, RoomSet, TUNNEL_STRIDE, Tunnel, Walk},
    view::pane::{Pane, width_of},
};

const COLUMNS: u16 = MapState::COLUMNS as u16;
/// The rows that it can use, with its rule.
pub const ROWS: u16 = 255 / COLUMNS + 1;
/// The least rows that are worth giving it in another view.
pub const FEW_ROWS: u16 = 6;

const WIDEST_MARK: u16 = 10;
/// The columns at each end of a row, for the arrow where the path wraps and for the cursor.
const END: u16 = 2;

/// It takes the place of his room's number.
const HARRY: &str = "YOU";
const PATH: char = '·';
pub const TUNNEL: char = '═';
pub const CURSOR: [char; 2] = ['[', ']'];

pub struct Grid<'a> {
    pub walk: &'a Walk,
    pub cursor: Room,
    /// A small pane shows the rooms round this one, if the cursor is among them.
    pub centre: Room,
    /// What a click on a room does.
    pub click: fn(Room) -> Action,
    /// What a search has found. They stand out in place of the treasures.
    pub hits: Option<RoomSet>,
}

/// Where the marks go.
struct Places {
    /// Of one mark. One column of path parts it from the next.
    width: u16,
    left: u16,
    columns: Range<u16>,
    rows: Range<u16>,
}

/// The width of a mark in a grid this wide.
pub fn mark_width(grid: u16) -> u16 {
    ((grid + 1 - 2 * END) / COLUMNS - 1).clamp(mark::NARROWEST, WIDEST_MARK)
}

impl Places {
    fn new(grid: &Grid, pane: Size) -> Self {
        let places = Self::round(grid.centre, grid, pane);
        if places.of(grid.cursor).is_some() { places } else { Self::round(grid.cursor, grid, pane) }
    }

    fn round(centre: Room, grid: &Grid, pane: Size) -> Self {
        let round = |centre: u16, all: u16, most: u16| {
            let first = centre.saturating_sub(most / 2).min(all.saturating_sub(most));
            first..all.min(first + most)
        };
        let (width, (column, row)) = (mark_width(pane.width), column_and_row(centre));
        let columns = round(column, COLUMNS, (pane.width + 1 - 2 * END) / (width + 1));
        let all_rows = u16::from(grid.walk.jungle().room_count()).div_ceil(COLUMNS);
        let left = (pane.width + 1 - (width + 1) * columns.len() as u16) / 2;
        Self { width, left, columns, rows: round(row, all_rows, pane.height) }
    }

    /// `None` if the room is out of view.
    fn of(&self, room: Room) -> Option<Rect> {
        let (column, row) = column_and_row(room);
        (self.columns.contains(&column) && self.rows.contains(&row)).then(|| {
            let x = self.left + (column - self.columns.start) * (self.width + 1);
            Rect::new(x, row - self.rows.start, self.width, 1)
        })
    }
}

fn column_and_row(room: Room) -> (u16, u16) {
    let index = u16::from(room.number() - 1);
    (index % COLUMNS, index / COLUMNS)
}

impl Grid<'_> {
    pub fn draw(&self, pane: &mut Pane) {
        let places = Places::new(self, pane.size());
        let shown = self.walk.jungle().rooms().filter_map(|room| Some((room, places.of(room)?)));
        let shown = Vec::from_iter(shown);
        for &(room, area) in &shown {
            let path = area.x - 1..area.right() + 1;
            path.for_each(|x| pane.put_char(x, area.y, PATH, Tone::Faint));
            match column_and_row(room).0 {
                0 => pane.put_char(area.x - END, area.y, '→', Tone::Faint),
                last if last + 1 == COLUMNS => {
                    pane.put_char(area.right() + 1, area.y, '→', Tone::Faint)
                }
                _ => {}
            }
            pane.on_click(Rect { width: area.width + 1, ..area }, (self.click)(room));
        }
        self.draw_tunnel(&places, pane);
        for &(room, area) in &shown {
            self.draw_room(room, &mut pane.part(area));
        }
        if let Some(area) = places.of(self.cursor) {
            pane.put_char(area.x - 1, area.y, CURSOR[0], Tone::Alert);
            pane.put_char(area.right(), area.y, CURSOR[1], Tone::Alert);
        }
    }

    pub fn mark(&self, room: Room) -> Mark {
        match Landmark::of(room, self.walk.jungle()) {
            _ if room == self.walk.room() => Mark::Harry,
            Landmark::Treasure(treasure) if self.walk.taken().contains(room) => {
                Mark::Found(treasure)
            }
            landmark => Mark::Room(landmark),
        }
    }

    fn draw_room(&self, room: Room, pane: &mut Pane) {
        let (mark, width) = (self.mark(room), pane.width());
        let number = if mark == Mark::Harry { HARRY.to_owned() } else { room.number().to_string() };
        let is_treasure = matches!(mark, Mark::Room(Landmark::Treasure(_)));
        let x = mark::NARROWEST - 1 - width_of(&number);
        if self.hits.map_or(is_treasure, |hits| hits.contains(room)) {
            let text = format!("{number:>3}{}", mark.sign(width));
            pane.put(0, 0, &format!("{text:0$}", width.into()), Tone::Inverse);
        } else {
            if room == self.cursor {
                pane.clear();
            }
            let tone = if mark == Mark::Harry { Tone::Strong } else { Tone::Faint };
            let x = pane.put(x, 0, &number, tone);
            mark.draw_sign(x, width, pane);
        }
    }

    /// The path is doubled from the cursor's ladder to the far end of its tunnel.
    fn draw_tunnel(&self, places: &Places, pane: &mut Pane) {
        let Some(tunnel) = Tunnel::below(self.cursor, self.walk.jungle()) else { return };
        let rooms = self.walk.jungle().rooms_from(tunnel.entrance, tunnel.direction);
        let length = tunnel.rooms.len() * TUNNEL_STRIDE;
        for (index, room) in rooms.take(length + 1).enumerate() {
            let Some(area) = places.of(room) else { continue };
            let middle = area.x + mark::NARROWEST - 1;
            let [leftmost, rightmost] =
                if tunnel.direction == Direction::Right { [0, length] } else { [length, 0] };
            let start = if index == leftmost { middle } else { area.x - 1 };
            let end = if index == rightmost { middle } else { area.right() + 1 };
            (start..end).for_each(|x| pane.put_char(x, area.y, TUNNEL, Tone::Strong));
        }
    }
}
