//! A number that says its base: `0xC4`, `$C4`, `C4h`, `0b1100`, `%1100`, `byte:196` or `8'hC4`.

use super::{digits, is_blank, scanner::Scanner};
use crate::lfsr::WordWidth;

const PREFIXES: [(&str, u32); 5] = [("0x", 16), ("$", 16), ("0b", 2), ("%", 2), ("byte:", 10)];
const VERILOG_BASES: [(&str, u32); 3] = [("'h", 16), ("'b", 2), ("'d", 10)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    /// One too large for the type reads as the largest.
    pub value: u128,
    pub size: Size,
}

/// What the way that a number is written says about its width.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Unknown,
    /// This many binary digits.
    Binary(usize),
    /// This many hex digits, which round the width up.
    Hex(usize),
    /// As Verilog gives it.
    Stated(u128),
}

impl Number {
    pub fn parse(text: &str) -> Option<Self> {
        Scanner::whole(text, Self::scan).ok()
    }

    pub fn scan(scanner: &mut Scanner) -> Option<Self> {
        scanner.take_while(is_blank);
        [verilog, suffixed, prefixed].into_iter().find_map(|rule| scanner.attempt(rule))
    }

    /// The width that its digits hold.
    pub fn written_width(self) -> Option<WordWidth> {
        match self.size {
            Size::Unknown => None,
            Size::Binary(count) => WordWidth::new(count),
            Size::Hex(count) => WordWidth::new(count.saturating_mul(4)),
            Size::Stated(bits) => WordWidth::new(bits),
        }
    }

    /// The least width that holds its value.
    pub fn least_width(self) -> Option<WordWidth> {
        WordWidth::new(self.value.checked_ilog2()? + 1)
    }

    fn of_digits(text: &str, radix: u32) -> Option<Self> {
        let text = text.replace(|c| c == '_' || is_blank(c), "");
        let size = match radix {
            2 => Size::Binary(text.len()),
            16 => Size::Hex(text.len()),
            _ => Size::Unknown,
        };
        Some(Self { value: digits(&text, radix)?, size })
    }
}

fn base(scanner: &mut Scanner, marks: &[(&str, u32)]) -> Option<u32> {
    marks.iter().find(|(mark, _)| scanner.touching(&[mark]).is_some()).map(|&(_, radix)| radix)
}

fn verilog(scanner: &mut Scanner) -> Option<Number> {
    let bits = digits(scanner.take_while(|c| c.is_ascii_digit()), 10)?;
    let radix = base(scanner, &VERILOG_BASES)?;
    let Number { value, .. } =
        Number::of_digits(scanner.take_while(|c| c.is_digit(radix) || c == '_'), radix)?;
    Some(Number { value, size: Size::Stated(bits) })
}

fn suffixed(scanner: &mut Scanner) -> Option<Number> {
    let value = digits(scanner.take_while(|c| c.is_ascii_hexdigit()), 16)?;
    // A 0 in front only keeps it from being a name, so the digits say nothing of its width.
    scanner.touching(&["h"]).map(|_| Number { value, size: Size::Unknown })
}

fn prefixed(scanner: &mut Scanner) -> Option<Number> {
    let radix = base(scanner, &PREFIXES)?;
    let text = scanner.take_while(|c| c.is_digit(radix) || c == '_' || is_blank(c));
    // C marks unsigned and long constants with these.
    scanner.take_while(|c| "uUlL".contains(c));
    Number::of_digits(text, radix)
}
