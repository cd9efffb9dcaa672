//! The lesson: that it is true, that it is fair, and that its keys work.

use super::*;
use crate::{
    app::{Figure, LessonStep, STEPS},
    lfsr::{Orbit, Setup, Word},
    words::letters,
};

const SIZES: [Size; 3] = [USUAL, Size::new(120, 35), PROJECTOR];

fn at(number: usize) -> App {
    Options::new().set("lesson", &number.to_string()).unwrap().browser().unwrap().app
}

fn seen(app: &App, size: Size) -> Vec<String> {
    proof::words_in(|| screen(app, size))
}

fn has(words: &[String], phrase: &str) -> bool {
    let phrase = proof::words(phrase);
    words.windows(phrase.len()).any(|window| window == phrase)
}

/// The number of the step that has these words.
fn step_with(words: &str) -> usize {
    STEPS.iter().filter(|step| step.text.contains(words)).exactly_one().unwrap().number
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

/// The groups of bits in a board's row.
fn row(step: &LessonStep, index: usize) -> String {
    step.board[index].split_whitespace().skip(1).join(" ")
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

/// A question's answer, from its register and from what its step gives.
fn solve(step: &LessonStep) -> String {
    let app = at(step.number);
    let setup @ Setup { lfsr, state, .. } = app.world().setup();
    let leading_to = |next: Word| lfsr.width().words().filter(move |&old| lfsr.next(old) == next);
    let asks = |words: &str| step.text.contains(words);
    if asks("is the next state") {
        lfsr.next(state).binary()
    } else if asks("hazard") {
        assert!(asks(&state.binary()));
        format!("it has {}", app.walk().room().hazard())
    } else if asks("old state") {
        leading_to(lfsr.next(state)).exactly_one().ok().unwrap().binary()
    } else if asks("other state") {
        assert!(asks(&lfsr.next(state).binary()));
        leading_to(lfsr.next(state))
            .filter(|&old| old != state)
            .exactly_one()
            .ok()
            .unwrap()
            .binary()
    } else if asks("How many steps") || asks("How many rooms") {
        let unit = if asks("rooms") { "rooms" } else { "steps" };
        format!("{} {unit}", Orbit::of(lfsr, state).period)
    } else if asks("missing") {
        let shown = seen(&app, USUAL);
        let states = lfsr.width().words().map(Word::binary);
        states.filter(|state| !shown.contains(state)).exactly_one().ok().unwrap()
    } else if asks("first ten key bits") {
        assert_eq!(row(step, 0), in_bits("GO"));
        xor(&row(step, 0), &row(step, 2))
    } else if asks("What are the taps") {
        let wanted = solve(&STEPS[step_with("first ten key bits") - 1]);
        assert!(asks(&wanted[6..]));
        let with =
            |cell| Setup::plain(crate::lfsr::Lfsr { taps: lfsr.taps.flip(cell), ..lfsr }, state);
        format!(
            "b4 and b{}",
            (0..4).filter(|&cell| key(with(cell), 2) == wanted).exactly_one().unwrap()
        )
    } else if asks("ten key bits") {
        key(setup, 3)[6..].to_owned()
    } else if asks("last two letters") {
        assert_eq!(row(step, 1), key(setup, 3)[6..]);
        xor(&row(step, 1), &row(step, 2))
    } else if asks("What is the word") {
        let rest = letters().filter(|(_, bits)| asks(bits));
        let rest = rest.sorted_by_key(|(_, bits)| step.text.find(bits));
        format!("GO{}", rest.map(|(letter, _)| letter).join(""))
    } else {
        assert!(asks("64 cells"), "{}", step.text);
        let wide = Options::new().view(View::Lfsr).width(64).browser().unwrap().app.world().setup();
        let bits = wide.lfsr.stream(wide.state).skip(999).take(128).collect_vec();
        assert_eq!(
            crate::ShiftRegister::recover(bits.iter().map(|&bit| bit == 1)).unwrap().width(),
            64
        );
        format!("{} bits", bits.len())
    }
}

#[test]
fn each_answer_is_the_registers_and_no_screen_shows_it_sooner() {
    let screens =
        SIZES.map(|size| STEPS.iter().map(|step| seen(&at(step.number), size)).collect_vec());
    let mut questions = 0;
    for (question, next) in STEPS.iter().tuple_windows() {
        let answer = next.text.split("**").nth(1);
        assert_eq!(answer.is_some(), question.text.contains('?'), "{}", question.number);
        let Some(answer) = answer else { continue };
        assert_eq!(answer, solve(question));
        for screens in &screens {
            let first = screens.iter().position(|words| has(words, answer));
            assert_eq!(first, Some(question.number), "{answer}");
        }
        let squeezed = |text: &str| text.replace([' ', ','], "");
        let is_heard =
            |step: &LessonStep| squeezed(&summary(&at(step.number))).contains(&squeezed(answer));
        assert!(is_heard(next) && !is_heard(question), "{answer}");
        questions += 1;
    }
    assert_eq!(questions, 15);

    // A table holds every hazard, so this answer could only be given away by the room's picture.
    let asked = step_with("What is the hazard");
    let mut scenes = STEPS[..asked].iter().filter(|step| step.figure == Figure::Scene);
    let hazard = |number| at(number).walk().room().hazard();
    assert!(scenes.all(|step| hazard(step.number) != hazard(asked)));
}

#[test]
fn the_boards_are_true() {
    let step = |words| &STEPS[step_with(words) - 1];
    for sum in &step("The rule uses XOR").board {
        let (terms, value) = sum.split_once(" = ").unwrap();
        assert_eq!((terms.matches('1').count() % 2).to_string(), value);
    }
    let shown = step("every fifth state");
    assert_eq!(row(shown, 1), key(at(shown.number).world().setup(), 3));
    for (shown, word, from) in
        [(step("XOR each bit"), "HI", "every fifth state"), (step("GONE"), "GONE", "b4 and b2")]
    {
        assert_eq!(row(shown, 0), in_bits(word));
        assert_eq!(row(shown, 1), key(at(step_with(from)).world().setup(), word.len()));
        assert_eq!(row(shown, 2), xor(&row(shown, 0), &row(shown, 1)));
    }
    let register = |line: &str| {
        line.split_whitespace()
            .find(|word| word.starts_with('x'))
            .unwrap()
            .parse::<crate::Register>()
            .unwrap()
    };
    for line in &step("Books write").board {
        let taps = crate::lfsr::Lfsr::from(register(line)).taps;
        assert!(
            line.starts_with(&format!(
                "{}  ",
                taps.ones().map(|cell| format!("b{cell}")).join(" ")
            ))
        );
    }
    for line in &step("primitive").board {
        let lfsr = crate::lfsr::Lfsr::from(register(line));
        assert!(line.ends_with(&format!("period {}", Orbit::of(lfsr, lfsr.taps).period)));
    }
}

#[test]
fn a_step_shows_only_its_words_and_its_figure_and_they_fit() {
    let last_part = step_with("Books write");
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
            assert!(has(&seen(&app, size), &charset.spell(&step.words())), "{shown}");
            // In ASCII, the art and the up arrow have carets too.
            assert!(number >= last_part || charset == Charset::Ascii || !shown.contains('^'));
            assert!(!shown.contains("0x") && !shown.to_lowercase().contains("period ?"));
        }
    }
}

