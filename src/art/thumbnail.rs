//! A room as a small picture, for where a scene would not fit. Like the scene, it is a cutaway.

use ratatui::layout::{Margin, Rect, Size};

use super::{
    canvas::{Canvas, pixels},
    cell::Cell,
    ground,
    look::Charset,
    paint::Paint,
    pit,
    scene::Scene,
    sprites::{self, Sprite},
    stamp::{Scale, Stamp},
};
use crate::jungle::{Direction, Hazard, Objects};

// The rows of the sky, of a pit, and of a tunnel with a wall in it.
const SKY: u16 = 4;
const PIT: u16 = 2;
const TUNNEL: u16 = 2;

/// With a row fewer, a ladder has less sky over it.
pub const USUAL: Size = Size::new(15, SKY + PIT + TUNNEL);
/// The least that shows all of a room's logs or crocodiles.
pub const FAITHFUL: Size = Size::new(30, USUAL.height - 1);

// Widths. The clearing holds the pit or the holes, and the objects stand beside it.
const NARROWEST_PIT: u16 = 7;
const WIDEST_PIT: u16 = 15;
const LADDER: u16 = 3;
const HOLE: u16 = 2;
/// The ladder, and a bank and a hole on either side.
const HOLES: u16 = LADDER + 2 * (1 + HOLE);
const WIDEST_WALL: u16 = 6;

const CROCODILES: u16 = 3;

/// A narrow picture has as many of the logs or crocodiles as fit.
pub fn draw(scene: &Scene, size: Size, charset: Charset) -> Canvas {
    let scale = if charset == Charset::Ascii { Scale::Ascii } else { Scale::Small };
    let figure = |sprite: &Sprite| Stamp::new(sprite, scale);
    let (room, Size { width, height }) = (scene.room, size);
    let mut canvas = Canvas::new(size, Cell::of(Paint::Sky.paper()));
    let (clearing, objects) = plan(scene, width, scale);
    let tallest = objects.first().map_or(0, |object| object.area.height);
    let sky = if room.has_ladder() && height < USUAL.height { tallest } else { SKY };
    let floor = (sky + PIT).min(height - if room.has_ladder() { TUNNEL } else { 0 });
    let pit = Rect { y: sky, height: floor - sky, ..clearing };
    let tunnel = Rect::new(0, floor, width, height - floor);
    ground::earth(&mut canvas, Rect { x: 0, width, ..pit });
    ground::hole(&mut canvas, tunnel);
    match room.hazard() {
        Hazard::OneHole => {}
        Hazard::ThreeHoles => {
            for x in [pit.x, pit.right() - HOLE] {
                ground::hole(&mut canvas, Rect { x, width: HOLE, ..pit });
            }
        }
        Hazard::TarPit | Hazard::ShiftingTarPit => pit::tar(&mut canvas, pit),
        Hazard::Quicksand | Hazard::ShiftingQuicksand => pit::quicksand(&mut canvas, pit),
        Hazard::Crocodiles => {
            pit::water(&mut canvas, pit);
            let crocodile = figure(&sprites::CROCODILE);
            let pitch = crocodile.area.width + 1;
            for place in 1..=(pit.width / pitch).min(CROCODILES) {
                crocodile.clone().at(pit.right() + 1 - place * pitch, SKY + 1).draw(&mut canvas);
            }
        }
    }
    if let Some(side) = room.wall() {
        let ladder = Rect::new(pit.x + HOLE + 1, sky, LADDER, height - sky);
        ground::hole(&mut canvas, ladder);
        for foot in [sky + LADDER, height] {
            figure(&sprites::LADDER_ICON).at(ladder.x, foot).draw(&mut canvas);
        }
        let columns = match side {
            Direction::Left => ladder.x.saturating_sub(WIDEST_WALL + 1)..ladder.x - 1,
            Direction::Right => ladder.right() + 1..width.min(ladder.right() + WIDEST_WALL + 1),
        };
        let wall = Rect { x: columns.start, width: columns.len() as u16, ..tunnel };
        ground::wall(&mut canvas, wall, charset);
    } else {
        // With no floor, a pit would seem to open into the tunnel.
        let (across, down) = pixels(pit.inner(Margin::new(1, 0)));
        canvas.plot_box(across, down.end - 1..down.end, Paint::Clay.ink());
    }
    if let Some(&Sprite { paints, .. }) = pit::bubbles(room) {
        let bubbles = figure(&Sprite { paints, ..sprites::BUBBLES_ICON });
        let left = pit.right().saturating_sub(bubbles.area.width + 1);
        bubbles.at(left, SKY).draw(&mut canvas);
    }
    if room.has_vine() {
        figure(&sprites::VINE_ICON).at(pit.x.saturating_sub(1), 0).draw(&mut canvas);
    }
    objects.iter().for_each(|object| object.clone().at(object.area.x, sky).draw(&mut canvas));
    canvas
}

/// The clearing's columns, and the objects that there is room for. A third stands to its left.
fn plan(scene: &Scene, width: u16, scale: Scale) -> (Rect, Vec<Stamp>) {
    let (least, most) = match scene.room.hazard() {
        Hazard::OneHole | Hazard::ThreeHoles => (HOLES, HOLES),
        Hazard::Crocodiles => (NARROWEST_PIT, width),
        _ => (NARROWEST_PIT, WIDEST_PIT),
    };
    let object = scene.object().map(|sprite| Stamp::new(sprite, scale));
    let pitch = object.as_ref().map_or(0, |object| object.area.width + 1);
    let wanted = scene.room.objects().map_or(1, Objects::count);
    let count = wanted.min((width - least).checked_div(pitch).unwrap_or(0));
    let on_left = u16::from(count > 2);
    let clearing = (width - count * pitch).saturating_sub(2).clamp(least, most);
    let start = (width - count * pitch - clearing).div_ceil(2);
    let clearing = Rect::new(start + on_left * pitch, 0, clearing, 1);
    let on_right = (0..count - on_left).map(|place| clearing.right() + 1 + place * pitch);
    let places = (0..on_left).map(|_| start).chain(on_right);
    (clearing, places.filter_map(|x| Some(object.clone()?.at(x, SKY))).collect())
}
