//! All that is wrong with a lesson file, gathered in one reading.

use crate::notation::ParseError;

#[derive(Default)]
pub struct Report {
    mistakes: Vec<ParseError>,
    /// The lesson still opens with these.
    warnings: Vec<ParseError>,
}

impl Report {
    pub fn refuse(&mut self, line: usize, error: ParseError) {
        self.mistakes.push(error.on_line(line));
    }

    pub fn warn(&mut self, line: usize, text: impl Into<String>) {
        self.warnings.push(ParseError::ambiguous(text).on_line(line));
    }

    pub fn check<T>(&mut self, line: usize, result: Result<T, ParseError>) -> Option<T> {
        result.map_err(|error| self.refuse(line, error)).ok()
    }

    /// Whether the file has passed a limit on the work of reading it.
    pub fn is_past_limit(&self) -> bool {
        self.mistakes.iter().any(|error| matches!(error, ParseError::TooLong(_)))
    }

    /// The warnings, or else one error with each mistake on a line of its own.
    pub fn finish(mut self) -> Result<Vec<ParseError>, ParseError> {
        self.mistakes.sort_by_key(ParseError::line);
        self.warnings.sort_by_key(ParseError::line);
        self.mistakes.into_iter().reduce(ParseError::followed_by).map_or(Ok(self.warnings), Err)
    }
}
