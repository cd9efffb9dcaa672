//! The browser on a pseudo-terminal.

use std::{fs, path::Path, time::Duration};

use rustix::process::Signal;

use crate::{
    pty::{Control, DOWN, LEFT, RIGHT, Terminal, UP, command},
    run::{PROGRAM, text},
};

const FIRST_FRAME: &str = "q quit";

pub fn browser(args: &[&str]) -> Terminal {
    let mut terminal = Terminal::open(command(PROGRAM, args));
    terminal.wait_for(FIRST_FRAME);
    terminal
}

#[track_caller]
pub fn wait_for_screen(terminal: &mut Terminal, options: &str) {
    let expected = text(&format!("show {options}"));
    terminal.wait_until(|terminal| terminal.text() == expected);
}

#[test]
fn arrow_keys_draw_the_screens_that_show_prints() {
    let mut terminal = browser(&[]);
    let mut moves = String::new();
    for (key, letter) in
        [(RIGHT, 'R'), (LEFT, 'L'), (DOWN, 'D'), (RIGHT, 'R'), (LEFT, 'L'), (LEFT, 'L'), (UP, 'U')]
    {
        terminal.send(key);
        moves.push(letter);
        wait_for_screen(&mut terminal, &format!("--moves {moves}"));
    }
    assert!(terminal.text().contains("Room 250 of 255"));
    terminal.send("?");
    terminal.wait_for("Help");
    terminal.send("\x1B");
    wait_for_screen(&mut terminal, &format!("--moves {moves}"));
}

#[test]
fn quitting_restores_the_terminal() {
    for keys in ["q", "\x03", "g12\x03", "\tp\x03"] {
        let mut terminal = browser(&[]);
        assert!(!terminal.is_restored());
        terminal.send(keys);
        assert_eq!(terminal.finish().code(), Some(0), "{keys:?}");
        assert!(terminal.is_restored(), "{keys:?}");
    }
}

#[test]
fn signals_restore_the_terminal() {
    for (signal, code) in [(Signal::HUP, 129), (Signal::INT, 130), (Signal::TERM, 143)] {
        let mut terminal = browser(&[]);
        terminal.signal(signal);
        assert_eq!(terminal.finish().code(), Some(code));
        assert!(terminal.is_restored(), "{signal:?}");
    }
}

#[test]
fn a_closed_window_ends_the_program_with_or_without_sighup() {
    for control in [Control::Session, Control::Detached] {
        let mut terminal = Terminal::open_with(command(PROGRAM, &[]), control);
        terminal.wait_for(FIRST_FRAME);
        terminal.close();
        assert_eq!(terminal.finish().code(), Some(129));
    }
}

fn shell(home: &Path) -> Terminal {
    let mut shell = command("sh", &["-i"]);
    shell.env("PS1", "ready> ").env("PROGRAM", PROGRAM).env_remove("ENV");
    shell.env("HOME", home).env("TMPDIR", home);
    let mut terminal = Terminal::open(shell);
    terminal.wait_for("ready>");
    terminal
}

#[test]
fn ctrl_z_hands_over_to_the_shell_and_fg_comes_back() {
    let mut terminal = shell(Path::new("/"));
    terminal.send("\"$PROGRAM\" --room 9\n");
    terminal.wait_for(FIRST_FRAME);
    terminal.send("\x1A");
    terminal.wait_for("Stopped");
    assert!(!terminal.screen().alternate_screen() && !terminal.screen().hide_cursor());

    terminal.send("fg\n");
    wait_for_screen(&mut terminal, "--room 9");
    terminal.send(RIGHT);
    wait_for_screen(&mut terminal, "--room 9 --moves R");
    terminal.send("q");
    terminal.wait_until(|terminal| terminal.text().matches("ready>").count() == 3);
    terminal.send("exit\n");
    assert_eq!(terminal.finish().code(), Some(0));
}

#[test]
fn a_burst_of_keys_is_taken_whole() {
    let mut terminal = browser(&["--taps", "0x80"]);
    terminal.send(&RIGHT.repeat(1000));
    wait_for_screen(&mut terminal, "--taps 0x80 --moves 1000R");
}

#[test]
fn only_changed_cells_are_written_and_nothing_while_idle() {
    let mut terminal = browser(&["--view", "lfsr"]);
    wait_for_screen(&mut terminal, "--view lfsr");
    terminal.received.clear();
    terminal.send(".");
    wait_for_screen(&mut terminal, "--view lfsr --keys .");
    // The frame's last bytes may be still to come.
    terminal.read(Duration::from_millis(200));
    assert!(terminal.received.len() < 200, "{:?}", String::from_utf8_lossy(&terminal.received));
    assert_eq!(terminal.read(Duration::from_millis(1200)), 0);
}

#[test]
fn colours_follow_the_environment() {
    let paper = |name, value| {
        let mut command = command(PROGRAM, &[]);
        command.env(name, value);
        let mut terminal = Terminal::open(command);
        terminal.wait_for(FIRST_FRAME);
        let here = terminal.screen().cell(19, 42).unwrap();
        assert!(here.contents() == "1" && here.inverse());
        here.bgcolor()
    };
    assert_eq!(paper("COLORTERM", "truecolor"), vt100::Color::Rgb(255, 255, 255));
    assert_eq!(paper("COLORTERM", ""), vt100::Color::Idx(231));
    assert_eq!(paper("NO_COLOR", "1"), vt100::Color::Default);
}

