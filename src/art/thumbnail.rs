//! Rooms as small pictures, for the maps.

use ratatui::layout::{Position, Rect, Size};

use super::{
    canvas::Canvas,
    cell::Cell,
    figure::{Figure, Scale},
    ground,
    paint::Paint,
    pit,
    scene::Scene,
    sprites::{self, Sprite},
};
use crate::jungle::{Direction, Landmark};

/// The least size of a room's picture, and of its landmark's alone.
pub const SMALLEST: Size = Size::new(15, 6);
pub const MARK: Size = Size::new(7, 2);

const OBJECT: u16 = 6;
const LADDER: u16 = 3;

/// The landmark, with one of the room's objects beside it.
pub fn room(scene: &Scene, landmark: Landmark, size: Size) -> Canvas {
    let mut canvas = Canvas::new(size, Cell::of(Paint::Sky.paper()));
    let sky = Rect::new(0, 0, size.width, size.height - 2);
    let ground = Rect { y: sky.height, height: 2, ..sky };
    canvas.fill(ground, ground::PATH);
    let place = landmark_place(scene, size);
    let pit = place.intersection(ground);
    match landmark {
        Landmark::Treasure(_) | Landmark::TarPit => pit::tar(&mut canvas, pit),
        Landmark::Quicksand => pit::quicksand(&mut canvas, pit),
        Landmark::Crocodiles => {
            pit::water(&mut canvas, ground, ground.bottom());
            icon(&sprites::CROCODILE_ICON).within(place).draw(&mut canvas);
        }
        Landmark::Ladder(way) | Landmark::DeadEnd(way) => {
            let [ladder, sign] = ladder_and_sign(place, way);
            ground::hole(&mut canvas, ladder.intersection(ground));
            icon(&sprites::LADDER_ICON).within(ladder).draw(&mut canvas);
            let is_open = landmark == Landmark::Ladder(way);
            let sprite = if is_open { &sprites::ARROW_ICON } else { &sprites::CROSS_ICON };
            icon(sprite).facing(way).within(sign.intersection(sky)).draw(&mut canvas);
        }
    }
    if scene.room.has_vine() && landmark != Landmark::Crocodiles {
        icon(&sprites::VINE_ICON).within(place.intersection(sky)).draw(&mut canvas);
    }
    if let Some(object) = scene.object() {
        let stand = Rect { x: place.right() + 1, width: size.width - place.right() - 1, ..sky };
        icon(object).within(stand).draw(&mut canvas);
    }
    canvas
}

/// The column down the middle of a room's ladder.
pub fn ladder_column(scene: &Scene, width: u16) -> u16 {
    let way = scene.room.wall().map_or(Direction::Right, Direction::opposite);
    ladder_and_sign(landmark_place(scene, Size { width, ..SMALLEST }), way)[0].x + LADDER / 2
}

/// The landmark alone, in [`MARK`]. A treasure leaves its top row for a name.
pub fn mark(landmark: Landmark) -> Canvas {
    let mut canvas = Canvas::new(MARK, Cell::of(Paint::Sky.paper()));
    let whole = Rect::from((Position::ORIGIN, MARK));
    let ground = Rect { y: 1, height: 1, ..whole };
    canvas.fill(ground, Cell::of(Paint::Path.paper()));
    match landmark {
        Landmark::Treasure(_) => {}
        Landmark::TarPit => {
            canvas.plot_box(0..14, 2..3, Paint::Tar.ink());
            canvas.plot_box(2..12, 3..4, Paint::Tar.ink());
        }
        Landmark::Quicksand => canvas.fill(ground, Cell::of(Paint::Sand.grey())),
        Landmark::Crocodiles => {
            canvas.fill(ground, Cell::of(Paint::Water.paper()));
            icon(&sprites::CROCODILE_MARK).within(whole).draw(&mut canvas);
        }
        Landmark::Ladder(way) | Landmark::DeadEnd(way) => {
            let [ladder, sign] = ladder_and_sign(whole, way);
            icon(&sprites::LADDER_MARK).within(ladder).draw(&mut canvas);
            let is_open = landmark == Landmark::Ladder(way);
            let sprite = if is_open { &sprites::ARROW_MARK } else { &sprites::CROSS_MARK };
            icon(sprite).facing(way).within(sign).draw(&mut canvas);
        }
    }
    canvas
}

fn icon(sprite: &Sprite) -> Figure {
    Figure::new(sprite, Scale::Small)
}

/// It stands in the middle of what the object leaves.
fn landmark_place(scene: &Scene, size: Size) -> Rect {
    let free = size.width - if scene.object().is_some() { OBJECT + 1 } else { 0 };
    let width = free.min(8 + free / 12 * 2);
    Rect::new((free - width).div_ceil(2), 0, width, size.height)
}

/// The sign stands on the side where the tunnel runs.
fn ladder_and_sign(place: Rect, way: Direction) -> [Rect; 2] {
    let sign = place.width - LADDER - 1;
    let (ladder_x, sign_x) = match way {
        Direction::Right => (place.x, place.right() - sign),
        Direction::Left => (place.right() - LADDER, place.x),
    };
    [Rect { x: ladder_x, width: LADDER, ..place }, Rect { x: sign_x, width: sign, ..place }]
}
