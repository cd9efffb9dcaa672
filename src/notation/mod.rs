//! What users type: ROOM, MOVES, TAPS, registers and bits. Arguments, prompts and files all come through here.

mod bits;
mod error;
mod file;
mod message;
mod moves;
mod names;
mod number;
mod options;
mod register;
mod reply;
mod room;
mod scanner;
mod search;
#[cfg(test)]
mod tests;
mod text;

pub use bits::{looks_binary, parse_guess, parse_width};
pub use error::{Fault, ParseError, Remedy};
pub use file::{Moves, MovesText, Start};
pub use message::{BitOrder, Message, Spelling, parse_output};
pub use moves::{MAX_BYTES, MAX_MOVES, spell_steps};
pub use options::{CourseOption, OptionLine, StateOption, spell_options};
pub use register::{Evidence, Misread, Miss, Printed, Reading, Setting, Settings, usual_readings};
pub use reply::{parse_bits, parse_cells, parse_decimal, parse_state};
pub use search::Search;
pub use text::{is_blank, is_on, is_separator, lines, parse_choice, printable, quoted, tidy};

use text::{digits, place_of};
