//! Sets a step's lines as prose, or as the rows and columns of a board.

use std::ops::Range;

use itertools::Itertools;
use textwrap::core::display_width;

use super::markdown::{Line, LineKind};
use crate::{
    lesson::{
        Choice, column_widths,
        prose::{Block, Prose, Span, Style, text_of},
    },
    notation::{is_blank, printable},
};

const TAB: usize = 8;
/// No column is padded to more than this, which no window could show anyway.
const WIDEST_COLUMN: usize = 200;
/// The spaces that separate two cells.
pub const GAP: &str = "  ";

pub fn is_tabular(line: &Line) -> bool {
    matches!(
        line.kind,
        LineKind::Indented | LineKind::Fenced | LineKind::Program | LineKind::Row(_)
    )
}

/// The spans of some lines, as those of one.
pub fn joined<'a>(lines: impl IntoIterator<Item = &'a Line<'a>>) -> Vec<Span> {
    let space = Span::new(" ", Style::Plain);
    lines.into_iter().flat_map(|line| line.spans.iter().chain([&space])).cloned().collect()
}

pub fn prose(lines: &[Line]) -> Prose {
    let mut blocks: Vec<Block> = Vec::new();
    for group in lines.chunk_by(|a, b| is_tabular(a) && is_tabular(b)) {
        let line = &group[0];
        let is_apart = match line.kind {
            LineKind::Item | LineKind::Broken | LineKind::RunOn => false,
            _ => !starts_choice(&line.text()),
        };
        if is_apart && !blocks.is_empty() {
            blocks.push(Block::default());
        }
        if is_tabular(line) {
            let row = |text: String| Block {
                lead: line.lead.clone(),
                spans: vec![Span { text, style: Style::Plain }],
            };
            blocks.extend(aligned(&board(group)).map(row));
            continue;
        }
        let runs_on = line.kind == LineKind::RunOn && !starts_choice(&line.text());
        if !runs_on || blocks.is_empty() {
            blocks.push(Block { lead: line.lead.clone(), spans: Vec::new() });
        }
        if let Some(block) = blocks.last_mut() {
            append(block, &line.spans);
        }
    }
    Prose(blocks)
}

/// Markdown has no list for `a)`, `(b)`, `C.` or a word processor's bullets.
fn starts_choice(text: &str) -> bool {
    let marker = text.split(is_blank).find(|word| !word.is_empty()).unwrap_or_default();
    Choice::label_in(marker).is_some() || marker.starts_with(['•', '◦', '▪'])
}

/// Adds the spans with one space between words, and none at the ends.
fn append(block: &mut Block, spans: &[Span]) {
    let mut is_spaced = true;
    for span in spans {
        for (index, word) in span.text.split(is_blank).enumerate() {
            is_spaced |= index > 0;
            if word.is_empty() {
                continue;
            }
            let space = if is_spaced && !block.spans.is_empty() { " " } else { "" };
            let text = format!("{space}{}", printable(word));
            match block.spans.last_mut().filter(|last| last.style == span.style) {
                Some(last) => last.text += &text,
                None => block.spans.push(Span { text, style: span.style }),
            }
            is_spaced = false;
        }
    }
}

/// The cells, row by row. A row that lacks some has the rest under the columns that they stand in.
pub fn board(lines: &[Line]) -> Vec<Vec<String>> {
    let lines = lines
        .iter()
        .filter(|line| line.kind == LineKind::Program || !line.text().trim().is_empty());
    let rows = lines.map(|line| (line, spaced(&line.text()))).collect_vec();
    let fullest =
        rows.iter().rev().map(|(_, text)| cells(text)).max_by_key(Vec::len).unwrap_or_default();
    // A comment or two does not make a program a table.
    let has_columns =
        2 * rows.iter().filter(|(_, text)| cells(text).len() > 1).count() > rows.len();
    let column_of = |(place, _): &(Range<usize>, &str)| {
        [place.start, place.end - 1].into_iter().find_map(|x| {
            let index = fullest.partition_point(|(column, _)| column.end <= x);
            fullest.get(index)?.0.contains(&x).then_some(index)
        })
    };
    let row = |(line, text): &(&Line, String)| {
        let cells = cells(text);
        let columns: Option<Vec<usize>> = cells.iter().map(column_of).collect();
        match (&line.kind, columns) {
            (LineKind::Row(starts), _) => {
                let bounds = starts.iter().copied().chain([line.spans.len()]).tuple_windows();
                bounds
                    .map(|(start, end)| printable(text_of(&line.spans[start..end]).trim()))
                    .collect()
            }
            (LineKind::Program, _) => vec![printable(text.trim_end())],
            _ if !has_columns => vec![printable(text.trim_end())],
            (_, Some(columns)) if columns.is_sorted_by(|a, b| a < b) => {
                let mut row = Vec::new();
                for (column, (place, cell)) in columns.into_iter().zip(cells) {
                    let indent = if column == 0 { place.start } else { 0 };
                    row.resize(column, String::new());
                    row.push(" ".repeat(indent) + &printable(cell));
                }
                row
            }
            _ => cells.iter().map(|(_, cell)| printable(cell)).collect(),
        }
    };
    rows.iter().map(row).collect()
}

/// Each row as one line. Its last cell may run on under the columns after it.
pub fn aligned(rows: &[Vec<String>]) -> impl Iterator<Item = String> {
    let widths = column_widths(rows, |cell| display_width(cell).min(WIDEST_COLUMN));
    rows.iter().map(move |row| {
        let padded = |(cell, width): (&String, &usize)| {
            cell.clone() + &" ".repeat(width.saturating_sub(display_width(cell)))
        };
        row.iter().zip(&widths).map(padded).join(GAP).trim_end().to_owned()
    })
}

/// A tab always parts two cells.
fn spaced(text: &str) -> String {
    let pad = |part: &str| match part.strip_suffix('\t').map(|cell| (cell, display_width(cell))) {
        Some((cell, width)) => {
            cell.to_owned() + &" ".repeat((width + GAP.len()).next_multiple_of(TAB) - width)
        }
        None => part.to_owned(),
    };
    text.split_inclusive('\t').map(pad).collect()
}

/// The cells of a row, each with the columns that it stands in.
fn cells(text: &str) -> Vec<(Range<usize>, &str)> {
    let mut next = 0;
    let placed = text.split(GAP).map(|part| {
        let start = next + part.len() - part.trim_start_matches(' ').len();
        next += display_width(part) + GAP.len();
        (start..start + display_width(part.trim()).max(1), part.trim())
    });
    placed.filter(|(_, cell)| !cell.is_empty()).collect()
}
