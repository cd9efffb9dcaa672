//! The `lfsr` commands.

mod cipher;
mod compare;
mod options;
mod worksheet;

use std::io::Write;

use clap::{Args, Subcommand};

pub use options::RegisterArgs;

use super::{
    Failure,
    failure::remark_on,
    output::FormatArg,
    values::{self, one_of},
};
use crate::{
    code::{Language, Name},
    export::{ReportFormat, registers::*},
    lfsr::{Convention, Heading, Setup, WordWidth},
    notation::{Settings, parse_width},
};

/// The widest list of maximal registers that is printed whole. It has 276,480 rows.
const WIDEST_LIST: u8 = 24;
/// Past 32 bits, each row takes so long to find that a longer list would take minutes.
const LONGEST_WIDE_LIST: usize = 100_000;

#[derive(Debug, Subcommand)]
pub enum LfsrCommand {
    /// Print a register's states, step by step
    #[command(after_help = "Examples:
  pitfall81 lfsr trace --width 4 --taps 3,2 --seed 0b0001 --steps 15
  pitfall81 lfsr trace --convention paar --taps x^3+x+1 --seed 100")]
    Trace(TraceArgs),
    /// Describe a register: its names, factors, period, cycles and balance
    #[command(after_help = "Example:\n  pitfall81 lfsr info --taps 0xD8")]
    Info {
        /// How to print the result
        #[arg(long, default_value = "table", ignore_case = true, value_parser = one_of(ReportFormat::NAMES))]
        format: ReportFormat,
        #[command(flatten)]
        register: RegisterArgs,
    },
    /// Find your book's convention: the readings of its taps and seed that give what it prints
    #[command(after_help = "Examples:
  pitfall81 lfsr compare --taps x^7+x^4+1 --seed 1111111 --expect 0000111011110010
  pitfall81 lfsr compare --taps x^4+x+1 --seed 0011")]
    Compare(compare::CompareArgs),
    /// Print a register's output, or encrypt and decrypt bits with it
    #[command(
        after_help = "Example:\n  pitfall81 lfsr stream --taps 0xB8 --xor text:Hi --format hex"
    )]
    Stream(cipher::StreamArgs),
    /// Find the shortest register that gives some output (Berlekamp-Massey)
    #[command(after_help = "Examples:
  pitfall81 lfsr recover 11000100 10111000 --working
  pitfall81 lfsr recover 0101001100011010 --xor 01000000 --convention paar")]
    Recover(cipher::RecoverArgs),
    /// List every set of taps that visits all states but one
    #[command(after_help = "Example:\n  pitfall81 lfsr maximal --width 32 --count 10 --format csv")]
    Maximal(MaximalArgs),
    /// Print routines that step a register forwards and back, in assembly or C
    #[command(after_help = "Examples:
  pitfall81 lfsr code --language z80
  pitfall81 lfsr code --language c --convention wikipedia --form galois --taps 16,14,13,11")]
    Code {
        /// Assembly takes a register of 8 bits, and C takes any
        #[arg(long, ignore_case = true, value_parser = one_of(Language::NAMES))]
        language: Language,
        /// The routines are NAME_forwards and NAME_back
        #[arg(long, default_value = "lfsr")]
        name: Name,
        #[command(flatten)]
        register: RegisterArgs,
    },
    /// Make a class set of exercises for the printer, or one sheet in Markdown
    #[command(after_help = "Examples:
  pitfall81 lfsr worksheet --variants 1-30 --format html --output sheets.html
  pitfall81 lfsr worksheet --variants 1-30 --key --output key.html
  pitfall81 lfsr worksheet --variant 3 --answers")]
    Worksheet(worksheet::WorksheetArgs),
}

#[derive(Debug, Args)]
pub struct TraceArgs {
    /// Steps after the seed
    #[arg(long, value_name = "N", default_value = "16", value_parser = values::row_count)]
    steps: usize,
    /// Run backwards in time
    #[arg(long, visible_alias = "back")]
    left: bool,
    #[command(flatten)]
    format: FormatArg,
    #[command(flatten)]
    register: RegisterArgs,
}

#[derive(Debug, Args)]
pub struct MaximalArgs {
    /// Bits in the register, 2 to 64
    #[arg(long, value_name = "W", default_value = "8", value_parser = parse_width)]
    width: WordWidth,
    /// Stop after this many; needed past 24 bits
    #[arg(long, value_name = "N", value_parser = values::row_count)]
    count: Option<usize>,
    #[command(flatten)]
    convention: ConventionArg,
    #[command(flatten)]
    format: FormatArg,
}

#[derive(Debug, Args)]
struct ConventionArg {
    /// The book whose way of writing a register to follow
    #[arg(long, value_name = "C", default_value = "pitfall", ignore_case = true,
        value_parser = values::conventions())]
    convention: &'static Convention,
}

pub fn run(command: LfsrCommand, out: &mut dyn Write) -> Result<(), Failure> {
    match command {
        LfsrCommand::Trace(args) => trace(&args, out),
        LfsrCommand::Info { register, format } => Ok(write_info(&register.read()?, format, out)?),
        LfsrCommand::Compare(args) => compare::run(args, out),
        LfsrCommand::Stream(args) => cipher::stream(&args, out),
        LfsrCommand::Recover(args) => cipher::recover(&args, out),
        LfsrCommand::Maximal(args) => maximal(&args, out),
        LfsrCommand::Code { language, name, register } => {
            code(language, &name, &register.read()?, out)
        }
        LfsrCommand::Worksheet(args) => worksheet::run(args, out),
    }
}

fn trace(args: &TraceArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let reading = Settings::parse(args.register.texts())?.read()?;
    let setup = reading.setup;
    let Some(lfsr) = setup.lfsr.going(if args.left { Heading::Back } else { Heading::Forwards })
    else {
        return Err(Failure::Usage(format!("--left: {}", setup.collision().unwrap_or_default())));
    };
    remark_on(&reading);
    let states = lfsr.states(setup.state).take(args.steps + 1);
    Ok(write_trace(setup, states, args.format.format, out)?)
}

fn code(
    language: Language,
    name: &Name,
    setup: &Setup,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let width = setup.lfsr.width();
    if language != Language::C && width != WordWidth::BYTE {
        return Err(Failure::Usage(format!(
            "--language: assembly takes a register of 8 bits, and this one has {width}; use --language c"
        )));
    }
    if language == Language::Z80 && name.starts_with_z80_condition() {
        let fault = "--name: z80asm would read its first word as a condition; try a longer one";
        return Err(Failure::Usage(fault.to_owned()));
    }
    Ok(out.write_all(language.source(setup, name).as_bytes())?)
}

fn maximal(args: &MaximalArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let Some(count) = args.count.or((args.width.get() <= WIDEST_LIST).then_some(usize::MAX)) else {
        let advice = format!(
            "past {WIDEST_LIST} bits there are too many to list; add --count, such as --count 10"
        );
        return Err(Failure::Usage(format!("--width: {advice}")));
    };
    if args.width.get() > 32 && count > LONGEST_WIDE_LIST {
        return Err(Failure::Usage("--count: past 32 bits, the limit is 100,000".to_owned()));
    }
    Ok(write_maximal(args.convention.convention, args.width, count, args.format.format, out)?)
}
