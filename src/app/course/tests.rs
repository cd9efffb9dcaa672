use itertools::Itertools;

use super::*;
use crate::{
    ShiftRegister,
    app::{
        Notice, Scope, View,
        testing::{app_after, at_step, mark, press},
    },
    screens::Options,
    view::summary,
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
fn leaving_gives_back_the_run_and_coming_back_keeps_the_step_and_what_was_typed() {
    let before = app_after("9R", "i Tab v");
    let mut app = before.clone();
    press(&mut app, &"PageDown ".repeat(13));
    for mut app in [reopened(&app), app] {
        press(&mut app, "101 Esc");
        assert_eq!((number(&app), &app.state), (None, &before.state));
        for (mut app, typed) in [(reopened(&app), ""), (app.clone(), "101")] {
            press(&mut app, "PageDown");
            assert_eq!((number(&app), app.input().unwrap().value()), (Some(13), typed));
        }
        press(&mut app, "u");
        assert_eq!(app.walk().room().number(), 9);
    }
    let notice = opened(&[("bookmark", "9")]).notice;
    assert_eq!(notice, Some(Notice::Info("Press PageDown to go back to the lesson.".to_owned())));
}

#[test]
fn neither_the_walk_of_step_26_nor_the_interrupted_run_can_be_lost() {
    let mut app = opened(&[("lesson", "26"), ("interrupted", "--moves 9R")]);
    let room = |app: &App| app.walk().room().number();
    for (keys, step, walked) in
        [("t lllll Esc", None, 17), ("PageDown", Some(27), 1), ("Esc", None, 17)]
    {
        press(&mut app, keys);
        assert_eq!((number(&app), room(&app)), (step, walked));
        for mut app in [reopened(&app), app.clone()] {
            press(&mut app, "Esc uuuuuu");
            assert_eq!((room(&app), app.moves().steps.len()), (10, 9));
        }
    }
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
fn a_room_changes_a_slide_and_any_other_state_is_a_try_of_it() {
    for step in ["7", "13"] {
        let mut app = opened(&[("lesson", step), ("room", "50")]);
        assert_eq!((app.walk().room().number(), number(&app)), (50, step.parse().ok()));
        assert_eq!(reopened(&app).options(), app.options());
        let answer = if step == "7" { app.next_state() } else { app.world().setup().state };
        assert_eq!(mark(&mut app, &answer.binary()), "Correct");
    }
    let own_room = opened(&[("lesson", "7"), ("room", "2")]);
    assert_eq!((own_room.scope(), own_room.options()), (at_step(7).scope(), at_step(7).options()));
    for view in [View::Jungle, View::Map] {
        let mut app = opened(&[("lesson", "7"), ("view", view.name())]);
        assert_eq!((app.scope(), app.walk().room().number()), (Scope::View(view), 2));
        press(&mut app, "PageDown");
        assert_eq!(number(&app), Some(8));
    }
}

#[test]
fn the_result_counts_each_question_and_leads_back_to_those_that_are_left() {
    let mut app = at_step(7);
    press(&mut app, "00010010 Enter Enter Space 00000000 Enter 00100101 Enter");
    press(&mut app, &"PageDown ".repeat(35));
    let marks =
        |app: &App| app.lesson().questions().take(4).map(|step| app.mark_at(step)).collect_vec();
    for mut app in [reopened(&app), app.clone()] {
        assert_eq!(marks(&app), [Mark::First, Mark::Later, Mark::NotYet, Mark::NotYet]);
        assert!(summary(&app).starts_with("Your result: 2 of 15 right: 1 first time and 1 later."));
        press(&mut app, "Enter crocs Enter Enter");
        assert_eq!((app.scope(), marks(&app)[2]), (Scope::Result, Mark::Later));
        press(&mut app, "Click:5,13");
        assert!(number(&app).is_some_and(|step| step > 13) && app.question().is_some());
    }
    assert_eq!(app.link(), [("lesson", "1".to_owned())]);
    assert!(Options::new().set("marks", "first 8").unwrap().browser().is_err());
}

#[test]
fn a_link_has_no_answer_note_or_comment_and_a_lesson_only_while_it_is_on_show() {
    let mut app = app_after("9R", "");
    let lesson = ATTACK.replace("### 3.", "<!-- psst -->\n\n[//]: # (psst)\n\n### 3.");
    app.open_lesson(Some(&lesson)).unwrap();
    press(&mut app, "PageDown PageDown 110 Enter");
    let link = app.link();
    let [("lesson", step), ("lesson-text", text)] = &link[..] else { panic!("{link:?}") };
    assert!(step == "3" && !text.contains("psst") && !text.contains("Paar and Pelzl"));
    assert_eq!(
        format!("{:?}", read_lesson(text).unwrap().steps),
        format!("{:?}", app.lesson().steps)
    );
    press(&mut app, "Esc");
    assert_eq!(app.link(), [("moves", "9R".to_owned())]);
    assert!(app_after("", "Tab p 89 Enter").link().contains(&("predict", "1".to_owned())));
}

#[test]
fn a_state_that_is_asked_for_can_be_given_by_touch() {
    for (step, row) in [(13, 8), (16, 8)] {
        let mut app = at_step(step);
        press(&mut app, &format!("Click:19,{row} Enter"));
        assert!(app.question().unwrap().is_answered(), "{step}");
    }
}

#[test]
fn a_teachers_lesson_is_kept_in_the_options() {
    let mut app = app_after("3R", "");
    app.open_lesson(Some(ATTACK)).unwrap();
    press(&mut app, "PageDown PageDown");
    assert_eq!(mark(&mut reopened(&app), "110"), "Correct");
    press(&mut app, "Esc");
    let mut app = reopened(&app);
    assert_eq!((number(&app), app.walk().room().number()), (None, 4));
    press(&mut app, "PageDown");
    assert_eq!((number(&app), app.lesson().steps.len()), (Some(3), 16));
}

#[test]
fn a_clicker_that_sends_only_arrows_gives_the_whole_lesson() {
    let mut app = at_step(1);
    for step in 1..=43 {
        assert_eq!(number(&app), Some(step));
        if app.question().is_some() {
            let mut back = app.clone();
            press(&mut back, "Left");
            press(&mut app, "Right");
            assert_eq!([number(&back), number(&app)], [Some(step - 1), Some(step)]);
        }
        press(&mut app, "Right");
    }
    assert_eq!(app.scope(), Scope::Result);
    for (keys, step) in [("Right", 8), ("Space", 8), ("Left", 6)] {
        let mut app = at_step(7);
        press(&mut app, &format!("00010010 Enter {keys}"));
        assert_eq!(number(&app), Some(step));
    }
}

#[test]
fn going_on_marks_a_reply_first_and_an_answer_that_was_seen_is_right_only_later() {
    for (step, keys, marks) in [
        (9, "00100101 PageDown", "first 9"),
        (9, "00100100 PageDown", "not-yet 9"),
        (9, "001 PageDown PageUp 00101 Enter", "later 9"),
        (8, "PageUp 00010010 Enter", "later 7"),
    ] {
        let mut app = at_step(step);
        press(&mut app, keys);
        assert_eq!(app.course.marks.to_string(), marks);
    }
}

#[test]
fn a_try_before_a_question_hides_the_answers() {
    for (step, is_hidden) in [(10, true), (34, true), (14, false)] {
        let mut app = at_step(step);
        press(&mut app, "t");
        assert_eq!(app.hides_answers(), is_hidden);
    }
}

#[test]
fn a_result_outlasts_another_lesson() {
    let mut app = opened(&[("lesson-text", ATTACK), ("lesson", "result"), ("marks", "first 3")]);
    let before = app.options();
    app.open_lesson(None).unwrap();
    assert_eq!(app.course.marks.to_string(), "");
    let mut linked = opened(&[("lesson-text", ATTACK)]);
    linked.follow(app.clone());
    assert!(linked.course.marks.to_string().starts_with("first 3"));
    app.open_last_lesson();
    assert_eq!(app.options(), before);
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
        (10, u8::from(taps.contains(&2)).to_string()),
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
