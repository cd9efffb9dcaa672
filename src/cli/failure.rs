//! Every way that a command can fail, and the one place that reports it.

use std::{
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use itertools::Itertools;

use crate::notation::{Fault, Misread, Remedy, printable};

#[derive(Debug)]
pub enum Failure {
    Arguments(clap::Error),
    /// Exit 2: the command line is wrong.
    Usage(String),
    /// Exit 1: the command line is right, and the work could not be done.
    Work(String),
    /// Whoever was reading has had enough, which is no failure of ours.
    ClosedPipe,
}

/// For input that is legal, but probably not meant.
pub fn warn(fault: &Fault) {
    let _ = writeln!(io::stderr(), "warning: {}", printable(&with_flags(fault)));
}

/// A fault, with its remedies as the command line has them.
pub fn with_flags(fault: &Fault) -> String {
    fault.worded(|remedy| match remedy {
        Remedy::Compare => {
            Some("`pitfall81 lfsr compare`, which shows each book's reading".to_owned())
        }
        _ => remedy.option().map(|(name, value)| format!("--{name} {value}")),
    })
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
            Self::Work(text) => (format!("error: {}", printable(&text)), 1),
        };
        let _ = writeln!(io::stderr(), "{text}");
        ExitCode::from(code)
    }
}

impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Self {
        Self::Arguments(error)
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
