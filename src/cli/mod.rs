//! The command line: arguments, dispatch and exit codes.

mod args;
mod failure;
mod jungles;
mod output;
mod registers;
mod resume;
mod screens;
mod source;
mod state;
mod values;

use std::{
    io::{self, BufWriter, Write},
    process::ExitCode,
};

use clap::{CommandFactory, Parser};

use args::{Cli, Command};
use failure::Failure;

/// The binary's entry point. Not part of the library's interface.
pub fn main() -> ExitCode {
    let outcome = Cli::try_parse().map_err(Failure::Arguments).and_then(|cli| match cli.command {
        None => screens::browse(&cli.browser),
        Some(command) => run(command).map(|()| ExitCode::SUCCESS),
    });
    outcome.unwrap_or_else(Failure::report)
}

fn run(command: Command) -> Result<(), Failure> {
    let out = &mut BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match command {
        Command::Show(args) => screens::show(&args, out)?,
        Command::List(args) => jungles::list(&args, out)?,
        Command::Walk(args) => jungles::walk(&args, out)?,
        Command::Route(args) => jungles::route(&args, out)?,
        Command::Map(args) => screens::map(&args, out)?,
        Command::Lfsr(command) => registers::run(command, out)?,
        Command::Completions { shell } => {
            // The generator panics on a write error, so it gets a writer that has none.
            let mut script = Vec::new();
            clap_complete::generate(
                shell,
                &mut Cli::command(),
                env!("CARGO_PKG_NAME"),
                &mut script,
            );
            out.write_all(&script)?;
        }
    }
    Ok(out.flush()?)
}
