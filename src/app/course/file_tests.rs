use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::{
    app::testing::{app_after, giving, mark, press},
    testing::seeded,
    view::{self, USUAL},
};

const STEPS: &str = include_str!("../../../docs/lesson-steps.md");

fn step(body: &str) -> crate::app::App {
    giving(&format!("### 1. board\n{body}"))
}

/// The lines of the screen between the title and the footer, without the blank ones.
fn shown(app: &crate::app::App) -> String {
    let screen = crate::screens::Screen::from(view::screen(app, USUAL)).to_string();
    let body = screen.lines().skip(1).take(21).filter(|line| !line.is_empty());
    body.map(|line| &line[1..]).join("\n")
}

#[test]
fn a_lesson_reads_the_same_however_it_was_saved() {
    let read = |text: &str| format!("{:?}", read_lesson(text).unwrap().steps);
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
        STEPS
            .replace("    b3 b2", "```\nb3 b2")
            .replace("    b7 b5", "b7 b5")
            .replace("x^5+x^4+1\n", "x^5+x^4+1\n```\n"),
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
        ("### 1. states\nA".to_owned(), "line 1: there are no states"),
        ("### 1. board\nA\n```\nrow".to_owned(), "line 3: this ``` is never closed"),
        (format!("### 1. board\n{}", "a ".repeat(900)), "line 1: this step is too long"),
        (format!("{asked}- answer: \x007\0"), "line 3: this is a NUL"),
        (format!("{asked}- Réponse : `7`"), "line 3: 'Réponse' is not one of answer"),
        (format!("{asked}- Válasz: `7`"), "line 3: 'Válasz' is not one of answer"),
        (format!("{asked}anwser: `7`"), "line 3: 'anwser' is not one of answer"),
        (format!("{asked}- answer: `7`\n- hint: Count."), "line 4: 'hint' is not one of answer"),
        (format!("{asked}- answer: `7`\nHint: start from `001`."), "line 4: this goes on from"),
        (format!("{asked}- answer: `7`, not `8`"), "line 3: every value on this line is right"),
        (format!("{asked}Think. Answer: `7`"), "line 3: an answer must start a line"),
        (format!("{asked}```\n- answer: `7`\n```"), "line 4: this is in a block of code"),
        (format!("{asked}<details>7</details>"), "line 3: a folded part cannot be shown"),
        (format!("{asked}<!-- it is 7"), "line 3: this comment has no -->"),
        (
            format!("{asked}- answer (taps): `b7 b5`"),
            "line 3: the step's register has all of these",
        ),
        (
            "### board `--register 'width 4 taps 3 seed 0'`\nWhich?\n- answer (taps): `b2`"
                .to_owned(),
            "line 3: the step's state sticks",
        ),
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
        let error = app.open_lesson(Some(&text)).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
        assert_eq!(app.options(), before);
    }
}

#[test]
fn every_mistake_is_named_in_one_run() {
    let lesson = "### bord\nA\n- slip `1`: No.\n### board\nB?\n- answer: 7\n- slip `8`\n### scene `--room 0`\nC";
    let error = read_lesson(lesson).unwrap_err().to_string();
    let lines = error.lines().map(|line| line.split(':').next().unwrap()).collect_vec();
    assert_eq!(lines, ["line 1", "line 6", "line 7", "line 8"], "{error}");
    assert_eq!(BUILT_IN.to_string(), "43 steps and 15 questions");
    assert_eq!(BUILT_IN.warnings, []);
}

