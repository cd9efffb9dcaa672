//! Whole commands, from the start of the process to its end, and the library's skip.

use std::{
    fs,
    hint::black_box,
    process::{Command, Stdio},
    time::Instant,
};

use pitfall81::ShiftRegister;

use crate::{PROGRAM, median, millis, report};

const REPEATS: usize = 5;
const SKIPS: usize = 1000;

pub fn time() {
    let tours: Vec<f64> =
        (1..=255).map(|room| run(&["route", "--from", &room.to_string()])).collect();
    report("route from each of 255 rooms: worst", tours.iter().copied().fold(0.0, f64::max));
    report("route from each of 255 rooms: median", median(tours));
    let jungles = (0x80..=0xFF).map(|mask| run(&["route", "--taps", &format!("{mask:#X}")]));
    report("route in each of 128 jungles: worst", jungles.fold(0.0, f64::max));
    for line in [
        "lfsr maximal --width 20",
        "lfsr info --taps x^64+x^63+x^61+x^60+1",
        "lfsr compare --taps 64,63,61,60 --seed 0x8000000000000001 --expect 0x8000000000000001",
        "lfsr stream --width 64 --count 1000000",
    ] {
        report(line, run(&Vec::from_iter(line.split(' '))));
    }

    let mut register: ShiftRegister = "xilinx 64,63,61,60".parse().expect("a register");
    let started = Instant::now();
    for _ in 0..SKIPS {
        register = black_box(register).skip(black_box(1 << 63));
    }
    report("1,000 skips of 2^63 steps", millis(started.elapsed()));

    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    for moves in [100_000, 1_000_000] {
        fs::write(&file, "R\nR\nL\nD\nU\n".repeat(moves / 5)).expect("room for the file");
        let path = file.path().to_string_lossy();
        report(&format!("walk --file, {moves} moves"), run(&["walk", "--file", &path]));
    }
    report("map --format png", run(&["map", "--format", "png"]));
}

fn run(args: &[&str]) -> f64 {
    let once = |_| {
        let started = Instant::now();
        let status =
            Command::new(PROGRAM).args(args).stdout(Stdio::null()).stderr(Stdio::null()).status();
        assert!(status.is_ok_and(|status| status.success()), "{args:?}");
        millis(started.elapsed())
    };
    median((0..REPEATS).map(once).collect())
}
