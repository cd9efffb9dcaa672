//! The title bar, the thin rules between panes, and the box round a popup.

use itertools::iproduct;
use ratatui::{
    layout::{Margin, Rect},
    widgets::Block,
};

use super::pane::{Pane, width_of};
use crate::art::{Theme, Tone};

/// The least columns between a title's two parts.
const GAP: u16 = 3;

/// Each part has its wordings, from the longest to the shortest.
pub struct Title {
    /// What the screen is about.
    pub subject: Vec<String>,
    /// It stands at the right, if there is room.
    pub aside: Vec<String>,
}

impl Pane<'_> {
    pub fn title_bar(&mut self, Title { subject, aside }: &Title) {
        self.put(0, 0, &" ".repeat(self.width().into()), Tone::Inverse);
        let bar = &mut self.from(0, 0).padded(1);
        let asides = aside.iter().map(String::as_str).chain([""]);
        let fits = |(aside, subject): &(&str, &String)| {
            width_of(subject) + width_of(aside) + GAP.min(width_of(aside)) <= bar.width()
        };
        let Some((aside, subject)) = iproduct!(asides, subject).find(fits) else { return };
        bar.put(0, 0, &bar.capitals(subject), Tone::Inverse);
        bar.right(0, &bar.capitals(aside), Tone::Inverse);
    }

    /// A thin line along the top row.
    pub fn rule(&mut self) {
        (0..self.width()).for_each(|x| self.put_char(x, 0, '─', Tone::Faint));
    }

    /// Clears a box on top of the panes, and gives its inside.
    pub fn boxed(&mut self, area: Rect, title: &str) -> Pane<'_> {
        self.part(area).clear();
        self.render(Block::bordered().border_style(self.look().style(Tone::Normal)), area);
        self.part(area).put(1, 0, &format!(" {title} "), Tone::Strong);
        self.part(area.inner(Margin::new(1, 1)))
    }

    /// The ZX81 had no small letters.
    fn capitals(&self, text: &str) -> String {
        match self.look().shown_theme() {
            Theme::Zx81 => text.to_uppercase().replace("0X", "0x"),
            Theme::Atari | Theme::Plain => text.to_owned(),
        }
    }
}
