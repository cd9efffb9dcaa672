//! Odd terminals.

use crate::{
    pty::{Terminal, command},
    run::{PROGRAM, text},
    terminal::wait_for_screen,
};

/// Runs a line of shell, in which `$0` is the program.
fn running(line: &str) -> Terminal {
    Terminal::open(command("sh", &["-c", line, PROGRAM]))
}

/// All that the browser sends, from its start to its end.
fn sent_with(variables: &str) -> String {
    let mut terminal = running(&format!("{variables} exec \"$0\""));
    terminal.wait_for("q quit");
    terminal.send("q");
    terminal.finish();
    String::from_utf8_lossy(&terminal.received).into_owned()
}

#[test]
fn a_serial_line_has_the_size_that_the_environment_gives_or_the_usual_one() {
    for (variables, size) in [("", "80x24"), ("COLUMNS=60 LINES=20", "60x20"), ("LINES=x", "80x24")]
    {
        let mut terminal = running(&format!("stty rows 0 cols 0; {variables} exec \"$0\""));
        let expected = text(&format!("show --size {size}"));
        terminal.wait_until(|terminal| terminal.text().trim_end() == expected.trim_end());
    }
}

#[test]
fn a_locale_that_is_not_utf_8_gets_ascii() {
    for variables in ["LC_ALL=C LANG=C.UTF-8", "LANG=de_DE.ISO-8859-1", "LC_CTYPE=POSIX"] {
        assert!(sent_with(variables).is_ascii(), "{variables}");
    }
    for variables in ["", "LANG=en_IN", "LC_ALL= LANG=en_GB.utf8", "LC_CTYPE=UTF-8 LANG=C"] {
        assert!(!sent_with(variables).is_ascii(), "{variables}");
    }
    let shown = crate::run::command("show").env("LC_ALL", "C").output().unwrap();
    assert!(!shown.stdout.is_ascii());
}

#[test]
fn the_linux_console_starts_in_ascii_and_a_key_switches() {
    let mut terminal = running("TERM=linux exec \"$0\"");
    wait_for_screen(&mut terminal, "--ascii");
    terminal.send("f");
    wait_for_screen(&mut terminal, "--keys ff");
}

#[test]
fn gnu_screen_gets_256_colours_whatever_it_has_inherited() {
    let has_rgb =
        |variables| sent_with(&format!("COLORTERM=truecolor {variables}")).contains("8;2;");
    assert!(!has_rgb("STY=1.pts-0") && !has_rgb("TERM=screen.xterm-256color"));
    assert!(has_rgb("") && has_rgb("TERM=screen-256color TMUX=socket"));
}

#[test]
fn only_xterm_is_asked_to_send_alt_as_an_escape_and_it_is_put_back() {
    let sent = sent_with("XTERM_VERSION='XTerm(379)'");
    assert!(sent.split_once("\x1B[?1036s\x1B[?1036h").unwrap().1.contains("\x1B[?1036r"));
    assert!(!sent_with("TERM_PROGRAM=iTerm.app").contains("1036"));
}
