//! The map view's grid: a mark for every room, the cursor's tunnel through them, and a legend.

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

/// The least size of a grid of textures, and of one of pictures with their legend.
pub const TEXTURES: Size = least(mark::TEXTURE);
pub const PICTURES: Size = least(mark::PICTURE);

const fn least(mark: Size) -> Size {
    Size::new(LABEL + 1 + COLUMNS * (mark.width + 1), ROWS * rows_apart(mark) + mark.height)
}

/// Pictures need a blank row between them.
const fn rows_apart(mark: Size) -> u16 {
    2 * mark.height - 1
}

pub struct Grid<'a> {
    pub walk: &'a Walk,
    pub cursor: Room,
    /// The one below the cursor.
    pub tunnel: Option<Tunnel>,
    pub matches: RoomSet,
}

/// The size of a mark, and the columns from one to the next.
fn measure(grid: Size) -> (Size, u16) {
    let pitch = (grid.width - LABEL - 1) / COLUMNS;
    match grid.width >= PICTURES.width && grid.height >= PICTURES.height {
        true => (mark::PICTURE, pitch),
        false => (Size { width: (pitch - 1).min(8), ..mark::TEXTURE }, pitch),
    }
}

fn place(room: Room, grid: Size) -> Rect {
    let (mark, pitch) = measure(grid);
    let left = LABEL + (grid.width - LABEL - pitch * (COLUMNS - 1) - mark.width) / 2;
    let index = u16::from(room.number() - 1);
    Rect::new(
        left + index % COLUMNS * pitch,
        index / COLUMNS * rows_apart(mark),
        mark.width,
        mark.height,
    )
}

impl Grid<'_> {
    pub fn draw(&self, pane: &mut Pane) {
        let jungle = self.walk.jungle();
        self.draw_tunnel(pane);
        for room in jungle.rooms() {
            let area = place(room, pane.size());
            if u16::from(room.number() - 1) % COLUMNS == 0 {
                let label = format!("{:>3}", room.number());
                pane.put(area.x - LABEL - 1, area.y, &label, Tone::Faint);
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
        let end = self.tunnel.as_ref().and_then(|tunnel| tunnel.rooms.last().copied());
        let matches = jungle.rooms().filter(|&room| self.matches.contains(room));
        let brackets = (matches.map(|room| (room, ['*', '*'], Tone::Alert)))
            .chain(end.map(|room| (room, ['(', ')'], Tone::Strong)))
            .chain([(self.cursor, ['[', ']'], Tone::Alert)]);
        for (room, [before, after], tone) in brackets {
            let area = place(room, pane.size());
            for y in area.top()..area.bottom() {
                pane.put_char(area.x - 1, y, before, tone);
                pane.put_char(area.right(), y, after, tone);
            }
        }
        draw_legend(pane);
    }

    /// A line in the gaps between the rooms that the tunnel passes under.
    fn draw_tunnel(&self, pane: &mut Pane) {
        let Some(tunnel) = &self.tunnel else { return };
        let (mark, pitch) = measure(pane.size());
        let gap = pitch - mark.width;
        let rooms = self.walk.jungle().rooms_from(tunnel.entrance, tunnel.direction);
        for room in rooms.skip(1).take(tunnel.rooms.len() * TUNNEL_STRIDE - 1) {
            let area = place(room, pane.size());
            let x = area.x.saturating_sub(gap).max(LABEL);
            let line = "═".repeat((area.right() + gap - x).into());
            pane.put(x, area.bottom() - 1, &line, Tone::Strong);
        }
    }
}

fn draw_legend(pane: &mut Pane) {
    use Landmark::*;
    let (mark, _) = measure(pane.size());
    let mark = if mark == mark::PICTURE { mark } else { Size { width: 3, ..mark } };
    let entries =
        [TarPit, Quicksand, Crocodiles, Ladder(Direction::Right), DeadEnd(Direction::Right)];
    let y = pane.height().saturating_sub(mark.height);
    entries.into_iter().fold(LABEL + 1, |x, landmark| {
        mark::draw(landmark, &mut pane.part(Rect::new(x, y, mark.width, mark.height)));
        let name = landmark.to_string();
        pane.put(x + mark.width + 1, y + mark.height - 1, &name, Tone::Faint);
        x + mark.width + width_of(&name) + 3
    });
}
