//! The grammar of PRINTED: what a book prints of a register. `0011 0001` could be output or
//! states, so both are kept.
//!
//! ```text
//! printed  =  BITS  |  FF E1 1D  |  states
//! states   =  100 010 101  |  (1,0,0), (0,1,0)  |  0x2 -> 0x5 ...  |  4, 2, 5
//! ```

use itertools::Itertools;

use crate::{
    lfsr::WordWidth,
    notation::{
        Message, ParseError, Spelling, digits, is_separator,
        number::{Number, Size},
        scanner::{ELLIPSIS, Scanner},
    },
};

/// Far more than any page prints, and than it takes to tell registers of 64 bits apart.
const LONGEST: usize = 4096;
/// Bits of agreement that chance would hardly give.
const TELLING: u32 = 12;

pub struct Printed {
    pub output: Option<Message>,
    pub(super) states: Vec<Number>,
}

impl Printed {
    pub fn parse(typed: &str) -> Result<Self, ParseError> {
        let states = Scanner::whole(typed, states).unwrap_or_default();
        let output = match Message::parse(typed).or_else(|error| bare_bytes(typed).ok_or(error)) {
            Err(error) if states.is_empty() => return Err(error),
            output => output.ok().filter(|output| !output.bits.is_empty()),
        };
        let count = if states.len() > 1 {
            states.len()
        } else {
            output.as_ref().map_or(states.len(), |output| output.bits.len())
        };
        match count {
            0 => Err(ParseError::unrecognised("holds no bits and no states").about(typed)),
            _ if count > LONGEST => {
                Err(ParseError::too_long("more than 4,096 bits or states; give the first few"))
            }
            _ => Ok(Self { output, states }),
        }
    }

    /// Whether each entry is the one before it, shifted one place.
    pub fn looks_like_states(&self) -> bool {
        let values = || self.states.iter().map(|state| state.value);
        let Some(top) = values().max().and_then(u128::checked_ilog2) else { return false };
        let kept = |value: u128| value & ((1 << top) - 1);
        let goes_left = values().tuple_windows().all(|(old, new)| kept(old) == new >> 1);
        let goes_right = values().tuple_windows().all(|(old, new)| old >> 1 == kept(new));
        (goes_left || goes_right) && top * (self.states.len() as u32 - 1) >= TELLING
    }

    /// The widths that the states suggest: that of their digits, and the least that holds them.
    pub(super) fn widths(&self) -> [Option<WordWidth>; 2] {
        let largest = self.states.iter().max_by_key(|state| state.value);
        match self.states[..] {
            [first, _, ..] => {
                [first.written_width(), largest.and_then(|state| state.least_width())]
            }
            _ => [None; 2],
        }
    }

    /// In binary, a state's width is exact. Hex rounds it up.
    pub(super) fn allows(&self, width: WordWidth) -> bool {
        !matches!(self.states.first(), Some(&Number { size: Size::Binary(bits), .. }) if bits != usize::from(width.get()))
    }
}

/// Empty if they are single bits, or one number that is not hex. Those are only output.
fn states(scanner: &mut Scanner) -> Option<Vec<Number>> {
    let words =
        scanner.attempt(|scanner| entries(scanner, tuple).filter(|tuples| tuples.len() > 1));
    let words = words.or_else(|| scanner.enclosed(|scanner| entries(scanner, word)))?;
    let is_binary = words.iter().all(|word| digits(word, 2).is_some());
    let state = |word: &String| {
        let (radix, size) =
            if is_binary { (2, Size::Binary(word.len())) } else { (10, Size::Unknown) };
        Number::parse(word).or_else(|| Some(Number { value: digits(word, radix)?, size }))
    };
    let states: Vec<Number> = words.iter().map(state).collect::<Option<_>>()?;
    let is_output = match states[..] {
        [only] => !matches!(only.size, Size::Hex(_)),
        _ => is_binary && words.iter().all(|word| word.len() == 1),
    };
    Some(if is_output { Vec::new() } else { states })
}

fn entries(
    scanner: &mut Scanner,
    entry: fn(&mut Scanner) -> Option<String>,
) -> Option<Vec<String>> {
    let between = Scanner::any_of(&[",", ";", "->", "→"]);
    let entries = scanner.separated(entry, &between)?;
    between(scanner);
    while scanner.token(&ELLIPSIS).or_else(|| scanner.token(&["."])).is_some() {}
    Some(entries)
}

fn word(scanner: &mut Scanner) -> Option<String> {
    scanner.take_while(char::is_whitespace);
    let word = scanner.take_while(|c| c.is_alphanumeric() || "$%'_:".contains(c));
    (!word.is_empty()).then(|| word.to_owned())
}

/// `(1,0,0)` is the state 100.
fn tuple(scanner: &mut Scanner) -> Option<String> {
    scanner.token(&["(", "["])?;
    let cells = scanner.separated(word, |scanner| Some(_ = scanner.token(&[",", ";"])))?;
    scanner.token(&[")", "]"])?;
    Some(cells.concat())
}

/// A standard's table of bytes, which has no `0x`. Without a letter, they may well be decimal.
fn bare_bytes(typed: &str) -> Option<Message> {
    let words = typed.split(is_separator).filter(|word| !word.is_empty());
    let byte = |word: &str| if word.len() == 2 { Some(digits(word, 16)? as u8) } else { None };
    let bytes: Vec<u8> = words.map(byte).collect::<Option<_>>()?;
    typed.contains(char::is_alphabetic).then(|| Message::of_bytes(bytes.into_iter(), Spelling::Hex))
}
