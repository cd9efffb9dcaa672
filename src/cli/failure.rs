//! Every way that a command can fail, and the one place that reports it.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use itertools::Itertools;

use crate::notation::{Fault, Misread, Reading, printable};

#[derive(Debug)]
pub enum Failure {
    Arguments(clap::Error),
    /// Exit 2: the command line is wrong.
    Usage(String),
    /// Exit 1: the command line is right, and the work could not be done.
    Work(String),
    /// Exit 1, with more to say on lines of their own.
    Explained(Vec<String>),
    /// Whoever was reading has had enough, which is no failure of ours.
    ClosedPipe,
}

/// For input that is legal, but probably not meant.
pub fn warn(fault: &Fault) {
    let _ = writeln!(io::stderr(), "warning: {}", printable(&with_flags(fault)));
}

/// For input that could have been meant another way.
pub fn note(fault: &Fault) {
    let _ = writeln!(io::stderr(), "note: {}", printable(&with_flags(fault)));
}

/// Prints what there is to say about a register that was read.
pub fn remark_on(reading: &Reading) {
    reading.warnings.iter().for_each(warn);
    reading.guess.iter().for_each(note);
}

/// A fault, with its remedies as the command line has them.
pub fn with_flags(fault: &Fault) -> String {
    let compare = || "`pitfall81 lfsr compare --expect` with what your book prints".to_owned();
    fault.worded(|remedy| Some(remedy.options("--").unwrap_or_else(compare)))
}

impl Failure {
    /// For `map_err`: blames an argument.
    pub fn in_argument<E: Display>(name: &str) -> impl Fn(E) -> Self {
        move |error| Self::Usage(format!("{name}: {error}"))
    }

    pub fn report(self) -> ExitCode {
        let (text, code) = match self {
            Self::ClosedPipe => return ExitCode::SUCCESS,
            Self::Arguments(help) if !help.use_stderr() => {
                return help
                    .print()
                    .map_or_else(|error| Self::from(error).report(), |()| ExitCode::SUCCESS);
            }
            // clap quotes the user's arguments as they came.
            Self::Arguments(error) => (error.to_string().lines().map(printable).join("\n"), 2),
            Self::Usage(text) => (format!("error: {}", printable(&text)), 2),
            Self::Explained(lines) => {
                (format!("error: {}", lines.iter().map(|line| printable(line)).join("\n")), 1)
            }
            Self::Work(text) => (format!("error: {}", printable(&text)), 1),
        };
        let _ = writeln!(io::stderr(), "{text}");
        ExitCode::from(code)
    }
}

impl From<Misread> for Failure {
    fn from(Misread { setting, error }: Misread) -> Self {
        Self::Usage(format!("--{}: {}", setting.name(), with_flags(error.fault())))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Work(format!("cannot write the output: {error}")),
        }
    }
}
