//! Every view and overlay, in windows of every shape.

use std::sync::LazyLock;

use super::*;
use crate::{app::Scope, screens::Part};

/// MOVES and keys that reach each view, panel and overlay, with the longest text that each has.
const STATES: [(&str, &str); 34] = [
    ("", ""),
    ("11R", "i"),
    ("R D 2L", "Left"),
    ("R D L", "s 200 Enter"),
    ("", "Tab w 0xD8 Enter Shift-Tab"),
    ("238R", ""),
    ("", "Tab w 0xD8 Enter Shift-Tab tttt"),
    ("", "?"),
    ("", "g C4 Enter"),
    ("6R 6L D 2L", "m"),
    ("", "p"),
    ("", "Tab"),
    ("D", "Tab Left"),
    ("", "Tab ? Down"),
    ("", "Tab p 10"),
    ("", "Tab p 11110000 Enter"),
    ("", "Tab a v"),
    ("6R", "Tab v"),
    ("", "Tab vv"),
    ("", "Tab ---- 1 0 lllll"),
    ("", "Tab ---- vv"),
    ("", "Tab w x^9+y Enter"),
    ("", "Tab w galois Enter vvv"),
    ("", "Tab w xilinx Enter p 1 Enter"),
    ("", "Tab ++++++++ w 0x8684 Enter Left"),
    ("", "Tab w width Space 33 Enter p 0x3"),
    ("", "Tab w width Space 64 Enter lll vvv"),
    ("", "Tab w width Space 64 Enter p 0x3 Enter"),
    ("11R", "Shift-Tab"),
    ("", "Shift-Tab i g 255 Enter"),
    ("", "/ crocodiles Space vine Enter"),
    ("", "/ unicorn Enter"),
    ("", "Shift-Tab ?"),
    ("", "Tab w 0x80 Enter Tab"),
];

static APPS: LazyLock<Vec<App>> =
    LazyLock::new(|| STATES.map(|(moves, keys)| app_after(moves, keys)).into());

/// Most are everyday windows, where the layout changes most.
fn any_window() -> impl Strategy<Value = Size> {
    prop_oneof![
        4 => (40..=90_u16, 10..=30_u16),
        2 => (40..=90_u16, 30..=90_u16),
        3 => (80..=200_u16, 10..=64_u16),
        1 => (40..=500_u16, 10..=200_u16),
    ]
    .prop_map(Size::from)
}

fn words_on(app: &App, size: Size) -> String {
    text(&screen(app, size)).to_lowercase().split_whitespace().join(" ")
}

#[test]
fn the_least_windows_keep_the_words_that_matter() {
    for size in [layout::SMALLEST, Size::new(120, 14), Size::new(56, 20)] {
        for (moves, keys, words) in [
            ("11R", "", &["room 12 of 255", "0xc0", "one hole", "rolling log", "room 246"][..]),
            ("R D 2L", "", &["the wall", "2 screens to room 2"]),
            ("6R 6L", "i", &["hint:", "down"]),
            ("", "Tab", &["1 │ 1 │ 0 │ 0 │ 0 │ 1", "after 255 steps"]),
            ("", "Tab p 88 Enter", &["not 10001000. the shift is fine"]),
            ("", "Tab w width Space 64 Enter p 0x3", &["> 0x3"]),
            ("", "Shift-Tab g 255 Enter", &["room 255", "[255]", "crocodiles"]),
            ("", "g 999 Enter", &["> 999", "1 to 255"]),
            ("238R", "", &["32 treasures", "your run 238 screens", "205 screens"]),
        ] {
            let shown = words_on(&app_after(moves, keys), size);
            assert!(words.iter().all(|word| shown.contains(word)), "{size} {words:?}: {shown}");
        }
    }
}

#[test]
fn the_scene_shows_where_the_keys_led_at_any_size() {
    let scene =
        |options: Options| options.size(60, 20).part(Part::Scene).screen().unwrap().to_string();
    assert_eq!(scene(Options::new().keys("Right")), scene(Options::new().moves("R")));
    assert_ne!(scene(Options::new().keys("Right")), scene(Options::new()));
}

#[test]
fn a_click_on_a_word_in_the_footer_goes_the_usual_way() {
    for (moves, keys, word, key) in [
        ("", "", "walk", "Right"),
        ("", "", "climb", "Down"),
        ("D", "", "climb", "Up"),
        ("", "Tab", "step", "Right"),
        ("", "Tab p 89 Enter", "step", "Right"),
        ("", "Shift-Tab", "look", "Right"),
    ] {
        let screen = shown(moves, keys, USUAL);
        let column = screen.lines().last().unwrap().split(word).next().unwrap().chars().count() + 1;
        let [clicked, pressed] = [&format!("Click:{column},24"), key]
            .map(|last| shown(moves, &format!("{keys} {last}"), USUAL));
        assert_eq!(clicked, pressed, "{word}");
    }
}

