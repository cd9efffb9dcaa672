//! The map view's grid of rooms. The middle of a cell is the room; its sides are annotations.

use crate::{
    app::Atlas,
    art::{Scale, Tone},
    jungle::{Room, RoomSet, Tunnel, Walk},
    view::{
        pane::Pane,
        symbols::{HARRY, Symbols},
    },
};

pub const LEGEND: [(&str, &str); 6] = [
    ("[ ]", "cursor"),
    ("─·─", "visited"),
    ("═·═", "tunnel stop"),
    ("( )", "way out"),
    ("█ █", "dead end"),
    ("* *", "search match"),
];

pub struct Grid<'a> {
    pub walk: &'a Walk,
    pub cursor: Room,
    pub symbols: Symbols,
    /// The one below the cursor.
    pub tunnel: Option<Tunnel>,
    pub matches: RoomSet,
}

impl Grid<'_> {
    pub fn draw(&self, scale: Scale, pane: &mut Pane) {
        const LABEL: u16 = 5;
        let columns = u16::from(Atlas::COLUMNS);
        let pitch = (pane.width() - LABEL) / columns;
        let left = LABEL + (pane.width() - LABEL - pitch * columns) / 2;
        let top = (pane.height() - scale.size().height) / 2;
        for (index, room) in (0..).zip(self.walk.jungle().rooms()) {
            let (x, mut y) = (left + index % columns * pitch, top + index / columns * scale.get());
            let middle = if scale > Scale::SMALLEST {
                pane.put(x, y, &format!("{:^5}", room.number()), Tone::Faint);
                y += 1;
                self.symbols.token(room)
            } else {
                if index % columns == 0 {
                    pane.put(left - LABEL, y, &format!("{:>3}", room.number()), Tone::Faint);
                }
                self.symbols.mark(room).unwrap_or('·').to_string()
            };
            let ([before, after], tone) = self.annotation(room);
            let end = pane.put(x, y, &format!("{before}{middle}{after}"), tone);
            if room == self.walk.room() {
                pane.put_char((x + end) / 2, y, HARRY, Tone::Inverse);
            }
        }
    }

    fn annotation(&self, room: Room) -> ([char; 2], Tone) {
        let stops = self.tunnel.as_ref().map_or(&[][..], |tunnel| &tunnel.rooms);
        let plain = if room.treasure().is_some() { Tone::Strong } else { Tone::Normal };
        match self.tunnel.as_ref().filter(|_| stops.last() == Some(&room)) {
            _ if room == self.cursor => (['[', ']'], Tone::Inverse),
            Some(Tunnel { exit: Some(_), .. }) => (['(', ')'], Tone::Inverse),
            Some(_) => (['█'; 2], Tone::Strong),
            None if stops.contains(&room) => (['═'; 2], Tone::Strong),
            None if self.matches.contains(room) => (['*'; 2], Tone::Alert),
            None if self.walk.visited().contains(room) => (['─'; 2], plain),
            None => ([' '; 2], plain),
        }
    }
}
