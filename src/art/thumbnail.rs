//! A room as a tiny picture for the maps: its hazard from the side, and one of its objects.

use ratatui::layout::{Rect, Size};

use super::{
    canvas::{Canvas, pixels},
    cell::Cell,
    figure::{Figure, Scale},
    paint::Paint,
    scene::Scene,
    sprites::{CROCODILE, HARRY, Sprite},
};
use crate::jungle::{Hazard, Level};

/// The least size of a picture without Harry, and the columns that he adds.
pub const SMALLEST: Size = Size::new(14, 4);
pub const HARRY_WIDTH: u16 = 4;

/// The columns of a picture's hazard, whose middle is the ladder's.
pub fn hazard(scene: &Scene, width: u16) -> Rect {
    let left = if shows_harry(scene) { HARRY_WIDTH } else { 0 };
    let object = if scene.object().is_some() { 6 } else { 0 };
    let room = width - left - object;
    let hazard = (room.min(11) - 1) | 1;
    Rect::new(left + (room - hazard) / 2, 0, hazard, 1)
}

pub fn draw(scene: &Scene, size: Size) -> Canvas {
    let mut canvas = Canvas::new(size, Cell::of(Paint::Sky.paper()));
    let floor = size.height - 1;
    let ground = Rect::new(0, floor, size.width, 1);
    let pit = Rect { y: floor, ..hazard(scene, size.width) };
    let (across, down) = pixels(pit);
    let (top, middle) = (down.start, (across.start + across.end) / 2);
    canvas.fill(ground, Cell::of(Paint::Path.paper()));
    canvas.plot_box(pixels(ground).0, top..top + 1, Paint::Verge.ink());

    let figure = |sprite: &Sprite| Figure::new(sprite, Scale::Small);
    let hole = Cell::of(Paint::Tunnel.paper());
    match scene.room.hazard() {
        Hazard::OneHole | Hazard::ThreeHoles => {
            canvas.fill(Rect { x: pit.x + pit.width / 2 - 1, width: 3, ..pit }, hole);
            if scene.room.hazard() == Hazard::ThreeHoles {
                canvas.fill(Rect { width: 1, ..pit }, hole);
                canvas.fill(Rect { x: pit.right() - 1, width: 1, ..pit }, hole);
            }
            for x in [middle - 3, middle + 2] {
                canvas.plot_box(x..x + 1, top - 4..down.end, Paint::Rung.ink());
            }
            for y in [top - 3, top - 1, top + 1] {
                canvas.plot_box(middle - 3..middle + 3, y..y + 1, Paint::Rung.ink());
            }
        }
        Hazard::TarPit | Hazard::ShiftingTarPit => {
            canvas.plot_box(across.clone(), top..top + 1, Paint::Tar.ink());
            canvas.plot_box(
                across.start + 2..across.end - 2,
                top + 1..down.end,
                Paint::Gloss.ink(),
            );
        }
        Hazard::Quicksand | Hazard::ShiftingQuicksand => {
            canvas.fill(pit, Cell::of(Paint::Water.grey()));
        }
        Hazard::Crocodiles => {
            canvas.fill(pit, Cell::of(Paint::Water.paper()));
            for x in across.step_by(4) {
                canvas.plot_box(x..x + 2, top + 1..down.end, Paint::Ripple.ink());
            }
            figure(&CROCODILE).within(Rect { y: 0, height: floor, ..pit }).draw(&mut canvas);
        }
    }
    if scene.room.has_vine() && scene.room.hazard() != Hazard::Crocodiles {
        for y in 0..top - 2 {
            canvas.plot(middle + 1 - y * y / 3, y, Paint::Vine.ink());
        }
    }
    if let Some(object) = scene.object() {
        let ground = Rect { x: pit.right(), width: size.width - pit.right(), ..ground };
        figure(object).within(Rect { y: 0, height: floor, ..ground }).draw(&mut canvas);
    }
    if let Some(harry) = scene.harry.filter(|_| shows_harry(scene)) {
        figure(&HARRY).facing(harry.facing()).at(0, floor).draw(&mut canvas);
    }
    canvas
}

fn shows_harry(scene: &Scene) -> bool {
    scene.harry.is_some_and(|harry| harry.level() == Level::Surface)
}
