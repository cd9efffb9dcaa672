//! The lesson: that it is true, that it is fair, and that its keys work.

use std::sync::{Arc, LazyLock};

use super::*;
use crate::{
    app::{Scope, testing::at_step as at},
    lesson::{Figure, LessonStep},
    lfsr::{Lfsr, Orbit, Setup, Word},
};

const SIZES: [Size; 3] = [USUAL, Size::new(120, 35), PROJECTOR];

static STEPS: LazyLock<Vec<Arc<LessonStep>>> = LazyLock::new(|| at(1).lesson().steps.clone());

fn seen(app: &App, size: Size) -> Vec<String> {
    proof::words_in(|| screen(app, size))
}

fn has(words: &[String], phrase: &str) -> bool {
    let phrase = proof::words(phrase);
    words.windows(phrase.len()).any(|window| window == phrase)
}

fn xor(a: &str, b: &str) -> String {
    let bit = |(a, b)| {
        if a == ' ' {
            a
        } else if a == b {
            '0'
        } else {
            '1'
        }
    };
    a.chars().zip(b.chars()).map(bit).collect()
}

/// The cells of a board's row, after its label.
fn row(number: usize, index: usize) -> String {
    STEPS[number - 1].board[index][1..].join(" ")
}

fn register(number: usize) -> Setup {
    at(number).world().setup()
}

fn in_bits(word: &str) -> String {
    word.chars().map(|letter| format!("{:05b}", letter as u8 - b'@')).join(" ")
}

/// Its output, five bits at a time.
fn key(Setup { lfsr, state, .. }: Setup, groups: usize) -> String {
    lfsr.stream(state)
        .take(5 * groups)
        .chunks(5)
        .into_iter()
        .map(|mut bits| bits.join(""))
        .join(" ")
}

/// Each question's answer, from its register and from what its step gives.
fn solutions() -> [(usize, String); 15] {
    let next = |number| at(number).next_state();
    let leading_on = |number| {
        let lfsr = register(number).lfsr;
        lfsr.width().words().filter(move |&old| lfsr.next(old) == next(number))
    };
    let period = |number| Orbit::of(register(number).lfsr, register(number).state).period;
    let listed = seen(&at(20), USUAL);
    let missing =
        register(20).lfsr.width().words().map(Word::binary).filter(|state| !listed.contains(state));
    let first_ten = xor(&row(31, 0), &row(31, 2));
    let tap = (0..4).filter(|&cell| key(with_tap(cell), 2) == first_ten).exactly_one().unwrap();
    let last_letters = xor(&row(37, 1), &row(37, 2));
    let letter = |bits| char::from(b'@' + u8::from_str_radix(bits, 2).unwrap());
    let wide: crate::ShiftRegister = "width 64".parse().unwrap();
    let broken = crate::ShiftRegister::recover(wide.output().skip(999).take(128)).unwrap();
    [
        (7, next(7).binary()),
        (9, next(9).binary()),
        (11, at(11).walk().room().hazard().to_string()),
        (13, leading_on(13).exactly_one().ok().unwrap().binary()),
        (16, leading_on(16).find(|&old| old != register(16).state).unwrap().binary()),
        (18, format!("{} steps", period(18))),
        (20, missing.exactly_one().ok().unwrap()),
        (22, format!("{} steps", "width 6".parse::<crate::ShiftRegister>().unwrap().period())),
        (24, format!("{} steps", period(24))),
        (31, first_ten),
        (33, format!("b4 and b{tap}")),
        (35, key(register(35), 3)[6..].to_owned()),
        (37, last_letters.clone()),
        (38, format!("GO{}", last_letters.split(' ').map(letter).join(""))),
        (40, format!("{} bits", 2 * broken.width())),
    ]
}

/// Step 33's register, with one more tap.
fn with_tap(cell: u8) -> Setup {
    let Setup { lfsr, state, .. } = register(33);
    Setup::plain(Lfsr { taps: lfsr.taps.flip(cell), ..lfsr }, state)
}

