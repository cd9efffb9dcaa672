//! `lfsr stream` and `lfsr recover`: the cipher, and its fall.

use std::{io::Write, path::Path};

use clap::Args;

use super::{ConventionArg, RegisterArgs};
use crate::{
    cli::{
        Failure,
        source::Source,
        values::{self, MAX_ROWS, REPORT, one_of},
    },
    export::{
        ReportFormat,
        registers::{Attack, write_recovery},
    },
    lfsr,
    notation::{Message, Spelling},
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
    #[command(flatten)]
    convention: ConventionArg,
    /// Show the algorithm's table, a row for each bit
    #[arg(long)]
    working: bool,
    /// How to print the result
    #[arg(long, default_value = "table", ignore_case = true, value_parser = one_of(REPORT))]
    format: ReportFormat,
}

pub fn stream(args: &StreamArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let setup = args.register.read()?;
    let message = match (&args.xor, args.count) {
        (Some(typed), _) => read_bits("--xor", typed)?.bits,
        (None, count) => vec![0; count.unwrap_or(64)],
    };
    if let Some(count) = args.count.filter(|&count| count != message.len()) {
        let fault =
            format!("--count is {count}, but --xor has {} bits; leave --count out", message.len());
        return Err(Failure::Usage(fault));
    }
    let (format, unit) = (args.format.name(), args.format.unit());
    if message.len() % unit != 0 {
        let fault = format!(
            "--format: {format} takes a multiple of {unit} bits, and there are {}",
            message.len()
        );
        return Err(Failure::Usage(fault));
    }
    let bits = Vec::from_iter(xor(&message, setup.lfsr.stream(setup.state)));
    Ok(writeln!(out, "{}", args.format.spell(&bits))?)
}

pub fn recover(args: &RecoverArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let Message { bits, spelling } = read_bits("BITS", &args.bits.join(" "))?;
    let other = args.xor.as_ref().map(|typed| read_bits("--xor", typed)).transpose()?;
    let spelling = other
        .as_ref()
        .map(|other| other.spelling)
        .filter(|&own| own == Spelling::Text)
        .unwrap_or(spelling);
    let other = other.map(|other| other.bits);
    let output = other.as_ref().map_or(bits.clone(), |other| xor(other, bits.clone()).collect());
    let convention = args.convention.convention;
    let stage = if other.is_some() { "after the XOR, " } else { "" };
    let attack = Attack {
        found: lfsr::recover(&output, convention.kind)
            .map_err(|error| Failure::Work(format!("{stage}{error}")))?,
        convention,
        ciphertext: other
            .as_deref()
            .map(|other| if other.len() > bits.len() { other } else { &bits }),
        spelling,
        working: args.working.then_some(&output),
    };
    Ok(write_recovery(&attack, args.format, out)?)
}

fn read_bits(name: &'static str, typed: &str) -> Result<Message, Failure> {
    let source = match typed {
        "-" => Source::file(Path::new(typed))?,
        _ => Source::argument(name, typed.to_owned()),
    };
    // A file's last line ending is no part of its text.
    let text = if typed == "-" { source.text.trim_end_matches(['\r', '\n']) } else { typed };
    match Message::parse(text).map_err(|error| source.blame(error))? {
        message if message.bits.len() > MAX_ROWS => {
            Err(source.blame("more than 1,000,000 bits, which is the limit"))
        }
        message => Ok(message),
    }
}

fn xor(bits: &[u8], key: impl IntoIterator<Item = u8>) -> impl Iterator<Item = u8> {
    bits.iter().zip(key).map(|(bit, key)| bit ^ key)
}
