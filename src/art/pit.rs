//! Tar, quicksand and the crocodiles' pond, each a bowl sunk into the ground.

use ratatui::layout::{Margin, Rect};

use super::{
    canvas::{Canvas, pixels},
    cell::Cell,
    figure::Figure,
    paint::Paint,
    plan::Plan,
    sprites::CROCODILE,
};
use crate::jungle::{Hazard, Room};

pub fn draw(canvas: &mut Canvas, room: Room, plan: &Plan) {
    let pit = plan.pit();
    match room.hazard() {
        Hazard::OneHole | Hazard::ThreeHoles => {}
        Hazard::TarPit => tar(canvas, pit),
        Hazard::Quicksand => quicksand(canvas, pit),
        Hazard::ShiftingTarPit => shifting(canvas, pit, Paint::Tar, tar),
        Hazard::ShiftingQuicksand => shifting(canvas, pit, Paint::Grit, quicksand),
        Hazard::Crocodiles => {
            let crocodiles = crocodiles(plan);
            let x = crocodiles[0].area.x - 2;
            water(canvas, Rect { x, width: plan.ground.width - 2 * x, ..pit }, crocodiles[0].area.bottom());
            crocodiles.iter().for_each(|crocodile| crocodile.draw(canvas));
        }
    }
}

/// The rows of a bowl, which narrows towards the bottom.
fn bowl(area: Rect) -> impl Iterator<Item = Rect> {
    (0..).zip(area.rows()).map(move |(depth, row)| {
        row.inner(Margin::new(depth * (depth + 1) / area.height.max(2), 0))
    })
}

pub fn tar(canvas: &mut Canvas, area: Rect) {
    bowl(area).for_each(|row| canvas.fill(row, Cell::of(Paint::Tar.ink())));
    // A gleam tells it from a hole.
    let (across, down) = pixels(area);
    let (quarter, y) = (across.len() as i32 / 4, down.start + 1 + down.len() as i32 / 6);
    let x = across.start + across.len() as i32 / 3;
    canvas.plot_box(x..x + quarter, y..y + 1, Paint::Gloss.paper());
}

/// Grains in even rows, under a flat top.
pub fn quicksand(canvas: &mut Canvas, area: Rect) {
    let (surface, _) = pixels(area);
    for (depth, row) in (0..).zip(bowl(area)) {
        canvas.fill(row, Cell::of(Paint::Sand.paper()));
        let (across, down) = pixels(row);
        let inside = across.start + 2..across.end - 2;
        let grains = inside.filter(|x| depth > 0 && (x - surface.start + 2 * depth) % 4 == 0);
        grains.for_each(|x| canvas.plot(x, down.start, Paint::Grit.ink()));
    }
    let top = pixels(area).1.start;
    canvas.plot_box(surface, top..top + 1, Paint::Grit.ink());
}

/// A flat surface, with ripples from row `ripples` down.
pub fn water(canvas: &mut Canvas, area: Rect, ripples: u16) {
    for row in bowl(area) {
        canvas.fill(row, Cell::of(Paint::Water.paper()));
        let (across, down) = pixels(row);
        let crests = (i32::from(row.y) % 2 * 7..across.end - 8).step_by(14);
        for x in crests.filter(|&x| row.y >= ripples && x > across.start + 1) {
            canvas.plot_box(x..x + 6, down.start..down.start + 1, Paint::Ripple.ink());
        }
    }
    let (across, down) = pixels(area);
    canvas.plot_box(across, down.start..down.start + 1, Paint::Ripple.ink());
}

/// A pit that opens and closes is caught partly closed, with streaks out to its full reach.
fn shifting(canvas: &mut Canvas, area: Rect, streak: Paint, fill: fn(&mut Canvas, Rect)) {
    for row in bowl(area) {
        let (across, down) = pixels(row);
        canvas.fill(row, Cell::of(Paint::Path.paper()));
        canvas.plot_box(across, down.start..down.start + 1, streak.ink());
    }
    fill(canvas, area.inner(Margin::new((area.width / 6).max(3), 0)));
}

/// They float nose to tail, with their bellies under the surface.
pub fn crocodiles(plan: &Plan) -> [Figure; 3] {
    let crocodile = Figure::new(&CROCODILE, plan.scale);
    let Rect { width, height, .. } = crocodile.area;
    let (middle, pitch) = ((plan.ground.width - width) / 2, width + width / 8);
    let floor = plan.ground.y + height.div_ceil(2);
    [middle - pitch, middle, middle + pitch].map(|x| crocodile.clone().at(x, floor))
}
