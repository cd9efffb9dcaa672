//! `lfsr info`: a register's names, its period and the reason for it, and its balance.

use std::io::{self, Write};

use itertools::Itertools;
use serde_json::{Value, json};

use super::{identified, identity};
use crate::{
    export::{
        report::{ReportFormat, write_lines},
        table::text,
    },
    lfsr::{Cycles, Factoring, Form, Orbit, Runs, Setup, ShiftRegister},
    notation::Settings,
};

pub fn write_info(setup: &Setup, format: ReportFormat, out: &mut dyn Write) -> io::Result<()> {
    match format {
        ReportFormat::Json => writeln!(out, "{:#}", identified(setup, details(setup))),
        ReportFormat::Table => write_lines(&[identity(setup), lines(setup)].concat(), out),
    }
}

fn details(setup @ &Setup { lfsr, state, .. }: &Setup) -> Value {
    let (orbit, cycles, runs) = (Orbit::of(lfsr, state), Cycles::of(lfsr), Runs::of(lfsr, state));
    let (factoring, twin, runs) = (Factoring::of(setup), setup.twin(Form::Galois), runs.as_ref());
    let groups =
        cycles.cycles.iter().map(|(length, count)| json!({"length": length, "count": count}));
    let lengths = |runs: &Runs| {
        let entry = |(length, [zeros, ones]): (_, &[usize; 2])| json!({"length": length, "zeros": zeros, "ones": ones});
        runs.by_length.iter().map(entry).collect_vec()
    };
    json!({
        "period": orbit.period,
        "lead_in": orbit.lead_in,
        "maximal": lfsr.is_maximal(),
        "reversible": lfsr.is_reversible(),
        "irreducible": factoring.is_irreducible(),
        "factors": ShiftRegister(*setup).factors().into_iter().map(text).collect_vec(),
        "cycles": groups.collect_vec(),
        "lead_in_states": cycles.lead_in_states,
        "ones": runs.map(|runs| runs.bits[1]),
        "zeros": runs.map(|runs| runs.bits[0]),
        "runs": runs.map(Runs::total),
        "run_lengths": runs.map(lengths),
        "galois_mask": twin.map(|twin| twin.lfsr.taps.to_string()),
        "galois_seed": twin.map(|twin| twin.state.to_string()),
    })
}

fn lines(setup @ &Setup { lfsr, state, .. }: &Setup) -> Vec<(&'static str, String)> {
    let (orbit, factoring) = (Orbit::of(lfsr, state), Factoring::of(setup));
    let maximal = if lfsr.is_maximal() {
        "yes".to_owned()
    } else {
        format!("no; a maximal register has a period of {}", lfsr.width().longest_period())
    };
    let factors = if factoring.is_irreducible() {
        format!("none: {} is irreducible", factoring.polynomial)
    } else {
        format!("{} = {}", factoring.polynomial, factoring.powers().concat())
    };
    let cycles = Cycles::of(lfsr);
    let why = match cycles.cycles[0].0 {
        longest if longest == orbit.period => factoring.verdict().to_string(),
        longest => format!(
            "{}; that gives {longest}, but this seed is on a shorter cycle",
            factoring.verdict()
        ),
    };
    let mut lines = vec![
        ("Factors", factors),
        ("Period", orbit.period.to_string()),
        ("Why", why),
        ("Cycles", cycles.to_string()),
        ("Lead-in", orbit.lead_in.to_string()),
        ("Maximal", maximal),
        ("Reversible", setup.collision().map_or("yes".to_owned(), |why| format!("no; {why}"))),
    ];
    lines.extend(balance(Runs::of(lfsr, state)));
    let form = lfsr.kind.form.next();
    let label = if form == Form::Galois { "Galois twin" } else { "Fibonacci twin" };
    lines.extend(setup.twin(form).map(|twin| {
        (
            label,
            format!("same output, from cells {}: {}", twin.lfsr.taps, Settings::of(twin).flags()),
        )
    }));
    lines
}

fn balance(runs: Option<Runs>) -> Vec<(&'static str, String)> {
    let Some(runs) = runs else {
        let reason = format!(
            "left out: counting walks the cycle, and stops at a period of {}",
            Runs::LONGEST_PERIOD
        );
        return vec![("Ones, zeros and runs", reason)];
    };
    let lengths = runs
        .by_length
        .iter()
        .map(|(length, [zeros, ones])| format!("{} of {length}", zeros + ones));
    vec![
        ("Ones and zeros a period", format!("{} and {}", runs.bits[1], runs.bits[0])),
        ("Runs a period, by length", format!("{}: {}", runs.total(), lengths.format(", "))),
    ]
}
