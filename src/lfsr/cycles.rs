//! Where states lead: one seed's orbit, and the cycles of the whole register. Both come from the
//! factors of the characteristic polynomial, and neither walks a cycle.

use std::{collections::BTreeMap, iter};

use itertools::iproduct;

use super::{Factor, Gate, Lfsr, Polynomial, Word};

/// The path from a seed: some states that never come back, then a cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Orbit {
    pub lead_in: u8,
    pub period: u64,
}

/// How all of a register's states split into cycles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cycles {
    /// Each cycle length with the number of such cycles, longest first.
    pub cycles: Vec<(u64, u64)>,
    /// States that are on no cycle, and only lead into one.
    pub lead_in_states: u64,
}

impl Orbit {
    /// Finds the least polynomial whose terms pick states that sum to zero. Its power of x is
    /// the lead-in, and its order the period.
    pub fn of(lfsr: Lfsr, seed: Word) -> Self {
        let mut least = lfsr.characteristic();
        if lfsr.kind.gate == Gate::Xnor {
            // Each step adds a constant, which a further factor cancels.
            least = least.times(Polynomial::X_PLUS_ONE);
        }
        let cancels = |trial: &Polynomial| {
            trial.pick(lfsr.states(seed)).fold(0, |sum, state| sum ^ state.value()) == 0
        };
        let mut factors = lfsr.characteristic().factors();
        factors.push(Factor { base: Polynomial::X_PLUS_ONE, times: 0, order: 1 });
        let mut orbit = Self { lead_in: 0, period: 1 };
        for factor in factors {
            while let Some(less) = least.over(factor.base).filter(cancels) {
                least = less;
            }
            let quotients = iter::successors(Some(least), |rest| rest.over(factor.base));
            let times = quotients.skip(1).count() as u8;
            match factor.base {
                Polynomial::X => orbit.lead_in = times,
                _ => orbit.period = lcm(orbit.period, period(factor, times)),
            }
        }
        orbit
    }
}

impl Cycles {
    /// A state is one part for each factor, and comes back when all its parts do.
    pub fn of(lfsr: Lfsr) -> Self {
        let mut states_by_period = BTreeMap::from([(1, 1_u128)]);
        for factor in lfsr.characteristic().factors() {
            let parts = parts(factor, lfsr);
            let before = std::mem::take(&mut states_by_period);
            for ((&length, &states), &(period, count)) in iproduct!(&before, &parts) {
                *states_by_period.entry(lcm(length, period)).or_default() += states * count;
            }
        }
        let off_cycles = (1 << lfsr.width().get()) - states_by_period.values().sum::<u128>();
        let counted = |(length, states)| (length, (states / u128::from(length)) as u64);
        Self {
            cycles: states_by_period.into_iter().rev().map(counted).collect(),
            lead_in_states: off_cycles as u64,
        }
    }
}

/// The periods of a factor's part of a state on a cycle, each with how many such parts there are.
fn parts(factor: Factor, lfsr: Lfsr) -> Vec<(u64, u128)> {
    let within = |times: u8| 1_u128 << (factor.base.degree() * times);
    let exactly = |times: u8| within(times) - times.checked_sub(1).map_or(0, within);
    match factor.base {
        Polynomial::X => vec![(1, 1)],
        Polynomial::X_PLUS_ONE if lfsr.gates_invert() => {
            vec![(period(factor, factor.times + 1), within(factor.times))]
        }
        _ => (0..=factor.times).map(|times| (period(factor, times), exactly(times))).collect(),
    }
}

/// The order of a power of the factor.
fn period(factor: Factor, times: u8) -> u64 {
    if times == 0 { 1 } else { factor.order * u64::from(times).next_power_of_two() }
}

fn lcm(a: u64, b: u64) -> u64 {
    fn gcd(a: u64, b: u64) -> u64 {
        if b == 0 { a } else { gcd(b, a % b) }
    }
    a / gcd(a, b) * b
}
