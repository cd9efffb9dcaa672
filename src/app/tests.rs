use std::io;
use std::str::FromStr;

use super::*;
use crate::{
    app::testing::{app_after, press},
    jungle::{Jungle, Level, Route},
    lfsr::{Bits, Heading},
    notation::{Moves, Settings},
};

fn room(app: &App) -> u8 {
    app.walk().room().number()
}

fn notice(app: &App) -> &str {
    let (Notice::Info(text) | Notice::Refusal(text)) = app.notice.as_ref().unwrap();
    text
}

fn saved_text(app: &mut App) -> String {
    match press(app, "m Enter") {
        Some(Effect::Save { text, .. }) => text,
        other => panic!("{other:?}"),
    }
}

#[test]
fn arrows_and_hjkl_agree_with_moves() {
    let expected = app_after("2R 2L D 2L U", "");
    for keys in
        ["Right Right Left Left Down Left Left Up", "llhhjhhk", "88556557", ": 2R2LD2LU Enter"]
    {
        assert_eq!(app_after("", keys).walk(), expected.walk(), "{keys}");
    }
}

#[test]
fn jumps_land_on_treasures_ladders_and_typed_rooms() {
    let cases = [
        ("t", 7),
        ("tt", 29),
        ("T", 239),
        ("d", 2),
        ("D", 251),
        ("g $89 Enter", 2),
        ("g 9 Esc", 1),
    ];
    for (keys, number) in cases {
        assert_eq!(room(&app_after("", keys)), number, "{keys}");
    }
}

#[test]
fn undo_takes_back_screens_climbs_treasure_and_score() {
    let mut app = app_after("6R 6L D", "");
    let tally = |app: &App| (app.walk().screens(), app.walk().climbs(), app.walk().score());
    assert_eq!(tally(&app), (12, 1, 6000));
    press(&mut app, "Right uuuuuuuu");
    assert_eq!((room(&app), tally(&app)), (6, (5, 0, 2000)));
    assert_eq!(notice(&app_after("", "u")), "There is nothing to undo.");
}

#[test]
fn undo_takes_back_a_restart_a_go_to_and_a_rewiring() {
    let before = app_after("6R", "");
    for keys in ["r u", "t u", "Tab 6 u", "Tab + u", "Tab b u"] {
        let app = app_after("6R", keys);
        assert_eq!(app.walk(), before.walk(), "{keys}");
        assert_eq!(app.world().room(), before.world().room(), "{keys}");
        assert!(!app.world().run.used_go_to, "{keys}");
    }
}

#[test]
fn each_opened_run_is_closed_by_one_undo_and_brought_back_by_one_redo() {
    let mut app = app_after("3R", "");
    app.open_run("60R").unwrap();
    app.open_run("9L").unwrap();
    for (key, now, words) in [
        ("u", 61, "That closed a run of 9 moves. Press U to have it back."),
        ("u", 4, "That closed a run of 60 moves. Press U to have it back."),
        ("U", 61, ""),
        ("U", 247, ""),
        ("U", 247, "There is nothing to redo."),
    ] {
        press(&mut app, key);
        assert_eq!((room(&app), app.notice.as_ref().map_or("", |_| notice(&app))), (now, words));
    }
}

#[test]
fn a_polynomial_at_the_prompt_says_which_convention_read_it() {
    let typed = "Tab w x^3+x+1 Space seed Space 0b100 Enter";
    let mut app = app_after("", typed);
    assert!(notice(&app).starts_with("Convention: pitfall.") && notice(&app).contains("paar"));
    assert_eq!(app.next_state().value(), 0b001);
    press(&mut app, "w paar Enter");
    assert_eq!((app.next_state().value(), app.notice), (0b010, None));
}

#[test]
fn saved_moves_replay_to_the_same_place() {
    for keys in [
        "",
        "llllllhhhhhhjlh",
        "ll g 100 Enter jh",
        "Tab 6 Shift-Tab lllh",
        "Tab ll + ll Shift-Tab l",
        "llllll tt l",
    ] {
        let mut app = app_after("", keys);
        assert_eq!(&Moves::from_str(&saved_text(&mut app)).unwrap().walk(), app.walk(), "{keys}");
    }
}

#[test]
fn a_failed_save_keeps_the_prompt_and_the_moves() {
    let mut app = app_after("3R", "");
    let text = saved_text(&mut app);
    app.saved("run.moves", Err(io::ErrorKind::StorageFull.into()));
    assert!(notice(&app).starts_with("cannot save run.moves"));
    assert_eq!(press(&mut app, "b Enter"), Some(Effect::Save { name: "b".to_owned(), text }));
}

