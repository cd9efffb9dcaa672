mod first_minute;
mod lesson;
pub mod proof;
mod sizes;
mod the_map;

use itertools::{Itertools, iproduct};
use proptest::prelude::*;
use ratatui::style::Color;

use super::*;
use crate::{
    app::testing::{app_after, press},
    app::{Key, Overlay},
    art::{
        Charset, Depth, Look, Theme,
        font::{Bitmap, Lettering},
    },
    jungle::{Jungle, Landmark, Route},
    lfsr::Cycles,
    notation::Search,
    screens::Options,
    testing::seeded,
};

const PROJECTOR: Size = Size::new(160, 48);

fn text(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(buffer.area.width.into());
    rows.map(|row| row.iter().map(|cell| cell.symbol()).join("")).join("\n")
}

/// The words in one pane of the usual screen.
fn words_in(app: &App, pane: Rect) -> String {
    let shown = screen(app, USUAL);
    let symbols = |row: Rect| row.positions().map(|cell| shown[cell].symbol()).join("");
    pane.rows().map(symbols).join(" ").split_whitespace().join(" ")
}

fn usual() -> Rect {
    Window::new(USUAL).body
}

fn info(moves: &str) -> String {
    words_in(&app_after(moves, ""), jungle::Layout::new(usual()).info)
}

/// The words in the LFSR view's panel, after some keys.
fn panel(keys: &str) -> String {
    let app = app_after("", keys);
    words_in(&app, lfsr::Layout::new(&app, usual()).panel)
        .replace('│', " ")
        .split_whitespace()
        .join(" ")
}

fn shown(moves: &str, keys: &str, size: Size) -> String {
    text(&screen(&app_after(moves, keys), size))
}

#[test]
fn the_info_pane_has_room_for_the_facts_of_every_room() {
    for room in Jungle::PITFALL.rooms() {
        let side = info(&format!("@{}", room.number()));
        let facts = [
            Some(format!("Room {} of 255 made from byte {}", room.number(), room.byte())),
            Some(format!("{:02b} tree pattern {0}", room.trees())),
            Some(format!("{} {}", crate::words::hazard(room).0, room.hazard())),
            room.objects().map(|objects| format!("{:03b} {objects}", room.byte().value() & 7)),
            room.treasure().map(|treasure| format!("{:02b} {treasure}", room.byte().value() & 3)),
            room.wall().map(|side| {
                format!("{} also puts the wall on the {side}", room.byte().value() >> 7)
            }),
            words::tunnel(room, Jungle::PITFALL),
        ];
        for fact in facts.into_iter().flatten() {
            assert!(side.contains(&fact), "{fact}: {side}");
        }
        if room.has_ladder() {
            let way = if room.byte().has(7) { "L" } else { "R" };
            let below =
                app_after(&format!("@{} D {}{way}", room.number(), 1 + room.number() % 3), "");
            let there = below.walk().room();
            let side = words_in(&below, jungle::Layout::new(usual()).info);
            let facts = [
                there.byte().to_string(),
                there.hazard().to_string(),
                "passes three rooms.".to_owned(),
            ];
            assert!(facts.iter().all(|fact| side.contains(fact)), "{side}");
            // A phone on its side has no minimap to say where the tunnel leads.
            let low = text(&screen(&below, Size::new(105, 20)))
                .lines()
                .map(|line| line.chars().skip(77).collect::<String>())
                .join(" ");
            let ends = words::way_below(below.walk()).unwrap();
            assert!(low.split_whitespace().join(" ").contains(&ends), "{low}");
        }
    }
}

#[test]
fn the_panes_answer_the_next_question() {
    assert!(info("11R").contains("The tunnel below is a short cut to room 246."));
    assert!(info("R").contains("The tunnel below ends at a wall."));
    assert!(info("12R D L").contains("made from byte 0x70"));
    assert!(!info("3R").contains("objects") && !info("3R").contains("Harry"));
}

#[test]
fn a_treasure_is_found_while_it_is_drawn_and_taken_afterwards() {
    assert!(info("6R").contains("gold bar, found"));
    assert!(info("7R L").contains("gold bar, taken"));
}

