//! `lfsr recover`: the register behind some bits, how sure that is, and the working.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::{bit_string, identified, identity};
use crate::{
    export::{
        report::{ReportFormat, write_lines, write_object},
        table::{Column, TableFormat, text, write_table},
    },
    lfsr::{Convention, Recovery, Round, Setup, berlekamp_massey},
    notation::Settings,
    words::count,
};

/// How many bits are predicted.
const NEXT: usize = 32;

const WORKING: [Column<Round>; 6] = [
    Column("n", 3, |round| round.bits_read.into()),
    Column("bit", 0, |round| round.bit.into()),
    Column("discrepancy", 0, |round| round.discrepancy.into()),
    Column("length", 0, |round| round.length.into()),
    Column("polynomial", 28, |round| text(round.feedback)),
    Column("fallback", 0, |round| text(round.fallback)),
];

pub struct Attack<'a> {
    pub found: Recovery,
    pub convention: &'static Convention,
    /// A message that the output encrypts.
    pub ciphertext: Option<&'a [u8]>,
    /// The bits to show the algorithm's rounds for.
    pub working: Option<&'a [u8]>,
}

pub fn write_recovery(
    attack: &Attack,
    format: ReportFormat,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Attack { found, convention, ciphertext, working } = *attack;
    // A book that reads the entering bit cannot write every register.
    let is_in_book = found.lfsr.kind.output == convention.kind.output;
    let convention = if is_in_book { convention } else { &Convention::PITFALL };
    let setup = Setup { convention, lfsr: found.lfsr, state: found.seed };
    let stream = || found.lfsr.stream(found.seed);
    let next = bit_string(stream().skip(found.bits_seen).take(NEXT));
    let decrypted =
        ciphertext.map(|bits| bit_string(stream().zip(bits).map(|(key, bit)| key ^ bit)));

    if format == ReportFormat::Json {
        let row = |round: Round| {
            Value::from_iter(WORKING.iter().map(|column| (column.0, column.2(&round))))
        };
        let mut details = json!({
            "sure": found.is_sure(),
            "sure_up_to_width": sure_up_to(found),
            "note": note(found),
            "linear_complexity": found.linear_complexity,
            "spare_bits": found.spare_bits,
            "next": next,
            "decrypted": decrypted,
        });
        if let Some(bits) = working {
            details["working"] = berlekamp_massey(bits).map(row).collect();
        }
        return write_object(&identified(&setup, details), out);
    }

    if let Some(bits) = working {
        write_table(&WORKING, berlekamp_massey(bits), TableFormat::Table, out)?;
        writeln!(out)?;
    }
    let mut lines = vec![("Checked", check(found)), ("Linear complexity", complexity(found))];
    lines.extend(identity(&setup));
    lines.extend([("Options", Settings::of(setup).flags()), ("Next bits", next)]);
    lines.extend(decrypted.map(|bits| ("Decrypted", bits)));
    write_lines(&lines, out)
}

fn check(found: Recovery) -> String {
    let (seen, width) = (found.bits_seen, found.lfsr.width());
    match found.spare_bits {
        0 if found.is_sure() => format!(
            "no: no bits were left over to check the fit, so it is sure only if the register has at most {width} bits"
        ),
        0 => format!(
            "no: no bits were left over to check the fit, and others fit too; width {width} takes {} bits",
            2 * width.get()
        ),
        spare => {
            format!("yes: {} of the {seen} confirmed the fit", count(spare as u32, "spare bit"))
        }
    }
}

fn complexity(found: Recovery) -> String {
    match found.linear_complexity {
        1 => "1; the narrowest register here has 2 bits".to_owned(),
        length => length.to_string(),
    }
}

/// An answer of up to 16 bits speaks only of registers of up to 16.
fn widest_rival(found: Recovery) -> usize {
    if found.lfsr.width().get() <= 16 { 16 } else { 64 }
}

fn sure_up_to(found: Recovery) -> usize {
    found.sure_up_to().min(widest_rival(found))
}

fn note(found: Recovery) -> String {
    let (width, most) = (found.lfsr.width().get(), sure_up_to(found));
    if !found.is_sure() {
        format!(
            "no; too few bits: others fit too, and width {width} takes {} bits to be sure",
            2 * width
        )
    } else if most < widest_rival(found) {
        format!(
            "yes, if the register is at most {most} bits wide; ruling out a wider one takes more bits"
        )
    } else {
        format!("yes; no register of up to {most} bits would go on differently")
    }
}
