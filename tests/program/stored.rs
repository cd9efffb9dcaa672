//! What users have stored opens whole, in every format that has been released. Printed sheets are
//! checked in `worksheets`.

use std::fs;

use pitfall81::screens::{Browser, Event, Key, Options, View};

use crate::run::text;

const LESSON_V1: &str = include_str!("../data/stored/lesson_v1.md");

fn pairs(link: &str) -> Vec<(&str, String)> {
    let pairs = link.split('&').map(|pair| pair.split_once('=').unwrap());
    pairs.map(|(name, value)| (name, value.to_owned())).collect()
}

fn of_pairs(pairs: &[(&str, String)]) -> Options {
    pairs.iter().try_fold(Options::new(), |all, (name, value)| all.set(name, value)).unwrap()
}

fn options(link: &str) -> Options {
    of_pairs(&pairs(link))
}

fn after(mut browser: Browser, key: Key) -> Browser {
    browser.handle(Event::Key(key));
    browser
}

/// Each `.csv` is what the release that wrote the file printed for it.
#[test]
fn moves_v1_and_v2_replay_as_they_did() {
    for name in ["v1/saved", "v1/typed", "v1/rewired", "v2/go-to"] {
        let file = format!("--file tests/data/stored/moves_{name}.moves");
        let expected = fs::read_to_string(format!("tests/data/stored/moves_{name}.csv")).unwrap();
        assert_eq!(text(&format!("walk {file} --format csv")), expected);
        let last: Vec<_> = expected.lines().last().unwrap().split(',').collect();
        let screen = text(&format!("show {file} --size 120x35"));
        assert!(screen.contains(&format!("Room {} of", last[3])), "{screen}");
        let score =
            screen.split_once("SCORE ").and_then(|(_, rest)| rest.split_whitespace().next());
        assert_eq!(score, Some(last[6]), "{screen}");
    }
}

/// Each link in the file was made after the moves and the keys beside it.
#[test]
fn links_v1_open_the_state_that_they_were_made_in() {
    for line in include_str!("../data/stored/links_v1.tsv").lines().skip(1) {
        let [link, moves, keys] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let [opened, made] =
            [options(link), Options::new().moves(moves).keys(keys)].map(|options| {
                let mut browser = options.browser().unwrap();
                // Redrawing clears the notice.
                browser.handle(Event::Key(Key::Ctrl('l')));
                browser.screen().to_string()
            });
        assert_eq!(opened, made, "{link}");
    }
}

#[test]
fn a_link_may_call_the_jungle_browse() {
    for link in ["view=browse", "view=Browse"] {
        assert_eq!(options(link).browser().unwrap().view(), View::Jungle);
    }
}

#[test]
fn links_v2_keep_every_part_of_their_state() {
    for link in include_str!("../data/stored/links_v2.txt").lines() {
        let (mut stored, browser) = (pairs(link), options(link).browser().unwrap());
        let mut kept = browser.options();
        let Some((_, step)) = stored.iter().find(|(name, _)| *name == "lesson").cloned() else {
            stored.sort();
            kept.sort();
            assert_eq!(kept, stored, "{link}");
            continue;
        };
        // A detour keeps its room and its register, and PageDown leads on from it.
        stored.retain(|(name, _)| !["lesson", "guess", "predict"].contains(name));
        let state = of_pairs(&stored).browser().unwrap();
        if browser.is_in_lesson() {
            let is_guessed = step == "9" || (step == "7" && link.contains("guess"));
            assert_eq!(kept.iter().any(|(name, _)| *name == "guess"), is_guessed, "{link}");
        } else {
            kept.retain(|(name, _)| !["bookmark", "marks"].contains(name));
            assert_eq!(kept, state.options(), "{link}");
        }
        assert!(stored.is_empty() || browser.walk() == state.walk(), "{link}");
        let next = Some(step.parse::<u8>().unwrap() + 1).filter(|&next| next <= 43);
        let next = next.map_or("result".to_owned(), |next| next.to_string());
        assert!(after(browser, Key::PageDown).options().contains(&("lesson", next)));
    }
}

#[test]
fn links_v3_keep_the_lesson_the_run_behind_it_and_the_bookmark() {
    let interrupted = options("lesson=8&interrupted=--moves 9R").browser().unwrap();
    assert_eq!(after(interrupted, Key::Esc).walk().harry().room().number(), 10);

    let bookmarked = options("moves=9R&bookmark=20").browser().unwrap();
    assert_eq!(bookmarked.walk().harry().room().number(), 10);
    assert!(after(bookmarked, Key::PageDown).screen().to_string().contains("LESSON 20/43"));

    let with_text = options("lesson=5").set("lesson-text", LESSON_V1).unwrap();
    assert!(with_text.screen().unwrap().to_string().contains("LESSON 5/16"));
}

/// Its answer lines have words round their values, and several spellings.
#[test]
fn commonmark_lesson_files_and_their_links_ask_the_same_questions() {
    for lesson in [
        include_str!("../data/stored/lesson_commonmark.md"),
        include_str!("../data/stored/lesson_link_v5.txt"),
    ] {
        for (step, answer) in
            (1..).zip(["fifteen", "12", "p0 = 1, p3 = 1", "all zeros", "b", "1+x+x^4", "crocs"])
        {
            let options = options(&format!("lesson={step}")).set("lesson-text", lesson).unwrap();
            let keys = format!("{} Enter", answer.replace(' ', " Space "));
            assert!(
                options.keys(keys).screen().unwrap().to_string().contains("Correct"),
                "{answer}"
            );
        }
    }
}

#[test]
fn lesson_files_v1_ask_the_same_questions() {
    let answers = [
        (3, "110"),
        (6, "10110010"),
        (8, "0110"),
        (9, "1100"),
        (10, "0"),
        (11, "p3,p0"),
        (13, "0011"),
        (14, "01010010"),
        (15, "128"),
    ];
    for step in 1..=16 {
        let options = options(&format!("lesson={step}")).set("lesson-text", LESSON_V1).unwrap();
        let answer = answers.iter().find(|(asked, _)| *asked == step);
        assert_eq!(options.browser().unwrap().is_at_question(), answer.is_some(), "{step}");
        if let Some((_, answer)) = answer {
            let screen = options.keys(format!("{answer} Enter")).screen().unwrap().to_string();
            assert!(screen.contains("Correct"), "{screen}");
        }
    }
}
