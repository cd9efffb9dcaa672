//! What users type: ROOM, MOVES, TAPS, registers and bits. Arguments, prompts and files all come through here.

mod algebra;
mod bits;
mod error;
mod file;
mod moves;
mod readings;
mod register;
mod room;
mod search;
mod settings;
mod taps;
#[cfg(test)]
mod tests;
mod text;
mod wiring;

pub use bits::{parse_guess, parse_output, parse_width};
pub use error::{Fault, ParseError, Remedy};
pub use file::{Moves, MovesText, Start};
pub use moves::{MAX_BYTES, MAX_MOVES, spell_moves, spell_steps};
pub use readings::readings;
pub use register::Reading;
pub use room::parse_room;
pub use search::Search;
pub use settings::{Misread, Setting, Settings};
pub use text::{is_on, parse_choice, printable, quoted};
pub use wiring::parse_jungle;

use text::{digits, is_blank, is_separator, tidy, unwrapped};
