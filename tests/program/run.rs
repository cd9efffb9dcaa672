//! Running the program without a terminal.

use std::{
    io::Write,
    process::{Command, Output, Stdio},
    thread,
};

use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_pitfall81");

/// `line` is split into arguments as a shell would.
pub fn command(line: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command
        .args(shell_words::split(line).unwrap())
        .env_remove("NO_COLOR")
        .env("COLORTERM", "truecolor");
    command
}

pub fn fed(line: &str, input: &[u8]) -> Output {
    let mut child = command(line)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // The program may refuse the input before it has read it all.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

/// The result of a run that had no error and no warning.
#[track_caller]
pub fn success(output: Output) -> String {
    let remarks = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success() && remarks.lines().all(|line| line.starts_with("note: ")),
        "{remarks}"
    );
    String::from_utf8(output.stdout).unwrap()
}

/// The message of a run that failed with this exit code, and printed no result.
#[track_caller]
pub fn failure(output: Output, code: i32) -> String {
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(code), 0), "{message}");
    assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
    message
}

#[track_caller]
pub fn text(line: &str) -> String {
    success(command(line).output().unwrap())
}

#[track_caller]
pub fn json(line: &str) -> Value {
    serde_json::from_str(&text(&format!("{line} --format json"))).unwrap()
}

/// Compares with `snapshots/{folder}/{name}.snap`.
pub fn snapshot(folder: &str, name: &str, contents: &str) {
    insta::with_settings!({
        snapshot_path => format!("../../snapshots/{folder}"),
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, { insta::assert_snapshot!(name, contents) });
}

/// One snapshot of several commands, each above what it prints.
pub fn transcript(folder: &str, name: &str, lines: &[&str]) {
    let runs: Vec<_> =
        lines.iter().map(|line| format!("$ pitfall81 {line}\n{}", text(line))).collect();
    snapshot(folder, name, &runs.join("\n"));
}