#[test]
fn hints_are_off_at_first_and_finish_the_game_from_a_dead_end() {
    let mut app = app_after("R D L", "Space");
    assert_eq!((app.walk().screens(), app.walk().harry().level()), (2, Level::Tunnel));
    press(&mut app, "i");
    for _ in app.hint().unwrap().route.moves.clone() {
        assert_ne!(app.scope(), Scope::Ending);
        press(&mut app, "Space");
    }
    assert_eq!((app.walk().score(), app.scope()), (114_000, Scope::Ending));
}

#[test]
fn the_hint_follows_every_change_of_place() {
    let mut app = app_after("", "i");
    for keys in ["l", "j", "t", "u", "Tab 6", "u", "r Esc Shift-Tab llllll", "u", "l", "h", "u"] {
        press(&mut app, keys);
        let walk = app.walk();
        let expected = Route::shortest(walk.jungle, walk.harry(), walk.remaining());
        assert_eq!(
            app.hint().map(|hint| (hint.route.start, hint.route.cost())),
            Some((expected.start, expected.cost())),
            "{keys}"
        );
    }
}

#[test]
fn harry_can_walk_on_past_the_ending() {
    assert_eq!(app_after("238R", "").scope(), Scope::Ending);
    for app in [app_after("239R", ""), app_after("238R", "Right")] {
        assert_eq!((room(&app), app.scope()), (240, Scope::View(View::Jungle)));
    }
}

#[test]
fn the_lfsr_view_shares_its_position_with_the_browser() {
    let app = app_after("D", "Tab Left");
    assert_eq!((room(&app), app.world().setup().state), (253, Bits::byte(0x38).into()));
    assert_eq!(app_after("", "Tab w 0xD8 Enter").walk().jungle.room_count(), 51);
}

#[test]
fn one_key_restores_pitfalls_register() {
    for keys in ["Tab 7 l o", "Tab ---- l o", "Tab 6 o", "Tab b . b ...., b o"] {
        let app = app_after("", keys);
        assert_eq!(app.walk().jungle, Jungle::PITFALL, "{keys}");
        assert!(app.world().room().is_some(), "{keys}");
    }
}

#[test]
fn the_map_searches_follows_tunnels_and_goes_there() {
    let cases = [
        ("gold", 8),
        ("treasure", 32),
        ("ladders", 63),
        ("dead-end", 31),
        ("crocs vine", 16),
        ("Swamp", 64),
        ("wall left", 31),
        ("three logs ladder", 16),
    ];
    for (words, count) in cases {
        let app = app_after("", &format!("Shift-Tab / {} Enter", words.replace(' ', " Space ")));
        assert_eq!(app.matches().len(), count, "{words}");
    }
    for (word, same) in [("sand", "quicksand"), ("brick", "wall"), ("rattlesnake", "cobra")] {
        let [found, expected] =
            [word, same].map(|word| app_after("", &format!("/ {word} Enter")).matches());
        assert!(found == expected && found.len() > 0, "{word}");
    }
    let searched = |words| app_after("", &format!("/ {words} Enter")).state.map;
    assert_eq!(searched("brick Space wall").search.unwrap().to_string(), "wall");
    assert_eq!(searched("134").cursor.unwrap().number(), 134);
    assert!(
        notice(&app_after("", "Shift-Tab / unicorn Enter")).starts_with("no room holds 'unicorn'")
    );

    let mut app = app_after("", "Shift-Tab e");
    assert_eq!((app.cursor().number(), room(&app)), (250, 1));
    press(&mut app, "Down Enter");
    assert_eq!((app.state.view, room(&app)), (View::Jungle, 40));
}

#[test]
fn a_run_with_jumps_reopens_with_its_score_and_its_history() {
    let text = saved_text(&mut app_after("6R", "t t l"));
    assert_eq!(text, "# pitfall81 moves v2 from=0xC4 taps=0xB8\n6R @29 @42 R\n");
    let mut app = app_after(&text, "");
    assert_eq!((app.walk().taken.len(), app.walk().score()), (3, 15_000));
    press(&mut app, &"u".repeat(9));
    assert_eq!(app.walk(), app_after("", "").walk());
    press(&mut app, &"U".repeat(9));
    assert_eq!(saved_text(&mut app), text);
    assert!(saved_text(&mut app_after("6R", "t u")).starts_with("# pitfall81 moves v1 "));
}

#[test]
fn undo_and_redo_pass_every_state_of_a_long_run() {
    let mut app = app_after("100R", "");
    for (key, moves) in (1..100).rev().map(|n| ("u", n)).chain((2..=100).map(|n| ("U", n))) {
        press(&mut app, key);
        assert_eq!(app.walk(), app_after(&format!("{moves}R"), "").walk());
    }
    press(&mut app, "uuu h U");
    assert_eq!((room(&app), notice(&app)), (97, "There is nothing to redo."));
}

