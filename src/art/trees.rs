//! The far plane: four trees, under a canopy that runs from edge to edge.

use itertools::iproduct;
use ratatui::layout::Rect;

use super::{
    canvas::{Canvas, pixels},
    cell::Cell,
    paint::Paint,
    plan::Plan,
    look::Charset,
    vine,
};
use crate::jungle::{Hazard, Room};

pub fn draw(room: Room, plan: &Plan) -> Canvas {
    let mut canvas = Canvas::new(plan.trees.as_size(), Cell::of(Paint::Sky.paper()));
    let trunks = plan.trunks(room.trees());
    // The crocodiles are green too, and would be lost against them.
    if room.hazard() != Hazard::Crocodiles {
        bushes(&mut canvas, plan);
    }
    for trunk in trunks {
        // Grey, so that the figures stand out from it.
        canvas.fill(trunk, Cell::of(Paint::Trunk.grey()));
    }
    boughs(&mut canvas, &trunks, plan);
    if room.has_vine() {
        vine::draw(&mut canvas, room.trees(), plan);
    }
    canopy(&mut canvas, &trunks, plan);
    canvas
}

/// Seen in colour only: in black and white they would crowd the figures.
fn bushes(canvas: &mut Canvas, plan: &Plan) {
    let (across, down) = pixels(plan.trees);
    let size = (down.end / 5).clamp(2, 6);
    for (index, x) in (0..).zip((-size..across.end).step_by(4 * size as usize)) {
        let height = size - index * 5 % 3 * size / 4;
        canvas.plot_ellipse(
            x..x + 6 * size,
            down.end - height..down.end + height,
            Paint::Bush.paper(),
        );
    }
}

/// Each trunk forks under its crown, if the scene is tall enough.
fn boughs(canvas: &mut Canvas, trunks: &[Rect; 4], plan: &Plan) {
    let (leaves, length) = (2 * i32::from(plan.canopy_rows()), 2 * i32::from(plan.bough_rows()));
    for (trunk, rise) in iproduct!(trunks.map(|trunk| pixels(trunk).0), 0..length * 5 / 4) {
        let (y, far) = (leaves + length - 1 - rise, rise + 1);
        if plan.charset == Charset::Ascii {
            if rise < length {
                canvas.write(trunk.start - far, y, b'\\', Paint::Bark);
                canvas.write(trunk.end + rise, y, b'/', Paint::Bark);
            }
            continue;
        }
        let near = (far - trunk.len() as i32 / 2).max(0);
        canvas.plot_box(trunk.start - far..trunk.start - near, y..y + 1, Paint::Trunk.ink());
        canvas.plot_box(trunk.end + near..trunk.end + far, y..y + 1, Paint::Trunk.ink());
    }
}

/// A row of round clumps, and a larger crown that hangs lower on each trunk.
fn canopy(canvas: &mut Canvas, trunks: &[Rect; 4], plan: &Plan) {
    let (width, depth) = (pixels(plan.trees).0.end, 2 * i32::from(plan.canopy_rows()));
    let (radius, bulge) = ((width / 20).max(6), (depth / 4).max(2));
    let mut clump = |x: i32, radius: i32, bottom: i32, bulge: i32| {
        for across in x - radius..x + radius {
            let rise = bulge * (2 * (across - x) + 1).pow(2) / (3 * radius.pow(2));
            canvas.plot_box(across..across + 1, 0..bottom - rise, Paint::Canopy.ink());
        }
    };
    for x in (width / 2 % (2 * radius) - 2 * radius..width + radius).step_by(2 * radius as usize) {
        clump(x, radius, depth - bulge + 1, bulge);
    }
    for trunk in trunks {
        clump((trunk.left() + trunk.right()).into(), radius * 3 / 2, depth, bulge);
    }
    leaves(canvas, width, depth - 2 * bulge + 2);
}

/// Pairs of leaves in even rows, clear of the canopy's edges.
fn leaves(canvas: &mut Canvas, width: i32, depth: i32) {
    for (tier, y) in (0..).zip((1..depth - 2).step_by(3)) {
        for x in (tier % 2 * 9 + 4..width - 8).step_by(18) {
            for (dx, dy) in [(1, 0), (0, 1), (5, 0), (4, 1)] {
                canvas.plot_box(x + dx..x + dx + 2, y + dy..y + dy + 1, Paint::Leaf.paper());
            }
        }
    }
}
