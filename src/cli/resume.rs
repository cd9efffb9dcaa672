//! The line that the browser leaves behind, so that quitting loses nothing.

use std::{
    env,
    io::{self, Write},
    path::Path,
};

use itertools::Itertools;

use super::source::Source;
use crate::{
    app::{LESSON_TEXT, StateOption},
    notation::printable,
    screens::{Browser, Options},
    words::shell::{Shell, file_argument},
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
        options.insert(0, ("lesson-file", path.or(lesson_file.map(file_argument))?));
    }
    let program = Shell::NATIVE.program(&env::args_os().next()?.to_string_lossy());
    let options = options.iter().map(|(name, value)| written(name, value)).join(" ");
    Some(printable(&format!("Resume with: {program} {options}")))
}

fn written(name: &str, value: &str) -> String {
    if name == "ascii" || StateOption::named(name).is_some_and(StateOption::is_switch) {
        format!("--{name}")
    } else {
        format!("--{name} {}", Shell::NATIVE.quote(value))
    }
}

/// The file's path, if its text still passes the test. A pipe cannot be read twice.
fn unchanged(file: Option<&Path>, test: impl Fn(&str) -> bool) -> Option<String> {
    let path = file.filter(|path| *path != Path::new("-") && path.is_file())?;
    test(&Source::file(path).ok()?.text).then(|| file_argument(path))
}

fn keep(text: &str, extension: &str) -> io::Result<String> {
    let mut file = tempfile::Builder::new().prefix("pitfall81-").suffix(extension).tempfile()?;
    file.write_all(text.as_bytes())?;
    Ok(file.keep()?.1.display().to_string())
}
