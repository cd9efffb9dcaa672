//! Snapshots of three screens.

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

#[test]
fn a_step_of_your_own_lesson() {
    // For a file, use include_str!("lesson.md").
    let lesson = "### scene\nEach room is a byte.\n### scene `--room 7`\nThis one has gold.";
    let options = Options::new().set("lesson-text", lesson).unwrap();
    insta::assert_snapshot!(options.set("lesson", "2").unwrap().screen().unwrap());
}
