//! All that undo can take back: the run, and the register on the bench.

use std::collections::VecDeque;

use super::run::Run;
use crate::{
    jungle::{Jungle, JungleError, Level, Move, Room},
    lfsr::{Bits, Direction, Register},
    notation::Origin,
};

const TRAIL: usize = 32;

/// The bench and Harry share one state for as long as it is a room. When it is not, the bench
/// goes on alone, and Harry waits in the last jungle that could be walked.
#[derive(Clone, Debug)]
pub struct World {
    pub run: Run,
    pub register: Register,
    pub state: Bits,
    /// The latest states, oldest first, each with the step that left it.
    pub trail: VecDeque<(Bits, Direction)>,
}

#[derive(Clone, Copy, Debug)]
pub enum Deed {
    /// A move that is not blocked.
    Move(Move),
    GoTo(Room),
    Restart,
    /// One step of the bench alone.
    Step(Direction),
    Load(Bits),
    Rewire(Register),
}

impl World {
    pub(super) fn new(origin: Origin) -> Self {
        let (register, state) = (origin.jungle.register(), origin.room.byte());
        Self { run: Run::new(origin), register, state, trail: VecDeque::new() }
    }

    /// The room that the bench's state is, if Harry is in it.
    pub fn room(&self) -> Option<Room> {
        let walk = &self.run.walk;
        let shared = self.register == walk.jungle().register() && self.state == walk.room().byte();
        shared.then(|| walk.room())
    }

    /// Why the bench's state is no room.
    pub fn why_no_room(&self) -> String {
        match Jungle::new(self.register) {
            Ok(jungle) => jungle.why_absent(self.state),
            // Naming the two states here would give a prediction away.
            Err(JungleError::NoWayLeft(_)) => {
                "a wiring with no way left cannot be walked".to_owned()
            }
            Err(reason) => reason.to_string(),
        }
    }

    /// Register steps in the bench's next move.
    pub fn stride(&self) -> usize {
        self.room().map_or(Level::Surface, |_| self.run.walk.harry().level()).stride()
    }

    fn apply(&mut self, deed: Deed) {
        match deed {
            Deed::Move(step) => {
                if self.room().is_none() {
                    self.rejoin();
                }
                if let Some(direction) = step.direction() {
                    (0..self.stride()).for_each(|_| self.shift(direction));
                }
                self.run.step(step);
            }
            Deed::GoTo(room) => {
                self.run.jump(room);
                self.rejoin();
            }
            Deed::Restart => *self = Self::new(self.run.origin),
            Deed::Step(direction) => self.shift(direction),
            Deed::Load(state) => {
                let jungle = self.run.walk.jungle();
                match jungle.find(state).filter(|_| self.register == jungle.register()) {
                    Some(room) => self.apply(Deed::GoTo(room)),
                    None => (self.state, self.trail) = (state, VecDeque::new()),
                }
            }
            Deed::Rewire(register) => self.rewire(register),
        }
    }

    /// A new jungle starts a new run: in the same byte if it has it, else in room 1.
    fn rewire(&mut self, register: Register) {
        let state = match register.width() == self.register.width() {
            true => self.state,
            false => Jungle::default_seed(register.width()),
        };
        match Jungle::new(register) {
            Ok(jungle) if jungle == self.run.walk.jungle() => self.rejoin(),
            Ok(jungle) => {
                *self = Self::new(Origin {
                    jungle,
                    room: jungle.find(state).unwrap_or(jungle.first_room()),
                });
            }
            Err(_) => (self.register, self.state, self.trail) = (register, state, VecDeque::new()),
        }
    }

    fn rejoin(&mut self) {
        let walk = &self.run.walk;
        (self.register, self.state) = (walk.jungle().register(), walk.room().byte());
        self.trail.clear();
    }

    fn shift(&mut self, direction: Direction) {
        if let Some(next) = self.register.step(self.state, direction) {
            if self.trail.len() == TRAIL {
                self.trail.pop_front();
            }
            self.trail.push_back((self.state, direction));
            self.state = next;
        }
    }
}

/// Undo replays the deeds, which takes far less memory than a world for each.
#[derive(Clone, Debug)]
pub(super) struct History {
    first: World,
    deeds: Vec<Deed>,
    now: World,
}

impl History {
    pub fn new(world: World) -> Self {
        Self { first: world.clone(), deeds: Vec::new(), now: world }
    }

    pub fn now(&self) -> &World {
        &self.now
    }

    pub fn record(&mut self, deed: Deed) {
        self.deeds.push(deed);
        self.now.apply(deed);
    }

    pub fn undo(&mut self) -> Option<Deed> {
        let undone = self.deeds.pop()?;
        self.now = self.first.clone();
        self.deeds.iter().for_each(|&deed| self.now.apply(deed));
        Some(undone)
    }
}
