//! A rectangle of the screen with its own origin. Whatever is written to it is clipped.

use std::cell;

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Margin, Position, Rect, Size},
    text::Span,
    widgets::Widget,
};

use crate::app::{Action, App, Binding};
use crate::art::{
    Canvas, Charset, Layers, Look, Plan, Scene, Tone,
    font::{LargeLine, Lettering},
    thumbnail,
};

pub struct Pane<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    look: Look,
    click: Option<&'a Click>,
}

/// A click's meaning is found by drawing. The last thing drawn under it decides.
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

    /// Makes a click on `area`, which starts with a binding's `label`, do what is usual for it.
    /// Each key that the label names acts as itself.
    pub fn on_click_keys(&self, area: Rect, label: &str, binding: &Binding, app: &App) {
        self.on_click(area, app.usual_action(binding));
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

    /// Whether the cell is inside it, and shows nothing.
    pub fn is_blank(&self, x: u16, y: u16) -> bool {
        let is_blank = |cell: &Cell| cell.symbol() == " " && cell.modifier.is_empty();
        x < self.width()
            && y < self.height()
            && is_blank(&self.buffer[(self.area.x + x, self.area.y + y)])
    }

    pub fn clear(&mut self) {
        #[cfg(test)]
        super::tests::proof::cleared(self.area);
        let mut blank = Cell::EMPTY;
        blank.set_style(self.look.style(Tone::Normal));
        for row in self.area.rows().filter(|row| row.width > 0) {
            let start = self.buffer.index_of(row.x, row.y);
            self.buffer.content[start..][..row.width.into()].fill(blank.clone());
        }
    }

    /// Writes one line, and gives the column after it.
    pub fn put(&mut self, x: u16, y: u16, text: &str, tone: Tone) -> u16 {
        #[cfg(test)]
        super::tests::proof::written(text, self.placed(Rect::new(x, y, width_of(text), 1)));
        // Most text is like this, and needs no search for its graphemes and their widths.
        if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
            return self.put_narrow(x, y, text, tone);
        }
        if x >= self.width() || y >= self.height() {
            return x;
        }
        let (room, style) = (usize::from(self.width() - x), self.look.style(tone));
        let (x, y) = (self.area.x + x, self.area.y + y);
        let (end, _) = self.buffer.set_stringn(x, y, text, room, style);
        // The cell that a double-width character covers has just lost its colours.
        self.buffer.set_style(Rect::new(x, y, end - x, 1), style);
        end - self.area.x
    }

    pub fn restyle(&mut self, area: Rect, tone: Tone) {
        self.buffer.set_style(self.placed(area), self.look.style(tone));
    }

    pub fn put_char(&mut self, x: u16, y: u16, symbol: char, tone: Tone) {
        self.put_narrow(x, y, symbol.encode_utf8(&mut [0; 4]), tone);
    }

    /// Writes characters that are known to fill one cell each, and gives the column after them.
    fn put_narrow(&mut self, x: u16, y: u16, text: &str, tone: Tone) -> u16 {
        if x >= self.width() || y >= self.height() {
            return x;
        }
        let (style, room) = (self.look.style(tone), usize::from(self.width() - x));
        let start = self.buffer.index_of(self.area.x + x, self.area.y + y);
        let mut end = x;
        for (cell, symbol) in self.buffer.content[start..][..room].iter_mut().zip(text.chars()) {
            cell.set_char(symbol).set_style(style);
            end += 1;
        }
        end
    }

    pub fn centre(&mut self, y: u16, text: &str, tone: Tone) {
        self.put(self.width().saturating_sub(width_of(text)) / 2, y, text, tone);
    }

    pub fn right(&mut self, y: u16, text: &str, tone: Tone) {
        self.put(self.width().saturating_sub(width_of(text)), y, text, tone);
    }

    /// Writes a paragraph from column `x` to the right edge, and gives the row after it. A
    /// paragraph that does not fit is left out whole.
    pub fn wrap(&mut self, x: u16, y: u16, text: &str, tone: Tone) -> u16 {
        let lines = textwrap::wrap(text, usize::from(self.width() - x));
        if usize::from(y) + lines.len() > self.height().into() {
            return y;
        }
        lines.iter().fold(y, |y, line| {
            self.put(x, y, line, tone);
            y + 1
        })
    }

    /// Writes as much of a paragraph as fits, and then `etc` if that is not all of it.
    pub fn abridge(&mut self, text: &str, etc: &str, tone: Tone) {
        let lines = textwrap::wrap(text, usize::from(self.width()));
        for (y, line) in (0..self.height()).zip(&lines) {
            if y + 1 == self.height() && lines.len() > self.height().into() {
                self.put(0, y, etc, Tone::Faint)
            } else {
                self.put(0, y, line, tone)
            };
        }
    }

    /// Large letters are made of blocks, which ASCII lacks.
    pub fn has_large_print(&self) -> bool {
        self.look.charset == Charset::Unicode
    }

    /// Writes in any lettering, and gives the column after it. In ASCII, plain letters stand in for large.
    pub fn letter(&mut self, x: u16, y: u16, text: &str, lettering: Lettering, tone: Tone) -> u16 {
        if lettering == Lettering::Plain {
            self.put(x, y, text, tone)
        } else if self.has_large_print() {
            self.blocks(x, y, text, &lettering.line(text), tone)
        } else {
            let width = lettering.width(text);
            self.part(Rect::new(x, y, width, Lettering::ROWS)).centre(1, text, tone);
            x + width
        }
    }

    /// Writes a line of large print, which says `text`, and gives the column after it.
    #[cfg_attr(not(test), expect(unused_variables, reason = "only the tests read the text"))]
    pub fn blocks(&mut self, x: u16, y: u16, text: &str, line: &LargeLine, tone: Tone) -> u16 {
        #[cfg(test)]
        super::tests::proof::said(text, self.area.y + y);
        (y..).zip(line.rows()).fold(x, |_, (y, row)| {
            #[cfg(test)]
            super::tests::proof::written(&row, self.placed(Rect::new(x, y, width_of(&row), 1)));
            self.put_narrow(x, y, &row, tone)
        })
    }

    pub fn centre_large(&mut self, y: u16, text: &str, lettering: Lettering, tone: Tone) {
        let x = self.width().saturating_sub(lettering.width(text)) / 2;
        self.letter(x, y, text, lettering, tone);
    }

    /// Where a scene's parts lie if it fills this pane.
    pub fn plan(&self) -> Plan {
        Plan::new(self.size(), self.look.charset)
    }

    pub fn scene(&mut self, scene: &Scene) {
        self.canvas(&Layers::new(scene, &self.plan()).flattened());
    }

    /// A room's scene if that fits, and otherwise its small picture.
    pub fn picture(&mut self, scene: &Scene) {
        if self.plan().size() == self.size() {
            return self.scene(scene);
        }
        let size = Size::new(self.width(), self.height().min(thumbnail::USUAL.height));
        self.canvas(&thumbnail::draw(scene, size, self.look.charset));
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
    let width = if text.is_ascii() { text.len() } else { Span::raw(text).width() };
    width.try_into().unwrap_or(u16::MAX)
}

/// A formula or a list, with places to wrap if it is wider than `width`.
pub fn breakable(text: &str, width: u16) -> String {
    if width_of(text) > width {
        text.replace('+', "+ ").replace(',', ", ")
    } else {
        text.to_owned()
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
