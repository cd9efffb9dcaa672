//! The `lfsr` commands.

use serde_json::Value;

use crate::run::{json, text, transcript};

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
        &["lfsr info", "lfsr info --taps 0x38", "lfsr info --taps x^4+x^3+x^2+x+1 --format json"],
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
            "lfsr recover 11000100 10111000 00011001 00100110 --format json",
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
