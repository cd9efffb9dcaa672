//! A room as a small picture, for the minimap and the chart. Like the scene, it is a cutaway.

use ratatui::layout::{Margin, Rect, Size};

use super::{
    canvas::{Canvas, pixels},
    cell::Cell,
    ground,
    paint::Paint,
    pit,
    scene::Scene,
    sprites::{self, Sprite},
    stamp::{Scale, Stamp},
};
use crate::jungle::{Direction, Hazard};

// The rows of each band, from the top.
const SKY: u16 = 4;
const GROUND: u16 = 2;
const TUNNEL: u16 = 2;

pub const SMALLEST: Size = Size::new(15, SKY + GROUND + TUNNEL);

// Widths. The clearing holds the pit or the holes, and an object stands to its right.
const WIDEST_CLEARING: u16 = 15;
const LADDER: u16 = 3;
const HOLE: u16 = 2;
/// With the gap between it and the ladder.
const WALL: u16 = 4;
/// The ladder, with room for a wall on either side.
const SHAFT: u16 = LADDER + 2 * WALL;

pub fn draw(scene: &Scene, width: u16) -> Canvas {
    let mut canvas = Canvas::new(Size { width, ..SMALLEST }, Cell::of(Paint::Sky.paper()));
    let (room, (clearing, object)) = (scene.room, plan(scene, width));
    let sky = Rect::new(clearing.x, 0, clearing.width, SKY);
    let pit = Rect { y: SKY, height: GROUND, ..sky };
    ground::earth(&mut canvas, Rect { x: 0, width, ..pit });
    ground::hole(&mut canvas, Rect::new(0, SKY + GROUND, width, TUNNEL));
    match room.hazard() {
        Hazard::OneHole => {}
        Hazard::ThreeHoles => {
            for x in [pit.x + 1, pit.right() - 1 - HOLE] {
                ground::hole(&mut canvas, Rect { x, width: HOLE, ..pit });
            }
        }
        Hazard::TarPit | Hazard::ShiftingTarPit => pit::tar(&mut canvas, pit),
        Hazard::Quicksand | Hazard::ShiftingQuicksand => pit::quicksand(&mut canvas, pit),
        Hazard::Crocodiles => {
            pit::water(&mut canvas, pit);
            let crocodile = small(&sprites::CROCODILE);
            crocodile.clone().at(pit.right() - crocodile.area.width - 1, SKY + 1).draw(&mut canvas);
        }
    }
    match room.wall() {
        Some(side) => ladder_and_wall(&mut canvas, ladder_column(scene, width), side),
        // With no floor, a pit would seem to open into the tunnel.
        None => {
            let (across, down) = pixels(pit.inner(Margin::new(1, 0)));
            canvas.plot_box(across, down.end - 1..down.end, Paint::Clay.ink());
        }
    }
    if let Some(bubbles) = bubbles(room.hazard()) {
        let bubbles = small(bubbles);
        bubbles.clone().at(sky.right() - bubbles.area.width - 1, SKY).draw(&mut canvas);
    }
    if room.has_vine() {
        let vine = small(&sprites::VINE_ICON);
        vine.clone().at(sky.x, vine.area.height).draw(&mut canvas);
    }
    object.inspect(|object| object.draw(&mut canvas));
    canvas
}

/// The column down the middle of a room's ladder.
pub fn ladder_column(scene: &Scene, width: u16) -> u16 {
    let (clearing, _) = plan(scene, width);
    clearing.x + clearing.width / 2
}

/// The clearing's columns, and one of the room's objects if there is room for it.
fn plan(scene: &Scene, width: u16) -> (Rect, Option<Stamp>) {
    let (least, most) = if scene.room.has_ladder() {
        (SHAFT, SHAFT)
    } else {
        (SMALLEST.width / 2, WIDEST_CLEARING)
    };
    let bank = u16::from(!scene.room.has_ladder());
    let object = scene.object().map(small).filter(|object| least + object.area.width <= width);
    let stand = object.as_ref().map_or(0, |object| object.area.width);
    let clearing = (width - stand - 2 * bank).clamp(least, most);
    let gap = (width - stand - clearing) / if object.is_some() { 3 } else { 2 };
    (
        Rect::new(gap.max(bank), 0, clearing, SMALLEST.height),
        object.map(|object| object.at(width - stand - gap, SKY)),
    )
}

fn ladder_and_wall(canvas: &mut Canvas, middle: u16, side: Direction) {
    let ladder = Rect::new(middle - LADDER / 2, SKY, LADDER, GROUND + TUNNEL);
    let x = if side == Direction::Left { ladder.x - WALL } else { ladder.right() + 1 };
    ground::hole(canvas, ladder);
    small(&sprites::LADDER_ICON).within(ladder).draw(canvas);
    small(&sprites::WALL_ICON).at(x, SMALLEST.height).draw(canvas);
}

const fn bubbles(hazard: Hazard) -> Option<&'static Sprite> {
    match hazard {
        Hazard::ShiftingTarPit => Some(&sprites::TAR_BUBBLES_ICON),
        Hazard::ShiftingQuicksand => Some(&sprites::SAND_BUBBLES_ICON),
        _ => None,
    }
}

fn small(sprite: &Sprite) -> Stamp {
    Stamp::new(sprite, Scale::Small)
}
