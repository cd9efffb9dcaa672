//! A drawn screen, and its forms as text.

use std::fmt;

use itertools::Itertools;
use ratatui::buffer::{Buffer, Cell, CellWidth};

use crate::art::{
    font,
    picture::{self, Picture},
};

/// A drawn screen. It prints as plain text with no trailing spaces, so it can be handed straight
/// to `insta::assert_snapshot!`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen(Buffer);

impl Screen {
    /// The side of a cell in [`rgba`](Self::rgba).
    pub const CELL_PIXELS: u16 = font::SIZE;

    /// Whether the font of [`rgba`](Self::rgba) has this cell's symbol. If not, it draws a box.
    pub fn can_draw(symbol: &str) -> bool {
        font::has_all(symbol)
    }

    /// The cells.
    pub fn buffer(&self) -> &Buffer {
        &self.0
    }

    /// The text, with escape sequences for its colours and attributes.
    pub fn ansi(&self) -> String {
        let mut text = String::new();
        for row in self.rows() {
            for (style, cells) in &row.chunk_by(|cell| ansi_style(cell)) {
                text += &format!("{style}{}{style:#}", cells.map(Cell::symbol).format(""));
            }
            text.push('\n');
        }
        text
    }

    /// The text, beside a letter for each cell's style, over a key to the letters. It is for
    /// snapshots that should notice a change of colour or of inverse video.
    pub fn styled_text(&self) -> String {
        let style = |cell: &Cell| (cell.fg, cell.bg, cell.modifier);
        let styles = self.0.content.iter().map(style).unique().collect_vec();
        let letters =
            || ['.'].into_iter().chain('a'..='z').chain('A'..='Z').chain('0'..='9').chain('À'..);
        let letter = |cell: &Cell| letters().zip(&styles).find(|(_, known)| **known == style(cell));
        let lines = self.0.content.chunks(self.width()).map(|row| {
            let marks: String = row.iter().filter_map(letter).map(|(letter, _)| letter).collect();
            format!("{} {marks}\n", visible_cells(row).map(Cell::symbol).format(""))
        });
        let key = letters().zip(&styles).map(|(letter, (ink, paper, modifier))| {
            let attributes =
                modifier.iter_names().map(|(name, _)| format!(", {}", name.to_lowercase()));
            format!("{letter} {ink} on {paper}{}\n", attributes.format(""))
        });
        format!("{}\n{}", lines.format(""), key.format(""))
    }

    /// The picture in the project's own font, as red, green, blue and alpha bytes, row by row.
    /// Each cell is [`CELL_PIXELS`](Self::CELL_PIXELS) square, and is meant to be shown twice as tall.
    pub fn rgba(&self) -> Vec<u8> {
        Picture::of(&self.0).rgba()
    }

    fn width(&self) -> usize {
        self.0.area.width.max(1).into()
    }

    fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = &Cell>> {
        self.0.content.chunks(self.width()).map(visible_cells)
    }
}

impl From<Buffer> for Screen {
    fn from(buffer: Buffer) -> Self {
        Self(buffer)
    }
}

impl fmt::Display for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| {
            writeln!(f, "{}", String::from_iter(row.map(Cell::symbol)).trim_end())
        })
    }
}

/// Leaves out the cell that a double-width character covers.
fn visible_cells(row: &[Cell]) -> impl Iterator<Item = &Cell> {
    // Looking a width up is slow, and no line or block is wide.
    let is_wide = |cell: &Cell| {
        !cell.symbol().starts_with(|c| ('─'..='▟').contains(&c)) && cell.cell_width() > 1
    };
    let mut covered = false;
    row.iter().filter(move |cell| !std::mem::replace(&mut covered, is_wide(cell)))
}

fn ansi_style(cell: &Cell) -> anstyle::Style {
    let style = anstyle::Style::new().effects(cell.modifier.into());
    style.fg_color(picture::colour(cell.fg)).bg_color(picture::colour(cell.bg))
}
