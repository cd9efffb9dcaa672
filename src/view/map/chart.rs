//! The jungle as a page of text, 80 columns wide.

use ratatui::{buffer::Buffer, layout::Rect};

use crate::{
    app::Atlas,
    art::{Look, Tone},
    jungle::{Jungle, RoomSet, Route, Tunnel},
    notation::spell_moves,
    view::{
        pane::Pane,
        symbols::{HAZARDS, MARKS, Symbols, VINE},
        words,
    },
};

pub fn chart(jungle: Jungle, route: Option<&Route>, look: Look) -> Buffer {
    let page = Rect::new(0, 0, 80, 200);
    let mut buffer = Buffer::empty(page);
    let pane = &mut Pane::covering(&mut buffer, look);
    let heading = format!("{}, {} rooms", words::title("The jungle", jungle), jungle.room_count());
    pane.put(0, 0, &heading, Tone::Strong);

    let symbols = Symbols::new(jungle, RoomSet::default(), route);
    let columns = u16::from(Atlas::COLUMNS);
    let mut y = 0;
    for (index, room) in (0..).zip(jungle.rooms()) {
        let x = index % columns * 5;
        y = 2 + index / columns * 3;
        let vine = if room.has_vine() { VINE } else { ' ' };
        pane.put(x, y, &format!("{:^3}", room.number()), Tone::Faint);
        pane.put(x, y + 1, &format!("{}{vine}", symbols.token(room)), Tone::Normal);
    }
    let marks = MARKS
        .into_iter()
        .filter(|&(mark, _)| "$Hh".contains(mark) || mark == "↕" && route.is_some());
    y = pane.legend(
        y + 3,
        &HAZARDS.into_iter().chain([("/", "vine")]).chain(marks).collect::<Vec<_>>(),
    );

    y = pane.wrap(0, y + 1, "Through tunnels, which run both ways:", Tone::Strong);
    for tunnel in Tunnel::all_through(jungle) {
        let text =
            format!("room {:>3}: {}", tunnel.entrance.number(), words::tunnel(&tunnel, jungle));
        y = pane.wrap(2, y, &text, Tone::Normal);
    }
    if let Some(route) = route {
        y = pane.wrap(0, y + 1, &format!("A shortest tour, {}:", route.cost()), Tone::Strong);
        y = pane.wrap(2, y, &spell_moves(&route.moves), Tone::Normal);
    }
    buffer.resize(Rect { height: y, ..page });
    look.finish(&mut buffer);
    buffer
}
