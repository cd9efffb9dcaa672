//! The map view's grid: every room as a word, and the cursor's tunnel as a line through them.

use ratatui::layout::{Rect, Size};

use crate::{
    app::{Action, MapState},
    art::Tone,
    jungle::{Room, RoomSet, TUNNEL_STRIDE, Tunnel, Walk},
    view::{
        pane::{Pane, fitting},
        words,
    },
};

const COLUMNS: u16 = MapState::COLUMNS as u16;
/// The columns for the number that starts each row.
const LABEL: u16 = 4;

pub struct Grid<'a> {
    pub walk: &'a Walk,
    pub cursor: Room,
    /// The one below the cursor.
    pub tunnel: Option<Tunnel>,
    pub matches: RoomSet,
}

/// The cells of a room's word. Neighbours share the one column between them.
pub fn place(room: Room, grid: Size) -> Rect {
    let pitch = (grid.width - LABEL - 1) / COLUMNS;
    let left = LABEL + (grid.width - LABEL - pitch * COLUMNS).div_ceil(2);
    let index = u16::from(room.number() - 1);
    Rect::new(left + index % COLUMNS * pitch, index / COLUMNS, pitch - 1, 1)
}

impl Grid<'_> {
    pub fn draw(&self, pane: &mut Pane) {
        let jungle = self.walk.jungle();
        let under: RoomSet = (self.tunnel.iter())
            .flat_map(|tunnel| {
                let rooms = jungle.rooms_from(tunnel.entrance, tunnel.direction);
                rooms.skip(1).take(tunnel.rooms.len() * TUNNEL_STRIDE - 1)
            })
            .collect();
        for room in jungle.rooms() {
            let Rect { x, y, width, .. } = place(room, pane.size());
            if u16::from(room.number() - 1) % COLUMNS == 0 {
                pane.put(x - LABEL - 1, y, &format!("{:>4}", room.number()), Tone::Faint);
            }
            pane.on_click(Rect::new(x, y, width + 1, 1), Action::Visit(room));
            let (word, tone) = (fitting(self.names(room), width), self.tone(room));
            let width = usize::from(width);
            match under.contains(room) {
                true => pane.put(x - 1, y, &format!("═{word:═^width$}═"), tone),
                false => pane.put(x, y, &format!("{word:^width$}"), tone),
            };
        }
        let end = self.tunnel.as_ref().and_then(|tunnel| tunnel.rooms.last().copied());
        let matches = jungle.rooms().filter(|&room| self.matches.contains(room));
        let marks = (matches.map(|room| (room, ['*', '*'])))
            .chain(end.map(|room| (room, ['(', ')'])))
            .chain([(self.cursor, ['[', ']'])]);
        for (room, [before, after]) in marks {
            let word = place(room, pane.size());
            pane.put_char(word.x - 1, word.y, before, self.tone(room));
            pane.put_char(word.right(), word.y, after, self.tone(room));
        }
    }

    fn names(&self, room: Room) -> &'static [&'static str] {
        match Tunnel::below(room, self.walk.jungle()) {
            _ if room == self.walk.room() => &["HARRY", "YOU"],
            Some(Tunnel { exit: None, .. }) => &["dead end", "hole"],
            _ => words::names(room, self.walk.taken().contains(room)),
        }
    }

    fn tone(&self, room: Room) -> Tone {
        let is_exit = self.tunnel.as_ref().is_some_and(|tunnel| tunnel.exit == Some(room));
        let is_treasure = room.treasure().is_some() && !self.walk.taken().contains(room);
        match () {
            () if room == self.cursor || is_exit => Tone::Inverse,
            () if self.matches.contains(room) => Tone::Alert,
            () if is_treasure || room == self.walk.room() => Tone::Strong,
            () if self.walk.visited().contains(room) => Tone::Normal,
            () => Tone::Faint,
        }
    }
}
