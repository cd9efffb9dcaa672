//! What the browser shows, as one plain value. A step of a lesson holds one, and so does a link.

use super::{Goal, LfsrState, MapState, View, World, history::History};
use crate::notation::Start;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub view: View,
    pub map: MapState,
    pub lfsr: LfsrState,
    /// `None` while hints are off.
    pub(super) goal: Option<Goal>,
    pub(super) history: History,
}

impl State {
    pub(super) fn new(world: World, view: View) -> Self {
        let (map, lfsr) = (MapState::default(), LfsrState::default());
        Self { view, map, lfsr, goal: None, history: History::new(world) }
    }

    /// Becomes `other`. One undo brings back the run that it had.
    pub(super) fn take_up(&mut self, mut other: Self) {
        other.history = self.history.clone().then_at_once(&other.history);
        *self = other;
    }

    /// `None` for the leftmost, where the keys act until another is picked.
    pub fn picked_cell(&self) -> Option<u8> {
        self.lfsr.cell.filter(|&cell| cell < self.history.now().setup().lfsr.width().top())
    }
}

impl Default for State {
    fn default() -> Self {
        Self::new(World::new(Start::default()), View::default())
    }
}
