//! The map: that its marks are where the rooms are, and that keys and touches find them.

use super::*;
use crate::jungle::{Room, Tunnel};

const PHONE: Size = Size::new(53, 50);
const SIZES: [Size; 4] = [USUAL, Size::new(120, 35), PROJECTOR, PHONE];

fn opened(keys: &str, size: Size) -> App {
    let options = Options::new().view(View::Map).size(size.width, size.height);
    options.keys(keys).browser().unwrap().app
}

fn place(room: Room, size: Size) -> Position {
    let layout = map::Layout::new(Window::new(size).body, Jungle::PITFALL);
    let Position { x, y } = layout.lines.place(room);
    Position::new(x, y + layout.path.y)
}

fn room(number: u8) -> Room {
    Jungle::PITFALL.room(number).unwrap()
}

/// The word in the cell that is so many rows under a room's mark.
fn word_by(shown: &Buffer, room: Room, rows: i16) -> String {
    let Position { x, y } = place(room, shown.area.as_size());
    let symbol = |x: u16| shown[(x, y.saturating_add_signed(rows))].symbol();
    let start = (0..=x).rfind(|&x| symbol(x) == " ").unwrap();
    (start + 1..shown.area.width).map(symbol).take_while(|&symbol| symbol != " ").collect()
}

fn is_numbered(shown: &Buffer, room: Room) -> bool {
    [-1, 1].iter().any(|&rows| {
        word_by(shown, room, rows).trim_matches(['│', '└', '┘', '→']) == room.number().to_string()
    })
}

#[test]
fn every_treasure_is_marked_and_numbered_and_so_is_every_short_cut() {
    for size in SIZES.into_iter().chain([Size::new(56, 20)]) {
        let shown = screen(&opened("", size), size);
        for room in Jungle::PITFALL.rooms().skip(1) {
            let mark = shown[place(room, size)].symbol();
            let leads_through =
                Tunnel::below(room, Jungle::PITFALL).is_some_and(|it| it.exit.is_some());
            assert_eq!((mark == "$", mark == "H"), (room.treasure().is_some(), leads_through));
            assert!(mark != "$" || is_numbered(&shown, room), "{room:?}\n{}", text(&shown));
        }
        assert!(text(&shown).contains("$ treasure   H ladder to a tunnel"));
        assert_eq!(text(&shown).contains("o tar pit"), size == PROJECTOR);
    }
}

#[test]
fn a_search_marks_and_numbers_its_matches_in_place_of_the_treasures() {
    for size in SIZES {
        let app = opened("/ snake Enter", size);
        let shown = screen(&app, size);
        assert!(!text(&shown).contains('$') && text(&shown).contains("Esc clear"));
        for room in Jungle::PITFALL.rooms().filter(|&room| app.matches().contains(room)) {
            assert_eq!(shown[place(room, size)].symbol(), "*");
            // At one column a room, a run of matches has no space for all its numbers.
            let is_crowded = size.width < PROJECTOR.width
                && app.matches().contains(Jungle::PITFALL.next(room, crate::Direction::Left));
            assert!(
                room == app.cursor() || is_crowded || is_numbered(&shown, room),
                "{room:?}\n{}",
                text(&shown)
            );
        }
    }
}

#[test]
fn you_keeps_its_number_and_the_words_fit_in_every_room() {
    for room in Jungle::PITFALL.rooms() {
        let app = app_after(&format!("@{}", room.number()), "Shift-Tab");
        assert!(text(&screen(&app, USUAL)).contains(&format!(" YOU: {} ", room.number())));
        let shown = screen(&app, USUAL);
        let left =
            app.walk().jungle.rooms().filter(|&other| app.walk().remaining().contains(other));
        // Amid the four treasures from 192 to 198, five numbers would need seven columns.
        let missing = left.filter(|&other| !is_numbered(&shown, other)).count();
        assert!(missing <= usize::from((193..=197).contains(&room.number())), "{}", text(&shown));
        let words = words_in(&app, map::Layout::new(usual(), Jungle::PITFALL).words);
        assert!(map::describe(&app).iter().all(|sentence| words.contains(sentence)), "{words}");
    }
    assert_eq!(
        map::describe(&opened("g 26 Enter", USUAL)),
        [
            "Three holes, three still logs and a ladder.",
            "Its tunnel comes up in room 38.",
            "The nearest treasure is 3 rooms to the right."
        ]
    );
}

