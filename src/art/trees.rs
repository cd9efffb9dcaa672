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
    let trunks = plan.trunks(room.trees());
    bushes(&mut canvas, plan);
    // In colour the path has a far side, so that no tree grows out of a pit.
    let far_side = Rect { y: plan.trees.height - 1, height: 1, ..plan.trees };
    canvas.fill(far_side, Cell::of(Paint::Verge.paper()));
    for trunk in trunks {
        // Grey, so that the figures stand out from it.
        canvas.fill(trunk, Cell::of(Paint::Trunk.grey()));
        canvas.fill(trunk.intersection(far_side), Cell::of(Paint::Verge.grey()));
    }
    boughs(&mut canvas, &trunks, plan);
    if room.has_vine() {
        vine::draw(&mut canvas, room, plan);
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
            down.end - 2 - height..down.end - 2 + height,
            Paint::Bush.paper(),
        );
    }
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
        let near = (far - trunk.len() as i32 / 2).max(0);
        canvas.plot_box(trunk.start - far..trunk.start - near, y..y + 1, Paint::Trunk.ink());
        canvas.plot_box(trunk.end + near..trunk.end + far, y..y + 1, Paint::Trunk.ink());
    }
}

/// Slanting leaves in even rows, as many as keep clear of the canopy's edge.
fn canopy(canvas: &mut Canvas, edge: &[i32]) {
    for (x, &bottom) in (0..).zip(edge) {
        canvas.plot_box(x..x + 1, 0..bottom, Paint::Canopy.ink());
    }
    let (highest, lowest) = edge.iter().copied().minmax().into_option().unwrap_or_default();
    for (tier, y) in (0..).zip((1..(highest - 2).max(2).min(lowest - 4)).step_by(3)) {
        let lean = tier % 2 * 2;
        let places = (1..).zip(edge.windows(8)).skip(tier as usize % 2 * 7 + 2).step_by(14);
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
    let stops = [-width / 2, a, b, width / 2, c, d, width + width / 2];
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
