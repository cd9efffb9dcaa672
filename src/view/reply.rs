//! What is said about the last try at a question.

use crate::{
    app::{App, Notice, Try},
    lesson::{LONGEST_QUOTE, Marking},
};

/// Why the last try was wrong, or could not be read.
pub fn complaint(app: &App) -> Option<String> {
    match (&app.notice, &app.question()?.last_try) {
        (Some(Notice::Refusal(text)), _) => Some(text.clone()),
        (_, Some(Try { typed, mark: Marking::Wrong(reason) })) => {
            Some(format!("Not {}. {reason}", quote(typed).unwrap_or("that")))
        }
        _ => None,
    }
}

/// Reads as `Correct: 15.`
pub fn praise(app: &App) -> Option<String> {
    let last = app.question()?.last_try.as_ref().filter(|last| last.mark == Marking::Correct)?;
    Some(quote(&last.typed).map_or("Correct.".to_owned(), |typed| format!("Correct: {typed}.")))
}

fn quote(typed: &str) -> Option<&str> {
    (typed.chars().count() <= LONGEST_QUOTE).then_some(typed)
}
