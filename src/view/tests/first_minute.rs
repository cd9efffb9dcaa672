//! What a stranger needs from each view: what it is, and maps that tell the truth.

use super::*;
use crate::{
    art::{Paint, thumbnail},
    jungle::Direction,
};

const LAPTOP: Size = Size::new(120, 35);

fn drawn(options: Options, Size { width, height }: Size) -> Buffer {
    options.size(width, height).screen().unwrap().buffer().clone()
}

fn room(number: u8) -> Scene {
    Scene::empty(Jungle::PITFALL.room(number).unwrap())
}

/// The pixels of a room's small picture that have this paint.
fn pixels(scene: &Scene, paint: Paint) -> Vec<(usize, usize)> {
    let canvas = thumbnail::draw(scene, thumbnail::USUAL, Charset::Unicode);
    let cells = canvas
        .rows()
        .enumerate()
        .flat_map(|(y, row)| row.iter().enumerate().map(move |(x, cell)| (x, y, cell)));
    cells
        .filter(|(.., cell)| cell.pixels.iter().any(|pixel| pixel.paint == paint))
        .map(|(x, y, _)| (x, y))
        .collect()
}

#[test]
fn the_title_names_the_game_and_the_goal_and_counts_once_there_is_something_to_count() {
    for size in iproduct!([40, 56, 79, 80, 120, 200], [10, 20, 24, 35, 60]).map(Size::from) {
        let first = shown("", "", size);
        for words in ["PITFALL!", "FIND 32 TREASURES", "Room 1 of 255", "byte 0xC4"] {
            assert!(first.contains(words), "{words}\n{first}");
        }
        assert!(!first.contains("SCORE") && !first.contains("SCREENS"));
    }
    let title = |moves| words_in(&app_after(moves, ""), Window::new(USUAL).title);
    assert_eq!(title("3R"), "PITFALL! FIND 32 TREASURES 3 SCREENS");
    assert_eq!(title("6R"), "PITFALL! FIND 32 TREASURES 1 FOUND SCORE 6000 6 SCREENS");
}

#[test]
fn a_footer_has_at_most_seven_keys_however_wide_the_window() {
    for keys in
        ["", "i", "Tab", "Shift-Tab", "/ gold Enter", "PageDown Esc Tab", "PageDown Tab", "Tab p"]
    {
        let screen = shown("", keys, Size::new(300, 40));
        assert!(screen.lines().last().unwrap().trim().split("  ").count() <= 7, "{keys}");
    }
}

#[test]
fn a_wall_is_underground_on_its_own_side_of_the_ladder() {
    assert!(
        shown("", "", USUAL).contains("blocked tunnel")
            && !shown("", "", USUAL).contains("dead end")
    );
    for room in Jungle::PITFALL.rooms() {
        let [bricks, ladder, path] = [Paint::Brick, Paint::Rung, Paint::Soil]
            .map(|paint| pixels(&Scene::empty(room), paint));
        assert_eq!(bricks.is_empty(), room.wall().is_none());
        for ((x, y), (rung, _), (_, ground)) in iproduct!(bricks, ladder, path) {
            assert!(y > ground && (x < rung) == (room.wall() == Some(Direction::Left)));
        }
    }
}

#[test]
fn a_small_picture_shows_a_vine_and_a_shifting_pit() {
    for room in Jungle::PITFALL.rooms() {
        assert_eq!(!pixels(&Scene::empty(room), Paint::Vine).is_empty(), room.has_vine());
    }
    let has_bubbles = |number| pixels(&room(number), Paint::Grit).iter().any(|&(_, y)| y < 4);
    assert_eq!([8, 9].map(has_bubbles), [false, true]);
}

#[test]
fn a_faithful_picture_has_every_log_and_crocodile() {
    for room in Jungle::PITFALL.rooms() {
        let canvas = thumbnail::draw(&Scene::empty(room), thumbnail::FAITHFUL, Charset::Unicode);
        let paints = |x: usize| {
            canvas.rows().take(4).flat_map(move |row| row[x].pixels.map(|pixel| pixel.paint))
        };
        let figures =
            |paint| (0..30).map(|x| paints(x).contains(&paint)).dedup().filter(|&is| is).count();
        let logs = room.objects().filter(|objects| objects.to_string().contains("log"));
        let crocodiles = if room.hazard() == crate::Hazard::Crocodiles { 3 } else { 0 };
        assert_eq!(figures(Paint::Crocodile), crocodiles);
        assert!(
            logs.is_none_or(|logs| figures(Paint::Log) == usize::from(logs.count())),
            "{room:?}"
        );
    }
}

