use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::screens::Options;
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
    let body =
        screen.lines().skip(1).take(22).filter(|line| !line.is_empty() && !line.starts_with('─'));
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
        (format!("{asked}- answer: `7`\n- hint: Count."), "line 4: each item after an answer"),
        (format!("{asked}- answer: `7`, not `8`"), "line 3: every value on this line is right"),
        (format!("{asked}```\n- answer: `7`\n```"), "line 4: this is in a block of code"),
        (format!("{asked}<details>7</details>"), "line 3: a folded part cannot be shown"),
        (format!("{asked}- anwser: `7`\n- slip `8`: No."), "line 4: the list must start with"),
        (
            format!("{asked}{}\n{}", ">".repeat(30_000), "a\n".repeat(17_000)),
            "line 3: things nest at most 16",
        ),
        (
            format!(
                "{asked}- answer: `x`\n- slip {}: {}",
                (0..4500).map(|n| format!("`{n}`")).join(" "),
                "why ".repeat(8000)
            ),
            "line 1: this step is too long",
        ),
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
        ("2*3*4 is x**4 + x**3, in 00**1**0", "2*3*4 is x**4 + x**3, in 00**1**0"),
        ("2**n - 1, and 2**(n-1)", "2**n - 1, and 2**(n-1)"),
        ("(a+b)*c + d*(e+f), (*so*) ***big***", "(a+b)*c + d*(e+f), (so) big"),
        ("2<sup>n-1</sup> and 2<sup>n</sup>-1", "2^(n-1) and 2^n-1"),
        ("110<sub>2</sub>, s<sub>i+1</sub>, 2<sup>n</sup>k", "110_2, s_(i+1), 2^n k"),
        (
            r"$x^4+x+1$, $1 \oplus 1$, $$2^{n} - 1$$, $\{0,1\}^n$",
            "x^4+x+1, 1 ⊕ 1, 2^n - 1, {0,1}^n",
        ),
        (r"$p_0s_{i+1}\cdot2^{2n}\le x^{10}\bmod 2,\dots$", "p_0 s_(i+1) · 2^(2n) ≤ x^10 mod 2,…"),
        (r"$2^\text{n} \ne \frac{n+1}{2}$", "2^n ≠ ((n+1)/2)"),
        ("$5 or $10, and $5-$10", "$5 or $10, and $5-$10"),
        ("| a | $b^2$ |\n|-|-|\n<!-- no -->\n| c | d |\n\nSo.", "a  b^2\nc  d\nSo."),
        (
            "A\n[//]: # (two\nlines)\nB\n\n    [//]: # (no)\n\n`<!-- a -->` \\<!--",
            "A B\n<!-- a --> <!--",
        ),
        (
            "- Mistake: using OR\n\nOtherwise: leave it.",
            "- Mistake: using OR\nOtherwise: leave it.",
        ),
        (r"x\^4 &lt; *this* [link](http://a.b) x<sup>2</sup> a<b>c", "x^4 < this link x^2 a<b>c"),
        ("One <!-- it is\n\n7 --> two\n<!-- a --> three\n\n---\n\n> four", "One two three\n│ four"),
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
        ("A\n\n    001  010  <!-- no -->\n    <!-- no -->", &[&["001", "010"]]),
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
    let mut app = step(&format!(
        "How many?\n- answer: `7`\n- otherwise: {long}\n<!-- no -->\n\n  Second.\n  - third"
    ));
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
fn what_the_class_would_not_see_as_it_was_meant_is_named_by_its_line() {
    for (body, line, cause) in [
        (&*"a\n\n".repeat(20), 1, "too long for 80x24"),
        (&format!("A\n\n    {}", "wide  ".repeat(20)), 1, "too wide"),
        ("A\n### cycles `--width 4`\nB", 3, "too wide"),
        ("![a gate](gate.png)", 2, "a picture"),
        ("A?\n- answer: `7`\n  steps", 4, "neither shown nor marked"),
        ("A?\n- answer: `7`\nHint: start from `001`.", 4, "neither shown nor marked"),
        ("A?\n- answer (bits): `01` or `no`", 3, "cannot be read as 2 bits"),
        ("A?\n- Correct answer: `7`", 3, "if it is an answer"),
        ("A?\n- Solution: `7`\n- Erreur `8`: on ne compte pas le départ.", 3, "if it is an answer"),
        ("A?\n- Válasz: `1011 0010` bit", 3, "if it is an answer"),
        ("A?\n\n**Réponse :** 7", 4, "if it is an answer"),
        ("A?\nanwser: `7`", 3, "if it is an answer"),
        ("How many? (answer: `7`)", 2, "if it is an answer"),
        ("Think. Answer: `7`", 2, "if it is an answer"),
        ("A?\n- [x] 15", 3, "a box to tick"),
        ("<!--\n\n-->\nA <span hidden>b", 5, "HTML"),
        ("- <img src=\"a.png\">", 2, "HTML"),
        ("2<sup>n", 2, "HTML"),
        ("A[^1]", 2, "a footnote"),
        ("A\n\n[^1]: b", 4, "a footnote"),
        ("A ~~b~~", 2, "striking out"),
        (r"$\sum_i x$", 2, r"'\sum' cannot be drawn"),
        (r"\(a \oplus b\)", 2, "TeX outside"),
        ("$$\na\n+ b c\n$$ d", 2, "TeX outside"),
        (&format!("${}x{}$", "{".repeat(20), "}".repeat(20)), 2, "cannot be drawn"),
        ("| a |\n|-|\n| b | c |", 4, "more cells"),
        ("A\n\nA sentence.\n---\n### scene\nB", 4, "next step's topic"),
        ("A\n```\nb\n### board\nC\n```c\nd\n```", 3, "closing fence"),
        ("A\nπ\nλ", 3, "lacks 'π'"),
        ("A\n[//]: # (b", 3, "where this comment ends"),
        ("A\n[//]: # (a) is right)", 3, "where this comment ends"),
    ] {
        let warnings = step(body).lesson().warnings.clone();
        assert!(
            warnings[0].line == line && warnings[0].cause.contains(cause),
            "{body} {warnings:?}"
        );
    }
    for body in [
        "Period ≤ 15",
        "| a |\n|:-:|\n| *b* |",
        "So: what is it?",
        "One rule: it is a sum of taps.",
    ] {
        assert_eq!(giving(&format!("<b>Note</b> π\n### board\n{body}")).lesson().warnings, []);
    }
}

