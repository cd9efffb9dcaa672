//! The whole jungle at once: the map view, the text chart and the poster.

mod chart;
pub mod grid;
pub mod legend;
mod mark;
mod poster;

pub use chart::chart;
pub use poster::poster;

use super::{facts, layout::MapLayout, minimap::Minimap, pane::Pane, words};
use crate::words::count;
use crate::{
    app::{Action, App},
    art::{Scene, Tone},
};
use grid::Grid;

pub(super) fn draw(app: &App, layout: MapLayout, screen: &mut Pane) {
    let (walk, cursor) = (app.walk(), app.cursor());
    let jungle = walk.jungle();
    let grid = Grid {
        walk,
        cursor,
        centre: app.map_centre(),
        click: Action::Visit,
        hits: app.findings.matches.get().copied(),
    };
    let hint = app.hint().map(|hint| words::hint(hint, walk));
    let title = if jungle.is_original() && hint.is_none() && grid.hits.is_none() {
        format!("Map: one long path of {} rooms, read like a book", jungle.room_count())
    } else {
        words::title("Map", jungle)
    };
    grid.draw(&mut screen.framed(layout.grid, &title));
    legend::draw(&grid, layout.legend, screen);
    let found = count(app.matches().len(), "room");
    let search = (app.map.search.as_ref())
        .map(|search| vec![format!(" Search {search}: {found} "), format!(" Found {found} ")]);
    let caption = search.or(hint);
    screen.caption(layout.grid, &caption.unwrap_or_default(), Tone::Inverse);

    let scene = if cursor == walk.room() {
        app.scene()
    } else {
        Scene { taken: walk.taken().contains(cursor), ..Scene::empty(cursor) }
    };
    if !layout.preview.is_empty() {
        screen.framed(layout.preview, "Preview").scene(&scene);
    }

    let visited = if walk.visited().contains(cursor) { ", visited" } else { "" };
    let title = format!("{}: byte {}{visited}", words::room_title(cursor, jungle), cursor.byte());
    facts::draw(words::facts(&scene, walk), &mut screen.framed(layout.facts, &title).padded(1));

    if !layout.nearby.is_empty() {
        Minimap { walk, centre: scene }.draw(&mut screen.framed(layout.nearby, "Nearby"));
    }
}
