//! What 0.3.0 added to the library, and the links that it made. None of this may stop working.

use std::{
    error::Error,
    fmt::{Binary, Debug, Display},
    io,
    str::FromStr,
};

use pitfall81::{
    Bits, Move, Moves, ParseError, Polynomial, RecoverError, Register, Room, Route, ShiftRegister,
    Step, Worksheets,
    screens::{Browser, Effect, Event, Key, Options, Platform, View},
};

const fn value<T: Copy + Debug + Eq + Send + Sync>() {}
const fn ordered<T: Ord + Display>() {}
const fn written<T: FromStr<Err = ParseError> + Display>() {}
const fn error<T: Error>() {}
const fn binary<T: Binary>() {}

#[test]
fn the_core() {
    value::<(ShiftRegister, Polynomial, RecoverError, Step)>();
    error::<RecoverError>();
    binary::<Bits>();
    let _ = (ordered::<Polynomial>, ordered::<Room>);
    let _ = (written::<ShiftRegister>, written::<Register>, written::<Bits>, written::<Move>);
    let _: fn(Vec<bool>) -> Result<ShiftRegister, RecoverError> = ShiftRegister::recover;
    let _: fn(ShiftRegister) -> u8 = ShiftRegister::width;
    let _: [fn(ShiftRegister) -> u64; 2] = [ShiftRegister::state, ShiftRegister::period];
    let _: fn(ShiftRegister, u64) -> Option<ShiftRegister> = ShiftRegister::with_state;
    let _: fn(ShiftRegister) -> ShiftRegister = ShiftRegister::forwards;
    let _: fn(ShiftRegister) -> Option<ShiftRegister> = ShiftRegister::back;
    let _: fn(ShiftRegister) -> Vec<Polynomial> = ShiftRegister::factors;
    let _ = [RecoverError::TooFew, RecoverError::AllZero, RecoverError::NoFit(1_usize)];

    let register: ShiftRegister = "paar x^3+x+1 seed 100".parse().unwrap();
    assert_eq!(Vec::from_iter(register.states().take(2)), [0b100_u64, 0b010]);
    assert_eq!(Vec::from_iter(register.output().take(3)), [false, false, true]);
    assert_eq!(Vec::from_iter(register.polynomial().powers()), [3_u8, 1, 0]);
    assert_eq!(register.polynomial().degree(), 3_u8);

    let _: fn(&Route) -> Moves = |route| route.into();
    let moves: Moves = "R @7".parse().unwrap();
    let steps = [Step::Move(Move::Right), Step::GoTo("7".parse().unwrap())];
    assert!(
        moves.iter().eq(steps) && (&moves).into_iter().eq(steps) && moves.into_iter().eq(steps)
    );
}

#[test]
fn the_screens_and_the_worksheets() {
    value::<(Platform, Worksheets)>();
    let _: fn(&mut Browser, &str) -> Result<(), ParseError> = Browser::open_run;
    let _: fn(&Browser) -> Option<String> = Browser::question;
    let _: fn(&Browser, Key) -> bool = Browser::takes;
    let _: fn(&Browser) -> View = Browser::view;
    let _ = [Key::PageUp, Key::PageDown];
    assert_eq!(Platform::default(), Platform::Terminal);

    let mut browser = Options::new().emit("leaving").platform(Platform::Page).browser().unwrap();
    assert_eq!(browser.handle(Event::Key(Key::Char('y'))), Some(Effect::CopyLink));
    for sheets in [Worksheets::Homework, Worksheets::AllTopics] {
        let mut page = Vec::new();
        let written: io::Result<()> = sheets.write(1..=2, &mut page);
        assert!(written.is_ok() && page.ends_with(b"</html>\n"));
    }
}

/// 0.3.0 made each line of the file. Opened, it must still hold every part of that state.
#[test]
fn its_links_open_whole() {
    for link in include_str!("data/v0_3_0/links.txt").lines() {
        let pairs = Vec::from_iter(link.split('&').map(|pair| pair.split_once('=').unwrap()));
        let options =
            pairs.iter().try_fold(Options::new(), |all, (name, value)| all.set(name, value));
        let mut browser = options.unwrap().browser().unwrap();
        let mut kept = browser.options();
        let mut stored =
            Vec::from_iter(pairs.iter().map(|&(name, value)| (name, value.to_owned())));
        if let Some((_, step)) = stored.iter().find(|(name, _)| *name == "lesson").cloned() {
            // A detour keeps its room and its register, and PageDown leads on from it.
            stored.retain(|(name, _)| !["lesson", "guess", "predict"].contains(name));
            let state =
                stored.iter().try_fold(Options::new(), |all, (name, value)| all.set(name, value));
            if browser.is_in_lesson() {
                assert_eq!(
                    kept.iter().any(|(name, _)| *name == "guess"),
                    link.ends_with("lesson=7") && link.contains("guess")
                        || link.ends_with("lesson=9")
                );
            } else {
                kept.retain(|(name, _)| *name != "bookmark");
                assert_eq!(kept, state.clone().unwrap().browser().unwrap().options(), "{link}");
            }
            assert!(
                stored.is_empty() || browser.walk() == state.unwrap().browser().unwrap().walk()
            );
            browser.handle(Event::Key(Key::PageDown));
            let next = Some(step.parse::<u8>().unwrap() + 1).filter(|&next| next <= 43);
            assert_eq!(
                browser.link()[0].1,
                next.map_or("result".to_owned(), |next| next.to_string())
            );
            continue;
        }
        stored.sort();
        kept.sort();
        assert_eq!(kept, stored, "{link}");
    }
}
