//! The balance of one period of output.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Bits, Orbit, Register, Time};

/// Counts of bits and of runs of equal bits, each indexed by the bit: zeros, then ones.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Runs {
    pub bits: [usize; 2],
    pub by_length: BTreeMap<usize, [usize; 2]>,
}

impl Runs {
    /// Counts round the cycle that `seed` falls into, so a run may wrap past its end.
    pub fn of(register: Register, seed: Bits) -> Self {
        let orbit = Orbit::of(register, seed);
        let cycle = register.states(seed, Time::Forwards).skip(orbit.lead_in).take(orbit.period);
        let mut output: Vec<u8> = cycle.map(Bits::top).collect();
        let first_change = output.iter().position(|&bit| bit != output[0]);
        output.rotate_left(first_change.unwrap_or(0));

        let mut runs = Self::default();
        for (length, bit) in output.into_iter().map(usize::from).dedup_with_count() {
            runs.bits[bit] += length;
            runs.by_length.entry(length).or_default()[bit] += 1;
        }
        runs
    }

    pub fn total(&self) -> usize {
        self.by_length.values().flatten().sum()
    }
}