#[test]
fn saving_again_offers_a_free_name_and_a_command_that_runs() {
    let mut app = app_after("R", "m");
    app.saved("pitfall81.moves", Ok(()));
    assert_eq!(app.file_name(), "pitfall81-2.moves");
    for (name, quoted) in [("my run", "'my run'"), ("~/a b", "~/'a b'"), ("-x", "./-x")] {
        app.saved(name, Ok(()));
        assert!(notice(&app).ends_with(&format!("pitfall81 --file {quoted}")), "{}", notice(&app));
    }
}

#[test]
fn hints_lead_to_any_room_by_a_shortest_route() {
    for keys in ["s 185 Enter", "Shift-Tab g 185 Enter s"] {
        let mut app = app_after("", keys);
        let route = app.hint().unwrap().route.clone();
        assert_eq!(
            route,
            Route::between(Jungle::PITFALL, app.walk().room(), "185".parse().unwrap())
        );
        press(&mut app, &"Space ".repeat(route.moves.len() + 1));
        assert_eq!((room(&app), notice(&app)), (185, "Harry has arrived."));
    }
}

#[test]
fn prompts_edit_like_a_shell() {
    for (keys, line) in [
        ("abc Left Left x End y Home z", "zaxbcy"),
        ("5R Space 2L Alt-Backspace", "5R "),
        ("5R Space 2L Ctrl-Left Delete Ctrl-H", "5RL"),
        ("5R Ctrl-U 日本 Backspace Alt-q", "日"),
    ] {
        let app = app_after("10R", &format!(": {keys}"));
        assert_eq!((app.input().unwrap().value(), room(&app)), (line, 11), "{keys}");
    }
}

#[test]
fn a_key_says_where_it_works() {
    assert!(notice(&app_after("", "p")).starts_with("p works in the LFSR view"));
    assert!(notice(&app_after("", "Tab n")).starts_with("n works on the map"));
}

#[test]
fn the_lfsr_view_takes_any_books_register() {
    for (keys, options) in [
        ("w x^4+x^3+1 Enter", "--width 4 --taps 3,2 --seed 0x1"),
        (
            "w paar Space x^3+x+1 Space seed Space 100 Enter l",
            "--convention paar --width 3 --taps 3,1,0 --seed 0x2",
        ),
        (
            "w xilinx Space 4,3 Enter s 0011 Enter 1",
            "--convention xilinx --width 4 --taps 4,3,1 --seed 0x3",
        ),
        ("w galois Enter", "--form galois --width 8 --taps 7,5,4,3 --seed 0xCD"),
        ("---- lll r", "--width 4 --taps 3,2 --seed 0x1"),
    ] {
        assert_eq!(
            Settings::of(app_after("", &format!("Tab {keys}")).world().setup()).flags(),
            options
        );
    }
}

#[test]
fn flipping_a_bit_or_typing_a_seed_takes_no_treasure() {
    let gold = Jungle::PITFALL.room(7).unwrap().byte();
    for keys in [format!("s {gold} Enter"), format!("s {} Enter b", gold.value() ^ 0x80)] {
        let app = app_after("", &format!("Tab {keys}"));
        assert_eq!(app.world().setup().state, gold.into());
        assert_eq!(app.walk(), app_after("", "").walk());
    }
}

#[test]
fn a_question_is_one_register_step_even_at_a_wall_or_in_a_tunnel() {
    for (moves, keys, byte) in
        [("D", "p 89 Enter Enter", 0x89), ("D", "p 89 Enter Left", 0xE2), ("", "p PageDown", 0x89)]
    {
        let app = app_after(moves, &format!("Tab {keys}"));
        assert_eq!(app.world().setup().state, Bits::byte(byte).into(), "{moves} {keys}");
    }
}

#[test]
fn the_diagram_runs_forwards_unless_the_last_thing_done_was_a_step_back() {
    for keys in ["h", "h p", "h v , Esc"] {
        assert_eq!(app_after("", &format!("Tab {keys}")).next_step().0, Heading::Back, "{keys}");
    }
    for keys in
        ["", "h l", "h 6", "h -", "h b", "h h u", "h o", "h Tab Shift-Tab", "h h j h k ---- p"]
    {
        assert_eq!(
            app_after("L", &format!("Tab {keys}")).next_step().0,
            Heading::Forwards,
            "{keys}"
        );
    }
}

#[test]
fn one_undo_takes_back_new_taps_with_a_seed() {
    let app = app_after("3R", "Tab w 0xD8 Space seed Space 0x01 Enter u");
    assert_eq!(app.options(), app_after("3R", "Tab").options());
}

#[test]
fn the_ending_compares_with_its_own_jungles_best_tour() {
    let mut app = app_after("238R", "Esc :");
    app.paste("# pitfall81 moves v1 from=14 taps=0x9C");
    press(&mut app, "Enter");
    for (keys, screens) in [("", 0), ("u u U", 205), ("U", 0)] {
        press(&mut app, keys);
        assert_eq!(app.findings.best_tour.get().unwrap().screens, screens, "{keys}");
    }
}
