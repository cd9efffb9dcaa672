//! All that is wrong with a lesson file, gathered in one reading.

use crate::{lesson::Warning, notation::ParseError};

#[derive(Default)]
pub struct Report {
    mistakes: Vec<ParseError>,
    warnings: Vec<Warning>,
    /// Earlier lines are the teacher's note, which is never shown and needs no warnings.
    pub first_line: usize,
}

impl Report {
    pub fn refuse(&mut self, line: usize, error: ParseError) {
        self.mistakes.push(error.on_line(line));
    }

    pub fn warn(&mut self, line: usize, cause: impl Into<String>) {
        self.warnings.push(Warning { line, cause: cause.into() });
    }

    pub fn check<T>(&mut self, line: usize, result: Result<T, ParseError>) -> Option<T> {
        result.map_err(|error| self.refuse(line, error)).ok()
    }

    /// Whether the file has passed a limit on the work of reading it.
    pub fn is_past_limit(&self) -> bool {
        self.mistakes.iter().any(|error| matches!(error, ParseError::TooLong(_)))
    }

    /// The warnings, or else one error with each mistake on a line of its own.
    pub fn finish(mut self) -> Result<Vec<Warning>, ParseError> {
        self.mistakes.sort_by_key(ParseError::line);
        self.warnings.retain(|warning| warning.line >= self.first_line);
        self.warnings.sort();
        self.warnings.dedup();
        self.mistakes.into_iter().reduce(ParseError::followed_by).map_or(Ok(self.warnings), Err)
    }
}
