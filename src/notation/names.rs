//! Numbered names before some bits, as in `(s0,s1,s2) = (1,0,0)`, which say where each bit goes.

use itertools::Itertools;

use super::{ParseError, scanner::ELLIPSIS};

/// Puts the bit with the highest number first, and gives the lowest number. If `name` is one name
/// for them all, such as `seed` or `uint16_t s1`, they stay as they are.
pub fn sort_by_name(name: &str, bits: &mut [u8]) -> Result<Option<u32>, ParseError> {
    let digit =
        |c: char| c.to_digit(10).or(('₀'..='₉').contains(&c).then(|| c as u32 - '₀' as u32));
    let numbers = name.split(|c| digit(c).is_none()).filter(|digits| !digits.is_empty());
    let value = |digits: &str| {
        digits
            .chars()
            .filter_map(digit)
            .fold(0_u32, |sum, d| sum.saturating_mul(10).saturating_add(d))
    };
    let numbers = numbers.map(value).collect_vec();
    let is_list =
        name.contains([',', ':']) || name.chars().filter(|c| c.is_alphabetic()).all_equal();
    let (&[first, .., last], true) = (&numbers[..], is_list) else { return Ok(None) };

    let in_order = numbers.is_sorted_by(|a, b| if first < last { a < b } else { a > b });
    let has_gap = name.contains([':', '.']) || ELLIPSIS.iter().any(|dots| name.contains(dots));
    let span = (first.abs_diff(last) as usize).saturating_add(1);
    if !in_order || span != bits.len() || (!has_gap && numbers.len() != span) {
        let advice = format!("does not number these {} bits one by one, in order", bits.len());
        return Err(ParseError::ambiguous(advice).about(name));
    }
    if first < last {
        bits.reverse();
    }
    Ok(Some(first.min(last)))
}
