//! Shared by the tests of the app and the view.

use super::{App, Effect, Keys, View};
use crate::{
    art::Look,
    notation::{Moves, Start},
};

/// An app in Pitfall's jungle, after some MOVES and then some keys.
pub fn app_after(moves: &str, keys: &str) -> App {
    let moves = moves.parse::<Moves>().unwrap().moves;
    let mut app = App::new(Start::default(), &moves, View::Jungle, Look::default());
    press(&mut app, keys);
    app
}

/// Gives the last key's effect.
pub fn press(app: &mut App, keys: &str) -> Option<Effect> {
    keys.parse::<Keys>().unwrap().0.into_iter().fold(None, |_, key| app.press(key))
}
