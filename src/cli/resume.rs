//! The line that the browser leaves behind, so that quitting loses nothing.

use std::{
    env,
    io::{self, Write},
    path::Path,
};

use clap::CommandFactory;

use super::{args::Cli, source::Source};
use crate::{
    notation::{Moves, printable},
    screens::{Browser, Options},
};

/// With the words before them, moves this long fill a line of 80 columns.
const LONGEST: usize = 48;

/// `None` if there is nothing to resume but a look. `opened` is the file that the run came from.
pub fn line(browser: &Browser, opened: Option<&Path>) -> Option<String> {
    let mut options = browser.options();
    options.iter().find(|(name, _)| !["theme", "ascii"].contains(name))?;
    if options.iter().any(|(name, value)| *name == "moves" && value.len() > LONGEST) {
        let moves = browser.moves();
        let unchanged =
            opened.filter(|path| holds(path, &moves)).map(|path| path.display().to_string());
        // With nowhere to write, a long line is better than a lost run.
        if let Some(path) = unchanged.or_else(|| keep(&moves).ok()) {
            options.retain(|(name, _)| !["taps", "room", "moves"].contains(name));
            options.insert(0, ("file", path));
        }
    }
    let program = env::args_os().next()?.to_string_lossy().into_owned();
    let words = [program].into_iter().chain(arguments(options));
    Some(printable(&format!("Resume with: {}", shell_words::join(words))))
}

/// A switch takes no value on the command line.
fn arguments(options: Vec<(&str, String)>) -> Vec<String> {
    let mut command = Cli::command();
    command.build();
    let is_switch = |name| {
        let arg = command.get_arguments().find(|arg| arg.get_long() == Some(name));
        arg.and_then(|arg| arg.get_num_args()).is_some_and(|count| !count.takes_values())
    };
    let words = options
        .into_iter()
        .flat_map(|(name, value)| [Some(format!("--{name}")), (!is_switch(name)).then_some(value)]);
    words.flatten().collect()
}

/// Whether the file, as it is now, would open this very run. A pipe cannot be read twice.
fn holds(path: &Path, moves: &Moves) -> bool {
    let source =
        (path != Path::new("-") && path.is_file()).then(|| Source::file(path).ok()).flatten();
    let reopened = source.and_then(|source| Options::new().moves(source.text).browser().ok());
    reopened.is_some_and(|browser| browser.moves() == *moves)
}

fn keep(moves: &Moves) -> io::Result<String> {
    let mut file = tempfile::Builder::new().prefix("pitfall81-").suffix(".moves").tempfile()?;
    file.write_all(moves.to_string().as_bytes())?;
    Ok(file.keep()?.1.display().to_string())
}
