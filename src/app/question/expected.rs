//! The kinds of answer: how each is read, and how a wrong one differs from the right one.

use std::fmt;

use itertools::Itertools;

use crate::{
    lfsr::{Form, Heading, Lfsr, Setup, Word},
    notation::{Message, ParseError, Spelling, is_separator, parse_guess, quoted, tidy},
    words::{count, listed},
};

#[derive(Clone, Debug)]
pub enum Expected {
    /// Any one of these.
    Words(Vec<Vec<String>>),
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

/// A pupil's answer, with its spelling taken out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Words(String),
    Bits(Vec<u8>),
    State(Word),
    Taps(Word),
}

impl Expected {
    pub fn words(spellings: &[&str]) -> Self {
        Self::Words(spellings.iter().map(|text| words_of(text).collect()).collect())
    }

    pub fn bits(text: &str) -> Result<Self, ParseError> {
        read_bits(text).map(Self::Bits)
    }

    /// `None` if the register cannot go that way.
    pub fn state(start: Setup, heading: Heading) -> Option<Self> {
        Some(Self::State { start, heading, going: start.lfsr.going(heading)? })
    }

    pub fn taps(text: &str, start: Setup) -> Result<Self, ParseError> {
        Ok(Self::Taps { start, taps: read_taps(&words_of(text).collect_vec(), start)? })
    }

    /// The register whose step is asked for.
    pub(super) const fn start(&self) -> Option<Setup> {
        if let Self::State { start, .. } = self { Some(*start) } else { None }
    }

    pub(super) fn needs(&self, word: &String) -> bool {
        matches!(self, Self::Words(spellings) if spellings.iter().flatten().contains(word))
    }

    /// An error says what kind of answer is wanted.
    pub(super) fn read(&self, words: &[String]) -> Result<Answer, ParseError> {
        let is_number = |words: &[String]| matches!(words, [word] if word.bytes().all(|byte| byte.is_ascii_digit()));
        match self {
            Self::Words(spellings)
                if is_number(&spellings[0])
                    && !is_number(words)
                    && !spellings.iter().any(|own| own == words) =>
            {
                Err(ParseError::unrecognised("type one number, in digits"))
            }
            Self::Words(_) => Ok(Answer::Words(words.concat())),
            Self::Bits(right) => match read_bits(&words.join(" "))? {
                bits if bits.len() == right.len() => Ok(Answer::Bits(bits)),
                bits => Err(wrong_length(bits.len(), right.len())),
            },
            Self::State { going, .. } => {
                let (text, width) = (words.concat(), going.width());
                parse_guess(&text, width).map(Answer::State).map_err(|error| {
                    match read_bits(&text) {
                        Ok(bits) => wrong_length(bits.len(), width.get().into()),
                        Err(_) => error,
                    }
                })
            }
            Self::Taps { start, .. } => read_taps(words, *start).map(Answer::Taps),
        }
    }

    /// `None` if the answer is right.
    pub(super) fn fault_in(&self, answer: &Answer) -> Option<String> {
        match (self, answer) {
            (Self::Words(spellings), Answer::Words(text))
                if spellings.iter().any(|words| words.concat() == *text) =>
            {
                None
            }
            (Self::Bits(right), Answer::Bits(bits)) => {
                let place = right.iter().zip(bits).position(|(right, bit)| right != bit)?;
                Some(match place {
                    0 => "Check the first bit.".to_owned(),
                    1 => "The first bit is right. Check the second.".to_owned(),
                    _ => format!("The first {place} bits are right. Check the next one."),
                })
            }
            (&Self::State { start, heading, going }, &Answer::State(guess)) => {
                fault_in_step(start, heading, going, guess)
            }
            (&Self::Taps { start, taps }, &Answer::Taps(tried)) => {
                fault_in_taps(start, taps, tried)
            }
            _ => Some("Try again.".to_owned()),
        }
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Words(spellings) => spellings.iter().map(|words| words.join(" ")).join(" or "),
            Self::Bits(bits) => Spelling::Bits.spell(bits),
            Self::State { start, going, .. } => going.next(start.state).binary(),
            Self::Taps { start, taps } => cell_names(*start, *taps),
        })
    }
}

