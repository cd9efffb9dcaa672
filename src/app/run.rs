//! One attempt at the treasures: a walk, and the record that can replay it.

use std::{fmt::Write, mem};

use crate::{
    jungle::{Cost, Move, Outcome, Room, Walk},
    notation::{Start, spell_moves},
};

#[derive(Clone, Debug)]
pub struct Run {
    pub walk: Walk,
    pub start: Start,
    /// What it had cost when the last treasure was taken.
    pub finish: Option<Cost>,
    /// The stretches that each ended in a go-to, and then the one being walked.
    earlier: Vec<Leg>,
    current: Leg,
}

#[derive(Clone, Debug)]
struct Leg {
    from: Room,
    moves: Vec<Move>,
}

impl Run {
    pub fn new(start: Start) -> Self {
        let current = Leg { from: start.room, moves: Vec::new() };
        Self {
            walk: Walk::new(start.jungle, start.room),
            start,
            finish: None,
            earlier: Vec::new(),
            current,
        }
    }

    pub fn step(&mut self, step: Move) {
        if self.walk.step(step) == Outcome::Moved {
            self.current.moves.push(step);
            self.arrived();
        }
    }

    pub fn jump(&mut self, room: Room) {
        self.earlier.push(mem::replace(&mut self.current, Leg { from: room, moves: Vec::new() }));
        self.walk.jump(room);
        self.arrived();
    }

    pub fn used_go_to(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// The room where the last go-to, or else the start, put Harry, and his moves since.
    pub fn latest_moves(&self) -> (Room, &[Move]) {
        (self.current.from, &self.current.moves)
    }

    /// A MOVES file that replays to where Harry is. MOVES has no go-to, so it starts at the
    /// last one, and keeps what came before as comments.
    pub fn file_text(&self) -> String {
        let mut text = format!("{}\n", Start { room: self.current.from, ..self.start });
        for Leg { from, moves } in self.earlier.iter().filter(|leg| !leg.moves.is_empty()) {
            let _ = writeln!(
                text,
                "# before a go-to, from room {}: {}",
                from.number(),
                spell_moves(moves)
            );
        }
        text + &textwrap::fill(&spell_moves(&self.current.moves), 78) + "\n"
    }

    fn arrived(&mut self) {
        if self.walk.found().is_some() && self.walk.remaining().len() == 0 {
            self.finish = Some(self.walk.cost());
        }
    }
}
