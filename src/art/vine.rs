//! The vine, caught in mid-swing.

use super::{
    canvas::{Canvas, pixels},
    look::Charset,
    paint::Paint,
    pit,
    plan::Plan,
};
use crate::jungle::{Hazard, Room};

/// It swings only as far as the nearest trunk allows, and ends above what is in the pit.
pub fn draw(canvas: &mut Canvas, room: Room, plan: &Plan) {
    let [_, left, ..] = plan.trunks(room.trees()).map(|trunk| pixels(trunk).0);
    let pivot = i32::from(plan.trees.width);
    let end = match room.hazard() {
        Hazard::Crocodiles => pixels(pit::crocodiles(room.trees(), plan)[1].area).1.start - 1,
        _ => i32::MAX,
    };
    let end = end.min(pixels(plan.trees).1.end * 4 / 5);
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
