//! Text in the largest print that fits: a paragraph, or a table.

use itertools::Itertools;
use ratatui::layout::Size;

use crate::{
    art::{
        Charset, Tone,
        font::{Lettering, Prose},
    },
    view::pane::{Pane, width_of},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Print {
    Large,
    Plain,
}

/// Text that is laid out in rows and columns.
pub enum Table {
    Rows(Vec<Vec<String>>),
    /// These run down as many columns as there is room for.
    List(Vec<String>),
}

impl Print {
    /// Largest first. Large letters are made of blocks, which ASCII lacks.
    pub fn choices(charset: Charset) -> &'static [Self] {
        if charset == Charset::Ascii { &[Self::Plain] } else { &[Self::Large, Self::Plain] }
    }

    pub fn rows(self) -> u16 {
        if self == Self::Large { Lettering::ROWS } else { 1 }
    }

    fn width(self, text: &str) -> u16 {
        if self == Self::Large { Prose::new(text).width() } else { width_of(text) }
    }

    pub fn wrap(self, text: &str, columns: u16) -> Vec<String> {
        let words = text.split(' ').map(str::to_owned);
        let lines = words.coalesce(|line, word| match format!("{line} {word}") {
            longer if self.width(&longer) <= columns => Ok(longer),
            _ => Err((line, word)),
        });
        lines.collect()
    }

    pub fn put(self, x: u16, y: u16, text: &str, tone: Tone, pane: &mut Pane) {
        match self {
            Self::Large => pane.prose(x, y, text, tone),
            Self::Plain => _ = pane.put(x, y, text, tone),
        }
    }
}

impl Table {
    /// The ways to set it in rows, the shortest first.
    fn arrangements(&self) -> Vec<Vec<Vec<String>>> {
        match self {
            Self::Rows(rows) => vec![rows.clone()],
            Self::List(items) => {
                let row = |first, rows| items.iter().skip(first).step_by(rows).cloned().collect();
                let heights = items.len().min(4)..=items.len();
                heights.map(|rows| (0..rows).map(|first| row(first, rows)).collect()).collect()
            }
        }
    }

    /// Draws it in the middle of the pane. `None` if it does not fit.
    pub fn draw(&self, pane: &mut Pane) -> Option<()> {
        let charset = pane.look().charset;
        let mut choices = Print::choices(charset).iter().cartesian_product(self.arrangements());
        choices.find_map(|(&print, rows)| {
            let rows = rows.iter().map(|row| row.iter().map(|text| charset.spell(text)).collect());
            draw_rows(&rows.collect_vec(), print, pane)
        })
    }
}

fn draw_rows(rows: &[Vec<String>], print: Print, pane: &mut Pane) -> Option<()> {
    let gap = print.width("  ");
    let widest = |column| {
        rows.iter().filter_map(|row| row.get(column)).map(|text: &String| print.width(text)).max()
    };
    let pitches = (0..).map_while(widest).map(|width| width + gap).collect_vec();
    let count = rows.len() as u16;
    let line = print.rows() + u16::from(count * (print.rows() + 1) < pane.height());
    let size = Size::new(pitches.iter().sum::<u16>() - gap, count * line);
    let left = pane.width().checked_sub(size.width + 2)? / 2 + 1;
    let top = pane.height().checked_sub(size.height)? / 2;
    for (y, row) in (top..).step_by(line.into()).zip(rows) {
        row.iter().zip(&pitches).fold(left, |x, (text, pitch)| {
            print.put(x, y, text, Tone::Strong, pane);
            x + pitch
        });
    }
    Some(())
}
