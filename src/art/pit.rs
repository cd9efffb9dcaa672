//! Tar, quicksand and the crocodiles' pond, each a bowl sunk into the ground.

use ratatui::layout::{Margin, Rect};

use super::{
    canvas::{Canvas, pixels},
    cell::{Cell, Pixel},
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
        Hazard::ShiftingTarPit => {
            tar(canvas, pit);
            waves(canvas, pit, Paint::Gloss.paper());
        }
        Hazard::ShiftingQuicksand => {
            sand(canvas, pit);
            waves(canvas, pit, Paint::Grit.ink());
        }
        Hazard::Crocodiles => {
            let crocodiles = crocodiles(room.trees(), plan);
            water(
                canvas,
                pond(room.trees(), plan),
                crocodiles[0].area.bottom().max(plan.ground.y + 2),
            );
            crocodiles.iter().for_each(|crocodile| crocodile.draw(canvas));
        }
    }
}

/// The rows of a bowl, which narrows towards the bottom.
fn bowl(area: Rect) -> impl Iterator<Item = Rect> {
    (0..)
        .zip(area.rows())
        .map(move |(depth, row)| row.inner(Margin::new(depth * (depth + 2) / area.height, 0)))
}

pub fn tar(canvas: &mut Canvas, area: Rect) {
    bowl(area).for_each(|row| canvas.fill(row, Cell::of(Paint::Tar.ink())));
}

/// Grains in even rows.
pub fn quicksand(canvas: &mut Canvas, area: Rect) {
    sand(canvas, area);
    for (depth, (across, down)) in (0..).zip(bowl(area).map(pixels)).skip(1) {
        let grains = (across.start + 1..across.end - 1)
            .filter(|x| (x - 2 * i32::from(area.x) + 2 * depth) % 4 == 0);
        grains.for_each(|x| canvas.plot(x, down.start, Paint::Grit.ink()));
    }
}

fn sand(canvas: &mut Canvas, area: Rect) {
    bowl(area).for_each(|row| canvas.fill(row, Cell::of(Paint::Sand.paper())));
    let (across, down) = pixels(area);
    // A solid line would look like a lid.
    across.step_by(2).for_each(|x| canvas.plot(x, down.start, Paint::Grit.ink()));
}

/// A flat surface, with ripples from row `ripples` down.
pub fn water(canvas: &mut Canvas, area: Rect, ripples: u16) {
    for row in bowl(area) {
        canvas.fill(row, Cell::of(Paint::Water.paper()));
        let (across, down) = pixels(row);
        let middle = (across.start + across.end) / 2;
        let offsets = (i32::from(row.y) % 2 * 7..across.len() as i32 / 2 - 5).step_by(14);
        for x in offsets.filter(|_| row.y >= ripples).flat_map(|by| [middle - by, middle + by]) {
            canvas.plot_box(x - 3..x + 3, down.start..down.start + 1, Paint::Ripple.ink());
        }
    }
    let (across, down) = pixels(area);
    canvas.plot_box(across, down.start..down.start + 1, Paint::Ripple.ink());
}

/// Waves run through a pit that opens and closes.
fn waves(canvas: &mut Canvas, area: Rect, crest: Pixel) {
    let rows = bowl(area).skip(1).take(usize::from(area.height) - 2);
    for (across, down) in rows.step_by(2).map(pixels) {
        let (middle, reach) = (across.start + across.len() as i32 / 2, across.len() as i32 / 2 - 3);
        for offset in 0..(reach + 2) / 4 * 4 - 2 {
            let y = down.start + (offset + 2) / 4 % 2;
            canvas.plot(middle + offset, y, crest);
            canvas.plot(middle - 1 - offset, y, crest);
        }
    }
}

pub fn pond(pattern: u8, plan: &Plan) -> Rect {
    let x = crocodiles(pattern, plan)[0].area.x - 1;
    Rect { x, width: plan.ground.width - 2 * x, ..plan.pit() }
}

/// Each lies in a gap between the trunks, with its belly under the surface.
pub fn crocodiles(pattern: u8, plan: &Plan) -> [Figure; 3] {
    let crocodile = Figure::new(&CROCODILE, plan.scale);
    let Rect { width, height, .. } = crocodile.area;
    let draught = (height * 2 / 5).max(1);
    plan.pools(pattern, width)
        .map(|pool| crocodile.clone().within(Rect { height: draught, ..pool }))
}
