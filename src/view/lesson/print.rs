//! Text in the largest print that fits: a paragraph, or a table.

use std::ops::Range;

use itertools::Itertools;
use ratatui::layout::{Rect, Size};

use crate::{
    app::Action,
    art::{
        Charset, Tone,
        font::{self, LargeLine, Lettering},
    },
    lesson::{Choice, Prose, Style, column_widths},
    view::pane::{Pane, width_of},
};

/// A list has at least this many rows before it has another column.
const SHORTEST_COLUMN: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Print {
    Large,
    Plain,
}

pub struct Paragraph {
    print: Print,
    lines: Vec<Line>,
}

struct Line {
    text: String,
    /// The columns of it that stand out.
    strong: Vec<Range<usize>>,
    /// The block of the prose that it is part of.
    block: usize,
}

/// Text that is laid out in rows and columns.
pub enum Table {
    Rows(Vec<Vec<String>>),
    /// Items that run down as many columns as there is room for.
    List(Vec<String>),
}

/// A table, set in one print.
struct SetTable {
    print: Print,
    rows: Vec<Vec<String>>,
    /// Where each column starts.
    columns: Vec<usize>,
    width: usize,
}

impl Print {
    /// Large letters are made of blocks, which ASCII lacks, from a font that lacks some letters.
    fn can_set(self, text: &str, charset: Charset) -> bool {
        self == Self::Plain || (charset == Charset::Unicode && font::has_all(text))
    }

    fn rows(self) -> u16 {
        if self == Self::Large { Lettering::ROWS } else { 1 }
    }

    /// The rows between a table and the next. Large letters leave a gap under themselves.
    fn gap(self) -> usize {
        usize::from(self == Self::Plain)
    }

    fn width(self, text: &str) -> usize {
        if self == Self::Large { LargeLine::new(text).width() } else { width_of(text).into() }
    }

    /// `None` if a large word is wider than a line, or large print would spoil some columns.
    fn wrap(self, text: &str, columns: usize) -> Option<Vec<String>> {
        if self == Self::Plain {
            return Some(textwrap::wrap(text, columns).into_iter().map(String::from).collect());
        }
        let lines = text.split(' ').map(str::to_owned).coalesce(|line, word| {
            match format!("{line} {word}") {
                longer if self.width(&longer) <= columns => Ok(longer),
                _ => Err((line, word)),
            }
        });
        let lines = lines.collect_vec();
        (!text.contains("  ") && lines.iter().all(|line| self.width(line) <= columns))
            .then_some(lines)
    }

    fn put(self, x: u16, y: u16, text: &str, tone: Tone, pane: &mut Pane) {
        match self {
            Self::Large => pane.blocks(x, y, text, &LargeLine::new(text), tone),
            Self::Plain => pane.put(x, y, text, tone),
        };
    }
}

impl Paragraph {
    /// `None` if that print cannot show all of it.
    pub fn new(prose: &Prose, print: Print, charset: Charset, columns: u16) -> Option<Self> {
        let mut lines = Vec::new();
        // Large letters leave a gap under themselves.
        let blocks = prose.0.iter().enumerate();
        for (index, block) in
            blocks.filter(|(_, block)| print == Print::Plain || !block.spans.is_empty())
        {
            let (mut text, mut strong) = (String::new(), Vec::new());
            for span in &block.spans {
                let start = text.len();
                text += &charset.spell(&span.text);
                strong.extend((span.style != Style::Plain).then_some(start..text.len()));
            }
            let (mut lead, mut start) = (block.lead.clone(), 0);
            let room = usize::from(columns).saturating_sub(print.width(&lead)).max(1);
            for line in print.wrap(&text, room)? {
                start += text[start..].find(&line).unwrap_or(0);
                let column = |at: usize| {
                    print.width(&lead)
                        + print.width(&line[..at.clamp(start, start + line.len()) - start])
                };
                let strong = strong.iter().map(|range| column(range.start)..column(range.end));
                lines.push(Line {
                    text: format!("{lead}{line}"),
                    strong: strong.collect(),
                    block: index,
                });
                start += line.len();
                lead = lead.replace(|c| c != '│', " ");
            }
        }
        lines.iter().all(|line| print.can_set(&line.text, charset)).then_some(Self { print, lines })
    }

    pub fn rows(&self) -> u16 {
        self.print.rows().saturating_mul(self.lines.len().try_into().unwrap_or(u16::MAX))
    }

