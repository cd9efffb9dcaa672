//! Snapshots of `show`, which draws what the browser draws.

use itertools::Itertools;
use pitfall81::{
    Jungle, Room,
    screens::{Depth, Options, Theme},
};

use crate::run::{command, snapshot, success, text, transcript};

fn screens(folder: &str, cases: &[(&str, &str)]) {
    for (name, options) in cases {
        transcript(folder, name, &[&format!("show {options}")]);
    }
}

/// Two scenes to a row, each under its caption.
fn gallery(options: impl Iterator<Item = String>) -> String {
    let scenes = options
        .map(|options| format!("{options}\n{}", text(&format!("show --scene {options}"))))
        .collect_vec();
    let row = |pair: &[String]| {
        let right =
            pair.get(1).into_iter().flat_map(|scene| scene.lines()).chain(std::iter::repeat(""));
        pair[0]
            .lines()
            .zip(right)
            .map(|(left, right)| format!("{left:57} {right}").trim_end().to_owned())
            .join("\n")
    };
    scenes.chunks(2).map(row).join("\n\n")
}

fn contents(room: &Room) -> impl Eq + std::hash::Hash + use<> {
    (room.trees(), room.hazard(), room.has_vine(), room.objects(), room.treasure())
}

#[test]
fn the_lesson() {
    screens(
        "lesson",
        &[
            ("first", "--lesson"),
            ("verdict", "--lesson 7 --keys '10010011 Enter' --size 120x35"),
            ("lost-bit", "--lesson 13"),
            ("letters", "--lesson 38 --size 56x20"),
            ("try", "--lesson 19 --keys 't Right'"),
            ("result", "--lesson result --marks 'first 7,9,13 later 11'"),
            ("help", "--lesson 4 --keys ?"),
            ("shift", "--lesson 4"),
            ("attack", "--lesson-file examples/attack.md --lesson 11 --keys 'p0 Enter'"),
        ],
    );
}

#[test]
fn every_distinct_scene() {
    let rooms = Jungle::PITFALL.rooms().unique_by(contents).collect_vec();
    assert_eq!(rooms.len(), 215);
    let by_kind = rooms.into_iter().into_group_map_by(|room| match room.treasure() {
        Some(_) => "treasure".to_owned(),
        None => room.hazard().to_string().replace(' ', "-"),
    });
    for (kind, rooms) in by_kind {
        let in_order =
            rooms.into_iter().sorted_by_key(|room| (room.byte().value() & 7, room.trees()));
        snapshot("scenes", &kind, &gallery(in_order.map(|room| format!("--room {}", room.byte()))));
    }
}

#[test]
fn every_sprite_in_every_size() {
    let rooms = [2, 4, 6, 7, 8, 9, 15, 42, 44, 52];
    snapshot(
        "scenes",
        "ascii",
        &gallery(rooms.iter().map(|room| format!("--ascii --room {room}"))),
    );
    for (name, size) in [("medium", "120x35"), ("large", "160x48")] {
        let lines = rooms.map(|room| format!("show --scene --size {size} --room {room}"));
        transcript("scenes", name, &lines.each_ref().map(String::as_str));
    }
    transcript("scenes", "large-ascii", &["show --scene --ascii --size 160x48 --room 6"]);
}

#[test]
fn harry_in_each_place() {
    let moves = [
        "R",
        "L",
        "D",
        "D U",
        "D L",
        "D 2L",
        "D 2L U",
        "D 2L R",
        "4R D",
        "R D 2L",
        "7R L",
        "6R 6L' --keys 'i",
        "6R 6L D 2L' --keys 'i",
        "7R L' --no-harry --view 'jungle",
    ];
    snapshot("scenes", "harry", &gallery(moves.iter().map(|moves| format!("--moves '{moves}'"))));
}

#[test]
fn the_jungle_view() {
    screens(
        "jungle",
        &[
            ("start", ""),
            ("behind-a-wall", "--moves 'R D 2L'"),
            ("treasure-found", "--moves 6R"),
            ("treasure-taken", "--moves '7R L'"),
            ("hint-in-a-tunnel", "--moves '6R 6L D' --keys i"),
            ("other-jungle", "--taps 0xD8 --moves L"),
            ("ascii", "--ascii --room 4"),
        ],
    );
    let blocked = ["D R", "D 3L", "R D 2L U", "2R D", "U", "2D"]
        .map(|moves| format!("show --moves '{moves}'"));
    transcript("jungle", "blocked", &blocked.each_ref().map(String::as_str));
    for size in ["20x6", "100x30", "120x35", "140x38", "160x48"] {
        screens("sizes", &[(size, &format!("--size {size} --room 25"))]);
    }
}

