//! `lfsr recover`: the register behind some bits, how sure that is, and the working.

use std::io::{self, Write};

use itertools::Itertools;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{identified, identity};
use crate::{
    export::{
        report::{ReportFormat, write_lines},
        table::{Column, TableFormat, text, write_table},
    },
    lfsr::{Convention, Fitting, Gate, Lfsr, Recovery, Round, Setup, Word, berlekamp_massey},
    notation::{BitOrder, Settings, Spelling},
    words::count,
};

/// How many bits are predicted.
const NEXT: usize = 32;
/// How many of the registers that fit are shown.
const MOST_SHOWN: usize = 4;

const WORKING: [Column<Round>; 6] = [
    Column("n", 3, |round| round.bits_read.into()),
    Column("bit", 0, |round| round.bit.into()),
    Column("discrepancy", 0, |round| round.discrepancy.into()),
    Column("length", 0, |round| round.length.into()),
    Column("polynomial", 28, |round| text(round.feedback)),
    Column("fallback", 0, |round| text(round.fallback)),
];

pub enum Found<'a> {
    Shortest(Recovery),
    OfWidth(Fitting<'a>),
}

pub struct Attack<'a> {
    pub found: Found<'a>,
    pub output: &'a [u8],
    pub convention: &'static Convention,
    /// A message that the output encrypts.
    pub ciphertext: Option<&'a [u8]>,
    /// How to read the decrypted bytes, if they are wanted as text.
    pub text_order: Option<BitOrder>,
    /// Whether to show the algorithm's rounds.
    pub has_working: bool,
}

/// Labelled lines, and the same as JSON.
type Report = (Vec<(&'static str, String)>, Value);

impl Attack<'_> {
    /// Names a register, and says what it would put out next.
    fn report(&self, (lfsr, state): (Lfsr, Word), mut details: Value) -> Report {
        // A book that reads the entering bit cannot write every register.
        let is_in_book = lfsr.kind.output == self.convention.kind.output;
        let convention = if is_in_book { self.convention } else { &Convention::PITFALL };
        let setup = Setup { convention, lfsr, state };
        let next = lfsr.stream(state).skip(self.output.len()).take(NEXT).join("");
        let decrypt =
            |bits| Vec::from_iter(lfsr.stream(state).zip(bits).map(|(key, bit)| key ^ bit));
        let plain = self.ciphertext.map(decrypt);
        let decrypted = plain.as_deref().map(|bits| Spelling::Bits.spell(bits));
        (details["next"], details["decrypted"]) = (json!(next), json!(decrypted));
        let mut lines = identity(&setup);
        lines.extend([("Options", Settings::of(setup).flags()), ("Next bits", next)]);
        lines.extend(decrypted.map(|bits| ("Decrypted", bits)));
        if let Some((bits, order)) = plain.zip(self.text_order) {
            let text = Spelling::Text.spell_in(order, &bits);
            details["decrypted_text"] = json!(text);
            lines.push(("Decrypted text", text));
        }
        (lines, identified(&setup, details))
    }

    fn shortest(&self, found: Recovery) -> Report {
        let details = json!({
            "sure": found.is_sure(),
            "sure_up_to_width": sure_up_to(found),
            "note": note(found),
            "linear_complexity": found.linear_complexity(),
            "spare_bits": found.spare_bits(),
        });
        let (lines, json) = self.report((found.lfsr, found.seed), details);
        let trust = vec![("Checked", check(found)), ("Linear complexity", complexity(found))];
        ([trust, lines].concat(), json)
    }

    fn of_width(&self, fitting: &Fitting) -> Report {
        let fits = match fitting.count() {
            1 => "1 register of this width".to_owned(),
            few if few <= MOST_SHOWN as u128 => format!("{few} registers of this width"),
            many => format!("{many} registers of this width; here are the first {MOST_SHOWN}"),
        };
        let (mut lines, mut registers) = (vec![("Fits", fits)], Vec::new());
        for register @ (lfsr, _) in fitting.registers().take(MOST_SHOWN) {
            let (own, json) = self.report(register, json!({ "reversible": lfsr.is_reversible() }));
            let way_back = if lfsr.is_reversible() { "yes" } else { "no" };
            lines.push(("", String::new()));
            lines.extend(own.into_iter().chain([("Steps back", way_back.to_owned())]));
            registers.push(json);
        }
        // The count is a power of two, so a float holds one that is too large for an integer.
        let count = fitting.count();
        let count = u64::try_from(count).map_or(Value::from(count as f64), Value::from);
        (lines, json!({ "fits": count, "registers": registers }))
    }
}

pub fn write_recovery(
    attack: &Attack,
    format: ReportFormat,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (lines, json) = match &attack.found {
        Found::Shortest(found) => attack.shortest(*found),
        Found::OfWidth(fitting) => attack.of_width(fitting),
    };
    if format == ReportFormat::Json {
        let working = attack.has_working.then_some(Working(attack.output));
        serde_json::to_writer_pretty(&mut *out, &Json { report: json, working })?;
        return writeln!(out);
    }
    if attack.has_working {
        write_table(&WORKING, berlekamp_massey(attack.output), TableFormat::Table, out)?;
        writeln!(out)?;
    }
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

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    report: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    working: Option<Working<'a>>,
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