#[test]
fn a_tunnel_is_a_bracket_with_both_ends_shown_even_where_it_wraps() {
    for (tunnel, size) in iproduct!(Tunnel::all_through(Jungle::PITFALL).collect_vec(), SIZES) {
        for cursor in [tunnel.entrance, tunnel.end()] {
            let shown = screen(&opened(&format!("g {} Enter", cursor.number()), size), size);
            // It hangs a row lower where numbers are in its way.
            let under = |room| {
                let signs = [1, 2]
                    .map(|rows| shown[(place(room, size).x, place(room, size).y + rows)].symbol());
                signs.into_iter().find(|sign| "└┘".contains(sign)).unwrap_or_default()
            };
            assert_eq!(
                [under(tunnel.entrance), under(tunnel.end())],
                ["└", "┘"],
                "{}",
                text(&shown)
            );
        }
    }
}

#[test]
fn with_hints_on_the_route_is_drawn() {
    let shown = screen(&opened("i", USUAL), USUAL);
    let on = |number| shown[place(room(number), USUAL)].symbol();
    let under =
        |number| shown[(place(room(number), USUAL).x, place(room(number), USUAL).y + 1)].symbol();
    assert_eq!([on(3), on(10), on(105), under(105), on(150)], ["═", "─", "─", "═", "═"]);
    assert_eq!([under(250), under(253)], ["└", "═"]);
}

#[test]
fn the_cursor_keeps_its_number_and_a_blocked_tunnel_ends_in_a_wall() {
    for (harrys, cursor) in iproduct!([4, 194], (1..=10).chain(188..=200)).filter(|(a, b)| a != b) {
        let app = app_after(&format!("@{harrys}"), &format!("Shift-Tab g {cursor} Enter"));
        assert!(text(&screen(&app, USUAL)).contains(&format!("[{cursor}]")));
    }
    assert!(text(&screen(&opened("g 2 Enter", USUAL), USUAL)).contains("▒──"));
}

#[test]
fn a_search_takes_a_room_and_the_keys_own_words() {
    for words in ["7", "room Space 7"] {
        assert_eq!(opened(&format!("/ {words} Enter"), USUAL).cursor(), room(7));
    }
    assert_eq!(opened("/ 2 Enter", USUAL).cursor(), room(2));
    let ladders = 2 * Tunnel::all_through(Jungle::PITFALL).count() as u32;
    for (words, rooms) in [("found", 1), ("short cut", ladders), ("ladder to a tunnel", ladders)] {
        let keys = format!("/ {} Enter", words.replace(' ', " Space "));
        assert_eq!(app_after("7R", &keys).matches().len(), rooms, "{words}");
    }
    let gold = shown("7R", "/ gold Enter N", USUAL);
    assert!(gold.contains("x found") && gold.contains("Its gold bar has been found."), "{gold}");
}

#[test]
fn up_and_down_move_by_a_line_and_go_round() {
    for size in SIZES {
        let (top, below) = (place(room(1), size), place(opened("Down", size).cursor(), size));
        assert!(below.x == top.x && (4..=5).contains(&(below.y - top.y)));
        assert_eq!(opened("Down Up", size).cursor(), room(1));
    }
    for (keys, reached) in [("Up", 211), ("Up Down", 1), ("g 210 Enter Down", 255)] {
        assert_eq!(opened(keys, USUAL).cursor(), room(reached));
    }
}

#[test]
fn a_touch_picks_the_nearest_mark_and_a_tunnels_far_end() {
    let touch = |number, rows: u16| {
        let Position { x, y } = place(room(number), PHONE);
        format!("Click:{},{} ", x + 1, y + 1 + rows)
    };
    for (keys, reached) in [
        (touch(8, 0), 7),
        (touch(98, 1), 96),
        (touch(108, 0), 108),
        (touch(26, 0) + &touch(31, 1), 38),
    ] {
        assert_eq!(opened(&keys, PHONE).cursor(), room(reached), "{keys}");
    }
    assert_eq!(opened(&touch(8, 0).repeat(2), PHONE).walk().room(), room(7));
}

#[test]
fn a_jungle_of_any_length_is_drawn_whole() {
    for (mask, size) in iproduct!(0x80..=0xFF, [USUAL, PROJECTOR, PHONE]) {
        let app = Options::new()
            .taps(format!("{mask:#X}"))
            .view(View::Map)
            .keys("Esc i")
            .browser()
            .unwrap()
            .app;
        let (shown, faults) = proof::faults_in(|| text(&screen(&app, size)));
        assert!(faults.is_empty() && shown.contains("YOU: 1"), "{faults:?}\n{shown}");
        assert!(["room 1", "to 1", "→1"].iter().any(|end| shown.contains(end)), "{shown}");
    }
}
