//! One attempt at the treasures.

use crate::{
    jungle::{Cost, Outcome, Step, Walk},
    notation::Start,
};

#[derive(Clone, Debug)]
pub struct Run {
    pub walk: Walk,
    pub start: Start,
    /// What it had cost when the last treasure was taken.
    pub finish: Option<Cost>,
    /// How many steps it has had. The history holds them.
    pub length: usize,
    pub used_go_to: bool,
}

impl Run {
    pub fn new(start: Start) -> Self {
        let walk = Walk::new(start.jungle, start.room);
        let mut run = Self { walk, start, finish: None, length: 0, used_go_to: false };
        run.check_finish();
        run
    }

    pub fn take(&mut self, step: Step) {
        if self.walk.take(step) == Outcome::Moved {
            self.length += 1;
            self.used_go_to |= matches!(step, Step::GoTo(_));
            self.check_finish();
        }
    }

    fn check_finish(&mut self) {
        if self.walk.found().is_some() && self.walk.remaining().len() == 0 {
            self.finish = Some(self.walk.cost());
        }
    }
}
