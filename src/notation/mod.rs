//! What users type: ROOM, MOVES, TAPS, registers and bits. Arguments, prompts and files all come through here.

mod algebra;
mod bits;
#[cfg(test)]
mod claims;
mod compare;
mod error;
mod expect;
mod file;
mod message;
mod moves;
mod options;
mod reading;
mod register;
mod room;
mod search;
mod settings;
mod taps;
#[cfg(test)]
mod tests;
mod text;
mod warnings;
mod wiring;

pub use bits::{parse_guess, parse_width};
pub use compare::readings;
pub use error::{Fault, ParseError, Remedy};
pub use expect::{Evidence, Miss, Printed};
pub use file::{Moves, MovesText, Start};
pub use message::{Message, Spelling, parse_output, spell_text};
pub use moves::{MAX_BYTES, MAX_MOVES, spell_moves, spell_steps};
pub use options::{OptionLine, spell_options};
pub use reading::Reading;
pub use room::parse_room;
pub use search::Search;
pub use settings::{Misread, Setting, Settings};
pub use text::{is_blank, is_on, is_separator, lines, parse_choice, printable, quoted, tidy};
pub use wiring::parse_jungle;

use text::{digits, unwrapped};
