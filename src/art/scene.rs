//! A room as two planes of cells, and the slide from one room to the next.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Size},
};

use super::{Canvas, Charset, Look, Stage, backdrop, cell::Cell, ground::Ground};
use crate::{
    jungle::geometry::{Span, WIDTH},
    lfsr::Direction,
};

// The row of the smallest scene where each band starts. The trunks end above the clearing,
// so nothing that stands there touches one.
pub(super) const CLEARING: u16 = 6;
pub(super) const GROUND: u16 = 10;
pub(super) const TUNNEL: u16 = 12;
pub(super) const FLOOR: u16 = 16;
pub(super) const HEIGHT: u16 = 17;

/// How many times larger than the smallest a scene is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scale(u16);

impl Scale {
    pub const SMALLEST: Self = Self(1);
    const LARGEST: Self = Self(10);

    /// The largest scale that fits, if any does.
    pub fn within(room: Size) -> Option<Self> {
        let steps = (room.width / WIDTH).min(room.height / HEIGHT);
        (steps > 0).then_some(Self(steps).min(Self::LARGEST))
    }

    pub const fn get(self) -> u16 {
        self.0
    }

    pub const fn size(self) -> Size {
        Size::new(self.of(WIDTH), self.of(HEIGHT))
    }

    pub(super) const fn of(self, length: u16) -> u16 {
        self.0 * length
    }

    pub(super) const fn columns(self, span: Span) -> Range<u16> {
        self.of(span.start)..self.of(span.end)
    }

    pub(super) const fn rows(self, rows: Range<u16>) -> Range<u16> {
        self.of(rows.start)..self.of(rows.end)
    }

    pub(super) const fn centre(self, span: Span) -> u16 {
        self.of(span.start + span.end) / 2
    }
}

pub struct Scene {
    far: Canvas,
    near: Canvas,
}

impl Scene {
    pub fn new(stage: &Stage, scale: Scale, charset: Charset) -> Self {
        let Size { width, height } = scale.size();
        let (mut far, mut near) = (Canvas::new(width, height), Canvas::new(width, height));
        backdrop::draw(&mut far, stage.room.trees(), scale, charset);
        Ground { canvas: &mut near, scale, charset }.draw(stage);
        stage.draw_figures(&mut near, scale, charset);
        Self { far, near }
    }

    /// Partway, from 0 to 1, from this scene to the next. The trees move at half speed.
    pub fn sliding(self, next: Self, direction: Direction, progress: f32) -> Self {
        let width = self.near.width();
        let moved = (f32::from(width) * progress.clamp(0.0, 1.0)).round() as u16;
        let (left, right, seam) = match direction {
            Direction::Right => (self, next, width - moved),
            Direction::Left => (next, self, moved),
        };
        Self {
            near: Canvas::spliced((&left.near, width - seam), (&right.near, 0), seam),
            far: Canvas::spliced((&left.far, (width - seam) / 2), (&right.far, seam / 2), seam),
        }
    }

    pub fn draw(&self, buffer: &mut Buffer, corner: Position, look: Look) {
        for (y, (near, far)) in (corner.y..).zip(self.near.rows().zip(self.far.rows())) {
            for (x, (near, far)) in (corner.x..).zip(near.iter().zip(far)) {
                let cell: Cell = near.over(*far);
                if let Some(target) = buffer.cell_mut((x, y)) {
                    target.set_char(cell.glyph.symbol()).set_style(look.art_style(cell));
                }
            }
        }
    }
}
