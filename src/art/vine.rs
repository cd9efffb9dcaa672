//! The vine, caught in mid-swing.

use super::{
    canvas::{Canvas, pixels},
    look::Charset,
    paint::Paint,
    plan::Plan,
};

/// It swings only as far as the nearest trunk allows, and ends above what is in the pit.
pub fn draw(canvas: &mut Canvas, pattern: u8, plan: &Plan) {
    let (pit, _) = pixels(plan.pit());
    let [_, left, right, _] = plan.trunks(pattern).map(|trunk| pixels(trunk).0);
    let pivot = ((pit.start + pit.end) / 2 + 2).min(right.start - 4);
    let end = 2 * i32::from(plan.trees.height) * 3 / 4;
    let swing = (pivot - left.end - 3).min(end * 2 / 3) as f32;
    let course = |y: i32| pivot - (swing * (y as f32 / end as f32).powi(4)).round() as i32;
    for y in 0..end {
        let (x, above) = (course(y), course(y - 1));
        if plan.charset == Charset::Ascii {
            let stroke = if course(y - 2) / 2 == x / 2 { b'|' } else { b'/' };
            canvas.write(course(y | 1), y, stroke, Paint::Vine);
        } else {
            canvas.plot_box(x..(above + 1).max(x + 2), y..y + 1, Paint::Vine.ink());
        }
    }
}
