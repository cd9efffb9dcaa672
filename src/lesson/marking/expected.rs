//! The kinds of answer, and how each is read.

use std::fmt;

use itertools::Itertools;

use super::{
    reasons,
    tokens::{bare, folded, is_bits, is_digits, spelling},
    values,
};
use crate::{
    lfsr::{Form, Heading, Lfsr, Setup, Word},
    notation::{Message, ParseError, Spelling, parse_guess},
    words::count,
};

#[derive(Clone, Debug)]
pub enum Expected {
    /// Any one of these, in normal form.
    Words {
        shape: Shape,
        spellings: Vec<String>,
    },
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

/// What a teacher's first spelling is, and so what a pupil's answer could be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Number,
    Polynomial,
    /// One of several choices.
    Letter,
    Phrase,
}

/// A pupil's answer, with its spelling taken out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Words(String),
    Bits(Vec<u8>),
    Word(Word),
}

impl Shape {
    /// The value that some tokens start with, if it has this shape, and how many it takes.
    fn value(self, tokens: &[String]) -> Option<(String, usize)> {
        match self {
            Self::Number => values::number(tokens),
            Self::Polynomial => values::polynomial(tokens),
            Self::Letter => {
                let letter = tokens
                    .first()
                    .filter(|token| token.len() == 1 && ("a"..="h").contains(&token.as_str()))?;
                // Before a word, it could be an article or the end of `I'd`.
                let is_article = "ade".contains(letter)
                    && tokens.get(1).is_some_and(|next| {
                        next.starts_with(char::is_alphanumeric)
                            && !["is", "because"].contains(&next.as_str())
                    });
                (!is_article).then(|| (letter.clone(), 1))
            }
            Self::Phrase => None,
        }
    }

    /// The normal form of a whole answer.
    pub(super) fn spell(self, tokens: &[String]) -> String {
        let whole = self.value(tokens).filter(|(_, taken)| *taken == tokens.len());
        whole.map_or_else(|| spelling(tokens), |(value, _)| value)
    }
}

impl Expected {
    pub fn words(texts: &[&str]) -> Self {
        let first = bare(texts.first().unwrap_or(&""));
        let is_whole =
            |shape: &Shape| shape.value(&first).is_some_and(|(_, taken)| taken == first.len());
        let shapes = [Shape::Number, Shape::Polynomial, Shape::Letter];
        let shape = shapes.into_iter().find(is_whole).unwrap_or(Shape::Phrase);
        Self::Words {
            shape,
            spellings: texts.iter().map(|text| shape.spell(&bare(text))).collect(),
        }
    }

    pub fn bits(text: &str) -> Result<Self, ParseError> {
        read_bits(text).map(Self::Bits)
    }

    /// `None` if the register cannot go that way.
    pub fn state(start: Setup, heading: Heading) -> Option<Self> {
        Some(Self::State { start, heading, going: start.lfsr.going(heading)? })
    }

