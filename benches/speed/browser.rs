//! The browser and the bare program, each on a pseudo-terminal, turn and turn about.

use std::{
    fs,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use crate::{
    PROGRAM, median, millis,
    pty::{Control, RIGHT, Terminal, command},
};

const ROUNDS: usize = 25;
const SHORT_ROUNDS: usize = 7;
const KEYS: usize = 60;
const HELD: usize = 1000;
const IDLE: Duration = Duration::from_secs(5);
/// A frame is over when this long passes with no more of it.
const QUIET: Duration = Duration::from_millis(5);

const MEASURES: [&str; 5] = [
    "start to first frame, ms",
    "key to frame, ms",
    "peak memory, MiB",
    "bytes a frame",
    "1,000 keys at once, ms",
];

pub fn compare() {
    let build = ["build", "--quiet", "--release", "--example", "bare"];
    assert!(Command::new(env!("CARGO")).args(build).status().expect("cargo runs").success());
    for (theme, size) in itertools::iproduct!(["zx81", "atari", "plain"], [(80, 24), (160, 48)]) {
        compare_at(theme, size);
    }
    other_screens();
    idle();
}

fn compare_at(theme: &str, size: (u16, u16)) {
    let rounds: Vec<[[f64; 5]; 2]> = (0..ROUNDS)
        .map(|_| {
            [command(PROGRAM, &["--no-motion", "--theme", theme]), bare()]
                .map(|who| round(who, size))
        })
        .collect();
    heading(&format!("medians in {theme} at {}x{}", size.0, size.1));
    for (index, name) in MEASURES.iter().enumerate() {
        row(name, [0, 1].map(|who| median(rounds.iter().map(|round| round[who][index]).collect())));
    }
    println!();
}

fn round(command: Command, size: (u16, u16)) -> [f64; 5] {
    let started = Instant::now();
    let mut terminal = Terminal::open_sized(command, Control::Session, size);
    let start = frame(&mut terminal, started);
    terminal.received.clear();
    let key = key_to_frame(&mut terminal, RIGHT);
    let bytes = terminal.received.len() / KEYS;
    let memory = process_figure(&terminal, "status", "VmHWM:") / 1024.0;
    let pressed = Instant::now();
    terminal.send(&RIGHT.repeat(HELD));
    let has_count = |line: &str| {
        line.to_lowercase().contains("screens") && line.contains(&(KEYS + HELD).to_string())
    };
    terminal.wait_until(|terminal| terminal.text().lines().any(has_count));
    [start, key, memory, bytes as f64, millis(terminal.heard_at - pressed)]
}

fn other_screens() {
    let cases: [(&str, &[&str], &str, &str); 5] = [
        ("LFSR view", &["--view", "lfsr"], "", RIGHT),
        ("LFSR view, 64 bits", &["--view", "lfsr", "--width", "64"], "", RIGHT),
        ("map view", &["--view", "map"], "", RIGHT),
        ("following hints", &[], "i", " "),
        ("ignoring hints", &[], "i", RIGHT),
    ];
    heading("key to frame at 80x24, ms");
    for (name, args, keys, key) in cases {
        let timed = |command, ready, keys, key| {
            let mut terminal = Terminal::open(command);
            terminal.wait_for(ready);
            terminal.send(keys);
            while terminal.read(10 * QUIET) > 0 {}
            key_to_frame(&mut terminal, key)
        };
        let browser = || command(PROGRAM, &[args, &["--no-motion"]].concat());
        let turn = |_| (timed(browser(), "q quit", keys, key), timed(bare(), "Screens", "", RIGHT));
        let (ours, theirs) = (0..SHORT_ROUNDS).map(turn).unzip();
        row(name, [ours, theirs].map(median));
    }
    println!();
}

fn bare() -> Command {
    command(Path::new(PROGRAM).with_file_name("examples/bare"), &[])
}

fn heading(name: &str) {
    println!("{name:44}{:>10}{:>10}{:>8}", "pitfall81", "bare", "ratio");
}

fn row(name: &str, [ours, theirs]: [f64; 2]) {
    println!("{name:44}{ours:10.2}{theirs:10.2}{:8.2}", ours / theirs);
}

fn idle() {
    let mut terminal = Terminal::open(command(PROGRAM, &[]));
    frame(&mut terminal, Instant::now());
    let running = |terminal: &Terminal| process_figure(terminal, "schedstat", "") / 1e6;
    let before = running(&terminal);
    let bytes = terminal.read(IDLE);
    println!("{:44}{:10.2}", "idle for 5 s: CPU, ms", running(&terminal) - before);
    println!("{:44}{bytes:10}\n", "idle for 5 s: bytes written");
}

fn key_to_frame(terminal: &mut Terminal, key: &str) -> f64 {
    median((0..KEYS).map(|_| respond(terminal, key)).collect())
}

fn respond(terminal: &mut Terminal, keys: &str) -> f64 {
    let pressed = Instant::now();
    terminal.send(keys);
    frame(terminal, pressed)
}

/// Milliseconds from `since` to the last byte of what is drawn next.
fn frame(terminal: &mut Terminal, since: Instant) -> f64 {
    assert!(terminal.read(IDLE) > 0, "nothing was drawn");
    while terminal.read(QUIET) > 0 {}
    millis(terminal.heard_at - since)
}

/// The number after `label` in one of the process's files.
fn process_figure(terminal: &Terminal, file: &str, label: &str) -> f64 {
    let text = fs::read_to_string(format!("/proc/{}/{file}", terminal.pid())).expect("/proc");
    let figure = text.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next());
    figure.and_then(|figure| figure.parse().ok()).expect("a number")
}
