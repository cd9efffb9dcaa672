//! Files that are written whole or not at all.

use std::{
    fs::{self, File},
    io::{self, IsTerminal, Write},
    path::Path,
};

use tempfile::NamedTempFile;

/// Writes a file that must not exist yet.
pub fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    draft_beside(path, contents)?.persist_noclobber(path)?;
    Ok(())
}

/// Writes a file, and only then puts it in the place of any old one.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    // Opening it proves that we may write to it, which a rename would not ask.
    let mut old = match File::options().write(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return create(path, contents),
        opened => opened?,
    };
    let metadata = old.metadata()?;
    if old.is_terminal() {
        return Err(io::Error::other("it is a terminal"));
    }
    if !metadata.is_file() {
        // A pipe or a device has nothing to keep, and must not be renamed over.
        return old.write_all(contents);
    }
    drop(old);
    let target = fs::canonicalize(path)?;
    let draft = draft_beside(&target, contents)?;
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
