//! Snapshots of two screens.

use pitfall81::screens::{Options, Theme};

#[test]
fn a_wall_stops_harry() {
    let screen = Options::new().moves("D R").screen().unwrap();
    assert!(screen.to_string().contains("A brick wall blocks the way right."));
    insta::assert_snapshot!(screen);
}

#[test]
fn the_crocodiles_are_in_colour() {
    let screen = Options::new().room(4).theme(Theme::Atari).screen().unwrap();
    insta::assert_snapshot!(screen.styled_text());
}
