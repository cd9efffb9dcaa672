//! The LFSR view's actions: stepping, rewiring and predicting.

use tui_input::Input;

use super::{Action, App, Overlay, world::Change};
use crate::jungle::Direction;
use crate::{
    jungle::{Jungle, Move, Step},
    lfsr::{Bits, Register, Width},
    notation::parse_guess,
};

#[derive(Clone, Debug)]
pub enum Prediction {
    /// The next state is hidden, and this much of a guess is typed.
    Asking(Input),
    /// The guess is in, and the next state is shown beside it.
    Marked(Bits),
}

impl App {
    /// The state that the diagram steps to. A register with no way left is shown going right.
    pub fn next_step(&self) -> (Direction, Bits) {
        let (register, state) = (self.world().register(), self.world().state());
        match register.step(state, self.heading.time()) {
            Some(next) => (self.heading, next),
            None => (Direction::Right, register.right(state)),
        }
    }

    pub(super) fn step_register(&mut self, step: Move) {
        if self.prediction().is_some() {
            self.ask_prediction();
        }
        let world = self.world();
        match step.direction() {
            _ if world.room().is_some() => self.take(Step::Move(step)),
            None => self.refuse("This state is no room, so there is no ladder."),
            Some(Direction::Left) if !world.register().is_reversible() => {
                self.refuse("There is no way left: the top bit is lost on each step.");
            }
            Some(direction) => {
                self.heading = direction;
                self.record(Change::Register(direction));
            }
        }
    }

    pub(super) fn pick(&mut self, direction: Direction) {
        let cells = self.world().register().width().get();
        let turn = if direction == Direction::Left { 1 } else { cells - 1 };
        self.cell = (self.cell() + turn) % cells;
    }

    pub(super) fn toggle_tap(&mut self, cell: u8) {
        let register = self.world().register();
        let top = register.width().top();
        if cell > top {
            return self.refuse(format!("There is no cell {cell}: they run from 0 to {top}."));
        }
        self.cell = cell;
        self.rewire(Register::new(register.taps().flip(cell)));
    }

    /// Harry stays where he is, so that no treasure is taken by the way.
    pub(super) fn flip(&mut self, cell: u8) {
        self.cell = cell;
        self.record(Change::Load(self.world().state().flip(cell)));
    }

    pub(super) fn widen(&mut self, by: i8) {
        match Width::new(self.world().register().width().get().saturating_add_signed(by)) {
            Some(width) => self.rewire(Jungle::default_register(width)),
            None => self.refuse("A register is 2 to 16 bits wide."),
        }
    }

    pub(super) fn restore_wiring(&mut self) {
        self.rewire(Jungle::PITFALL.register());
    }

    pub(super) fn rewire(&mut self, register: Register) {
        let before = self.walk().jungle();
        self.record(Change::Rewire(register));
        let jungle = self.walk().jungle();
        if jungle != before {
            let which = if jungle.is_original() { "Pitfall's own" } else { "A new" };
            self.say(format!(
                "{which} jungle of {} rooms, and a new run. Press {} to undo.",
                jungle.room_count(),
                Action::Undo.key()
            ));
        }
    }

    pub(super) fn ask_prediction(&mut self) {
        self.overlay = Some(Overlay::Prediction(Prediction::Asking(Input::default())));
    }

    pub(super) fn mark_prediction(&mut self) {
        match self.prediction() {
            Some(Prediction::Asking(typed)) => {
                match parse_guess(typed.value(), self.world().register().width()) {
                    Ok(guess) => {
                        self.overlay = Some(Overlay::Prediction(Prediction::Marked(guess)))
                    }
                    Err(error) => self.refuse(error.to_string()),
                }
            }
            _ => self.step_register(self.next_step().0.into()),
        }
    }
}
