//! C99.

use itertools::Itertools;

use super::inverted_cells;
use crate::lfsr::{Form, Gate, Lfsr, Shift, Word};

const TERMS_TO_A_LINE: usize = 4;

pub fn function(name: &str, lfsr: Lfsr) -> String {
    let bits = lfsr.width().get().next_power_of_two().max(8);
    let int = format!("uint{bits}_t");
    let hex = |cells: u64| format!("{}u", Word::truncate(lfsr.width(), cells));
    let mut shifted = match lfsr.kind.shift {
        Shift::Left => "state << 1".to_owned(),
        Shift::Right => "state >> 1".to_owned(),
    };
    if lfsr.kind.shift == Shift::Left && lfsr.width().get() < bits {
        shifted = format!("({shifted}) & {:#X}", lfsr.width().longest_period());
    }
    let (condition, about, toggled) = match lfsr.kind.form {
        Form::Fibonacci => (sum(lfsr), "a 1 enters", 1 << lfsr.entry()),
        Form::Galois => (cell(lfsr.exit()), "a 1 fell out: toggle the taps", lfsr.taps.value()),
    };
    let mut lines = vec![
        format!("{int} next = ({int})({shifted});"),
        format!("if ({condition} & 1)"),
        format!("    next ^= {}; // {about}", hex(toggled)),
    ];
    let inverted = inverted_cells(lfsr);
    if lfsr.kind.form == Form::Galois && inverted != 0 {
        lines.push(format!("next ^= {}; // XNOR inverts", hex(inverted)));
    }
    lines.push("return next;".to_owned());
    format!("{int} {name}({int} state)\n{{\n    {}\n}}\n", lines.join("\n    "))
}

/// An expression whose lowest bit enters a Fibonacci register.
fn sum(lfsr: Lfsr) -> String {
    let mut terms = lfsr.taps.ones().map(cell).collect_vec();
    if lfsr.kind.gate == Gate::Xnor {
        terms.push("1".to_owned());
    }
    match terms.as_slice() {
        [] => "0".to_owned(),
        [only] => only.clone(),
        _ => {
            let mut lines = terms.chunks(TERMS_TO_A_LINE).map(|some| some.join(" ^ "));
            format!("({})", lines.join("\n         ^ "))
        }
    }
}

/// An expression whose lowest bit is this cell.
fn cell(number: u8) -> String {
    if number == 0 { "state".to_owned() } else { format!("(state >> {number})") }
}
