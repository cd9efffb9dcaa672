//! The line that the browser leaves behind, so that quitting loses nothing.

use std::{collections::BTreeMap, env, io, path::Path};

use itertools::Itertools;

use super::{Failure, source::Source};
use crate::{
    app::{LESSON_TEXT, StateOption},
    notation::printable,
    screens::{Browser, Options},
    words::shell::{Shell, file_argument},
};

/// With the words before them, moves this long fill a line of 80 columns.
const LONGEST_MOVES: usize = 48;
/// Options that are any longer go into a file.
const LONGEST: usize = 240;

/// `None` if there is nothing to resume but a look. The files are those that the run and the
/// lesson came from, and are named again if they have not changed.
pub fn line(
    browser: &Browser,
    run_file: Option<&Path>,
    lesson_file: Option<&Path>,
) -> Option<String> {
    let all = browser.options();
    all.iter().find(|(name, _)| !["theme", "ascii"].contains(name))?;
    let mut options = all.clone();
    let moves = browser.moves();
    let holds_run = |text: &str| {
        Options::new().moves(text).browser().is_ok_and(|reopened| reopened.moves() == moves)
    };
    if options.iter().any(|(name, value)| *name == "moves" && value.len() > LONGEST_MOVES)
        && let Some(path) = unchanged(run_file, holds_run)
    {
        options.retain(|(name, _)| !["taps", "room", "moves"].contains(name));
        options.insert(0, ("file", path));
    }
    if let Some((LESSON_TEXT, lesson)) = all.last()
        && let Some(path) = unchanged(lesson_file, |text| text == lesson)
    {
        options.pop();
        options.insert(0, ("lesson-file", path));
    }
    let fits = options.iter().all(|(name, value)| {
        name.ends_with("file") || (*name != LESSON_TEXT && value.len() <= LONGEST)
    });
    // With nowhere to write, a long line is better than a lost run.
    if !fits && let Ok(path) = keep(&all) {
        options = vec![("resume", path)];
    }
    let program = Shell::NATIVE.program(&env::args_os().next()?.to_string_lossy());
    let options = options
        .iter()
        .filter(|(name, _)| *name != LESSON_TEXT)
        .map(|(name, value)| written(name, value));
    Some(printable(&format!("Resume with: {program} {}", options.format(" "))))
}

/// The options in a file that [`line`] has named.
pub fn read(path: &Path) -> Result<BTreeMap<String, String>, Failure> {
    let source = Source::file(path)?;
    serde_json::from_str(&source.text).map_err(|error| source.blame(error))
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

fn keep(options: &[(&str, String)]) -> io::Result<String> {
    let file = tempfile::Builder::new().prefix("pitfall81-").suffix(".json").tempfile()?;
    serde_json::to_writer(&file, &options.iter().cloned().collect::<BTreeMap<_, _>>())?;
    Ok(file.keep()?.1.display().to_string())
}