#[test]
fn on_a_projector_the_words_the_tables_and_a_verdict_are_large() {
    let apps =
        STEPS.iter().map(|step| at(step.number)).filter(|app| app.figure() != Some(Figure::Scene));
    let mut guessed = at(step_with("Write down"));
    press(&mut guessed, "11111111 Enter");
    assert!(has(&seen(&guessed, PROJECTOR), "6 bits wrong. New b0 = b7 b5 b4 b3 = 1 0 0 1 = 0"));
    for (app, size) in iproduct!(apps.chain([guessed]), [Size::new(120, 35), PROJECTOR]) {
        let shown = text(&screen(&app, size));
        let inside = shown.lines().skip(1).take(usize::from(size.height) - 3).join(" ");
        let is_label = |word: &String| {
            ["out", "in", "next", "guess", "0", "1", "?"].contains(&word.as_str())
                || word.starts_with('b') && word.len() == 2
        };
        assert!(proof::words(&inside).iter().all(is_label), "{shown}");
    }
}

#[test]
fn going_back_is_asked_before_its_wiring_is_drawn() {
    let first =
        STEPS.iter().find(|step| at(step.number).next_step().0 == crate::lfsr::Heading::Back);
    assert!(first.unwrap().number > step_with("old state") + 1);
}

#[test]
fn after_any_detour_the_page_keys_reach_the_steps_as_written() {
    let detours = [
        "",
        "Esc Esc",
        "Esc Tab i",
        "Right 7 + a v",
        "? Down",
        "Esc g 9",
        "Esc Shift-Tab / gold Enter",
        "p 0 Enter",
        "u u u r",
    ];
    for (number, detour) in iproduct!([2, 7, 11, 13, 19, 33], detours) {
        let mut app = at(number);
        press(&mut app, detour);
        for size in [layout::SMALLEST, Size::new(56, 20), USUAL, PROJECTOR] {
            assert_eq!(proof::faults_in(|| screen(&app, size)).1, [""; 0], "{number} {detour}");
        }
        for (key, reached) in [("PageDown", number + 1), ("PageUp", number - 1)] {
            let mut app = app.clone();
            press(&mut app, key);
            assert_eq!(screen(&app, USUAL), screen(&at(reached), USUAL), "{number} {detour}");
            assert_eq!(app.options(), [("lesson", reached.to_string())]);
        }
    }
}