#[test]
fn markdown_is_shown_as_it_is_meant() {
    for (body, meant) in [
        ("It has `2**4 - 1` states, and x**4.", "It has 2**4 - 1 states, and x**4."),
        ("2*3*4 is x**4 + x**3, in 00**1**0", "2*3*4 is x**4 + x**3, in 0010"),
        (r"x\^4 &lt; *this* [link](http://a.b) x<sup>2</sup> a<b>c", "x^4 < this link x^2 a<b>c"),
        (
            "One <!-- it is\n\n7 --> two\n<!-- a --> three\n\n---\n\n> four",
            "One\ntwo three\n│ four",
        ),
        ("<!--\n### 2. scene\nHidden\n-->\nSeen", "Seen"),
        (
            "- one\n- two\n  1. three\n\n7. four\n8. five",
            "- one\n- two\n  1. three\n7. four\n8. five",
        ),
        ("Which?\na) one\nb) two\nc) three", "Which?\na) one\nb) two\nc) three"),
        ("One\nline.\n\nTwo<br>lines.", "One line.\nTwo\nlines."),
        (
            "```\nfor i:\n    s = f(s)  # one\n```\n#### Homework",
            "for i:\n    s = f(s)  # one\nHomework",
        ),
        ("Words\n---\nMore", "Words\nMore"),
        (
            "- Seed: `0001`\n- Flip `b0`: why?\n- Answer in binary",
            "- Seed: 0001\n- Flip b0: why?\n- Answer in binary",
        ),
        ("~~~python\nif x:\n    y = 1  # one\n~~~\nSo.", "if x:\n    y = 1  # one\nSo."),
        ("| a | bb |\n|---|---|\n| ccc | d |\n\nSo.", "a    bb\nccc  d\nSo."),
    ] {
        assert_eq!(shown(&step(body)), meant);
    }
}

#[test]
fn a_boards_cells_stand_under_their_headings() {
    for (body, rows) in [
        (
            "A\n\n          b1  b0\n    taps  1   0",
            &[&["", "b1", "b0"][..], &["taps", "1", "0"]][..],
        ),
        ("A\n\n\t\tb1\tb0\n\ttaps\t1\t0", &[&["", "b1", "b0"], &["taps", "1", "0"]]),
        ("A\n\n| | b1 |\n|-|-|\n| *taps* | `1` |", &[&["", "b1"], &["taps", "1"]]),
        ("A\n      0101\n    + 0011", &[&["  0101"], &["+ 0011"]]),
        ("A\n\n    long label  x  y\n    a  b", &[&["long label", "x", "y"], &["a", "b"]]),
        ("A?\n\n- answer: `1`\n\n    0 + 1", &[&["0 + 1"]]),
    ] {
        assert_eq!(step(body).lesson_step().unwrap().board, rows, "{body}");
    }
}

#[test]
fn an_answer_line_is_one_however_it_is_marked_and_nothing_else_is() {
    for lines in [
        "•\tanswer: `7`",
        "**Answer:** `7`",
        "1. answer: `7`",
        "> *answer*: `7`",
        "d) ANSWER : `7`",
        "    - answer: `7`",
        "- answer: `7` <!-- many say `8` -->",
        "- answer: `seven` or\n  `7`",
        "- answer: `7`\n-slip `8`: Try again.",
        "<b>\n- answer: `7`",
    ] {
        for between in ["\n", "\n\n"] {
            let mut app = step(&format!("How many?{between}{lines}"));
            assert!(!shown(&app).contains('7'), "{lines}");
            assert_eq!(
                ["8", "7"].map(|typed| mark(&mut app, typed)),
                ["Try again.", "Correct"],
                "{lines}"
            );
        }
    }
}

#[test]
fn a_reason_has_all_its_paragraphs_and_is_shown_whole() {
    let long = "word ".repeat(50);
    let mut app =
        step(&format!("How many?\n- answer: `7`\n- otherwise: {long}\n\n  Second.\n  - third"));
    assert!(!shown(&app).contains("Second"));
    mark(&mut app, "8");
    assert!(shown(&app).matches("word").count() == 50 && shown(&app).ends_with("Second.\n- third"));
}

#[test]
fn headings_need_no_numbers_and_are_read_as_markdown() {
    let lesson = "---\ntitle: x\n---\nNotes\n-----\nSecret\n\n## LFSRs in C#\n### 1. scene\nA\n### scene\nB\n\nSetext\n------\n\
        ###2. states `--register ‘width 8’ --steps 1000R`\nC";
    let steps = read_lesson(lesson).unwrap().steps.clone();
    let read = steps.iter().map(|step| format!("{} {} {}", step.number, step.topic, step.words));
    assert_eq!(read.collect_vec(), ["1 LFSRs in C# A", "2 LFSRs in C# B", "3 Setext C"]);
}