fn is_heard(app: &App, answer: &str) -> bool {
    let squeezed = |text: &str| text.replace([' ', ','], "");
    squeezed(&summary(app)).contains(&squeezed(answer))
}

#[test]
fn each_answer_is_the_registers_is_marked_correct_and_is_shown_no_sooner() {
    let screens =
        SIZES.map(|size| STEPS.iter().map(|step| seen(&at(step.number), size)).collect_vec());
    let asking =
        STEPS.iter().filter(|step| step.words.to_string().contains('?')).map(|step| step.number);
    let marking = (1..=STEPS.len()).filter(|&number| at(number).question().is_some());
    assert!(asking.eq(solutions().map(|(number, _)| number)));
    assert!(marking.eq(solutions().map(|(number, _)| number)));
    for (number, answer) in solutions() {
        // Step 11's own table holds every hazard.
        let given = if number == 11 { format!("it has {answer}") } else { answer.clone() };
        for screens in &screens {
            assert_eq!(
                screens.iter().position(|words| has(words, &given)),
                Some(number),
                "{answer}"
            );
        }
        let mut app = at(number);
        assert!(is_heard(&at(number + 1), &given) && !is_heard(&app, &given), "{answer}");
        app.paste(&answer);
        press(&mut app, "Enter");
        assert!(SIZES.iter().all(|&size| has(&seen(&app, size), "Correct")), "{answer}");
        assert_eq!(app.world().setup(), register(number));
        press(&mut app, "Enter");
        assert_eq!(app.link(), at(number + 1).link());
    }

    // A table holds every hazard, so this answer could only be given away by the room's picture.
    let mut scenes = STEPS[..11].iter().filter(|step| step.figure == Figure::Scene);
    let hazard = |number| at(number).walk().room().hazard();
    assert!(scenes.all(|step| hazard(step.number) != hazard(11)));
}

fn any_stray_key() -> impl Strategy<Value = String> {
    let names = [
        "x Left",
        "x Right",
        "Up",
        "Down",
        "Tab",
        "Shift-Tab",
        "Home",
        "End",
        "Space",
        "Enter",
        "Backspace",
        "Delete",
        "Ctrl-R",
        "Ctrl-Y",
        "Ctrl-Left",
        "Wheel-Up",
        "Wheel-Down",
        "Esc PageDown",
        "Esc PageUp PageDown",
        "Esc Tab a PageDown",
        "Ctrl-U 11111111 Enter",
        "Ctrl-U 16 Enter",
        "Ctrl-U b3 Enter",
    ];
    // The last row is the footer, whose keys turn the page.
    let click = (1..=80, 1..=23).prop_map(|(column, row)| format!("Click:{column},{row}"));
    prop_oneof![prop::sample::select(names.to_vec()).prop_map(str::to_owned), "[!-~]", click]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_keys_or_clicks_at_an_open_question_show_its_answer_or_change_its_figure(
        question in 0..15_usize,
        keys in prop::collection::vec(any_stray_key(), 1..25),
    ) {
        static SOLUTIONS: LazyLock<[(usize, String); 15]> = LazyLock::new(solutions);
        let (number, answer) = &SOLUTIONS[question];
        let answer = &if *number == 11 { format!("it has {answer}") } else { answer.clone() };
        let mut app = at(*number);
        let asked = screen(&app, USUAL);
        for key in keys {
            press(&mut app, &key);
            // A pupil who hits on the answer may see it.
            let typed = app.input().map_or(answer.clone(), |input| input.value().to_owned());
            if has(&proof::words(&typed), answer) || answer.contains(&app.guess().iter().join("")) && app.guess().len() == 8 {
                break;
            }
            prop_assert_eq!(app.scope(), Scope::Asked);
            prop_assert!(!has(&seen(&app, USUAL), answer) && !is_heard(&app, answer), "{key}");
            // An empty try and a redraw take away all that was typed and said.
            let mut wiped = app.clone();
            press(&mut wiped, "Ctrl-U crocs? Enter Ctrl-U Ctrl-L");
            let figure = |screen: &Buffer| text(screen).lines().take(19).join("\n");
            prop_assert_eq!(figure(&screen(&wiped, USUAL)), figure(&asked));
        }
    }
}

