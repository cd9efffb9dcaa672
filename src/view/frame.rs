//! The rules and titles round the panes. The `zx81` theme has the machine's blocks and capitals.

use ratatui::{
    layout::Rect,
    symbols::border::{self, Set},
    text::{Line, Span},
    widgets::{Block, Borders},
};

use super::{layout::inside, pane::Pane};
use crate::art::{Charset, Look, Theme, Tone};

const BLOCK_RULES: Set = Set { top_left: "▛", ..border::QUADRANT_OUTSIDE };
const LINE_RULES: Set = Set { top_left: "┬", ..border::PLAIN };

impl Pane<'_> {
    /// Draws a pane's rules and title, and gives its inside. Panes above and left come first.
    pub fn framed(&mut self, area: Rect, title: &str) -> Pane<'_> {
        let sides = if area.x > 0 { Borders::TOP | Borders::LEFT } else { Borders::TOP };
        let rules = if has_blocks(self.look()) { BLOCK_RULES } else { LINE_RULES };
        self.render(block(self.look(), title).borders(sides).border_set(rules), area);
        self.join_rules(area);
        self.part(inside(area))
    }

    /// Clears a box on top of the panes, and gives its inside.
    pub fn boxed(&mut self, area: Rect, title: &str) -> Pane<'_> {
        let rules = if has_blocks(self.look()) { border::QUADRANT_OUTSIDE } else { border::PLAIN };
        let block = block(self.look(), title).borders(Borders::ALL).border_set(rules);
        let inner = block.inner(area);
        self.part(area).clear();
        self.render(block, area);
        self.part(inner)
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

fn block(look: Look, title: &str) -> Block<'static> {
    let (title, rule_tone, title_tone) = match look.shown_theme() {
        Theme::Zx81 => (title.to_uppercase().replace("0X", "0x"), Tone::Normal, Tone::Inverse),
        Theme::Atari | Theme::Plain => (title.to_owned(), Tone::Faint, Tone::Strong),
    };
    let block = Block::new().border_style(look.style(rule_tone));
    match title.is_empty() {
        true => block,
        false => {
            block.title(Line::from(Span::styled(format!(" {title} "), look.style(title_tone))))
        }
    }
}
