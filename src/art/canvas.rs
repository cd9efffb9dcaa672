//! A grid of cells to draw on, by the cell or by the pixel. Drawing clips.

use std::ops::Range;

use ratatui::layout::{Position, Rect, Size};

use super::{
    cell::{Cell, Pixel},
    paint::Paint,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    size: Size,
    cells: Vec<Cell>,
}

/// The pixels of some cells, across and down. A pixel is twice as tall as it is wide.
pub fn pixels(area: Rect) -> (Range<i32>, Range<i32>) {
    let double = |start: u16, end: u16| 2 * i32::from(start)..2 * i32::from(end);
    (double(area.left(), area.right()), double(area.top(), area.bottom()))
}

impl Canvas {
    pub fn new(size: Size, cell: Cell) -> Self {
        Self { size, cells: vec![cell; usize::from(size.width) * usize::from(size.height)] }
    }

    /// `seam` columns of one canvas, then the rest from another, each read from a given column.
    pub fn spliced((left, from): (&Self, u16), (right, resume): (&Self, u16), seam: u16) -> Self {
        let rows = left.rows().zip(right.rows()).flat_map(|(left, right)| {
            let first = left.iter().skip(from.into()).take(seam.into());
            first.chain(right.iter().skip(resume.into())).take(left.len())
        });
        Self { size: left.size, cells: rows.copied().collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.size.width.max(1).into())
    }

    /// Fills in whatever is clear from a canvas that lies behind this one's top rows.
    pub fn over(mut self, behind: &Self) -> Self {
        for (cell, &behind) in self.cells.iter_mut().zip(&behind.cells) {
            *cell = cell.over(behind);
        }
        self
    }

    pub fn fill(&mut self, area: Rect, cell: Cell) {
        let area = area.intersection(Rect::from((Position::ORIGIN, self.size)));
        let rows = self.cells.chunks_mut(self.size.width.max(1).into());
        for row in rows.skip(area.y.into()).take(area.height.into()) {
            row.iter_mut().skip(area.x.into()).take(area.width.into()).for_each(|old| *old = cell);
        }
    }

    pub fn plot(&mut self, x: i32, y: i32, pixel: Pixel) {
        if let Some(cell) = self.cell_of(x, y) {
            cell.pixels[(x % 2 + y % 2 * 2) as usize] = pixel;
        }
    }

    pub fn plot_box(&mut self, xs: Range<i32>, ys: Range<i32>, pixel: Pixel) {
        for y in ys {
            xs.clone().for_each(|x| self.plot(x, y, pixel));
        }
    }

    /// Puts a letter in the cell that holds this pixel.
    pub fn write(&mut self, x: i32, y: i32, letter: u8, paint: Paint) {
        if let Some(cell) = self.cell_of(x, y) {
            cell.letter = Some((letter, paint));
        }
    }

    fn cell_of(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        let (column, row) = (usize::try_from(x).ok()? / 2, usize::try_from(y).ok()? / 2);
        let width = usize::from(self.size.width);
        if column < width { self.cells.get_mut(row * width + column) } else { None }
    }
}
