//! What the grammars of polynomials and recurrences share. Both are pasted from books, LaTeX and code.

use itertools::Itertools;

use crate::{
    lfsr::{Gate, Polynomial, WordWidth},
    notation::{ParseError, digits, is_blank, quoted, scanner::Scanner},
};

/// Over GF(2), all of these add.
pub const PLUS: [&str; 7] = ["+", "-", "−", "–", "⊕", "\\oplus", "xor"];
const MINUS: [&str; 3] = ["-", "−", "–"];
/// Small characters, over the plain ones that they stand for.
pub const RAISED: [&str; 2] = ["⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-"];
pub const LOWERED: [&str; 2] = ["₀₁₂₃₄₅₆₇₈₉₊₋ᵢⱼₖₘₙₜ", "0123456789+-ijkmnt"];
/// A larger exponent or offset reads as this, which no register has either.
const LARGEST: u128 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algebra {
    Polynomial(Polynomial),
    /// `1 + x^-6 + x^-7` can only be the feedback polynomial.
    Delays(Polynomial),
    /// `<8, 1 + x^6>`: a register that is wider than its feedback polynomial's degree.
    Padded(WordWidth, Polynomial),
    /// Its feedback polynomial, and XNOR if it adds 1.
    Recurrence(Polynomial, Gate),
}

pub type Meaning = Result<Algebra, ParseError>;

/// Whether text that no rule fits looks like algebra.
pub fn is_meant(text: &str) -> bool {
    text.starts_with('x')
        || PLUS.iter().chain(&["^", "**"]).any(|sign| text.contains(sign))
        || text.contains(|c| RAISED[0].contains(c))
}

/// Names the term at which reading stopped.
pub fn complaint(unread: &str, wanted: &str) -> String {
    let unread = PLUS.iter().find_map(|sign| unread.strip_prefix(sign)).unwrap_or(unread);
    let mut depth = 0;
    let term = unread.split(|c| {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        depth <= 0 && "+⊕".contains(c)
    });
    match term.map(|term| term.trim_matches(is_blank)).next().filter(|term| !term.is_empty()) {
        Some(term) => format!("{} is not {wanted}", quoted(term)),
        None => format!("it lacks a closing bracket, or {wanted}"),
    }
}

pub fn of_powers(powers: &[u32]) -> Result<Polynomial, ParseError> {
    if powers.iter().any(|&power| power > WordWidth::MAX.get().into()) {
        return Err(ParseError::out_of_range(
            "a register is 2 to 64 bits wide, so terms go up to x^64",
        ));
    }
    if let Some(twice) = powers.iter().duplicates().next() {
        return Err(ParseError::ambiguous(format!("x^{twice} is given twice")));
    }
    Ok(Polynomial(powers.iter().map(|power| 1 << power).sum()))
}

pub fn offset(scanner: &mut Scanner) -> Option<i32> {
    match scanner.token(&MINUS) {
        Some(_) => Some(-unsigned(scanner)?),
        None => scanner.token(&["+"]).and_then(|_| unsigned(scanner)),
    }
}

pub fn signed(scanner: &mut Scanner) -> Option<i32> {
    scanner.attempt(offset).or_else(|| unsigned(scanner))
}

pub fn unsigned(scanner: &mut Scanner) -> Option<i32> {
    Some(digits(scanner.run(|c| c.is_ascii_digit())?, 10)?.min(LARGEST) as i32)
}

/// A run of raised or lowered characters, as plain ones.
pub fn plain(scanner: &mut Scanner, [small, plain]: [&str; 2]) -> Option<String> {
    let run = scanner.run(|c| small.contains(c))?;
    run.chars()
        .map(|c| small.chars().zip(plain.chars()).find(|pair| pair.0 == c).map(|pair| pair.1))
        .collect()
}

pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !LOWERED[0].contains(c)
}
