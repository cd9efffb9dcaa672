//! A room as two planes of cells, and the slide from one room to the next.

use super::{canvas::Canvas, cell::Cell, ground, pit, plan::Plan, scene::Scene, trees};
use crate::jungle::Direction;

pub struct Layers {
    far: Canvas,
    near: Canvas,
}

impl Layers {
    pub fn new(scene: &Scene, plan: &Plan) -> Self {
        let far = trees::draw(scene.room, plan);
        let mut near = Canvas::new(plan.size(), Cell::CLEAR);
        ground::draw(&mut near, scene.room, plan);
        pit::draw(&mut near, scene.room, plan);
        for figure in scene.figures(plan) {
            figure.draw(&mut near);
        }
        Self { far, near }
    }

    /// Partway, from 0 to 1, from this scene to the next. The trees move at half speed.
    pub fn sliding(self, next: Self, direction: Direction, progress: f32) -> Self {
        let width = self.near.size().width;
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

    pub fn flattened(self) -> Canvas {
        self.near.over(&self.far)
    }
}
