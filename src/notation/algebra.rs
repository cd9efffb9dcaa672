//! Polynomials and recurrences, as they are pasted from books, LaTeX and code.

use itertools::Itertools;

use super::{ParseError, bits::parse_width, digits, is_blank, quoted, unwrapped};
use crate::lfsr::{Gate, Polynomial, WordWidth};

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

#[rustfmt::skip]
const SYNONYMS: [(&str, &str); 32] = [
    ("\\oplus", "+"), ("⊕", "+"), ("xor", "+"), ("−", "-"), ("–", "-"), ("**", "^"),
    ("\\equiv", "="), ("≡", "="), (":=", "="), ("==", "="),
    ("\\left", ""), ("\\right", ""), ("\\(", ""), ("\\)", ""), ("\\[", ""), ("\\]", ""), ("$", ""),
    ("\\,", ""), ("\\;", ""), ("\\quad", ""), ("\\{", "{"), ("\\}", "}"),
    ("\\pmod", "mod"), ("\\bmod", "mod"),
    ("⟨", "<"), ("⟩", ">"), ("\\langle", "<"), ("\\rangle", ">"), ("\\cdot", "*"), ("·", "*"), ("≥", ">="), ("\\geq", ">="),
];
const NAMES_CELLS: &str =
    "that names cells, not steps; give their numbers as a list, with the code's width and shift";
const MODULO_TWO: [&str; 7] = ["(mod2)", "\\mod2", "mod{2}", "mod2", "%2", "&1", "overgf(2)"];

/// `None` if the tidied text is not meant as algebra.
pub fn parse(text: &str) -> Option<Result<Algebra, ParseError>> {
    let plain = with_subscripts(normalised(text));
    let (left, right) = plain.rsplit_once('=').unwrap_or(("", &plain));
    let is_constant = matches!(right, "0" | "1");
    if is_indexed(right) && !left.is_empty() || is_constant && is_indexed(left) {
        return Some(recurrence(left, right));
    }
    if is_indexed(right) && right.contains('[') {
        return Some(Err(ParseError::ambiguous(NAMES_CELLS)));
    }
    // `P(x) =` only names the polynomial, but both sides of `x^4 = x + 1` are part of it.
    let is_name = !left.contains(['+', '-', '^']) || is_indexed(left);
    let sum = if is_name {
        unwrapped(right)
    } else {
        &format!("{}+{}", unwrapped(left), unwrapped(right))
    };
    let is_algebra = sum.contains(['+', '-', '^']) && sum.contains(char::is_alphabetic);
    match sum.strip_prefix('<').and_then(|pair| pair.strip_suffix('>')?.split_once(',')) {
        Some((length, sum)) => Some(with_length(length, sum)),
        None => (is_algebra || sum.starts_with('x')).then(|| polynomial(sum)),
    }
}

/// The Handbook's `<L, C(D)>`.
fn with_length(length: &str, sum: &str) -> Result<Algebra, ParseError> {
    let length = parse_width(length)?;
    Ok(match polynomial(sum)? {
        Algebra::Polynomial(terms) if terms.degree() == length.get() => Algebra::Polynomial(terms),
        Algebra::Polynomial(terms) | Algebra::Delays(terms) => Algebra::Padded(length, terms),
        other => other,
    })
}

/// Plain characters, with no blanks and no `mod 2`.
fn normalised(text: &str) -> String {
    let text = lowered(&text.replace(is_blank, ""), "⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-", '^');
    let text = lowered(&text, "₀₁₂₃₄₅₆₇₈₉₊₋ᵢⱼₖₘₙₜ", "0123456789+-ijkmnt", '_');
    let text = SYNONYMS.into_iter().fold(text, |text, (from, to)| text.replace(from, to));
    // A recurrence may end with its range, as in `, i >= 0`.
    let range =
        text.find(">=").and_then(|at| text[..at].rfind([',', ';']).or(text[..at].rfind("for")));
    let text = text[..range.unwrap_or(text.len())].to_owned();
    let end = |text: &str| text.trim_end_matches(['.', ',', ';']).to_owned();
    MODULO_TWO
        .into_iter()
        .fold(end(&text), |text, tail| end(text.strip_suffix(tail).unwrap_or(&text)))
}

/// Pasting can flatten a recurrence's subscripts: `xn+5=xn+xn+2` is `x[n+5]=x[n]+x[n+2]`.
fn with_subscripts(text: String) -> String {
    let is_flat = |left: &&str| {
        left.len() >= 2
            && left.is_ascii()
            && left.starts_with(char::is_alphabetic)
            && left[1..].starts_with(['i', 'j', 'k', 'n', 't'])
            && (left.len() == 2
                || left[2..].starts_with(['+', '-']) && signed(&left[2..]).is_some())
    };
    let flat =
        text.split_once('=').filter(|(left, right)| is_flat(left) && right.contains(&left[..2]));
    let Some((left, _)) = flat else { return text };
    let (name, counter) = left[..2].split_at(1);
    let pieces = text.split(&left[..2]).enumerate().map(|(index, rest)| {
        let offset = rest
            .strip_prefix(['+', '-'])
            .map_or(0, |digits| digits.chars().take_while(char::is_ascii_digit).count());
        let (offset, rest) = rest.split_at(if offset > 0 { offset + 1 } else { 0 });
        if index == 0 { String::new() } else { format!("{name}[{counter}{offset}]{rest}") }
    });
    pieces.collect()
}

