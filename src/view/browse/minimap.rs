//! The rooms either side of Harry, the tunnel lanes under them, and his place on the ring.

use itertools::Itertools;
use ratatui::layout::Rect;

use crate::{
    art::Tone,
    jungle::{Level, Room, Side, TUNNEL_STRIDE, Walk},
    lfsr::Direction,
    view::{
        pane::Pane,
        symbols::{HARRY, HAZARDS, MARKS, Symbols, VINE},
    },
};

const LABEL: u16 = 9;
/// Columns a room: a side, a wall, the ladder, a wall, a side.
const PITCH: usize = 5;
const WALL: char = '█';

/// In the order that they are drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Row {
    Numbers,
    Bytes,
    Surface,
    /// The lane this many rooms to the right of Harry's.
    Lane(usize),
    Blank,
    Legend,
}

pub fn legend() -> Vec<(&'static str, &'static str)> {
    let below = [("/", "vine"), ("█", "wall"), ("o", "tunnel stop"), ("═", "open to Harry")];
    [&HAZARDS[..], &MARKS, &below].concat()
}

pub fn draw(walk: &Walk, symbols: &Symbols, pane: &mut Pane) {
    let reach = (usize::from(pane.width() - LABEL) / PITCH - 1) / 2;
    let leftmost = walk.jungle().advance(walk.room(), Direction::Left, reach);
    let rooms: Vec<Room> =
        walk.jungle().rooms_from(leftmost, Direction::Right).take(2 * reach + 1).collect();
    let strip = Strip { walk, symbols, rooms, here: reach };

    let mut rows = vec![Row::Numbers, Row::Surface, Row::Lane(0)];
    let spare = pane.height() - 3;
    rows.extend((spare >= 1).then_some(Row::Bytes));
    rows.extend(if spare >= 3 { &[Row::Lane(1), Row::Lane(2)][..] } else { &[] });
    rows.extend((spare >= 7).then_some(Row::Blank));
    rows.extend((spare >= 6).then_some(Row::Legend));
    let left = LABEL + (pane.width() - LABEL - (strip.rooms.len() * PITCH) as u16) / 2;
    for (y, row) in (0..).zip(rows.into_iter().sorted()) {
        let line = &mut pane.part(Rect::new(left, y, pane.width(), 1));
        let label = match row {
            Row::Numbers => strip.numbers(line),
            Row::Bytes => strip.bytes(line),
            Row::Surface => strip.surface(line),
            Row::Lane(shift) => strip.lane(shift, line),
            Row::Blank => "",
            Row::Legend => {
                pane.from(0, y).padded(1).legend(0, &legend());
                ""
            }
        };
        pane.put(1, y, label, Tone::Faint);
    }
}

/// The whole ring, unrolled along a border.
pub fn draw_ring(walk: &Walk, pane: &mut Pane) {
    let last = walk.jungle().room_count();
    let (start, end) = (pane.put(0, 0, " 1 ", Tone::Faint), pane.width() - 5);
    (start..end).for_each(|x| pane.put_char(x, 0, '·', Tone::Faint));
    pane.put(end, 0, &format!(" {last} "), Tone::Faint);
    let along =
        u32::from(walk.room().number() - 1) * u32::from(end - start - 1) / u32::from(last - 1);
    pane.put_char(start + along as u16, 0, HARRY, Tone::Inverse);
}

/// Each method draws one row, and gives its label.
struct Strip<'a> {
    walk: &'a Walk,
    symbols: &'a Symbols,
    rooms: Vec<Room>,
    /// The index of Harry's room.
    here: usize,
}

impl Strip<'_> {
    fn columns(&self) -> impl Iterator<Item = (u16, Room)> {
        (0..).step_by(PITCH).zip(self.rooms.iter().copied())
    }

    fn harrys_column(&self) -> u16 {
        (self.here * PITCH) as u16
    }

    fn numbers(&self, line: &mut Pane) -> &'static str {
        for (x, room) in self.columns() {
            line.put(x, 0, &format!("{:^PITCH$}", room.number()), Tone::Faint);
        }
        let marked = format!("{:^PITCH$}", format!(">{}<", self.walk.room().number()));
        line.put(self.harrys_column(), 0, &marked, Tone::Inverse);
        "room"
    }

    fn bytes(&self, line: &mut Pane) -> &'static str {
        for (x, room) in self.columns() {
            line.put(x, 0, &room.byte().to_string(), Tone::Faint);
        }
        "byte"
    }

    fn surface(&self, line: &mut Pane) -> &'static str {
        for (x, room) in self.columns() {
            let tone = if room.treasure().is_some() { Tone::Strong } else { Tone::Normal };
            let end = line.put(x + 1, 0, &self.symbols.token(room), tone);
            if room.has_vine() {
                line.put_char(end, 0, VINE, tone);
            }
        }
        if self.walk.harry().level() == Level::Surface {
            line.put_char(self.harrys_column(), 0, HARRY, Tone::Inverse);
        }
        "surface"
    }

    /// Only every third room is in a lane, so only their walls are drawn.
    fn lane(&self, shift: usize, line: &mut Pane) -> &'static str {
        let mut cells = vec!['─'; self.rooms.len() * PITCH];
        let stops = cells.chunks_mut(PITCH).zip(&self.rooms);
        for (cells, &room) in stops.skip((self.here + shift) % TUNNEL_STRIDE).step_by(TUNNEL_STRIDE)
        {
            cells[2] = self.symbols.mark(room).filter(|_| room.has_ladder()).unwrap_or('o');
            match room.wall() {
                Some(Direction::Left) => cells[1] = WALL,
                Some(Direction::Right) => cells[3] = WALL,
                None => {}
            }
        }
        if shift > 0 {
            line.put(0, 0, &String::from_iter(cells), Tone::Faint);
            return "other";
        }

        let harry = self.walk.harry();
        let place = self.here * PITCH
            + match (harry.level(), harry.side(), harry.facing()) {
                (Level::Surface, ..) => 2,
                (_, Side::Left, _) => 0,
                (_, Side::Ladder, Direction::Left) => 1,
                (_, Side::Ladder, Direction::Right) => 3,
                (_, Side::Right, _) => 4,
            };
        if harry.level() == Level::Tunnel || harry.room().has_ladder() {
            let (before, after) = cells.split_at_mut(place);
            let open = |cell: &&mut char| **cell != WALL;
            let stretch =
                before.iter_mut().rev().take_while(open).chain(after.iter_mut().take_while(open));
            stretch.filter(|cell| **cell == '─').for_each(|cell| *cell = '═');
        }
        line.put(0, 0, &String::from_iter(cells), Tone::Normal);
        if harry.level() == Level::Tunnel {
            line.put_char(place as u16, 0, HARRY, Tone::Inverse);
        }
        "his lane"
    }
}
