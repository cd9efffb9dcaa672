//! The far plane: four trees, under a canopy that runs from edge to edge.

use itertools::{Itertools, iproduct};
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
    canopy(&mut canvas, &canopy_edge(&trunks, plan));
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
    for (trunk, rise) in iproduct!(trunks.map(|trunk| pixels(trunk).0), 0..length * 3 / 2) {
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

/// Slanting leaves in even rows, wherever one would keep clear of the canopy's edge.
fn canopy(canvas: &mut Canvas, edge: &[i32]) {
    for (x, &bottom) in (0..).zip(edge) {
        canvas.plot_box(x..x + 1, 0..bottom, Paint::Canopy.ink());
    }
    let depth = edge.iter().copied().max().unwrap_or(0);
    for (tier, y) in (0..).zip((1..depth).step_by(3)) {
        let (lean, margin) = (tier % 2 * 2, tier.min(1));
        let places = (1..).zip(edge.windows(8)).skip(tier as usize % 2 * 7 + 2).step_by(14);
        for (x, _) in places.filter(|(_, under)| under.iter().all(|&end| end > y + 2 + margin)) {
            canvas.plot_box(x + 2 - lean..x + 6 - lean, y..y + 1, Paint::Leaf.paper());
            canvas.plot_box(x + lean..x + 4 + lean, y + 1..y + 2, Paint::Leaf.paper());
        }
    }
}

/// How far the canopy hangs in each column of pixels. It is made of round clumps: a low one on
/// each trunk, and higher ones that share out each gap.
fn canopy_edge(trunks: &[Rect; 4], plan: &Plan) -> Vec<i32> {
    let (width, depth) = (pixels(plan.trees).0.end, 2 * i32::from(plan.canopy_rows()));
    let (clump, bulge) = ((width / 9).max(14), (depth / 4).max(2));
    let centres = trunks.map(|trunk| i32::from(trunk.left() + trunk.right()));
    // The jungle goes on beyond each edge.
    let stops = [-width / 2].into_iter().chain(centres).chain([width + width / 2]);
    let middles = stops.tuple_windows().flat_map(|(left, right)| {
        let count = ((right - left + clump / 3) / clump).max(1);
        (0..count).map(move |index| left + ((right - left) * index + count / 2) / count)
    });
    let clumps = middles.tuple_windows().flat_map(|(before, middle, after)| {
        let (left, right) = ((before + middle) / 2, (middle + after) / 2);
        let bottom = if centres.contains(&middle) { depth } else { depth - bulge / 3 };
        (left.max(0)..right.min(width)).map(move |x| {
            let off_centre = (2 * x + 1 - left - right) as f32 / (right - left) as f32;
            bottom - ((bulge + 1) as f32 * off_centre.powi(2)) as i32
        })
    });
    clumps.collect()
}