#[test]
fn saving_never_overwrites_and_walk_replays_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("pitfall81.moves"), "precious").unwrap();
    let mut command = command(PROGRAM, &["--room", "12", "--moves", "D 7L U"]);
    command.current_dir(&folder);
    let mut terminal = Terminal::open(command);
    terminal.wait_for("Room 246");
    terminal.send("m\r");
    terminal.wait_for("pitfall81.moves exists");
    terminal.send("mine\r");
    terminal.wait_for("Saved.");

    assert_eq!(fs::read_to_string(folder.path().join("pitfall81.moves")).unwrap(), "precious");
    let rows =
        text(&format!("walk --format csv --file '{}'", folder.path().join("mine").display()));
    assert_eq!(rows.lines().last(), Some("9,U,moved,246,0x04,surface,2000"));
}

#[test]
fn a_png_is_never_sent_to_a_terminal() {
    for args in
        [&["show", "--format", "png"][..], &["show", "--format", "png", "--output", "/dev/stdout"]]
    {
        let mut terminal = Terminal::open(command(PROGRAM, args));
        assert!(!terminal.finish().success());
        assert!(terminal.received.is_ascii() && terminal.text().contains("terminal"));
    }
}

#[test]
fn a_stop_signal_restores_the_terminal_until_it_is_continued() {
    let mut terminal = browser(&[]);
    terminal.signal(Signal::TSTP);
    terminal.wait_until(|terminal| terminal.is_restored());
    terminal.wait_until(|terminal| {
        terminal.signal(Signal::CONT);
        terminal.screen().alternate_screen()
    });
    terminal.send(RIGHT);
    wait_for_screen(&mut terminal, "--moves R");
}

/// Runs the browser, presses some keys and quits, and gives the command that it leaves.
fn resume_line(terminal: &mut Terminal, options: &str, keys: &str) -> String {
    terminal.send(&format!("\"$PROGRAM\" {options}\n"));
    terminal.wait_for(FIRST_FRAME);
    terminal.received.clear();
    terminal.send(&format!("{keys}q"));
    terminal.wait_until(|terminal| terminal.received.ends_with(b"ready> "));
    let left = String::from_utf8_lossy(&terminal.received).into_owned();
    left.split_once("Resume with: ").unwrap().1.lines().next().unwrap().to_owned()
}

#[test]
fn quitting_resumes_any_view_and_names_an_unchanged_file() {
    let home = tempfile::tempdir().unwrap();
    let line = resume_line(&mut shell(home.path()), "", "\t++lla");
    let options = line.split_once(' ').unwrap().1;
    assert_eq!(text(&format!("show {options}")), text("show --keys 'Tab ++ ll a'"));

    let file = home.path().join("run");
    std::fs::write(&file, format!("# mine\nU {}", "R 2L ".repeat(40))).unwrap();
    let options = format!("--file {}", file.display());
    assert!(
        resume_line(&mut shell(home.path()), &options, "i")
            .ends_with(&format!("{options} --hints treasure"))
    );
    assert!(!resume_line(&mut shell(home.path()), &options, "l").contains(&options));
}

#[test]
fn quitting_keeps_a_lesson_its_step_and_the_run_that_it_interrupted() {
    let home = tempfile::tempdir().unwrap();
    let file = format!("--lesson-file {}/examples/attack.md", env!("CARGO_MANIFEST_DIR"));
    let options = format!("{file} --bookmark 4 --moves 9R");
    let line = resume_line(&mut shell(home.path()), &options, "\x1b[6~");
    let kept = format!("{file} --lesson 4 --interrupted '--moves 9R' --marks 'not-yet 3'");
    assert!(line.ends_with(&kept), "{line}");
    assert!(
        text(&format!("show {} --keys Esc", line.split_once(' ').unwrap().1))
            .contains("Room 10 of")
    );
}

#[test]
fn a_long_run_under_a_lesson_leaves_a_command_that_runs() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("run");
    fs::write(&file, "2R L ".repeat(27_000)).unwrap();
    let line = resume_line(
        &mut shell(home.path()),
        &format!("--file {} --no-ending", file.display()),
        "\x1b[6~",
    );
    let resumed = text(&format!("show {} --keys Esc", line.split_once(' ').unwrap().1));
    assert!(line.len() < 200 && resumed.contains("81000 SCREENS"), "{line}");
}

#[test]
fn the_line_left_by_quitting_resumes_the_run() {
    let long = "R 2L 3R 4L ".repeat(30);
    for (moves, way) in [("6R @29 L", "--moves"), (long.as_str(), "--resume")] {
        let home = tempfile::tempdir().unwrap();
        let options = format!("--taps 0xB1 --room 3 --moves '{moves}'");
        let mut terminal = shell(home.path());
        let line = resume_line(&mut terminal, &options, "");
        assert!(line.contains(way), "{line}");
        terminal.send(&format!("{line}\n"));
        wait_for_screen(&mut terminal, &options);

        terminal.send("m~/my run\r");
        terminal.wait_for("--file ~/'my run'");
        let reopened = text(&format!("show --file '{}/my run'", home.path().display()));
        assert_eq!(reopened, text(&format!("show {options}")));
    }
}

#[test]
fn the_line_left_by_quitting_works_with_any_files_name() {
    for name in ["{a,b}.txt", "-run.txt", "it's $HOME!.txt"] {
        let home = tempfile::tempdir().unwrap();
        let moves = "R 2L ".repeat(40);
        fs::write(home.path().join(name), &moves).unwrap();
        let mut terminal = shell(home.path());
        terminal.send("cd\n");
        let file = format!("'--file={}'", name.replace('\'', r"'\''"));
        let line = resume_line(&mut terminal, &file, "");
        assert!(line.contains(".txt"), "{line}");
        terminal.send(&format!("{line}\n"));
        wait_for_screen(&mut terminal, &format!("--moves '{moves}'"));
    }
}
