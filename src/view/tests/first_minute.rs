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
    let canvas = thumbnail::draw(scene, thumbnail::SMALLEST.width);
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
fn the_first_screen_says_what_it_is_wherever_it_has_a_picture() {
    for size in iproduct!([54, 56, 60, 79, 80, 120, 200], [20, 21, 24, 35, 60]).map(Size::from) {
        let first = shown("", "", size);
        for words in
            ["Pitfall!", "one byte makes each room", "32 treasures", "PageDown lesson", "Treasures"]
        {
            assert!(first.contains(words), "{words}\n{first}");
        }
    }
    assert!(shown("", "", USUAL).contains("Treasures found"));
    assert!(
        shown("R", "", USUAL).contains("PITFALL!") && !shown("R", "", USUAL).contains("one byte")
    );
    assert!(shown("3R", "", Size::new(79, 23)).contains("Screens 3"));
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
    assert!(shown("", "", USUAL).contains("tar pit, vine"));
}

#[test]
fn a_room_stays_known_for_its_treasure() {
    for size in [Size::new(120, 30), LAPTOP] {
        assert!(shown("7R", "", size).contains("gold bar found"));
    }
    assert!(shown("7R", "Shift-Tab", USUAL).contains("7*"));
}

#[test]
fn quicksand_is_blue_in_the_scene_and_on_every_map() {
    let has_blue = |buffer: &Buffer, area: Rect| {
        area.positions().any(|at| buffer[at].bg == Color::from_u32(0x2D6D98))
    };
    let atari = Options::new().theme(Theme::Atari).room(8);
    let (jungle, layout) = (drawn(atari.clone(), LAPTOP), Window::new(LAPTOP).jungle());
    let own_tile = Rect { x: 52, width: 16, ..layout.minimap };
    assert!(has_blue(&jungle, layout.scene) && has_blue(&jungle, own_tile));
    let map = drawn(atari.view(View::Map), LAPTOP);
    let sand =
        map.content.iter().find(|cell| cell.symbol() == ":" && cell.bg != Color::from_u32(0));
    assert_eq!(sand.unwrap().bg, Color::from_u32(0x2D6D98));
}

#[test]
fn ascii_has_its_own_sprites_and_no_blobs_at_any_size() {
    for size in [USUAL, PROJECTOR, Size::new(300, 100)] {
        let ascii = Options::new().charset(Charset::Ascii).moves("5R");
        assert!(text(&drawn(ascii.clone(), size)).contains(r"/|\"));
        assert!(!text(&drawn(ascii.view(View::Lfsr), size)).contains('#'));
    }
}

#[test]
fn the_map_numbers_every_room_and_its_key_has_every_mark() {
    for (keys, size) in
        iproduct!(["Shift-Tab", "/ gold Enter g 2 Enter"], [USUAL, LAPTOP, PROJECTOR])
    {
        let app = app_after("6R 6L", keys);
        let (whole, layout) = (screen(&app, size), Window::new(size).map());
        let part = |area: Rect| area.positions().map(|at| whole[at].symbol()).join("");
        let (grid, key) = (part(frame::inside(layout.grid)), part(layout.legend));
        let numbers = grid
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|number| number.parse::<u8>().ok());
        assert!(numbers.eq(2..=255));
        let marks = grid.chars().filter(|c| {
            !c.is_ascii_digit() && (*c == 'H' || !c.is_ascii_uppercase()) && !"·→".contains(*c)
        });
        for mark in marks.unique() {
            assert!(key.contains(mark), "{mark} {size}: {key}");
        }
        assert!(key.contains("KEY"));
    }
}

#[test]
fn treasures_stand_out_on_the_map_unless_a_searchs_hits_do() {
    let standing_out = |options: Options| {
        let map = drawn(options.view(View::Map), USUAL);
        let grid = frame::inside(usual().map().grid);
        let inverse = grid
            .positions()
            .filter(|&at| map[at].modifier.contains(ratatui::style::Modifier::REVERSED));
        inverse.filter(|&at| map[at].symbol() == "$").count()
    };
    assert_eq!(standing_out(Options::new()), 32);
    assert_eq!(standing_out(Options::new().set("search", "gold").unwrap()), 8);

    let map = drawn(Options::new().view(View::Map).theme(Theme::Atari), LAPTOP);
    let blocked = map.content[2 * 120..].iter().find(|cell| cell.symbol() == "x").unwrap();
    assert_eq!((blocked.fg, blocked.bg), (Color::from_u32(0xFCFC54), Color::from_u32(0)));
}

#[test]
fn old_and_new_search_words_find_the_same_rooms() {
    let found = |words| Search::parse(words, Jungle::PITFALL).unwrap().rooms(Jungle::PITFALL);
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
    assert!(
        first.contains("walking right turns this room s byte")
            && first.contains("the wired cells are the taps")
    );
    for algebra in ["primitive", "x 8 x 6", "s i 8"] {
        assert!(!first.contains(algebra) && words("Tab vvv").contains(algebra), "{algebra}");
    }
    assert!(words("Tab ----").contains("primitive") && !shown("", "Tab", USUAL).contains('▼'));
}

#[test]
fn xor_has_a_space_on_each_side_and_a_round_ring() {
    for size in [USUAL, PROJECTOR] {
        let view = shown("", "Tab vvv", size);
        let signs = view.chars().tuple_windows().filter(|&(_, sign, _)| sign == '⊕');
        assert!(signs.clone().count() > 6);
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
