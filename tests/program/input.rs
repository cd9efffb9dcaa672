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
    terminal.send(&format!("\x1Bq\x1Br{LEFT}"));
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

/// Sends each piece a tenth of a second after the last.
fn send_slowly(terminal: &mut Terminal, pieces: &[&str]) {
    for piece in pieces {
        terminal.send(piece);
        thread::sleep(Duration::from_millis(100));
    }
}

#[test]
fn no_chord_or_odd_key_swallows_the_keys_after_it() {
    for odd in ["\x1BP", "\x1B]", "\x1BX", "\x1B^", "\x1B_", "\x1B[", "\x1BO", "\x1B[7$"] {
        let mut terminal = browser(&[]);
        terminal.send(&format!("{odd}lll"));
        wait_for_screen(&mut terminal, "--moves 3R");
        send_slowly(&mut terminal, &[odd, "l", "l", "l"]);
        wait_for_screen(&mut terminal, "--moves 6R");
    }
    let mut terminal = browser(&[]);
    terminal.send("\x1B");
    thread::sleep(Duration::from_secs(1));
    terminal.send("Ol");
    wait_for_screen(&mut terminal, "--moves R");
}

#[test]
fn a_prompt_keeps_its_text_through_odd_and_slow_keys() {
    for (pieces, keys) in [
        (&["g29\x1B\x1B[D"][..], "g 29 Alt-b"),
        (&["g12", "\x1B", "[D"], "g 12 Left"),
        (&["g12", "\x1B", "[", "D", "3"], "g 12 Left 3"),
        (&["g\x1BOr\x1BOy\x1BOM"], "g 29 Enter"),
        (&["\x1B\t"], "Shift-Tab"),
    ] {
        let mut terminal = browser(&[]);
        send_slowly(&mut terminal, pieces);
        wait_for_screen(&mut terminal, &format!("--keys '{keys}'"));
    }
}

#[test]
fn esc_and_a_key_in_one_piece_are_both_taken_when_there_is_something_to_close() {
    for (bytes, keys) in [
        ("?\x1Bl", "l"),
        ("?\x1B\x1B[D", "Left"),
        ("?\x1B\t", "Tab"),
        ("g12\x1Bl", "l"),
        ("g12\x1Bb3", "g 12 Alt-b 3"),
    ] {
        let mut terminal = browser(&[]);
        terminal.send(bytes);
        wait_for_screen(&mut terminal, &format!("--keys '{keys}'"));
    }
}

#[test]
fn a_notch_of_the_wheel_is_one_room_however_many_reports_it_sends() {
    let mut terminal = browser(&[]);
    for (reports, moves) in [(3, "R"), (9, "2R")] {
        send_slowly(&mut terminal, &[&"\x1B[<65;9;9M".repeat(reports)]);
        wait_for_screen(&mut terminal, &format!("--moves {moves}"));
    }
}

#[test]
fn a_prompt_takes_all_of_a_very_long_line_of_typing() {
    let mut terminal = browser(&[]);
    terminal.send(&format!(":{}3R\r", " ".repeat(65_000)));
    wait_for_screen(&mut terminal, "--moves 3R");
}

#[test]
fn keys_act_in_a_window_of_any_size() {
    let mut terminal = browser(&[]);
    for (moves, (columns, rows)) in (1..).zip([(60, 20), (40, 10), (20, 6), (160, 48)]) {
        terminal.resize(columns, rows);
        terminal.send(RIGHT);
        wait_for_screen(&mut terminal, &format!("--size {columns}x{rows} --moves {moves}R"));
    }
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
