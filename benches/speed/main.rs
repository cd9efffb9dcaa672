//! `cargo bench`: the browser against a bare ratatui program, and the commands against the clock.

#[cfg(target_os = "linux")]
mod browser;
mod commands;
mod history;
#[cfg(target_os = "linux")]
#[path = "../../tests/support/pty.rs"]
mod pty;

use std::time::Duration;

const PROGRAM: &str = env!("CARGO_BIN_EXE_pitfall81");

fn main() {
    // Memory and CPU time are read from /proc.
    #[cfg(target_os = "linux")]
    browser::compare();
    commands::time();
    history::time();
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn report(name: &str, time: f64) {
    println!("{:44}{time:10.2}", format!("{name}, ms"));
}