#[test]
fn the_pages_of_the_help_hold_every_key() {
    for (view, size) in iproduct!(["", "Tab", "Shift-Tab"], [layout::SMALLEST, Size::new(120, 14)])
    {
        let mut app = app_after("", &format!("{view} ?"));
        let mut pages = vec![words_on(&app, size)];
        while pages.iter().all_unique() {
            press(&mut app, "Down");
            pages.push(words_on(&app, size));
        }
        for binding in app.platform.bindings(Scope::View(app.state.view)) {
            let start = binding.help.split(' ').take(2).join(" ");
            let line = format!("{} {start}", binding.label()).to_lowercase();
            assert!(pages.iter().any(|page| page.contains(&line)), "{size}: {line}");
        }
    }
}

/// The words of a screen, and the signs that a diagram is drawn with.
fn parts_of(app: &App, size: Size) -> Vec<String> {
    let mut shown = String::new();
    let words = proof::words_in(|| shown = text(&screen(app, size)));
    let signs = "↙↘↓╔┴┬".chars().filter(|&sign| shown.contains(sign));
    let boxes = shown.lines().filter(|line| line.contains("└") && line.contains("─┴─")).enumerate();
    words
        .into_iter()
        .chain(signs.map(String::from))
        .chain(boxes.map(|(row, _)| format!("boxes {row}")))
        .collect()
}

#[test]
fn whatever_is_shown_at_80x24_is_shown_in_every_larger_window() {
    let paar = "Tab w paar Space x^3+x+1 Space seed Space 100 Enter";
    let views = [
        "",
        "Tab",
        "Tab Left",
        "Tab a",
        "Tab p",
        "Tab v",
        "Tab vvv",
        paar,
        "Tab w galois Enter",
        "Shift-Tab",
    ];
    let steps = (1..=43).map(crate::app::testing::at_step);
    let mut lost = Vec::new();
    for mut app in views.map(|keys| app_after("25R", keys)).into_iter().chain(steps) {
        app.notice = None;
        let mut usual = parts_of(&app, USUAL);
        // The lines of a wider map start at other rooms.
        usual
            .retain(|part| app.state.view != View::Map || !["71", "141", "211"].contains(&&**part));
        for size in
            iproduct!([80, 100, 120, 133, 160, 237], [24, 30, 35, 42, 48, 60]).map(Size::from)
        {
            let larger = parts_of(&app, size);
            // A longer row of bits holds the shorter one.
            let is_kept = |part: &&String| {
                larger.contains(part) || (part.len() > 8 && larger.concat().contains(*part))
            };
            let missing = usual.iter().filter(|part| !is_kept(part)).unique().join(" ");
            lost.extend(
                (!missing.is_empty()).then(|| format!("{:?} {size}: {missing}", app.link())),
            );
        }
    }
    assert!(lost.is_empty(), "{}", lost.join("\n"));
}

#[test]
fn the_proofreader_finds_both_faults() {
    let area = Rect::new(0, 0, 10, 1);
    let ((), faults) = proof::faults_in(|| {
        let mut buffer = Buffer::empty(area);
        let mut pane = Pane::covering(&mut buffer, area, Look::default());
        for (x, word) in [(0, "one"), (3, "two"), (7, "three")] {
            pane.put(x, 0, word, crate::art::Tone::Normal);
        }
    });
    assert_eq!(faults, [r#""two" touches other text"#, r#""three" is cut off"#]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_text_is_cut_off_or_touches_other_text(size in any_window(), is_ascii: bool) {
        for mut app in APPS.clone() {
            app.look.charset = if is_ascii { Charset::Ascii } else { Charset::Unicode };
            let (shown, faults) = proof::faults_in(|| screen(&app, size));
            prop_assert!(faults.is_empty(), "{faults:?}\n{}", text(&shown));
        }
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn the_panes_fill_any_window_and_the_scene_has_its_share(size in any_window()) {
        let window = Window::new(size);
        let jungle = jungle::Layout::new(window.body);
        let lfsr = lfsr::Layout::new(&APPS[usize::from(size.height) % STATES.len()], window.body);
        let map = map::Layout::new(window.body, Jungle::PITFALL);
        for panes in [
            [jungle.scene, jungle.info, jungle.minimap, Rect::ZERO],
            [lfsr.diagram, lfsr.rule, lfsr.notes, lfsr.panel],
            [map.path, map.key, map.picture, map.words],
        ] {
            prop_assert_eq!(panes.iter().map(|pane| pane.area()).sum::<u32>(), window.body.area());
            prop_assert!(panes.iter().array_combinations().all(|[a, b]| a.intersection(*b).is_empty()));
        }
        if !map.picture.is_empty() {
            let plan = Plan::new(map.picture.as_size(), Charset::Unicode);
            prop_assert!(plan.size() == map.picture.as_size() && !plan.bedrock.is_empty() && map.lines.has_air());
        }
        prop_assert!(!jungle.scene.is_empty() || size.width < 56 || size.height < 20);
        if !jungle.scene.is_empty() {
            let scene = jungle.scene.as_size();
            // A cell is twice as tall as it is wide.
            prop_assert!(2 * scene.height <= scene.width);
            prop_assert_eq!(Plan::new(scene, Charset::Unicode).size(), scene);
        }
        if size.width >= USUAL.width.max(2 * size.height) && size.height >= USUAL.height {
            let share = jungle.scene.area() * 100 / window.whole().area();
            prop_assert!(share >= 38, "{share}%");
        }
    }
}
