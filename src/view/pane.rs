//! A rectangle of the screen with its own origin. Whatever is written to it is clipped.

use std::cell;

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Constraint, Margin, Position, Rect, Size},
    text::{Line, Span, Text},
    widgets::{Row, Table, Widget},
};

use crate::app::{Action, Binding};
use crate::art::{Canvas, Layers, Look, Paint, Plan, Scene, Tone, font::Lettering};

/// A label, and what it says of a room.
pub type Fact = (&'static str, String);

/// The columns that the longest label of a fact takes.
const LABEL: u16 = 8;

pub struct Pane<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    look: Look,
    click: Option<&'a Click>,
}

/// A click's meaning is found by drawing: whatever is drawn under it last has its way.
pub struct Click {
    pub at: Position,
    pub action: cell::Cell<Option<Action>>,
}

impl<'a> Pane<'a> {
    /// An area of the buffer, blanked to the theme's paper.
    pub fn covering(buffer: &'a mut Buffer, area: Rect, look: Look) -> Self {
        let mut pane = Self { area, buffer, look, click: None };
        pane.clear();
        pane
    }

    pub fn listening(self, click: Option<&'a Click>) -> Self {
        Self { click, ..self }
    }

    /// Says what a click on `area` does.
    pub fn on_click(&self, area: Rect, action: impl Into<Option<Action>>) {
        if let Some(click) = self.click.filter(|click| self.placed(area).contains(click.at)) {
            click.action.set(action.into());
        }
    }

    /// Makes `area`, which starts with a binding's `label`, act as its first key. Each key that
    /// the label names acts as itself.
    pub fn on_click_keys(&self, area: Rect, label: &str, binding: &Binding) {
        self.on_click(area, binding.main_keys()[0].1);
        for (key, action) in binding.main_keys() {
            if let Some((before, _)) = label.split_once(&key.to_string()) {
                self.on_click(Rect { x: area.x + width_of(before), width: 1, ..area }, *action);
            }
        }
    }

    pub fn width(&self) -> u16 {
        self.area.width
    }

    pub fn height(&self) -> u16 {
        self.area.height
    }

    pub fn size(&self) -> Size {
        self.area.as_size()
    }

    /// All of it, from its own origin.
    pub fn whole(&self) -> Rect {
        Rect::new(0, 0, self.width(), self.height())
    }

    pub fn look(&self) -> Look {
        self.look
    }

