//! The `lfsr` commands.

use std::{io::Write, iter};

use clap::{Args, Subcommand, ValueEnum};

use super::{
    Failure,
    failure::warn,
    values::{self, REPORT, TABLE, one_of},
};
use crate::jungle::Direction;
use crate::{
    export::{ReportFormat, TableFormat, registers::*, worksheet},
    jungle::Jungle,
    lfsr::{Bits, Galois, Register, Width, maximal_registers, recover},
    notation::{parse_output, parse_seed, parse_taps, parse_width, seed_warning},
};

#[derive(Debug, Subcommand)]
pub enum LfsrCommand {
    /// Print a register's states, step by step
    #[command(
        after_help = "Example:\n  pitfall81 lfsr trace --width 4 --taps 3,2 --seed 0b0001 --steps 15"
    )]
    Trace(TraceArgs),
    /// Describe a register: its names, period, cycles, balance and Galois twin
    #[command(after_help = "Example:\n  pitfall81 lfsr info --taps 0xD8")]
    Info {
        #[command(flatten)]
        register: RegisterArgs,
        /// How to print the result
        #[arg(long, default_value = "table", ignore_case = true, value_parser = one_of(REPORT))]
        format: ReportFormat,
    },
    /// List every set of taps that visits all states but zero
    #[command(after_help = "Example:\n  pitfall81 lfsr maximal --width 16 --format csv")]
    Maximal {
        /// Bits in the register, 2 to 16
        #[arg(long, value_name = "W", default_value = "8", value_parser = parse_width)]
        width: Width,
        /// How to print the rows
        #[arg(long, default_value = "table", ignore_case = true, value_parser = one_of(TABLE))]
        format: TableFormat,
    },
    /// Find the shortest register that gives some output (Berlekamp-Massey)
    #[command(after_help = "Example:\n  pitfall81 lfsr recover 11000100 10111000")]
    Recover {
        /// The observed zeros and ones, oldest first
        #[arg(required = true)]
        bits: Vec<String>,
        /// How to print the result
        #[arg(long, default_value = "table", ignore_case = true, value_parser = one_of(REPORT))]
        format: ReportFormat,
    },
    /// Print exercises as Markdown
    #[command(after_help = "Example:\n  pitfall81 lfsr worksheet --variant 3 --answers")]
    Worksheet {
        /// Each number gives its own sheet, and always the same one
        #[arg(long, value_name = "N", default_value = "1")]
        variant: u32,
        /// Add the answer key
        #[arg(long)]
        answers: bool,
    },
}

#[derive(Debug, Args)]
pub struct RegisterArgs {
    /// Bits in the register, 2 to 16 [default: 8, or a polynomial's degree]
    #[arg(long, value_name = "W", value_parser = parse_width)]
    width: Option<Width>,
    /// Bit numbers, a mask or a polynomial [default: 7,5,4,3, or maximal taps at another width]
    #[arg(long)]
    taps: Option<String>,
    /// The first state [default: 0xC4, or 1 at another width]
    #[arg(long, value_name = "S")]
    seed: Option<String>,
}

#[derive(Debug, Args)]
pub struct TraceArgs {
    #[command(flatten)]
    register: RegisterArgs,
    /// Steps after the seed
    #[arg(long, value_name = "N", default_value = "16", value_parser = values::row_count)]
    steps: usize,
    /// Step backwards
    #[arg(long)]
    left: bool,
    /// Where the XORs stand. With no --seed, both forms give the same output
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    form: Form,
    /// How to print the rows
    #[arg(long, default_value = "table", ignore_case = true, value_parser = one_of(TABLE))]
    format: TableFormat,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
enum Form {
    #[default]
    Fibonacci,
    Galois,
}

pub fn run(command: LfsrCommand, out: &mut dyn Write) -> Result<(), Failure> {
    match command {
        LfsrCommand::Trace(args) => trace(&args, out)?,
        LfsrCommand::Info { register, format } => {
            let (register, seed) = register.parse()?;
            write_info(register, seed, format, out)?;
        }
        LfsrCommand::Maximal { width, format } => {
            write_maximal(maximal_registers(width), format, out)?
        }
        LfsrCommand::Recover { bits, format } => {
            let output = parse_output(&bits.join(" ")).map_err(Failure::in_argument("BITS"))?;
            let found = recover(&output).map_err(|error| Failure::Work(error.to_string()))?;
            write_recovery(found, format, out)?;
        }
        LfsrCommand::Worksheet { variant, answers } => {
            worksheet::write_sheet(variant, out)?;
            if answers {
                worksheet::write_answers(variant, out)?;
            }
        }
    }
    Ok(())
}

fn trace(args: &TraceArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let (register, mut seed) = args.register.parse()?;
    let direction = if args.left { Direction::Left } else { Direction::Right };
    if let Some(collision) = register.collision(seed).filter(|_| args.left) {
        return Err(Failure::Usage(format!("--left: {collision}")));
    }
    let twin = Galois::twin_of(register);
    if args.form == Form::Galois && args.register.seed.is_none() {
        seed = twin.seed_for(seed);
    }
    let states = iter::successors(Some(seed), |&state| match args.form {
        Form::Fibonacci => register.step(state, direction.time()),
        Form::Galois => twin.step(state, direction.time()),
    });
    Ok(write_trace(states.take(args.steps + 1), args.format, out)?)
}

impl RegisterArgs {
    fn parse(&self) -> Result<(Register, Bits), Failure> {
        let register = match &self.taps {
            Some(typed) => parse_taps(typed, self.width).map_err(Failure::in_argument("--taps"))?,
            None => Jungle::default_register(self.width.unwrap_or(Width::BYTE)),
        };
        let seed = match &self.seed {
            Some(typed) => {
                let seed =
                    parse_seed(typed, register.width()).map_err(Failure::in_argument("--seed"))?;
                seed_warning(typed).into_iter().for_each(warn);
                seed
            }
            None => Jungle::default_seed(register.width()),
        };
        Ok((register, seed))
    }
}