/// In small letters, and without the marks that end a sentence or quote a word.
pub fn words_of(text: &str) -> impl Iterator<Item = String> + use<> {
    let plain = |word: &str| tidy(word.trim_end_matches(['.', '!', '?']).trim_matches(['\'', '"']));
    let words = text.replace('=', " = ").split(is_separator).map(plain).collect_vec();
    words.into_iter().filter(|word| !word.is_empty())
}

fn read_bits(text: &str) -> Result<Vec<u8>, ParseError> {
    let message =
        Message::parse(text).map_err(|_| ParseError::unrecognised("type bits, which are 0 or 1"));
    Ok(message?.bits)
}

fn wrong_length(typed: usize, wanted: usize) -> ParseError {
    ParseError::unrecognised(format!("it has {}, so type all {wanted}", count(typed as u32, "bit")))
}

/// Reads `b4 b2`, `2 and 4`, `p1p0` or `p1 = 1`. Books have their own letters, so any will do.
fn read_taps(words: &[String], start: Setup) -> Result<Word, ParseError> {
    let width = start.lfsr.width();
    let [first, last] = [width.top(), 0].map(|cell| start.number(cell));
    let fault = |name: &str| {
        let advice = format!("name only the taps, which are numbered {first} to {last}");
        ParseError::unrecognised(format!("{} is no tap; {advice}", quoted(name)))
    };
    let text = words.iter().filter(|word| *word != "and").join(" ") + " ";
    let text = text.replace(" = 1 ", " ").replace(['+', '&', '⊕'], " ");
    let mut taps = start.lfsr.taps;
    for name in text.split_whitespace() {
        let numbers = name.strip_prefix(char::is_alphabetic).unwrap_or(name);
        for number in numbers.split(char::is_alphabetic) {
            let cell = width.cells().find(|&cell| start.number(cell).to_string() == number);
            let cell = cell.ok_or_else(|| fault(name))?;
            taps = if taps.has(cell) { taps } else { taps.flip(cell) };
        }
    }
    Ok(taps)
}

fn cell_names(setup: Setup, cells: Word) -> String {
    listed(cells.ones().map(|cell| setup.name(cell)))
}

/// Says whether the shift is off, or a bit that the gates make.
fn fault_in_step(start: Setup, heading: Heading, going: Lfsr, guess: Word) -> Option<String> {
    let right = going.next(start.state);
    let is_gated = |cell: u8| {
        cell == going.entry() || (going.kind.form == Form::Galois && going.taps.has(cell))
    };
    let mut wrong =
        right.width().cells().filter(|&cell| guess.get(cell) != right.get(cell)).peekable();
    wrong.peek()?;
    let [entry, exit] = [going.entry(), going.exit()].map(|cell| start.name(cell));
    Some(match (going.kind.form, heading) {
        _ if !wrong.all(is_gated) => format!(
            "The shift is off: each bit moves one cell {}, and {exit} falls out.",
            going.kind.shift.name()
        ),
        (Form::Fibonacci, Heading::Forwards) => format!(
            "The shift is fine, but the new {entry} is off. {} the taps before the shift.",
            going.kind.gate
        ),
        (Form::Fibonacci, Heading::Back) => {
            format!("The shift is fine, but the lost {entry} is off. Step it forwards to check.")
        }
        (Form::Galois, _) => {
            format!("The shift is fine, but a tapped cell is off. Each is fed the old {exit}.")
        }
    })
}

/// Runs both wirings from the same state, up to the first new bit on which they differ.
fn fault_in_taps(start: Setup, right: Word, tried: Word) -> Option<String> {
    let cells = usize::from(start.lfsr.width().get());
    let new_bits = |taps: Word| {
        let lfsr = Lfsr { taps, ..start.lfsr };
        lfsr.states(start.state)
            .skip(1)
            .map(|state| state.get(lfsr.entry()))
            .take(2 * cells)
            .collect_vec()
    };
    let (wanted, made) = (new_bits(right), new_bits(tried));
    let miss = wanted.iter().zip(&made).position(|(wanted, made)| wanted != made)?;
    let [goal, made, wanted] = [&wanted[..cells.max(miss + 1)], &made[..=miss], &wanted[..=miss]]
        .map(|bits| Spelling::Bits.spell(bits));
    let taps = if tried.value() == 0 { "no taps".to_owned() } else { cell_names(start, tried) };
    Some(format!(
        "From {}, {taps} miss {goal} at step {}: the new bits start {made}, not {wanted}.",
        start.state.binary(),
        miss + 1,
    ))
}
