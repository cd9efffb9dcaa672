//! `lfsr recover`: the register behind some bits, how sure that is, and the working.

use std::io::{self, Write};

use serde::{Serialize, Serializer, ser::SerializeMap};
use serde_json::{Value, json};

use super::{bit_string, identified, identity};
use crate::{
    export::{
        report::{ReportFormat, write_lines},
        table::{Column, TableFormat, text, write_table},
    },
    lfsr::{Convention, Gate, Recovery, Round, Setup, berlekamp_massey},
    notation::{BitOrder, Settings, Spelling},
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
    /// How to read the decrypted bytes, if they are wanted as text.
    pub text_order: Option<BitOrder>,
    /// The bits to show the algorithm's rounds for.
    pub working: Option<&'a [u8]>,
}

pub fn write_recovery(
    attack: &Attack,
    format: ReportFormat,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Attack { found, convention, ciphertext, text_order, working } = *attack;
    // A book that reads the entering bit cannot write every register.
    let is_in_book = found.lfsr.kind.output == convention.kind.output;
    let convention = if is_in_book { convention } else { &Convention::PITFALL };
    let setup = Setup { convention, lfsr: found.lfsr, state: found.seed };
    let stream = || found.lfsr.stream(found.seed);
    let next = bit_string(stream().skip(found.bits_seen).take(NEXT));
    let plain =
        ciphertext.map(|bits| Vec::from_iter(stream().zip(bits).map(|(key, bit)| key ^ bit)));
    let as_text =
        plain.as_deref().zip(text_order).map(|(bits, order)| Spelling::Text.spell_in(order, bits));
    let decrypted = plain.map(bit_string);

    if format == ReportFormat::Json {
        let mut details = json!({
            "sure": found.is_sure(),
            "sure_up_to_width": sure_up_to(found),
            "note": note(found),
            "linear_complexity": found.linear_complexity(),
            "spare_bits": found.spare_bits(),
            "next": next,
            "decrypted": decrypted,
        });
        if let Some(text) = as_text {
            details["decrypted_text"] = text.into();
        }
        return write_json(&identified(&setup, details), working.map(Working), out);
    }

    if let Some(bits) = working {
        write_table(&WORKING, berlekamp_massey(bits), TableFormat::Table, out)?;
        writeln!(out)?;
    }
    let mut lines = vec![("Checked", check(found)), ("Linear complexity", complexity(found))];
    lines.extend(identity(&setup));
    lines.extend([("Options", Settings::of(setup).flags()), ("Next bits", next)]);
    lines.extend(decrypted.map(|bits| ("Decrypted", bits)));
    lines.extend(as_text.map(|text| ("Decrypted text", text)));
    write_lines(&lines, out)
}

/// The rounds for some bits. They are written as they come, since there may be a million.
struct Working<'a>(&'a [u8]);

impl Serialize for Working<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let row =
            |round| Value::from_iter(WORKING.iter().map(|column| (column.0, column.2(&round))));
        serializer.collect_seq(berlekamp_massey(self.0).map(row))
    }
}

fn write_json(report: &Value, working: Option<Working>, out: &mut dyn Write) -> io::Result<()> {
    let mut json = serde_json::Serializer::pretty(&mut *out);
    let mut object = json.serialize_map(None)?;
    report
        .as_object()
        .into_iter()
        .flatten()
        .try_for_each(|(key, value)| object.serialize_entry(key, value))?;
    working.iter().try_for_each(|rounds| object.serialize_entry("working", rounds))?;
    object.end()?;
    writeln!(out)
}

/// The registers that a claim is about.
const fn searched(found: Recovery) -> &'static str {
    match found.gates {
        Gate::Xor => "among XOR registers",
        Gate::Xnor => "among XOR and XNOR registers",
    }
}

fn check(found: Recovery) -> String {
    let (seen, width, among) = (found.bits_seen, found.lfsr.width(), searched(found));
    match found.spare_bits() {
        0 if found.is_sure() => format!(
            "no: no bits were left over to check the fit, so it is sure only {among} of at most {width} bits"
        ),
        0 => format!(
            "no: no bits were left over to check the fit, and others may fit too; width {width} takes {} bits",
            found.bits_needed()
        ),
        spare => {
            format!("yes: {} of the {seen} confirmed the fit", count(spare as u32, "spare bit"))
        }
    }
}

fn complexity(found: Recovery) -> String {
    match found.linear_complexity() {
        1 => "1; the narrowest register here has 2 bits".to_owned(),
        length if length > found.lfsr.width().get() => {
            format!("{length}, which is the width that XOR alone takes")
        }
        length => length.to_string(),
    }
}

/// An answer of up to 16 bits speaks only of registers of up to 16.
fn widest_considered(found: Recovery) -> usize {
    if found.lfsr.width().get() <= 16 { 16 } else { 64 }
}

fn sure_up_to(found: Recovery) -> usize {
    found.sure_up_to().min(widest_considered(found))
}

fn note(found: Recovery) -> String {
    let (width, most, among) = (found.lfsr.width(), sure_up_to(found), searched(found));
    if !found.is_sure() {
        let needed = found.bits_needed();
        format!(
            "no; too few bits: others may fit too, and width {width} takes {needed} bits to be sure"
        )
    } else if most < widest_considered(found) {
        format!("yes, {among} of at most {most} bits; ruling out a wider one takes more bits")
    } else {
        format!("yes; {among} of up to {most} bits, none would go on differently")
    }
}
