//! What every screen has: a title bar, a body and a footer. Each view lays out its own body.

use ratatui::layout::{Margin, Rect, Size};

use super::stack::{REST, exactly, stack};

/// The least window that shows every word whole. A smaller one shows the corner of it.
pub const SMALLEST: Size = Size::new(40, 10);
/// The body has this many rows before the footer has its rule.
const SHORT_BODY: u16 = 18;

#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub title: Rect,
    pub body: Rect,
    pub rule: Rect,
    pub keys: Rect,
}

impl Window {
    /// Lays out a window of this size, or of [`SMALLEST`] where that is larger.
    pub fn new(size: Size) -> Self {
        let whole =
            Rect::new(0, 0, size.width.max(SMALLEST.width), size.height.max(SMALLEST.height));
        let [title, body, rule, keys] = [0, 1, 2, 3];
        let [title, body, rule, keys] = stack(
            whole,
            [
                exactly(title, 1),
                exactly(keys, 1),
                (body, 0..=SHORT_BODY),
                exactly(rule, 1),
                (body, 0..=REST),
            ],
        );
        Self { title, body, rule, keys: keys.inner(Margin::new(1, 0)) }
    }

    pub fn whole(self) -> Rect {
        self.title.union(self.keys)
    }
}

/// A cell is twice as tall as it is wide, so this is a little short of a square.
pub fn tallest_scene(width: u16) -> u16 {
    width / 5 * 2 + 1
}
