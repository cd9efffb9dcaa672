//! Bytes, seeds, guesses and streams of bits.

use std::str::FromStr;

use super::{ParseError, digits, is_blank, message::parse_output, quoted, tidy};
use crate::lfsr::{Bits, Word, WordWidth};

/// Reads hex such as `0xC4`, or binary such as `0b110` or `110`. The digits give the width.
impl FromStr for Bits {
    type Err = ParseError;

    fn from_str(typed: &str) -> Result<Self, ParseError> {
        let text = tidy(typed);
        let word = match text.strip_prefix("0x").or(text.strip_prefix('$')) {
            Some(hex) => WordWidth::new(4 * hex.len())
                .zip(digits(hex, 16))
                .and_then(|(width, value)| Word::new(width, value)),
            None => written_out(&text),
        };
        let fault = || format!("{} is not 2 to 16 bits, such as 0xC4 or 0b110", quoted(typed));
        word.and_then(Word::bits).ok_or_else(|| ParseError::unrecognised(fault()))
    }
}

/// A number that says its base: `0xc4`, `$c4`, `c4h`, `0b1100`, `%1100` or `byte:196`, tidied.
pub(super) fn marked_number(text: &str) -> Option<u128> {
    const PREFIXES: [(&str, u32); 5] = [("0x", 16), ("$", 16), ("0b", 2), ("%", 2), ("byte:", 10)];
    // Verilog puts a size before the base, as in `8'hb8`.
    if let Some((_, number)) = text.split_once('\'').filter(|(size, _)| digits(size, 10).is_some())
    {
        let (base, number) = number.split_at_checked(1)?;
        let (_, radix) =
            [("h", 16), ("b", 2), ("d", 10)].into_iter().find(|pair| pair.0 == base)?;
        return digits(&number.replace('_', ""), radix);
    }
    let suffixed = text.strip_suffix('h').and_then(|hex| digits(hex, 16));
    suffixed.or_else(|| {
        PREFIXES.into_iter().find_map(|(prefix, radix)| {
            let number = text.strip_prefix(prefix)?.replace(|c| c == '_' || is_blank(c), "");
            // C marks unsigned and long constants with these.
            digits(number.trim_end_matches(['u', 'l']), radix)
        })
    })
}

/// The marked spelling of tidied text that looks like bare binary or hex of this width.
pub(super) fn likely_spelling(text: &str, width: WordWidth) -> Option<String> {
    let fits = |radix: u32| Word::new(width, digits(text, radix)?);
    if text.len() == usize::from(width.get()) && fits(2).is_some() {
        return Some(format!("0b{text}"));
    }
    Some(fits(16).filter(|_| digits(text, 10).is_none())?.to_string())
}

pub(super) fn fit(value: u128, width: WordWidth, typed: &str) -> Result<Word, ParseError> {
    let largest = Word::truncate(width, u64::MAX);
    Word::new(width, value).ok_or_else(|| {
        ParseError::out_of_range(format!(
            "{} does not fit in {width} bits, which end at {largest}",
            quoted(typed)
        ))
    })
}

pub fn parse_width(typed: &str) -> Result<WordWidth, ParseError> {
    let width = digits(&tidy(typed), 10).and_then(WordWidth::new);
    width.ok_or_else(|| ParseError::out_of_range("a register is 2 to 64 bits wide"))
}

/// A seed that is written out bit by bit, and so has a width of its own.
pub(super) fn written_out(typed: &str) -> Option<Word> {
    Word::from_digits(&parse_output(typed.trim_start_matches('%')).ok()?)
}

/// The width that a number's digits hold, if it is written in binary or after `0x`.
pub(super) fn digits_width(typed: &str) -> Option<WordWidth> {
    let text = tidy(typed);
    match text.strip_prefix("0x") {
        Some(hex) => WordWidth::new(4 * hex.matches(|c: char| c.is_ascii_hexdigit()).count()),
        None => written_out(&text).map(Word::width),
    }
}

/// A marked number, a list of bits, or a decimal number that cannot be mistaken for binary.
pub(super) fn parse_seed(typed: &str, width: WordWidth) -> Result<Word, ParseError> {
    let text = tidy(typed);
    let padded_binary = (text.starts_with('0') && looks_binary(&text)).then(|| format!("0b{text}"));
    let meant = likely_spelling(&text, width).or(padded_binary);
    match (marked_number(&text), meant, digits(&text, 10), written_out(&text)) {
        (Some(value), ..) | (None, None, Some(value), _) => fit(value, width, typed),
        (None, Some(meant), ..) => Err(ParseError::ambiguous(format!(
            "{} does not say its base; did you mean {meant}?",
            quoted(typed)
        ))),
        (.., Some(bits)) if bits.width() == width => Ok(bits),
        (.., Some(bits)) => Err(ParseError::out_of_range(format!(
            "{} has {} bits, and the register has {width}",
            quoted(typed),
            bits.width()
        ))),
        _ => Err(ParseError::unrecognised(format!(
            "{} is not a number such as 0xC4, 0b1001 or 9",
            quoted(typed)
        ))),
    }
}

pub(super) fn looks_binary(text: &str) -> bool {
    text.len() > 1 && digits(text, 2).is_some()
}

/// A guess is never a room number, so bare binary and bare hex are both welcome. Zeros and ones
/// alone are shown as bits while they are typed, so they are hex only if that is the same.
pub fn parse_guess(typed: &str, width: WordWidth) -> Result<Word, ParseError> {
    let text = tidy(typed).replace(is_blank, "");
    let binary = digits(&text, 2).filter(|_| text.len() == usize::from(width.get()));
    let is_hex = digits(&text, 2).is_none_or(|value| value == 0)
        && text.len() <= width.get().div_ceil(4).into();
    let hex = || digits(&text, 16).filter(|_| is_hex);
    let value = binary.or_else(hex).or_else(|| marked_number(&text));
    let advice = || ParseError::unrecognised(format!("type all {width} bits, or hex after 0x"));
    fit(value.ok_or_else(advice)?, width, typed)
}
