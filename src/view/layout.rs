//! Where the panes go. Each rectangle includes its border, which it shares with its neighbours.
//!
//! ```text
//! ┌ main ────────┬ side ─┐
//! │              │       │
//! ├ lower ───────┴───────┤
//! └─ notice ─────────────┘
//!  keys
//! ```

use ratatui::layout::{Rect, Size};

use crate::art::Scale;

pub const SMALLEST: Size = Size::new(80, 24);

const WIDEST_SIDE: u16 = 53;
const TALLEST_LOWER: u16 = 10;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub scale: Scale,
    /// All three panes.
    pub frame: Rect,
    pub main: Rect,
    pub side: Rect,
    pub lower: Rect,
    /// The bottom border and the row of keys under it.
    pub footer: Rect,
}

impl Layout {
    /// The scene grows by whole steps, the other panes take what they can use, and the whole
    /// is centred in what is left.
    pub fn fitting(size: Size) -> Option<Self> {
        let least = Scale::SMALLEST.size();
        let scale = Scale::within(Size::new(
            size.width.checked_sub(SMALLEST.width)? + least.width,
            size.height.checked_sub(SMALLEST.height)? + least.height,
        ))?;
        let scene = scale.size();
        let width = size.width.min(scene.width + WIDEST_SIDE + 3);
        let height = (size.height - 1).min(scene.height + TALLEST_LOWER + 3);
        let frame =
            Rect::new((size.width - width) / 2, (size.height - 1 - height) / 2, width, height);
        let main = Rect { width: scene.width + 2, ..frame };
        let side = Rect { x: main.right() - 1, width: width - main.width + 1, ..frame };
        let footer = Rect { y: frame.bottom() - 1, height: 2, ..frame };
        let layout = Self { scale, frame, main, side, lower: frame, footer };
        Some(layout.with_lower(height - scene.height - 3))
    }

    /// The same frame, with this many rows inside the lower pane.
    pub fn with_lower(self, rows: u16) -> Self {
        let (upper, lower) = split_off_bottom(self.frame, rows);
        let height = upper.height;
        Self {
            main: Rect { height, ..self.main },
            side: Rect { height, ..self.side },
            lower,
            ..self
        }
    }

    /// Whether there is room for large lettering.
    pub fn is_large(&self) -> bool {
        self.scale > Scale::SMALLEST
    }
}

/// Two bordered areas that share a border, the second with `rows` inside it.
pub fn split_off_bottom(area: Rect, rows: u16) -> (Rect, Rect) {
    let top = Rect { height: area.height - rows - 1, ..area };
    (top, Rect { y: top.bottom() - 1, height: rows + 2, ..area })
}
