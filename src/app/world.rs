//! All that undo can take back: the run, and the register of the LFSR view.

use std::collections::VecDeque;

use super::run::Run;
use crate::jungle::Direction;
use crate::{
    jungle::{Jungle, JungleError, Level, Room, Step},
    lfsr::{Bits, Register},
    notation::Start,
};

const TRAIL: usize = 32;

#[derive(Clone, Debug)]
pub struct World {
    pub run: Run,
    place: Place,
    /// The latest states, oldest first, each with the step that left it.
    pub trail: VecDeque<(Bits, Direction)>,
}

/// Where the LFSR view's register is.
#[derive(Clone, Copy, Debug)]
enum Place {
    /// It is the jungle's register, and its state is Harry's room.
    WithHarry,
    /// It steps on its own, and Harry waits in the last jungle that could be walked.
    Alone(Register, Bits),
}

#[derive(Clone, Copy, Debug)]
pub enum Change {
    /// A go-to, or a move that is not blocked.
    Harry(Step),
    NewRun(Start),
    /// One step of the register alone.
    Register(Direction),
    Load(Bits),
    Rewire(Register),
}

impl World {
    pub(super) fn new(start: Start) -> Self {
        Self { run: Run::new(start), place: Place::WithHarry, trail: VecDeque::new() }
    }

    pub fn register(&self) -> Register {
        match self.place {
            Place::WithHarry => self.run.walk.jungle().register(),
            Place::Alone(register, _) => register,
        }
    }

    pub fn state(&self) -> Bits {
        match self.place {
            Place::WithHarry => self.run.walk.room().byte(),
            Place::Alone(_, state) => state,
        }
    }

    /// The room that the register's state is, if Harry is in it.
    pub fn room(&self) -> Option<Room> {
        matches!(self.place, Place::WithHarry).then(|| self.run.walk.room())
    }

    /// Why the register's state is no room.
    pub fn why_no_room(&self) -> String {
        match Jungle::new(self.register()) {
            Ok(jungle) if jungle.find(self.state()).is_some() => {
                "Harry has not come here".to_owned()
            }
            Ok(jungle) => jungle.why_absent(self.state()),
            // Naming the two states here would give a prediction away.
            Err(JungleError::NoWayLeft(_)) => {
                "a wiring with no way left cannot be walked".to_owned()
            }
            Err(reason) => reason.to_string(),
        }
    }

    /// Register steps in the register's next move.
    pub fn stride(&self) -> usize {
        self.room().map_or(Level::Surface, |_| self.run.walk.harry().level()).stride()
    }

    pub(super) fn apply(&mut self, change: Change) {
        match change {
            Change::Harry(Step::Move(step)) => {
                if self.room().is_none() {
                    self.rejoin();
                }
                if let Some(direction) = step.direction() {
                    self.trace(direction, self.stride());
                }
                self.run.take(Step::Move(step));
            }
            Change::Harry(go_to) => {
                self.run.take(go_to);
                self.rejoin();
            }
            Change::NewRun(start) => *self = Self::new(start),
            Change::Register(direction) => {
                self.place = Place::Alone(self.register(), self.trace(direction, 1))
            }
            Change::Load(state) => self.go_alone(self.register(), state),
            Change::Rewire(register) => self.rewire(register),
        }
    }

    /// A new jungle starts a new run: in the same byte if it has it, else in room 1.
    fn rewire(&mut self, register: Register) {
        let state = match register.width() == self.register().width() {
            true => self.state(),
            false => Jungle::default_seed(register.width()),
        };
        match Jungle::new(register) {
            Ok(jungle) if jungle == self.run.walk.jungle() => self.rejoin(),
            Ok(jungle) => {
                *self = Self::new(Start {
                    jungle,
                    room: jungle.find(state).unwrap_or(jungle.first_room()),
                });
            }
            Err(_) => self.go_alone(register, state),
        }
    }

    fn rejoin(&mut self) {
        (self.place, self.trail) = (Place::WithHarry, VecDeque::new());
    }

    fn go_alone(&mut self, register: Register, state: Bits) {
        (self.place, self.trail) = (Place::Alone(register, state), VecDeque::new());
    }

    /// Adds some steps from the present state to the trail, and gives the state after them.
    fn trace(&mut self, direction: Direction, steps: usize) -> Bits {
        let mut state = self.state();
        for next in self.register().states(state, direction.time()).skip(1).take(steps) {
            if self.trail.len() == TRAIL {
                self.trail.pop_front();
            }
            self.trail.push_back((state, direction));
            state = next;
        }
        state
    }
}
