//! Text that comes from an argument, a file or standard input, and who is to blame for its faults.

use std::{
    fmt::Display,
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::Failure;
use crate::notation::{MAX_BYTES, lines};

pub struct Source {
    pub text: String,
    origin: Origin,
}

enum Origin {
    Argument(&'static str),
    File(String),
}

impl Source {
    pub fn argument(name: &'static str, text: String) -> Self {
        Self { text, origin: Origin::Argument(name) }
    }

    /// Reads all of a file, or of standard input for `-`.
    pub fn file(path: &Path) -> Result<Self, Failure> {
        let is_stdin = path == Path::new("-");
        let read = || -> io::Result<String> {
            let source: Box<dyn Read> =
                if is_stdin { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
            let mut bytes = Vec::new();
            if source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_BYTES {
                return Err(io::Error::other("larger than 16 MiB, which is the limit"));
            }
            let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
            if is_malformed {
                let before = text.split_inclusive(char::REPLACEMENT_CHARACTER).next();
                let line = lines(before.unwrap_or_default()).count();
                return Err(io::Error::other(format!(
                    "line {line}: this is not UTF-8; save it as UTF-8 text"
                )));
            }
            Ok(text.into_owned())
        };
        let name = if is_stdin { "standard input".to_owned() } else { path.display().to_string() };
        let empty = Self { text: String::new(), origin: Origin::File(name) };
        Ok(Self { text: read().map_err(|error| empty.blame(error))?, ..empty })
    }

    pub fn name(&self) -> &str {
        match &self.origin {
            Origin::Argument(name) => name,
            Origin::File(name) => name,
        }
    }

    /// For an error that has a mistake on each line.
    pub fn blame_each(&self, error: &impl Display) -> Failure {
        Failure::Explained(
            error.to_string().lines().map(|line| format!("{}: {line}", self.name())).collect(),
        )
    }

    pub fn blame(&self, error: impl Display) -> Failure {
        match &self.origin {
            Origin::Argument(name) => Failure::Usage(format!("{name}: {error}")),
            Origin::File(name) => Failure::Work(format!("{name}: {error}")),
        }
    }
}