#[test]
fn the_boards_are_true() {
    for sum in STEPS[2].board.iter().flatten() {
        let (terms, value) = sum.split_once(" = ").unwrap();
        assert_eq!((terms.matches('1').count() % 2).to_string(), value);
    }
    let Setup { lfsr, state, .. } = register(28);
    assert_eq!(row(28, 0), lfsr.states(state).take(5).map(Word::binary).join(" "));
    assert_eq!(row(28, 1), lfsr.stream(state).take(5).join(" "));
    assert_eq!(row(28, 2), key(register(28), 3) + " ...");
    for (number, word, from) in [(30, "HI", 28), (32, "GO", 34), (39, "GONE", 34)] {
        assert_eq!(row(number, 0), in_bits(word));
        assert_eq!(row(number, 1), key(register(from), word.len()));
        assert_eq!(row(number, 2), xor(&row(number, 0), &row(number, 1)));
    }
    assert_eq!(
        row(34, 1),
        (0..4).rev().map(|cell| key(with_tap(cell), 2)[6..].to_owned()).join(" ")
    );
    assert_eq!(row(34, 2), ["11100"; 4].join(" "));
    let wiring = |polynomial: &str| Lfsr::from(polynomial.parse::<crate::Register>().unwrap());
    for row in &STEPS[41].board {
        assert_eq!(row[0], wiring(&row[1]).taps.ones().map(|cell| format!("b{cell}")).join(" "));
    }
    for row in &STEPS[42].board {
        let lfsr = wiring(&row[0]);
        assert_eq!(row[1], format!("period {}", Orbit::of(lfsr, lfsr.taps).period));
    }
}

#[test]
fn each_figure_shows_what_its_words_are_about() {
    let figure = |number| text(&screen(&at(number), USUAL)).lines().skip(3).take(19).join("\n");
    assert!([4, 5, 6].map(figure).iter().all_unique());
    assert!(figure(4).contains('↙') && !figure(4).contains('⊕'));
    assert!(figure(5).contains('⊕') && !figure(5).contains("Next"));
    assert!(
        figure(11).contains("b7  b6  b5  b4  b3  b2  b1  b0")
            && figure(11).contains("0   0   1   0   0   1   0   1")
    );
    let rows = |number| {
        seen(&at(number), USUAL)
            .into_iter()
            .filter(|word| ["before", "after", "next"].contains(&word.as_str()))
    };
    assert!(rows(13).eq(["before", "after"]));
    assert!(rows(15).take(2).eq(["after", "before"]));
    for (number, words) in [
        (29, "Z 11010"),
        (38, "Z 11010"),
        (34, "target 11100"),
        (41, "128 bits of keystream"),
        (42, "Many books"),
    ] {
        assert!(has(&seen(&at(number), USUAL), words), "{words}");
    }
    assert!(text(&screen(&at(23), USUAL)).contains("2ⁿ−1"));
}

#[test]
fn the_footer_has_the_keys_that_matter_at_a_step() {
    for (number, keys) in [
        (3, "PageUp back  PageDown next  t try this  Esc leave  ? help  q quit"),
        (38, "Enter check  PageUp back  PageDown skip  Esc leave"),
    ] {
        assert_eq!(text(&screen(&at(number), USUAL)).lines().last().unwrap().trim(), keys);
    }
    let mut app = at(38);
    press(&mut app, "a");
    assert!(has(&seen(&app, USUAL), "Z 11010"));
}

