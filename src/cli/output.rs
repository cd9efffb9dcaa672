//! Where a result is written, and in which format.

use std::{
    ffi::OsStr,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use clap::Args;
use itertools::Itertools;

use super::{Failure, values::one_of};
use crate::export::{TableFormat, file};

#[derive(Debug, Args)]
pub struct OutputArg {
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct FormatArg {
    /// How to print the rows
    #[arg(long, default_value = "table", ignore_case = true, value_parser = one_of(TableFormat::NAMES))]
    pub format: TableFormat,
}

impl OutputArg {
    /// `given`, or else the format that the file's extension names, or else the first of `formats`.
    pub fn format<T: Copy>(&self, given: Option<T>, formats: &[(&str, T)]) -> Result<T, Failure> {
        let extension = self.path().and_then(Path::extension).map(OsStr::to_string_lossy);
        let extension = extension.unwrap_or(formats[0].0.into()).to_lowercase();
        let name = match extension.as_str() {
            "txt" => "text",
            "ans" => "ansi",
            "md" => "markdown",
            "htm" => "html",
            other => other,
        };
        let named = formats.iter().find(|(known, _)| *known == name).map(|&(_, format)| format);
        given.or(named).ok_or_else(|| {
            let names = formats.iter().map(|(name, _)| name).join(", ");
            Failure::Usage(format!(
                "--output: .{extension} names no format; add --format with one of {names}"
            ))
        })
    }

    /// Refuses to write over a file that is read. `-` is whatever standard input comes from.
    pub fn refuse_to_overwrite(&self, input: &Path) -> Result<(), Failure> {
        let input = if input == Path::new("-") { Path::new("/dev/stdin") } else { input };
        let real = |path: &Path| path.canonicalize().ok().filter(|path| path.is_file());
        match self.path() {
            Some(path) if real(path).is_some_and(|path| Some(path) == real(input)) => {
                let advice = "is also an input, and would be lost; choose another name";
                Err(Failure::Usage(format!("--output: {} {advice}", path.display())))
            }
            _ => Ok(()),
        }
    }

    pub fn is_terminal(&self) -> bool {
        self.path().is_none() && io::stdout().is_terminal()
    }

    /// Has `write` write to `out`, or else to the file, which gets all of it or none.
    pub fn write(
        &self,
        out: &mut dyn Write,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let Some(path) = self.path() else { return Ok(write(out)?) };
        let mut contents = Vec::new();
        write(&mut contents)?;
        file::replace(path, &contents).map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::Work(format!("cannot write {}: {error}", path.display())),
        })
    }

    fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }
}