#[test]
fn only_the_bits_that_decide_are_marked() {
    assert!(
        info("3R").contains("1 0 1 └─┘ └───┘ ↑ trees hazard vine")
            && info("3R").contains("0 no vine")
    );
    assert!(
        info("24R").contains("1 1 0 └─┘ └───┘ ↑ trees hazard vine")
            && info("24R").contains("1 a vine")
    );
    assert!(info("6R").contains("└─┘ └───┘ └─┘ trees hazard treasure"));
}

#[test]
fn a_room_has_one_name_and_that_name_can_be_searched_for() {
    for size in [USUAL, Size::new(120, 35), PROJECTOR] {
        assert!(shown("R", "", size).contains("blocked tunnel"));
    }
    for room in Jungle::PITFALL.rooms() {
        let name = Landmark::of(room, Jungle::PITFALL).to_string();
        assert!(
            Search::parse(&name, Jungle::PITFALL, Default::default())
                .unwrap()
                .rooms(Jungle::PITFALL, Default::default())
                .contains(room)
        );
    }
    assert!(shown("", "/ down Enter", USUAL).contains("LADDER: 63 ROOMS"));
}

#[test]
fn a_click_on_the_next_tile_is_a_step_and_any_other_says_that_it_is_a_go_to() {
    let next = app_after("", "i Click:52,20");
    assert_eq!((next.walk().room().number(), next.world().run.used_go_to), (2, false));
    assert!(shown("", "i Click:70,20", USUAL).contains("That was a go-to; u takes it back."));
    let below = Options::new().moves("D").size(120, 24).keys("Click:8,21").browser().unwrap().app;
    assert_eq!((below.walk().room().number(), below.world().run.used_go_to), (253, false));
}

#[test]
fn the_cursor_does_not_follow_a_dead_end_to_another_tunnels_ladder() {
    let app = app_after("", "Shift-Tab g 2 Enter e");
    assert_eq!(app.cursor().number(), 2);
    assert!(text(&screen(&app, USUAL)).contains("This tunnel ends at a wall, under room 251."));
}

#[test]
fn a_hint_is_in_words_and_marks_a_ladder_only_to_climb_it_now() {
    assert!(
        shown("", "i", USUAL)
            .contains("Hint: walk right. Next: gold bar in 6 screens; all treasures in 205")
    );
    assert!(shown("6R 6L", "i", USUAL).contains("Hint: climb down."));
    for (moves, is_marked) in
        [("", false), ("6R 6L", true), ("6R 6L D", false), ("6R 6L D 2L", true)]
    {
        let [plain, hinted] = ["", "i"].map(|keys| {
            let app = app_after(moves, keys);
            scene(&app.scene(), app.look, scene_size(USUAL))
        });
        assert_eq!(plain != hinted, is_marked, "{moves}");
    }
}

#[test]
fn the_tunnel_line_appears_underground_and_says_where_harrys_own_tunnel_leads() {
    assert!(!shown("", "", USUAL).contains('═'));
    for (moves, left, right) in [
        ("D", "2 screens to room 250", "the wall"),
        ("R D L", "1 screen to a wall", "1 screen to room 2"),
        ("R D 2L", "the wall", "2 screens to room 2"),
    ] {
        let screen = shown(moves, "", USUAL).replace('═', "");
        assert!(screen.contains(&format!("← {left}  Harry  {right} →")), "{screen}");
        assert!(!info(moves).contains("The tunnel below"));
    }
}

#[test]
fn the_panels_give_the_factors_and_list_the_cycles_that_cannot_be_drawn() {
    for mask in crate::lfsr::WordWidth::BYTE.words() {
        let keys = format!("Tab w {mask} Space emit Space entering Enter Esc vv");
        let app = app_after("", &keys);
        let (rings, shown) = (app.world().setup().lfsr.rings().unwrap(), panel(&keys));
        let more = shown
            .split_once("and ")
            .map_or(0, |(_, rest)| rest.split(' ').next().unwrap().parse().unwrap());
        assert_eq!(shown.matches('┌').count() + more, rings.len(), "{mask}: {shown}");
        assert!(summary(&app).contains(&Cycles::of(app.world().setup().lfsr).to_string()));
    }
    let wide = "Tab ++++++++ w 0x8684 Enter";
    let cycles = Cycles::of(app_after("", wide).world().setup().lfsr).to_string();
    assert!(panel(&format!("{wide} vv")).contains(&cycles));
    let spelled = shown("", &format!("{wide} vvv"), PROJECTOR);
    assert!(spelled.contains("x^3+1 = (x+1)^2 (x^2+x+1)"), "{spelled}");
}

