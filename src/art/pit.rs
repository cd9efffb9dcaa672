//! Tar, quicksand and the crocodiles' pond, each a bowl sunk into the ground.

use ratatui::layout::{Margin, Rect};

use super::{
    canvas::{Canvas, pixels},
    cell::{Cell, Pixel},
    paint::Paint,
    plan::Plan,
    sprites::{CROCODILE, SAND_BUBBLES, Sprite, TAR_BUBBLES},
    stamp::Stamp,
};
use crate::jungle::{Hazard, Room};

/// Dashes in staggered rows, measured in pixels.
struct Texture {
    pixel: Pixel,
    length: i32,
    pitch: i32,
}

const GRAINS: Texture = Texture { pixel: Paint::Grit.ink(), length: 2, pitch: 6 };
/// Ink on ink, so it shows in colour only.
const SHEEN: Texture = Texture { pixel: Paint::Gloss.ink(), length: 4, pitch: 12 };

pub fn draw(canvas: &mut Canvas, room: Room, plan: &Plan) {
    let pit = plan.pit(room);
    match room.hazard() {
        Hazard::OneHole | Hazard::ThreeHoles => {}
        Hazard::TarPit | Hazard::ShiftingTarPit => {
            tar(canvas, pit);
            SHEEN.draw(canvas, pit);
        }
        Hazard::Quicksand | Hazard::ShiftingQuicksand => quicksand(canvas, pit),
        Hazard::Crocodiles => pond(canvas, pit, &crocodiles(room, plan)),
    }
    if let Some(bubbles) = bubbles(room) {
        Stamp::new(bubbles, plan.scale).within(plan.trees).draw(canvas);
    }
}

/// They mark a pit that opens and closes.
pub fn bubbles(room: Room) -> Option<&'static Sprite> {
    match room.hazard() {
        Hazard::ShiftingTarPit => Some(&TAR_BUBBLES),
        Hazard::ShiftingQuicksand => Some(&SAND_BUBBLES),
        _ => None,
    }
}

pub fn tar(canvas: &mut Canvas, area: Rect) {
    fill(canvas, area, Paint::Tar.ink());
}

pub fn quicksand(canvas: &mut Canvas, area: Rect) {
    fill(canvas, area, Paint::Sand.paper());
    level(canvas, area, Paint::Sand);
    GRAINS.draw(canvas, area);
}

pub fn water(canvas: &mut Canvas, area: Rect) {
    fill(canvas, area, Paint::Water.paper());
    level(canvas, area, Paint::Water);
}

fn pond(canvas: &mut Canvas, area: Rect, crocodiles: &[Stamp; 3]) {
    water(canvas, area);
    let [left, middle, _] = crocodiles.each_ref().map(|crocodile| crocodile.area);
    let (centre, spacing) = (i32::from(area.x + area.right()), 2 * i32::from(middle.x - left.x));
    let reach = (spacing / 10).max(3);
    for (depth, row) in (0..).zip(bowl(area).filter(|row| row.y >= middle.bottom())) {
        let (across, down) = pixels(row);
        // The first ripples lie between the bellies, as one that touched would look like a leg.
        let quarters = (-6..=6).filter(|q| (q + depth) % 2 == 0 && (depth > 0 || q % 4 != 0));
        for x in quarters.map(|quarter| centre + spacing * quarter / 4) {
            let ripple = x - reach..x + reach;
            if across.start + 2 <= ripple.start && ripple.end + 2 <= across.end {
                canvas.plot_box(ripple, down.start..down.start + 1, Paint::Ripple.ink());
            }
        }
    }
    crocodiles.iter().for_each(|crocodile| crocodile.draw(canvas));
}

/// At the left edge of the scene, with its belly under the level of the ground.
pub fn crocodile(plan: &Plan) -> Stamp {
    let figure = Stamp::new(&CROCODILE, plan.scale);
    let draught = (figure.area.height / 4).max(1);
    figure.at(0, plan.ground.y + draught)
}

/// They share out the pond.
pub fn crocodiles(room: Room, plan: &Plan) -> [Stamp; 3] {
    let (crocodile, pond) = (crocodile(plan), plan.pit(room));
    let (width, floor) = (crocodile.area.width, crocodile.area.bottom());
    let margin = (pond.width - 3 * width) / 4;
    [pond.x + margin, pond.x + (pond.width - width) / 2, pond.right() - margin - width]
        .map(|left| crocodile.clone().at(left, floor))
}

/// The rows of a bowl, which narrows towards the bottom.
fn bowl(area: Rect) -> impl Iterator<Item = Rect> {
    (0..)
        .zip(area.rows())
        .map(move |(depth, row)| row.inner(Margin::new(depth * (depth + 2) / area.height, 0)))
}

fn fill(canvas: &mut Canvas, area: Rect, pixel: Pixel) {
    bowl(area).for_each(|row| canvas.fill(row, Cell::of(pixel)));
}

/// A flat surface. It is in the pit's own paint, as colour needs no line.
fn level(canvas: &mut Canvas, area: Rect, paint: Paint) {
    let (across, down) = pixels(area);
    canvas.plot_box(across, down.start..down.start + 1, paint.ink());
}

impl Texture {
    /// Each row has one dash fewer, which keeps it clear of the sides.
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut rows = bowl(area).skip(1).map(pixels).peekable();
        let room = rows.peek().map_or(0, |(across, _)| across.len() as i32 - 8 - self.length);
        for (gaps, (across, down)) in (0..=room / self.pitch).rev().zip(rows) {
            let first = (across.start + across.end - self.length - gaps * self.pitch) / 2;
            for x in (0..=gaps).map(|index| first + index * self.pitch) {
                canvas.plot_box(x..x + self.length, down.start..down.start + 1, self.pixel);
            }
        }
    }
}