    pub fn taps(text: &str, start: Setup) -> Result<Self, ParseError> {
        let tokens = bare(text);
        let whole = values::taps(&tokens, start).filter(|(_, taken)| *taken == tokens.len());
        let (taps, _) = whole.ok_or_else(|| ask_for_taps(start))?;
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

    /// The register whose step is asked for.
    pub const fn start(&self) -> Option<Setup> {
        if let Self::State { start, .. } = self { Some(*start) } else { None }
    }

    /// What the question itself shows, which a pupil may well repeat.
    pub(super) fn given(&self) -> Option<Answer> {
        match self {
            Self::State { start, .. } => Some(Answer::Word(start.state)),
            Self::Taps { start, .. } => Some(Answer::Word(start.lfsr.taps)),
            Self::Words { .. } | Self::Bits(_) => None,
        }
    }

    /// An answer of its kind that some tokens start with, and how many it takes.
    pub(super) fn value(&self, tokens: &[String]) -> Option<(Answer, usize)> {
        let in_hex = || {
            tokens
                .first()
                .filter(|token| token.starts_with("0x"))
                .and_then(|hex| Some((self.read_bare(hex).ok()?, 1)))
        };
        match self {
            Self::Words { shape, .. } => {
                shape.value(tokens).map(|(text, taken)| (self.answer(text), taken))
            }
            Self::Bits(right) => values::bits(tokens, right.len())
                .map(|(bits, taken)| (Answer::Bits(bits), taken))
                .or_else(in_hex),
            Self::State { going, .. } => match values::bits(tokens, going.width().get().into()) {
                Some((bits, taken)) => Some((Answer::Word(Word::from_digits(&bits)?), taken)),
                None => in_hex(),
            },
            Self::Taps { start, .. } => {
                values::taps(tokens, *start).map(|(taps, taken)| (Answer::Word(taps), taken))
            }
        }
    }

    /// All the right spellings are one answer.
    pub(super) fn answer(&self, text: String) -> Answer {
        match self {
            Self::Words { spellings, .. } if spellings.contains(&text) => {
                Answer::Words(spellings[0].clone())
            }
            _ => Answer::Words(text),
        }
    }

    /// Reads a reply that is the answer and no more. An error says what is wanted.
    pub(super) fn read_bare(&self, text: &str) -> Result<Answer, ParseError> {
        let tokens = bare(text);
        let whole = || Some(self.value(&tokens).filter(|(_, taken)| *taken == tokens.len())?.0);
        let ask = |advice| Err(ParseError::unrecognised(advice));
        match self {
            Self::Words { shape, spellings } => match (shape.spell(&tokens), whole(), shape) {
                (text, ..) if spellings.contains(&text) => Ok(self.answer(text)),
                (_, Some(answer), _) => Ok(answer),
                (.., Shape::Number) => ask("type just one number, in digits"),
                (.., Shape::Polynomial) => ask("type just the polynomial, as in x^3+x+1"),
                (.., Shape::Letter) => ask("type just the letter of your choice"),
                (.., Shape::Phrase) => ask("type just the answer, and check its spelling"),
            },
            Self::Bits(right) => match read_bits(text)? {
                bits if bits.len() == right.len() => Ok(Answer::Bits(bits)),
                bits => Err(wrong_length(bits.len(), right.len())),
            },
            Self::State { start, going, .. } => {
                let (digits, right) = (tokens.concat().replace(',', ""), going.next(start.state));
                let guess = parse_guess(&digits, going.width());
                let is_decimal =
                    is_digits(&digits) && !is_bits(&digits) && digits == right.value().to_string();
                match guess {
                    Ok(guess) if guess == right || !is_decimal => Ok(Answer::Word(guess)),
                    _ if is_bits(&digits) => {
                        Err(wrong_length(digits.len(), going.width().get().into()))
                    }
                    _ => Err(ParseError::unrecognised(format!(
                        "type just its {} bits, or hex after 0x",
                        going.width()
                    ))),
                }
            }
            Self::Taps { start, .. } => whole().ok_or_else(|| ask_for_taps(*start)),
        }
    }

    /// `None` if the answer is right.
    pub(super) fn fault_in(&self, answer: &Answer) -> Option<String> {
        let again = || Some("Try again.".to_owned());
        match (self, answer) {
            (Self::Words { spellings, .. }, Answer::Words(text)) => {
                again().filter(|_| !spellings.contains(text))
            }
            (Self::Bits(right), Answer::Bits(bits)) => reasons::in_bits(right, bits),
            (&Self::State { start, heading, going }, &Answer::Word(guess)) => {
                reasons::in_step(start, heading, going, guess)
            }
            (&Self::Taps { start, taps }, &Answer::Word(tried)) => {
                reasons::in_taps(start, taps, tried)
            }
            (Self::Words { .. } | Self::Bits(_) | Self::State { .. } | Self::Taps { .. }, _) => {
                again()
            }
        }
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Words { spellings, .. } => spellings.iter().join(" or "),
            Self::Bits(bits) => Spelling::Bits.spell(bits),
            Self::State { start, going, .. } => going.next(start.state).binary(),
            Self::Taps { start, taps } => reasons::cell_names(*start, *taps),
        })
    }
}

fn read_bits(text: &str) -> Result<Vec<u8>, ParseError> {
    let text = folded(text);
    let message =
        Message::parse(text.trim_end_matches([' ', '.', '!', '?']).trim_matches(['\'', '"']));
    Ok(message.map_err(|_| ParseError::unrecognised("type just the bits, which are 0 or 1"))?.bits)
}

fn wrong_length(typed: usize, wanted: usize) -> ParseError {
    ParseError::unrecognised(format!("it has {}, so type all {wanted}", count(typed as u32, "bit")))
}

fn ask_for_taps(start: Setup) -> ParseError {
    let [first, last] = [start.lfsr.width().top(), 0].map(|cell| start.number(cell));
    ParseError::unrecognised(format!("name just the taps, which are numbered {first} to {last}"))
}
