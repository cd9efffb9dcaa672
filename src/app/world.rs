//! All that undo can take back: the run, and the register of the LFSR view.

use super::{run::Run, trail::Trail};
use crate::{
    jungle::{Level, Room, Step},
    lfsr::{Heading, Setup},
    notation::Start,
};

#[derive(Clone, Debug)]
pub struct World {
    pub run: Run,
    place: Place,
    pub trail: Trail,
}

/// Where the LFSR view's register is.
#[derive(Clone, Copy, Debug)]
enum Place {
    /// It is the jungle's register, and its state is Harry's room.
    WithHarry,
    /// It steps on its own, and Harry waits in the last jungle that could be walked.
    Alone(Setup),
}

#[derive(Clone, Debug)]
pub enum Change {
    /// A go-to, or a move that is not blocked.
    Harry(Step),
    NewRun(Start),
    /// One step of the register alone.
    Register(Heading),
    /// Boxed, as a history may hold a million of the others.
    Set(Box<Setup>),
}

impl World {
    pub(super) fn new(start: Start) -> Self {
        let trail = Trail::new(start.room.byte().into());
        Self { run: Run::new(start), place: Place::WithHarry, trail }
    }

    pub fn setup(&self) -> Setup {
        match self.place {
            Place::WithHarry => self.harrys_setup(),
            Place::Alone(setup) => setup,
        }
    }

    /// The room that the register's state is, if Harry is in it.
    pub fn room(&self) -> Option<Room> {
        matches!(self.place, Place::WithHarry).then(|| self.run.walk.room())
    }

    /// Register steps in the register's next move.
    pub fn stride(&self) -> usize {
        self.room().map_or(Level::Surface, |_| self.run.walk.harry().level()).stride()
    }

    pub(super) fn harrys_setup(&self) -> Setup {
        self.run.walk.jungle().setup(self.run.walk.room())
    }

    pub(super) fn apply(&mut self, change: &Change) {
        match *change {
            Change::Harry(Step::Move(step)) => {
                if self.room().is_none() {
                    self.set(self.harrys_setup());
                }
                if let Some(direction) = step.direction() {
                    let lfsr = self.setup().lfsr;
                    (0..self.stride()).for_each(|_| self.trail.push(direction.heading(), lfsr));
                }
                self.run.take(Step::Move(step));
            }
            Change::Harry(go_to) => {
                self.run.take(go_to);
                self.set(self.harrys_setup());
            }
            Change::NewRun(start) => *self = Self::new(start),
            Change::Register(heading) => {
                let setup = self.setup();
                if let Some(lfsr) = setup.lfsr.going(heading) {
                    self.trail.push(heading, setup.lfsr);
                    self.place = Place::Alone(setup.at(lfsr.next(setup.state)));
                }
            }
            Change::Set(ref setup) => self.set(**setup),
        }
    }

    pub(super) fn set(&mut self, setup: Setup) {
        self.place =
            if setup == self.harrys_setup() { Place::WithHarry } else { Place::Alone(setup) };
        self.trail = Trail::new(setup.state);
    }
}
