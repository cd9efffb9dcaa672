//! The slide from one room to the next, and its timing. The host says how much time has passed.

use std::time::Duration;

use crate::{art::Scene, jungle::Direction};

const LENGTH: Duration = Duration::from_millis(150);
/// Even the first frame has moved, so that the key is seen to work.
const HEAD_START: Duration = Duration::from_millis(15);

/// Whether a change of room slides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    /// It slides for 150 ms, for which the host must report the time that passes.
    Slide,
    /// The new room is there at once.
    #[default]
    Still,
}

/// A change of room, caught partway.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Animation {
    pub from: Scene,
    pub direction: Direction,
    /// From 0 to 1.
    pub progress: f32,
}

#[derive(Clone, Debug)]
pub struct Animator {
    motion: Motion,
    since_input: Duration,
    /// Whether the last input came too soon after the one before for a slide to be seen.
    is_hurried: bool,
    leaving: Option<(Scene, Direction)>,
}

impl Animator {
    pub fn new(motion: Motion) -> Self {
        Self { motion, since_input: LENGTH, is_hurried: false, leaving: None }
    }

    pub fn elapse(&mut self, time: Duration) {
        self.since_input = self.since_input.saturating_add(time);
    }

    /// Any input ends the slide that is under way.
    pub fn interrupt(&mut self) {
        self.is_hurried = self.since_input < LENGTH;
        (self.since_input, self.leaving) = (Duration::ZERO, None);
    }

    pub fn start(&mut self, from: Scene, direction: Direction) {
        let is_wanted = self.motion == Motion::Slide && !self.is_hurried;
        self.leaving = is_wanted.then_some((from, direction));
    }

    pub fn frame(&self) -> Option<Animation> {
        if self.since_input >= LENGTH {
            return None;
        }
        let (from, direction) = self.leaving?;
        let progress = (self.since_input + HEAD_START).div_duration_f32(LENGTH + HEAD_START);
        Some(Animation { from, direction, progress })
    }
}
