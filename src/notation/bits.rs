//! Bytes, seeds, guesses and streams of bits.

use super::{ParseError, digits, is_blank, is_separator, quoted, tidy};
use crate::lfsr::{Bits, Width};

/// A number that says its base: `0xc4`, `$c4`, `c4h`, `0b1100`, `%1100` or `byte:196`, tidied.
pub(super) fn marked_number(text: &str) -> Option<u32> {
    const PREFIXES: [(&str, u32); 5] = [("0x", 16), ("$", 16), ("0b", 2), ("%", 2), ("byte:", 10)];
    let suffixed = text.strip_suffix('h').and_then(|hex| digits(hex, 16));
    suffixed.or_else(|| {
        PREFIXES.into_iter().find_map(|(prefix, radix)| {
            digits(&text.strip_prefix(prefix)?.replace(|c| c == '_' || is_blank(c), ""), radix)
        })
    })
}

/// The marked spelling of tidied text that looks like bare binary or hex of this width.
pub(super) fn likely_spelling(text: &str, width: Width) -> Option<String> {
    let fits = |radix: u32| digits(text, radix).filter(|&value| value < width.states());
    if text.len() == usize::from(width.get()) && fits(2).is_some() {
        return Some(format!("0b{text}"));
    }
    let hex = fits(16).filter(|_| digits(text, 10).is_none())?;
    Some(Bits::truncate(width, hex).to_string())
}

pub(super) fn fit(value: u32, width: Width, typed: &str) -> Result<Bits, ParseError> {
    let largest = Bits::truncate(width, u32::MAX);
    let bits = u16::try_from(value).ok().and_then(|value| Bits::new(width, value));
    bits.ok_or_else(|| {
        ParseError::out_of_range(format!(
            "{} does not fit in {width} bits, which end at {largest}",
            quoted(typed)
        ))
    })
}

pub fn parse_width(typed: &str) -> Result<Width, ParseError> {
    let cells = digits(&tidy(typed), 10).and_then(|cells| u8::try_from(cells).ok());
    cells
        .and_then(Width::new)
        .ok_or_else(|| ParseError::out_of_range("a register is 2 to 16 bits wide".to_owned()))
}

/// A marked number, or a decimal one that cannot be mistaken for binary.
pub fn parse_seed(typed: &str, width: Width) -> Result<Bits, ParseError> {
    let text = tidy(typed);
    let padded_binary = (text.starts_with('0') && looks_binary(&text)).then(|| format!("0b{text}"));
    match (marked_number(&text), likely_spelling(&text, width).or(padded_binary), digits(&text, 10))
    {
        (Some(value), ..) | (None, None, Some(value)) => fit(value, width, typed),
        (None, Some(meant), _) => Err(ParseError::ambiguous(format!(
            "{} does not say its base; did you mean {meant}?",
            quoted(typed)
        ))),
        _ => Err(ParseError::unrecognised(format!(
            "{} is not a number such as 0xC4, 0b1001 or 9",
            quoted(typed)
        ))),
    }
}

/// For a seed that was read as decimal, and may have been meant as binary.
pub fn seed_warning(typed: &str) -> Option<String> {
    let text = tidy(typed);
    looks_binary(&text)
        .then(|| format!("the seed {text} is read as decimal; for binary, write 0b{text}"))
}

fn looks_binary(text: &str) -> bool {
    text.len() > 1 && digits(text, 2).is_some()
}

/// A guess is never a room number, so bare binary and bare hex are both welcome.
pub fn parse_guess(typed: &str, width: Width) -> Result<Bits, ParseError> {
    let text = tidy(typed).replace(is_blank, "");
    let binary = digits(&text, 2).filter(|_| text.len() == usize::from(width.get()));
    let hex = || digits(&text, 16).filter(|_| text.len() <= width.get().div_ceil(4).into());
    let value = binary.or_else(hex).or_else(|| marked_number(&text));
    let advice = || ParseError::unrecognised(format!("type all {width} bits, or the same in hex"));
    fit(value.ok_or_else(advice)?, width, typed)
}

/// Zeros and ones, grouped in any way.
pub fn parse_output(typed: &str) -> Result<Vec<u8>, ParseError> {
    let mut bits = Vec::new();
    for (line, text) in typed.lines().enumerate() {
        for (column, c) in text.chars().enumerate() {
            match c {
                '0' | '1' => bits.push(u8::from(c == '1')),
                'b' | 'B' if bits == [0] => bits.clear(),
                _ if c == '_' || is_separator(c) => {}
                _ => {
                    let error =
                        format!("{} is not a bit; write 0 and 1 only", quoted(&c.to_string()));
                    return Err(ParseError::unrecognised(error).at(line + 1, column + 1));
                }
            }
        }
    }
    Ok(bits)
}
