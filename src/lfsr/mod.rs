//! Linear feedback shift registers of 2 to 16 bits, and their algebra. No jungle in here.

mod bits;
mod cycles;
mod galois;
mod maximal;
mod polynomial;
mod recover;
mod register;
mod runs;
mod spelling;
#[cfg(test)]
mod tests;

pub use bits::{Bits, Width};
pub use register::{Direction, Register};

pub(crate) use cycles::{Census, Orbit};
pub(crate) use galois::Galois;
pub(crate) use maximal::{maximal_registers, simplest_maximal};
pub(crate) use recover::{Recovery, recover};
pub(crate) use runs::Runs;
pub(crate) use spelling::Sum;
