//! A drawn screen as text, ANSI, PNG or SVG.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Effects, RgbColor};
use itertools::Itertools;
use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Modifier},
    text::Span,
};

use super::{picture::Picture, png, svg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenFormat {
    Text,
    Ansi,
    Png,
    Svg,
}

pub fn write_screen(screen: &Buffer, format: ScreenFormat, out: &mut dyn Write) -> io::Result<()> {
    let mut rows = screen.content.chunks(screen.area.width.max(1).into()).map(visible_cells);
    match format {
        ScreenFormat::Text => {
            rows.try_for_each(|row| writeln!(out, "{}", row.map(Cell::symbol).join("").trim_end()))
        }
        ScreenFormat::Ansi => rows.try_for_each(|row| write_styled(row, out)),
        ScreenFormat::Png => png::write(&Picture::of(screen), out),
        ScreenFormat::Svg => svg::write(&Picture::of(screen), out),
    }
}

/// Leaves out the cell that a double-width character covers.
fn visible_cells(row: &[Cell]) -> impl Iterator<Item = &Cell> {
    let mut covered = false;
    row.iter()
        .filter(move |cell| !std::mem::replace(&mut covered, Span::raw(cell.symbol()).width() > 1))
}

fn write_styled<'a>(row: impl Iterator<Item = &'a Cell>, out: &mut dyn Write) -> io::Result<()> {
    for (style, cells) in &row.chunk_by(|cell| ansi_style(cell)) {
        write!(out, "{style}{}{style:#}", cells.map(Cell::symbol).format(""))?;
    }
    writeln!(out)
}

fn ansi_style(cell: &Cell) -> anstyle::Style {
    let colour = |colour: Color| match colour {
        Color::Rgb(r, g, b) => Some(RgbColor(r, g, b).into()),
        Color::Indexed(index) => Some(Ansi256Color(index).into()),
        _ => None,
    };
    let effects = Effects::new()
        .set(Effects::BOLD, cell.modifier.contains(Modifier::BOLD))
        .set(Effects::INVERT, cell.modifier.contains(Modifier::REVERSED));
    anstyle::Style::new().fg_color(colour(cell.fg)).bg_color(colour(cell.bg)).effects(effects)
}
