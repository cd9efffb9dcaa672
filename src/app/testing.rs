//! Shared by the tests of the app and the view.

use super::{App, Effect};
use crate::screens::Options;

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
