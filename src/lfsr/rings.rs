//! The cycles of a small register, state by state.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{Lfsr, Word};

const WIDEST: u8 = 12;

impl Lfsr {
    /// Longest first, each from its lowest state. `None` if there are too many states to walk.
    pub fn rings(self) -> Option<Vec<Vec<Word>>> {
        let width = Some(self.width()).filter(|width| width.get() <= WIDEST)?;
        // No lead-in is longer than the register.
        let on_cycles =
            width.words().filter_map(|state| self.states(state).nth(width.get().into()));
        let mut left: BTreeSet<u64> = on_cycles.map(Word::value).collect();
        let mut rings: Vec<Vec<Word>> = Vec::new();
        while let Some(&first) = left.first() {
            let states = self.states(Word::truncate(width, first));
            rings.push(states.take_while(|state| left.remove(&state.value())).collect());
        }
        rings.sort_by_key(|ring| Reverse(ring.len()));
        Some(rings)
    }
}
