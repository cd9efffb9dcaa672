//! The steps that the register has taken since it was last set.

use std::{collections::VecDeque, iter};

use crate::lfsr::{Heading, Lfsr, Word};

/// How many steps are remembered.
const LENGTH: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub seed: Word,
    oldest: Visit,
    /// The steps since then. The history keeps many trails, and states would take far more room.
    steps: VecDeque<Heading>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visit {
    /// How many steps it is after the seed. Before the seed, it is negative.
    pub position: i32,
    pub state: Word,
}

impl Trail {
    pub(super) fn new(seed: Word) -> Self {
        Self { seed, oldest: Visit { position: 0, state: seed }, steps: VecDeque::new() }
    }

    pub(super) fn push(&mut self, heading: Heading, lfsr: Lfsr) {
        if self.steps.len() == LENGTH
            && let Some(forgotten) = self.steps.pop_front()
        {
            self.oldest = self.oldest.after(forgotten, lfsr);
        }
        self.steps.push_back(heading);
    }

    /// Steps from the seed that leave the same trail.
    pub(super) fn steps(&self) -> impl Iterator<Item = Heading> {
        let way = if self.oldest.position < 0 { Heading::Back } else { Heading::Forwards };
        iter::repeat_n(way, self.oldest.position.unsigned_abs() as usize)
            .chain(self.steps.iter().copied())
    }

    /// Oldest first, ending with the present.
    pub fn visits(&self, lfsr: Lfsr) -> Vec<Visit> {
        let later = self.steps.iter().scan(self.oldest, |visit, &heading| {
            *visit = visit.after(heading, lfsr);
            Some(*visit)
        });
        [self.oldest].into_iter().chain(later).collect()
    }
}

impl Visit {
    fn after(self, heading: Heading, lfsr: Lfsr) -> Self {
        Self {
            position: self.position + if heading == Heading::Forwards { 1 } else { -1 },
            state: lfsr.going(heading).map_or(self.state, |lfsr| lfsr.next(self.state)),
        }
    }
}
