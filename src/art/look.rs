//! Themes, and how a drawing is fitted to what a terminal can show.

use std::str::FromStr;

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Modifier, Style},
};

use super::{
    ascii,
    canvas::Canvas,
    cell::Cell,
    paint::{Colour, Paint},
};
use crate::{
    named::named,
    notation::{ParseError, parse_choice},
};

named! {
    /// The colours to draw in.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Theme {
        /// Black on white.
        #[default]
        Zx81 = "zx81",
        /// The cartridge's colours.
        Atari = "atari",
        /// The terminal's own.
        Plain = "plain",
    }
}

/// The characters to draw with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Charset {
    /// Blocks, lines and arrows.
    #[default]
    Unicode,
    /// Seven-bit characters only.
    Ascii,
}

/// The colours that the output can take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    /// None, so every theme is drawn as [`Theme::Plain`].
    NoColour,
    /// The 256 of xterm's palette.
    Indexed,
    /// Any colour, in 24 bits.
    #[default]
    Rgb,
}

/// The part that a piece of text plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Normal,
    Faint,
    Strong,
    Inverse,
    Alert,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub theme: Theme,
    pub charset: Charset,
    pub depth: Depth,
}

/// Reads `zx81`, `atari` or `plain`.
impl FromStr for Theme {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        parse_choice(name, Self::NAMES)
    }
}

#[rustfmt::skip]
const SPELLINGS: [(&str, &str); 15] = [
    ("XOR ⊕", "XOR"), ("XNOR ⊙", "XNOR"), (" ⊕ ", "⊕"), ("⊕", " XOR "),
    ("ⁿ", "^n"), ("→", "->"), ("·", "*"), ("×", "*"), ("≤", "<="), ("≥", ">="),
    ("≠", "!="), ("≡", "=="), ("≈", "~"), ("∈", "in"), ("…", "..."),
];

impl Charset {
    /// A teacher's text, with its signs as this set can show them.
    pub(crate) fn spell(self, text: &str) -> String {
        match self {
            Self::Unicode => text.to_owned(),
            Self::Ascii => SPELLINGS
                .iter()
                .fold(text.to_owned(), |text, (sign, spelling)| text.replace(sign, spelling)),
        }
    }
}

impl Look {
    pub fn shown_theme(self) -> Theme {
        if self.depth == Depth::NoColour { Theme::Plain } else { self.theme }
    }

    pub fn style(self, tone: Tone) -> Style {
        let on_black = |ink: Colour| self.colours(ink, Colour::BLACK);
        let on_white = |ink: Colour| self.colours(ink, Colour::WHITE);
        let style = match (self.shown_theme(), tone) {
            (Theme::Zx81, Tone::Faint) => on_white(Colour::new(0x606060, 241)),
            (Theme::Zx81, _) => on_white(Colour::BLACK),
            (Theme::Atari, Tone::Faint) => on_black(Paint::Sky.colour()),
            (Theme::Atari, Tone::Normal) => on_black(Colour::new(0xD6D6D6, 252)),
            (Theme::Atari, Tone::Strong | Tone::Inverse) => on_black(Paint::Gold.colour()),
            (Theme::Atari, Tone::Alert) => on_white(Paint::Brick.colour()),
            (Theme::Plain, _) => Style::reset(),
        };
        style.add_modifier(match tone {
            Tone::Normal | Tone::Faint => Modifier::empty(),
            Tone::Strong => Modifier::BOLD,
            Tone::Inverse | Tone::Alert => Modifier::REVERSED,
        })
    }

    /// Shows as much of the canvas as `area` holds, from its top left corner.
    pub fn show(self, canvas: &Canvas, area: Rect, buffer: &mut Buffer) {
        let area = area.intersection(buffer.area);
        for (row, cells) in area.rows().filter(|row| row.width > 0).zip(canvas.rows()) {
            let start = buffer.index_of(row.x, row.y);
            let mut targets = &mut buffer.content[start..][..row.width.into()];
            // Most of a scene is runs of one cell, and each is worked out once.
            for run in cells.chunk_by(Cell::eq) {
                let (filled, rest) = targets.split_at_mut(run.len().min(targets.len()));
                filled.fill(self.shown(run[0]));
                targets = rest;
            }
        }
    }

    /// Swaps what the output cannot show for the nearest thing that it can.
    pub fn finish(self, area: Rect, buffer: &mut Buffer) {
        if self.charset == Charset::Ascii {
            for position in area.positions() {
                let cell = &mut buffer[position];
                cell.set_char(cell.symbol().chars().next().map_or('?', ascii::stand_in));
            }
        }
    }

    fn shown(self, cell: Cell) -> ratatui::buffer::Cell {
        let theme = self.shown_theme();
        let glyph = match (self.charset, theme) {
            (Charset::Ascii, _) => ascii::textured(cell.by_shade()),
            (Charset::Unicode, Theme::Atari) => cell.by_paint(),
            (Charset::Unicode, Theme::Zx81 | Theme::Plain) => cell.by_shade(),
        };
        let style = match theme {
            Theme::Atari => self.colours(glyph.ink.colour(), glyph.paper.colour()),
            // Paper in the ink's colour hides the seams that some fonts leave between blocks.
            Theme::Zx81 if glyph.symbol == '█' => self.colours(Colour::BLACK, Colour::BLACK),
            _ => self.style(Tone::Normal),
        };
        let mut shown = ratatui::buffer::Cell::EMPTY;
        shown.set_char(glyph.symbol).set_style(style);
        shown
    }

    fn colours(self, ink: Colour, paper: Colour) -> Style {
        let colour = |colour: Colour| match self.depth {
            Depth::Indexed => Color::Indexed(colour.index),
            Depth::NoColour | Depth::Rgb => Color::from_u32(colour.rgb),
        };
        Style::reset().fg(colour(ink)).bg(colour(paper))
    }
}
