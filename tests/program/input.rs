//! Pastes, clicks and awkward keys, on a pseudo-terminal.

use std::{thread, time::Duration};

use crate::{
    pty::{LEFT, RIGHT, Terminal},
    terminal::{browser, wait_for_screen},
};

fn paste(terminal: &mut Terminal, text: &str) {
    assert!(terminal.screen().bracketed_paste());
    terminal.send(&format!("\x1B[200~{text}\x1B[201~"));
}

#[test]
fn a_paste_is_text_in_a_prompt_and_nothing_elsewhere() {
    let mut terminal = browser(&[]);
    paste(&mut terminal, "a quick note");
    terminal.wait_for("Pasted text goes only into a prompt");

    terminal.send("g");
    paste(&mut terminal, "7\t2");
    terminal.send("\r");
    terminal.wait_for("is not a room");
    terminal.send("\x1B\x1B[E:");
    paste(&mut terminal, &"R".repeat(100_000));
    terminal.wait_for("64 KiB");

    paste(&mut terminal, "6R\r6L\rD\r2L\rU\r");
    terminal.send("\r");
    wait_for_screen(&mut terminal, "--moves '6R 6L D 2L U'");
}

#[test]
fn no_chord_or_piece_of_a_sequence_is_a_hotkey() {
    let mut terminal = browser(&["--moves", "10R"]);
    terminal.send(":5R\x1B\x7F2L\r");
    wait_for_screen(&mut terminal, "--moves '10R 2L'");
    terminal.send(&format!("\x1Bq\x1Br\x1B{LEFT}"));
    wait_for_screen(&mut terminal, "--moves '10R 3L'");
    for (moves, head, tail) in [("4L", "\x1B", "[D"), ("5L", "\x1B[", "D")] {
        terminal.send(head);
        thread::sleep(Duration::from_millis(100));
        terminal.send(tail);
        wait_for_screen(&mut terminal, &format!("--moves '10R {moves}'"));
    }
    terminal.send("\x08");
    wait_for_screen(&mut terminal, "--moves '10R 4L' --keys Esc");
}

#[test]
fn a_window_too_small_takes_only_quit_and_a_resize_always_redraws() {
    let mut terminal = browser(&["--moves", "2R"]);
    terminal.send("\x1B[E");
    terminal.resize(40, 10);
    terminal.wait_for("Needs 80x24");
    terminal.send(&format!("{RIGHT}t\x1B[<65;1;1Mq"));
    assert!(terminal.finish().success());
    assert!(String::from_utf8_lossy(&terminal.received).contains("--moves 2R\r\n"));
}

#[test]
fn ctrl_l_draws_everything_again() {
    let mut terminal = browser(&[]);
    terminal.received.clear();
    terminal.send("\x0C");
    terminal.wait_until(|terminal| String::from_utf8_lossy(&terminal.received).contains("quit"));
    wait_for_screen(&mut terminal, "");
}

#[test]
fn the_mouse_clicks_and_the_wheel_walks_unless_it_is_left_to_the_terminal() {
    let mode = |terminal: &Terminal| terminal.screen().mouse_protocol_mode();
    assert_eq!(mode(&browser(&["--no-mouse"])), vt100::MouseProtocolMode::None);
    let mut terminal = browser(&[]);
    assert_ne!(mode(&terminal), vt100::MouseProtocolMode::None);
    terminal.send("\x1B[<0;28;14M\x1B[<0;28;14m");
    wait_for_screen(&mut terminal, "--moves D");
    terminal.send("\x1B[<64;9;9M");
    wait_for_screen(&mut terminal, "--moves 'D L'");
}
