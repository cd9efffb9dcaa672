//! One attempt at the treasures.

use super::trail::Trail;
use crate::{
    jungle::{Cost, Outcome, Step, Walk},
    notation::Start,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub walk: Walk,
    pub start: Start,
    /// What it had cost when the last treasure was taken.
    pub finish: Option<Cost>,
    /// How many steps it has had. The history holds them.
    pub length: usize,
    pub used_go_to: bool,
    /// The register's steps since the start, or since the last go-to.
    pub trail: Trail,
}

impl Run {
    pub fn new(start: Start) -> Self {
        let walk = Walk::new(start.jungle, start.room);
        let trail = Trail::new(start.room.byte().into());
        let mut run = Self { walk, start, finish: None, length: 0, used_go_to: false, trail };
        run.finish = run.has_just_finished().then_some(run.walk.cost);
        run
    }

    pub fn take(&mut self, step: Step) {
        let stride = self.walk.harry().level().stride();
        if self.walk.take(step) != Outcome::Moved {
            return;
        }
        match step {
            Step::Move(step) => {
                let lfsr = self.walk.jungle.register().into();
                for direction in step.direction().into_iter().cycle().take(stride) {
                    self.trail.push(direction.heading(), lfsr);
                }
            }
            Step::GoTo(room) => {
                (self.trail, self.used_go_to) = (Trail::new(room.byte().into()), true)
            }
        }
        self.length += 1;
        if self.has_just_finished() {
            self.finish = Some(self.walk.cost);
        }
    }

    /// Whether the last step, or else the start, took the last treasure.
    pub fn has_just_finished(&self) -> bool {
        self.walk.found.is_some() && self.walk.remaining().len() == 0
    }
}