#[test]
fn a_step_shows_only_its_words_and_its_figure_and_they_fit() {
    for (step, number) in STEPS.iter().zip(1..) {
        assert_eq!(step.number, number);
        let mut app = at(number);
        assert_eq!(app.figure(), Some(step.figure));
        for (charset, size) in iproduct!(
            [Charset::Unicode, Charset::Ascii],
            SIZES.into_iter().chain([Size::new(56, 20), Size::new(53, 50)])
        ) {
            app.look.charset = charset;
            let (shown, faults) = proof::faults_in(|| text(&screen(&app, size)));
            assert!(faults.is_empty() && !shown.contains("larger window"), "{faults:?}\n{shown}");
            assert!(has(&seen(&app, size), &charset.spell(&step.words.to_string())), "{shown}");
            // In ASCII, the art and the up arrow have carets too.
            assert!(number >= 42 || charset == Charset::Ascii || !shown.contains('^'));
            assert!(!shown.contains("0x") && !shown.to_lowercase().contains("period ?"));
        }
    }
}

#[test]
fn on_a_projector_the_words_the_figures_and_a_reason_are_large() {
    for (step, size) in iproduct!(STEPS.iter(), [Size::new(120, 30), PROJECTOR]) {
        if size != PROJECTOR && large_print(&at(step.number), size) == LargePrint::Words {
            continue;
        }
        let shown = text(&screen(&at(step.number), size));
        let inside = shown.lines().skip(1).take(usize::from(size.height) - 3);
        let inside = inside.filter(|line| !line.trim_start().starts_with("Answer (")).join(" ");
        let is_label = |word: &String| {
            "now next before after falls out new old bit is odd even so 0 1 ?"
                .split(' ')
                .contains(&word.as_str())
                || word.starts_with('b') && word.len() == 2
        };
        assert!(proof::words(&inside).iter().all(is_label), "{shown}");
    }
    let mut guessed = at(7);
    press(&mut guessed, "11111111 Enter");
    assert!(has(&seen(&guessed, PROJECTOR), "Not 11111111. The shift is off"));
    assert!(!text(&screen(&guessed, PROJECTOR)).contains("shift"));
}

#[test]
fn from_120x30_the_words_and_the_register_are_large() {
    for (step, columns, rows) in iproduct!(STEPS.iter(), [120, 133, 160, 237], 30..=50) {
        let is_long = matches!(
            step.figure,
            Figure::Letters | Figure::Hazards | Figure::States | Figure::Cycles
        );
        let may_be_small = is_long && (columns < 160 || rows < 42);
        let least = if may_be_small { LargePrint::Words } else { LargePrint::Everything };
        let print = large_print(&at(step.number), Size::new(columns, rows));
        assert!(print >= least, "step {} at {columns}x{rows}: {print:?}", step.number);
    }
    assert_eq!(large_print(&at(7), USUAL), LargePrint::Nothing);
}

#[test]
fn going_back_is_asked_before_its_wiring_is_drawn() {
    let first = (1..).find(|&number| at(number).next_step().0 == crate::lfsr::Heading::Back);
    assert!(first.unwrap() > 14);
}

#[test]
fn a_teachers_text_stays_text_and_letters_that_the_large_print_lacks_are_readable() {
    let lesson =
        "## Тема\n### 1. board\nПривет \u{1B}[2J 世界 <b>\n\n    размер  1\n\n- answer: `да`";
    let mut app = crate::app::testing::giving(lesson);
    press(&mut app, "ДА Enter");
    let shown = crate::screens::Screen::from(screen(&app, PROJECTOR)).to_string();
    for words in ["ТЕМА", "Привет \\u{1b}[2J 世界 <b>", "размер", "Correct: ДА"]
    {
        assert!(shown.contains(words), "{words}\n{shown}");
    }
}

