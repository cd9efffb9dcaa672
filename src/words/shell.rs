//! Words quoted for the shell, in the commands that the program suggests.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shell {
    Posix,
    /// What both cmd and PowerShell take.
    Windows,
}

impl Shell {
    pub const NATIVE: Self = if cfg!(windows) { Self::Windows } else { Self::Posix };

    /// As one argument. Only what is known to be harmless goes bare.
    pub fn quote(self, word: &str) -> String {
        let harmless = match self {
            Self::Posix => "_-./:+,@",
            Self::Windows => "_-./:+\\",
        };
        if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || harmless.contains(c)) {
            return word.to_owned();
        }
        match self {
            Self::Posix => format!("'{}'", word.replace('\'', r"'\''")),
            Self::Windows => format!("\"{}\"", word.replace('"', "\"\"")),
        }
    }

    /// As a line's first word. PowerShell would take a quoted one for text, and not run it.
    pub fn program(self, path: &str) -> String {
        let quoted = self.quote(path);
        if self == Self::Windows && quoted != path {
            env!("CARGO_PKG_NAME").to_owned()
        } else {
            quoted
        }
    }
}

/// A file's name that cannot be taken for an option.
pub fn file_argument(path: &Path) -> String {
    let name = path.display().to_string();
    if name.starts_with('-') { format!("./{name}") } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_gets_double_quotes_and_a_bare_program() {
        let words = [r"C:\runs\a.txt", r"C:\My runs\a.txt", "7,5,4,3", "x^4+x+1", "@29"];
        assert_eq!(
            words.map(|word| Shell::Windows.quote(word)).join(" "),
            r#"C:\runs\a.txt "C:\My runs\a.txt" "7,5,4,3" "x^4+x+1" "@29""#
        );
        let programs = [r".\pitfall81.exe", r"C:\Program Files\pitfall81.exe"];
        assert_eq!(programs.map(|path| Shell::Windows.program(path)), [programs[0], "pitfall81"]);
    }
}
