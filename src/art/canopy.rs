//! The canopy: round clumps of leaves, and an arch over the clearing.

use super::{
    canvas::{Canvas, pixels},
    paint::Paint,
    plan::Plan,
};
use crate::jungle::Room;

// All of these are in pixels. A leaf is two strokes, one over the other and a little to its side.
const STROKE: i32 = 4;
const LEAN: i32 = 2;
/// The width of canopy that a leaf needs to itself, and the margin that this leaves at each side.
const PLOT: usize = 12;
const INSET: i32 = (PLOT as i32 - STROKE - LEAN) / 2;
const SPACING: usize = 14;
/// No leaf starts this near the canopy's lowest edge.
const HEM: i32 = 4;
/// A canopy this deep has room for more between its rows of leaves.
const DEEP: i32 = 10;
/// The scene is at least this many times as wide as half a notch.
const NOTCHES_ACROSS: i32 = 24;
const NARROWEST_CLUMP: i32 = 16;

/// Slanting leaves in even rows, as many as keep clear of the canopy's edge.
pub fn draw(canvas: &mut Canvas, edge: &[i32]) {
    for (x, &bottom) in (0..).zip(edge) {
        canvas.plot_box(x..x + 1, 0..bottom, Paint::Canopy.ink());
    }
    let lowest = edge.iter().copied().max().unwrap_or_default();
    // A single row would look like a border, so a shallow canopy has them closer.
    let pitch = if lowest < DEEP { 2 } else { 3 };
    for (tier, y) in (0..).zip((1..lowest - HEM).step_by(pitch)) {
        // Every other row is staggered, and leans the other way.
        let is_odd = tier % 2 == 1;
        let (stagger, upper, lower) = if is_odd { (SPACING / 2, 0, LEAN) } else { (0, LEAN, 0) };
        let first = ((edge.len() - PLOT) / 2 + stagger) % SPACING;
        let plots = (INSET..).zip(edge.windows(PLOT)).skip(first).step_by(SPACING);
        for (x, _) in plots.filter(|(_, under)| under.iter().all(|&end| end > y + pitch as i32)) {
            canvas.plot_box(x + upper..x + upper + STROKE, y..y + 1, Paint::Leaf.paper());
            canvas.plot_box(x + lower..x + lower + STROKE, y + 1..y + 2, Paint::Leaf.paper());
        }
    }
}

/// How far it hangs in each column of pixels. The arch leaves room for a long vine.
pub fn edge(room: Room, plan: &Plan) -> Vec<i32> {
    let (width, depth) = (pixels(plan.trees).0.end, 2 * i32::from(plan.canopy_rows()));
    let rise = (depth / 4).max(2);
    let run = (2 * rise + 1).min(width / NOTCHES_ACROSS);
    let mut notches = notches(room, run, plan);
    // The arch begins where the last notch would.
    let arch = notches.pop().map_or(0, |last| width / 2 - last + run).max(1);
    let arch_rise = (depth / 2).max(4).min(depth - 2).min(arch / 3);
    let bottom = |x: i32| {
        let distance = |from: i32| (2 * (x - from) + 1).abs() / 2;
        let inside = run - notches.iter().copied().map(distance).fold(run, i32::min);
        let notch = (inside * (inside + run) * rise + run * run) / (2 * run * run);
        let clearing = arch_rise - arch_rise * distance(width / 2).pow(2) / arch.pow(2);
        depth - notch.max(clearing)
    };
    let left: Vec<_> = (0..width / 2).map(bottom).collect();
    left.iter().chain(left.iter().rev()).copied().collect()
}

/// Where clumps meet in the left half. A notch reaches `run` pixels to either side. It keeps clear
/// of the boughs and the scene's edge, which would cut it down to a speck.
fn notches(room: Room, run: i32, plan: &Plan) -> Vec<i32> {
    let middle = i32::from(plan.trees.width);
    let (clump, spread) =
        ((middle / 4).max(NARROWEST_CLUMP), 2 * i32::from(plan.bough_rows()) + run);
    let [outer, inner, ..] =
        plan.trunks(room).map(|trunk| pixels(trunk).0).map(|x| x.start - spread..x.end + spread);
    // The first gap goes on beyond the edge.
    let gaps = [
        (-outer.start, outer.start),
        (outer.end, inner.start),
        (inner.end, inner.end.max(middle - 2 * run)),
    ];
    let mut notches = Vec::new();
    for (start, end) in gaps.into_iter().filter(|(start, end)| start <= end) {
        match (end - start + clump / 3) / clump {
            0 => notches.push((start + end) / 2),
            count => notches.extend((0..=count).map(|index| start + (end - start) * index / count)),
        }
    }
    notches.retain(|&notch| notch >= run);
    notches
}
