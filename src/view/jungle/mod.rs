//! The jungle view: the scene, the room's facts, and the minimap.

mod info;

use ratatui::layout::Rect;

use super::{layout::JungleLayout, minimap::Minimap, pane::Pane, words};
use crate::{
    app::{Action, App, Slide},
    art::{Layers, Tone},
    jungle::{Level, Move, Walk},
};

pub fn draw(app: &App, layout: JungleLayout, screen: &mut Pane) {
    let (walk, scene) = (app.walk(), app.scene());
    let jungle = walk.jungle();

    let pane = &mut screen.framed(layout.scene, &words::title("Jungle", jungle));
    let mut layers = Layers::new(&scene, &pane.plan());
    if let Some(Slide { from, direction, progress }) = app.slider.slide() {
        layers = Layers::new(&from, &pane.plan()).sliding(layers, direction, progress);
    }
    pane.canvas(&layers.flattened());
    mark_exits(walk, pane);

    info::draw(&scene, walk, screen.framed(layout.info, &words::room_title(walk.room(), jungle)));

    let minimap = Minimap { walk, centre: scene };
    minimap.draw(&mut screen.framed(layout.minimap, "Map"));
    let rule = &mut screen.part(Rect { x: 6, height: 1, ..layout.minimap }).padded(1);
    match app.hint() {
        Some(hint) => rule.right_if_room(0, &words::hint(hint, walk), Tone::Inverse),
        None => {
            draw_ring(walk, &mut rule.part(Rect { width: layout.scene.width - 9, ..rule.whole() }))
        }
    }
}

/// A click near an edge leaves by it, and one on the ladder climbs.
fn mark_exits(walk: &Walk, pane: &Pane) {
    let (whole, plan) = (pane.whole(), pane.plan());
    let edge = Rect { width: whole.width / 4, ..whole };
    pane.on_click(edge, Action::Move(Move::Left));
    pane.on_click(Rect { x: whole.width - edge.width, ..edge }, Action::Move(Move::Right));
    if walk.room().has_ladder() {
        let climb = if walk.harry().level() == Level::Surface { Move::Down } else { Move::Up };
        let shaft = plan.ladder();
        pane.on_click(
            Rect { x: shaft.x - 1, width: shaft.width + 2, ..whole },
            Action::Move(climb),
        );
    }
}

/// The whole ring, unrolled, with Harry's room at its place along it.
fn draw_ring(walk: &Walk, pane: &mut Pane) {
    let (here, last) = (walk.room().number(), walk.jungle().room_count());
    let (start, end) = (pane.put(0, 0, " 1 ", Tone::Faint), pane.width() - 5);
    (start..end).for_each(|x| pane.put_char(x, 0, '·', Tone::Faint));
    pane.put(end, 0, &format!(" {last:<4}"), Tone::Faint);
    let along = u32::from(here - 1) * u32::from(end - start - 1) / u32::from(last - 1);
    pane.put_char(start + along as u16, 0, '█', Tone::Strong);
}
