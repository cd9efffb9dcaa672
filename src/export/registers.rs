//! The results of the `lfsr` commands. Their keys and values are promises.

use std::io::{self, Write};

use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    report::{ReportFormat, write_lines, write_object},
    table::{Column, TableFormat, text, write_table},
};
use crate::lfsr::{Bits, Cycles, Galois, Orbit, Recovery, Register, Runs, Width};

const TRACE: [Column<(usize, Bits)>; 4] = [
    Column("step", 7, |(step, _)| (*step).into()),
    Column("state", 6, |(_, state)| text(state)),
    Column("out", 1, |(_, state)| state.top().into()),
    Column("bits", 0, |(_, state)| text(state.binary())),
];

const MAXIMAL: [Column<Register>; 3] = [
    Column("mask", 6, |register| text(register.taps())),
    Column("taps", 33, |register| text(register.tap_list(0))),
    Column("feedback_polynomial", 0, |register| text(register.feedback_polynomial())),
];

pub fn write_trace(
    states: impl Iterator<Item = Bits>,
    format: TableFormat,
    out: &mut dyn Write,
) -> io::Result<()> {
    write_table(&TRACE, states.enumerate(), format, out)
}

pub fn write_maximal(
    registers: impl Iterator<Item = Register>,
    format: TableFormat,
    out: &mut dyn Write,
) -> io::Result<()> {
    write_table(&MAXIMAL, registers, format, out)
}

pub fn write_info(
    register: Register,
    seed: Bits,
    format: ReportFormat,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (orbit, cycles, runs) =
        (Orbit::of(register, seed), Cycles::of(register), Runs::of(register, seed));
    let twin = Galois::twin_of(register);
    let [zeros, ones] = runs.bits;
    if format == ReportFormat::Json {
        let groups =
            cycles.cycles.iter().map(|(length, count)| json!({"length": length, "count": count}));
        let lengths = (runs.by_length.iter())
            .map(|(length, [zeros, ones])| json!({"length": length, "zeros": zeros, "ones": ones}));
        let details = json!({
            "period": orbit.period,
            "lead_in": orbit.lead_in,
            "maximal": register.is_maximal(),
            "reversible": register.is_reversible(),
            "cycles": groups.collect_vec(),
            "lead_in_states": cycles.lead_in_states,
            "ones": ones,
            "zeros": zeros,
            "runs": runs.total(),
            "run_lengths": lengths.collect_vec(),
            "galois_mask": text(twin.mask()),
            "galois_seed": text(twin.seed_for(seed)),
        });
        return write_object(&identified(register, seed, details), out);
    }

    let longest = register.width().longest_period();
    let maximal = if register.is_maximal() {
        "yes".to_owned()
    } else {
        format!("no; the longest possible period is {longest}")
    };
    let lengths = runs
        .by_length
        .iter()
        .map(|(length, [zeros, ones])| format!("{} of {length}", zeros + ones));
    let mut lines = identity(register, seed);
    lines.extend([
        ("Period", orbit.period.to_string()),
        ("Lead-in", orbit.lead_in.to_string()),
        ("Maximal", maximal),
        (
            "Reversible",
            register.collision(seed).map_or("yes".to_owned(), |why| format!("no; {why}")),
        ),
        ("Cycles", cycles.to_string()),
        ("Ones and zeros a period", format!("{ones} and {zeros}")),
        ("Runs a period, by length", format!("{}: {}", runs.total(), lengths.format(", "))),
        (
            "Galois twin",
            format!(
                "shift left, XOR {} when a 1 falls out; seed {}",
                twin.mask(),
                twin.seed_for(seed)
            ),
        ),
    ]);
    write_lines(&lines, out)
}

pub fn write_recovery(
    found: Recovery,
    format: ReportFormat,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Recovery { register, seed, sure_up_to } = found;
    let width = register.width().get();
    let verdict = if !found.is_sure() {
        format!(
            "no; too few bits: others fit too, and width {width} takes {} bits to be sure",
            2 * width
        )
    } else if sure_up_to < Width::MAX.get().into() {
        format!(
            "yes, if the register is at most {sure_up_to} bits wide; ruling out a wider one takes more bits"
        )
    } else {
        "yes; no register of up to 16 bits would go on differently".to_owned()
    };
    match format {
        ReportFormat::Json => {
            let details =
                json!({"sure": found.is_sure(), "sure_up_to_width": sure_up_to, "note": verdict});
            write_object(&identified(register, seed, details), out)
        }
        ReportFormat::Table => {
            write_lines(&[identity(register, seed), vec![("Sure", verdict)]].concat(), out)
        }
    }
}

fn identity(register: Register, seed: Bits) -> Vec<(&'static str, String)> {
    let mut lines = vec![("Width", register.width().to_string())];
    lines.extend(register.spellings());
    lines.push(("Seed", format!("{seed} = 0b{}", seed.binary())));
    lines
}

/// The keys that name a register, then `details`.
fn identified(register: Register, seed: Bits, details: Value) -> Value {
    let names = json!({
        "width": register.width().get(),
        "mask": text(register.taps()),
        "taps": register.taps().ones().collect_vec(),
        "taps_from_1": register.taps().ones().map(|bit| bit + 1).collect_vec(),
        "feedback_polynomial": text(register.feedback_polynomial()),
        "characteristic_polynomial": text(register.characteristic_polynomial()),
        "seed": text(seed),
    });
    [names, details]
        .iter()
        .filter_map(Value::as_object)
        .flatten()
        .map(|(key, value)| (key, value.clone()))
        .collect()
}
