//! The README and `docs/`, held to what the program does.

use std::{env, fs, path::Path, process::Command};

use itertools::Itertools;
use serde_json::Value;

use crate::{
    files::decoded,
    run::{PROGRAM, command, json, success, text},
};

const README: &str = include_str!("../../README.md");
const LESSON: &str = include_str!("../../docs/lesson.md");

fn quoted(cell: &str) -> impl Iterator<Item = &str> {
    cell.split('`').skip(1).step_by(2)
}

fn table_rows(page: &str) -> impl Iterator<Item = Vec<&str>> {
    page.lines()
        .filter_map(|line| Some(line.strip_prefix('|')?.split('|').map(str::trim).collect()))
}

/// Each `$` line of a console block prints the lines below it; `...` stands for the rest.
#[test]
fn the_console_examples_print_what_they_say() {
    let pages = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages = pages
        .filter(|path| path.extension().unwrap() == "md")
        .map(|path| fs::read_to_string(path).unwrap());
    let manual = pages.chain([README.to_owned()]).join("\n");
    let blocks =
        manual.split("```console").skip(1).map(|block| block.split("\n```").next().unwrap());
    let examples = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect_vec();
    assert!(examples.len() >= 8);

    let folder = tempfile::tempdir().unwrap();
    let path =
        format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), env::var("PATH").unwrap());
    for example in examples {
        let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
        let mut shell = Command::new("sh");
        let printed = success(
            shell.args(["-c", line]).env("PATH", &path).current_dir(&folder).output().unwrap(),
        );
        match expected.strip_suffix("...") {
            Some(start) => assert!(printed.starts_with(start), "{line}\n{printed}"),
            None => assert_eq!(printed.trim_end(), expected, "{line}"),
        }
    }
}

/// Each question faces the right way in time, and its answer comes only with the next keys.
#[test]
fn the_lesson_asks_before_it_answers() {
    let mut answered = 0;
    for segment in LESSON.split("\n`pitfall81 ").skip(1) {
        let (line, rest) = segment.split_once("`\n").unwrap();
        let (options, keys) = line.split_once(" --keys ").unwrap_or((line, ""));
        let (mut keys, mut awaited) = (keys.replace('\'', ""), Vec::new());
        for row in table_rows(rest.split("\n## ").next().unwrap()).skip(2) {
            let times = row[0].split_once('×').map_or(1, |(_, times)| times.parse().unwrap());
            let again = quoted(row[0]).last().into_iter().cycle().take(times - 1);
            keys = format!("{keys} {}", quoted(row[0]).chain(again).join(" "));
            let screen = |size| {
                let output =
                    command(&format!("show {options} --size {size} --keys '{keys}'")).output();
                String::from_utf8(output.unwrap().stdout).unwrap()
            };
            let screens = ["80x24", "160x48"].map(screen);
            for answer in awaited.drain(..) {
                assert!(screens[0].contains(answer), "no {answer} after {keys}\n{}", screens[0]);
                answered += 1;
            }
            awaited.extend(quoted(row[2]));
            for screen in screens.iter().filter(|screen| screen.contains("One step")) {
                let is_back = row[1].contains("Going back") || row[1].contains("had gone");
                assert_eq!(screen.contains("One step back"), is_back, "{}\n{screen}", row[1]);
            }
            for (screen, answer) in screens.iter().cartesian_product(&awaited) {
                assert!(!screen.contains(answer), "{answer} is given away\n{screen}");
            }
        }
        assert!(awaited.is_empty());
    }
    assert_eq!(answered, 13);
}

#[test]
fn the_lessons_secret_is_its_word() {
    let secret = LESSON.lines().find_map(|line| line.strip_prefix("secret ")).unwrap();
    let word: String = b"GONE".iter().map(|letter| format!("{:05b}", letter - b'@')).collect();
    assert_eq!(
        text(&format!("lfsr stream --width 5 --taps 4,2 --seed 0b10011 --xor '{secret}'")).trim(),
        word
    );
}

#[test]
fn the_lessons_sixteen_tours_are_right() {
    let cells = table_rows(LESSON)
        .filter(|row| row[0].starts_with("0x"))
        .flat_map(|row| row.into_iter().tuples());
    let tours: Vec<(&str, &str)> = cells.sorted().collect();
    let masks = json("lfsr maximal");
    assert!(
        masks
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row["mask"].as_str().unwrap())
            .eq(tours.iter().map(|tour| tour.0))
    );
    for (mask, screens) in tours {
        assert_eq!(json(&format!("route --taps {mask}"))["screens"].to_string(), screens, "{mask}");
    }
}

#[test]
fn the_textbook_page_has_a_command_for_each_source() {
    let page = include_str!("../../docs/textbooks.md");
    let lines =
        table_rows(page).filter_map(|row| quoted(row[1]).next()?.strip_prefix("pitfall81 "));
    let traces = lines.map(json).collect_vec();
    for book in include_str!("../data/books.csv").lines().skip(1) {
        let has_its_states = |trace: &Value| {
            book.contains(&(0..5).map(|row| trace[row]["state"].as_str().unwrap()).join(" "))
        };
        assert!(traces.iter().any(has_its_states), "{book}");
    }
}

/// A picture's title is the command that draws it.
#[test]
fn the_readmes_pictures_are_current() {
    let links = README
        .lines()
        .filter_map(|line| line.strip_prefix("![")?.split_once("](")?.1.strip_suffix("\")"));
    let pictures = links.map(|link| link.split_once(" \"pitfall81 ").unwrap()).collect_vec();
    assert_eq!(pictures.len(), 2);
    for (path, line) in pictures {
        let drawn = command(line).args(["--format", "png"]).output().unwrap().stdout;
        let is_current = decoded(&drawn) == decoded(&fs::read(path).unwrap());
        assert!(is_current, "redraw it: cargo run -- {line} --output {path}");
    }
}

#[test]
fn the_snapshot_example_is_a_test_here() {
    assert!(include_str!("../../docs/snapshots.md").contains(include_str!("../rooms.rs")));
}
