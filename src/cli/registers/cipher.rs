//! `lfsr stream` and `lfsr recover`: the cipher, and its fall.

use std::{io::Write, path::Path};

use clap::Args;

use super::{ConventionArg, RegisterArgs};
use crate::{
    cli::{
        Failure,
        failure::note,
        source::Source,
        values::{self, MAX_ROWS, one_of},
    },
    export::{
        ReportFormat,
        registers::{Attack, Found, write_recovery},
    },
    lfsr::{self, Fitting, Kind, WordWidth},
    notation::{BitOrder, Fault, Message, Printed, Remedy, Spelling, parse_width},
};

#[derive(Debug, Args)]
pub struct StreamArgs {
    /// Bits to print [default: 64, or as many as --xor has]
    #[arg(long, value_name = "N", value_parser = values::row_count)]
    count: Option<usize>,
    /// Encrypt or decrypt these bits: 01001000, 0x48 or text:H; - is standard input
    #[arg(long, value_name = "BITS")]
    xor: Option<String>,
    /// How to print the result
    #[arg(long, default_value = "bits", ignore_case = true, value_parser = one_of(Spelling::NAMES))]
    format: Spelling,
    #[command(flatten)]
    register: RegisterArgs,
}

#[derive(Debug, Args)]
pub struct RecoverArgs {
    /// The observed bits, oldest first: 01001000, 0x48 or text:H; - is standard input
    #[arg(required = true)]
    bits: Vec<String>,
    /// XOR these with BITS first. Of a ciphertext and the start of its plaintext, the longer is decrypted
    #[arg(long, value_name = "BITS")]
    xor: Option<String>,
    /// Find every register of this width that fits, and not the shortest
    #[arg(long, value_name = "W", value_parser = parse_width)]
    width: Option<WordWidth>,
    #[command(flatten)]
    convention: ConventionArg,
    /// Which end of a byte comes first, in hex and text
    #[arg(long, default_value = "msb", ignore_case = true, value_parser = one_of(BitOrder::NAMES))]
    bit_order: BitOrder,
    /// Show the algorithm's table, a row for each bit
    #[arg(long)]
    working: bool,
    /// How to print the result
    #[arg(long, default_value = "table", ignore_case = true, value_parser = one_of(ReportFormat::NAMES))]
    format: ReportFormat,
}

/// The other bit order is mentioned if its register is confirmed by this many more bits.
const TELLING: usize = 16;

pub fn stream(args: &StreamArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let (setup, order) = (args.register.read()?, args.register.bit_order()?);
    let message = match (&args.xor, args.count) {
        (Some(typed), _) => read_bits(&source("--xor", typed)?, order)?.bits,
        (None, count) => vec![0; count.unwrap_or(64)],
    };
    if let Some(count) = args.count.filter(|&count| count != message.len()) {
        let fault =
            format!("--count is {count}, but --xor has {} bits; leave --count out", message.len());
        return Err(Failure::Usage(fault));
    }
    let (format, unit) = (args.format.name(), args.format.unit(order));
    if message.len() % unit != 0 {
        let fault = format!(
            "--format: {format} takes a multiple of {unit} bits, and there are {}",
            message.len()
        );
        return Err(Failure::Usage(fault));
    }
    let bits = Vec::from_iter(xor(&message, setup.lfsr.stream(setup.state)));
    let spelled = args.format.spell_in(order, &bits);
    if spelled.contains('\\') {
        let advice = "some bytes are written as escapes, so this text cannot be typed back";
        note(&Fault::new(advice, [Remedy::set("format", Spelling::Hex.name())]));
    }
    Ok(writeln!(out, "{spelled}")?)
}

