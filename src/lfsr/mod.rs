//! Linear feedback shift registers of 2 to 16 bits, and their algebra.

mod bits;
mod cycles;
mod galois;
mod maximal;
mod polynomial;
mod recover;
mod register;
mod runs;
#[cfg(test)]
mod tests;

pub use bits::{Bits, Width};
pub use register::Register;

pub(crate) use cycles::{Cycles, Orbit};
pub(crate) use galois::Galois;
pub(crate) use maximal::{maximal_registers, simplest_maximal};
pub(crate) use recover::{Recovery, recover};
pub(crate) use register::Time;
pub(crate) use runs::Runs;
