use itertools::Itertools;
use proptest::prelude::*;

use crate::app::{
    App,
    testing::{at_step, giving, mark, press},
};
use crate::lesson::Marking;
use crate::testing::seeded;

#[derive(Debug, PartialEq)]
enum Verdict {
    Correct,
    Wrong,
    Unmarked,
}

fn verdict(mut app: App, typed: &str) -> Verdict {
    mark(&mut app, typed);
    match app.question().unwrap().last_try.as_ref().map(|last| &last.mark) {
        Some(Marking::Correct) => Verdict::Correct,
        Some(Marking::Wrong(_)) => Verdict::Wrong,
        None => Verdict::Unmarked,
    }
}

fn asking(answer: &str) -> App {
    giving(&format!("### board\nWhich?\na) 8 cells\nb) 16 states\n- answer: {answer}"))
}

/// Each case is a step and some replies, parted by bars.
fn faults(cases: &[(usize, &str)], is_allowed: impl Fn(&Verdict) -> bool) -> Vec<String> {
    let replies = cases
        .iter()
        .flat_map(|&(step, replies)| replies.split(" | ").map(move |reply| (step, reply)));
    let marked = replies.map(|(step, reply)| (step, reply, verdict(at_step(step), reply)));
    marked.filter(|(.., verdict)| !is_allowed(verdict)).map(|fault| format!("{fault:?}")).collect()
}

#[test]
fn answers_are_read_as_people_write_them() {
    for (number, spellings) in [
        (7, &["00010010", "0001_0010", "[0,0,0,1,0,0,1,0]", "0001 0010", "0x12", "0b00010010"][..]),
        (11, &["crocodiles", "Crocs.", "crocodile"]),
        (13, &["10111000"]),
        (18, &["15", "15 steps", " 15 Steps. ", "15steps", "fifteen"]),
        (24, &["5", "05", "five steps"]),
        (22, &["63", "63 steps"]),
        (31, &["10011 11100", "1001111100", "10011, 11100"]),
        (
            33,
            &[
                "b4 b2",
                "b2, b4",
                "B4 and B2",
                "4,2",
                "b2",
                "b4b2",
                "b4+b2",
                "b4 xor b2",
                "b4=1, b3=0, b2=1",
                "b4=1, b2 = 1",
            ],
        ),
        (38, &["gone", "GONE", "g o n e"]),
        (40, &["128", "128 bits"]),
    ] {
        for answer in spellings {
            assert_eq!(mark(&mut at_step(number), answer), "Correct", "{answer}");
        }
    }
}

#[test]
fn a_wrong_answer_gets_a_reason_that_fits_it_and_another_try() {
    for (number, tries) in [
        (
            7,
            &[
                ("00010011", "the new b0 is off"),
                ("01000100", "The shift is off"),
                ("0001001", "it has 7 bits"),
                (" ", "press → to skip"),
                ("00010010", "Correct"),
            ][..],
        ),
        (13, &[("00111000", "b7 is off"), ("01110000", "The shift is off")]),
        (
            18,
            &[
                ("16", "Count the steps"),
                ("9", "Check your working"),
                ("1.5", "Check your working"),
                ("15 or 16", "one number"),
                ("-15", "Check your working"),
            ],
        ),
        (22, &[("64 steps", "stuck")]),
        (
            31,
            &[
                ("10011 01100", "The first 5 bits are right"),
                ("10011", "type all 10"),
                ("key", "0 or 1"),
            ],
        ),
        (
            33,
            &[
                ("b3", "From 10011, b4 and b3 miss 11100 at step 2: the new bits start 10, not 11"),
                ("b1 b4", "at step 1: the new bits start 0, not 1"),
                ("b7", "numbered 4 to 0"),
                ("b4", "b4 alone misses 11100"),
                ("b2 b1", "at step 1"),
                ("b2", "Correct"),
            ],
        ),
        (40, &[("128 bytes", "one number")]),
    ] {
        let mut app = at_step(number);
        for (answer, reason) in tries {
            let said = mark(&mut app, answer);
            assert!(said.contains(reason), "{answer}: {said}");
            assert_eq!(app.state, at_step(number).state);
        }
    }
}

#[test]
fn an_answer_is_edited_like_any_prompt() {
    let mut app = at_step(7);
    press(&mut app, "00010110 Left Left Backspace 0");
    assert_eq!(mark(&mut app, ""), "Correct");
}

#[test]
fn a_reply_that_is_more_than_one_value_is_unmarked() {
    let cases = [
        (7, "12 | 18 | it is 00010010 | x = 00010010 | >00010010 | 10001001 becomes 00010010"),
        (11, "the hazard is crocodiles | no crocodiles | crocs (100)"),
        (
            18,
            "15 states which is 16 steps | 15 is impossible | 15 cells | 16 states which is 15 steps",
        ),
        (22, "63, leaving out 0 | 2^6 - 1"),
        (24, "yes 5 | no, only 5"),
        (33, "2 taps | b2 is unused"),
    ];
    assert_eq!(faults(&cases, |verdict| *verdict == Verdict::Unmarked), [""; 0]);
}

