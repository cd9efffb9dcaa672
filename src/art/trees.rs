//! The far plane: four trees, under a canopy that runs from edge to edge.

use ratatui::layout::Rect;

use super::{
    canvas::{Canvas, pixels},
    cell::Cell,
    paint::Paint,
    plan::Plan,
};
use crate::jungle::Direction;
use crate::jungle::{Level, Side, geometry};

pub fn draw(pattern: u8, plan: &Plan) -> Canvas {
    let mut canvas = Canvas::new(plan.trees.as_size(), Cell::of(Paint::Sky.paper()));
    let trunks = trunks(pattern, plan);
    bushes(&mut canvas, plan);
    for (index, &trunk) in trunks.iter().enumerate() {
        draw_trunk(&mut canvas, trunk);
        // The two middle trees leave the space between them to the vine.
        let sides = [(Direction::Left, 2), (Direction::Right, 1)];
        for (side, _) in sides.into_iter().filter(|&(_, bare)| bare != index) {
            bough(&mut canvas, trunk, side, plan);
        }
    }
    canopy(&mut canvas, &trunks, plan);
    canvas
}

pub fn trunks(pattern: u8, plan: &Plan) -> [Rect; 4] {
    geometry::trunks(pattern).map(|span| {
        let trunk = plan.across(span, plan.trees);
        // A thin trunk thickens away from the middle, where the vine needs the room.
        let extra = 2_u16.saturating_sub(trunk.width);
        let x = if trunk.x < plan.shaft().x + 2 { trunk.x - extra } else { trunk.x };
        Rect { x, width: trunk.width + extra, ..trunk }
    })
}

/// Grey, so that the figures stand out against it.
fn draw_trunk(canvas: &mut Canvas, trunk: Rect) {
    canvas.fill(trunk, Cell::of(Paint::Trunk.grey()));
    let (across, down) = pixels(trunk);
    for rise in 0..i32::from(trunk.width) {
        let (y, spread) = (down.end - 1 - rise, i32::from(trunk.width) - 1 - rise);
        for xs in [across.start - spread..across.start, across.end..across.end + spread] {
            canvas.plot_box(xs, y..y + 1, Paint::Trunk.paper());
        }
    }
}

/// It forks off above the figures' heads, so a low scene has none.
fn bough(canvas: &mut Canvas, trunk: Rect, side: Direction, plan: &Plan) {
    let (across, down) = pixels(trunk);
    let thickness = i32::from(trunk.width);
    let head = plan.harry(Level::Surface, Side::Left, side).y;
    let fork = (2 * i32::from(head) + thickness - 2).min(down.end * 11 / 20);
    for rise in 0..fork / 2 {
        let (y, reach) = (fork - rise, rise * 3 / 2);
        let x = if side == Direction::Left {
            across.start - reach - thickness
        } else {
            across.end + reach
        };
        canvas.plot_box(x..x + thickness, y..y + 1, Paint::Trunk.ink());
    }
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

/// Round clumps of leaves, which hang lowest over the trunks.
fn canopy(canvas: &mut Canvas, trunks: &[Rect; 4], plan: &Plan) {
    let (across, down) = pixels(plan.trees);
    let depth = (down.end * 2 / 5).max(6).min(across.end / 12);
    let radius = (depth / 4).max(2);
    let centres = trunks.map(|trunk| i32::from(trunk.left() + trunk.right()));
    let reach = across.end as f32 / 11.0;
    let hang = |x: i32| {
        let nearest = centres.map(|centre| centre.abs_diff(x)).into_iter().min().unwrap_or(0);
        let crown = (1.0 - (nearest as f32 / reach).powi(2)).max(0.0);
        (depth as f32 * (0.45 + 0.55 * crown)).round() as i32
    };
    for x in centres {
        let reach = reach as i32;
        canvas.plot_ellipse(x - reach..x + reach, -depth..depth - 1, Paint::Canopy.ink());
    }
    canvas.plot_box(across.clone(), 0..hang(i32::MAX) - 1, Paint::Canopy.ink());
    for x in (0..across.end + radius).step_by(3 * radius as usize + 1) {
        let (bottom, half) = (hang(x), 2 * radius);
        canvas.plot_ellipse(x - half..x + half, bottom - 2 * radius..bottom, Paint::Canopy.ink());
    }
    // Leaves that catch the light, slanting each way where there is height for it.
    let slant = i32::from(depth > 7);
    for y in (1..depth).step_by(2 + slant as usize) {
        for x in (y * 7 % 10..across.end).step_by(10) {
            let x = x + (x * 7 + y * 3) % 4;
            if y + slant + 1 < hang(x - 2).min(hang(x + 3)) {
                let tip = if (x / 10 + y) % 2 == 0 { x - 1 } else { x + 1 };
                canvas.plot_box(x..x + 2, y..y + 1, Paint::Leaf.paper());
                canvas.plot_box(tip..tip + 2, y + 1..y + 1 + slant, Paint::Leaf.paper());
            }
        }
    }
}