#[test]
fn v_reaches_the_panels_that_stored_links_expect() {
    use crate::app::Panel::*;
    let round = |keys: &str| {
        (0..6)
            .map(|presses| app_after("", &format!("{keys} {}", "v ".repeat(presses))).panel())
            .collect_vec()
    };
    assert_eq!(round("Tab"), [Pictures, Room, Cycles, Spellings, States, Pictures]);
    assert_eq!(round("Tab ----"), [States, Room, Cycles, Spellings, States, Room]);
}

/// Follows the wires on the screen, and works out the next state from them alone.
#[test]
fn every_diagram_is_true_to_its_step() {
    let kinds = iproduct!(["fibonacci", "galois"], ["left", "right"], ["xor", "xnor"]);
    for ((form, shift, gate), width, back) in iproduct!(kinds, [2, 3, 5, 8, 11, 16], ["", "Left"]) {
        let register = format!("{form} {shift} {gate} width {width}");
        let options = Options::new().view(View::Lfsr).set("register", &register).unwrap();
        let app = options.keys(format!("llllllllllll {back}")).browser().unwrap().app;
        let shown = screen(&app, USUAL);
        let symbol = |x: u16, y: u16| shown[(x, y)].symbol().chars().next().unwrap();
        let row_of = |wanted: &str| {
            (1..20).find(|&y| (0..52).any(|x| wanted.contains(symbol(x, y)))).unwrap()
        };
        let digits = |y| (0..52).filter_map(|x| Some((x, symbol(x, y).to_digit(2)?))).collect_vec();
        let (slants, tips) = (row_of("╱╲↙↘"), row_of("↙↘"));
        let is_left = (0..52).any(|x| symbol(x, tips) == '↙');
        let row = |y| {
            digits(y)
                .into_iter()
                .filter(|&(x, _)| (x.saturating_sub(2)..x).any(|x| "│║".contains(symbol(x, y))))
                .collect_vec()
        };
        let (mut before, mut after) = (row(slants - 2), row(tips + 2));
        if !is_left {
            before.reverse();
            after.reverse();
        }
        // From here on, the first cell is the one whose bit falls out.
        let (fallen, inverts) = (before[0].1, |sign| u32::from(sign == '⊙'));
        let mut next = before[1..].iter().map(|&(_, bit)| bit).collect_vec();
        if form == "galois" {
            let y = slants + (tips - slants) / 2;
            for (bit, pair) in next.iter_mut().zip(before.windows(2)) {
                let between = pair[0].0.min(pair[1].0)..pair[0].0.max(pair[1].0);
                let sign = between.map(|x| symbol(x, y)).find(|&sign| "⊕⊙".contains(sign));
                *bit ^= sign.map_or(0, |sign| fallen ^ inverts(sign));
            }
            next.push(fallen);
        } else {
            let taps = before.iter().filter(|&&(x, _)| symbol(x, slants - 4) == '┴');
            let gates = (0..52).map(|x| inverts(symbol(x, row_of("┐"))));
            next.push((taps.map(|&(_, bit)| bit).sum::<u32>() + gates.sum::<u32>()) % 2);
        }
        let drawn = after.iter().map(|&(_, bit)| bit).collect_vec();
        assert_eq!((drawn.len(), &drawn), (width, &next), "{register}\n{}", text(&shown));
    }
}

