//! The kinds of reply, and how each is read.

use super::{
    reasons,
    spelling::{folded, unspaced},
};
use crate::{
    lesson::Choice,
    lfsr::{Form, Heading, Lfsr, Polynomial, Setup, Word},
    notation::{
        Message, ParseError, looks_binary, parse_bits, parse_cells, parse_decimal, parse_state,
    },
    words::count,
};

#[derive(Clone, Debug, Default)]
pub enum Expected {
    Number,
    Polynomial,
    Choice(Vec<Choice>),
    #[default]
    Words,
    /// This many bits, in an answer that does not name its kind.
    AnyBits(usize),
    Bits(Vec<u8>),
    /// Where `going` takes `start` in one step. For a step back, that is the mirrored register.
    State {
        start: Setup,
        heading: Heading,
        going: Lfsr,
    },
    /// The taps that `start` has already count as given.
    Taps {
        start: Setup,
        taps: Word,
    },
}

/// A reply, with its spelling taken out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Polynomial(Polynomial),
    Bits(Vec<u8>),
    Word(Word),
}

/// The keys that a phone should offer for the line that is being typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Keyboard {
    /// All of them.
    Text,
    /// Digits alone.
    Digits,
}

impl Expected {
    /// The kind that a teacher's first answer is.
    pub fn like(answer: &str, choices: Vec<Choice>) -> Self {
        let answer = folded(answer);
        let is_sum_of_powers = answer.contains(['+', '⊕']) && answer.contains(['x', '^']);
        let kinds = [Self::Choice(choices), Self::Number].into_iter();
        let mut kinds = kinds.chain(is_sum_of_powers.then_some(Self::Polynomial));
        match kinds.find(|kind| kind.read(&answer).is_ok()) {
            // No number is written with a 0 in front.
            Some(Self::Number) if answer.starts_with('0') && looks_binary(&answer) => {
                Self::AnyBits(answer.len())
            }
            kind => kind.unwrap_or(Self::Words),
        }
    }

    pub fn bits(answer: &str) -> Result<Self, ParseError> {
        let bits = Message::parse(folded(answer).trim_end_matches(['!', '?']));
        Ok(Self::Bits(bits.map_err(|_| Self::AnyBits(0).advice())?.bits))
    }

    /// `None` if the register cannot go that way.
    pub fn state(start: Setup, heading: Heading) -> Option<Self> {
        Some(Self::State { start, heading, going: start.lfsr.going(heading)? })
    }

    pub fn taps(answer: &str, start: Setup) -> Result<Self, ParseError> {
        let advice = || Self::Taps { start, taps: start.lfsr.taps }.advice();
        let taps = parse_cells(&folded(answer), start).ok_or_else(advice)?;
        let fault = if start.lfsr.kind.form == Form::Galois {
            "only a Fibonacci register's taps can be marked"
        } else if taps == start.lfsr.taps {
            "the step's register has all of these taps already; leave out those that are to be found"
        } else if (Lfsr { taps, ..start.lfsr }).next(start.state) == start.state {
            "the step's state sticks, so it cannot tell one set of taps from another"
        } else {
            return Ok(Self::Taps { start, taps });
        };
        Err(ParseError::unrecognised(fault))
    }

    /// How many bits a reply has, which is none unless it is bits.
    pub fn bit_count(&self) -> usize {
        match self {
            Self::AnyBits(count) => *count,
            Self::Bits(bits) => bits.len(),
            Self::State { going, .. } => going.width().get().into(),
            _ => 0,
        }
    }

    /// What the prompt calls it: `a number`, or `8 bits`.
    pub fn name(&self) -> String {
        match self {
            Self::Number => "a number".to_owned(),
            Self::Polynomial => "a polynomial".to_owned(),
            Self::Choice(all) => format!("choose {} to {}", all[0].label, all[all.len() - 1].label),
            Self::Words => "a word or phrase".to_owned(),
            Self::AnyBits(_) | Self::Bits(_) | Self::State { .. } => {
                count(self.bit_count() as u32, "bit")
            }
            Self::Taps { .. } => "names of cells".to_owned(),
        }
    }

    /// What to type, for one whose reply cannot be read.
    pub(super) fn advice(&self) -> ParseError {
        ParseError::unrecognised(match self {
            Self::Number => "type just one number, in digits".to_owned(),
            Self::Polynomial => "type just the polynomial, with ^ and +".to_owned(),
            Self::Choice(_) => "type just the label of your choice".to_owned(),
            Self::Words => "type just the answer, with nothing round it".to_owned(),
            Self::AnyBits(_) | Self::Bits(_) => "type just the bits, which are 0 or 1".to_owned(),
            Self::State { .. } => format!("type just its {}, or hex after 0x", self.name()),
            Self::Taps { start, .. } => {
                let [first, last] = [start.lfsr.width().top(), 0].map(|cell| start.number(cell));
                format!("name just the taps, which are numbered {first} to {last}")
            }
        })
    }

    /// Reads all of some folded text.
    pub(super) fn read(&self, text: &str) -> Result<Value, ParseError> {
        let value = match self {
            Self::Number => parse_decimal(text).map(Value::Text),
            // A register's algebra reads a minus as a plus, but n^2-1 is not n^2+1.
            Self::Polynomial => {
                text.parse().ok().filter(|_| !text.contains('-')).map(Value::Polynomial)
            }
            Self::Choice(choices) => chosen(choices, text).map(Value::Text),
            Self::Words => Some(Value::Text(unspaced(text))),
            Self::AnyBits(_) | Self::Bits(_) => {
                parse_bits(text, self.bit_count()).transpose()?.map(Value::Bits)
            }
            Self::State { going, .. } => {
                parse_state(text, going.width()).transpose()?.map(Value::Word)
            }
            Self::Taps { start, .. } => parse_cells(text, *start).map(Value::Word),
        };
        value.ok_or_else(|| self.advice())
    }

    /// How a value differs from the one that the register gives. `None` if it is that value.
    pub(super) fn fault_in(&self, value: &Value) -> Option<String> {
        match (self, value) {
            (Self::Bits(right), Value::Bits(bits)) => reasons::in_bits(right, bits),
            (&Self::State { start, heading, going }, &Value::Word(guess)) => {
                reasons::in_step(start, heading, going, guess)
            }
            (&Self::Taps { start, taps }, &Value::Word(tried)) => {
                reasons::in_taps(start, taps, tried)
            }
            _ => Some("Try again.".to_owned()),
        }
    }

    /// The right answer, if the program knows it and need not take the teacher's word.
    pub(super) fn solution(&self) -> Option<String> {
        match self {
            Self::Bits(bits) => Some(bits.iter().map(u8::to_string).collect()),
            Self::State { start, going, .. } => Some(going.next(start.state).binary()),
            Self::Taps { start, taps } => Some(reasons::cell_names(*start, *taps)),
            _ => None,
        }
    }
}

/// The label of the choice that is named by its label, by its text, or by both.
fn chosen(choices: &[Choice], text: &str) -> Option<String> {
    let text = unspaced(text);
    let is_label = |choice: &&Choice| Choice::label_in(&text).unwrap_or(&text) == choice.label;
    let is_text = |choice: &&Choice| choice.spellings.contains(&text);
    choices
        .iter()
        .find(is_label)
        .or(choices.iter().find(is_text))
        .map(|choice| choice.label.clone())
}