#[test]
fn a_link_keeps_a_detour_and_its_place_in_the_lesson() {
    for (number, detour) in
        [(1, "hhhhh"), (7, "00010011 Enter"), (7, "Esc"), (11, "Tab"), (33, "2")]
    {
        let mut app = at(number);
        press(&mut app, detour);
        app.notice = None;
        let set = |options: Options, (name, value): (_, String)| options.set(name, &value).unwrap();
        let reopened = app.options().into_iter().fold(Options::new(), set).browser().unwrap().app;
        assert_eq!(text(&screen(&reopened, USUAL)), text(&screen(&app, USUAL)));
    }
}

#[test]
fn the_lesson_starts_from_a_key_loses_no_run_and_stops_at_its_ends() {
    assert!(shown("", "?", USUAL).contains("PageDown  the lesson"));
    assert!(shown("6R", "PageDown", USUAL).contains("press Esc and then u"));
    assert_eq!(app_after("6R", "PageDown Esc u").moves(), app_after("6R", "").moves());
    assert_eq!(app_after("", "PageDown PageUp PageUp").options(), at(1).options());
    assert_eq!(
        app_after("", "PageDown Click:16,24 Click:24,24 Click:3,24").options(),
        at(2).options()
    );
    assert!(app_after("", "g 1 PageDown").input().is_some());
    let mut last = at(STEPS.len());
    press(&mut last, "PageDown");
    assert!(text(&screen(&last, USUAL)).contains("That was the last step"));
    for bad in ["0", "44", "one"] {
        let error = Options::new().set("lesson", bad).unwrap().browser().unwrap_err();
        assert_eq!(error.to_string(), "lesson: steps run from 1 to 43");
    }
}

#[test]
fn a_prediction_keeps_the_rest_hidden_and_marks_what_it_shows() {
    for keys in ["p", "p 89 Enter", "p Esc"] {
        let shown = shown("", &format!("Tab {keys}"), USUAL).to_lowercase();
        assert!(!shown.contains("255"), "{shown}");
        assert_eq!(shown.contains("period ?") || shown.contains("x^8"), keys == "p Esc");
    }
    assert!(shown("", "Tab p 10 Enter", USUAL).contains("type all 8 bits"));
    assert!(shown("", "Tab p 10001000 Enter", USUAL).contains(">0<"));
    assert!(shown("", "Tab p 89 Click:3,24 Click:3,24", USUAL).contains("Correct"));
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
                .filter(|line| !line.contains("climb"))
                .flat_map(|line| line.chars().tuple_windows());
            assert!(carets.all(|(base, sign)| sign != '^' || "x2)".contains(base)), "{shown}");
            assert!(shown.contains(if charset == Charset::Ascii { "XOR" } else { "⊕" }));
        }
    }
}
