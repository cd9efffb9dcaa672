//! Files that are written whole or not at all.

use std::{
    env,
    fs::{self, File},
    io::{self, IsTerminal, Write},
    iter,
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

/// Past this many, opening the file reports the loop.
const MOST_LINKS: usize = 64;

/// A typed name, with `~` read as a shell would.
pub fn expand_home(name: &str) -> PathBuf {
    let at_home = Path::new(name).strip_prefix("~").ok().zip(env::home_dir());
    at_home.map_or_else(|| name.into(), |(rest, home)| home.join(rest))
}

/// Writes a file that must not exist yet.
pub fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    draft_beside(path, contents)?.persist_noclobber(path)?;
    Ok(())
}

/// Writes a file, and only then puts it in the place of any old one. Links are written through.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain: Vec<PathBuf> =
        iter::successors(Some(path.into()), follow).take(MOST_LINKS).collect();
    let target = &chain[chain.len() - 1];
    let descriptor =
        chain.iter().find(|link| link.starts_with("/proc") || link.starts_with("/dev/fd"));
    // Opening it proves that we may write to it, which a rename would not ask.
    let mut old = match File::options().append(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return create(target, contents),
        opened => opened?,
    };
    let metadata = old.metadata()?;
    if old.is_terminal() {
        return Err(io::Error::other("it is a terminal"));
    }
    if descriptor.is_some_and(|link| link.ends_with("1")) {
        return io::stdout().write_all(contents);
    }
    if descriptor.is_some() || !metadata.is_file() {
        // A pipe, a device or a file that the shell holds open must not be renamed over.
        return old.write_all(contents);
    }
    drop(old);
    let draft = draft_beside(target, contents)?;
    draft.as_file().set_permissions(metadata.permissions())?;
    draft.persist(target)?;
    Ok(())
}

fn draft_beside(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    draft.as_file_mut().write_all(contents)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
