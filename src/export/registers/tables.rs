//! The `lfsr` commands that print rows.

use std::io::{self, Write};

use itertools::Itertools;

use crate::{
    export::{
        report::write_lines,
        table::{Column, TableFormat, text, write_table},
    },
    lfsr::{Convention, PolynomialKind, Setup, Word, WordWidth, primitive_polynomials},
    notation::Settings,
};

/// How much of each reading `compare` shows.
const STATES: usize = 5;
const OUTPUT: usize = 16;
/// A table shows this many bits past the width, since many readings first put out the seed.
const PAST_THE_SEED: usize = 16;

pub fn write_trace(
    setup: Setup,
    states: impl Iterator<Item = Word>,
    format: TableFormat,
    out: &mut dyn Write,
) -> io::Result<()> {
    let columns: [Column<(usize, Setup)>; 4] = [
        Column("step", 7, |(step, _)| (*step).into()),
        Column("state", setup.state.to_string().len(), |(_, row)| text(row.state)),
        Column("out", 1, |(_, row)| row.lfsr.out(row.state).into()),
        Column("bits", 0, |(_, row)| text(row.state.binary())),
    ];
    if format == TableFormat::Table {
        write_lines(&setup.description(), out)?;
        writeln!(out)?;
    }
    write_table(&columns, states.map(|state| setup.at(state)).enumerate(), format, out)
}

/// The first `count` maximal registers, by the polynomial that the convention writes.
pub fn write_maximal(
    convention: &'static Convention,
    width: WordWidth,
    count: usize,
    format: TableFormat,
    out: &mut dyn Write,
) -> io::Result<()> {
    let cells = usize::from(width.get());
    let columns: [Column<Setup>; 4] = [
        Column("mask", cells / 4 + 3, |row| text(row.convention.mask(row.lfsr))),
        Column("taps", cells * 5 / 2, |row| text(row.convention.list(row.lfsr).iter().join(","))),
        Column("feedback_polynomial", cells * 5, |row| text(row.lfsr.feedback())),
        Column("characteristic_polynomial", 0, |row| text(row.lfsr.characteristic())),
    ];
    let is_feedback = convention.writes == PolynomialKind::Feedback;
    let rows = primitive_polynomials(width).take(count).map(|polynomial| {
        let terms = if is_feedback { polynomial.reciprocal(width) } else { polynomial };
        Setup {
            convention,
            lfsr: convention.kind.wired(width, terms),
            state: Word::truncate(width, 1),
        }
    });
    write_table(&columns[..if is_feedback { 3 } else { 4 }], rows, format, out)
}

pub fn write_comparison(
    readings: &[(Settings, Setup)],
    format: TableFormat,
    out: &mut dyn Write,
) -> io::Result<()> {
    if format == TableFormat::Table {
        return write_for_people(readings, out);
    }
    let columns: [Column<&(Settings, Setup)>; 7] = [
        Column("convention", 0, |(_, row)| text(row.convention.name)),
        Column("options", 0, |(options, _)| text(options.flags())),
        Column("width", 0, |(_, row)| row.lfsr.width().get().into()),
        Column("recurrence", 0, |(_, row)| text(row.lfsr.recurrence())),
        Column("states", 0, |(_, row)| text(first_states(row).join(" "))),
        Column("bits", 0, |(_, row)| text(first_states(row).map(Word::binary).join(" "))),
        Column("output", 0, |(_, row)| text(first_output(row, OUTPUT))),
    ];
    write_table(&columns, readings.iter(), format, out)
}

/// Writes states as books print them: short ones in binary, and the rest in hex.
fn write_for_people(readings: &[(Settings, Setup)], out: &mut dyn Write) -> io::Result<()> {
    let spelled = |state: Word| {
        if state.width() > WordWidth::BYTE { state.to_string() } else { state.binary() }
    };
    let widest = readings.iter().map(|(_, row)| row.lfsr.width().get()).max().unwrap_or(0);
    let bits = usize::from(widest) + PAST_THE_SEED;
    let shown = |row: &Setup| [first_states(row).map(spelled).join(" "), first_output(row, bits)];
    let register = |row: &Setup| (row.lfsr, row.state);
    let rows = readings.iter().enumerate().filter_map(|(index, (_, row))| {
        let mut same =
            readings.iter().positions(|(_, other)| register(other) == register(row)).peekable();
        same.peek().filter(|&&first| first == index)?;
        let [states, output] = shown(row);
        Some([states, output, same.map(|at| readings[at].0.flags()).join(", or ")])
    });
    let heading = ["states", "output", "options to add"].map(str::to_owned);
    let rows = [heading].into_iter().chain(rows).collect_vec();
    let width = rows.iter().map(|[states, ..]| states.len()).max().unwrap_or(0);
    rows.iter().try_for_each(|[states, output, options]| {
        writeln!(out, "{states:width$}  {output:bits$}  {options}")
    })
}

fn first_states(setup: &Setup) -> impl Iterator<Item = Word> {
    setup.lfsr.states(setup.state).take(STATES)
}

pub fn first_output(setup: &Setup, count: usize) -> String {
    setup.lfsr.stream(setup.state).take(count).join("")
}