/// Writes each run of raised or lowered characters as LaTeX does.
fn lowered(text: &str, small: &str, plain: &str, mark: char) -> String {
    let plain =
        |c: char| small.chars().zip(plain.chars()).find(|pair| pair.0 == c).map(|pair| pair.1);
    let runs = text.chars().chunk_by(|&c| plain(c).is_some());
    let runs = runs.into_iter().map(|(is_small, run)| match is_small {
        true => format!("{mark}{{{}}}", run.filter_map(plain).format("")),
        false => run.collect(),
    });
    runs.collect()
}

fn is_indexed(side: &str) -> bool {
    side.chars().tuple_windows().any(|(name, mark)| name.is_alphabetic() && "[(_".contains(mark))
}

/// Parts a sum at the signs that are in no bracket and no exponent.
fn terms<'a>(sum: &'a str, signs: &'a str) -> impl Iterator<Item = &'a str> {
    let (mut depth, mut last) = (0, ' ');
    unwrapped(sum).split(move |c: char| {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        let is_sign = depth == 0 && last != '^' && signs.contains(c);
        last = c;
        is_sign
    })
}

/// A number with an optional sign. One too large for any register stays so, but cannot overflow.
fn signed(text: &str) -> Option<i32> {
    let size = digits(text.strip_prefix(['+', '-']).unwrap_or(text), 10)?.min(1 << 20) as i32;
    Some(if text.starts_with('-') { -size } else { size })
}

fn polynomial(sum: &str) -> Result<Algebra, ParseError> {
    let letter = sum.chars().find(|c| c.is_alphabetic()).unwrap_or('x');
    let power = |term: &str| match term.strip_prefix(letter) {
        None => (term == "1").then_some(0),
        Some("") => Some(1),
        Some(rest) => signed(unwrapped(rest.strip_prefix('^').unwrap_or(rest))),
    };
    let read = |term: &str| {
        let advice = format!("is not a term such as {letter}^8, {letter} or 1");
        power(term).ok_or_else(|| ParseError::unrecognised(format!("{} {advice}", quoted(term))))
    };
    let powers: Vec<i32> =
        terms(sum, "+-").filter_map(without_coefficient).map(read).try_collect()?;
    let sizes = powers.iter().map(|power| power.unsigned_abs()).collect_vec();
    match [-1, 1].map(|sign| powers.iter().any(|power| power.signum() == sign)) {
        [true, true] => Err(ParseError::ambiguous("the exponents are both negative and positive")),
        [true, false] => Ok(Algebra::Delays(of_powers(&sizes)?)),
        [false, _] => Ok(Algebra::Polynomial(of_powers(&sizes)?)),
    }
}

/// `None` for a term that is multiplied by 0.
fn without_coefficient(term: &str) -> Option<&str> {
    let power = term.strip_prefix(['0', '1']).map(|rest| rest.trim_start_matches('*'));
    match power.filter(|power| power.starts_with(char::is_alphabetic)) {
        Some(power) => term.starts_with('1').then_some(power),
        None => (term != "0").then_some(term),
    }
}

pub fn of_powers(powers: &[u32]) -> Result<Polynomial, ParseError> {
    if let Some(twice) = powers.iter().duplicates().next() {
        return Err(ParseError::ambiguous(format!("x^{twice} is given twice")));
    }
    if powers.iter().any(|&power| power > WordWidth::MAX.get().into()) {
        return Err(ParseError::out_of_range(
            "a register is 2 to 64 bits wide, so terms go up to x^64",
        ));
    }
    Ok(Polynomial(powers.iter().map(|power| 1 << power).sum()))
}

fn recurrence(left: &str, right: &str) -> Result<Algebra, ParseError> {
    let mut gate = Gate::Xor;
    let mut sequence = None;
    let mut offsets = Vec::new();
    for term in terms(left, "+-^").chain(terms(right, "+-^")).filter(|&term| term != "0") {
        match indexed(term) {
            None if term == "1" && gate == Gate::Xor => gate = Gate::Xnor,
            Some((names, offset)) if *sequence.get_or_insert(names) == names => {
                offsets.push(offset)
            }
            _ => {
                let advice = "is not a term of a recurrence such as s[i+3] = s[i+1] + s[i]";
                return Err(ParseError::unrecognised(format!("{} {advice}", quoted(term))));
            }
        }
    }
    let newest = offsets.iter().copied().max().unwrap_or(0);
    // Books write `s_4 = s_1 + s_0` for steps. Code writes `b[7] = b[1] ^ b[0]` for cells.
    let is_like_code = offsets.first() != Some(&newest) || right.contains(['[', '(', '^']);
    if is_like_code && sequence.is_some_and(|(_, counter)| counter.is_empty()) {
        return Err(ParseError::ambiguous(NAMES_CELLS));
    }
    let delays = offsets.iter().map(|offset| offset.abs_diff(newest)).collect_vec();
    Ok(Algebra::Recurrence(of_powers(&delays)?, gate))
}

/// `s[i+3]`, `s_{i+3}` and `s(i+3)` give the names `s` and `i`, and 3.
fn indexed(term: &str) -> Option<((&str, &str), i32)> {
    let (name, index) = term.split_at(term.find(['[', '(', '_'])?);
    let index = unwrapped(index.trim_start_matches('_'));
    let (counter, offset) =
        index.split_at(index.find(|c: char| !c.is_alphabetic()).unwrap_or(index.len()));
    let offset = if offset.is_empty() { Some(0) } else { signed(offset) };
    let is_name = !name.is_empty() && name.chars().all(char::is_alphabetic);
    Some(((name, counter), offset.filter(|_| is_name && !index.is_empty())?))
}
