//! The ground and what is under it: path, earth, tunnel, holes, ladder and wall.

use ratatui::layout::Rect;

use super::{
    canvas::{Canvas, pixels},
    cell::Cell,
    look::Charset,
    paint::Paint,
    plan::Plan,
};
use crate::jungle::{Direction, Hazard, Room};

pub const PATH: Cell = Cell::of(Paint::Path.grey());

pub fn draw(canvas: &mut Canvas, room: Room, plan: &Plan) {
    earth(canvas, plan.ground);
    hole(canvas, plan.tunnel);
    canvas.fill(plan.bedrock, Cell::of(Paint::Soil.grey()));
    if room.hazard() == Hazard::ThreeHoles {
        for side in [Direction::Left, Direction::Right] {
            hole(canvas, plan.hole(room, side));
        }
    }
    if let Some(side) = room.wall() {
        hole(canvas, plan.ladder());
        ladder(canvas, plan.ladder(), plan.charset);
        wall(canvas, plan.wall(side), plan.charset);
    }
}

pub fn earth(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, Cell::of(Paint::Soil.grey()));
    canvas.fill(Rect { height: area.height / 2, ..area }, PATH);
}

/// In black and white it is as pale as the sky, so that a hole is plainly open at both ends.
pub fn hole(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, Cell::of(Paint::Tunnel.paper()));
}

fn ladder(canvas: &mut Canvas, area: Rect, charset: Charset) {
    if charset == Charset::Ascii {
        return lattice(canvas, area, Paint::Rung, |_, _| b'-');
    }
    let (across, down) = pixels(area);
    let rail = (i32::from(area.width) / 3).max(2);
    for x in [across.start, across.end - rail] {
        canvas.plot_box(x..x + rail, down.clone(), Paint::Rung.ink());
    }
    for y in down.skip(1).step_by(rail as usize + 1) {
        canvas.plot_box(across.clone(), y..y + 1, Paint::Rung.ink());
    }
}

pub fn wall(canvas: &mut Canvas, area: Rect, charset: Charset) {
    canvas.fill(area, Cell::of(Paint::Brick.paper()));
    if charset == Charset::Ascii {
        let bond = |x: u16, y: u16| if (x + 2 * y) % 4 == 2 { b'|' } else { b'_' };
        return lattice(canvas, area, Paint::Mortar, bond);
    }
    let (across, down) = pixels(area);
    let brick = i32::from(area.width);
    let course = (brick / 3).max(3);
    // Half bricks or mortar along the top would look like a fault, so a part course is one slab.
    let whole = (down.len() as i32 + 1) / course * course;
    for (rise, y) in (0..).zip(down.clone().rev()) {
        let stagger = rise / course % 2 * brick / 2;
        for (along, x) in (1..).zip(across.clone()) {
            let is_joint = rise < whole && (along + stagger) % brick == 0 && x + 1 < across.end;
            let is_mortar = is_joint || (rise % course == course - 1 && y > down.start);
            canvas.plot(x, y, if is_mortar { Paint::Mortar.paper() } else { Paint::Brick.ink() });
        }
    }
}

/// Two uprights with letters between them, each picked by its offset and its row.
fn lattice(canvas: &mut Canvas, area: Rect, paint: Paint, letter: fn(u16, u16) -> u8) {
    for cell in area.positions() {
        let is_upright = cell.x == area.x || cell.x + 1 == area.right();
        let letter = if is_upright { b'|' } else { letter(cell.x - area.x, cell.y) };
        canvas.write(2 * i32::from(cell.x), 2 * i32::from(cell.y), letter, paint);
    }
}
