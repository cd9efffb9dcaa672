//! The vine, caught in mid-swing.

use super::{
    canvas::{Canvas, pixels},
    look::Charset,
    paint::Paint,
    pit,
    plan::Plan,
};
use crate::jungle::Room;

/// In half pixels across for each one down. Any others would make a lumpy staircase.
const SLOPES: [i32; 7] = [1, 2, 4, 6, 8, 12, 16];

/// It bends through as many of the slopes as there is room for. It ends at the height that
/// crocodiles allow, in every room, since one shorter than the rest would look cut off.
pub fn draw(canvas: &mut Canvas, room: Room, canopy_edge: &[i32], plan: &Plan) {
    let [_, left, ..] = plan.trunks(room).map(|trunk| pixels(trunk).0);
    let pivot = i32::from(plan.trees.width);
    let top = canopy_edge[usize::from(plan.trees.width)];
    let end = pit::crocodile(plan).top() - 1;
    let reach = (pivot - left.end - 4).min(pivot / 3).min((end - top) * 7 / 4);
    let length = (end - top).min(2 * reach);
    if plan.charset == Charset::Ascii {
        let strokes = (top + 1..end).step_by(2).zip((pivot - reach..pivot).rev().step_by(2));
        return strokes.for_each(|(y, x)| canvas.write(x, y, b'/', Paint::Vine));
    }
    let slopes =
        |count: i32| (1..=length).map(move |fall| SLOPES[((fall * count - 1) / length) as usize]);
    let count = (2..=SLOPES.len() as i32).rfind(|&count| slopes(count).sum::<i32>() <= 2 * reach);
    let mut halves = 2 * pivot;
    for (y, slope) in (top..).zip(slopes(count.unwrap_or(1))) {
        halves -= slope;
        let (x, thickness) = (halves / 2, (slope / 2 + 1).max(2));
        canvas.plot_box(x..x + thickness, y..y + 1, Paint::Vine.ink());
    }
}
