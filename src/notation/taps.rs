//! TAPS: bit numbers, a mask, or the feedback polynomial.

use std::str::FromStr;

use itertools::Itertools;

use super::{
    ParseError,
    bits::{fit, likely_spelling, marked_number},
    digits, is_blank, is_separator, quoted, tidy,
};
use crate::{
    jungle::Jungle,
    lfsr::{Bits, Register, Width},
};

/// Reads TAPS: `7,5,4,3` or `0xB8` as eight bits, or a polynomial such as `x^4+x^3+1`.
impl FromStr for Register {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_taps(text, None)
    }
}

/// Reads TAPS that can be walked.
impl FromStr for Jungle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_jungle(text)
    }
}

/// With no `width` given, a polynomial's degree is the width, and anything else is a byte.
pub fn parse_taps(typed: &str, width: Option<Width>) -> Result<Register, ParseError> {
    let text = tidy(typed);
    let assumed = width.unwrap_or(Width::BYTE);
    let taps = match marked_number(&text) {
        Some(value) => mask(value, assumed, typed),
        None if text.contains('x') && !text.starts_with("0x") => polynomial(&text, width),
        None => list(&text, assumed),
    };
    taps.map(Register::new)
}

pub fn parse_jungle(typed: &str) -> Result<Jungle, ParseError> {
    let register = parse_taps(typed, Some(Width::BYTE))?;
    Jungle::new(register).map_err(|reason| {
        ParseError::no_jungle(format!("taps {} cannot be walked: {reason}", register.taps()))
    })
}

fn mask(value: u32, width: Width, typed: &str) -> Result<Bits, ParseError> {
    fit(value, width, typed).map_err(|error| {
        if value >> width.get() != 1 || value & 1 == 0 {
            return error;
        }
        let feedback = Bits::truncate(width, value >> 1);
        let characteristic = Bits::truncate(width, value.reverse_bits() >> (32 - width.get()));
        ParseError::ambiguous(format!(
            "{error}; if it is the feedback polynomial you mean {feedback}, and if the \
             characteristic one, {characteristic}"
        ))
    })
}

fn list(text: &str, width: Width) -> Result<Bits, ParseError> {
    if let Some(meant) = likely_spelling(text, width) {
        return Err(ParseError::ambiguous(format!(
            "{} is not a list of taps; did you mean {meant}?",
            quoted(text)
        )));
    }
    let words = text.trim_matches(['[', ']', '(', ')', '{', '}']).split(is_separator);
    let taps: Option<Vec<u32>> =
        words.filter(|word| !word.is_empty()).map(|word| digits(word, 10)).collect();
    let taps = taps.filter(|taps| !taps.is_empty()).ok_or_else(|| {
        let advice = "write bit numbers (7,5,4,3), a mask (0xB8) or x^8+x^6+x^5+x^4+1";
        ParseError::unrecognised(format!("{} does not name taps; {advice}", quoted(text)))
    })?;
    if let Some(twice) = taps.iter().duplicates().next() {
        return Err(ParseError::ambiguous(format!("tap {twice} is given twice")));
    }
    let highest = taps.iter().copied().max().unwrap_or(0);
    if highest < width.get().into() {
        return Ok(Bits::truncate(width, taps.iter().map(|tap| 1 << tap).sum()));
    }
    let cause = if highest == u32::from(width.get()) {
        let from_zero = taps.iter().filter_map(|tap| tap.checked_sub(1)).join(",");
        format!("; {} looks counted from 1, and means {from_zero}", taps.iter().join(","))
    } else if highest < Width::MAX.get().into() {
        format!("; it takes a width of {} or more", highest + 1)
    } else if taps.len() == 1 && highest < width.states() {
        format!("; as a mask, write {}", Bits::truncate(width, highest))
    } else {
        String::new()
    };
    Err(ParseError::out_of_range(format!(
        "tap {highest} is out of range: {width} bits are 0 to {}{cause}",
        width.top()
    )))
}

fn polynomial(text: &str, width: Option<Width>) -> Result<Bits, ParseError> {
    let plain: String = text.chars().filter(|&c| !is_blank(c)).map(lower_superscript).collect();
    let powers: Vec<u32> = plain.split('+').map(power).try_collect()?;
    if let Some(twice) = powers.iter().duplicates().next() {
        return Err(ParseError::ambiguous(format!("x^{twice} is given twice")));
    }
    if !powers.contains(&0) {
        return Err(ParseError::ambiguous(format!(
            "{} lacks the +1 that ends a feedback polynomial",
            quoted(text)
        )));
    }
    let degree = powers.iter().copied().max().unwrap_or(0);
    let widest = width.unwrap_or(Width::MAX);
    if degree > widest.get().into() {
        return Err(ParseError::out_of_range(format!(
            "x^{degree} is out of range: {widest} bits go up to x^{widest}"
        )));
    }
    let width = width.or(Width::new(degree as u8)).unwrap_or(Width::MIN);
    Ok(Bits::truncate(width, powers.iter().map(|power| 1 << power >> 1).sum()))
}

fn power(term: &str) -> Result<u32, ParseError> {
    let power = match term {
        "1" => Some(0),
        "x" => Some(1),
        _ => (term.strip_prefix('x'))
            .and_then(|rest| digits(rest.trim_matches(['^', '*', '{', '}']), 10)),
    };
    power.ok_or_else(|| {
        ParseError::unrecognised(format!("{} is not a term such as x^8, x or 1", quoted(term)))
    })
}

fn lower_superscript(c: char) -> char {
    let digit = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip('0'..='9').find(|&(raised, _)| raised == c);
    digit.map_or(c, |(_, digit)| digit)
}
