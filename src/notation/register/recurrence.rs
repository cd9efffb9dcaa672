//! The grammar of a recurrence.
//!
//! ```text
//! recurrence  =  terms "=" terms
//! term        =  s[i+3]  |  s_{i+3}  |  sᵢ₊₃  |  si+3  |  1  |  0
//! ```

use itertools::Itertools;

use super::algebra::{
    Algebra, LOWERED, Meaning, PLUS, is_letter, of_powers, offset, plain, signed, unsigned,
};
use crate::{
    lfsr::Gate,
    notation::{
        ParseError,
        scanner::{EQUALS, Scanner},
    },
};

pub const TERM: &str = "a term of a recurrence such as s[i+3] = s[i+1] + s[i]";
const NAMES_CELLS: &str =
    "that names cells, not steps; give their numbers as a list, with the code's width and shift";
/// The letters that count steps. Pasting can flatten `x[n+5]` to `xn+5`.
const COUNTERS: [char; 5] = ['i', 'j', 'k', 'n', 't'];

enum Term {
    Zero,
    One,
    Step(i32),
}

/// The `s` and the `i` of `s[i+3]`, which all the terms of a recurrence share.
type Names = (String, String);

pub fn scan(scanner: &mut Scanner) -> Option<Meaning> {
    let mut names = None;
    let mut side = |scanner: &mut Scanner| scanner.enclosed(|scanner| terms(scanner, &mut names));
    let left = scanner.attempt(|scanner| {
        let left = side(scanner)?;
        scanner.token(&EQUALS).map(|_| left)
    });
    let Some(left) = left else {
        scanner.name();
        let (_, text) =
            scanner.taken(|scanner| scanner.enclosed(|scanner| terms(scanner, &mut None)))?;
        return (text.contains('[') && text.contains(is_letter))
            .then(|| Err(ParseError::ambiguous(NAMES_CELLS)));
    };
    let (right, text) = scanner.taken(side)?;
    let (all, (_, counter)) = (left.into_iter().chain(right).collect_vec(), names?);
    let offsets = Vec::from_iter(all.iter().filter_map(|term| match term {
        Term::Step(offset) => Some(*offset),
        Term::Zero | Term::One => None,
    }));
    let newest = offsets.iter().copied().max()?;
    // `p_5 = 1` gives one coefficient, and is no rule.
    if counter.is_empty() && offsets.len() == 1 {
        return None;
    }
    // Books write `s_4 = s_1 + s_0` for steps. Code writes `b[7] = b[1] ^ b[0]` for cells.
    if counter.is_empty() && (offsets[0] != newest || text.contains(['[', '(', '^'])) {
        return Some(Err(ParseError::ambiguous(NAMES_CELLS)));
    }
    let gate = match all.iter().filter(|term| matches!(term, Term::One)).count() {
        0 => Gate::Xor,
        1 => Gate::Xnor,
        _ => return Some(Err(ParseError::ambiguous("1 is given twice"))),
    };
    let delays = offsets.iter().map(|offset| offset.abs_diff(newest)).collect_vec();
    Some(of_powers(&delays).map(|delays| Algebra::Recurrence(delays, gate)))
}

fn terms(scanner: &mut Scanner, names: &mut Option<Names>) -> Option<Vec<Term>> {
    let term = |scanner: &mut Scanner| match scanner.run(|c| c.is_ascii_digit()) {
        Some("0") => Some(Term::Zero),
        Some("1") => Some(Term::One),
        Some(_) => None,
        None => {
            let (own, offset) = step(scanner)?;
            (*names.get_or_insert_with(|| own.clone()) == own).then_some(Term::Step(offset))
        }
    };
    scanner
        .separated(term, |scanner| scanner.token(&PLUS).or_else(|| scanner.token(&["^"])).map(drop))
}

fn step(scanner: &mut Scanner) -> Option<(Names, i32)> {
    let name = scanner.run(is_letter)?;
    let has_mark = scanner.token(&["_"]).is_some();
    let (counter, offset) = if scanner.rest().trim_start().starts_with(['[', '(', '{']) {
        scanner.enclosed(index)?
    } else if has_mark {
        let counter = scanner.run(is_letter);
        (
            counter.unwrap_or_default().to_owned(),
            if counter.is_some() { 0 } else { unsigned(scanner)? },
        )
    } else if let Some(lowered) = plain(scanner, LOWERED) {
        Scanner::whole(&lowered, index).ok()?
    } else {
        let spaced = if name.chars().count() == 1 { scanner.run(is_letter)? } else { "" };
        let (letter, counter) = name.chars().chain(spaced.chars()).collect_tuple()?;
        let offset = scanner.attempt(offset).unwrap_or(0);
        return COUNTERS.contains(&counter).then(|| ((letter.into(), counter.into()), offset));
    };
    Some(((name.to_owned(), counter), offset))
}

/// `i+3`, `i` or `3`.
fn index(scanner: &mut Scanner) -> Option<(String, i32)> {
    match scanner.run(is_letter) {
        Some(counter) => Some((counter.to_owned(), scanner.attempt(offset).unwrap_or(0))),
        None => Some((String::new(), signed(scanner)?)),
    }
}
