//! Where each room lies on the map. The path wraps like a line of print.

use ratatui::layout::Position;

use crate::jungle::{Jungle, Room};

/// The columns before a line: for its first room's number and an arrow, or for the arrow alone.
pub const LEFT: u16 = 7;
const NARROW_LEFT: u16 = 2;
const RIGHT: u16 = 3;
/// A line has numbers over it and under it. With one more row, there is air between them.
const LEAST_PITCH: u16 = 3;
const PITCH: u16 = 4;
const WIDEST_SCALE: u16 = 6;

#[derive(Clone, Copy, Debug)]
pub struct Lines {
    /// The column of each line's first room.
    pub left: u16,
    /// The columns for each room.
    pub scale: u16,
    /// The rooms on a whole line.
    pub length: u16,
    count: u16,
    /// The rows from one line to the next.
    pitch: u16,
    /// The lines that are on show at once, and the row of the first.
    pub page: u16,
    top: u16,
}

impl Lines {
    fn new(jungle: Jungle, width: u16, scale: u16, left: u16) -> Self {
        let rooms = u16::from(jungle.room_count());
        let length = ((width - left - RIGHT) / scale).min(rooms);
        let count = rooms.div_ceil(length);
        Self { left, scale, length, count, pitch: PITCH, page: count, top: 1 }
    }

    /// At the widest scale that has air between its lines in this many rows.
    pub fn widest(jungle: Jungle, width: u16, rows: u16) -> Option<Self> {
        let scales = (1..=WIDEST_SCALE).rev().map(|scale| Self::new(jungle, width, scale, LEFT));
        scales.into_iter().find(|lines| lines.rows() <= rows)
    }

    /// In as few lines as there can be.
    pub fn fewest(jungle: Jungle, width: u16) -> Self {
        let [numbered, bare] = [LEFT, NARROW_LEFT].map(|left| Self::new(jungle, width, 1, left));
        if bare.count < numbered.count { bare } else { numbered }
    }

    pub fn rows(self) -> u16 {
        self.count * PITCH
    }

    pub fn least_rows(self) -> u16 {
        self.count * LEAST_PITCH
    }

    /// Spread over this many rows. If they are too few, it shows a page of lines at a time.
    pub fn within(self, rows: u16) -> Self {
        let pitch = (rows / self.count).clamp(LEAST_PITCH, PITCH + 1);
        let page = (rows / pitch).min(self.count);
        let used = (page - 1) * pitch + LEAST_PITCH;
        Self { pitch, page, top: 1 + (rows - used).div_ceil(2), ..self }
    }

    pub fn has_air(self) -> bool {
        self.pitch >= PITCH
    }

    pub fn line_of(self, room: Room) -> u16 {
        u16::from(room.number() - 1) / self.length
    }

    /// Where a room lies on the page that has its line.
    pub fn place(self, room: Room) -> Position {
        let along = u16::from(room.number() - 1) % self.length;
        Position::new(
            self.left + along * self.scale,
            self.top + self.line_of(room) % self.page * self.pitch,
        )
    }
}
