//! Bytes, widths and guesses.

use std::str::FromStr;

use super::{
    ParseError, digits, is_blank, message::parse_named_bits, number::Number, quoted, tidy,
};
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

/// The marked spelling of tidied text that looks like bare binary or hex of this width.
pub(super) fn likely_spelling(text: &str, width: WordWidth) -> Option<String> {
    let fits = |radix: u32| Word::new(width, digits(text, radix)?);
    if text.len() == usize::from(width.get()) && fits(2).is_some() {
        return Some(format!("0b{text}"));
    }
    if digits(text, 10).is_some() { None } else { Some(fits(16)?.to_string()) }
}

/// Bare hex, or an assembler's `11000100b`, spelled with a prefix that gives its base.
pub(super) fn with_base(text: &str) -> Option<String> {
    match text.strip_suffix('b').filter(|bits| bits.len() > 2 && looks_binary(bits)) {
        Some(bits) => Some(format!("0b{bits}")),
        None => digits(text, 16).map(|_| format!("0x{:0>2}", text.to_uppercase())),
    }
}

pub(super) fn fit(value: u128, width: WordWidth, typed: &str) -> Result<Word, ParseError> {
    let largest = Word::truncate(width, u64::MAX);
    Word::new(width, value).ok_or_else(|| {
        ParseError::out_of_range(format!("does not fit in {width} bits, which end at {largest}"))
            .about(typed)
    })
}

pub fn parse_width(typed: &str) -> Result<WordWidth, ParseError> {
    let width = digits(&tidy(typed), 10).and_then(WordWidth::new);
    width.ok_or_else(|| ParseError::out_of_range("a register is 2 to 64 bits wide"))
}

/// Bits that are written out one by one, and so have a width of their own.
pub(super) fn written_out(typed: &str) -> Option<Word> {
    Word::from_digits(&parse_named_bits(typed.strip_prefix('%').unwrap_or(typed)).ok()?.0)
}

pub fn looks_binary(text: &str) -> bool {
    text.len() > 1 && digits(text, 2).is_some()
}

/// A guess is never a room number, so bare binary and bare hex are both welcome. Zeros and ones
/// alone are shown as bits while they are typed, so they are hex only if that is the same.
pub fn parse_guess(typed: &str, width: WordWidth) -> Result<Word, ParseError> {
    let text = tidy(typed).replace(is_blank, "");
    let binary = if text.len() == usize::from(width.get()) { digits(&text, 2) } else { None };
    let is_hex = digits(&text, 2).is_none_or(|value| value == 0)
        && text.len() <= width.get().div_ceil(4).into();
    let hex = if is_hex { digits(&text, 16) } else { None };
    let value = binary.or(hex).or_else(|| Some(Number::parse(&text)?.value));
    let advice = || ParseError::unrecognised(format!("type all {width} bits, or hex after 0x"));
    fit(value.ok_or_else(advice)?, width, typed)
}
