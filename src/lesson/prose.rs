//! The words of a step, as they are shown.

use std::fmt;

use itertools::Itertools;

use crate::{art::Charset, named::named};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Prose(pub Vec<Block>);

/// Text that starts on a line of its own, and wraps. An empty one is a blank line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Block {
    /// A bullet, a number or an indent. The later lines hang from it.
    pub lead: String,
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub style: Style,
}

named! {
    pub enum Style {
        Plain = "plain",
        Strong = "strong",
        Code = "code",
    }
}

impl Span {
    pub fn new(text: &str, style: Style) -> Self {
        Self { text: text.to_owned(), style }
    }

    pub fn is_code(&self) -> bool {
        self.style == Style::Code
    }
}

pub fn text_of(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text.as_str()).collect()
}

/// The width of each column of a board. A row's last cell does not count, as it may run on.
pub fn column_widths(rows: &[Vec<String>], width: impl Fn(&str) -> usize) -> Vec<usize> {
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for (column, cell) in rows.iter().flat_map(|row| row.iter().dropping_back(1).enumerate()) {
        widths[column] = widths[column].max(width(cell));
    }
    widths
}

impl Block {
    pub fn text(&self) -> String {
        text_of(&self.spans)
    }
}

impl Prose {
    /// The rows that it takes in plain print, in whichever character set needs more.
    pub fn rows(&self, columns: usize) -> usize {
        let rows = |block: &Block| {
            let room = columns.saturating_sub(block.lead.chars().count()).max(1);
            let rows = |charset: Charset| textwrap::wrap(&charset.spell(&block.text()), room).len();
            rows(Charset::Unicode).max(rows(Charset::Ascii))
        };
        self.0.iter().map(rows).sum()
    }
}

impl From<&str> for Prose {
    fn from(text: &str) -> Self {
        let block =
            |line| Block { lead: String::new(), spans: vec![Span::new(line, Style::Plain)] };
        Self(text.lines().map(block).collect())
    }
}

impl fmt::Display for Prose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.iter().map(|block| block.lead.clone() + &block.text()).format("\n"))
    }
}
