//! The far plane: four trees, under a canopy that runs from edge to edge.

use itertools::iproduct;
use ratatui::layout::Rect;

use super::{
    canopy,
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
    let edge = canopy::edge(room, plan);
    if room.has_vine() {
        vine::draw(&mut canvas, room, &edge, plan);
    }
    canopy::draw(&mut canvas, &edge);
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
