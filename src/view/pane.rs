//! A rectangle of the screen with its own origin. Whatever is written to it is clipped.

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Margin, Rect},
    symbols::merge::MergeStrategy,
    text::Span,
    widgets::{Block, Widget},
};

use crate::art::{Look, Scale, Scene, Stage, Tone, font::Lettering};

pub struct Pane<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    look: Look,
}

impl<'a> Pane<'a> {
    /// The whole buffer, blanked to the theme's paper.
    pub fn covering(buffer: &'a mut Buffer, look: Look) -> Self {
        let mut pane = Self { area: buffer.area, buffer, look };
        pane.clear();
        pane
    }

    pub fn width(&self) -> u16 {
        self.area.width
    }

    pub fn height(&self) -> u16 {
        self.area.height
    }

    pub fn part(&mut self, area: Rect) -> Pane<'_> {
        Pane { area: self.placed(area), buffer: self.buffer, look: self.look }
    }

    /// All that lies right of `x` and below `y`.
    pub fn from(&mut self, x: u16, y: u16) -> Pane<'_> {
        self.part(Rect::new(x, y, self.width(), self.height()))
    }

    /// The same pane with a margin at each side.
    pub fn padded(self, margin: u16) -> Self {
        Self { area: self.area.inner(Margin::new(margin, 0)), ..self }
    }

    /// Draws a titled border round `area`, joined to any that it meets, and gives the inside.
    pub fn framed(&mut self, area: Rect, title: &str) -> Pane<'_> {
        let block = Block::bordered().border_style(self.look.style(Tone::Faint));
        block.merge_borders(MergeStrategy::Exact).render(self.placed(area), self.buffer);
        self.part(area.inner(Margin::new(1, 0))).put(0, 0, &format!(" {title} "), Tone::Strong);
        self.part(area.inner(Margin::new(1, 1)))
    }

    pub fn clear(&mut self) {
        let mut blank = Cell::EMPTY;
        blank.set_style(self.look.style(Tone::Normal));
        for row in self.area.rows().filter(|row| row.width > 0) {
            let start = self.buffer.index_of(row.x, row.y);
            self.buffer.content[start..][..row.width.into()].fill(blank.clone());
        }
    }

    /// Writes one line, and gives the column after it.
    pub fn put(&mut self, x: u16, y: u16, text: &str, tone: Tone) -> u16 {
        if x >= self.width() || y >= self.height() {
            return x;
        }
        let (room, style) = (usize::from(self.width() - x), self.look.style(tone));
        self.buffer.set_stringn(self.area.x + x, self.area.y + y, text, room, style).0 - self.area.x
    }

    pub fn put_char(&mut self, x: u16, y: u16, symbol: char, tone: Tone) {
        if x < self.width() && y < self.height() {
            self.buffer[(self.area.x + x, self.area.y + y)]
                .set_char(symbol)
                .set_style(self.look.style(tone));
        }
    }

    pub fn centre(&mut self, y: u16, text: &str, tone: Tone) {
        self.put(self.width().saturating_sub(width_of(text)) / 2, y, text, tone);
    }

    pub fn right(&mut self, y: u16, text: &str, tone: Tone) {
        self.put(self.width().saturating_sub(width_of(text)), y, text, tone);
    }

    /// Writes a paragraph from column `x` to the right edge, and gives the row after it.
    pub fn wrap(&mut self, x: u16, y: u16, text: &str, tone: Tone) -> u16 {
        let lines = textwrap::wrap(text, usize::from(self.width().saturating_sub(x)).max(1));
        lines.iter().fold(y, |y, line| {
            self.put(x, y, line, tone);
            y + 1
        })
    }

    /// Writes large letters, and gives the column after them.
    pub fn large(&mut self, x: u16, y: u16, text: &str, lettering: Lettering, tone: Tone) -> u16 {
        (y..).zip(lettering.rows(text)).fold(x, |_, (y, row)| self.put(x, y, &row, tone))
    }

    pub fn centre_large(&mut self, y: u16, text: &str, lettering: Lettering, tone: Tone) {
        self.large(
            self.width().saturating_sub(lettering.width(text)) / 2,
            y,
            text,
            lettering,
            tone,
        );
    }

    /// Lays out symbols and their meanings like running text, and gives the row after them.
    pub fn legend(&mut self, mut y: u16, entries: &[(impl AsRef<str>, &str)]) -> u16 {
        let mut x = 0;
        for (symbol, meaning) in entries {
            let symbol = symbol.as_ref();
            if x + width_of(symbol) + 1 + width_of(meaning) > self.width() {
                (x, y) = (0, y + 1);
            }
            x = self.put(x, y, symbol, Tone::Strong);
            x = self.put(x + 1, y, meaning, Tone::Faint) + 2;
        }
        y + 1
    }

    pub fn stage(&mut self, stage: &Stage, scale: Scale) {
        self.scene(&Scene::new(stage, scale, self.look.charset));
    }

    pub fn scene(&mut self, scene: &Scene) {
        scene.draw(self.buffer, self.area.as_position(), self.look);
    }

    fn placed(&self, area: Rect) -> Rect {
        let corner = (self.area.x.saturating_add(area.x), self.area.y.saturating_add(area.y));
        Rect::new(corner.0, corner.1, area.width, area.height).intersection(self.area)
    }
}

pub fn width_of(text: &str) -> u16 {
    Span::raw(text).width().try_into().unwrap_or(u16::MAX)
}

/// How many rows [`Pane::wrap`] takes for `text`.
pub fn lines_in(text: &str, width: u16) -> u16 {
    textwrap::wrap(text, usize::from(width)).len() as u16
}
