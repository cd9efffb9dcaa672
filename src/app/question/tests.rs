use crate::app::{
    App,
    testing::{at_step, giving, mark, press},
};
use crate::lesson::Marking;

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
        (7, &["00010010", "0001 0010", "0x12", "0b00010010"][..]),
        (11, &["crocodiles", "Crocs!", "It has crocodiles."]),
        (13, &["10111000"]),
        (18, &["15", "15 steps", " It takes 15 Steps. "]),
        (24, &["5", "five steps"]),
        (22, &["255", "255 rooms"]),
        (31, &["10011 11100", "1001111100", "10011, 11100"]),
        (33, &["b4 b2", "b2, b4", "B4 and B2", "4,2", "b2", "b4b2", "b4+b2", "b4=1, b2 = 1"]),
        (38, &["gone", "GONE", "g o n e", "\"gone\""]),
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
                ("", "press PageDown to skip"),
                ("00010010", "Correct"),
            ][..],
        ),
        (13, &[("00111000", "b7 is off"), ("01110000", "The shift is off")]),
        (
            18,
            &[
                ("16", "Count the steps"),
                ("9", "Check your working"),
                ("1.5", "one number"),
                ("15 or 16", "one number"),
                ("-15", "one number"),
            ],
        ),
        (22, &[("256 rooms", "stuck")]),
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
fn a_right_answer_in_a_sentence_is_correct() {
    let cases = [
        (
            7,
            "it is 00010010 | 0001_0010 | [0,0,0,1,0,0,1,0] | 10001001 becomes 00010010 | I think it's 0x12",
        ),
        (
            7,
            "the next state is 0001 0010, because the taps give 0 | shift left and add a 0, so 00010010",
        ),
        (
            11,
            "the hazard is crocodiles | its crocodiles | three crocodiles | 100 crocodiles | crocs (100)",
        ),
        (16, "01000110 also steps to 10001100"),
        (
            18,
            "the period is 15 | 15steps | fifteen | 15 steps until 0001 comes back | 2^4 - 1 = 15",
        ),
        (
            18,
            "0001 comes back after 15 steps | 15, not 16 | Starting from 0001, it takes 15 steps.",
        ),
        (20, "all zeros | the missing one is 0000"),
        (
            22,
            "255 states | two hundred and fifty-five | 255 (256 - 1) | 255, every state except zero",
        ),
        (24, "05 | only five this time"),
        (33, "b4 xor b2 | the other tap is b2 | cells 4 and 2 | b4=1, b3=0, b2=1"),
        (35, "01101 and 11010 | the ten key bits are 01101 then 11010"),
        (38, "It is GONE | G-O-N-E | GO + NE = GONE | the last two are NE, so the word is “gone”"),
        (
            40,
            "you need 128 bits for 64 cells | 128: 64 for the state and 64 for the taps | 2 x 64 = 128",
        ),
    ];
    assert_eq!(faults(&cases, |verdict| *verdict == Verdict::Correct), [""; 0]);
}

#[test]
fn a_right_answer_is_never_called_wrong() {
    let cases = [
        (7, "18 | no idea why but 00010010"),
        (11, "crocodils | snapping crocodiles | a pond full of crocs"),
        (22, "2^8 - 1 | 256 minus 1 | one less than 256 | 2⁸−1"),
        (33, "x^5+x^3+1 | 10100"),
        (40, "twice 64 | 64 + 64 | double the cells"),
    ];
    assert_eq!(faults(&cases, |verdict| *verdict != Verdict::Wrong), [""; 0]);
}

#[test]
fn a_wrong_answer_is_never_correct() {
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
        (22, "255 + 1 | 255, so 256 | 255 (plus 1) | 255k | 255, and one more | 256 = 255 + 1"),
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
        ("`l’état`", "c'est l'e\u{301}tat", Correct),
        ("`Größe`", "grosse", Correct),
        ("`15`", "１５", Correct),
        ("`65535`", "65,535", Correct),
        ("`x^4+x+1`", "1+x+x^4", Correct),
        ("`x^4+x+1`", "it is x⁴ + x + 1", Correct),
        ("`x^4+x+1`", "x^4+x^3+1", Wrong),
        ("`1,5`", "15", Wrong),
        ("`1,5`", "1.5", Correct),
        ("`0110`", "110", Wrong),
        ("`où`\n- slip `ou`: Mind the accent.", "ou", Wrong),
        ("`où`\n- slip `ou`: Mind the accent.", "où", Correct),
        ("`b`", "b)", Correct),
        ("`b`", "I'd say (B)", Correct),
        ("`b`", "b) 16 states", Correct),
        ("`b`", "16 states", Unmarked),
        ("`b`", "a", Wrong),
        ("`a`", "a register", Unmarked),
        ("`Galois`", "b", Unmarked),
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
