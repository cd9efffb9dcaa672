//! The rooms of Pitfall!, and the shift register that makes them.
//!
//! A [`Register`] steps a byte. A [`Jungle`] is the ring of bytes that it visits, each read as a
//! [`Room`]. A [`Walk`] moves Harry through them by the game's rules.
//!
//! ```
//! use pitfall81::{Jungle, Move, Walk};
//!
//! let jungle = Jungle::PITFALL;
//! let mut walk = Walk::new(jungle, jungle.first_room());
//! for _ in 0..6 {
//!     walk.step(Move::Right);
//! }
//! assert_eq!(walk.harry().room().treasure().unwrap().to_string(), "gold bar");
//! assert_eq!(walk.score(), 6000);
//! ```
//!
//! A [`Tunnel`] says where a ladder leads, and a [`Route`] finds the shortest way. Rooms, taps and
//! [`Moves`] are read from text with [`str::parse`].
//!
//! A [`ShiftRegister`] is any textbook's register of 2 to 64 bits: it steps and skips both ways,
//! and gives its period and factors. A [`Recovery`] finds one from its output.
//!
//! | Cargo feature | adds |
//! |---|---|
//! | none | all of the above |
//! | `screens` | the `screens` module: every screen as text, ANSI or a ratatui widget |
//! | `crossterm` | `screens`, and `Event::from_crossterm` |
//! | `worksheets` | `screens`, and `Worksheets`: a class's sheets and their key, as HTML |
//! | `serde` | `screens`, and events that can be stored and played again |
//! | `cli`, the default | `crossterm`, `worksheets` and the `pitfall81` program |

#![cfg_attr(
    not(feature = "cli"),
    allow(
        dead_code,
        unused_imports,
        reason = "each tier holds some private items for those above"
    )
)]

#[cfg(feature = "screens")]
mod app;
#[cfg(feature = "screens")]
mod art;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod code;
#[cfg(feature = "cli")]
mod export;
mod jungle;
#[cfg(feature = "screens")]
mod lesson;
mod lfsr;
mod named;
mod notation;
#[cfg(feature = "screens")]
pub mod screens;
#[cfg(feature = "cli")]
mod terminal;
#[cfg(test)]
mod testing;
#[cfg(feature = "screens")]
mod view;
mod words;
#[cfg(feature = "worksheets")]
mod worksheet;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use jungle::{
    Direction, Harry, Hazard, Jungle, JungleError, Level, Move, Objects, Outcome, Room, Route,
    Side, Step, Treasure, Tunnel, Walk,
};
pub use lfsr::{Bits, Polynomial, RecoverError, Recovery, Register, ShiftRegister, Width};
pub use notation::{Fault, Moves, ParseError};
#[cfg(feature = "worksheets")]
pub use worksheet::{Pages, Worksheets};