#[test]
fn an_unmarked_reply_stays_in_the_field_and_costs_no_try() {
    let mut app = at_step(18);
    assert_eq!(
        mark(&mut app, "about 15"),
        "That cannot be marked: type just one number, in digits."
    );
    assert_eq!(app.input().unwrap().value(), "about 15");
    assert!(app.footer_bindings().iter().any(|binding| binding.footer == Some("clear")));
    press(&mut app, "Home Alt-d Enter");
    assert!(app.options().contains(&("marks", "first 18".to_owned())));
}

/// For each kind: a step, its right reply, and the additions that its notation allows.
const KINDS: [(&str, &str, &str); 8] = [
    ("board\nQ?\n- answer: `15` steps", "15", r"^0*15(steps)?\.?$"),
    ("board\nQ?\n- answer (bits): `0110`", "0110", r"^[01_,;()\[\]]+\.?$"),
    ("board\nQ?\n- answer: `0110`", "0110", r"^[01_,;()\[\]]+\.?$"),
    ("diagram `--room 2`\nQ?\n- answer (state): `0x12`", "00010010", r"^[01_,;()\[\]$%]+\.?$"),
    (
        "diagram `--width 5 --taps 4`\nQ?\n- answer (taps): `b2`",
        "b4 b2",
        r"^\$?b_?4([,;&+⊕$]|and|plus|with)?b_?2[.$]?$",
    ),
    ("board\nQ?\n- answer: `x^4+x+1`", "x^4 + x + 1", r"^[$1]?x\^\$?4\$?\+[$1]?x[$1]?\+\$?1[.$]?$"),
    ("board\nQ?\n\na) up\nb) far left\n- answer: `b`", "far left", r"^farleft\.?$"),
    ("board\nQ?\n- answer: `far left`", "far left", r"^farleft\.?$"),
];

fn any_word_or_sign() -> impl Strategy<Value = String> {
    let words = ["not", "no", "or", "is", "and", "with", "plus", "minus", "steps", "bits", "1"];
    prop_oneof![
        prop::sample::select(words.to_vec()).prop_map(str::to_owned),
        "[a-z]{2,7}",
        "[!-/:-@\\[-`{-~≠≈≤±¬²₂⊕×…]",
    ]
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_word_or_sign_added_to_a_right_reply_is_never_skipped(
        (step, right, allowed) in prop::sample::select(&KINDS),
        added in any_word_or_sign(),
        place in any::<prop::sample::Index>(),
        gap in " ?",
    ) {
        let app = giving(&format!("### {step}"));
        prop_assert_eq!(verdict(app.clone(), right), Verdict::Correct);
        let (before, after) = right.split_at(place.index(right.len() + 1));
        let reply = [before, &added, after].join(&gap);
        if verdict(app, &reply) == Verdict::Correct {
            let unspaced = reply.split_whitespace().join("");
            prop_assert!(regex_lite::Regex::new(allowed).unwrap().is_match(&unspaced), "{reply}");
        }
    }
}

#[test]
fn the_prompt_names_the_kind_and_a_phone_gets_its_keys() {
    use crate::lesson::Keyboard::*;
    for (app, name, keyboard) in [
        (at_step(7), "8 bits", Digits),
        (at_step(11), "a word or phrase", Text),
        (at_step(18), "a number", Digits),
        (at_step(31), "10 bits", Digits),
        (at_step(33), "names of cells", Text),
        (asking("`-0.5`"), "a number", Text),
        (asking("`x^2+1`"), "a polynomial", Text),
        (asking("`a`"), "choose a to b", Text),
    ] {
        let shown = crate::screens::Screen::from(crate::view::screen(&app, crate::view::USUAL));
        assert!(shown.to_string().contains(&format!("Answer ({name})")), "{shown}");
        assert_eq!(app.question().unwrap().scheme.keyboard(), keyboard);
    }
}

#[test]
fn a_choice_is_given_by_its_label_its_text_or_a_click() {
    for (choices, answer, right, wrong) in [
        ("a) 111\nb) 000", "b", ["B", "000", "(b)", "b) 000"], ["a", "111"]),
        ("1. 16\n2. 15", "2", ["2", "15", "2)", "2. 15"], ["1", "16"]),
        ("- A) up\n- B) down", "down", ["b", "Down.", "b.", "b) down"], ["a", "up"]),
    ] {
        let app = giving(&format!("### board\nWhich?\n{choices}\n\n- answer: `{answer}`"));
        assert!(right.iter().all(|typed| verdict(app.clone(), typed) == Verdict::Correct));
        assert!(wrong.iter().all(|typed| verdict(app.clone(), typed) == Verdict::Wrong));
        for (row, is_right) in [(4, false), (5, true)] {
            let mut app = app.clone();
            press(&mut app, &format!("Click:30,{row}"));
            let last = app.question().unwrap().last_try.as_ref().unwrap();
            assert_eq!(last.mark == Marking::Correct, is_right);
        }
    }
}

