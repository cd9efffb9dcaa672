//! A grid of cells to draw on, by the cell or by the quarter-cell pixel. Drawing clips.

use std::ops::Range;

use super::{
    Paint,
    cell::{Cell, Glyph},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    width: u16,
    cells: Vec<Cell>,
}

impl Canvas {
    pub fn new(width: u16, height: u16) -> Self {
        Self { width, cells: vec![Cell::CLEAR; usize::from(width) * usize::from(height)] }
    }

    /// `seam` columns of one canvas, then the rest from another, each read from a given column.
    pub fn spliced((left, from): (&Self, u16), (right, resume): (&Self, u16), seam: u16) -> Self {
        let rows = left.rows().zip(right.rows()).flat_map(|(left, right)| {
            let first = left.iter().skip(from.into()).take(seam.into());
            first.chain(right.iter().skip(resume.into())).take(left.len())
        });
        Self { width: left.width, cells: rows.copied().collect() }
    }

    pub fn width(&self) -> u16 {
        self.width
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.width.max(1).into())
    }

    pub fn fill(&mut self, columns: Range<u16>, rows: Range<u16>, cell: Cell) {
        for y in rows {
            for x in columns.clone() {
                if let Some(target) = self.cell(x, y) {
                    *target = cell;
                }
            }
        }
    }

    /// Sets a cell's glyph and ink, and keeps its paper.
    pub fn put(&mut self, x: u16, y: u16, glyph: Glyph, ink: Paint) {
        if let Some(cell) = self.cell(x, y) {
            (cell.glyph, cell.ink) = (glyph, ink);
        }
    }

    /// Inks one pixel. A cell has one ink, so the last one wins.
    pub fn plot(&mut self, x: u16, y: u16, ink: Paint) {
        if let Some(cell) = self.cell(x / 2, y / 2) {
            let inked = if let Glyph::Blocks(quadrants) = cell.glyph { quadrants } else { 0 };
            (cell.glyph, cell.ink) = (Glyph::Blocks(inked | Glyph::quadrant(x, y)), ink);
        }
    }

    pub fn plot_box(&mut self, xs: Range<u16>, ys: Range<u16>, ink: Paint) {
        for y in ys {
            xs.clone().for_each(|x| self.plot(x, y, ink));
        }
    }

    fn cell(&mut self, x: u16, y: u16) -> Option<&mut Cell> {
        let index = usize::from(y) * usize::from(self.width) + usize::from(x);
        self.cells.get_mut(index).filter(|_| x < self.width)
    }
}