    /// A click on a choice's block gives that choice.
    pub fn draw(&self, choices: &[Choice], pane: &mut Pane) {
        let rows = self.print.rows();
        for (y, Line { text, strong, block }) in
            (0..pane.height()).step_by(rows.into()).zip(&self.lines)
        {
            self.print.put(0, y, text, Tone::Normal, pane);
            let choice = choices.iter().position(|choice| choice.block == *block);
            pane.on_click(Rect::new(0, y, pane.width(), rows), choice.map(Action::Choose));
            for columns in strong {
                pane.restyle(
                    Rect::new(columns.start as u16, y, columns.len() as u16, rows),
                    Tone::Strong,
                );
            }
        }
    }
}

impl Table {
    /// Draws some tables one over another, in the middle of the pane. `None` if they do not fit.
    pub fn draw_all(tables: &[Self], pane: &mut Pane) -> Option<()> {
        let settings = Self::set_all(tables, pane.size(), pane.look().charset)?;
        let lines: usize = settings.iter().map(|setting| setting.rows.len()).sum();
        let spare = usize::from(pane.height()) - height(&settings);
        let leading = usize::from(spare > lines);
        let mut y = (spare - leading * lines) / 2;
        for SetTable { print, rows, columns, width } in &settings {
            let left = (usize::from(pane.width()) - width) / 2;
            for row in rows {
                for (text, column) in row.iter().zip(columns) {
                    print.put((left + column) as u16, y as u16, text, Tone::Strong, pane);
                }
                y += usize::from(print.rows()) + leading;
            }
            y += print.gap();
        }
        Some(())
    }

    /// The rows that they take, and the last one's print, which is the smallest.
    pub fn measure_all(tables: &[Self], room: Size, charset: Charset) -> Option<(u16, Print)> {
        let settings = Self::set_all(tables, room, charset)?;
        Some((height(&settings) as u16, settings.last()?.print))
    }

    /// The first tables are the last to give up large print.
    fn set_all(tables: &[Self], room: Size, charset: Charset) -> Option<Vec<SetTable>> {
        let with_large = |count: usize| {
            let print = |index| if index < count { Print::Large } else { Print::Plain };
            let set = |(index, table): (usize, &Self)| table.set(print(index), room.width, charset);
            tables.iter().enumerate().map(set).collect::<Option<Vec<_>>>()
        };
        (0..=tables.len())
            .rev()
            .filter_map(with_large)
            .find(|all| height(all) <= room.height.into())
    }

    /// In as few rows as this width allows.
    fn set(&self, print: Print, width: u16, charset: Charset) -> Option<SetTable> {
        let setting = |rows: Vec<Vec<String>>| {
            let spell = |row: &Vec<String>| row.iter().map(|text| charset.spell(text)).collect();
            let setting = SetTable::new(rows.iter().map(spell).collect(), print);
            let can_set = rows.iter().flatten().all(|text| print.can_set(text, charset));
            (can_set && setting.width + 2 <= width.into()).then_some(setting)
        };
        match self {
            Self::Rows(rows) => setting(rows.clone()),
            Self::List(items) => {
                let widths =
                    items.iter().map(|item| print.width(&charset.spell(item))).collect_vec();
                let fits = |rows: &usize| {
                    let columns = widths.chunks(*rows).filter_map(|column| column.iter().max());
                    columns.map(|widest| widest + print.width("  ")).sum::<usize>() + 2
                        <= usize::from(width) + print.width("  ")
                };
                let rows = (items.len().clamp(1, SHORTEST_COLUMN)..=items.len()).find(fits)?;
                setting(
                    (0..rows)
                        .map(|first| items.iter().skip(first).step_by(rows).cloned().collect())
                        .collect(),
                )
            }
        }
    }
}

impl SetTable {
    /// A row's last cell may run on under the columns after it.
    fn new(rows: Vec<Vec<String>>, print: Print) -> Self {
        let (gap, mut columns) = (print.width("  "), vec![0]);
        for width in column_widths(&rows, |cell| print.width(cell)) {
            columns.push(columns[columns.len() - 1] + width + gap);
        }
        let end = |row: &Vec<String>| Some(print.width(row.last()?) + columns[row.len() - 1]);
        let width = rows.iter().filter_map(end).max().unwrap_or(0);
        Self { print, rows, columns, width }
    }
}

fn height(settings: &[SetTable]) -> usize {
    let rows =
        settings.iter().map(|setting| setting.rows.len() * usize::from(setting.print.rows()));
    let gaps = settings.iter().rev().skip(1).map(|setting| setting.print.gap());
    rows.chain(gaps).sum()
}
