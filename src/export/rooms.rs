//! The rows of `list`, `map` and `walk`. Their keys and values are promises.

use std::io::{self, Write};

use super::table::{Column, TableFormat, text, write_table};
use crate::jungle::{
    Direction, Jungle, Outcome, Room, Step, TUNNEL_STRIDE, Treasure, Tunnel, Walk,
};
use crate::notation::{Moves, spell_steps};

type Listed = (Room, Jungle);

const FULL: [Column<Listed>; 13] = [
    Column("room", 0, |(room, _)| room.number().into()),
    Column("byte", 0, |(room, _)| text(room.byte())),
    Column("trees", 0, |(room, _)| room.trees().into()),
    Column("hazard", 0, |(room, _)| slug(Some(room.hazard()))),
    Column("vine", 0, |(room, _)| room.has_vine().into()),
    Column("ladder", 0, |(room, _)| room.has_ladder().into()),
    Column("objects", 0, |(room, _)| slug(room.objects())),
    Column("treasure", 0, |(room, _)| slug(room.treasure())),
    Column("points", 0, |(room, _)| room.treasure().map_or(0, Treasure::points).into()),
    Column("wall", 0, |(room, _)| slug(room.wall())),
    Column("scorpion", 0, |(room, _)| (!room.has_ladder()).into()),
    Column("left", 0, |&(room, jungle)| text(jungle.next(room, Direction::Left).byte())),
    Column("right", 0, |&(room, jungle)| text(jungle.next(room, Direction::Right).byte())),
];

const TUNNELS: [Column<Listed>; 5] = [
    Column("lane", 0, |(room, _)| (usize::from(room.number()) % TUNNEL_STRIDE).into()),
    Column("tunnel_left", 0, |&(room, jungle)| {
        text(jungle.advance(room, Direction::Left, TUNNEL_STRIDE).byte())
    }),
    Column("tunnel_right", 0, |&(room, jungle)| {
        text(jungle.advance(room, Direction::Right, TUNNEL_STRIDE).byte())
    }),
    Column("exit", 0, |&(room, jungle)| {
        Tunnel::below(room, jungle).and_then(|tunnel| tunnel.exit).map(Room::number).into()
    }),
    Column("screens_saved", 0, |&(room, jungle)| {
        let through = Tunnel::below(room, jungle).filter(|tunnel| tunnel.exit.is_some());
        through.map_or(0, |tunnel| tunnel.saving(jungle)).into()
    }),
];

const CLASSIC: [Column<Listed>; 6] = [
    Column("room", 4, |(room, _)| room.number().into()),
    Column("dec", 3, |(room, _)| room.byte().value().into()),
    Column("hex", 4, |(room, _)| text(room.byte())),
    Column("trees", 5, |(room, _)| room.trees().into()),
    Column("hazard", 30, |&(room, _)| text(hazard_in_full(room))),
    Column("objects", 0, |(room, _)| room.objects().map_or(text("none"), text)),
];

struct Row {
    number: usize,
    step: Step,
    outcome: Outcome,
    after: Walk,
}

const STEPS: [Column<Row>; 7] = [
    Column("step", 7, |row| row.number.into()),
    Column("move", 1, |row| text(spell_steps([row.step]))),
    Column("outcome", 6, |row| text(row.outcome)),
    Column("room", 3, |row| row.after.room().number().into()),
    Column("byte", 4, |row| text(row.after.room().byte())),
    Column("level", 7, |row| text(row.after.harry().level())),
    Column("score", 6, |row| row.after.score().into()),
];

pub fn write_list(
    jungle: Jungle,
    rooms: impl Iterator<Item = Room>,
    format: TableFormat,
    out: &mut dyn Write,
) -> io::Result<()> {
    write_warning(jungle, format, out)?;
    let columns = if format == TableFormat::Table { &CLASSIC[..] } else { &FULL };
    write_table(columns, rooms.map(|room| (room, jungle)), format, out)
}

pub fn write_map(jungle: Jungle, format: TableFormat, out: &mut dyn Write) -> io::Result<()> {
    let columns: Vec<Column<Listed>> = FULL.into_iter().chain(TUNNELS).collect();
    write_table(&columns, jungle.rooms().map(|room| (room, jungle)), format, out)
}

pub fn write_walk(moves: &Moves, format: TableFormat, out: &mut dyn Write) -> io::Result<()> {
    let mut walk = Walk::new(moves.start.jungle, moves.start.room);
    write_warning(walk.jungle, format, out)?;
    let rows = (1..).zip(&moves.steps).map(|(number, &step)| {
        let outcome = walk.take(step);
        Row { number, step, outcome, after: walk.clone() }
    });
    write_table(&STEPS, rows, format, out)
}

/// A table for people says when its jungle is not the game's.
pub(super) fn write_warning(
    jungle: Jungle,
    format: TableFormat,
    out: &mut dyn Write,
) -> io::Result<()> {
    if jungle.is_original() || format != TableFormat::Table {
        return Ok(());
    }
    let (taps, rooms) = (jungle.register().taps(), jungle.room_count());
    writeln!(out, "Not the original jungle: taps {taps} make {rooms} rooms.")
}

fn slug(name: Option<impl ToString>) -> serde_json::Value {
    text(name.map_or("none".to_owned(), |name| name.to_string().replace(' ', "-")))
}

fn hazard_in_full(room: Room) -> String {
    match (room.hazard(), room.wall(), room.treasure()) {
        (hazard, Some(side), _) => format!("{hazard}, wall {side}"),
        (hazard, _, Some(treasure)) => format!("{hazard}, {treasure}"),
        (hazard, ..) if room.has_vine() => format!("{hazard}, vine"),
        (hazard, ..) => hazard.to_string(),
    }
}