#[test]
fn a_teacher_sees_the_warnings_first_and_a_pupil_never() {
    let mut app = app_after("", "");
    app.open_lesson(Some("### board\nWhich ~~word~~?\n- answer: `7`\n### board\nKey: 42")).unwrap();
    let seen = shown(&app);
    assert!(seen.contains("Line 2: striking out") && seen.contains("Line 5: the class sees"));
    assert!(!seen.contains("Which") && !seen.contains("42"), "{seen}");
    assert!(shown(&linked(&app)).starts_with("Which"));
    press(&mut app, "x Down Enter");
    assert_eq!(mark(&mut app, "7"), "Correct");
}

fn linked(app: &App) -> App {
    let set = |all: Options, (name, value): (_, String)| all.set(name, &value).unwrap();
    app.link().into_iter().fold(Options::new(), set).browser().unwrap().app
}

/// Ordinary parts of a step. Each has `SEEN` for a word to show, `HID` for one to hide, and `@`
/// wherever a comment may stand. A line of just `@` is left out if it has none.
const PARTS: [&str; 25] = [
    "@SEEN @and SEEN.@",
    "**SEEN@** *SEEN* `SEEN`@",
    "SEEN\n@\nSEEN",
    "- @SEEN\n@\n- SEEN@",
    "1. SEEN\n   @\n2. SEEN",
    "* SEEN@\n  * SEEN",
    "a) SEEN@\n@\nb) SEEN",
    "> SEEN\n> @\n> SEEN",
    "[SEEN@](http://HID.org \"HID\")",
    "[SEEN][w] @",
    "| SEEN @| SEEN |\n@\n|---|---|\n@\n| | SEEN |",
    "| SEEN |\n|---|\n| SEEN | SEEN |",
    "@\n```\nSEEN  SEEN\n```\n@",
    "~~~c\n  SEEN;\n~~~",
    "SEEN:\n\n    SEEN  SEEN  @\n    @\n    SEEN  SEEN",
    "@",
    "***",
    "SEEN &amp; \\*SEEN",
    "SEEN**SEEN @+ (SEEN)*SEEN + SEEN*SEEN**SEEN",
    "$SEEN^{SEEN} + SEEN$ @$$SEEN = SEEN$$",
    "SEEN<sup>SEEN</sup>@ + SEEN<sub>SEEN</sub>",
    "$\\sqrt{SEEN}$ @~~SEEN~~",
    "<i>SEEN</i> @SEEN[^SEEN]",
    "- [x] @SEEN",
    "SEEN costs $5 @or $6",
];
const COMMENTS: [&str; 9] = [
    "",
    "",
    "",
    "<!-- HID `99` -->",
    "<!-- HID ` | * $ -->",
    "<!--\n- answer: `99`\n\n### scene\n```\nHID\n-->",
    "[//]: # (HID (HID))",
    "[//]: # (HID\nHID)",
    "[note]: <> \"HID\"",
];
const ANSWERS: [&str; 6] =
    ["- answer:", "* Answer:", "•\tanswer:", "**Answer:**", "1. answer:", "answer:"];
