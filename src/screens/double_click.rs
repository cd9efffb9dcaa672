//! The second half of a double click must not press whatever the first has put under the pointer.

use std::time::Duration;

use ratatui::layout::Position;

use crate::app::Action;

const DOUBLE_CLICK: Duration = Duration::from_millis(400);
/// The columns and rows that a finger may stray between its two taps.
const STRAY: (u16, u16) = (2, 1);

#[derive(Clone, Copy, Debug)]
pub struct LastClick {
    pub at: Position,
    pub action: Action,
    pub age: Duration,
}

impl LastClick {
    /// A host that reports no time, such as a script, makes no double clicks.
    pub fn is_doubled_by(self, next: Position) -> bool {
        !self.age.is_zero()
            && self.age < DOUBLE_CLICK
            && next.x.abs_diff(self.at.x) <= STRAY.0
            && next.y.abs_diff(self.at.y) <= STRAY.1
    }
}
