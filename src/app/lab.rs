//! The LFSR view's actions: stepping, rewiring and predicting.

use super::{App, Overlay, world::Deed};
use crate::{
    jungle::{Jungle, Move},
    lfsr::{Bits, Direction, Register, Width},
    notation::parse_guess,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Quiz {
    /// The next state is hidden, and this much of a guess is typed.
    Asking(String),
    /// The guess is in, and the next state is shown beside it.
    Marked(Bits),
}

impl App {
    /// The state that the diagram steps to. A register with no way left is shown going right.
    pub fn next_step(&self) -> (Direction, Bits) {
        let (register, state) = (self.world().register, self.world().state);
        match register.step(state, self.heading) {
            Some(next) => (self.heading, next),
            None => (Direction::Right, register.right(state)),
        }
    }

    pub(super) fn step_bench(&mut self, step: Move) {
        if self.quiz().is_some() {
            self.ask_quiz();
        }
        let world = self.world();
        match step.direction() {
            _ if world.room().is_some() => self.play(&[step]),
            None => self.refuse("This state is no room, so there is no ladder."),
            Some(Direction::Left) if !world.register.is_reversible() => {
                self.refuse("There is no way left: the top bit is lost on each step.");
            }
            Some(direction) => {
                self.heading = direction;
                self.record(Deed::Step(direction));
            }
        }
    }

    pub(super) fn pick(&mut self, direction: Direction) {
        let cells = self.world().register.width().get();
        let turn = if direction == Direction::Left { 1 } else { cells - 1 };
        self.cell = (self.cell() + turn) % cells;
    }

    pub(super) fn toggle_tap(&mut self, cell: u8) {
        let register = self.world().register;
        let top = register.width().top();
        if cell > top {
            return self.refuse(format!("There is no cell {cell}: they run from 0 to {top}."));
        }
        self.cell = cell;
        self.rewire(Register::new(register.taps().flip(cell)));
    }

    pub(super) fn widen(&mut self, by: i8) {
        match Width::new(self.world().register.width().get().saturating_add_signed(by)) {
            Some(width) => self.rewire(Jungle::default_register(width)),
            None => self.refuse("A register is 2 to 16 bits wide."),
        }
    }

    pub(super) fn restore_wiring(&mut self) {
        self.rewire(Jungle::PITFALL.register());
    }

    pub(super) fn rewire(&mut self, register: Register) {
        let before = self.walk().jungle();
        self.record(Deed::Rewire(register));
        let jungle = self.walk().jungle();
        if jungle != before {
            let which = if jungle.is_original() { "Pitfall's own" } else { "A new" };
            self.say(format!(
                "{which} jungle of {} rooms, and a new run. Press u to undo.",
                jungle.room_count()
            ));
        }
    }

    pub(super) fn ask_quiz(&mut self) {
        self.overlay = Some(Overlay::Quiz(Quiz::Asking(String::new())));
    }

    pub(super) fn answer_quiz(&mut self) {
        match self.quiz() {
            Some(Quiz::Asking(typed)) => match parse_guess(typed, self.world().register.width()) {
                Ok(guess) => self.overlay = Some(Overlay::Quiz(Quiz::Marked(guess))),
                Err(typo) => self.refuse(typo.0),
            },
            _ => self.step_bench(self.next_step().0.into()),
        }
    }
}