#[test]
fn what_an_earlier_release_opened_is_told_and_not_refused() {
    for (body, warning) in [
        ("a\n\n".repeat(20), "too long for 80x24"),
        ("![a gate](gate.png)".to_owned(), "a picture cannot be drawn"),
        (format!("A\n\n    {}", "wide  ".repeat(20)), "too wide"),
        ("A?\n- answer: `7`\n  steps".to_owned(), "is not shown"),
    ] {
        let warnings = step(&body).lesson().warnings.iter().join("");
        assert!(warnings.contains(warning), "{warnings}");
    }
}

/// Ordinary parts of a step. Each has `SEEN` for a word to show, and `HID` for one to hide.
const PARTS: [&str; 18] = [
    "SEEN and SEEN.",
    "**SEEN** *SEEN* `SEEN`",
    "SEEN\nSEEN",
    "- SEEN\n- SEEN",
    "1. SEEN\n2. SEEN",
    "* SEEN\n  * SEEN",
    "a) SEEN\nb) SEEN",
    "> SEEN",
    "[SEEN](http://HID.org \"HID\")",
    "| SEEN | SEEN |\n|---|---|\n| | SEEN |",
    "```\nSEEN  SEEN\n```",
    "~~~c\n  SEEN;\n~~~",
    "SEEN <!-- HID `99` --> SEEN",
    "<!-- HID -->",
    "<!--\n- answer: `99`\n\n### scene\nHID\n-->",
    "[//]: # (HID)",
    "***",
    "SEEN &amp; \\*SEEN",
];
const ANSWERS: [&str; 6] =
    ["- answer:", "* Answer:", "•\tanswer:", "**Answer:**", "1. answer:", "answer:"];
const REASONS: [&str; 4] =
    ["", "\n- slip `99`: HID", "\n- otherwise: HID\n  HID `99`", " <!-- `99` -->"];

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_hidden_text_is_shown_no_word_is_lost_and_only_the_answer_is_correct(
        parts in prop::collection::vec(prop::sample::select(&PARTS), 0..5),
        answer in prop::sample::select(&ANSWERS),
        reason in prop::sample::select(&REASONS),
        ending in prop::sample::select(&["\n", "\r\n"]),
    ) {
        let body = ["SEEN?"].into_iter().chain(parts).join("\n\n");
        let lesson = format!("HID\n\n## Topic\n\n### board\n\n{body}\n\n{answer} `77` or `88`{reason}\n");
        let words = (0..lesson.matches("SEEN").count()).map(|index| format!("w{index}w")).collect_vec();
        let lesson = words.iter().fold(lesson, |text, word| text.replacen("SEEN", word, 1));
        let mut app = giving(&lesson.replace('\n', ending));
        // Its letters are never large.
        app.look.charset = crate::art::Charset::Ascii;
        let seen = shown(&app);
        for text in [&seen, &view::summary(&app)] {
            prop_assert!(["HID", "77", "88", "99"].iter().all(|hidden| !text.contains(hidden)), "{lesson}\n{text}");
            let places: Option<Vec<_>> = words.iter().map(|word| text.find(word)).collect();
            prop_assert!(places.is_some_and(|places| places.is_sorted()), "{lesson}\n{text}");
        }
        for typed in ["77", "88", "99", "HID", "w0w"] {
            prop_assert_eq!(mark(&mut app.clone(), typed) == "Correct", ["77", "88"].contains(&typed));
        }
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in "(### board\n|[-*>#|`~<!é:\t\n ]|answer|slip|<!--|-->|```|    |1\\.|x){0,40}") {
        let mut app = app_after("", "");
        if app.open_lesson(Some(&format!("### board\n{text}"))).is_ok() {
            press(&mut app, "x Enter");
            shown(&app);
        }
    }
}
