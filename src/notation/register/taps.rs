//! The grammar of TAPS. A name or an ending is optional.
//!
//! ```text
//! taps    =  name (mask | list | polynomial | recurrence) ending
//! mask    =  0xB8
//! list    =  7,5,4,3  |  (0, 1, 1)
//! ending  =  "."  |  "mod 2"  |  "for i >= 0"
//! ```

use super::{
    algebra::{self, Algebra},
    polynomial, recurrence,
};
use crate::{
    lfsr::Gate,
    notation::{
        ParseError, bits::with_base, digits, names::sort_by_name, number::Number, quoted,
        scanner::Scanner, tidy,
    },
};

const AT_LEAST: [&str; 4] = [">=", "≥", "\\geq", "\\ge"];
const MODULO: [&str; 4] = ["mod", "\\mod", "\\pmod", "\\bmod"];

/// TAPS before a convention says what it means.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Taps {
    List(Vec<u32>),
    Mask(Number),
    /// Zeros and ones, as in `(0,1,1)`.
    Coefficients(Vec<u8>),
    Algebra(Algebra),
}

/// Text that fits a rule may still mean nothing, as when a term comes twice.
type Meaning = Result<Taps, ParseError>;
type Rule = fn(&mut Scanner) -> Option<Meaning>;

impl Taps {
    /// If no rule takes all of it, the one that took the most says what is wrong.
    pub fn parse(typed: &str) -> Result<Self, ParseError> {
        let text = tidy(typed);
        let rules: [(Rule, Option<&str>); 5] = [
            (mask, None),
            (|scanner| Some(recurrence::scan(scanner)?.map(Self::Algebra)), Some(recurrence::TERM)),
            (list, None),
            (|scanner| Some(polynomial::scan(scanner)?.map(Self::Algebra)), Some(polynomial::TERM)),
            (
                |scanner| Some(polynomial::scan_with_length(scanner)?.map(Self::Algebra)),
                Some(polynomial::TERM),
            ),
        ];
        let (mut unread, mut wanted) = (text.as_str(), None);
        for (rule, term) in rules {
            match Scanner::whole(&text, |scanner| rule(scanner).inspect(|_| ending(scanner))) {
                Ok(meaning) => return meaning,
                Err(rest) if rest.len() < unread.len() || (rest == unread && wanted.is_none()) => {
                    (unread, wanted) = (rest, term)
                }
                Err(_) => {}
            }
        }
        Err(ParseError::unrecognised(match wanted {
            Some(wanted) if algebra::is_meant(&text) => algebra::complaint(unread, wanted),
            _ => complaint(typed, unread),
        }))
    }

    pub const fn gate(&self) -> Option<Gate> {
        if let Self::Algebra(Algebra::Recurrence(_, gate)) = self { Some(*gate) } else { None }
    }
}

fn mask(scanner: &mut Scanner) -> Option<Meaning> {
    scanner.name();
    let mask = Number::scan(scanner)?;
    // `$13` is hex, but `$13$` is LaTeX.
    (!scanner.rest().contains('$')).then_some(Ok(Taps::Mask(mask)))
}

fn list(scanner: &mut Scanner) -> Option<Meaning> {
    let name = scanner.name();
    let entries = scanner.enclosed(|scanner| {
        let between = Scanner::any_of(&[",", ";", "and"]);
        let entries = scanner.separated(|scanner| scanner.run(|c| c.is_ascii_digit()), &between)?;
        between(scanner);
        Some(entries)
    })?;
    let is_binary = entries.iter().all(|entry| digits(entry, 2).is_some());
    let longest = entries.iter().map(|entry| entry.len()).max()?;
    let mut bits = Vec::from_iter(entries.concat().bytes().map(|digit| digit - b'0'));
    if let (Some(name), true) = (name, is_binary && (longest == 1 || entries.len() == 1)) {
        match sort_by_name(name, &mut bits) {
            Ok(None) => {}
            Ok(Some(0)) => return Some(Ok(Taps::Coefficients(bits))),
            Ok(Some(_)) => {
                let advice = "does not number its coefficients from 0; write the polynomial";
                return Some(Err(ParseError::ambiguous(advice).about(name)));
            }
            Err(misnamed) => return Some(Err(misnamed)),
        }
    }
    Some(match (&entries[..], name) {
        (["0" | "1"], Some(name)) if name.contains(char::is_numeric) => {
            let advice =
                "is one coefficient; list them all, as in (0,1,1), or write the polynomial";
            Err(ParseError::ambiguous(advice).about(name))
        }
        ([entry], _) if is_binary && longest > 2 => {
            Err(ParseError::ambiguous(format!("is not a list of taps; did you mean 0b{entry}?"))
                .about(entry))
        }
        // `10,1` and `1,0` are lists of numbers.
        _ if is_binary && longest != 2 && bits.len() > 2 && bits.contains(&1) => {
            Ok(Taps::Coefficients(bits))
        }
        _ => entries.iter().map(|entry| tap(entry)).collect::<Result<_, _>>().map(Taps::List),
    })
}

fn tap(entry: &str) -> Result<u32, ParseError> {
    entry.parse().map_err(|_| {
        let advice = format!("is too large for a tap; if it is a mask in hex, write 0x{entry}");
        ParseError::out_of_range(advice).about(entry)
    })
}

fn ending(scanner: &mut Scanner) {
    let rules =
        [modulo_two, range, |scanner: &mut Scanner| scanner.token(&[".", ",", ";"]).map(drop)];
    while rules.into_iter().any(|rule| scanner.attempt(rule).is_some()) {}
}

fn modulo_two(scanner: &mut Scanner) -> Option<()> {
    scanner.enclosed(|scanner| {
        let modulus = match scanner.token(&["%", "&", "over"]) {
            Some("&") => "1",
            Some("over") => scanner.token(&["gf"]).and(Some("2"))?,
            Some(_) => "2",
            None => scanner.token(&MODULO).and(Some("2"))?,
        };
        scanner.enclosed(|scanner| scanner.token(&[modulus]).map(drop))
    })
}

/// `for all i >= 0`: words, and then a lower bound.
fn range(scanner: &mut Scanner) -> Option<()> {
    scanner.enclosed(|scanner| {
        while scanner.token(&AT_LEAST).is_none() {
            scanner.token(&["\\", "{", "}", "∀"]).or_else(|| scanner.run(char::is_alphabetic))?;
        }
        scanner.token(&["-"]);
        scanner.run(char::is_alphanumeric).map(drop)
    })
}

fn complaint(typed: &str, unread: &str) -> String {
    let text = tidy(typed);
    if let Some(meant) = with_base(&text) {
        return format!("{} does not name taps; did you mean {meant}?", quoted(typed));
    }
    let advice = "write bit numbers (7,5,4,3), a mask (0xB8) or x^8+x^6+x^5+x^4+1";
    let place = if unread.is_empty() || unread == text {
        String::new()
    } else {
        format!(", from {} on", quoted(unread))
    };
    format!("{} does not name taps{place}; {advice}", quoted(typed))
}
