//! Linear feedback shift registers, and their algebra.
//!
//! [`Lfsr`] and [`Word`] are any register of up to 64 bits, and [`ShiftRegister`] is their public
//! face. [`Register`] and [`Bits`] are the one small kind that a jungle is made from.

mod bits;
mod convention;
mod cycles;
mod factoring;
mod factors;
mod fitting;
mod general;
mod maximal;
mod modulus;
mod polynomial;
mod recover;
mod register;
mod rings;
mod runs;
mod setup;
mod shift_register;
#[cfg(test)]
pub(crate) mod tests;
mod word;

pub use bits::{Bits, Width};
pub use polynomial::Polynomial;
pub use recover::{RecoverError, Recovery};
pub use register::Register;
pub use shift_register::ShiftRegister;

pub(crate) use convention::{Convention, PolynomialKind, TapList};
pub(crate) use cycles::{Cycles, Orbit};
pub(crate) use factoring::{Factoring, Verdict};
pub(crate) use factors::Factor;
pub(crate) use fitting::Fitting;
pub(crate) use general::{Form, Gate, Heading, Kind, Lfsr, Output, Shift};
pub(crate) use maximal::{primitive_polynomials, simplest_maximal};
pub(crate) use recover::{Round, berlekamp_massey, recover};
pub(crate) use runs::Runs;
pub(crate) use setup::{DECIDING_BITS, Setup};
pub(crate) use word::{Word, WordWidth};
