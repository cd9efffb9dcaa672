//! What does not count when a pupil's text is compared with a teacher's.

use std::ops::RangeInclusive;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::notation::is_blank;

const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿⁱ⁺⁻";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉ₙᵢ₊₋";
/// The accents of Latin and Greek letters. In later scripts, such a mark makes another letter.
const ACCENTS: RangeInclusive<char> = '\u{300}'..='\u{36F}';
const CYRILLIC: char = '\u{400}';

/// In small letters without accents, with plain quotes and dashes, and without a closing stop.
pub fn folded(text: &str) -> String {
    // Unicode's plain form of 2⁴ is 24, so a power or a subscript gets its sign first.
    let sign =
        |c: &char| RAISED.contains(*c).then_some('^').or(LOWERED.contains(*c).then_some('_'));
    let runs = text.chars().map(|c| if c == '´' { '\'' } else { c }).chunk_by(sign);
    let signed = runs.into_iter().flat_map(|(sign, run)| sign.into_iter().chain(run));
    let mut plain = String::new();
    for c in signed.nfkd().flat_map(char::to_lowercase) {
        let is_on_letter = || plain.ends_with(|base: char| base.is_alphabetic() && base < CYRILLIC);
        match c {
            _ if ACCENTS.contains(&c) && is_on_letter() => {}
            '‘' | '’' | 'ʼ' | '`' | '“' | '”' | '„' | '«' | '»' | '"' => {
                plain.push('\'')
            }
            '−' | '‐' | '–' => plain.push('-'),
            'ß' => plain += "ss",
            'œ' => plain += "oe",
            'ς' => plain.push('σ'),
            _ if is_blank(c) => plain.push(' '),
            _ => plain.push(c),
        }
    }
    let plain = plain.trim();
    let stopped = plain.strip_suffix(['.', '。']).filter(|rest| !rest.is_empty());
    stopped.unwrap_or(plain).trim_end().nfc().collect()
}

/// Without its spacing. A space between digits stays, as it makes them two numbers.
pub fn unspaced(text: &str) -> String {
    text.split_whitespace().fold(String::new(), |all, word| {
        let is_apart = all.ends_with(char::is_numeric) && word.starts_with(char::is_numeric);
        all + if is_apart { " " } else { "" } + word
    })
}

/// Whether the words and signs of `part` stand in `text`, whole and in a row.
pub fn holds(text: &str, part: &str) -> bool {
    let spaced = |text: &str| {
        let apart = |c: char| if c.is_alphanumeric() { c.to_string() } else { format!(" {c} ") };
        format!(" {} ", text.chars().map(apart).join("").split_whitespace().join(" "))
    };
    spaced(text).contains(&spaced(part))
}
