//! Where each room lies on the map. The path wraps like a line of print.

use ratatui::layout::Position;

use crate::jungle::{Jungle, Room};

/// The columns before a line, for its first room's number and an arrow, and after it.
pub const LEFT: u16 = 7;
const RIGHT: u16 = 3;
/// A line has its numbers over it and a tunnel under it. In a crowded map, those share a row.
const PITCH: u16 = 3;
const CROWDED_PITCH: u16 = 2;
const WIDEST_SCALE: u16 = 6;

#[derive(Clone, Copy, Debug)]
pub struct Lines {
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
    pub fn new(jungle: Jungle, width: u16, scale: u16) -> Self {
        let rooms = u16::from(jungle.room_count());
        let length = ((width - LEFT - RIGHT) / scale).min(rooms);
        let count = rooms.div_ceil(length);
        Self { scale, length, count, pitch: PITCH, page: count, top: 2 }
    }

    /// At the widest scale that fits in this many rows.
    pub fn widest(jungle: Jungle, width: u16, rows: u16) -> Option<Self> {
        let scales = (1..=WIDEST_SCALE).rev().map(|scale| Self::new(jungle, width, scale));
        scales.into_iter().find(|lines| lines.rows() <= rows)
    }

    /// With a blank row at the top.
    pub fn rows(self) -> u16 {
        1 + self.count * PITCH
    }

    pub fn crowded_rows(self) -> u16 {
        1 + self.count * CROWDED_PITCH
    }

    /// Spread over this many rows. If they are too few, it shows a page of lines at a time.
    pub fn within(self, rows: u16) -> Self {
        let pitch = ((rows - 1) / self.count).clamp(CROWDED_PITCH, PITCH + 1);
        let page = ((rows - 1) / pitch).min(self.count);
        let used = (page - 1) * pitch + PITCH;
        Self { pitch, page, top: 1 + (rows - used).div_ceil(2), ..self }
    }

    pub fn is_crowded(self) -> bool {
        self.pitch < PITCH
    }

    pub fn line_of(self, room: Room) -> u16 {
        u16::from(room.number() - 1) / self.length
    }

    /// Its place on its own page.
    pub fn place(self, room: Room) -> Position {
        let along = u16::from(room.number() - 1) % self.length;
        Position::new(
            LEFT + along * self.scale,
            self.top + self.line_of(room) % self.page * self.pitch,
        )
    }
}
