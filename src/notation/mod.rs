//! What users type: ROOM, MOVES, TAPS and bits. Arguments, prompts and files all come through here.

mod bits;
mod error;
mod file;
mod moves;
mod room;
mod search;
mod taps;
#[cfg(test)]
mod tests;

pub use bits::{parse_guess, parse_output, parse_seed, parse_width, seed_warning};
pub use error::{Fault, ParseError};
pub use file::{Moves, MovesText, Start};
pub use moves::{MAX_BYTES, MAX_MOVES, spell_moves, spell_steps};
pub use room::parse_room;
pub use search::Search;
pub use taps::{parse_jungle, parse_taps};

/// `text` with whatever could steer a terminal spelled out as an escape.
pub fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let spell = |c: char| if steers(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(spell).collect()
}

/// A short, printable quotation of `text`.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown: String = text.chars().take(LONGEST).collect();
    let cut = if shown.len() < text.len() { "..." } else { "" };
    format!("'{}{cut}'", printable(&shown))
}

/// Spaces of any kind, and the invisible marks that come along with pasted text.
fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{FE0E}' | '\u{FE0F}')
}

fn is_separator(c: char) -> bool {
    is_blank(c) || matches!(c, ',' | ';')
}

/// Lower case, with no blanks at the ends.
fn tidy(text: &str) -> String {
    text.trim_matches(is_blank).to_lowercase()
}

/// Digits alone, with no sign. A number too large for the type reads as the largest.
fn digits(text: &str, radix: u32) -> Option<u32> {
    let mut values = text.chars().map(|c| c.to_digit(radix));
    let first = values.next()??;
    values.try_fold(first, |sum, digit| Some(sum.saturating_mul(radix).saturating_add(digit?)))
}
