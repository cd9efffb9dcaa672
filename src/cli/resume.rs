//! The line that the browser leaves behind, so that quitting loses nothing.

use std::{
    env,
    io::{self, Write},
};

use crate::notation::{Moves, printable};

/// With the words before them, arguments this long fill a line of 80 columns.
const LONGEST: usize = 56;

/// `None` if Harry has not moved.
pub fn line(moves: &Moves) -> Option<String> {
    let mut args = arguments(moves)?;
    if shell_words::join(&args).len() > LONGEST {
        // With nowhere to write, a long line is better than a lost run.
        args = keep(moves).map_or(args, |path| vec!["--file".to_owned(), path]);
    }
    let program = env::args_os().next()?.to_string_lossy().into_owned();
    Some(printable(&format!(
        "Resume with: {}",
        shell_words::join([program].into_iter().chain(args))
    )))
}

fn arguments(moves: &Moves) -> Option<Vec<String>> {
    let args = moves.options().into_iter().flat_map(|(name, value)| [format!("--{name}"), value]);
    (!moves.steps.is_empty()).then(|| args.collect())
}

fn keep(moves: &Moves) -> io::Result<String> {
    let mut file = tempfile::Builder::new().prefix("pitfall81-").suffix(".moves").tempfile()?;
    file.write_all(moves.to_string().as_bytes())?;
    Ok(file.keep()?.1.display().to_string())
}
