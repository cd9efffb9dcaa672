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
        Hazard::TarPit => {
            tar(canvas, pit);
            SHEEN.draw(canvas, pit, 1);
        }
        Hazard::Quicksand => quicksand(canvas, pit),
        Hazard::ShiftingTarPit => {
            tar(canvas, pit);
            swell(canvas, pit, Paint::Tar, 2, plan.charset);
        }
        Hazard::ShiftingQuicksand => {
            // Over a shallow pit the waves rise, to leave room for grains under them.
            let (sag, grains) = if pit.height > 2 { (2, 2) } else { (-1, 1) };
            fill(canvas, pit, Paint::Sand.paper());
            GRAINS.draw(canvas, pit, grains);
            swell(canvas, pit, Paint::Sand, sag, plan.charset);
        }
        Hazard::Crocodiles => {
            water(canvas, pit);
            RIPPLES.draw(canvas, pit, 1);
            crocodiles(room, plan).iter().for_each(|crocodile| crocodile.draw(canvas));
        }
    }
}

pub fn tar(canvas: &mut Canvas, area: Rect) {
    fill(canvas, area, Paint::Tar.ink());
}

pub fn quicksand(canvas: &mut Canvas, area: Rect) {
    fill(canvas, area, Paint::Sand.paper());
    if area.height > 2 {
        level(canvas, area, Paint::Sand);
        return GRAINS.draw(canvas, area, 1);
    }
    // Over a single row of grains a line would look like a lid, so more grains are the surface.
    let grains = Texture { pitch: 4, ..GRAINS };
    grains.draw(canvas, area, 0);
    Texture { pixel: Paint::Sand.ink(), ..grains }.draw(canvas, Rect { height: 1, ..area }, 0);
}

pub fn water(canvas: &mut Canvas, area: Rect) {
    fill(canvas, area, Paint::Water.paper());
    level(canvas, area, Paint::Water);
}

/// They share out the pond, each with its belly under the surface.
pub fn crocodiles(room: Room, plan: &Plan) -> [Figure; 3] {
    let (crocodile, pond) = (Figure::new(&CROCODILE, plan.scale), plan.pit(room));
    let Rect { width, height, .. } = crocodile.area;
    let (floor, margin) = (pond.y + (height / 4).max(1), (pond.width - 3 * width) / 4);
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

/// The surface of a pit that opens and closes: waves that sink `sag` pixels below its banks.
fn swell(canvas: &mut Canvas, area: Rect, paint: Paint, sag: i32, charset: Charset) {
    let (across, down) = pixels(area);
    if charset == Charset::Ascii {
        let waves = across.step_by(2).zip(b"^~".iter().cycle());
        return waves.for_each(|(x, &wave)| canvas.write(x, down.start, wave, paint.grain()));
    }
    let (width, wavelength) = (across.len() as i32, 4 + 6 * sag.abs());
    let waves = ((width + wavelength / 2) / wavelength).max(3);
    let y = |along: i32| {
        // How far this pixel is through its wave, out of twice the width. A cosine would load libm.
        let phase = ((2 * along + 1) * waves).rem_euclid(2 * width);
        let depth = phase.min(2 * width - phase) * (sag.abs() + 1) / (width + 1);
        down.start + depth * sag.signum()
    };
    for (along, x) in (0..).zip(across) {
        // Each step overlaps the one above it, so that the line is unbroken.
        let top = y(along).min(y(along - 1)).min(y(along + 1));
        canvas.plot_box(x..x + 1, down.start..top, paint.paper());
        canvas.plot_box(x..x + 1, top..y(along) + 1, paint.grain().ink());
    }
}

impl Texture {
    /// From this many rows down. Each row has one dash fewer, which keeps it clear of the sides.
    fn draw(&self, canvas: &mut Canvas, area: Rect, depth: usize) {
        let mut rows = bowl(area).skip(depth).map(pixels).peekable();
        let room = rows.peek().map_or(0, |(across, _)| across.len() as i32 - 4 - self.length);
        for (gaps, (across, down)) in (0..=room / self.pitch).rev().zip(rows) {
            let first = (across.start + across.end - self.length - gaps * self.pitch) / 2;
            for x in (0..=gaps).map(|index| first + index * self.pitch) {
                canvas.plot_box(x..x + self.length, down.start..down.start + 1, self.pixel);
            }
        }
    }
}
