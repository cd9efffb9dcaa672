//! BITS: zeros and ones, hex or text, read and written.

use std::iter;

use itertools::Itertools;

use super::{
    ParseError, is_blank, is_separator,
    names::sort_by_name,
    place_of, printable,
    scanner::{ELLIPSIS, Scanner},
};
use crate::named::named;

named! {
    pub enum Spelling {
        Bits = "bits",
        Hex = "hex",
        Text = "text",
    }

    /// Which end of a byte comes first, in hex and in text.
    #[derive(Default)]
    pub enum BitOrder {
        #[default]
        Msb = "msb",
        Lsb = "lsb",
    }
}

/// Some bits, oldest first, and how they were typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub bits: Vec<u8>,
    pub spelling: Spelling,
}

const BYTE: usize = 8;
const HEX_DIGIT: usize = 4;
const TEXT: &str = "text:";
const HEX: &str = "0x";

impl Message {
    /// Reads `0100 1000`, `0x48 69` or `text:Hi`. Hex and UTF-8 give their top bit first.
    pub fn parse(typed: &str) -> Result<Self, ParseError> {
        let starts_with = |mark: &str, skipped: fn(char) -> bool| {
            let (head, rest) = typed.trim_start_matches(skipped).split_at_checked(mark.len())?;
            head.eq_ignore_ascii_case(mark).then_some(rest)
        };
        Ok(match (starts_with(TEXT, is_blank), starts_with(HEX, is_grouping)) {
            (Some(text), _) => Self::of_bytes(text.bytes(), Spelling::Text),
            (_, Some(_)) => Self { bits: parse_hex(typed)?, spelling: Spelling::Hex },
            _ => Self { bits: parse_output(typed)?, spelling: Spelling::Bits },
        })
    }

    pub(super) fn of_bytes(bytes: impl Iterator<Item = u8>, spelling: Spelling) -> Self {
        Self { bits: bytes.flat_map(|byte| top_first(byte, BYTE)).collect(), spelling }
    }

    /// Takes its bytes in this order. Zeros and ones are always as they stand.
    pub fn in_order(self, order: BitOrder) -> Result<Self, ParseError> {
        if self.spelling == Spelling::Bits {
            return Ok(self);
        }
        let advice = "low bit first takes whole bytes, and this has an odd number of hex digits";
        let bits = order.arrange(&self.bits).ok_or_else(|| ParseError::ambiguous(advice))?;
        Ok(Self { bits, ..self })
    }
}

impl BitOrder {
    /// Turns bytes that are top bit first into this order, or back. `None` if that would leave
    /// part of a byte over.
    pub fn arrange(self, bits: &[u8]) -> Option<Vec<u8>> {
        match self {
            Self::Msb => Some(bits.to_vec()),
            Self::Lsb if !bits.len().is_multiple_of(BYTE) => None,
            Self::Lsb => {
                Some(bits.chunks(BYTE).flat_map(|byte| byte.iter().rev().copied()).collect())
            }
        }
    }
}

impl Spelling {
    /// How many bits it must be given at a time.
    pub const fn unit(self, order: BitOrder) -> usize {
        match (self, order) {
            (Self::Bits, _) => 1,
            (Self::Hex, BitOrder::Msb) => HEX_DIGIT,
            (Self::Hex | Self::Text, _) => BYTE,
        }
    }

    /// Bits that do not fill a last symbol are left out.
    pub fn spell(self, bits: &[u8]) -> String {
        match self {
            Self::Bits => bits.iter().map(|&bit| char::from(b'0' + bit)).collect(),
            Self::Hex => format!("0x{:X}", packed(bits, HEX_DIGIT).format("")),
            Self::Text => spell_text(bits),
        }
    }

    pub fn spell_in(self, order: BitOrder, bits: &[u8]) -> String {
        let whole = &bits[..bits.len() - bits.len() % self.unit(order)];
        match self {
            Self::Bits => self.spell(bits),
            Self::Hex | Self::Text => self.spell(&order.arrange(whole).unwrap_or_default()),
        }
    }
}

/// Control characters, backslashes and bytes that are not UTF-8 are written as escapes.
fn spell_text(bits: &[u8]) -> String {
    let bytes = packed(bits, BYTE).collect_vec();
    let pieces = bytes.utf8_chunks().map(|chunk| {
        format!(
            "{}{}",
            printable(&chunk.valid().replace('\\', "\\\\")),
            chunk.invalid().escape_ascii()
        )
    });
    pieces.collect()
}

fn packed(bits: &[u8], unit: usize) -> impl Iterator<Item = u8> {
    bits.chunks_exact(unit).map(|group| group.iter().fold(0, |sum, bit| sum << 1 | bit))
}

fn top_first(value: u8, count: usize) -> impl Iterator<Item = u8> {
    (0..count).rev().map(move |place| value >> place & 1)
}

