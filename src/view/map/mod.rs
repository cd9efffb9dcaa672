//! The whole jungle at once: the map view, the text chart and the poster.

mod chart;
pub mod grid;
mod mark;
mod poster;

pub use chart::chart;
pub use poster::poster;

use ratatui::layout::Rect;

use super::{
    layout::MapLayout,
    minimap::Minimap,
    pane::{Pane, width_of},
    words,
};
use crate::words::count;
use crate::{
    app::App,
    art::{Scene, Tone},
    jungle::Tunnel,
};
use grid::Grid;

pub(super) fn draw(app: &App, layout: MapLayout, screen: &mut Pane) {
    let (walk, cursor) = (app.walk(), app.map.cursor);
    let jungle = walk.jungle();
    let grid = Grid {
        walk,
        cursor,
        tunnel: Tunnel::below(cursor, jungle),
        matches: app.findings.matches(),
    };
    let title = words::title("Map", jungle);
    grid.draw(&mut screen.framed(layout.grid, &title));
    let found = count(grid.matches.len(), "room");
    let search = (app.map.search.as_ref())
        .map(|search| vec![format!(" Search {search}: {found} "), format!(" Found {found} ")]);
    if let Some(caption) = search.or(app.hint().map(|hint| words::hint(hint, walk).into())) {
        let rule = &mut screen.part(Rect { height: 1, ..layout.grid });
        rule.from(width_of(&title) + 2, 0).padded(1).right_if_room(0, &caption, Tone::Inverse);
    }

    let scene = match cursor == walk.room() {
        true => app.scene(),
        false => Scene { taken: walk.taken().contains(cursor), ..Scene::empty(cursor) },
    };
    if let Some(preview) = layout.preview {
        screen.framed(preview, "Preview").scene(&scene);
    }

    let visited = if walk.visited().contains(cursor) { ", visited" } else { "" };
    let title = format!("{}: {}{visited}", words::room_title(cursor, jungle), cursor.byte());
    screen.framed(layout.facts, &title).padded(1).facts(&words::facts(&scene, walk));

    if let Some(nearby) = layout.nearby {
        Minimap { walk, centre: scene }.draw(&mut screen.framed(nearby, "Nearby"));
    }
}
