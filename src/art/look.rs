//! Themes, and the last pass that fits a drawing to what a terminal can show.

use std::collections::HashMap;

use ratatui::{
    buffer::{self, Buffer},
    style::{Color, Modifier, Style},
};

use super::{
    Paint,
    cell::{Cell, Glyph},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Zx81,
    Atari,
    Plain,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Charset {
    #[default]
    Unicode,
    Ascii,
}

/// The colours that the output can take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    NoColour,
    Indexed,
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

impl Theme {
    pub const ALL: [Self; 3] = [Self::Zx81, Self::Atari, Self::Plain];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Zx81 => "zx81",
            Self::Atari => "atari",
            Self::Plain => "plain",
        }
    }

    pub const fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

impl Look {
    #[inline]
    pub fn style(self, tone: Tone) -> Style {
        let colours =
            |ink: u32, paper: u32| Style::new().fg(Color::from_u32(ink)).bg(Color::from_u32(paper));
        let style = match (self.shown_theme(), tone) {
            (Theme::Zx81, Tone::Faint) => colours(0x606060, 0xFFFFFF),
            (Theme::Zx81, _) => colours(0x000000, 0xFFFFFF),
            (Theme::Atari, Tone::Faint) => colours(0x6E9C42, 0x000000),
            (Theme::Atari, Tone::Normal) => colours(0xD6D6D6, 0x000000),
            (Theme::Atari, Tone::Strong | Tone::Inverse) => colours(0xFCFC54, 0x000000),
            (Theme::Atari, Tone::Alert) => colours(0xA71A1A, 0xFFFFFF),
            (Theme::Plain, _) => Style::new(),
        };
        let emphasis = match tone {
            Tone::Normal | Tone::Faint => Modifier::empty(),
            Tone::Strong => Modifier::BOLD,
            Tone::Inverse | Tone::Alert => Modifier::REVERSED,
        };
        Style::reset().patch(style).add_modifier(emphasis)
    }

    pub(super) fn art_style(self, cell: Cell) -> Style {
        let style = self.style(match cell.glyph {
            Glyph::Inverse(_) => Tone::Inverse,
            _ => Tone::Normal,
        });
        match self.shown_theme() {
            Theme::Atari => {
                style.fg(cell.ink.colour()).bg(cell.paper.unwrap_or(Paint::Tunnel).colour())
            }
            Theme::Zx81 | Theme::Plain => style,
        }
    }

    /// Swaps what the output cannot show for the nearest thing that it can.
    pub fn finish(self, buffer: &mut Buffer) {
        if self.charset == Charset::Ascii {
            for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                cell.set_char(cell.symbol().chars().next().map_or('?', ascii_for));
            }
        }
        if self.depth == Depth::Indexed {
            // A screen has a handful of colours, and the search for the nearest is slow.
            let mut known: HashMap<Color, Color> = HashMap::new();
            let same_colours = |a: &buffer::Cell, b: &buffer::Cell| (a.fg, a.bg) == (b.fg, b.bg);
            for run in buffer.content.chunk_by_mut(same_colours) {
                let [fg, bg] = [run[0].fg, run[0].bg]
                    .map(|rgb| *known.entry(rgb).or_insert_with(|| indexed(rgb)));
                run.iter_mut().for_each(|cell| (cell.fg, cell.bg) = (fg, bg));
            }
        }
    }

    fn shown_theme(self) -> Theme {
        if self.depth == Depth::NoColour { Theme::Plain } else { self.theme }
    }
}

fn indexed(colour: Color) -> Color {
    match colour {
        Color::Rgb(r, g, b) => {
            Color::Indexed(anstyle_lossy::rgb_to_xterm((r, g, b).into()).index())
        }
        other => other,
    }
}

fn ascii_for(symbol: char) -> char {
    match symbol {
        '█' => '#',
        '▒' => '%',
        '▀' => '"',
        '▄' => 'm',
        '▘' => '\'',
        '▝' => '`',
        '▖' | '·' => '.',
        '▗' => ',',
        '▚' => '\\',
        '▞' => '/',
        '▛' => 'P',
        '▜' => 'Y',
        '▙' => 'b',
        '▟' => 'd',
        '─' => '-',
        '═' => '=',
        '│' | '▌' | '▐' => '|',
        '┌' | '┐' | '└' | '┘' | '├' | '┤' | '┬' | '┴' | '┼' => '+',
        '⊕' => 'X',
        '←' => '<',
        '→' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '↕' => 'I',
        _ => '?',
    }
}
