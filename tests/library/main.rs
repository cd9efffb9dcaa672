//! The documented library, as a dependant uses it.

mod jungle;
mod registers;
#[cfg(feature = "screens")]
mod screens;
