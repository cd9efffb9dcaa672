//! Z80 assembly.

use super::{Routine, inverted_cells, line};
use crate::lfsr::{Gate, Lfsr, Shift};

/// `and` clears the carry and sets the parity flag, which `rla` and `rra` leave alone.
pub fn fibonacci(lfsr: Lfsr) -> Routine {
    let (rotate, set_entry) = match lfsr.kind.shift {
        Shift::Left => ("rla", "inc a"),
        Shift::Right => ("rra", "or $80"),
    };
    let finish = match lfsr.kind.gate {
        Gate::Xor => line("ret pe", "even: done"),
        Gate::Xnor => line("ret po", "odd: done"),
    };
    let instructions = vec![
        line("ld b,a", ""),
        line(format!("and ${:02X}", lfsr.taps.value()), "taps' parity"),
        line("ld a,b", ""),
        line(rotate, "shift in a 0"),
        finish,
        line(set_entry, "make it a 1"),
        line("ret", ""),
    ];
    Routine { instructions, changes: "B and the flags" }
}

pub fn galois(lfsr: Lfsr) -> Routine {
    let shift = match lfsr.kind.shift {
        Shift::Left => "add a,a",
        Shift::Right => "srl a",
    };
    let shift = line(shift, "shift one out");
    let toggle = line(format!("xor ${:02X}", lfsr.taps.value()), "a 1: toggle taps");
    let mut instructions = match inverted_cells(lfsr) {
        0 => vec![shift, line("ret nc", "a 0: done"), toggle],
        cells => {
            let invert = line(format!("xor ${cells:02X}"), "XNOR inverts");
            vec![shift, line("jr nc,$+4", "a 0: skip one"), toggle, invert]
        }
    };
    instructions.push(line("ret", ""));
    Routine { instructions, changes: "the flags" }
}
