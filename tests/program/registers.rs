//! The `lfsr` commands.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::run::{fed, json, success, text, transcript};

fn column(line: &str, key: &str) -> Vec<Value> {
    json(line).as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

#[test]
fn reports_for_people_and_programs() {
    transcript(
        "commands",
        "lfsr-trace",
        &[
            "lfsr trace --width 4 --taps 3,2 --steps 15",
            "lfsr trace --steps 2 --left --format csv",
            "lfsr trace --steps 2 --form galois --format json",
        ],
    );
    transcript(
        "commands",
        "lfsr-info",
        &[
            "lfsr info",
            "lfsr info --convention xilinx --taps 64,63,61,60",
            "lfsr info --taps x^4+x^2+1",
            "lfsr info --taps x^4+x^3+x^2+x+1 --format json",
        ],
    );
    transcript(
        "commands",
        "lfsr-maximal",
        &["lfsr maximal", "lfsr maximal --width 4 --format csv"],
    );
    transcript(
        "commands",
        "lfsr-recover",
        &[
            "lfsr recover 1100010010111000",
            "lfsr recover 11000100101",
            "lfsr recover 001011100 --convention paar --working",
            "lfsr recover 11000100 10111000 00011001 00100110 --format json",
        ],
    );
    transcript(
        "commands",
        "lfsr-compare",
        &[
            "lfsr compare --taps x^4+x+1 --seed 0011",
            "lfsr compare --taps 16,14,13,11 --seed 0xACE1",
        ],
    );
    transcript("commands", "lfsr-worksheet", &["lfsr worksheet --variant 3 --answers"]);
}

#[test]
fn both_forms_trace_the_same_output_both_ways() {
    for options in ["", "--left", "--width 15 --taps 14,0"] {
        let line = format!("lfsr trace --steps 300 {options}");
        assert_eq!(column(&line, "out").len(), 301);
        assert_eq!(column(&line, "out"), column(&format!("{line} --form galois"), "out"));
    }
}

#[test]
fn a_worksheet_keeps_its_answers_back() {
    let sheet = text("lfsr worksheet --variant 8");
    assert!(!sheet.contains("Answers"));
    assert!(text("lfsr worksheet --variant 8 --answers").starts_with(&sheet));
}

#[test]
fn every_books_worked_example() {
    let mut books = csv::Reader::from_reader(include_str!("../data/books.csv").as_bytes());
    let books: Vec<_> = books.records().map(Result::unwrap).collect();
    assert_eq!(books.len(), 10);
    for book in books {
        let [source, options, states, output, period] = [0, 1, 2, 3, 4].map(|field| &book[field]);
        let trace = format!("lfsr trace {options} --steps");
        assert_eq!(
            column(&format!("{trace} 4"), "state"),
            Vec::from_iter(states.split(' ')),
            "{source}"
        );
        let out: String = column(&format!("{trace} {}", output.len() - 1), "out")
            .iter()
            .map(Value::to_string)
            .collect();
        assert_eq!(out, output, "{source}");
        assert_eq!(text(&format!("lfsr stream {options} --count {}", output.len())).trim(), output);
        assert_eq!(json(&format!("lfsr info {options}"))["period"].to_string(), period, "{source}");
        assert!(
            text(&format!("show --view lfsr --moves 4R --panel states --size 120x24 {options}"))
                .contains(states.rsplit(' ').next().unwrap())
        );

        // Someone who does not know the convention finds this row, and its options work.
        let words = options
            .split(' ')
            .tuples()
            .filter(|(name, _)| ["--taps", "--seed", "--width"].contains(name));
        let typed = words.map(|(name, value)| format!("{name} {value}")).join(" ");
        let rows = json(&format!("lfsr compare {typed}"));
        let is_it = |row: &&Value| row["states"] == states && row["output"] == output[..16];
        let row = rows.as_array().unwrap().iter().find(is_it).expect(source);
        let line = format!("lfsr trace {typed} {} --steps 4", row["options"].as_str().unwrap());
        assert_eq!(column(&line, "state"), Vec::from_iter(states.split(' ')), "{line}");
    }
}

#[test]
fn factors_explain_the_cycles() {
    let cases = [
        (
            "0xD8",
            json!(["x^8+x^7+x^5+x^4+1"]),
            vec![(51, 5)],
            "irreducible, but not primitive: x has order 51",
        ),
        (
            "x^15+x^9+1",
            json!(["x^5+x^4+x^2+x+1", "x^10+x^9+x^8+x^5+x^3+x+1"]),
            vec![(93, 352), (31, 1)],
            "order 31, 93",
        ),
        ("x^4+x^2+1", json!(["x^2+x+1", "x^2+x+1"]), vec![(6, 2), (3, 1)], "(x^2+x+1)^2"),
        (
            "x^64+x^63+x^61+x^60+1",
            json!(["x^64+x^63+x^61+x^60+1"]),
            vec![(u64::MAX, 1)],
            "primitive: x has order 2^64-1",
        ),
    ];
    for (taps, factors, cycles, why) in cases {
        let info = json(&format!("lfsr info --taps {taps}"));
        let cycles = cycles
            .into_iter()
            .chain([(1, 1)])
            .map(|(length, count)| json!({"length": length, "count": count}));
        assert_eq!((&info["factors"], &info["cycles"]), (&factors, &cycles.collect()));
        assert_eq!(info["irreducible"], factors[1].is_null());
        assert_eq!(info["runs"].is_null(), taps.starts_with("x^64"));
        for line in ["lfsr info", "show --view lfsr --panel spellings --size 400x35"] {
            assert!(text(&format!("{line} --taps {taps}")).contains(why), "{line} {taps}");
        }
    }
}

#[test]
fn known_plaintext_breaks_the_cipher() {
    let (key, message) =
        ("--convention paar --taps x^5+x^2+1 --seed 10011", "010010000110100100100001");
    let secret = text(&format!("lfsr stream {key} --xor {message}"));
    assert_eq!(
        success(fed(&format!("lfsr stream {key} --xor -"), secret.as_bytes())).trim(),
        message
    );
    let line = format!("lfsr recover - --xor {} --convention paar --format json", &message[..13]);
    let found: Value = serde_json::from_str(&success(fed(&line, secret.as_bytes()))).unwrap();
    let keys =
        ["characteristic_polynomial", "seed", "decrypted", "spare_bits", "linear_complexity"];
    assert_eq!(json!(keys.map(|key| &found[key])), json!(["x^5+x^2+1", "0x13", message, 3, 5]));
    assert_eq!(found["next"], text(&format!("lfsr stream {key} --count 45")).trim()[13..]);
}

#[test]
fn recover_says_how_little_it_knows() {
    assert_eq!(json("lfsr recover '[1, 1, 0, 1, 0, 1, 1, 1, 1, 0, 0, 0, 1]'")["width"], 4);
    assert_eq!(json("lfsr recover 1111111111")["linear_complexity"], 1);
    assert!(text("lfsr recover 1111111111").contains("Linear complexity          1"));
    let report = text("lfsr recover 110001001011");
    assert!(report.lines().next().unwrap().contains("no bits were left over to check the fit"));
}

#[test]
fn compare_takes_a_width_from_the_seed_when_the_mask_has_none() {
    let states = column("lfsr compare --taps 0x1021 --seed 0xFFFF", "states");
    assert!(states.iter().any(|states| states.as_str().unwrap().starts_with("0xFFFF 0xEFDF")));
}
