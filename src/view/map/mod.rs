//! The whole jungle at once: the map view, the text chart and the poster.

mod chart;
mod grid;
mod poster;

pub use chart::chart;
pub use poster::poster;

use super::{
    browse::draw_facts,
    layout::Layout,
    pane::Pane,
    symbols::{HAZARDS, MARKS, Symbols},
    words,
};
use crate::{
    app::App,
    art::{Scale, Stage, Tone},
    jungle::{Tunnel, count},
};
use grid::Grid;

pub(super) fn legend() -> Vec<(&'static str, &'static str)> {
    [&MARKS[..], &grid::LEGEND].concat()
}

pub(super) fn draw(app: &App, layout: &Layout, screen: &mut Pane) {
    let (walk, cursor, hint) = (app.walk(), app.atlas.cursor, app.hint());
    let jungle = walk.jungle();
    let layout = layout.with_lower(if layout.lower.height > 6 { 4 } else { 3 });
    let grid = Grid {
        walk,
        cursor,
        symbols: Symbols::new(jungle, walk.taken(), hint),
        tunnel: Tunnel::below(cursor, jungle),
        matches: app.atlas.matches(jungle),
    };
    grid.draw(layout.scale, &mut screen.framed(layout.main, &words::title("Map", jungle)));
    if let Some(route) = hint {
        screen.part(layout.main).padded(1).right(0, &words::hint(route), Tone::Inverse);
    }

    draw_room(app, &grid, &mut screen.framed(layout.side, &words::room_title(cursor, jungle)));

    let pane = &mut screen.framed(layout.lower, "Legend").padded(1);
    let y = pane.legend(0, &legend());
    if layout.is_large() {
        pane.legend(y, &HAZARDS);
    }
}

fn draw_room(app: &App, grid: &Grid, pane: &mut Pane) {
    let (walk, room) = (grid.walk, grid.cursor);
    let scene = Scale::SMALLEST.size();
    let mut top = 0;
    if pane.width() >= scene.width && pane.height() >= 2 * scene.height {
        let stage = Stage { taken: walk.taken().contains(room), ..Stage::empty(room) };
        pane.stage(&stage, Scale::SMALLEST);
        top = scene.height + 1;
    }
    let mut facts = vec![("Byte", format!("{} = {}", room.byte(), room.byte().value()))];
    facts.extend(words::facts(room, walk));
    facts.push(("Visited", words::yes_or_no(walk.visited().contains(room))));
    facts.extend(grid.tunnel.iter().map(|tunnel| ("Tunnel", words::tunnel(tunnel, walk.jungle()))));
    let found = count(grid.matches.len(), "room");
    facts.extend(app.atlas.query.iter().map(|query| ("Search", format!("{query}: {found}"))));
    draw_facts(&facts, u16::from(top > 0), &mut pane.from(u16::from(pane.width() > 25), top));
}