#[test]
fn a_room_stays_known_for_its_treasure() {
    for (size, words) in [(Size::new(120, 30), "gold bar found"), (LAPTOP, "7: gold found")] {
        assert!(shown("7R", "", size).contains(words));
    }
    assert!(shown("7R", "Shift-Tab", USUAL).contains("─x█─"));
}

#[test]
fn quicksand_is_blue_in_the_scene_and_on_the_minimap() {
    let has_blue = |buffer: &Buffer, area: Rect| {
        area.positions().any(|at| buffer[at].bg == Color::from_u32(0x2D6D98))
    };
    let atari = Options::new().theme(Theme::Atari).room(8);
    let (jungle, layout) =
        (drawn(atari.clone(), LAPTOP), jungle::Layout::new(Window::new(LAPTOP).body));
    let own_tile = Rect { x: 52, width: 16, ..layout.minimap };
    assert!(has_blue(&jungle, layout.scene) && has_blue(&jungle, own_tile));
}

#[test]
fn ascii_has_its_own_sprites_and_no_blobs_at_any_size() {
    for size in [USUAL, PROJECTOR, Size::new(300, 100)] {
        let ascii = Options::new().charset(Charset::Ascii).moves("5R");
        assert!(text(&drawn(ascii.clone(), size)).contains(r"/|\"));
        assert!(!text(&drawn(ascii.view(View::Lfsr).keys("vvvv"), size)).contains('#'));
    }
}

#[test]
fn other_words_for_a_thing_find_the_same_rooms() {
    let found = |words| {
        Search::parse(words, Jungle::PITFALL, Default::default())
            .unwrap()
            .rooms(Jungle::PITFALL, Default::default())
    };
    for (words, same) in [
        ("gold brick", "gold bar"),
        ("silver bricks", "silver"),
        ("dead end", "blocked tunnel"),
        ("brick", "wall"),
    ] {
        assert_eq!(found(words), found(same), "{words}");
    }
}

#[test]
fn the_lfsr_view_starts_from_the_jungle_and_keeps_the_algebra_for_its_panel() {
    let words = |keys| proof::words_in(|| screen(&app_after("", keys), USUAL)).join(" ");
    let first = words("Tab");
    for words in
        ["room 1 one hole", "room 2 three holes", "falls out", "new bit", "the wired cells or taps"]
    {
        assert!(first.contains(words), "{words}: {first}");
    }
    assert_eq!(first.matches("period").count(), 1);
    for algebra in ["primitive", "x 8 x 6", "s i 8"] {
        assert!(!first.contains(algebra) && words("Tab vvv").contains(algebra), "{algebra}");
    }
    assert!(words("Tab ---- vvv").contains("primitive"));
}

#[test]
fn xor_has_a_space_on_each_side_and_a_round_ring() {
    for size in [USUAL, PROJECTOR] {
        let view = shown("", "Tab vvv", size);
        let signs = view.chars().tuple_windows().filter(|&(_, sign, _)| sign == '⊕');
        assert!(signs.clone().count() > 5);
        assert!(
            signs
                .into_iter()
                .all(|(before, _, after)| " ─".contains(before) && " ─\n".contains(after)),
            "{view}"
        );
    }
    let picture = crate::art::picture::Picture::of(&Buffer::with_lines(["1 ⊕ 0"]));
    assert!(picture.tiles[1..4].iter().all(|tile| tile.bitmap != Bitmap::default()));
    assert_eq!(Lettering::Narrow.width("⊕"), 2 * Lettering::ROWS);
}

#[test]
fn hints_offer_their_key_and_caps_lock_is_suspected() {
    assert!(
        shown("", "i l", USUAL).contains("Space take hint")
            && !shown("R", "", USUAL).contains("Space")
    );
    for keys in ["Q", "Tab A", "Shift-Tab E"] {
        assert!(shown("", keys, USUAL).contains("Caps Lock"), "{keys}");
    }
}
