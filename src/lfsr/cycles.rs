//! Where states lead: one seed's orbit, and the cycles of the whole register.

use std::collections::BTreeMap;

use super::{Bits, Register, Time};

/// The path from a seed: some states that never come back, then a cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Orbit {
    pub lead_in: usize,
    pub period: usize,
}

impl Orbit {
    pub fn of(register: Register, seed: Bits) -> Self {
        let states = || register.states(seed, Time::Forwards);
        // After `width` steps every untapped top bit has left, so the state is on its cycle.
        let settled = (0..register.width().get()).fold(seed, |state, _| register.right(state));
        let round = register.states(settled, Time::Forwards).skip(1);
        let period = 1 + round.take_while(|&state| state != settled).count();
        let lead_in = states().zip(states().skip(period)).take_while(|(a, b)| a != b).count();
        Self { lead_in, period }
    }
}

/// How all of a register's states split into cycles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cycles {
    /// Each cycle length with the number of such cycles, longest first.
    pub cycles: Vec<(usize, usize)>,
    /// States that are on no cycle, and only lead into one.
    pub lead_in_states: usize,
}

impl Cycles {
    pub fn of(register: Register) -> Self {
        let total = register.width().states() as usize;
        let mut reached_at: Vec<Option<usize>> = vec![None; total];
        let mut counts = BTreeMap::new();
        let mut clock = 0;
        for mut state in register.width().every_state() {
            let set_out = clock;
            let met = loop {
                match &mut reached_at[usize::from(state.value())] {
                    Some(earlier) => break *earlier,
                    unseen => *unseen = Some(clock),
                }
                clock += 1;
                state = register.right(state);
            };
            if met >= set_out {
                *counts.entry(clock - met).or_insert(0) += 1;
            }
        }
        let on_cycles: usize = counts.iter().map(|(length, count)| length * count).sum();
        Self { cycles: counts.into_iter().rev().collect(), lead_in_states: total - on_cycles }
    }
}
