//! The browser: the scene, the room's facts, and the minimap.

mod info;
mod minimap;

pub(super) use info::draw_facts;
pub(super) use minimap::legend;

use super::{Slide, layout::Layout, pane::Pane, symbols::Symbols, words};
use crate::{
    app::App,
    art::{Scene, Tone},
};

pub fn draw(app: &App, slide: Option<Slide>, layout: &Layout, screen: &mut Pane) {
    let (walk, hint) = (app.walk(), app.hint());
    let jungle = walk.jungle();

    let mut scene = Scene::new(&app.stage(hint), layout.scale, app.look.charset);
    if let Some(Slide { from, direction, progress }) = slide {
        scene =
            Scene::new(&from, layout.scale, app.look.charset).sliding(scene, direction, progress);
    }
    screen.framed(layout.main, &words::title("Jungle", jungle)).scene(&scene);
    if let Some(route) = hint {
        screen.part(layout.main).padded(1).right(0, &words::hint(route), Tone::Inverse);
    }

    info::draw(walk, screen.framed(layout.side, &words::room_title(walk.room(), jungle)));

    let symbols = Symbols::new(jungle, walk.taken(), hint);
    minimap::draw(walk, &symbols, &mut screen.framed(layout.lower, "Map"));
    minimap::draw_ring(walk, &mut screen.part(layout.lower).from(6, 0).padded(2));
}