#[test]
fn no_pane_gives_a_hidden_answer_away() {
    let cases = [
        ("", ""),
        ("2R", "Left Right Right Left"),
        ("6R", ""),
        ("D", "Left"),
        ("R", "7 Right"),
        ("", "6 5 , b"),
        ("", "---- Right"),
        ("", "---- lllllllllllllll"),
        ("", "w xilinx Space 5,3 Enter lll"),
        ("", "w princeton Enter"),
    ];
    let mut ever_shown = Vec::new();
    for ((moves, keys), hide, panel) in iproduct!(cases, ["a", "p"], ["", "v", "vv", "vvv", "vvvv"])
    {
        let mut app = app_after(moves, &format!("Tab {keys} {panel}"));
        app.look.theme = Theme::Plain;
        let (setup, analysis) =
            (app.world().setup(), app.findings.analysis.get().cloned().unwrap());
        let next = app.next_step().1.next(setup.state);
        assert!(proof::words_in(|| screen(&app, USUAL)).concat().contains(&next.binary()));
        let coming =
            setup.lfsr.stream(setup.state).skip(setup.lfsr.width().get().into()).take(8).join("");
        let mut secrets = vec![
            "their sum is".into(),
            next.binary(),
            format!("]{coming}"),
            "order".into(),
            "in all".into(),
        ];
        secrets.extend(["after", "of"].map(|word| format!("{word} {}", analysis.orbit.period)));
        let room = setup.room().ok().filter(|_| panel != "v");
        secrets
            .push(room.map_or("no room at all".to_owned(), |(_, room)| room.hazard().to_string()));
        secrets.push(format!(", so {}", app.next_step().1.new_bit(setup.state)));
        secrets.extend(["╔".to_owned(), next.to_string()]);
        secrets.extend(["→0", "→1"].map(str::to_owned));
        // A secret that is not on the open screen could not be found on the hidden one.
        let open = [USUAL, PROJECTOR].map(|size| text(&screen(&app, size))).concat();
        ever_shown.extend(secrets.iter().positions(|secret| open.contains(secret)));
        press(&mut app, hide);
        for size in [USUAL, Size::new(120, 35), PROJECTOR] {
            let shown = text(&screen(&app, size));
            let words = proof::words_in(|| screen(&app, size));
            assert!(words.contains(&"?".repeat(next.binary().len())), "{shown}");
            let heard = summary(&app).replace(" 0", "0").replace(" 1", "1");
            for secret in &secrets {
                let secret_heard = secret.replace(" 0", "0").replace(" 1", "1");
                assert!(!heard.contains(&secret_heard), "{secret}\n{heard}");
                let large = Lettering::Narrow.line(secret).rows().all(|row| shown.contains(&row));
                assert!(!shown.contains(secret) && !large, "{secret}\n{shown}");
            }
        }
    }
    assert_eq!(ever_shown.into_iter().unique().sorted().collect_vec(), Vec::from_iter(0..13));
    assert!(!shown("5R", "Tab a l", USUAL).contains("gold"));
}

#[test]
fn the_lfsr_view_shows_its_working_and_what_the_new_byte_means() {
    let view = shown("2R", "Tab", USUAL);
    let column = |line: &str, part: &str| line.split(part).next().unwrap().chars().count();
    let row = |part: &str| view.lines().find(|line| line.contains(part)).unwrap();
    assert_eq!(column(row("is odd"), "0   +   0 + 1 + 0 is odd, so 1"), column(row("⊕───⊕"), "┌"));
    for room in Jungle::PITFALL.rooms() {
        let app = app_after(
            &format!("@{}", Jungle::PITFALL.next(room, crate::Direction::Left).number()),
            "Tab",
        );
        let diagram = words_in(&app, lfsr::Layout::new(&app, usual()).diagram);
        let treasure = room.treasure().map(|treasure| treasure.brief().to_owned());
        let thing = treasure.or(room.objects().map(|objects| tile::object(objects).to_owned()));
        let thing = thing.or(room.has_vine().then(|| "vine".to_owned())).unwrap_or_default();
        let names = diagram.rsplit("┘ ").next().unwrap();
        assert_eq!(names, format!("{} {thing}", room.hazard()).trim_end());
    }
    for (keys, next) in [("Tab", "v show room table"), ("Tab vvvv", "v show pictures")] {
        assert!(shown("", keys, USUAL).contains(next));
    }
}

#[test]
fn a_touch_screen_is_told_of_buttons_and_a_listener_of_each_try() {
    let touched = |keys: &str| {
        let options = Options::new().platform(crate::app::Platform::Touch).keys(keys);
        text(&screen(&options.browser().unwrap().app, Size::new(56, 30)))
    };
    for (keys, words) in [
        ("PageDown t", "Press Lesson to go on"),
        ("l r", "Press Undo"),
        ("Tab a", "Press Help and then a"),
        ("Shift-Tab", "Touch a room twice to go there"),
        (&format!("{} Enter", "PageDown ".repeat(7)), "press OK"),
    ] {
        let shown = touched(keys);
        assert!(
            shown.contains(words) && !shown.contains("Page") && !shown.contains("Enter"),
            "{shown}"
        );
    }
    let heard = |keys| summary(&app_after("", keys));
    assert_ne!(heard("Tab p 88 Enter"), heard("Tab p 88 Enter 88 Enter"));
    assert!(!heard("Tab").contains("XOR XOR") && heard("Tab -----").contains("State 0 0 1."));
    assert!(shown("238R", "?", USUAL).contains("Help"));
    assert!(shown("2R", "", Size::new(120, 35)).contains("4: crocodiles"));
}