const REASONS: [&str; 4] =
    ["", "\n@\n- slip `99`: WHY@", "\n- otherwise: WHY\n@\n  WHY `99`", " @"];

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn no_hidden_text_is_shown_no_word_is_lost_and_only_the_answer_is_correct(
        parts in prop::collection::vec(prop::sample::select(&PARTS), 0..5),
        answer in prop::sample::select(&ANSWERS),
        reason in prop::sample::select(&REASONS),
        ending in prop::sample::select(&["\n", "\r\n"]),
        comments in prop::collection::vec(prop::sample::select(&COMMENTS), 30),
    ) {
        let body = ["SEEN?"].into_iter().chain(parts).join("\n\n");
        let plan = format!("HID\n\n[w]: HID\n\n## Topic @\n\n### board@\n\n{body}\n\n{answer} `77` @or `88`{reason}\n");
        let words = (0..plan.matches("SEEN").count()).map(|index| format!("w{index}w")).collect_vec();
        let plan = words.iter().fold(plan, |text, word| text.replacen("SEEN", word, 1));
        let filled = |comments: &[&str]| {
            let mut comments = comments.iter().cycle();
            let lines = plan.lines().filter_map(|line| {
                let filled = line.split('@').interleave_shortest(comments.by_ref().copied().take(line.matches('@').count())).join("");
                (line.trim_matches([' ', '>']) != "@" || filled.len() >= line.len()).then_some(filled)
            });
            lines.collect_vec().join("\n")
        };
        let (lesson, bare) = (filled(&comments), filled(&[""]));
        let mut app = giving(&lesson.replace('\n', ending));
        let (link, mut pupils) = (app.lesson().for_link(), linked(&app));
        prop_assert!(!link.contains("HID") && link == giving(&bare).lesson().for_link(), "{lesson}\n{link}");
        // Its letters are never large.
        (app.look.charset, app.notice) = (crate::art::Charset::Ascii, None);
        pupils.look = app.look;
        let seen = crate::screens::Screen::from(view::screen(&app, (80, 60).into())).to_string();
        let is_named = |line: usize| app.lesson().warnings.iter().any(|warning| warning.line == line);
        let unnamed = (1..).zip(lesson.lines()).filter(|&(line, _)| !is_named(line)).map(|(_, text)| text).join("\n");
        for text in [&seen, &view::summary(&app)] {
            prop_assert!(["HID", "WHY", "77", "88", "99"].iter().all(|hidden| !text.contains(hidden)), "{lesson}\n{text}");
            let places: Option<Vec<_>> = words.iter().filter(|word| unnamed.contains(*word)).map(|word| text.find(word)).collect();
            prop_assert!(places.is_some_and(|places| places.is_sorted()), "{lesson}\n{text}");
        }
        for sign in [" + ", " = ", "w**w", ")*w", "w*w", "$5", "$6", "^"] {
            prop_assert!(seen.matches(sign).count() >= body.replace("SEEN", "w").replace('@', "").matches(sign).count(), "{sign}\n{seen}");
        }
        for typed in ["", "77", "88", "99", "HID", "w0w"] {
            let [mut app, mut pupils] = [app.clone(), pupils.clone()];
            prop_assert_eq!(mark(&mut app, typed) == "Correct", ["77", "88"].contains(&typed));
            mark(&mut pupils, typed);
            prop_assert!(view::screen(&app, USUAL) == view::screen(&pupils, USUAL), "{lesson}");
        }
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in "(### board\n|[-*>#|`~<!é:\t\n $^_{}\\\\()\\[\\]]|<sup>|</sup>|\\[//\\]: #|answer|slip|<!--|-->|```|    |1\\.|x){0,40}") {
        let mut app = app_after("", "");
        if app.open_lesson(Some(&format!("### board\n{text}"))).is_ok() {
            prop_assert_eq!(linked(&app).lesson().for_link(), app.lesson().for_link());
            press(&mut app, "Enter x Enter");
            shown(&app);
        }
    }
}
