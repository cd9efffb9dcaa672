//! 6502 assembly.

use std::iter;

use itertools::Itertools;

use super::{Routine, inverted_cells, line};
use crate::lfsr::{Gate, Lfsr, Shift};

/// The state waits on the stack, so that the routine needs no memory of the caller's.
pub fn fibonacci(lfsr: Lfsr) -> Routine {
    let rotate = match lfsr.kind.shift {
        Shift::Left => "rol",
        Shift::Right => "ror",
    };
    let sums = [Shift::Left, Shift::Right].map(|way| sum_into_carry(lfsr, way));
    let mut instructions = vec![line("pha", "keep the state"), line("tsx", "it is at $0101,x")];
    instructions.extend(sums.into_iter().min_by_key(Vec::len).unwrap_or_default());
    instructions.extend([line("pla", ""), line(rotate, "shift the carry in"), line("rts", "")]);
    Routine { instructions, changes: "X and the flags" }
}

/// With no parity flag, the sum so far slides to each tap in turn, and then out into the carry.
fn sum_into_carry(lfsr: Lfsr, way: Shift) -> Vec<String> {
    let mut taps = lfsr.taps.ones().collect_vec();
    let (shift, last_cell) = match way {
        Shift::Left => ("asl", lfsr.width().top()),
        Shift::Right => ("lsr", 0),
    };
    if way == Shift::Left {
        taps.reverse();
    }
    let slide =
        |from: u8, to: u8| iter::repeat_with(|| line(shift, "")).take(from.abs_diff(to).into());
    let Some(&last_tap) = taps.last() else {
        return vec![line(if lfsr.kind.gate == Gate::Xor { "clc" } else { "sec" }, "no taps")];
    };
    let mut instructions = Vec::new();
    for (&from, &to) in taps.iter().tuple_windows() {
        instructions.extend(slide(from, to));
        let sum = if from == taps[0] { format!("bit {from}") } else { "that".to_owned() };
        instructions.push(line("eor $0101,x", &format!("{sum} XOR bit {to}")));
    }
    if lfsr.kind.gate == Gate::Xnor {
        instructions.push(line("eor #$FF", "XNOR inverts"));
    }
    instructions.extend(slide(last_tap, last_cell));
    instructions.push(line(shift, "the result goes to the carry"));
    instructions
}

pub fn galois(lfsr: Lfsr) -> Routine {
    let shift = match lfsr.kind.shift {
        Shift::Left => "asl",
        Shift::Right => "lsr",
    };
    let mut instructions = vec![
        line(shift, "shift one out"),
        line("bcc *+4", "a 0: skip one"),
        line(format!("eor #${:02X}", lfsr.taps.value()), "a 1: toggle taps"),
    ];
    let cells = inverted_cells(lfsr);
    if cells != 0 {
        instructions.push(line(format!("eor #${cells:02X}"), "XNOR inverts"));
    }
    instructions.push(line("rts", ""));
    Routine { instructions, changes: "the flags" }
}
