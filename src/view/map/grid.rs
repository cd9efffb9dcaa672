//! The map view's grid: a mark for every room, the cursor's tunnel through them, and a legend.

use std::ops::Range;

use ratatui::layout::{Rect, Size};

use super::mark;
use crate::{
    app::{Action, MapState},
    art::Tone,
    jungle::{Direction, Landmark, Room, RoomSet, TUNNEL_STRIDE, Tunnel, Walk},
    view::pane::{Pane, width_of},
};

const COLUMNS: u16 = MapState::COLUMNS as u16;
const ROWS: u16 = 255 / COLUMNS;
/// The columns for the number that starts each row.
const LABEL: u16 = 4;
/// The least size of a grid of pictures, which have a blank row between them, with its legend.
const PICTURES: Size = Size::new(
    LABEL + 1 + COLUMNS * (mark::PICTURE.width + 1),
    ROWS * (mark::PICTURE.height + 1) + mark::PICTURE.height,
);

/// The least rows that are worth giving it in another view.
pub const FEW_ROWS: u16 = 6;

/// The rows that it can use, with its rule, if it may have up to this much room.
pub fn rows(room: Size) -> u16 {
    match room.width >= PICTURES.width && room.height > PICTURES.height {
        true => PICTURES.height + 1,
        // Two rows for the legend: it takes both, or is set apart by one.
        false => ROWS + 3,
    }
}

pub struct Grid<'a> {
    pub walk: &'a Walk,
    pub cursor: Room,
    pub matches: RoomSet,
}

/// Where the marks go. A small pane shows the columns and rows round the cursor.
struct Places {
    mark: Size,
    /// From one mark to the next.
    pitch: Size,
    left: u16,
    columns: Range<u16>,
    rows: Range<u16>,
}

impl Places {
    fn new(grid: &Grid, pane: Size) -> Self {
        let across = ((pane.width - LABEL - 1) / COLUMNS).max(mark::TEXTURE.width + 1);
        let (mark, down) = match pane.width >= PICTURES.width && pane.height >= PICTURES.height {
            true => (mark::PICTURE, mark::PICTURE.height + 1),
            false => (Size { width: (across - 1).min(8), ..mark::TEXTURE }, 1),
        };
        let round = |centre: u16, all: u16, most: u16| {
            let first = centre.saturating_sub(most / 2).min(all.saturating_sub(most));
            first..all.min(first + most)
        };
        let (column, row) = column_and_row(grid.cursor);
        let columns = round(column, COLUMNS, (pane.width - LABEL - 1) / across);
        let all_rows = u16::from(grid.walk.jungle().room_count()).div_ceil(COLUMNS);
        let spare = pane.width - LABEL - across * (columns.len() as u16 - 1) - mark.width;
        let (left, rows) = (LABEL + spare / 2, round(row, all_rows, pane.height / down));
        Self { mark, pitch: Size::new(across, down), left, columns, rows }
    }

    /// `None` if the room is out of view.
    fn of(&self, room: Room) -> Option<Rect> {
        let (column, row) = column_and_row(room);
        (self.columns.contains(&column) && self.rows.contains(&row)).then(|| {
            let x = self.left + (column - self.columns.start) * self.pitch.width;
            Rect::new(
                x,
                (row - self.rows.start) * self.pitch.height,
                self.mark.width,
                self.mark.height,
            )
        })
    }
}

fn column_and_row(room: Room) -> (u16, u16) {
    let index = u16::from(room.number() - 1);
    (index % COLUMNS, index / COLUMNS)
}

impl Grid<'_> {
    pub fn draw(&self, pane: &mut Pane) {
        let (jungle, places) = (self.walk.jungle(), Places::new(self, pane.size()));
        let tunnel = Tunnel::below(self.cursor, jungle);
        tunnel.iter().for_each(|tunnel| self.draw_tunnel(tunnel, &places, pane));
        for (room, area) in jungle.rooms().filter_map(|room| Some((room, places.of(room)?))) {
            if area.x == places.left {
                pane.put(area.x - LABEL - 1, area.y, &format!("{:>3}", room.number()), Tone::Faint);
            }
            pane.on_click(Rect { width: area.width + 1, ..area }, Action::Visit(room));
            let is_taken = self.walk.taken().contains(room);
            match room == self.walk.room() {
                true => mark::draw_harry(&mut pane.part(area)),
                false => {
                    mark::draw(Landmark::remaining(room, jungle, is_taken), &mut pane.part(area))
                }
            }
        }
        let end = tunnel.and_then(|tunnel| tunnel.rooms.last().copied());
        let matches = jungle.rooms().filter(|&room| self.matches.contains(room));
        let brackets = (matches.map(|room| (room, ['*', '*'], Tone::Alert)))
            .chain(end.map(|room| (room, ['(', ')'], Tone::Strong)))
            .chain([(self.cursor, ['[', ']'], Tone::Alert)]);
        for (room, [before, after], tone) in brackets {
            for row in places.of(room).unwrap_or_default().rows() {
                pane.put_char(row.x - 1, row.y, before, tone);
                pane.put_char(row.right(), row.y, after, tone);
            }
        }
        draw_legend(
            places.mark,
            &mut pane.from(places.left, places.rows.len() as u16 * places.pitch.height),
        );
    }

    /// A line in the gaps between the rooms that the tunnel passes under.
    fn draw_tunnel(&self, tunnel: &Tunnel, places: &Places, pane: &mut Pane) {
        let gap = places.pitch.width - places.mark.width;
        let rooms = self.walk.jungle().rooms_from(tunnel.entrance, tunnel.direction);
        let over = rooms.skip(1).take(tunnel.rooms.len() * TUNNEL_STRIDE - 1);
        for area in over.filter_map(|room| places.of(room)) {
            for x in area.x.saturating_sub(gap).max(LABEL)..area.right() + gap {
                pane.put_char(x, area.bottom() - 1, '═', Tone::Strong);
            }
        }
    }
}

/// It is left out if it does not fit.
fn draw_legend(mark: Size, pane: &mut Pane) {
    use Landmark::*;
    let mark = if mark == mark::PICTURE { mark } else { Size { width: mark.width.min(3), ..mark } };
    let entries =
        [TarPit, Quicksand, Crocodiles, Ladder(Direction::Right), DeadEnd(Direction::Right)];
    let widths = entries.map(|landmark| mark.width + 1 + width_of(&landmark.to_string()));
    let places = pane.flow(widths).unwrap_or_default();
    let rows = places.last().map_or(0, |place| place.y + mark.height);
    let gap = u16::from(pane.height() > rows);
    for (landmark, place) in entries.into_iter().zip(places) {
        let area = Rect::new(place.x, gap + place.y, mark.width, mark.height);
        mark::draw(landmark, &mut pane.part(area));
        pane.put(area.right() + 1, area.bottom() - 1, &landmark.to_string(), Tone::Faint);
    }
}
