use itertools::Itertools;

use super::*;
use crate::{
    ShiftRegister,
    app::{
        Notice, Scope,
        testing::{app_after, at_step, mark, press},
    },
    screens::Options,
};

const ATTACK: &str = include_str!("../../../examples/attack.md");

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