#[test]
fn these_right_answers_are_not_called_wrong() {
    let cases = [
        (7, "18 | no idea why but 00010010"),
        (11, "snapping crocodiles | a pond full of crocs"),
        (22, "2^6 - 1 | 64 minus 1 | one less than 64 | 2⁶−1"),
        (33, "x^5+x^3+1 | 10100"),
        (40, "twice 64 | 64 + 64 | double the cells"),
    ];
    assert_eq!(faults(&cases, |verdict| *verdict != Verdict::Wrong), [""; 0]);
}

#[test]
fn these_wrong_answers_are_not_correct() {
    let cases = [
        (7, "not 00010010 | 00010010 or 00010011 | 00010010 reversed | 100010010 | 0001 0010 1"),
        (
            11,
            "no crocodiles | crocodiles and snakes | 0 crocodiles | tar pit, crocodiles | it isn't crocodiles",
        ),
        (
            18,
            "not 15 | 15 or 16 | 1.5 | 1 5 | .15 | 15, 16 | 15 (16) | more than 15 | 15 plus one | 15²",
        ),
        (
            18,
            "fifteen hundred | 16, as 15 is too few | 15, no wait, 16 | 15 as well as 16 | ce n'est pas 15",
        ),
        (22, "63 + 1 | 63, so 64 | 63 (plus 1) | 63k | 63, and one more | 64 = 63 + 1"),
        (24, "twenty five | 1.5 | 5.5 | 5 - 1"),
        (33, "not b2 | b2 and b3 | b2 = 0 | b2 is not a tap | everything except b2"),
        (38, "not gone | goner | gone fishing | NE"),
        (40, "128 bytes | half of 128 | 128 per cell | 2^128"),
    ];
    assert_eq!(faults(&cases, |verdict| *verdict != Verdict::Correct), [""; 0]);
}

#[test]
fn one_normal_form_serves_the_file_and_the_pupil() {
    use Verdict::*;
    for (answer, typed, meant) in [
        ("`l’état`", "l'état", Correct),
        ("`l’état`", "L'ETAT.", Correct),
        ("`l’état`", "l'e\u{301}tat", Correct),
        ("`l’état`", "c'est l'état", Unmarked),
        ("`7`", "≠7", Unmarked),
        ("`7`", "!= 7", Unmarked),
        ("`7`", "!7", Unmarked),
        ("`seed ≠ 0`", "seed = 0", Wrong),
        ("`left`", "left to right", Unmarked),
        ("`no`", "i have no answer", Unmarked),
        ("`2^n - 1`", "2^{n-1}", Wrong),
        ("`2^n - 1`", "2ⁿ−1", Correct),
        ("`2⁴ steps`", "24 steps", Wrong),
        ("`x^4+x+1`", "x(x^4+x+1)", Unmarked),
        ("`n^2+1`", "n^2-1", Unmarked),
        ("`yes`", "no", Wrong),
        ("`<<`", ">>", Wrong),
        ("`-1`", "1", Wrong),
        ("`0.5`", ".5", Correct),
        ("`0.5`", "0.50", Correct),
        ("`65535`", "65 535", Correct),
        ("`10, 11`", "10,11", Correct),
        ("`Größe`", "grosse", Correct),
        ("`15`", "１５", Correct),
        ("`65535`", "65,535", Correct),
        ("`x^4+x+1`", "1+x+x^4", Correct),
        ("`x^4+x+1`", "x⁴ + x + 1", Correct),
        ("`x^4+x+1`", "x^4+x^3+1", Wrong),
        ("`1,5`", "15", Wrong),
        ("`1,5`", "1.5", Correct),
        ("`0110`", "110", Unmarked),
        ("`0110`", "01 10", Correct),
        ("`0110` or `110` or `1001`", "1001", Correct),
        ("`où`\n- slip `ou`: Mind the accent.", "ou", Wrong),
        ("`où`\n- slip `ou`: Mind the accent.", "où", Correct),
        ("`b`", "b)", Correct),
        ("`b`", "I'd say (B)", Unmarked),
        ("`b`", "b) 16 states", Correct),
        ("`b`", "16 states", Correct),
        ("`b`", "a", Wrong),
        ("`a`", "a register", Unmarked),
        ("`Galois`", "b", Wrong),
        ("`Galois`", "it is Fibonacci", Wrong),
        ("`no`", "No.", Correct),
        ("`no`", "yes", Wrong),
    ] {
        assert_eq!(verdict(asking(answer), typed), meant, "{answer} {typed}");
    }
    let mut attack = giving(include_str!("../../../examples/attack.md"));
    press(&mut attack, &"PageDown ".repeat(10));
    assert_eq!(verdict(attack.clone(), "p0=1,p1=0,p2=0,p3=1"), Correct);
    assert_eq!(verdict(attack, "p0=1,p1=1,p2=0,p3=1"), Wrong);
}
