#[path = "../../tests/support/pty.rs"]
mod pty;

use std::env;

use ratatui::buffer::Buffer;

use super::session::{Mouse, Session, changes, restore_on_panic};

#[test]
fn the_cells_beside_a_block_that_goes_are_drawn_again() {
    let sent = |shown: &str, next: &str| {
        let [shown, next] = [shown, next].map(|line| Buffer::with_lines([line]));
        Vec::from_iter(changes(&shown, &next).iter().map(|&(x, ..)| x))
    };
    assert_eq!(sent("  ▐  a  █ ", "     b  █ "), [1, 2, 3, 5]);
    assert_eq!(sent("ab日  ", "ab    "), [1, 2, 3]);
    assert_eq!(sent("abcd", "a日d"), [1]);
}

/// The program has no known way to panic, so this test runs itself again, in a terminal, to do so.
#[test]
fn a_panic_restores_the_terminal_and_can_be_read() {
    const INSIDE: &str = "PITFALL81_TEST_PANIC";
    if env::var_os(INSIDE).is_some() {
        restore_on_panic();
        let _session = Session::open(Mouse::Browser).unwrap();
        panic!("on purpose");
    }
    let mut command =
        pty::command(env::current_exe().unwrap(), &["a_panic_restores", "--nocapture"]);
    command.env(INSIDE, "1").env("RUST_BACKTRACE", "0");
    let mut terminal = pty::Terminal::open(command);
    assert_eq!(terminal.finish().code(), Some(101));
    assert!(String::from_utf8_lossy(&terminal.received).contains("\x1B[?1049h"));
    assert!(terminal.is_restored() && terminal.text().contains("on purpose"));
}