#[test]
fn the_state_table_marks_the_return_to_the_seed() {
    let table = |steps| panel(&format!("Tab ---- 1 0 {steps}"));
    assert_eq!(table("l"), "0 0001 0x1 ← start 1 0011 0x3");
    assert!(
        table("lllll").ends_with("4 1000 0x8 5 0001 0x1 ← start Back at the start after 5 steps.")
    );
}

#[test]
fn every_state_of_a_small_register_is_on_a_ring_in_the_picture() {
    for mask in 8..16 {
        let rings = panel(&format!("Tab ---- w {mask:#X} Enter Esc vv"));
        assert!(
            (0..16).all(|state| rings.matches(&format!("{state:04b}")).count() == 1),
            "{rings}"
        );
    }
}

#[test]
fn the_decoding_table_marks_what_each_room_holds() {
    let mut app = app_after("", "Tab v");
    for room in Jungle::PITFALL.rooms() {
        let shown = screen(&app, USUAL);
        let cells = lfsr::Layout::new(&app, usual()).panel.positions().map(|cell| &shown[cell]);
        let marked: String = cells
            .filter(|cell| cell.style() == shown[(1, 0)].style())
            .map(|cell| cell.symbol())
            .collect();
        let holds = room
            .inventory()
            .join(" ")
            .replace("two", "2")
            .replace("three still", "3 still")
            .replace("three rolling", "3 rolling");
        let words = [
            "hole",
            "ladder",
            "tar",
            "vine",
            "quicksand",
            "shifting",
            "crocodiles",
            "log",
            "still",
            "close",
            "spaced",
            "2",
            "3",
            "fire",
            "snake",
            "bag",
            "silver",
            "gold",
            "ring",
        ];
        for word in
            words.into_iter().filter(|&word| word != "vine" || !holds.contains("crocodiles"))
        {
            assert_eq!(marked.contains(word), holds.contains(word), "{word}: {marked} / {holds}");
        }
        press(&mut app, "Right Esc");
    }
}

#[test]
fn a_guess_can_be_tapped_in() {
    assert!(
        shown("", "Tab p Click:15,8 Click:31,14 Click:43,14 Click:3,24", USUAL)
            .contains("Correct: 10001001")
    );
}

#[test]
fn the_poster_of_any_jungle_needs_no_glyph_that_the_font_lacks() {
    for taps in ["0xB8", "0xD8", "0x80", "0xFF"] {
        let jungle = taps.parse::<Jungle>().unwrap();
        let route = Route::tour(jungle, jungle.first_room());
        assert_in_font(&poster(jungle, Some(&route), Look::default()));
        assert_in_font(&chart(jungle, Some(&route), Look::default()));
    }
}

fn assert_in_font(buffer: &Buffer) {
    for symbol in buffer.content.iter().map(|cell| cell.symbol()).unique().flat_map(str::chars) {
        assert_ne!(Bitmap::of(symbol), Bitmap::of(char::REPLACEMENT_CHARACTER), "{symbol}");
    }
}

/// Single keys, and phrases that get deep into the views and prompts.
fn any_keys() -> impl Strategy<Value = String> {
    let phrases = [
        "Left",
        "Right",
        "Up",
        "Down",
        "Down Left Left",
        "Down Right Right",
        "Tab",
        "Shift-Tab",
        "Enter",
        "Esc",
        "Esc Tab",
        "Space",
        "Backspace",
        "Home",
        "Ctrl-U",
        "++++",
        "---",
        "p 0 Enter",
        "p 55 Enter",
        "w 0x80 Enter",
        "w 0x00 Enter",
        "w width Space 64 Enter",
        "w width Space 33 Enter",
        "w galois Enter",
        "w xilinx Enter",
        "w wikipedia Enter",
        "w princeton Enter",
        "Esc Tab v",
        "vv",
        "llllllllllllllllllll",
        "g 128 Enter",
        "g x Enter",
        "/ log Enter",
        ": 300R Enter",
        "i Space",
        "m",
        "U",
        "t",
        "s 9 Enter",
        "Wheel-Down",
        ": 238R Enter",
        "w 0x9C Space seed Space 0x01 Enter",
        "p PageDown",
        "PageDown",
        "PageDown PageDown PageDown PageDown PageDown PageDown PageDown",
        "PageUp",
        "Esc Shift-Tab",
    ];
    let phrase = prop::sample::select(phrases.to_vec()).prop_map(str::to_owned);
    let click = (1..=80, 1..=24).prop_map(|(column, row)| format!("Click:{column},{row}"));
    prop_oneof![2 => phrase, 2 => "[!-~]", 1 => click]
}