/// Each group may have a `0x` of its own. If all do, they are numbers, so among bytes `0x6` is `0x06`.
fn parse_hex(typed: &str) -> Result<Vec<u8>, ParseError> {
    let is_gap = |c| is_grouping(c) || ".:".contains(c);
    let groups = Scanner::whole(typed, |scanner| {
        let groups = iter::from_fn(|| {
            scanner.take_while(is_gap);
            scanner.attempt(hex_group)
        });
        Some(groups.collect_vec())
    });
    let groups = groups.map_err(|rest| stray(rest, typed, "is not a hex digit"))?;
    let lengths = || groups.iter().map(|(_, digits)| digits.len());
    let is_ragged = groups.iter().all(|(has_mark, _)| *has_mark)
        && !lengths().all_equal()
        && lengths().any(|length| length % 2 == 1);
    if is_ragged && lengths().max() != Some(2) {
        let advice = "these numbers have different lengths; write each with all its digits";
        return Err(ParseError::ambiguous(advice));
    }
    let padded = groups.iter().flat_map(|(_, digits)| {
        iter::repeat_n('0', usize::from(is_ragged && digits.len() == 1)).chain(digits.chars())
    });
    Ok(padded
        .filter_map(|digit| digit.to_digit(16))
        .flat_map(|digit| top_first(digit as u8, HEX_DIGIT))
        .collect())
}

/// Whether it starts with `0x`, and its digits.
fn hex_group<'a>(scanner: &mut Scanner<'a>) -> Option<(bool, &'a str)> {
    let has_mark = scanner.touching(&[HEX]).is_some();
    let digits = scanner.take_while(|c| c.is_ascii_hexdigit());
    (!digits.is_empty()).then_some((has_mark, digits))
}

/// Zeros and ones, grouped in any way, as in `s = [1, 1, 0, ...]`.
pub fn parse_output(typed: &str) -> Result<Vec<u8>, ParseError> {
    let (mut bits, lowest_name) = parse_named_bits(typed)?;
    // The oldest bit has the lowest number.
    if lowest_name.is_some() {
        bits.reverse();
    }
    Ok(bits)
}

/// The bits, as [`sort_by_name`] leaves them, and the number of the last if they have numbers.
pub(super) fn parse_named_bits(typed: &str) -> Result<(Vec<u8>, Option<u32>), ParseError> {
    let named = Scanner::whole(typed, |scanner| {
        let name = scanner.name().unwrap_or_default();
        let mut bits = Vec::new();
        scanner.take_while(is_grouping);
        while let Some(word) = scanner.attempt(binary_word) {
            bits.extend(word.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0'));
            scanner.take_while(is_grouping);
        }
        // Dots may follow the last bit. Anywhere else, they would stand for missing ones.
        scanner.attempt(|scanner| {
            while scanner.touching(&ELLIPSIS).or_else(|| scanner.touching(&["."])).is_some() {
                scanner.take_while(is_grouping);
            }
            scanner.rest().is_empty().then_some(())
        });
        Some((name, bits))
    });
    let (name, mut bits) = named.map_err(|rest| {
        let word = rest.split(is_grouping).next().unwrap_or_default();
        if is_decimal(word) {
            let (line, column) = place_of(rest, typed);
            let advice = "could be one bit or two; write each bit as 0 or 1";
            return ParseError::ambiguous(advice).about(word).at(line, column);
        }
        stray(rest, typed, "is not a bit; write 0 and 1, or start with 0x or text:")
    })?;
    let lowest_name = sort_by_name(name, &mut bits)?;
    Ok((bits, lowest_name))
}

/// Bits with single dots among them, as in `1111.0000`.
fn binary_word<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    scanner.touching(&["0b"]);
    let is_bit = |c| c == '0' || c == '1';
    let ((), word) = scanner.taken(|scanner| {
        while !scanner.take_while(is_bit).is_empty() && !scanner.rest().starts_with("..") {
            scanner.touching(&["."]);
        }
        Some(())
    })?;
    (!word.is_empty() && !is_decimal(word)).then_some(word)
}

/// `1.0` is how a spreadsheet may write one bit.
fn is_decimal(word: &str) -> bool {
    matches!(word.split_once('.'), Some(("0" | "1", zeros)) if !zeros.is_empty() && zeros.bytes().all(|digit| digit == b'0'))
}

fn stray(rest: &str, typed: &str, complaint: &str) -> ParseError {
    let (culprit, (line, column)) =
        (String::from_iter(rest.chars().take(1)), place_of(rest, typed));
    ParseError::unrecognised(complaint).about(&culprit).at(line, column)
}

fn is_grouping(c: char) -> bool {
    is_separator(c) || "_()[]{}<>⟨⟩'\"$|".contains(c)
}
