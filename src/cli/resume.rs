//! The line that the browser leaves behind, so that quitting loses nothing.

use std::{
    env,
    io::{self, Write},
    path::Path,
};

use clap::CommandFactory;

use super::{args::Cli, source::Source};
use crate::{
    app::LESSON_TEXT,
    notation::printable,
    screens::{Browser, Options},
};

/// With the words before them, moves this long fill a line of 80 columns.
const LONGEST: usize = 48;

/// `None` if there is nothing to resume but a look. The files are those that the run and the
/// lesson came from.
pub fn line(
    browser: &Browser,
    run_file: Option<&Path>,
    lesson_file: Option<&Path>,
) -> Option<String> {
    let mut options = browser.options();
    options.iter().find(|(name, _)| !["theme", "ascii"].contains(name))?;
    if options.iter().any(|(name, value)| *name == "moves" && value.len() > LONGEST) {
        let moves = browser.moves();
        let holds_run = |text: &str| {
            Options::new().moves(text).browser().is_ok_and(|reopened| reopened.moves() == moves)
        };
        // With nowhere to write, a long line is better than a lost run.
        if let Some(path) =
            unchanged(run_file, holds_run).or_else(|| keep(&moves.to_string(), ".moves").ok())
        {
            options.retain(|(name, _)| !["taps", "room", "moves"].contains(name));
            options.insert(0, ("file", path));
        }
    }
    if let Some((_, lesson)) = options.pop_if(|(name, _)| *name == LESSON_TEXT) {
        let path =
            unchanged(lesson_file, |text| text == lesson).or_else(|| keep(&lesson, ".md").ok());
        options.insert(
            0,
            ("lesson-file", path.or(lesson_file.map(|path| path.display().to_string()))?),
        );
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

/// The file's path, if its text still passes the test. A pipe cannot be read twice.
fn unchanged(file: Option<&Path>, test: impl Fn(&str) -> bool) -> Option<String> {
    let path = file.filter(|path| *path != Path::new("-") && path.is_file())?;
    test(&Source::file(path).ok()?.text).then(|| path.display().to_string())
}

fn keep(text: &str, extension: &str) -> io::Result<String> {
    let mut file = tempfile::Builder::new().prefix("pitfall81-").suffix(extension).tempfile()?;
    file.write_all(text.as_bytes())?;
    Ok(file.keep()?.1.display().to_string())
}
