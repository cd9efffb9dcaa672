//! The grammar of a seed. `100` may be binary or decimal, and only the convention can say which,
//! so a seed keeps each way that it can be read.

use crate::{
    lfsr::{Word, WordWidth},
    notation::{
        ParseError,
        bits::{fit, likely_spelling, looks_binary, with_base, written_out},
        digits,
        message::parse_named_bits,
        number::Number,
        tidy,
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed {
    pub text: String,
    /// If it says its base.
    pub(super) number: Option<Number>,
    pub(super) decimal: Option<u128>,
    /// If it is written out bit by bit.
    pub(super) bits: Option<Word>,
    /// The number in the name of the last of those bits, if they are named one by one.
    pub(super) lowest_name: Option<u32>,
}

impl Seed {
    pub fn parse(typed: &str) -> Result<Self, ParseError> {
        let seed = Self::read(typed);
        if seed.number.is_some() || seed.decimal.is_some() || seed.bits.is_some() {
            return Ok(seed);
        }
        if let Err(misnamed @ ParseError::Ambiguous(_)) = parse_named_bits(typed) {
            return Err(misnamed);
        }
        Err(match with_base(&tidy(typed)) {
            Some(meant) => no_base(typed, &meant),
            None => {
                ParseError::unrecognised("is not a number such as 0xC4, 0b1001 or 9").about(typed)
            }
        })
    }

    pub(super) fn hex(state: Word) -> Self {
        Self::read(&state.to_string())
    }

    pub(super) fn binary(state: Word) -> Self {
        Self::read(&format!("0b{}", state.binary()))
    }

    /// Whether it is zeros and ones with nothing to say that they are binary.
    pub(super) fn is_bare_binary(&self) -> bool {
        looks_binary(&tidy(&self.text))
    }

    /// The width that its digits hold.
    pub(super) fn written_width(&self) -> Option<WordWidth> {
        self.bits.map(Word::width).or(self.number.and_then(Number::written_width))
    }

    /// A marked number, a list of bits, or a decimal number that cannot be mistaken for binary.
    pub(super) fn at_width(&self, width: WordWidth) -> Result<Word, ParseError> {
        let (typed, text) = (&self.text, tidy(&self.text));
        let padded = (text.starts_with('0') && self.is_bare_binary()).then(|| format!("0b{text}"));
        match (self.number, likely_spelling(&text, width).or(padded), self.decimal, self.bits) {
            (Some(Number { value, .. }), ..) | (None, None, Some(value), _) => {
                fit(value, width, typed)
            }
            (None, Some(meant), ..) => Err(no_base(typed, &meant)),
            (.., Some(bits)) if bits.width() == width => Ok(bits),
            (.., bits) => {
                let count = bits.map_or(0, |bits| bits.width().get());
                let fault = format!("has {count} bits, and the register has {width}");
                Err(ParseError::out_of_range(fault).about(typed))
            }
        }
    }

    fn read(typed: &str) -> Self {
        let text = tidy(typed);
        let (number, decimal, bits) = (Number::parse(&text), digits(&text, 10), written_out(&text));
        let lowest_name = parse_named_bits(&text).ok().and_then(|(_, lowest)| lowest);
        Self { text: typed.to_owned(), number, decimal, bits, lowest_name }
    }
}

fn no_base(typed: &str, meant: &str) -> ParseError {
    ParseError::ambiguous(format!("does not say its base; did you mean {meant}?")).about(typed)
}
