//! Reads a value from the start of some tokens. Each reader gives the value, and how many it took.

use itertools::Itertools;

use super::tokens::{is_among, is_bits, is_digits};
use crate::lfsr::{Setup, Word};

const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";

/// Reads `15`, `015`, `65,535` or `two hundred and fifty-five`.
pub fn number(tokens: &[String]) -> Option<(String, usize)> {
    let first = tokens.first()?;
    let is_grouped = first
        .split_once(',')
        .is_some_and(|(high, low)| high.len() <= 3 && low.split(',').all(|group| group.len() == 3));
    let digits = if is_grouped { first.replace(',', "") } else { first.clone() };
    if is_digits(&digits) {
        // Zeros before bits may well be meant.
        let is_padded = digits.len() > 2 && is_bits(&digits);
        let value = if is_padded { &digits } else { digits.trim_start_matches('0') };
        return Some((if value.is_empty() { "0" } else { value }.to_owned(), 1));
    }
    let place = |token: &str, words: &str| words.split(' ').position(|word| word == token);
    let (mut value, mut taken, mut most) = (0, 0, usize::MAX);
    for (index, token) in tokens.iter().enumerate() {
        let part = place(token, UNITS).or(place(token, TENS).map(|tens| 20 + 10 * tens));
        match (token.as_str(), part) {
            ("hundred", _) if value < 10 => (value, most) = (100 * value.max(1), 99),
            ("and" | "-", _) if taken > 0 && (token == "-" || most == 99) => continue,
            (_, Some(part)) if part <= most && (part > 0 || taken == 0) => {
                (value, most) = (value + part, if part >= 20 { 9 } else { 0 });
            }
            _ => break,
        }
        taken = index + 1;
    }
    (taken > 0).then(|| (value.to_string(), taken))
}

/// Reads `1 + x + x^4`, and gives its terms from the highest down.
pub fn polynomial(tokens: &[String]) -> Option<(String, usize)> {
    let term = |tokens: &[String]| -> Option<(u32, Option<char>, usize)> {
        let first = tokens.first()?;
        let letter = first.chars().next().filter(char::is_ascii_lowercase);
        match (letter, &tokens[1..]) {
            (None, _) => (first == "1").then_some((0, None, 1)),
            (_, [sign, power, ..]) if first.len() == 1 && sign == "^" => {
                Some((power.parse().ok()?, letter, 3))
            }
            _ if first.len() == 1 => Some((1, letter, 1)),
            _ => Some((first[1..].parse().ok().filter(|_| letter == Some('x'))?, letter, 1)),
        }
    };
    let (mut terms, mut taken) = (vec![term(tokens)?], 0);
    loop {
        taken += terms[terms.len() - 1].2;
        let has_sign = tokens.get(taken).is_some_and(|sign| is_among(sign, "+ ⊕ plus"));
        let Some(next) = has_sign.then(|| term(&tokens[taken + 1..])).flatten() else { break };
        terms.push(next);
        taken += 1;
    }
    let letter = terms.iter().filter_map(|term| term.1).all_equal_value().ok()?;
    let powers = terms.iter().map(|term| term.0).sorted().rev();
    let text = powers.map(|power| format!("{letter}^{power}")).join("+");
    (terms.len() > 1).then_some((text, taken))
}

/// Reads this many bits, in any groups: `01101 and 11010`, `[0,1,1]` or `all zeros`.
pub fn bits(tokens: &[String], count: usize) -> Option<(Vec<u8>, usize)> {
    if let [all, which, ..] = tokens
        && all == "all"
    {
        let bit =
            ["zeros zeroes zero 0s", "ones 1s"].iter().position(|words| is_among(which, words));
        return Some((vec![bit? as u8; count], 2));
    }
    let digits = |token: &str| match token {
        "zero" => "0".to_owned(),
        "one" => "1".to_owned(),
        _ => token.trim_start_matches("0b").replace(',', ""),
    };
    let (mut bits, mut taken) = (Vec::new(), 0);
    for (index, token) in tokens.iter().enumerate() {
        if is_bits(&digits(token)) {
            bits.extend(digits(token).bytes().map(|digit| digit - b'0'));
            taken = index + 1;
        } else if bits.is_empty()
            || bits.len() >= count
            || !is_among(token, ", ; - / | and then followed by")
        {
            break;
        }
    }
    (bits.len() == count).then_some((bits, taken))
}

/// Reads `b4 and b2`, `4,2`, `p1p0` or `p0 = 1, p1 = 0`. Books have their own letters, so any will
/// do. The taps that `start` has already count as given.
pub fn taps(tokens: &[String], start: Setup) -> Option<(Word, usize)> {
    let cell = |number: &str| {
        start.lfsr.width().cells().find(|&cell| start.number(cell).to_string() == number)
    };
    let cells = |token: &str| -> Option<Vec<u8>> {
        let numbers = token.strip_prefix(char::is_alphabetic).unwrap_or(token);
        numbers.split(|c: char| c.is_alphabetic() || c == ',').map(cell).collect()
    };
    let set = |taps: Word, cells: &[u8], is_tap: bool| {
        cells
            .iter()
            .fold(taps, |taps, &cell| if taps.has(cell) == is_tap { taps } else { taps.flip(cell) })
    };
    let (mut taps, mut named, mut taken) = (start.lfsr.taps, Vec::new(), 0);
    for (index, token) in tokens.iter().enumerate() {
        let is_assigned = !named.is_empty() && is_among(&tokens[index - 1], "= is are both");
        if is_assigned && is_among(token, "0 1 zero one") {
            taps = set(taps, &named, is_among(token, "1 one"));
            named.clear();
        } else if let Some(more) = cells(token) {
            named.extend(more);
        } else if taken > 0
            && is_among(token, "and , + & ⊕ xor plus with as well = is are both bit cell")
        {
            continue;
        } else {
            break;
        }
        taken = index + 1;
    }
    (taken > 0).then(|| (set(taps, &named, true), taken))
}
