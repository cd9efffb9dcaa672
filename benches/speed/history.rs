//! A long run, and then as many undos, through the library.

use std::time::Instant;

use pitfall81::{
    Move,
    screens::{Event, Key, Options},
};

use crate::{millis, report};

pub fn time() {
    for count in [100_000, 1_000_000] {
        let mut browser = Options::new().browser().expect("the defaults");
        let started = Instant::now();
        for (key, screens) in [(Key::Arrow(Move::Right), count), (Key::Char('u'), 0)] {
            (0..count).for_each(|_| _ = browser.handle(Event::Key(key)));
            assert_eq!(browser.walk().screens(), screens);
        }
        report(&format!("{count} moves, then as many undos"), millis(started.elapsed()));
    }
}
