//! The rules and titles round the panes. The `zx81` theme has the machine's blocks and capitals.

use ratatui::{
    layout::{Margin, Offset, Rect},
    symbols::border::{self, Set},
    widgets::{Block, Borders},
};

use super::pane::{Pane, fitting, width_of};
use crate::art::{Charset, Look, Theme, Tone};

const BLOCK_RULES: Set = Set { top_left: "▛", ..border::QUADRANT_OUTSIDE };
const LINE_RULES: Set = Set { top_left: "┬", ..border::PLAIN };

impl Pane<'_> {
    /// Draws a pane's rules and title, and gives its inside. Panes above and left come first.
    pub fn framed(&mut self, area: Rect, title: &str) -> Pane<'_> {
        let sides = if area.x > 0 { Borders::TOP | Borders::LEFT } else { Borders::TOP };
        let rules = if has_blocks(self.look()) { BLOCK_RULES } else { LINE_RULES };
        self.render(block(self.look()).borders(sides).border_set(rules), area);
        self.join_rules(area);
        self.part(Rect { height: 1, ..inside(area) - Offset::new(0, 1) }).title(title);
        self.part(inside(area))
    }

    /// Clears a box on top of the panes, and gives its inside.
    pub fn boxed(&mut self, area: Rect, title: &str) -> Pane<'_> {
        let rules = if has_blocks(self.look()) { border::QUADRANT_OUTSIDE } else { border::PLAIN };
        self.part(area).clear();
        self.render(block(self.look()).borders(Borders::ALL).border_set(rules), area);
        self.part(area).padded(1).title(title);
        self.part(area.inner(Margin::new(1, 1)))
    }

    /// Writes the first of some wordings that fits in a framed pane's rule, after its title.
    pub fn caption(&mut self, area: Rect, wordings: &[String], tone: Tone) {
        let rule = &mut self.part(Rect { width: area.width - 1, height: 1, ..area });
        let is_free = |x: &u16| ["▀", "─", "┴"].contains(&rule.symbol(*x, 0));
        let free = (0..rule.width()).rev().take_while(is_free).count() as u16;
        rule.right(0, fitting(wordings, free), tone);
    }

    /// A title that is too long loses what follows its colon.
    fn title(&mut self, title: &str) {
        let (brief, _) = title.split_once(':').unwrap_or((title, ""));
        let title = if width_of(title) + 2 <= self.width() { title } else { brief };
        let (title, tone) = match self.look().shown_theme() {
            Theme::Zx81 => (title.to_uppercase().replace("0X", "0x"), Tone::Inverse),
            Theme::Atari | Theme::Plain => (title.to_owned(), Tone::Strong),
        };
        if !title.is_empty() {
            self.put(0, 0, &format!(" {title} "), tone);
        }
    }

    /// Meets the lines that come down to the top of `area`, or to its corner.
    fn join_rules(&mut self, area: Rect) {
        let Some(above) = area.y.checked_sub(1) else { return };
        for x in area.left()..area.right() {
            match (self.symbol(x, above), self.symbol(x, area.y)) {
                ("│", "─") => self.put_char(x, area.y, '┴', Tone::Faint),
                ("│", "┬") if self.symbol(x - 1, area.y) == "─" => {
                    self.put_char(x, area.y, '┼', Tone::Faint)
                }
                ("│", "┬") => self.put_char(x, area.y, '├', Tone::Faint),
                _ => {}
            }
        }
    }
}

fn has_blocks(look: Look) -> bool {
    look.shown_theme() == Theme::Zx81 && look.charset == Charset::Unicode
}

fn block(look: Look) -> Block<'static> {
    let tone = if look.shown_theme() == Theme::Zx81 { Tone::Normal } else { Tone::Faint };
    Block::new().border_style(look.style(tone))
}

/// A pane without its rules.
pub fn inside(pane: Rect) -> Rect {
    let rule = u16::from(pane.x > 0);
    Rect::new(pane.x + rule, pane.y + 1, pane.width - rule, pane.height - 1)
}
