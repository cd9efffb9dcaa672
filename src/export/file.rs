//! Files that are written whole or not at all.

use std::{
    env,
    fs::{self, File},
    io::{self, IsTerminal, Write},
    iter,
    path::{Path, PathBuf},
};

#[cfg(unix)]
use rustix::io::Errno;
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
    match draft_beside(path, contents)?.persist_noclobber(path) {
        Ok(_) => Ok(()),
        // A network share may not have that kind of rename.
        Err(refusal) => claim_and_rename(refusal.file, path),
    }
}

/// An empty file holds the name until the draft takes its place.
fn claim_and_rename(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    File::create_new(path)?;
    draft.persist(path).map(drop).map_err(|refusal| {
        let _ = fs::remove_file(path);
        refusal.error
    })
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
    if_supported(draft.as_file().set_permissions(metadata.permissions()))?;
    draft.persist(target)?;
    Ok(())
}

fn draft_beside(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    draft.as_file_mut().write_all(contents)?;
    if_supported(draft.as_file().sync_all())?;
    Ok(draft)
}

/// Passes over a step that the file system does not offer.
fn if_supported(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::Unsupported => Ok(()),
        // On a Mac, the standard library gives this one no kind.
        #[cfg(unix)]
        Err(error) if Errno::from_io_error(&error) == Some(Errno::NOTSUP) => Ok(()),
        other => other,
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_share_that_cannot_sync_is_no_fault_but_a_full_disk_is() {
        assert!(if_supported(Err(Errno::NOTSUP.into())).is_ok());
        assert!(if_supported(Err(Errno::NOSPC.into())).is_err());
    }

    #[test]
    fn a_plain_rename_also_writes_over_nothing_and_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("run");
        let save = |text: &[u8]| claim_and_rename(draft_beside(&path, text).unwrap(), &path);
        save(b"first").unwrap();
        assert_eq!(save(b"second").unwrap_err().kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(fs::read(&path).unwrap(), b"first");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