fn any_size() -> impl Strategy<Value = Size> {
    prop_oneof![
        2 => (0..=3_u16, 0..=3_u16),
        6 => (1..=84_u16, 1..=32_u16),
        3 => (128..=165_u16, 39..=50_u16),
        1 => (0..=500_u16, 0..=200_u16),
    ]
    .prop_map(Size::from)
}

/// Whatever the keys did, the saved run and the options reopen the same, and the score is what Harry took.
fn assert_lawful(app: &App, size: Size) {
    let walk = app.walk();
    assert_eq!(app_after(&app.moves().to_string(), "").walk(), walk);

    let options = app.options();
    assert!(options.iter().all(|(name, _)| *name != "keys"));
    let named = Options::new().depth(app.look.depth);
    let named = options.iter().try_fold(named, |all, (name, value)| all.set(name, value));
    let again = named.unwrap().browser().unwrap().app;
    assert_eq!(again.options(), options);
    // What is passing is not kept: a notice, the help, what is half typed, and a try in words.
    let passing = match app.overlay {
        Some(Overlay::Help | Overlay::Prompt(_)) => "Esc",
        Some(Overlay::Question(_)) if app.prediction().is_none() => "Ctrl-E Ctrl-U Esc PageDown",
        Some(Overlay::Question(_)) => "Ctrl-E Ctrl-U",
        _ => "",
    };
    let [mut app, mut again] = [app.clone(), again];
    press(&mut app, &format!("{passing} Ctrl-L"));
    press(&mut again, "Ctrl-L");
    let [screen, reopened] = [&app, &again].map(|app| screen(app, size));
    assert!(screen == reopened, "{options:?}\n{}\n{}", text(&screen), text(&reopened));

    let taken = walk.jungle.rooms().filter(|&room| walk.taken.contains(room));
    let points: u32 = taken.map(|room| room.treasure().unwrap().points()).sum();
    assert_eq!(walk.score(), 2000 + points);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_keys_at_any_size_break_the_screen_or_the_saved_run(
        steps in prop::collection::vec((any_keys(), any_size()), 1..40),
        charset in prop::sample::select(&[Charset::Unicode, Charset::Ascii]),
        depth in prop::sample::select(&[Depth::NoColour, Depth::Indexed, Depth::Rgb]),
    ) {
        let mut app = app_after("", "");
        app.look = Look { charset, depth, ..app.look };
        for (keys, size) in steps {
            press(&mut app, &keys);
            assert_lawful(&app, if size.height < 10 { USUAL } else { size });
            let buffer = screen(&app, size);
            assert_in_font(&buffer);
            for cell in &buffer.content {
                prop_assert!(app.look.charset == Charset::Unicode || cell.symbol().is_ascii());
                for colour in [cell.fg, cell.bg] {
                    prop_assert!(depth != Depth::NoColour || colour == Color::Reset);
                    prop_assert!(depth != Depth::Indexed || !matches!(colour, Color::Rgb(..)));
                }
            }
        }
    }

    #[test]
    fn any_text_in_any_prompt_is_drawn_safely(
        opening in prop::sample::select(&["g", ":", "m", "Tab w", "Tab p", "Shift-Tab /"]),
        typed in "[\\x00-\\x20a1界é\u{301}\u{9B}\u{202E}🐊]{0,150}",
    ) {
        let mut app = app_after("", opening);
        for key in typed.chars().map(Key::Char).chain([Key::Enter]) {
            app.press(key);
        }
        let shown = text(&screen(&app, USUAL));
        let steers = |c: char| c != '\n' && c.is_control() || c == '\u{202E}';
        prop_assert!(!shown.contains(steers), "{shown:?}");
    }
}
