//! All that undo can take back: the run, and the register of the LFSR view.

use super::{run::Run, trail::Trail};
use crate::{
    jungle::{Level, Room, Step},
    lfsr::{Heading, Setup},
    notation::Start,
};

#[derive(Clone, Debug, PartialEq)]
pub struct World {
    pub run: Run,
    /// The LFSR view's register, while it steps alone and Harry waits. Otherwise it is the
    /// jungle's, and its state is his room.
    alone: Option<(Setup, Trail)>,
}

/// The large ones are boxed, as a history may hold a million of the others.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// A go-to, or a move that is not blocked.
    Harry(Step),
    /// One step of the register alone.
    Register(Heading),
    Set(Box<Setup>),
    NewRun(Box<World>),
}

impl World {
    pub fn new(start: Start) -> Self {
        Self { run: Run::new(start), alone: None }
    }

    /// The register steps alone from `setup`, unless that is Harry's room.
    pub fn with_register(mut self, setup: Setup) -> Self {
        self.apply(&Change::Set(setup.into()));
        self
    }

    pub fn setup(&self) -> Setup {
        self.alone.as_ref().map_or_else(|| self.harrys_setup(), |(setup, _)| *setup)
    }

    pub fn trail(&self) -> &Trail {
        self.alone.as_ref().map_or(&self.run.trail, |(_, trail)| trail)
    }

    /// The room that the register's state is, if Harry is in it.
    pub fn room(&self) -> Option<Room> {
        self.alone.is_none().then(|| self.run.walk.room())
    }

    /// Whether the register's state is a room of any jungle. Harry's is, with no need to search.
    pub fn has_rooms(&self) -> bool {
        self.alone.as_ref().is_none_or(|(setup, _)| setup.room().is_ok())
    }

    /// Register steps in the register's next move.
    pub fn stride(&self) -> usize {
        self.room().map_or(Level::Surface, |_| self.run.walk.harry().level()).stride()
    }

    pub(super) fn harrys_setup(&self) -> Setup {
        self.run.walk.jungle.setup(self.run.walk.room())
    }

    pub(super) fn apply(&mut self, change: &Change) {
        match change {
            Change::Harry(step) => {
                self.alone = None;
                self.run.take(*step);
            }
            Change::Register(heading) => {
                let now = self.setup();
                let (setup, trail) = self.alone.get_or_insert_with(|| (now, Trail::new(now.state)));
                if let Some(lfsr) = setup.lfsr.going(*heading) {
                    trail.push(*heading, setup.lfsr);
                    setup.state = lfsr.next(setup.state);
                }
            }
            Change::Set(setup) => {
                self.alone =
                    (**setup != self.harrys_setup()).then(|| (**setup, Trail::new(setup.state)));
            }
            Change::NewRun(world) => self.clone_from(world),
        }
    }
}
