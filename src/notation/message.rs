//! BITS: zeros and ones, hex or text, read and written.

use itertools::Itertools;

use super::{ParseError, digits, is_blank, is_separator, printable, quoted};
use crate::named::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    Bits,
    Hex,
    Text,
}

named!(Spelling { Bits: "bits", Hex: "hex", Text: "text" });

/// Some bits, oldest first, and how they were typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub bits: Vec<u8>,
    pub spelling: Spelling,
}

const TEXT: &str = "text:";

impl Message {
    /// Reads `0100 1000`, `0x48 69` or `text:Hi`. Hex and UTF-8 give their top bit first.
    pub fn parse(typed: &str) -> Result<Self, ParseError> {
        let start = typed.trim_start_matches(is_blank);
        let after = |mark: &str| {
            let (head, rest) = start.split_at_checked(mark.len())?;
            head.eq_ignore_ascii_case(mark).then_some(rest)
        };
        let (bits, spelling) = match (after(TEXT), after("0x")) {
            (Some(text), _) => {
                (text.bytes().flat_map(|byte| top_first(byte, 8)).collect(), Spelling::Text)
            }
            (_, Some(_)) => (parse_hex(typed)?, Spelling::Hex),
            _ => (parse_output(typed)?, Spelling::Bits),
        };
        Ok(Self { bits, spelling })
    }
}

impl Spelling {
    /// How many bits each of its symbols holds.
    pub const fn unit(self) -> usize {
        match self {
            Self::Bits => 1,
            Self::Hex => 4,
            Self::Text => 8,
        }
    }

    /// Bits that do not fill a last symbol are left out.
    pub fn spell(self, bits: &[u8]) -> String {
        match self {
            Self::Bits => bits.iter().join(""),
            Self::Hex => format!("0x{:X}", packed(bits, 4).format("")),
            Self::Text => spell_text(bits),
        }
    }
}

/// Control characters, backslashes and bytes that are not UTF-8 are written as escapes.
pub fn spell_text(bits: &[u8]) -> String {
    let bytes = packed(bits, 8).collect_vec();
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

fn top_first(value: u8, count: u8) -> impl Iterator<Item = u8> {
    (0..count).rev().map(move |place| value >> place & 1)
}

/// Each group may have a `0x` of its own.
fn parse_hex(typed: &str) -> Result<Vec<u8>, ParseError> {
    let mut bits = Vec::new();
    for (line, text) in (1..).zip(typed.lines()) {
        let text = text.replace("0x", "  ").replace("0X", "  ");
        for (column, c) in
            (1..).zip(text.chars()).filter(|&(_, c)| !is_grouping(c) && !".:".contains(c))
        {
            let fault = || {
                ParseError::unrecognised(format!("{} is not a hex digit", quoted(&c.to_string())))
            };
            bits.extend(top_first(
                c.to_digit(16).ok_or_else(|| fault().at(line, column))? as u8,
                4,
            ));
        }
    }
    Ok(bits)
}

/// Zeros and ones, grouped in any way, as in `s = [1, 1, 0, ...]`.
pub fn parse_output(typed: &str) -> Result<Vec<u8>, ParseError> {
    let name = typed.split_once('=').map_or("", |(name, _)| name);
    // In `1100 XOR 1011 = 0111`, what stands before the sign is no name.
    let words = || name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_name = words().next().is_some_and(|first| first.starts_with(char::is_alphabetic))
        && !words().any(|word| word.len() > 2 && digits(word, 2).is_some())
        && !name.contains('\n');
    let mut bits = Vec::new();
    for (line, text) in typed.lines().enumerate() {
        let skipped = if line == 0 && is_name { name.chars().count() + 1 } else { 0 };
        let text = ["\\ldots", "\\cdots", "\\dots"]
            .into_iter()
            .fold(text.to_owned(), |text, dots| text.replace(dots, &".".repeat(dots.len())));
        // Dots may end a line. Within one, a single dot groups bits, and more stand for missing ones.
        let text = text.trim_end_matches(|c| matches!(c, '.' | '…') || is_grouping(c));
        let text = text.split("..").map(|part| part.replace('.', " ")).join("..");
        let mut in_group = 0;
        for (column, c) in text.chars().enumerate().skip(skipped) {
            match c {
                '0' | '1' => bits.push(u8::from(c == '1')),
                'b' | 'B' if in_group == 1 && bits.last() == Some(&0) => _ = bits.pop(),
                _ if is_grouping(c) => {}
                _ => {
                    let error = format!(
                        "{} is not a bit; write 0 and 1, or start with 0x or text:",
                        quoted(&c.to_string())
                    );
                    return Err(ParseError::unrecognised(error).at(line + 1, column + 1));
                }
            }
            in_group = if is_grouping(c) { 0 } else { in_group + 1 };
        }
    }
    Ok(bits)
}

fn is_grouping(c: char) -> bool {
    is_separator(c) || "_()[]{}<>⟨⟩'\"$|".contains(c)
}
