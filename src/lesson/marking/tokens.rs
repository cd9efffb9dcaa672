//! One normal form for a teacher's answer and a pupil's: small letters, no accents, plain quotes,
//! and no spacing.

use std::ops::RangeInclusive;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::notation::is_blank;

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ";
/// The accents of Latin and Greek letters. In other scripts, such a mark makes another letter.
const ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36F}';
const CYRILLIC: char = '\u{400}';

pub fn folded(text: &str) -> String {
    // Or 2⁴ would become 24.
    let mut raised = String::new();
    for (is_power, run) in &text.chars().chunk_by(|c| SUPERSCRIPTS.contains(*c)) {
        raised.extend(is_power.then_some('^').into_iter().chain(run));
    }
    let mut plain = String::new();
    for c in raised.replace('´', "'").nfkd().flat_map(char::to_lowercase) {
        match c {
            _ if ACCENTS.contains(&c) && plain.ends_with(|base| base < CYRILLIC) => {}
            '‘' | '’' | 'ʼ' | '`' => plain.push('\''),
            '“' | '”' | '„' | '«' | '»' => plain.push('"'),
            '−' | '‐' | '–' => plain.push('-'),
            '—' => plain += " - ",
            '×' => plain.push('*'),
            'ß' => plain += "ss",
            'œ' => plain += "oe",
            'ς' => plain.push('σ'),
            _ if is_blank(c) => plain.push(' '),
            _ => plain.push(c),
        }
    }
    plain.nfc().collect()
}

/// Words, numbers and single signs. `1.5` is one token, and `15steps` is two.
pub fn tokens(text: &str) -> Vec<String> {
    let text = folded(text).replace("**", "^").replace("n't", " not").replace("->", " becomes ");
    let letters = text.chars().collect_vec();
    let is = |at: usize, test: fn(&char) -> bool| letters.get(at).is_some_and(test);
    let mut tokens: Vec<String> = Vec::new();
    let mut is_open = false;
    for (at, &c) in letters.iter().enumerate() {
        let is_number = is_open && tokens.last().is_some_and(|last| is_digits(last));
        let is_point = is(at + 1, char::is_ascii_digit)
            && (c == '.' && !is_open || ".,".contains(c) && is_number);
        let is_unit = is_number
            && (at..at + 3).all(|at| is(at, char::is_ascii_alphabetic))
            && !"0x".starts_with(&*tokens[tokens.len() - 1]);
        let is_part = c.is_alphanumeric() || is_point;
        match tokens.last_mut() {
            Some(last) if is_open && is_part && !is_unit => last.push(c),
            // A dash before a word parts two clauses.
            _ if c == '-'
                && !is_open
                && letters.get(at + 1) == Some(&' ')
                && is(at + 2, char::is_ascii_alphabetic) =>
            {
                tokens.push(",".to_owned());
            }
            _ if " \"'_{}".contains(c) => {}
            _ => tokens.push(c.to_string()),
        }
        is_open = is_part;
    }
    tokens
}

/// The same, without the brackets round it or the stop after it.
pub fn bare(text: &str) -> Vec<String> {
    let all = tokens(text);
    let start = all.iter().position(|token| !"([¿¡".contains(token.as_str()));
    let end = all.iter().rposition(|token| !")].!?,;。".contains(token.as_str()));
    start
        .zip(end)
        .and_then(|(start, end)| all.get(start..=end))
        .map_or(all.clone(), <[String]>::to_vec)
}

/// Some tokens as one text, with no spacing. Two numbers stay apart, unless they are groups of bits.
pub fn spelling(tokens: &[String]) -> String {
    let mut text = String::new();
    let mut last = "";
    for (index, token) in tokens.iter().enumerate() {
        let joins_words = token == "-"
            && last.ends_with(char::is_alphabetic)
            && tokens.get(index + 1).is_some_and(|next| next.starts_with(char::is_alphabetic));
        if joins_words || token == "," || token == ";" {
            continue;
        }
        if is_digits(last) && is_digits(token) && !(is_bits(last) && is_bits(token)) {
            text.push('.');
        }
        text += &token.replace(',', ".");
        last = token;
    }
    text
}

pub fn is_digits(token: &str) -> bool {
    !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_bits(token: &str) -> bool {
    !token.is_empty() && token.bytes().all(|byte| matches!(byte, b'0' | b'1'))
}

/// Whether it is one of some words, which are parted by spaces.
pub fn is_among(token: &str, words: &str) -> bool {
    words.split(' ').any(|word| word == token)
}
