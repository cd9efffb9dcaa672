//! TAPS as it is written: a list, a mask or some algebra.

use itertools::Itertools;

use super::{
    ParseError,
    algebra::{self, Algebra},
    bits::marked_number,
    digits, is_separator, parse_output, quoted, tidy,
};
use crate::lfsr::Gate;

/// TAPS before a convention says what it means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Taps {
    List(Vec<u32>),
    Mask(u128),
    /// Zeros and ones, as in `(0,1,1)`.
    Coefficients(Vec<u8>),
    Algebra(Algebra),
}

impl Taps {
    pub fn parse(typed: &str) -> Result<Self, ParseError> {
        let text = tidy(typed);
        let bits = parse_output(&text).ok().filter(|bits| bits.len() > 2 && bits.contains(&1));
        if let Some(bits) =
            bits.filter(|_| marked_number(&text).is_none() && is_coefficients(&text))
        {
            if text.contains(is_separator) {
                return Ok(Self::Coefficients(bits));
            }
            let fault = format!(
                "{} is not a list of taps; did you mean 0b{}?",
                quoted(typed),
                bits.iter().join("")
            );
            return Err(ParseError::ambiguous(fault));
        }
        let value = tidy(text.rsplit('=').next().unwrap_or_default().trim_end_matches(';'));
        if let Some(mask) = marked_number(&value) {
            return Ok(Self::Mask(mask));
        }
        if let Some(algebra) = algebra::parse(&text) {
            return algebra.map(Self::Algebra);
        }
        let list = value.trim_matches(['[', ']', '(', ')', '{', '}', '$', '\\']);
        let words = list.split(is_separator).filter(|&word| !matches!(word, "" | "and"));
        let numbers = words.map(|word| Some(digits(word, 10)?.try_into().unwrap_or(u32::MAX)));
        let numbers = numbers.collect::<Option<Vec<u32>>>().filter(|numbers| !numbers.is_empty());
        numbers.map(Self::List).ok_or_else(|| {
            let advice = match digits(&value, 16) {
                Some(mask) => format!("did you mean {mask:#04X}?"),
                None => {
                    "write bit numbers (7,5,4,3), a mask (0xB8) or x^8+x^6+x^5+x^4+1".to_owned()
                }
            };
            ParseError::unrecognised(format!("{} does not name taps; {advice}", quoted(typed)))
        })
    }

    pub const fn gate(&self) -> Option<Gate> {
        if let Self::Algebra(Algebra::Recurrence(_, gate)) = self { Some(*gate) } else { None }
    }
}

/// Whether text of zeros and ones is no list of numbers, as `10,1` and `11,0` are.
fn is_coefficients(text: &str) -> bool {
    let lengths =
        text.split(|c: char| !c.is_ascii_digit()).map(str::len).filter(|&length| length > 0);
    lengths.clone().all(|length| length == 1)
        || lengths.clone().any(|length| length > 2) && text.starts_with('1')
}
