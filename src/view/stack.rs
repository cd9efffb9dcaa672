//! Shares out an area among panes that each have several sizes.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;

/// As the end of a wish: all the rows that are left.
pub const REST: u16 = u16::MAX;

/// A pane, by its place from the top, and the heights that one of its forms can use.
pub type Wish = (usize, RangeInclusive<u16>);

/// Stacks `N` panes down `area`. The wishes are taken in order, so the most important comes first.
/// Each gets as many rows as are free, unless that is too few for it. A pane with no wish granted
/// is empty.
pub fn stack<const N: usize>(area: Rect, wishes: impl IntoIterator<Item = Wish>) -> [Rect; N] {
    let mut heights = [0; N];
    for (pane, wanted) in wishes {
        let within_reach = area.height - heights.iter().sum::<u16>() + heights[pane];
        if wanted.contains(&within_reach.min(*wanted.end())) {
            heights[pane] = within_reach.min(*wanted.end()).max(heights[pane]);
        }
    }
    let mut y = area.y;
    heights.map(|height| {
        y += height;
        Rect { y: y - height, height, ..area }
    })
}

/// A wish for a form that has only one height.
pub fn exactly(pane: usize, rows: u16) -> Wish {
    (pane, rows..=rows)
}

pub fn split_off_right(area: Rect, columns: u16) -> (Rect, Rect) {
    let left = Rect { width: area.width.saturating_sub(columns), ..area };
    (left, Rect { x: left.right(), width: area.width - left.width, ..area })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wish_too_large_is_passed_over_and_later_ones_still_count() {
        let wishes = [exactly(2, 3), (1, 9..=12), (0, 2..=4), (2, 0..=REST), exactly(0, 1)];
        let panes = stack::<3>(Rect::new(0, 5, 1, 10), wishes);
        assert_eq!(panes.map(|pane| (pane.y, pane.height)), [(5, 4), (9, 0), (9, 6)]);
    }
}
