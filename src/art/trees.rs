//! The far plane: four trees, under a canopy that runs from edge to edge.

use itertools::{Itertools, iproduct};
use ratatui::layout::Rect;

use super::{
    canvas::{Canvas, pixels},
    cell::Cell,
    look::Charset,
    paint::Paint,
    plan::Plan,
    vine,
};
use crate::jungle::Room;

pub fn draw(room: Room, plan: &Plan) -> Canvas {
    let mut canvas = Canvas::new(plan.trees.as_size(), Cell::of(Paint::Sky.paper()));
    let trunks = plan.trunks(room);
    // Seen in colour only: in black and white, undergrowth would crowd the figures.
    let height = (plan.trees.height / 5).max(2);
    let undergrowth = Rect { y: plan.trees.height - height, height, ..plan.trees };
    canvas.fill(undergrowth, Cell::of(Paint::Bush.paper()));
    for trunk in trunks {
        canvas.fill(trunk, Cell::of(Paint::Trunk.ink()));
    }
    boughs(&mut canvas, &trunks, plan);
    if room.has_vine() {
        vine::draw(&mut canvas, room, plan);
    }
    canopy(&mut canvas, &canopy_edge(&trunks, plan));
    canvas
}

/// Each trunk forks under its crown, if the scene is tall enough.
fn boughs(canvas: &mut Canvas, trunks: &[Rect; 4], plan: &Plan) {
    let (leaves, length) = (2 * i32::from(plan.canopy_rows()), 2 * i32::from(plan.bough_rows()));
    for (trunk, rise) in iproduct!(trunks.map(|trunk| pixels(trunk).0), 0..length) {
        let (y, far) = (leaves + length - 1 - rise, rise + 1);
        if plan.charset == Charset::Ascii {
            canvas.write(trunk.start - far, y, b'\\', Paint::Bark);
            canvas.write(trunk.end + rise, y, b'/', Paint::Bark);
            continue;
        }
        let near = (far - (trunk.len() as i32 / 2).max(2)).max(0);
        canvas.plot_box(trunk.start - far..trunk.start - near, y..y + 1, Paint::Trunk.ink());
        canvas.plot_box(trunk.end + near..trunk.end + far, y..y + 1, Paint::Trunk.ink());
    }
}

/// Slanting leaves in even rows, as many as keep clear of the canopy's edge.
fn canopy(canvas: &mut Canvas, edge: &[i32]) {
    for (x, &bottom) in (0..).zip(edge) {
        canvas.plot_box(x..x + 1, 0..bottom, Paint::Canopy.ink());
    }
    let lowest = edge.iter().copied().max().unwrap_or_default();
    // A single row would look like a border, so a shallow canopy has them closer.
    let pitch = if lowest < 10 { 2 } else { 3 };
    for (tier, y) in (0..).zip((1..lowest - 4).step_by(pitch)) {
        let lean = tier % 2 * 2;
        let first = ((edge.len() - 8) / 2 + tier as usize % 2 * 7) % 14;
        let places = (1..).zip(edge.windows(8)).skip(first).step_by(14);
        for (x, _) in places.filter(|(_, under)| under.iter().all(|&end| end > y + 2)) {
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
    // The jungle goes on beyond each edge, and the vine hangs from a clump in the middle.
    let [a, b, c, d] = centres;
    let stops = [-clump, 0, a, b, width / 2, c, d, width, width + 2 * clump];
    let middles = stops.into_iter().tuple_windows().flat_map(|(left, right)| {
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
    // A crown is flat where its boughs meet it.
    let reach = i32::from(trunks[0].width + 2 * plan.bough_rows());
    let crown =
        |x: i32, centre: &i32| depth - ((2 * (x - centre) + 1).abs() / 2 - reach + 2).max(0) / 2;
    let lowest = |(x, end)| centres.iter().map(|centre| crown(x, centre)).fold(end, i32::max);
    let edge = (0..).zip(clumps).map(lowest).collect_vec();
    // A notch one pixel wide would look like a fault.
    let beside = |x: usize| edge[x.saturating_sub(1)].min(edge[(x + 1).min(edge.len() - 1)]);
    (0..edge.len()).map(|x| edge[x].max(beside(x))).collect()
}
