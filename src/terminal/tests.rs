#[path = "../../tests/support/pty.rs"]
mod pty;

use std::env;

use ratatui::{buffer::Buffer, layout::Rect};

use super::{
    frame::{changes, write},
    session::{Mouse, Session, restore_on_panic},
};
use crate::screens::{Options, Theme};

#[test]
fn the_cells_beside_a_block_that_goes_are_drawn_again() {
    let sent = |shown: &str, next: &str| {
        let [shown, next] = [shown, next].map(|line| Buffer::with_lines([line]));
        Vec::from_iter(changes(&shown, &next).map(|(x, ..)| x))
    };
    assert_eq!(sent("  ▐  a  █ ", "     b  █ "), [1, 2, 3, 5]);
    assert_eq!(sent("ab日  ", "ab    "), [1, 2, 3]);
    assert_eq!(sent("abcd", "a日d"), [1]);
}

#[test]
fn frames_leave_a_terminal_as_whole_screens_would() {
    let blank = || vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    for theme in Theme::ALL {
        let (mut terminal, mut shown) = (blank(), Buffer::empty(Rect::new(0, 0, 80, 24)));
        for keys in ["", "l", "?", "g 日本", "g a日", "Tab", "Shift-Tab"] {
            let screen = Options::new().theme(theme).keys(keys).screen().unwrap();
            let mut bytes = Vec::new();
            write(changes(&shown, screen.buffer()), &mut bytes).unwrap();
            terminal.process(&bytes);
            let mut whole = blank();
            whole.process(screen.ansi().trim_end().replace('\n', "\r\n").as_bytes());
            for (row, column) in itertools::iproduct!(0..24, 0..80) {
                let [sent, wanted] = [&terminal, &whole].map(|parser| {
                    let cell = parser.screen().cell(row, column).unwrap();
                    let style = (cell.fgcolor(), cell.bgcolor(), cell.bold(), cell.inverse());
                    (
                        cell.contents().trim().to_owned(),
                        (!cell.is_wide_continuation()).then_some(style),
                    )
                });
                assert_eq!(sent, wanted, "{theme:?} {keys} {row} {column}");
            }
            shown = screen.buffer().clone();
        }
    }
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
