use std::io;
use std::str::FromStr;

use super::*;
use crate::{
    app::testing::{app_after, press},
    jungle::{Jungle, Level},
    lfsr::Bits,
    notation::Moves,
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
        assert!(!app.world().run.used_go_to(), "{keys}");
    }
}

#[test]
fn saved_moves_replay_to_the_same_place() {
    for keys in [
        "",
        "llllllhhhhhhjlh",
        "ll g 100 Enter jh",
        "Tab 6 Shift-Tab lllh",
        "Tab ll + ll Shift-Tab l",
    ] {
        let mut app = app_after("", keys);
        let script = Moves::from_str(&saved_text(&mut app)).unwrap();
        let start = script.start(None, None).unwrap();
        let replayed = App::new(start, &script.moves, View::Jungle, app.look);
        assert_eq!(replayed.walk().harry(), app.walk().harry(), "{keys}");
        assert_eq!(replayed.walk().jungle(), app.walk().jungle(), "{keys}");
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
    for _ in app.hint().unwrap().moves.clone() {
        assert_eq!(app.overlay, None);
        press(&mut app, "Space");
    }
    assert_eq!((app.walk().score(), &app.overlay), (114_000, &Some(Overlay::Ending)));
}

#[test]
fn the_hint_follows_every_change_of_place() {
    let mut app = app_after("", "i");
    for keys in ["l", "j", "t", "u", "Tab 6", "u", "r Esc Shift-Tab llllll", "u", "l", "h", "u"] {
        press(&mut app, keys);
        let walk = app.walk();
        let expected = Route::shortest(walk.jungle(), walk.harry(), walk.remaining());
        assert_eq!(
            app.hint().map(|hint| (hint.start, hint.cost())),
            Some((expected.start, expected.cost())),
            "{keys}"
        );
    }
}

#[test]
fn harry_can_walk_on_past_the_ending() {
    assert_eq!(app_after("238R", "").overlay, Some(Overlay::Ending));
    for app in [app_after("239R", ""), app_after("238R", "Right")] {
        assert_eq!((room(&app), app.overlay), (240, None));
    }
}

#[test]
fn the_lfsr_view_shares_its_position_with_the_browser() {
    let app = app_after("D", "Tab Left");
    assert_eq!((room(&app), app.world().state()), (253, Bits::byte(0x38)));
    assert_eq!(app_after("", "Tab w 0xD8 Enter").walk().jungle().room_count(), 51);
}

#[test]
fn one_key_restores_pitfalls_register() {
    for keys in ["Tab 7 l o", "Tab ---- l o", "Tab 6 o", "Tab b . b ...., b o"] {
        let app = app_after("", keys);
        assert_eq!(app.walk().jungle(), Jungle::PITFALL, "{keys}");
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
    ];
    for (words, count) in cases {
        let app = app_after("", &format!("Shift-Tab / {} Enter", words.replace(' ', " Space ")));
        assert_eq!(app.map.matches(Jungle::PITFALL).len(), count, "{words}");
    }
    assert!(
        notice(&app_after("", "Shift-Tab / unicorn Enter")).starts_with("no room holds 'unicorn'")
    );

    let mut app = app_after("", "Shift-Tab e");
    assert_eq!((app.map.cursor.number(), room(&app)), (250, 1));
    press(&mut app, "Down Enter");
    assert_eq!((app.view, room(&app)), (View::Jungle, 10));
}
