//! `list`, `walk` and `route`.

use serde_json::{Value, json};

use crate::run::{fed, json, success, text, transcript};

fn walked(moves: &str) -> Vec<Value> {
    serde_json::from_str(&success(fed("walk --file - --format json", moves.as_bytes()))).unwrap()
}

/// Screens, climbs and score, of moves that nothing blocks.
fn tally(moves: &str) -> (usize, usize, u64) {
    let rows = walked(moves);
    assert!(rows.iter().all(|row| row["outcome"] == "moved"), "{moves}");
    let climbs = rows.iter().filter(|row| row["move"] == "U" || row["move"] == "D").count();
    (rows.len() - climbs, climbs, rows.last().unwrap()["score"].as_u64().unwrap())
}

#[test]
fn the_list_is_what_the_cartridge_shows() {
    assert_eq!(text("list --format csv"), include_str!("../data/rooms.csv"));
}

#[test]
fn json_has_the_csvs_keys_with_real_numbers_and_booleans() {
    let expected = json!([{
        "room": 7, "byte": "0x2E", "trees": 0, "hazard": "shifting-tar-pit", "vine": false,
        "ladder": false, "objects": "none", "treasure": "gold-bar", "points": 4000, "wall": "none",
        "scorpion": true, "left": "0x97", "right": "0x5C",
    }]);
    assert_eq!(json("list --from 7 --count 1"), expected);
    assert_eq!(json("list --count 0"), json!([]));
}

#[test]
fn tables_for_people_and_programs() {
    transcript(
        "commands",
        "list",
        &["list --count 12", "list --from 2 --count 4 --left", "list --taps 0x80"],
    );
    transcript(
        "commands",
        "walk",
        &[
            "walk 'U D D R 2L L U 2R D'",
            "walk --from 2 --format csv 'D 2L U R'",
            "walk 2R --taps 0xD8 --format json",
        ],
    );
    transcript(
        "commands",
        "route",
        &[
            "route",
            "route --to 12 --from 246 --format json",
            "route --taps 0xD8",
            "route --taps 0x80",
        ],
    );
    transcript("commands", "map", &["map --route", "map --taps 0xD8 --ascii"]);
}

#[test]
fn the_way_to_room_185() {
    let route = json("route --to 185");
    assert_eq!((&route["screens"], &route["climbs"]), (&json!(37), &json!(10)));
    assert_eq!(walked(route["moves"].as_str().unwrap()).last().unwrap()["room"], 185);
}

#[test]
fn tours_pipe_into_walk_from_any_start() {
    let cases =
        [("", 205, 14), ("--from 100", 208, 14), ("--from 128", 211, 16), ("--taps 0xB1", 213, 6)];
    for (options, screens, climbs) in cases {
        assert_eq!(
            tally(&text(&format!("route {options} --format moves"))),
            (screens, climbs, 114_000)
        );
    }
}

#[test]
fn the_known_alternatives_are_longer() {
    assert_eq!(tally("238R"), (238, 0, 114_000));
    assert_eq!(tally("237R").2, 112_000);
    let opening = "11R D 7L U 2L";
    let hint = text(&format!("show --moves '{opening}' --keys i"));
    assert!(hint.contains(&format!("all treasures in {} ", 207 - tally(opening).0)), "{hint}");
}

#[test]
fn the_maps_rows_are_the_lists_with_the_cartridges_tunnels() {
    let (map, list) = (text("map --format csv"), text("list --format csv"));
    assert!(map.lines().zip(list.lines()).all(|(map, list)| map.starts_with(&format!("{list},"))));
    assert_eq!(map.lines().nth(2).unwrap().rsplitn(3, ',').take(2).collect::<Vec<_>>(), ["0", ""]);

    let rooms = json("map");
    for row in include_str!("../data/tunnels.csv").lines().skip(1) {
        let cells: Vec<_> = row.split(',').collect();
        let room = &rooms[cells[0].parse::<usize>().unwrap() - 1];
        for (key, recorded) in [("tunnel_left", cells[3]), ("tunnel_right", cells[4])] {
            assert!(recorded == "blocked" || room[key] == recorded, "{row}");
        }
    }
    let tunnel =
        |index: usize| ["lane", "exit", "screens_saved"].map(|key| rooms[index][key].clone());
    assert_eq!(tunnel(11), [json!(0), json!(246), json!(14)]);
    assert_eq!(tunnel(1), [json!(2), Value::Null, json!(0)]);
}
