//! The README and `docs/`, held to what the program does.

use std::{env, fs, path::Path, process::Command};

use itertools::Itertools;
use serde_json::Value;

use crate::{
    files::decoded,
    run::{PROGRAM, command, fed, json, success},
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
    assert_eq!(pictures.len(), 3);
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

#[test]
fn the_example_of_a_lesson_file_is_marked_as_it_says() {
    let page = include_str!("../../docs/lesson-files.md");
    let lesson = page.split("```").nth(1).unwrap().strip_prefix("markdown").unwrap();
    for (keys, said) in [("8", "is not a step"), ("7 Space steps", "Correct")] {
        let line = format!("show --lesson-file - --ascii --keys '{keys} Enter'");
        assert!(success(fed(&line, lesson.as_bytes())).contains(said));
    }
}

/// PowerShell 5.1 garbles what it redirects.
#[test]
fn no_command_in_the_manual_redirects_to_a_file() {
    let pages = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    for page in pages.chain(["README.md".into()]).filter(|page| page.extension().unwrap() == "md") {
        let text = fs::read_to_string(&page).unwrap();
        let redirects =
            text.lines().find(|line| line.contains("pitfall81 ") && line.contains(" > "));
        assert_eq!(redirects, None, "{page:?}");
    }
}
