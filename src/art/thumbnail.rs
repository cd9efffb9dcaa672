//! Rooms as small pictures, for the maps.

use ratatui::layout::{Position, Rect, Size};

use super::{
    canvas::Canvas,
    cell::Cell,
    figure::{Figure, Scale},
    ground,
    paint::Paint,
    pit,
    sprites::{self, Sprite},
};
use crate::jungle::{Direction, Landmark, Room, Treasure};

/// The least size of a room's picture, and the size of its landmark's alone.
pub const SMALLEST: Size = Size::new(15, 6);
pub const MARK: Size = Size::new(7, 2);
/// The columns that an object adds to a picture, if they can be spared.
pub const OBJECT: u16 = 7;

const LADDER: u16 = 5;

/// A room's landmark, with one of its objects beside it if there is room.
pub fn room(room: Room, landmark: Landmark, size: Size) -> Canvas {
    let mut canvas = Canvas::new(size, Cell::of(Paint::Sky.paper()));
    let depth = if matches!(landmark, Landmark::Treasure(_)) { 1 } else { 2 };
    let sky = Rect::new(0, 0, size.width, size.height - depth);
    let ground = Rect { y: sky.height, height: depth, ..sky };
    canvas.fill(ground, ground::PATH);
    let place = landmark_place(room, size);
    let (above, pit) = (place.intersection(sky), place.intersection(ground));
    match landmark {
        Landmark::Treasure(Treasure::MoneyBag) => {
            icon(&sprites::MONEY_BAG_ICON).within(above).draw(&mut canvas)
        }
        Landmark::Treasure(other) => {
            Figure::new(sprites::treasure(other), Scale::Medium).within(above).draw(&mut canvas);
        }
        Landmark::TarPit => {
            pit::tar(&mut canvas, pit);
            if let Some(bubbles) = pit::bubbles(room) {
                icon(bubbles).within(above).draw(&mut canvas);
            }
        }
        Landmark::Quicksand => {
            pit::quicksand(&mut canvas, pit);
            icon(&sprites::QUICKSAND_ICON).within(above).draw(&mut canvas);
        }
        Landmark::Crocodiles => {
            pit::water(&mut canvas, ground);
            icon(&sprites::CROCODILE_ICON).within(sky.union(ground)).draw(&mut canvas);
        }
        Landmark::Ladder(way) | Landmark::DeadEnd(way) => {
            let [ladder, sign] = ladder_and_sign(place, LADDER, way);
            ground::hole(&mut canvas, ladder.intersection(ground));
            icon(&sprites::LADDER_ICON).within(ladder).draw(&mut canvas);
            let is_open = landmark == Landmark::Ladder(way);
            let sprite = if is_open { &sprites::ARROW_ICON } else { &sprites::WALL_ICON };
            icon(sprite).facing(way).within(sign.intersection(sky)).draw(&mut canvas);
        }
    }
    if let Some(object) = object(room, size) {
        let stand = Rect { x: place.right(), width: size.width - place.right(), ..sky };
        icon(object).within(stand).draw(&mut canvas);
    }
    canvas
}

/// The column down the middle of a room's ladder.
pub fn ladder_column(room: Room, width: u16) -> u16 {
    let way = room.wall().map_or(Direction::Right, Direction::opposite);
    ladder_and_sign(landmark_place(room, Size { width, ..SMALLEST }), LADDER, way)[0].x + LADDER / 2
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
            let [ladder, sign] = ladder_and_sign(whole, 3, way);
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

fn object(room: Room, size: Size) -> Option<&'static Sprite> {
    room.objects().map(sprites::object).filter(|_| size.width >= SMALLEST.width + OBJECT)
}

/// It stands in the middle of what the object leaves.
fn landmark_place(room: Room, size: Size) -> Rect {
    let free = size.width - object(room, size).map_or(0, |_| OBJECT);
    let width = SMALLEST.width - 2;
    Rect::new((free - width) / 2, 0, width, size.height)
}

/// The sign stands on the side where the tunnel runs.
fn ladder_and_sign(place: Rect, ladder: u16, way: Direction) -> [Rect; 2] {
    let sign = place.width - ladder - 1;
    let (ladder_x, sign_x) = match way {
        Direction::Right => (place.x, place.right() - sign),
        Direction::Left => (place.right() - ladder, place.x),
    };
    [Rect { x: ladder_x, width: ladder, ..place }, Rect { x: sign_x, width: sign, ..place }]
}
