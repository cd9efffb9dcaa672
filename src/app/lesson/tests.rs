use itertools::Itertools;

use super::*;
use crate::{
    ShiftRegister,
    app::{
        Marking, Notice, Scope,
        testing::{app_after, at_step, press},
    },
    screens::Options,
};

const STEPS: &str = include_str!("../../../docs/lesson-steps.md");
const ATTACK: &str = include_str!("../../../examples/attack.md");

/// `Correct`, the reason that it is wrong, or why it cannot be read.
fn mark(app: &mut App, answer: &str) -> String {
    app.paste(answer);
    press(app, "Enter");
    match (&app.notice, app.question().unwrap().last_try.as_ref().map(|last| &last.mark)) {
        (Some(Notice::Refusal(text)), _) | (_, Some(Marking::Wrong(text))) => text.clone(),
        _ => "Correct".to_owned(),
    }
}

fn opened(options: &[(&str, &str)]) -> App {
    let all = options.iter().try_fold(Options::new(), |all, (name, value)| all.set(name, value));
    all.unwrap().browser().unwrap().app
}

fn reopened(app: &App) -> App {
    let options = app.options();
    opened(&options.iter().map(|(name, value)| (*name, value.as_str())).collect_vec())
}

fn number(app: &App) -> Option<usize> {
    app.lesson_step().map(|step| step.number)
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
                ("", "Type your answer"),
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
            assert_eq!(app.state_options(), at_step(number).state_options());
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
fn leaving_gives_back_the_run_and_coming_back_keeps_the_step() {
    let before = app_after("9R", "i Tab v");
    let mut app = before.clone();
    press(&mut app, &"PageDown ".repeat(13));
    for mut app in [reopened(&app), app] {
        press(&mut app, "101 Esc");
        assert_eq!((number(&app), app.state_options()), (None, before.options()));
        for mut app in [reopened(&app), app.clone()] {
            press(&mut app, "PageDown");
            assert_eq!((number(&app), app.scope()), (Some(13), Scope::Question(Asker::Lesson)));
        }
        press(&mut app, "u");
        assert_eq!(app.walk().room().number(), 9);
    }
}

#[test]
fn enter_goes_on_from_any_step_and_a_resumed_bookmark_says_how_to_go_back() {
    let mut app = at_step(8);
    press(&mut app, "Enter");
    assert_eq!(number(&app), Some(9));
    let notice = opened(&[("bookmark", "9")]).notice;
    assert_eq!(notice, Some(Notice::Info("PageDown goes back to the lesson.".to_owned())));
}

#[test]
fn esc_at_a_question_leaves_nothing_of_its_state() {
    for step in [7, 11, 13, 16, 27, 31] {
        let mut app = at_step(step);
        press(&mut app, "Esc");
        assert_eq!(app.options(), [("bookmark", step.to_string())]);
    }
}

#[test]
fn options_change_a_steps_room_or_view() {
    for step in ["7", "13"] {
        let mut app = opened(&[("lesson", step), ("room", "50")]);
        assert_eq!(
            (app.walk().room().number(), app.figure()),
            (50, at_step(step.parse().unwrap()).figure())
        );
        assert_eq!(reopened(&app).scope(), app.scope());
        let answer = if step == "7" { app.next_state() } else { app.world().setup().state };
        assert_eq!(mark(&mut app, &answer.binary()), "Correct");
    }
    assert_eq!(opened(&[("lesson", "4"), ("room", "50")]).figure(), Some(Figure::Shift));
    for view in [View::Jungle, View::Map] {
        let app = opened(&[("lesson", "7"), ("view", view.name())]);
        assert_eq!((app.scope(), app.figure()), (Scope::View(view), None));
    }
}

#[test]
fn a_lesson_reads_the_same_however_it_was_saved() {
    let read = |text: &str| format!("{:?}", Lesson::read(text).unwrap().steps);
    for variant in [
        STEPS.replace('\n', "\r\n"),
        STEPS.replace('\n', "\r"),
        STEPS.replace('\n', "  \n\n"),
        format!("\u{FEFF}{}", &STEPS[STEPS.find("## A").unwrap()..]),
        STEPS.replace("\n    ", "\n\t"),
        STEPS
            .replace("\n- answer", "\n* Answer")
            .replace("\n- slip", "\nSLIP")
            .replace(". scene", ". Scene"),
        STEPS.replace(": The shift is fine, but", ": The shift\n  is fine, but"),
        STEPS.replace("    b3 b2", "```\nb3 b2").replace("x^5+x^4+1\n", "x^5+x^4+1\n```\n"),
    ] {
        assert!(read(&variant) == read(STEPS), "{variant}");
    }
}

#[test]
fn a_mistake_names_its_line_and_changes_nothing() {
    let asked = "### 1. diagram\nWhich?\n";
    for (text, message) in [
        (String::new(), "it holds no steps"),
        ("x".repeat(70_000), "larger than 64 KiB"),
        ("## One\nLost words\n### 1. scene\nA".to_owned(), "line 2: this is in no step"),
        ("### 1. scene\nA\n### 3. scene\nB".to_owned(), "line 3: this is step 2"),
        ("### 1. scene\nA\n#### 2. scene\nB".to_owned(), "line 3: a topic's heading"),
        ("\n### 1. scena\nA".to_owned(), "line 2: 'scena' is not one of scene"),
        ("### 1. scene\n".to_owned(), "line 1: this step has no words"),
        ("### 1. scene `--room 0`\nA".to_owned(), "line 1: --room: there is no room"),
        ("### 1. scene `--rom 1`\nA".to_owned(), "line 1: --rom is not an option"),
        ("### 1. scene `room 1`\nA".to_owned(), "line 1: 'room 1' is not an option"),
        ("### 1. scene `--room 1` too\nA".to_owned(), "line 1: 'scene `--room 1` too' should be"),
        ("### 1. scene `--room 1 --room 2`\nA".to_owned(), "line 1: --room is given twice"),
        ("### 1. scene `--hide-answers 5`\nA".to_owned(), "line 1: --hide-answers takes no value"),
        ("### 1. scene `--lesson 1`\nA".to_owned(), "line 1: --lesson cannot be used here"),
        ("### 1. scene `--moves 2000R`\nA".to_owned(), "line 1: a step can make at most 1000"),
        ("### 1. scene\nA\n\n    row".to_owned(), "line 1: this step has indented rows"),
        ("### 1. states\nA".to_owned(), "line 1: there are no states"),
        ("### 1. board\nA\n```\nrow".to_owned(), "line 3: this ``` is never closed"),
        ("### 1. board\ncaf\u{FFFD}".to_owned(), "line 2: this is not UTF-8"),
        (format!("### 1. board\n{}", "a".repeat(301)), "line 1: this text has 301 letters"),
        (format!("{asked}- anwser: `1`"), "line 3: 'anwser' is not one of answer, slip"),
        (format!("{asked}Answer: 15"), "line 3: '15' needs what a pupil would type"),
        (format!("{asked}- answer (stat): `1`"), "line 3: 'stat' is not one of words"),
        (
            format!("{asked}- answer (state): `10001000`"),
            "line 3: '10001000' cannot be right, as the answer is 10001001",
        ),
        (format!("{asked}- slip `1`: No."), "line 3: the list must start with the answer"),
        (format!("{asked}- answer: `1`\n- slip `1`: No."), "line 4: '1' is the right answer"),
        (format!("{asked}- answer: `1`\n- slip `2`"), "line 4: this slip needs a colon"),
        (format!("{asked}- answer: `1`\n- answer: `2`"), "line 4: a step has one answer"),
        (format!("{asked}- answer (bits): `101`\n- slip `10`: No."), "line 4: it has 2 bits"),
    ] {
        let mut app = app_after("3R", "PageDown");
        let before = app.options();
        let error = app.open_lesson(&text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
        assert_eq!(app.options(), before);
    }
}

#[test]
fn a_teachers_lesson_is_kept_in_the_options() {
    let mut app = app_after("3R", "");
    app.open_lesson(ATTACK).unwrap();
    press(&mut app, "PageDown PageDown");
    assert_eq!(mark(&mut reopened(&app), "110"), "Correct");
    press(&mut app, "Esc");
    let mut app = reopened(&app);
    assert_eq!((number(&app), app.walk().room().number()), (None, 4));
    press(&mut app, "PageDown");
    assert_eq!((number(&app), app.lesson().steps.len()), (Some(3), 16));
}

/// A student's answers come from the boards and from Berlekamp-Massey, and not from the file's.
#[test]
fn the_attack_lesson_is_true() {
    let at = |number: usize| opened(&[("lesson-text", ATTACK), ("lesson", &number.to_string())]);
    let row = |number: usize, index: usize| {
        let digits = at(number).lesson_step().unwrap().board[index][1].replace(' ', "");
        digits.chars().map(|digit| digit == '1').collect_vec()
    };
    let xor = |a: Vec<bool>, b: Vec<bool>| a.iter().zip(b).map(|(a, b)| a ^ b).collect_vec();
    let spelled = |bits: &[bool]| bits.iter().map(|&bit| u8::from(bit)).join("");
    let seen = xor(row(6, 0), row(6, 2));
    let found = ShiftRegister::recover(seen.clone()).unwrap();
    let stream = found.output().take(16).collect_vec();
    assert_eq!(row(14, 1), stream[8..]);
    assert!(ShiftRegister(at(12).world().setup()).output().take(16).eq(stream.clone()));
    let taps = found.0.lfsr.characteristic().powers().skip(1).collect_vec();
    for (start, equation) in at(10).lesson_step().unwrap().board.iter().enumerate() {
        let terms = (0..4).filter(|k| stream[start + k]).map(|k| format!("p{k}")).join(" ⊕ ");
        assert_eq!(equation[1..], [terms, format!("= {}", u8::from(stream[start + 4]))]);
    }
    let answers = [
        (3, at(3).next_state().binary()),
        (6, spelled(&seen)),
        (8, spelled(&stream[1..5])),
        (9, spelled(&stream[2..6])),
        (10, format!("p2 = {}", u8::from(taps.contains(&2)))),
        (11, taps.iter().map(|k| format!("p{k}")).join(" ")),
        (13, spelled(&stream[8..12])),
        (14, spelled(&xor(row(14, 1), row(14, 2)))),
        (15, (2 * 64).to_string()),
    ];
    assert!(
        (1..=16)
            .filter(|&number| at(number).question().is_some())
            .eq(answers.iter().map(|pair| pair.0))
    );
    for (number, answer) in answers {
        assert_eq!(mark(&mut at(number), &answer), "Correct", "{number}");
    }
}
