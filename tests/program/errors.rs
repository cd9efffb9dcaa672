//! Bad input, limits and closed pipes.

use std::{io, process::Stdio};

use crate::run::{command, failure, fed, snapshot, success, text};

#[test]
fn bad_input_names_the_cause_and_the_place() {
    let cases = [
        (2, "show --room C4"),
        (2, "show --room 256"),
        (2, "show --room 0x00"),
        (2, "show --room 0x01 --taps 0xD8"),
        (2, "show --moves '2R 3 lefft'"),
        (2, "show --keys q"),
        (2, "show --size 501x24"),
        (2, "show --output screen.gif"),
        (2, "list --taps 0x38"),
        (2, "list --count 1000001"),
        (2, "walk 1000001R"),
        (2, "walk 18446744073709551617R"),
        (2, "list --from 000101"),
        (2, "list --taps 0xB400"),
        (2, "lfsr info --taps 0xB400"),
        (2, "show --view lfsr --width 4 --moves '2R @7 R'"),
        (2, "show --guess 89"),
        (2, "route --to 11000100"),
        (2, "lfsr trace --steps 99999999999999999999"),
        (2, "lfsr trace --taps 0x38 --left"),
        (2, "lfsr info --taps 8,6,5,4"),
        (2, "lfsr info --width 65"),
        (2, "lfsr info --width 4 --seed 0xC4"),
        (2, "lfsr trace --width 16 --seed 00001011"),
        (2, "lfsr recover 1102"),
        (1, "lfsr recover 00000000"),
        (1, "lfsr recover 01011100 --width 2"),
        (1, "lfsr recover 01011100 --width 9"),
        (2, "lfsr code --language z80 --name c"),
        (2, "lfsr code --language z80 --name NZ_dice"),
        (2, "lfsr info --taps 10,8"),
        (2, "lfsr info --taps 0,1,3,4,8"),
        (2, "lfsr maximal --width 25"),
        (2, "lfsr maximal --width 64 --count 1000000"),
        (2, "lfsr stream --xor '11000100 XOR 10111000 = 0110'"),
        (2, "lfsr stream --xor 0x4G"),
        (2, "lfsr stream --count 12 --format text"),
        (2, "lfsr compare --taps 4,3 --expect ''"),
        (2, "lfsr stream --count 1000001"),
        (2, "lfsr compare --taps x^4+y"),
        (2, "show --convention paar --taps x^3+x+1"),
        (1, "--room 7"),
    ];
    let messages = cases.map(|(code, line)| {
        let message = failure(command(line).output().unwrap(), code);
        format!("$ pitfall81 {line}\n{}\nexit {code}\n", message.lines().next().unwrap())
    });
    snapshot("commands", "errors", &messages.join("\n"));
}

#[test]
fn control_characters_are_never_echoed() {
    let cases = [
        (2, "show --room"),
        (2, "show --theme"),
        (2, "list --taps"),
        (2, "walk"),
        (1, "walk --file"),
        (2, ""),
    ];
    for (code, line) in cases {
        let message = failure(command(line).arg("a\x1B]0;b\x07\r").output().unwrap(), code);
        assert!(message.contains("'a") || message.contains(r"a\u{1b}"), "{message}");
    }
}

#[test]
fn a_bad_file_prints_no_partial_result() {
    let message = failure(fed("walk --file -", "6R\r\n# fine\r\n\t2L ×\r\n".as_bytes()), 1);
    assert!(message.contains("standard input: line 3, column 5: '×'"), "{message}");
}

#[test]
fn a_file_may_reach_the_limits_but_not_pass_them() {
    let mut blank = vec![b' '; 16 << 20];
    assert_eq!(success(fed("walk --file - --format csv", &blank)).lines().count(), 1);
    blank.push(b' ');
    assert!(failure(fed("walk --file -", &blank), 1).contains("larger than 16 MiB"));
    assert!(text("show --moves 1000000R").contains("1000000 SCREENS"));
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    let lines = [
        "list --count 1000000",
        "list --count 1000000 --format csv",
        "walk 1000000R --format json",
        "lfsr trace --steps 1000000",
        "lfsr maximal --width 64 --count 100000",
        "route",
        "show --format png",
        "map --format svg --taps 0x80",
        "completions zsh",
        "--help",
    ];
    for line in lines {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        assert_eq!(
            success(command(line).stdout(writer).stderr(Stdio::piped()).output().unwrap()),
            ""
        );
    }
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(text(&format!("completions {shell}")).contains("worksheet"), "{shell}");
    }
}

#[test]
fn what_was_probably_not_meant_gets_a_warning() {
    for (options, cure, first_row) in [
        ("--width 16 --seed 1011", "write 0b1011", "0,0x03F3,"),
        (
            "--taps 3,0 --seed 1",
            "bit 7 is untapped, so the register cannot step back; try --width 4",
            "0,0x01,",
        ),
        ("--taps s[i+4]=s[i+1]+s[i]+1 --gate xor", "becomes s[i+4] = s[i+1] XOR s[i]", "0,0x1,"),
        ("--convention paar --taps x^4+x+1 --width 8", "read as x^8+x^4+x+1", "0,0xC4,"),
        ("--convention scrambler --taps 0x1021 --seed 1", "try --width 16", "0,0x001,"),
        ("--taps 7,6 --seed 1", "they make 7 bits; try --width 7 --taps 6,5", "0,0x01,"),
        ("--taps 4,3 --seed 0b1001", "they make 4 bits; try --width 4 --taps 3,2", "0,0x09,"),
        ("--form galois --shift left --taps 0x000000c5 --seed 1", "try --width 32", "0,0x01,"),
        ("--seed 0", "try --seed 1", "0,0x00,"),
        ("--convention xilinx --taps 4,3 --seed 1111", "try --seed 0", "0,0xF,"),
    ] {
        let output = command(&format!("lfsr trace --format csv {options}")).output().unwrap();
        let [rows, warning] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(warning.starts_with("warning: ") && warning.contains(cure), "{warning}");
        assert!(output.status.success() && rows.contains(first_row), "{rows}");
    }
}

#[test]
fn a_mask_whose_width_is_plain_gets_no_warning() {
    for taps in ["0x11021", "0x1021 --width 16", "0x1021 --width 12"] {
        let output = command(&format!("lfsr trace --convention scrambler --taps {taps}")).output();
        let output = output.unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{taps}");
    }
}

#[test]
fn the_help_quotes_a_dollar_from_the_shell() {
    let help = text("--help");
    assert!(help.contains("'$C4'") && !help.contains(" $C4"));
}

#[test]
fn a_short_number_of_zeros_and_ones_is_still_a_room() {
    for (typed, room) in [("101", "101,"), ("007", "7,"), ("011", "11,")] {
        let rows = text(&format!("list --from {typed} --count 1 --format csv"));
        assert!(rows.lines().nth(1).unwrap().starts_with(room), "{rows}");
    }
}

#[test]
fn the_help_leaves_the_state_to_the_manual() {
    let (help, manual) = (text("--help"), include_str!("../../docs/commands.md"));
    assert!(help.contains("--lesson"));
    for option in ["--hide-answers", "--bookmark", "--earlier", "--marks", "--cursor", "--resume"] {
        assert!(!help.contains(option) && manual.contains(option), "{option}");
    }
}
