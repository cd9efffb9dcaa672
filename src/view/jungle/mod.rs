//! The jungle view: the scene, the room's facts, and the minimap.

pub mod info;

use ratatui::layout::Rect;

use super::{
    layout::{self, JungleLayout},
    map::{grid::Grid, legend},
    minimap::Minimap,
    pane::Pane,
    words,
};
use crate::{
    app::{Action, App, Slide},
    art::{Layers, Tone},
    jungle::{Move, Walk},
};

/// The ring starts after the title of the minimap.
const RING_START: u16 = " Nearby ".len() as u16 + 1;

pub fn draw(app: &App, layout: JungleLayout, screen: &mut Pane) {
    let (walk, scene) = (app.walk(), app.scene());
    if !layout.scene.is_empty() {
        let picture = layout::picture(layout.scene);
        if picture != layout.scene {
            screen.framed(layout.scene, &words::title("Pitfall! jungle", walk.jungle()));
        }
        draw_scene(app, &mut screen.part(picture));
    }
    let hint = app.hint().map(|hint| words::hint(hint, walk));
    if layout.minimap.is_empty() {
        info::draw(&scene, walk, hint, layout.info, screen);
    } else {
        info::draw(&scene, walk, None, layout.info, screen);
        Minimap { walk, centre: scene }.draw(&mut screen.framed(layout.minimap, "Nearby"));
        // The ring stops short of where the room's pane meets this rule.
        let end = layout.info.x.checked_sub(1).unwrap_or(layout.minimap.width - 1);
        match hint {
            Some(hint) => screen.caption(layout.minimap, &hint, Tone::Inverse),
            None => draw_ring(
                walk,
                &mut screen.part(Rect { x: RING_START, width: end - RING_START, ..layout.minimap }),
            ),
        }
    }
    if !layout.grid.is_empty() {
        let grid = Grid {
            walk,
            cursor: walk.room(),
            centre: walk.room(),
            click: Action::ShowOnMap,
            hits: None,
        };
        grid.draw(&mut screen.framed(layout.grid, "Map"));
        legend::draw(&grid, layout.legend, screen);
    }
}

pub fn draw_scene(app: &App, pane: &mut Pane) {
    let mut layers = Layers::new(&app.scene(), &pane.plan());
    if let Some(Slide { from, direction, progress }) = app.slider.slide() {
        layers = Layers::new(&from, &pane.plan()).sliding(layers, direction, progress);
    }
    pane.canvas(&layers.flattened());
    mark_exits(app.walk(), pane);
}

/// A click near an edge leaves by it, and one on the ladder climbs.
fn mark_exits(walk: &Walk, pane: &Pane) {
    let (whole, plan) = (pane.whole(), pane.plan());
    let edge = Rect { width: whole.width / 4, ..whole };
    pane.on_click(edge, Action::Move(Move::Left));
    pane.on_click(Rect { x: whole.width - edge.width, ..edge }, Action::Move(Move::Right));
    if walk.room().has_ladder() {
        let shaft = plan.ladder();
        pane.on_click(
            Rect { x: shaft.x - 1, width: shaft.width + 2, ..whole },
            Action::Move(walk.harry().level().climb()),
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
