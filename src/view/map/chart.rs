//! The jungle as a page of text, 78 columns wide.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
};

use crate::{
    art::{Charset, Look, Scene, Tone},
    jungle::{Jungle, Route, TUNNEL_STRIDE, Tunnel},
    view::{
        pane::Pane,
        tile::{self, Detail},
        words,
    },
    words::count,
};

/// Each column of the chart is one tunnel lane.
const COLUMNS: u16 = TUNNEL_STRIDE as u16;
/// A tile, with the gaps after it.
const PITCH: Size = Size::new(26, tile::PICTURE + 1);

/// Enough for every tile, and for the tunnels and the tour under them.
const MOST_ROWS: u16 = 1000;

pub fn chart(jungle: Jungle, route: Option<&Route>, look: Look) -> Buffer {
    let page = Rect::new(0, 0, COLUMNS * PITCH.width, MOST_ROWS);
    let mut buffer = Buffer::empty(page);
    let pane = &mut Pane::covering(&mut buffer, page, look);
    let heading = format!("{}, {} rooms", words::title("The jungle", jungle), jungle.room_count());
    pane.put(0, 0, &heading, Tone::Strong);

    let climbs = route.map(Route::ladders).unwrap_or_default();
    let detail = if look.charset == Charset::Ascii { Detail::Words } else { Detail::Picture };
    let mut y = 0;
    for (index, room) in (0..).zip(jungle.rooms()) {
        let (x, top) = (index % COLUMNS * PITCH.width, 2 + index / COLUMNS * PITCH.height);
        let place = Rect::new(x, top, PITCH.width - 2, tile::PICTURE);
        let scene = Scene { hint: climbs.get(&room).copied(), ..Scene::empty(room) };
        tile::draw(&scene, jungle, detail, Tone::Faint, &mut pane.part(place));
        y = place.bottom();
    }

    y = pane.wrap(0, y + 1, "Through tunnels, which run both ways:", Tone::Strong);
    for tunnel in Tunnel::all_through(jungle) {
        let [from, to] = [tunnel.entrance, tunnel.end()].map(|room| room.number());
        let (length, saving) = (count(tunnel.screens(), "screen"), tunnel.saving(jungle));
        let text = format!("room {from:>3}: right to room {to} in {length}; saves {saving}");
        y = pane.wrap(2, y, &text, Tone::Normal);
    }
    if let Some(route) = route {
        y = pane.wrap(0, y + 1, &format!("A shortest tour, {}:", route.cost()), Tone::Strong);
        y = pane.wrap(2, y, &route.to_string(), Tone::Normal);
    }
    buffer.resize(Rect { height: y, ..page });
    look.finish(buffer.area, &mut buffer);
    buffer
}
