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
        registers::{Attack, bit_string, write_recovery},
    },
    lfsr,
    notation::parse_output,
};

#[derive(Debug, Args)]
pub struct StreamArgs {
    /// Bits to print [default: 64, or as many as --xor has]
    #[arg(long, value_name = "N", value_parser = values::row_count)]
    count: Option<usize>,
    /// Encrypt or decrypt these bits; - is standard input
    #[arg(long, value_name = "BITS")]
    xor: Option<String>,
    #[command(flatten)]
    register: RegisterArgs,
}

#[derive(Debug, Args)]
pub struct RecoverArgs {
    /// The observed zeros and ones, oldest first; - is standard input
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
        (Some(typed), _) => read_bits("--xor", typed)?,
        (None, count) => vec![0; count.unwrap_or(64)],
    };
    if let Some(count) = args.count.filter(|&count| count != message.len()) {
        let fault =
            format!("--count is {count}, but --xor has {} bits; leave --count out", message.len());
        return Err(Failure::Usage(fault));
    }
    Ok(writeln!(out, "{}", bit_string(xor(message, setup.lfsr.stream(setup.state))))?)
}

pub fn recover(args: &RecoverArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let bits = read_bits("BITS", &args.bits.join(" "))?;
    let other = args.xor.as_ref().map(|typed| read_bits("--xor", typed)).transpose()?;
    let output = other.clone().map_or(bits.clone(), |other| xor(bits.clone(), other).collect());
    let convention = args.convention.convention;
    let stage = if other.is_some() { "after the XOR, " } else { "" };
    let attack = Attack {
        found: lfsr::recover(&output, convention.kind)
            .map_err(|error| Failure::Work(format!("{stage}{error}")))?,
        convention,
        ciphertext: other
            .as_deref()
            .map(|other| if other.len() > bits.len() { other } else { &bits }),
        working: args.working.then_some(&output),
    };
    Ok(write_recovery(&attack, args.format, out)?)
}

fn read_bits(name: &'static str, typed: &str) -> Result<Vec<u8>, Failure> {
    let source = match typed {
        "-" => Source::file(Path::new(typed))?,
        _ => Source::argument(name, typed.to_owned()),
    };
    match parse_output(&source.text).map_err(|error| source.blame(error))? {
        bits if bits.len() > MAX_ROWS => {
            Err(source.blame("more than 1,000,000 bits, which is the limit"))
        }
        bits => Ok(bits),
    }
}

fn xor(bits: Vec<u8>, key: impl IntoIterator<Item = u8>) -> impl Iterator<Item = u8> {
    bits.into_iter().zip(key).map(|(bit, key)| bit ^ key)
}
