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

mod app;
mod art;
mod cli;
mod export;
mod jungle;
mod lfsr;
mod notation;
mod terminal;
#[cfg(test)]
mod testing;
mod view;

#[doc(hidden)]
pub use cli::main;
pub use jungle::{
    Harry, Hazard, Jungle, JungleError, Level, Move, Objects, Outcome, Room, Side, Treasure, Walk,
};
pub use lfsr::{Bits, Direction, Register, Width};