#[test]
fn any_lesson_is_drawn_at_any_size() {
    let long = format!(
        "### 1. board\n{}\n\n    {}\n- answer: `1`",
        "w".repeat(300),
        "wide  ".repeat(9000)
    );
    let odd = "### 1. board\nWords.\n### 2. cycles `--width 12`\nMany.\n### 3. shift `--width 64`\nWide.\n### 4. lost bit `--form galois`\nWhich?";
    for lesson in [&long, odd, include_str!("../../../examples/attack.md")] {
        let mut app = crate::app::testing::giving(lesson);
        for _ in &app.lesson().steps {
            for size in SIZES.into_iter().chain([layout::SMALLEST, Size::new(56, 20)]) {
                let shown = text(&screen(&app, size));
                assert!(shown.contains("LESSON"));
                assert!(
                    !lesson.contains("Paar")
                        || size == layout::SMALLEST
                        || !shown.contains("larger window"),
                    "{shown}"
                );
            }
            press(&mut app, "PageDown");
        }
    }
}

#[test]
fn only_the_listed_keys_change_a_slide() {
    use crate::{Direction, app::Key::*, jungle::Move, screens::Event};
    let named = [Enter, Esc, Tab, BackTab, Backspace, Delete, Home, End, PageUp, PageDown];
    let letters = (' '..='~').flat_map(|c| [Char(c), Ctrl(c), Alt(c)]);
    let arrows = Move::ALL.into_iter().flat_map(|step| [Arrow(step), CtrlArrow(step)]);
    let keys = named.into_iter().chain(letters).chain(arrows).map(Event::Key);
    // The last row is the footer, whose words are keys.
    let clicks = iproduct!((0..80).step_by(7), 0..23).map(|at| Event::Click(at.into()));
    let others =
        [Event::Wheel(Direction::Left), Event::Wheel(Direction::Right), Event::Paste("3R".into())];
    let events = keys.chain(clicks).chain(others).collect_vec();
    for step in STEPS.iter().filter(|step| !step.is_question()) {
        let browser =
            Options::new().set("lesson", &step.number.to_string()).unwrap().browser().unwrap();
        let before = (browser.screen(), browser.options());
        for event in &events {
            let mut browser = browser.clone();
            browser.handle(event.clone());
            let number = browser.app.lesson_step().map(|step| step.number);
            match event {
                Event::Key(PageDown | Arrow(Move::Right) | Char(' ')) => {
                    assert_eq!(number, Some(step.number + 1).filter(|&next| next <= STEPS.len()));
                }
                Event::Key(PageUp | Arrow(Move::Left)) => {
                    assert_eq!(number, Some(step.number.max(2) - 1))
                }
                Event::Key(Char('t')) => {
                    assert!(number.is_none() && browser.walk() == at(step.number).walk())
                }
                Event::Key(Esc) => assert_eq!(number, None),
                Event::Key(Char('?' | 'c' | 'f')) => {
                    assert_eq!(browser.app.state, at(step.number).state)
                }
                _ => assert!(
                    (browser.screen(), browser.options()) == before,
                    "{} {event:?}",
                    step.number
                ),
            }
        }
    }
}

#[test]
fn a_scene_has_a_floor_and_a_hazard_has_the_name_that_its_room_gives_it() {
    for size in [USUAL, Size::new(120, 30)] {
        assert!(text(&screen(&at(23), size)).contains(&"▒".repeat(size.width.into())));
    }
    let rows = crate::view::lesson::describe(&at(11), Figure::Hazards);
    for (bits, hazard) in crate::Jungle::PITFALL.rooms().map(crate::words::hazard) {
        assert!(rows.contains(&format!("{bits} {hazard}")));
    }
}

