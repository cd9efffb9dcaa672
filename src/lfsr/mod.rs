//! Linear feedback shift registers, and their algebra.
//!
//! [`Lfsr`] and [`Word`] are any register of up to 64 bits. The public [`Register`] and [`Bits`]
//! are the one small kind that a jungle is made from.

mod bits;
mod convention;
mod cycles;
mod factors;
mod general;
mod maximal;
mod modulus;
mod polynomial;
mod recover;
mod register;
mod rings;
mod runs;
#[cfg(test)]
pub(crate) mod tests;
mod word;

pub use bits::{Bits, Width};
pub use register::Register;

pub(crate) use convention::{Convention, PolynomialKind, Setup, TapList};
pub(crate) use cycles::{Cycles, Orbit};
pub(crate) use factors::Factor;
pub(crate) use general::{Form, Gate, Heading, Kind, Lfsr, Output, Shift};
pub(crate) use maximal::{primitive_polynomials, simplest_maximal};
pub(crate) use polynomial::Polynomial;
pub(crate) use recover::{Recovery, Round, berlekamp_massey, recover};
pub(crate) use runs::Runs;
pub(crate) use word::{Word, WordWidth};
