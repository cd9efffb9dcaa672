//! The values that a pupil may reply with. Each reader takes all of its text, or gives `None`.

use itertools::Itertools;

use super::{Message, ParseError, digits, is_separator, number::Number, scanner::Scanner};
use crate::lfsr::{Setup, Word, WordWidth};
use crate::words::count;

/// The digits between two commas or spaces in a large number.
const GROUP: usize = 3;
const BETWEEN_CELLS: [&str; 10] =
    [",", ";", "&", "+", "⊕", "and", "xor", "plus", "with", "as well as"];

/// Reads `-15`, `65,535`, `65 535`, `.5` or `0,50`, and gives it with no needless digit or gap.
pub fn parse_decimal(text: &str) -> Option<String> {
    let (sign, text) = text.strip_prefix('-').map_or(("", text), |rest| ("-", rest));
    let ungrouped = |whole: &str| {
        let (first, rest) = whole.split_once([',', ' '])?;
        let starts_well = (1..=GROUP).contains(&first.len()) && !first.starts_with('0');
        let is_grouped = starts_well && rest.split([',', ' ']).all(|group| group.len() == GROUP);
        is_grouped.then(|| whole.replace([',', ' '], ""))
    };
    let point = text.rfind('.').or(text.rfind(',').filter(|_| ungrouped(text).is_none()));
    let (whole, fraction) = point.map_or((text, "0"), |at| (&text[..at], &text[at + 1..]));
    let whole = format!("0{}", ungrouped(whole).as_deref().unwrap_or(whole));
    digits(&whole, 10).and(digits(fraction, 10)).filter(|_| !text.is_empty())?;
    let value = format!("{}.{}", whole.trim_start_matches('0'), fraction.trim_end_matches('0'));
    Some(if value == "." { value } else { format!("{sign}{value}") })
}

/// Reads BITS in any groups, but with no name before them. The wrong number of them is an error.
pub fn parse_bits(text: &str, wanted: usize) -> Option<Result<Vec<u8>, ParseError>> {
    let is_plain = |c: char| c.is_ascii_hexdigit() || is_separator(c) || "x_[]()".contains(c);
    let bits = Message::parse(text).ok().filter(|_| text.chars().all(is_plain))?.bits;
    let given = count(bits.len() as u32, "bit");
    let advice = if bits.len() < wanted { "all" } else { "just" };
    let fault = ParseError::out_of_range(format!("it has {given}, so type {advice} {wanted}"));
    (!bits.is_empty()).then_some(if bits.len() == wanted { Ok(bits) } else { Err(fault) })
}

/// Reads a number that says its base, or else all the bits.
pub fn parse_state(text: &str, width: WordWidth) -> Option<Result<Word, ParseError>> {
    match Number::parse(text) {
        Some(number) => Word::new(width, number.value).map(Ok),
        None => {
            parse_bits(text, width.get().into())?.map(|bits| Word::from_digits(&bits)).transpose()
        }
    }
}

/// Reads `b4 and b2`, `4,2`, `p1p0` or `p0 = 1, p1 = 0`, and gives the register's taps with those
/// changes. Books have their own letters for cells, so any letter will do.
pub fn parse_cells(text: &str, setup: Setup) -> Option<Word> {
    let cell = |scanner: &mut Scanner| {
        let letter = scanner.run(char::is_alphabetic).unwrap_or_default();
        let number = match letter.chars().at_most_one().ok()? {
            Some(_) => {
                scanner.touching(&["_"]);
                scanner.take_while(|c| c.is_ascii_digit())
            }
            None => scanner.run(|c| c.is_ascii_digit())?,
        };
        setup.lfsr.width().cells().find(|&cell| setup.number(cell).to_string() == number)
    };
    let between = Scanner::any_of(&BETWEEN_CELLS);
    let group = |scanner: &mut Scanner| {
        let cells = scanner.separated(cell, &between)?;
        let is_assigned = scanner.token(&["=", "is", "are both", "are"]).is_some();
        let bit = if is_assigned { scanner.token(&["0", "1"])? } else { "1" };
        Some(cells.into_iter().map(move |cell| (cell, bit == "1")))
    };
    let groups = Scanner::whole(text, |scanner| {
        scanner.enclosed(|scanner| scanner.separated(group, &between))
    });
    let set =
        |taps: Word, (cell, is_tap)| if taps.has(cell) == is_tap { taps } else { taps.flip(cell) };
    Some(groups.ok()?.into_iter().flatten().fold(setup.lfsr.taps, set))
}
