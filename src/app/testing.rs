//! Shared by the tests of the app and the view.

use super::{App, Effect, Notice, Scope};
use crate::{lesson::Marking, screens::Options};

/// An app in Pitfall's jungle, after some MOVES and then some keys.
pub fn app_after(moves: &str, keys: &str) -> App {
    let mut app = Options::new().moves(moves).browser().unwrap().app;
    press(&mut app, keys);
    app
}

/// Gives the last key's effect.
pub fn press(app: &mut App, keys: &str) -> Option<Effect> {
    let mut browser = Options::new().browser().unwrap();
    std::mem::swap(&mut browser.app, app);
    let effects = keys.split_whitespace().flat_map(|word| browser.take_word(word).unwrap());
    let last = effects.last();
    *app = browser.app;
    last
}

/// An app at a step of the lesson that is built in.
pub fn at_step(number: usize) -> App {
    Options::new().set("lesson", &number.to_string()).unwrap().browser().unwrap().app
}

/// `Correct`, the reason that it is wrong, or why it cannot be read.
pub fn mark(app: &mut App, answer: &str) -> String {
    if !answer.is_empty() {
        press(app, "Ctrl-U");
    }
    app.paste(answer);
    press(app, "Enter");
    match (&app.notice, app.question().unwrap().last_try.as_ref().map(|last| &last.mark)) {
        (Some(Notice::Refusal(text)), _) => text.clone(),
        (_, Some(Marking::Wrong(text))) => text.to_string(),
        _ => "Correct".to_owned(),
    }
}

/// An app at the first step of a teacher's lesson.
pub fn giving(lesson: &str) -> App {
    let mut app = app_after("", "");
    app.open_lesson(Some(lesson)).unwrap_or_else(|error| panic!("{error}\n{lesson}"));
    if app.scope() == Scope::Warnings {
        press(&mut app, "Enter");
    }
    app
}
