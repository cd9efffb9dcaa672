//! A route as an itinerary, as JSON, or as bare MOVES.

use std::io::{self, Write};

use itertools::Itertools;
use serde_json::json;

use super::{
    rooms::write_warning,
    table::{Column, TableFormat, text, write_table},
};
use crate::{
    jungle::{Level, Move, Route, Step, Walk},
    named::named,
    notation::{Moves, Start, spell_steps},
};

named! {
    pub enum RouteFormat {
        Table = "table",
        Json = "json",
        Moves = "moves",
    }
}

/// Some moves in one direction, ending at a turn or a treasure.
struct Leg {
    moves: Vec<Move>,
    after: Walk,
}

const LEGS: [Column<Leg>; 6] = [
    Column("moves", 5, |leg| text(spell_steps(leg.moves.iter().copied().map(Step::Move)))),
    Column("room", 3, |leg| leg.after.room().number().into()),
    Column("byte", 4, |leg| text(leg.after.room().byte())),
    Column("screens", 3, |leg| leg.after.screens().into()),
    Column("score", 6, |leg| leg.after.score().into()),
    Column("what to do", 0, |leg| text(leg.advice())),
];

pub fn write_route(route: &Route, format: RouteFormat, out: &mut dyn Write) -> io::Result<()> {
    let start = Start { jungle: route.jungle, room: route.start.room() };
    let legs = legs(route);
    let end = legs[legs.len() - 1].after.clone();
    let moves = route.to_string();
    match format {
        RouteFormat::Moves if start == Start::default() => writeln!(out, "{moves}"),
        RouteFormat::Moves => {
            let header = Moves { start, steps: Vec::new() }.header();
            writeln!(out, "{}", format!("{moves} {header}").trim_start())
        }
        RouteFormat::Json => {
            let object = json!({
                "from": start.room.number(),
                "to": end.room().number(),
                "taps": text(route.jungle.register().taps()),
                "screens": end.screens(),
                "climbs": end.climbs(),
                "treasures": end.taken.len(),
                "score": end.score(),
                "moves": moves,
            });
            writeln!(out, "{object:#}")
        }
        RouteFormat::Table => {
            write_warning(route.jungle, TableFormat::Table, out)?;
            write_table(&LEGS, legs.into_iter(), TableFormat::Table, out)?;
            let (taken, all) = (end.taken.len(), route.jungle.treasures().len());
            writeln!(out, "\nShortest possible: {}, taking {taken} of {all} treasures.", end.cost)
        }
    }
}

/// The start, as a leg of no moves, and then the rest.
fn legs(route: &Route) -> Vec<Leg> {
    let mut walk = Walk::new(route.jungle, route.start.room());
    let mut legs = vec![Leg { moves: Vec::new(), after: walk.clone() }];
    let mut moves = Vec::new();
    for (index, &step) in route.moves.iter().enumerate() {
        walk.step(step);
        moves.push(step);
        if walk.found.is_some() || route.moves.get(index + 1) != Some(&step) {
            legs.push(Leg { moves: std::mem::take(&mut moves), after: walk.clone() });
        }
    }
    legs
}

impl Leg {
    fn advice(&self) -> String {
        let travel = match (self.moves.first(), self.after.harry().level()) {
            (None, _) => "start".to_owned(),
            (Some(step @ (Move::Up | Move::Down)), _) => format!("climb {}", step.word()),
            (Some(step), Level::Surface) => format!("walk {}", step.word()),
            (Some(step), Level::Tunnel) => format!("follow the tunnel {}", step.word()),
        };
        let prize = self.after.found.map(|treasure| format!("take the {treasure}"));
        [travel].into_iter().chain(prize).join(", ")
    }
}
