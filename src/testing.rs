//! Shared by the unit tests.

use proptest::test_runner::{Config, RngSeed};

use crate::{
    app::{App, Effect, Keys, View},
    art::Look,
    notation::{Origin, Script},
};

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0xC4), failure_persistence: None, ..Config::default() }
}

/// An app in Pitfall's jungle, after some MOVES and then some keys.
pub fn app_after(moves: &str, keys: &str) -> App {
    let moves = Script::parse(moves).unwrap().moves;
    let mut app = App::new(Origin::default(), &moves, View::Browse, Look::default());
    press(&mut app, keys);
    app
}

/// Gives the last key's effect.
pub fn press(app: &mut App, keys: &str) -> Option<Effect> {
    keys.parse::<Keys>().unwrap().0.into_iter().fold(None, |_, key| app.press(key))
}
