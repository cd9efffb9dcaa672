//! The grammar of a polynomial.
//!
//! ```text
//! polynomial   =  powers "=" powers  |  name powers
//! with length  =  name "<" 8 "," powers ">"
//! power        =  x^4  |  x⁴  |  x4  |  x  |  0·x^3  |  1  |  0
//! ```

use std::str::FromStr;

use itertools::Itertools;

use super::algebra::{
    Algebra, Meaning, PLUS, RAISED, complaint, is_letter, is_meant, of_powers, plain, signed,
    unsigned,
};
use crate::{
    lfsr::Polynomial,
    notation::{
        ParseError, parse_width,
        scanner::{EQUALS, Scanner},
    },
};

pub const TERM: &str = "a term such as x^8, x or 1";
const TIMES: [&str; 3] = ["*", "·", "\\cdot"];
/// Cells have these names, and variables do not.
const CELL_LETTERS: &str = "bsq";

#[derive(Clone, Copy)]
enum Power {
    Zero,
    Of(i32),
    /// Nothing marks the number as an exponent.
    Flattened(i32),
    /// A term that is multiplied by 0, as in `0·x^3`.
    Absent(i32),
}

/// Reads a sum of powers of one letter, up to x^64.
impl FromStr for Polynomial {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.to_lowercase();
        let all = Scanner::whole(&text, |scanner| powers(scanner, &mut None))
            .map_err(|unread| ParseError::unrecognised(complaint(unread, TERM)))?;
        match of_terms(&all)? {
            Algebra::Polynomial(terms) if terms.0 != 0 => Ok(terms),
            _ => Err(ParseError::out_of_range("it needs a term, and no negative exponent")),
        }
    }
}

/// `P(x) =` only names the polynomial, but both sides of `x^4 = x + 1` are part of it.
pub fn scan(scanner: &mut Scanner) -> Option<Meaning> {
    let (text, mut variable) = (scanner.rest(), None);
    let left = scanner.attempt(|scanner| {
        let left = side(scanner, &mut variable)?;
        scanner.token(&EQUALS).map(|_| left)
    });
    let all = match left {
        Some(left) => [left, scanner.enclosed(|scanner| powers(scanner, &mut variable))?].concat(),
        None => {
            let name = scanner.name().unwrap_or_default();
            if is_term(name, scanner.rest().chars().find(|&c| is_letter(c))?) {
                return None;
            }
            variable = None;
            side(scanner, &mut variable)?
        }
    };
    if names_cells(&all, variable?) {
        let advice = "names cells, not powers; write a power with ^, as in x^4+x+1, or list the \
                      cells from 0 in the code convention, with the register's width and shift";
        return Some(Err(ParseError::ambiguous(advice).about(text)));
    }
    Some(of_terms(&all))
}

/// Pasting flattens `x^4+x+1` to `x4+x+1`, but `b4` and a sum with no 1 in it are cells.
fn names_cells(all: &[Power], letter: char) -> bool {
    let has_one = all.iter().any(|power| matches!(power, Power::Of(0)));
    all.iter().any(|power| matches!(power, Power::Flattened(_)))
        && (CELL_LETTERS.contains(letter) || !has_one)
}

/// In `s_4 = s3 + s0`, what looks like a name is a term.
fn is_term(name: &str, variable: char) -> bool {
    name.contains('^')
        || name.strip_prefix(variable).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
}

/// One side of an equation. It needs an x, a sign or a power, or `B8` would be a polynomial.
fn side(scanner: &mut Scanner, variable: &mut Option<char>) -> Option<Vec<Power>> {
    let (all, text) =
        scanner.taken(|scanner| scanner.enclosed(|scanner| powers(scanner, variable)))?;
    is_meant(text.trim_start()).then_some(all)
}

/// The Handbook's `<L, C(D)>`.
pub fn scan_with_length(scanner: &mut Scanner) -> Option<Meaning> {
    scanner.name();
    scanner.token(&["<", "⟨", "\\langle"])?;
    let length = scanner.run(|c| c.is_ascii_digit())?;
    scanner.token(&[","])?;
    let all = scanner.enclosed(|scanner| powers(scanner, &mut None))?;
    scanner.token(&[">", "⟩", "\\rangle"])?;
    Some(parse_width(length).and_then(|length| {
        Ok(match of_terms(&all)? {
            Algebra::Polynomial(terms) if terms.degree() == length.get() => {
                Algebra::Polynomial(terms)
            }
            Algebra::Polynomial(terms) | Algebra::Delays(terms) => Algebra::Padded(length, terms),
            other => other,
        })
    }))
}

fn of_terms(all: &[Power]) -> Meaning {
    let (mut present, mut written) = (Vec::new(), Vec::new());
    for &power in all {
        let (Power::Of(exponent) | Power::Flattened(exponent) | Power::Absent(exponent)) = power
        else {
            continue;
        };
        written.push(exponent);
        present.extend((!matches!(power, Power::Absent(_))).then_some(exponent.unsigned_abs()));
    }
    let places = of_powers(&written.iter().map(|exponent| exponent.unsigned_abs()).collect_vec())?;
    let terms = of_powers(&present)?;
    match [-1, 1].map(|sign| written.iter().any(|exponent| exponent.signum() == sign)) {
        _ if places.degree() != terms.degree() => Err(ParseError::ambiguous(
            "its highest term is multiplied by 0; leave that out, and give the width",
        )),
        [true, true] => Err(ParseError::ambiguous("the exponents are both negative and positive")),
        [true, false] => Ok(Algebra::Delays(terms)),
        [false, _] => Ok(Algebra::Polynomial(terms)),
    }
}

/// The first letter that is met is the variable, and every other must be the same.
fn powers(scanner: &mut Scanner, variable: &mut Option<char>) -> Option<Vec<Power>> {
    scanner.separated(|scanner| power(scanner, variable), |scanner| scanner.token(&PLUS).map(drop))
}

fn power(scanner: &mut Scanner, variable: &mut Option<char>) -> Option<Power> {
    let coefficient = scanner.run(|c| c.is_ascii_digit());
    let power = scanner.attempt(|scanner| {
        coefficient.and_then(|_| scanner.token(&TIMES));
        let letter = scanner.run(is_letter)?.chars().exactly_one().ok()?;
        (*variable.get_or_insert(letter) == letter).then(|| exponent(scanner))?
    });
    match (coefficient, power) {
        (None | Some("1"), Some(power)) => Some(power),
        (Some("0"), Some(Power::Of(exponent) | Power::Flattened(exponent))) => {
            Some(Power::Absent(exponent))
        }
        (Some("1"), None) => Some(Power::Of(0)),
        (Some("0"), None) => Some(Power::Zero),
        _ => None,
    }
}

fn exponent(scanner: &mut Scanner) -> Option<Power> {
    if scanner.token(&["^", "**"]).is_some() {
        scanner.enclosed(signed).map(Power::Of)
    } else if let Some(raised) = plain(scanner, RAISED) {
        Scanner::whole(&raised, signed).ok().map(Power::Of)
    } else {
        Some(unsigned(scanner).map_or(Power::Of(1), Power::Flattened))
    }
}