#[test]
fn a_translated_step_is_in_large_print_and_a_phone_has_labels_and_large_words() {
    for words in [
        "« Où est l’état ? » Œuvre, ça, Noël, île, ÀÂÆÇÉÈÊËÎÏÔÙÛÜŸ àâæêïôûÿ…",
        "„Größe“ – ÄÖÜ äöü ¿Qué año? ¡ÁÍÓÚÑ! áíóú ãõÃÕ ìòÌÒ 1º 2ª e\u{301}",
    ] {
        let app = crate::app::testing::giving(&format!("### board\n{words}"));
        assert_eq!(large_print(&app, Size::new(120, 30)), LargePrint::Everything);
        assert_in_font(&screen(&app, USUAL));
        assert!(!summary(&app).contains("unknown"));
    }
    for (number, label) in [(13, "Before"), (16, "Next")] {
        let phone = Size::new(60, 50);
        assert!(text(&screen(&at(number), phone)).contains(label));
        assert!(large_print(&at(number), phone) > LargePrint::Nothing);
    }
    assert!(summary(&app_after("", "Tab .")).starts_with("Cell b6 is picked"));
}

#[test]
fn the_options_keep_a_try_and_its_place_in_the_lesson() {
    for (number, keys) in
        [(1, "t hhhhh"), (7, "00010011 Enter"), (7, "Esc"), (12, "t Tab p"), (27, "t 2")]
    {
        let mut app = at(number);
        press(&mut app, keys);
        let set = |options: Options, (name, value): (_, String)| options.set(name, &value).unwrap();
        let mut reopened =
            app.options().into_iter().fold(Options::new(), set).browser().unwrap().app;
        (app.notice, reopened.notice) = (None, None);
        assert_eq!(text(&screen(&reopened, USUAL)), text(&screen(&app, USUAL)));
    }
}

#[test]
fn the_lesson_starts_from_a_key_and_stops_at_its_ends() {
    assert!(shown("", "?", USUAL).contains("PageDown  the lesson"));
    assert_eq!(app_after("", "PageDown PageUp PageUp").options(), at(1).options());
    assert_eq!(
        app_after("", "PageDown Click:16,24 Click:24,24 Click:3,24").options(),
        at(2).options()
    );
    assert!(app_after("", "g 1 PageDown").input().is_some());
    let mut last = at(STEPS.len());
    press(&mut last, "PageDown");
    assert!(text(&screen(&last, USUAL)).contains("YOUR RESULT"));
    for bad in ["0", "44", "one"] {
        let error = Options::new().set("lesson", bad).unwrap().browser().unwrap_err();
        assert_eq!(error.to_string(), "lesson: steps run from 1 to 43");
    }
}

#[test]
fn a_prediction_keeps_the_rest_hidden_and_marks_what_it_shows() {
    for keys in ["p", "p 88 Enter", "p 89 Enter", "p Esc"] {
        let shown = shown("", &format!("Tab {keys}"), USUAL).to_lowercase();
        assert!(!shown.contains("255"), "{shown}");
        assert_eq!(shown.contains("the answers are hidden"), keys == "p Esc");
    }
    assert!(shown("", "Tab p 10 Enter", USUAL).contains("it has 2 bits"));
    let wrong = shown("", "Tab p 10001000 Enter Left Right Wheel-Down a", USUAL);
    assert!(wrong.contains("Not 10001000") && !wrong.contains("is odd"), "{wrong}");
    let refused = shown("", "Tab w 0xD8 Enter a g 99 Enter", USUAL);
    assert!(refused.contains("no room of this jungle") && !refused.contains("51"));
}

#[test]
fn a_caret_is_only_ever_a_power() {
    for (keys, charset) in iproduct!(
        ["", "----", "Left", "p 0x3 Enter", "w xnor Enter", "?"],
        [Charset::Unicode, Charset::Ascii]
    ) {
        let mut app = app_after("", &format!("Tab {keys}"));
        app.look.charset = charset;
        for size in SIZES {
            let shown = text(&screen(&app, size));
            let mut carets = shown
                .lines()
                .filter(|line| !line.contains("climb") && !line.contains("oo_^"))
                .flat_map(|line| line.chars().tuple_windows());
            assert!(carets.all(|(base, sign)| sign != '^' || "x2)".contains(base)), "{shown}");
            assert!(shown.contains(if charset == Charset::Ascii { "XOR" } else { "⊕" }));
        }
    }
}
