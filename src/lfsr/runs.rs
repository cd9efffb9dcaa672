//! The balance of one period of output.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Lfsr, Orbit, Word};

/// Counts of bits and of runs of equal bits, each indexed by the bit: zeros, then ones.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Runs {
    pub bits: [usize; 2],
    pub by_length: BTreeMap<usize, [usize; 2]>,
}

impl Runs {
    /// Counting walks the cycle, so it stops at this period.
    pub const LONGEST_PERIOD: u64 = 1 << 20;

    /// Counts round the cycle that `seed` falls into, so a run may wrap past its end.
    pub fn of(lfsr: Lfsr, seed: Word) -> Option<Self> {
        let orbit =
            Some(Orbit::of(lfsr, seed)).filter(|orbit| orbit.period <= Self::LONGEST_PERIOD)?;
        let cycle = lfsr.stream(seed).skip(orbit.lead_in.into()).take(orbit.period as usize);
        let mut output: Vec<u8> = cycle.collect();
        let first_change = output.iter().position(|&bit| bit != output[0]);
        output.rotate_left(first_change.unwrap_or(0));

        let mut runs = Self::default();
        for (length, bit) in output.into_iter().map(usize::from).dedup_with_count() {
            runs.bits[bit] += length;
            runs.by_length.entry(length).or_default()[bit] += 1;
        }
        Some(runs)
    }

    pub fn total(&self) -> usize {
        self.by_length.values().flatten().sum()
    }
}