    pub fn part(&mut self, area: Rect) -> Pane<'_> {
        Pane { area: self.placed(area), buffer: self.buffer, look: self.look, click: self.click }
    }

    /// All that lies right of `x` and below `y`.
    pub fn from(&mut self, x: u16, y: u16) -> Pane<'_> {
        self.part(Rect::new(x, y, self.width(), self.height()))
    }

    /// The same pane with a margin at each side.
    pub fn padded(self, margin: u16) -> Self {
        Self { area: self.area.inner(Margin::new(margin, 0)), ..self }
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(self.placed(area), self.buffer);
    }

    pub fn symbol(&self, x: u16, y: u16) -> &str {
        let is_inside = x < self.width() && y < self.height();
        if is_inside { self.buffer[(self.area.x + x, self.area.y + y)].symbol() } else { "" }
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
        let (x, y) = (self.area.x + x, self.area.y + y);
        let (end, _) = self.buffer.set_stringn(x, y, text, room, style);
        // The cell that a double-width character covers has just lost its colours.
        if !text.is_ascii() {
            self.buffer.set_style(Rect::new(x, y, end - x, 1), style);
        }
        end - self.area.x
    }

    pub fn paint(&mut self, x: u16, y: u16, text: &str, ink: Paint, paper: Paint) {
        let end = self.put(x, y, text, Tone::Normal);
        let area = self.placed(Rect::new(x, y, end - x, 1));
        self.buffer.set_style(area, self.look.painted(ink, paper));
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

    /// Writes the first of some wordings that fits, up against the right edge.
    pub fn right_if_room(&mut self, y: u16, wordings: &[String], tone: Tone) {
        self.right(y, fitting(wordings, self.width()), tone);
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

    /// Writes large letters or, with no lettering, plain ones.
    pub fn letter(
        &mut self,
        x: u16,
        y: u16,
        text: &str,
        lettering: Option<Lettering>,
        tone: Tone,
    ) -> u16 {
        match lettering {
            Some(lettering) => self.large(x, y, text, lettering, tone),
            None => self.put(x, y, text, tone),
        }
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

    /// Lays out pairs of words like running text, in two tones.
    pub fn flow(&mut self, pairs: &[(impl AsRef<str>, impl AsRef<str>)], tones: [Tone; 2]) {
        let (mut x, mut y) = (0, 0);
        for (first, second) in pairs {
            let (first, second) = (first.as_ref(), second.as_ref());
            if x > 0 && x + width_of(first) + 1 + width_of(second) > self.width() {
                (x, y) = (0, y + 1);
            }
            x = self.put(x, y, first, tones[0]);
            x = self.put(x + 1, y, second, tones[1]) + 2;
        }
    }

    /// Labels down the left, each with a value that wraps beside it: spaced out if there is
    /// room, and as running text if there is too little.
    pub fn facts(&mut self, facts: &[Fact]) {
        let width = usize::from(self.width().saturating_sub(LABEL + 1)).max(1);
        let wrapped = |value| textwrap::wrap(value, width).into_iter().map(Line::raw).collect();
        let values: Vec<Text> = facts.iter().map(|(_, value)| wrapped(value)).collect();
        let lines: usize = values.iter().map(Text::height).sum();
        let Some(spare) = usize::from(self.height()).checked_sub(lines) else {
            return self.flow(facts, [Tone::Faint, Tone::Normal]);
        };
        let rows = facts.iter().zip(values).map(|(&(label, _), value)| {
            let height = value.height() as u16;
            let row = Row::new([Text::styled(label, self.look.style(Tone::Faint)), value]);
            // The test is made as if every fact had wrapped, so that walking does not flip it.
            row.height(height).bottom_margin(u16::from(spare + lines >= 16))
        });
        let table = Table::new(rows, [Constraint::Length(LABEL), Constraint::Fill(1)]);
        self.render(table, self.whole());
    }

    /// Where a scene's parts lie if it fills this pane.
    pub fn plan(&self) -> Plan {
        Plan::new(self.size(), self.look.charset)
    }

    pub fn scene(&mut self, scene: &Scene) {
        self.canvas(&Layers::new(scene, &self.plan()).flattened());
    }

    pub fn canvas(&mut self, canvas: &Canvas) {
        self.look.show(canvas, self.area, self.buffer);
    }

    fn placed(&self, area: Rect) -> Rect {
        let corner = (self.area.x.saturating_add(area.x), self.area.y.saturating_add(area.y));
        Rect::new(corner.0, corner.1, area.width, area.height).intersection(self.area)
    }
}

pub fn width_of(text: &str) -> u16 {
    Span::raw(text).width().try_into().unwrap_or(u16::MAX)
}

/// A formula or a list, with places to wrap if it is wider than `width`.
pub fn breakable(text: &str, width: u16) -> String {
    match width_of(text) > width {
        true => text.replace('+', "+ ").replace(',', ", "),
        false => text.to_owned(),
    }
}

/// How many rows [`Pane::wrap`] takes for `text`.
pub fn lines_in(text: &str, width: u16) -> u16 {
    textwrap::wrap(text, usize::from(width)).len() as u16
}

/// The first of some wordings that fits in `width` columns, or else nothing.
pub fn fitting(wordings: &[impl AsRef<str>], width: u16) -> &str {
    wordings.iter().map(AsRef::as_ref).find(|text| width_of(text) <= width).unwrap_or_default()
}
