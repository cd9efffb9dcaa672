//! Which wirings visit every state but zero.

use super::{Register, Width, polynomial::Polynomial};

impl Register {
    /// Whether the characteristic polynomial is primitive, that is, x has order 2^width - 1.
    pub(crate) fn is_maximal(self) -> bool {
        let period = self.width().longest_period();
        let modulus = self.characteristic_polynomial();
        let returns_after = |steps: u32| modulus.power_of_x(steps) == Polynomial::ONE;
        // With an odd number of taps, the all-ones state sticks.
        self.taps().parity(self.taps()) == 0
            && self.is_reversible()
            && returns_after(period)
            && !prime_factors(period).into_iter().any(|prime| returns_after(period / prime))
    }
}

/// Every maximal register of a width, by rising mask.
pub(crate) fn maximal_registers(width: Width) -> impl Iterator<Item = Register> {
    width.every_state().map(Register::new).filter(|register| register.is_maximal())
}

/// The maximal register with the fewest taps; of those, the one with the highest mask.
pub(crate) fn simplest_maximal(width: Width) -> Register {
    let mut masks: Vec<_> = width.every_state().filter(|mask| mask.top() == 1).collect();
    masks.sort_by_key(|mask| (mask.value().count_ones(), !mask.value()));
    let mut registers = masks.into_iter().map(Register::new);
    registers.find(|register| register.is_maximal()).expect("every width has a maximal register")
}

fn prime_factors(mut number: u32) -> Vec<u32> {
    let mut primes = Vec::new();
    while number > 1 {
        let prime = (2..=number.isqrt()).find(|&d| number.is_multiple_of(d)).unwrap_or(number);
        primes.push(prime);
        number /= prime;
    }
    primes
}