#[test]
fn every_view_in_windows_of_other_shapes() {
    for size in ["40x10", "56x20", "78x22", "120x14", "56x60"] {
        let options = [
            "--moves 11R",
            "--view lfsr --moves 3R",
            "--view map --room 99",
            "--keys ?",
            "--keys 'g C4 Enter'",
        ];
        let lines = options.map(|options| format!("show --size {size} {options}"));
        transcript("sizes", size, &lines.each_ref().map(String::as_str));
    }
}

#[test]
fn the_lfsr_view() {
    let cases = [
        ("right", "Right Right"),
        ("left", "Left"),
        ("tunnel", "Down Left"),
        ("predict", "p 1000"),
        ("predict-right", "p 89 Enter"),
        ("predict-wrong", "Left p 11110000 Enter"),
        ("rewired", "w 0xD8 Enter"),
        ("off-the-cycle", "w 0xD8 Enter , b v"),
        ("no-top-tap", "7 Left"),
        ("zero", "---- , b Right"),
        ("hidden", "Right a"),
        ("room", "v"),
        ("cycles", "---- 1 0 vv"),
        ("cycles-of-a-byte", "w 0xD8 Enter vv"),
        ("seed-again", "---- 1 0 lllll"),
        ("predict-wide", "w width Space 40 Enter p 0x3 Enter"),
        ("width-2", "------"),
        ("width-4", "---- Right"),
        ("width-16", "++++++++ Left"),
    ];
    for (name, keys) in cases {
        screens("lfsr", &[(name, &format!("--view lfsr --keys '{keys}'"))]);
    }
    screens(
        "lfsr",
        &[
            ("projector", "--view lfsr --moves 3R --size 160x48"),
            ("ascii", "--view lfsr --ascii"),
            ("paar", "--view lfsr --convention paar --taps x^3+x+1 --seed 100 --keys vvv"),
            ("xilinx", "--view lfsr --convention xilinx --taps 4,3 --moves 2R"),
            ("galois", "--view lfsr --form galois"),
            (
                "galois-16",
                "--view lfsr --convention wikipedia --form galois --taps 0xB400 --seed 0xACE1",
            ),
            ("width-64", "--view lfsr --taps x^64+x^63+x^61+x^60+1 --moves 70R"),
        ],
    );
}

#[test]
fn the_map_view() {
    screens(
        "map",
        &[
            ("through-tunnel", "--view map --moves 11R"),
            ("dead-end", "--view map --keys 'g 13 Enter'"),
            ("search-and-hints", "--view map --keys 'i / gold Enter'"),
            ("other-jungle", "--view map --taps 0xD8"),
            ("preview", "--view map --size 120x40 --keys 'g 12 Enter'"),
            ("projector", "--view map --size 160x48"),
        ],
    );
}

#[test]
fn clicks() {
    screens(
        "clicks",
        &[
            ("minimap", "--keys Click:60,20"),
            ("map", "--view map --keys Click:20,5"),
            ("cell-and-tap", "--view lfsr --keys 'Click:41,7 Click:21,5'"),
        ],
    );
}

#[test]
fn what_opens_on_top() {
    screens(
        "overlays",
        &[
            ("help-jungle", "--keys ?"),
            ("help-lfsr", "--view lfsr --keys ?"),
            ("help-map", "--view map --keys ?"),
            ("go-to-refused", "--keys 'g C4 Enter'"),
            ("save", "--moves '6R 6L D 2L' --keys 'm run.moves'"),
            ("ending-perfect", "--taps 0xD8 --moves '14L 3R D 4R U 7R'"),
            ("ending-longer", "--moves 238R"),
            ("ending-with-go-to", "--taps 0xD8 --keys tttt"),
        ],
    );
}

#[test]
fn each_theme_with_its_styles() {
    let cases = [
        ("zx81", Theme::Zx81, Depth::Rgb, "truecolor"),
        ("atari", Theme::Atari, Depth::Rgb, "truecolor"),
        ("plain", Theme::Plain, Depth::Rgb, "truecolor"),
        ("atari-256-colours", Theme::Atari, Depth::Indexed, ""),
    ];
    for (name, theme, depth, colorterm) in cases {
        let screen = Options::new().moves("D R").theme(theme).depth(depth).screen().unwrap();
        snapshot("themes", name, &screen.styled_text());
        let mut show = command(&format!("show --format ansi --moves 'D R' --theme {theme:?}"));
        assert_eq!(success(show.env("COLORTERM", colorterm).output().unwrap()), screen.ansi());
    }
    let uncoloured = command("show --format ansi").env("NO_COLOR", "1").output().unwrap();
    assert_eq!(success(uncoloured), text("show --format ansi --theme plain"));
}
