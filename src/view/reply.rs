//! What is said about the last try at a question.

use super::overlay::tail;
use crate::app::{App, Marking, Notice, Try};

pub const CORRECT: &str = "Correct";
/// A longer answer is quoted by its end.
const LONGEST_QUOTE: u16 = 26;

/// Why the last try was wrong, or could not be read.
pub fn complaint(app: &App) -> Option<String> {
    match (&app.notice, &app.question()?.last_try) {
        (Some(Notice::Refusal(text)), _) => Some(text.clone()),
        (_, Some(Try { typed, mark: Marking::Wrong(reason) })) => {
            Some(format!("Not {}. {reason}", tail(typed, LONGEST_QUOTE)))
        }
        _ => None,
    }
}

/// Reads as `Correct: 15.`
pub fn praise(app: &App) -> Option<String> {
    let last = app.question()?.last_try.as_ref().filter(|last| last.mark == Marking::Correct)?;
    Some(format!("{CORRECT}: {}.", tail(&last.typed, LONGEST_QUOTE)))
}
