//! MOVES: run-length coded, as in `6R 6L D 2L U`.

use std::{fmt, iter, str::FromStr};

use itertools::Itertools;

use super::{ParseError, digits, is_blank, is_separator};
use crate::jungle::{Jungle, Move, Route, Step};

pub const MAX_MOVES: usize = 1_000_000;
pub const MAX_BYTES: usize = 16 << 20;

/// Starts a go-to, as in `@29`.
const GO_TO: char = '@';

#[derive(Clone, Copy)]
pub(super) enum GoTos {
    Within(Jungle),
    NotInThisVersion,
    NotWithoutHarry,
}

/// Reads one move: a letter, an arrow or a word, such as `R` or `left`.
impl FromStr for Move {
    type Err = ParseError;

    fn from_str(typed: &str) -> Result<Self, ParseError> {
        let word = typed.trim_matches(is_blank);
        let moves = word_moves(word).ok_or_else(|| not_a_move(word, ""))?;
        moves.exactly_one().map_err(|_| ParseError::ambiguous("is more than one move").about(word))
    }
}

/// Its moves, as in `6R 6L D`. To keep where it starts too, make [`Moves`](super::Moves) of it.
impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&spell_steps(self.moves().iter().copied().map(Step::Move)))
    }
}

pub fn spell_steps(steps: impl IntoIterator<Item = Step>) -> String {
    let mut words = steps.into_iter().dedup_with_count().map(|(count, step)| match (count, step) {
        (1, Step::Move(step)) => step.to_string(),
        (_, Step::Move(step)) => format!("{count}{step}"),
        (_, Step::GoTo(room)) => {
            iter::repeat_n(format!("{GO_TO}{}", room.number()), count).join(" ")
        }
    });
    words.join(" ")
}

/// Adds the steps on one line, which has no comment. An error comes with its byte offset.
pub(super) fn read_steps(
    line: &str,
    go_tos: GoTos,
    steps: &mut Vec<Step>,
) -> Result<(), (usize, ParseError)> {
    let mut rest = line.trim_start_matches(is_separator);
    while !rest.is_empty() {
        let offset = line.len() - rest.len();
        let mut add = |step: Step, count: usize| {
            if count > MAX_MOVES - steps.len() {
                return Err((
                    offset,
                    ParseError::too_long("more than 1,000,000 moves, which is the limit"),
                ));
            }
            steps.extend(iter::repeat_n(step, count));
            Ok(())
        };
        if let Some(after) = rest.strip_prefix(GO_TO) {
            let (name, tail) =
                split_while(after.trim_start_matches(is_blank), |c| !is_separator(c));
            add(go_tos.read(name).map_err(|error| (offset, error))?, 1)?;
            rest = tail.trim_start_matches(is_separator);
            continue;
        }
        let (number, after) = split_while(rest, |c| c.is_ascii_digit());
        let spaced = after.trim_start_matches(is_blank);
        let (word, tail) = split_while(spaced, |c| c.is_alphabetic() || symbol(c).is_some());

        // `R6 L` could be six rights or six lefts, so a count may not cling to the move before.
        let clings = line[..offset].chars().next_back().is_some_and(|c| !is_separator(c));
        let dangles = word.is_empty() && tail.chars().next().is_none_or(is_separator);
        if !number.is_empty() && (dangles || clings && spaced.len() < after.len()) {
            let advice = "a count goes just before its move, as in 6R";
            return Err((
                offset,
                ParseError::ambiguous(format!("counts nothing: {advice}")).about(number),
            ));
        }
        let count = match digits(number, 10) {
            Some(0) => {
                return Err((offset, ParseError::out_of_range("a count must be 1 or more")));
            }
            count => count.unwrap_or(1).try_into().unwrap_or(usize::MAX),
        };
        let at_word = |error: ParseError| (line.len() - spaced.len(), error);
        let moves = word_moves(word).ok_or_else(|| at_word(not_a_move(word, tail)))?;
        for (step, count) in moves.zip(iter::once(count).chain(iter::repeat(1))) {
            add(Step::Move(step), count)?;
        }
        rest = tail.trim_start_matches(is_separator);
    }
    Ok(())
}

impl GoTos {
    fn read(self, name: &str) -> Result<Step, ParseError> {
        match self {
            Self::Within(jungle) => jungle.parse_room(name).map(Step::GoTo),
            Self::NotWithoutHarry => Err(ParseError::no_jungle(
                "a go-to moves Harry, and this register steps without him",
            )),
            Self::NotInThisVersion => Err(ParseError::unrecognised(format!(
                "'{GO_TO}' is not a move in format v1; for a go-to, make the header say v2"
            ))),
        }
    }
}

fn split_while(text: &str, test: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|c| !test(c)).unwrap_or(text.len()))
}

fn symbol(c: char) -> Option<Move> {
    Move::ALL.into_iter().find(|step| c == step.arrow() || c.to_ascii_uppercase() == step.letter())
}

/// A move's whole name, or a row of letters and arrows.
fn word_moves(word: &str) -> Option<impl Iterator<Item = Move>> {
    let is_name = Move::ALL.iter().any(|step| word.eq_ignore_ascii_case(step.word()));
    let letters = if is_name { &word[..1] } else { word };
    let all_moves = !letters.is_empty() && letters.chars().all(|c| symbol(c).is_some());
    all_moves.then(|| letters.chars().filter_map(symbol))
}

fn not_a_move(word: &str, tail: &str) -> ParseError {
    let culprit: String = match word {
        "" => tail.chars().take(1).collect(),
        _ => word.chars().take(64).collect(),
    };
    let is_near =
        |name: &&str| strsim::damerau_levenshtein(&culprit.to_lowercase(), name) <= name.len() / 2;
    let advice = match Move::ALL.map(Move::word).into_iter().find(is_near) {
        _ if culprit.starts_with('\0') => "save the file as UTF-8 text".to_owned(),
        Some(name) if culprit.len() > 1 => format!("did you mean {name}?"),
        _ => "moves are L, R, U and D, as in 6R D 2L U".to_owned(),
    };
    ParseError::unrecognised(format!("is not a move; {advice}")).about(&culprit)
}
