//! Tar, quicksand and the crocodiles' pond, each a bowl sunk into the ground.

use std::ops::Range;

use ratatui::layout::{Margin, Rect};

use super::{
    canvas::{Canvas, pixels},
    cell::{Cell, Pixel},
    paint::Paint,
    plan::Plan,
    scene,
};
use crate::jungle::Hazard;

pub fn draw(canvas: &mut Canvas, hazard: Hazard, plan: &Plan) {
    // A pit that shifts is caught half closed.
    let half_closed = plan.pit().inner(Margin::new(plan.pit().width / 5, 0));
    match hazard {
        Hazard::OneHole | Hazard::ThreeHoles => {}
        Hazard::TarPit => tar(canvas, plan.pit()),
        Hazard::Quicksand => quicksand(canvas, plan.pit()),
        Hazard::Crocodiles => water(canvas, scene::pond(plan)),
        Hazard::ShiftingTarPit => tar(canvas, half_closed),
        Hazard::ShiftingQuicksand => quicksand(canvas, half_closed),
    }
}

/// Fills the lower half of an ellipse.
fn bowl(canvas: &mut Canvas, across: Range<i32>, down: Range<i32>, filling: Pixel) {
    let depth = down.len() as f32;
    for y in down.clone() {
        let sunk = (y - down.start) as f32 / depth;
        let inset =
            (across.len() as f32 / 2.0 * (1.0 - (1.0 - sunk.powi(3)).sqrt())).round() as i32;
        canvas.plot_box(across.start + inset..across.end - inset, y..y + 1, filling);
    }
}

/// The pixel that lies so many hundredths of the way along.
fn along(range: &Range<i32>, hundredths: i32) -> i32 {
    range.start + range.len() as i32 * hundredths / 100
}

fn tar(canvas: &mut Canvas, area: Rect) {
    let (across, down) = pixels(area);
    bowl(canvas, across.clone(), down.start..down.end - 1, Paint::Tar.ink());
    for (from, to, depth) in [(18, 40, 35), (55, 72, 55)] {
        let y = along(&down, depth);
        canvas.plot_box(along(&across, from)..along(&across, to), y..y + 1, Paint::Gloss.paper());
    }
}

fn quicksand(canvas: &mut Canvas, area: Rect) {
    let (across, down) = pixels(area);
    bowl(canvas, across.clone(), down.start..down.end - 1, Paint::Water.ink());
    bowl(canvas, across.start + 2..across.end - 2, down.start..down.end - 2, Paint::Water.grey());
    // Without grains, the grey passes for water.
    for place in area.inner(Margin::new(2, 0)).rows().flat_map(Rect::columns) {
        let (x, y) = (usize::from(place.x - area.x), usize::from(place.y - area.y));
        canvas.change(place, |cell| {
            if *cell == Cell::of(Paint::Water.grey()) && [0, 3, 7].contains(&((x + 5 * y) % 10)) {
                *cell = Cell::of(Paint::Sand.paper());
                cell.pixels[(x + y) % 4] = Paint::Water.ink();
            }
        });
    }
    // A funnel would leave a shallow pit no sand.
    if area.height >= 4 {
        funnel(canvas, across.start + 2..across.end - 2, down.start..along(&down, 55));
    }
}

/// Sucks the surface down in the middle. Left level, a deep pit passes for gravel.
fn funnel(canvas: &mut Canvas, across: Range<i32>, down: Range<i32>) {
    let reach = across.len() as f32 / 2.0;
    let level = |x: i32| {
        let from_middle = ((x - across.start) as f32 + 0.5 - reach).abs() / reach;
        down.start + ((1.0 - from_middle).powi(3) * down.len() as f32).round() as i32
    };
    for x in across.clone() {
        let top = level(x - 1).min(level(x)).min(level(x + 1)).max(level(x) - 1);
        canvas.plot_box(x..x + 1, down.start..top, Paint::Path.paper());
        canvas.plot_box(x..x + 1, top..level(x) + 1, Paint::Water.ink());
    }
}

fn water(canvas: &mut Canvas, area: Rect) {
    let (across, down) = pixels(area);
    bowl(canvas, across.clone(), down.start..down.end - 1, Paint::Water.ink());
    bowl(canvas, across.start + 2..across.end - 2, down.start..down.end - 1, Paint::Water.paper());
    for y in (down.start + 3..down.end - 2).step_by(3) {
        let inset = 6 + 2 * (y - down.start);
        for x in along(&across, inset)..along(&across, 100 - inset) {
            canvas.plot(x, y + i32::from((x + y) % 8 < 4), Paint::Ripple.ink());
        }
    }
}