pub fn recover(args: &RecoverArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let (order, convention) = (args.bit_order, args.convention.convention);
    let observed = source("BITS", &args.bits.join(" "))?;
    let mut messages = vec![read_bits(&observed, order)?];
    if let Some(typed) = &args.xor {
        messages.push(read_bits(&source("--xor", typed)?, order)?);
    } else if Printed::parse(&observed.text).is_ok_and(|printed| printed.looks_like_states()) {
        let advice = "these look like states, but are read as output; for a register's output, give one cell of each state";
        note(&Fault::new(advice, []));
    }
    let output = match &messages[..] {
        [first, second] => xor(&first.bits, second.bits.iter().copied()).collect(),
        _ => messages[0].bits.clone(),
    };
    if messages.iter().all(|message| message.spelling != Spelling::Bits) {
        other_order(&output, order, convention.kind).iter().for_each(note);
    }
    let stage = if args.xor.is_some() { "after the XOR, " } else { "" };
    let longer = messages.iter().rev().max_by_key(|message| message.bits.len());
    let has_text = messages.iter().any(|message| message.spelling == Spelling::Text);
    let found = find(&output, convention.kind, args.width);
    let attack = Attack {
        found: found.map_err(|fault| Failure::Work(format!("{stage}{fault}")))?,
        output: &output,
        convention,
        ciphertext: args.xor.as_ref().and(longer).map(|message| &message.bits[..]),
        text_order: has_text.then_some(order),
        has_working: args.working,
    };
    Ok(write_recovery(&attack, args.format, out)?)
}

fn find(output: &[u8], kind: Kind, width: Option<WordWidth>) -> Result<Found<'_>, String> {
    let shortest = lfsr::recover(output, kind).map_err(|error| error.to_string())?;
    let Some(width) = width else { return Ok(Found::Shortest(shortest)) };
    if output.len() < width.get().into() {
        return Err(format!("{} bits are too few to fill a register of {width}", output.len()));
    }
    let fitting = |width| Fitting::of(output, kind, width);
    fitting(width).map(Found::OfWidth).ok_or_else(|| {
        let wider =
            (width.get() + 1..).map_while(WordWidth::new).find(|&wider| fitting(wider).is_some());
        let least = wider
            .map(|least| format!("; the least width that does is {least}"))
            .unwrap_or_default();
        format!("no {} register of {width} bits fits{least}", kind.gate.capitals())
    })
}

/// Says so if the same bytes in the other order come from a much shorter register.
fn other_order(output: &[u8], order: BitOrder, kind: Kind) -> Option<Fault> {
    let other = lfsr::recover(&BitOrder::Lsb.arrange(output)?, kind).ok()?;
    let spare_bits = lfsr::recover(output, kind).map_or(0, |found| found.spare_bits());
    let end = if order == BitOrder::Msb { "low" } else { "top" };
    let message = format!(
        "a register of {} bits gives these bytes, if they go {end} bit first",
        other.lfsr.width()
    );
    (other.spare_bits() >= spare_bits + TELLING)
        .then(|| Fault::new(message, [Remedy::set("bit-order", order.next().name())]))
}

fn source(name: &'static str, typed: &str) -> Result<Source, Failure> {
    if typed != "-" {
        return Ok(Source::argument(name, typed.to_owned()));
    }
    // A file's last line ending is no part of its text.
    let mut file = Source::file(Path::new(typed))?;
    file.text.truncate(file.text.trim_end_matches(['\r', '\n']).len());
    Ok(file)
}

fn read_bits(source: &Source, order: BitOrder) -> Result<Message, Failure> {
    let message = Message::parse(&source.text).and_then(|message| message.in_order(order));
    match message.map_err(|error| source.blame(error))? {
        message if message.bits.len() > MAX_ROWS => {
            Err(source.blame("more than 1,000,000 bits, which is the limit"))
        }
        message => Ok(message),
    }
}

fn xor(bits: &[u8], key: impl IntoIterator<Item = u8>) -> impl Iterator<Item = u8> {
    bits.iter().zip(key).map(|(bit, key)| bit ^ key)
}
