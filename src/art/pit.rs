//! Tar, quicksand and the crocodiles' pond, each a bowl sunk into the ground.

use ratatui::layout::{Margin, Rect};

use super::{
    canvas::{Canvas, pixels},
    cell::{Cell, Pixel},
    figure::Figure,
    look::Charset,
    paint::Paint,
    plan::Plan,
    sprites::CROCODILE,
};
use crate::jungle::{Hazard, Room};

/// Dashes in staggered rows, measured in pixels.
struct Texture {
    pixel: Pixel,
    length: i32,
    pitch: i32,
}

const GRAINS: Texture = Texture { pixel: Paint::Grit.ink(), length: 2, pitch: 6 };
const RIPPLES: Texture = Texture { pixel: Paint::Ripple.ink(), length: 6, pitch: 12 };
/// Ink on ink, so it shows in colour only.
const SHEEN: Texture = Texture { pixel: Paint::Gloss.ink(), length: 4, pitch: 8 };

pub fn draw(canvas: &mut Canvas, room: Room, plan: &Plan) {
    let pit = plan.pit(room);
    match room.hazard() {
        Hazard::OneHole | Hazard::ThreeHoles => {}
        Hazard::TarPit | Hazard::ShiftingTarPit => {
            tar(canvas, pit);
            SHEEN.draw(canvas, pit, 1);
        }
        Hazard::Quicksand | Hazard::ShiftingQuicksand => quicksand(canvas, pit),
        Hazard::Crocodiles => pond(canvas, room, plan),
    }
    match room.hazard() {
        Hazard::ShiftingTarPit => swell(canvas, pit, Paint::Tar.ink(), plan.charset),
        Hazard::ShiftingQuicksand => swell(canvas, pit, Paint::Sand.paper(), plan.charset),
        _ => {}
    }
}

pub fn tar(canvas: &mut Canvas, area: Rect) {
    fill(canvas, area, Paint::Tar.ink());
}

pub fn quicksand(canvas: &mut Canvas, area: Rect) {
    fill(canvas, area, Paint::Sand.paper());
    level(canvas, area, Paint::Sand);
    GRAINS.draw(canvas, area, 1);
}

pub fn water(canvas: &mut Canvas, area: Rect) {
    fill(canvas, area, Paint::Water.paper());
    level(canvas, area, Paint::Water);
}

fn pond(canvas: &mut Canvas, room: Room, plan: &Plan) {
    let (area, crocodiles) = (plan.pit(room), crocodiles(room, plan));
    water(canvas, area);
    // Ripples that touched a belly would look like legs. Letters never touch.
    let clear = crocodiles[0].area.bottom() + u16::from(plan.charset == Charset::Unicode);
    RIPPLES.draw(canvas, area, usize::from(clear - area.y));
    crocodiles.iter().for_each(|crocodile| crocodile.draw(canvas));
}

/// They share out the pond, each with its belly under the surface.
pub fn crocodiles(room: Room, plan: &Plan) -> [Figure; 3] {
    let (crocodile, pond) = (Figure::new(&CROCODILE, plan.scale), plan.pit(room));
    let Rect { width, height, .. } = crocodile.area;
    let (floor, margin) = (pond.y + (height * 2 / 5).max(1), (pond.width - 3 * width) / 4);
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

/// A pit that opens and closes heaves in waves. Waves that sank would look like bites.
fn swell(canvas: &mut Canvas, area: Rect, body: Pixel, charset: Charset) {
    let (across, down) = pixels(area);
    if charset == Charset::Ascii {
        let waves = across.step_by(2).zip(b"^~".iter().cycle());
        return waves.for_each(|(x, &wave)| canvas.write(x, down.start, wave, body.paint.grain()));
    }
    // The waves are all alike, and what is left over lies flat against each bank.
    let (width, rise) = (across.len() as i32, i32::from(area.height - 1).min(2));
    let waves = ((width - 2) / (4 + 5 * rise)).max(2);
    let wavelength = (width - 2) / waves / 2 * 2;
    let first = across.start + (width - waves * wavelength) / 2;
    let y = |x: i32| {
        // A zigzag in whole numbers, as a cosine would load libm.
        let phase = (x - first).clamp(0, waves * wavelength) % wavelength;
        down.start - phase.min(wavelength - 1 - phase) * 2 * (rise + 1) / wavelength
    };
    for x in across {
        // Each step overlaps the one below it, so that the line is unbroken.
        let foot = y(x).max(y(x - 1)).max(y(x + 1));
        canvas.plot_box(x..x + 1, foot..down.start + 1, body);
        canvas.plot_box(x..x + 1, y(x)..foot + 1, body.paint.ink());
    }
}

impl Texture {
    /// From this many rows down. Each row has one dash fewer, which keeps it clear of the sides.
    fn draw(&self, canvas: &mut Canvas, area: Rect, depth: usize) {
        let mut rows = bowl(area).skip(depth).map(pixels).peekable();
        let room = rows.peek().map_or(0, |(across, _)| across.len() as i32 - 8 - self.length);
        for (gaps, (across, down)) in (0..=room / self.pitch).rev().zip(rows) {
            let first = (across.start + across.end - self.length - gaps * self.pitch) / 2;
            for x in (0..=gaps).map(|index| first + index * self.pitch) {
                canvas.plot_box(x..x + self.length, down.start..down.start + 1, self.pixel);
            }
        }
    }
}
