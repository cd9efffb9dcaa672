//! Finding a book's register from what it prints, and ciphers in text and hex.

use crate::run::{command, failure, fed, json, success, text};

fn remarks(line: &str) -> String {
    String::from_utf8(command(line).output().unwrap().stderr).unwrap()
}

#[test]
fn published_output_finds_one_reading_whose_options_give_it() {
    for (typed, printed) in [
        ("--taps x^7+x^4+1 --seed 1111111", "0000111011110010"),
        ("--taps 1+X^14+X^15 --seed 100101010000000", "0000001111110110"),
        ("--taps x^17+x^14+1 --seed 11000111000111000", "000111000111000110111001"),
        ("--taps x^9+x^5+1 --seed 0x1FF", "1111111110000111"),
        ("--taps 1+D+D^4 --seed 0110", "011001000111101"),
    ] {
        let line = format!("lfsr compare {typed} --expect {printed}");
        let rows = json(&line);
        let options = rows[0]["options"].as_str().unwrap();
        let stream = format!("lfsr stream {typed} {options} --count {}", printed.len());
        assert_eq!((text(&stream).trim(), &*remarks(&stream)), (printed, ""), "{stream}");
        let keys =
            format!("w {} Enter", format!("{typed} expect {printed}").replace(' ', " Space "));
        let [found, named] = [format!("--keys '{keys} Ctrl-L'"), format!("{typed} {options}")]
            .map(|rest| text(&format!("show --view lfsr {rest}")));
        assert_eq!(found, named);
    }
}

#[test]
fn states_are_taken_as_books_print_them() {
    for printed in [
        "100 010 101 110 111",
        "(1,0,0), (0,1,0), (1,0,1), (1,1,0), (1,1,1)",
        "4, 2, 5, 6, 7",
        "0x2 -> 0x5 -> 0x6 -> 0x7 ...",
    ] {
        let rows = json(&format!("lfsr compare --taps x^3+x+1 --seed 100 --expect '{printed}'"));
        assert_eq!(rows[0]["options"], "--convention paar", "{printed}");
    }
}

#[test]
fn too_little_and_no_fit_are_said() {
    let ccsds = "lfsr compare --taps x^17+x^14+1 --seed 11000111000111000";
    assert!(
        remarks(&format!("{ccsds} --expect 0001110001110001")).contains("first differs at bit 18")
    );
    assert_eq!(remarks(&format!("{ccsds} --expect 000111000111000110111001")), "");
    assert!(text(ccsds).contains("000111000111000110111001"));

    let wrong = "lfsr compare --taps x^4+x+1 --seed 0011 --expect 1100010010111000000110";
    let message = failure(command(wrong).output().unwrap(), 1);
    assert!(message.contains("--convention paar, which first differs at bit 10"), "{message}");
    assert!(message.contains("finds --width 8 --taps 7,5,4,3 --seed 0xC4"), "{message}");
}

#[test]
fn a_guess_says_so() {
    for options in
        ["--taps x^9+x^5+1 --seed 0x1FF", "--convention scrambler --taps x^7+x^4+1 --seed 1111111"]
    {
        let remark = remarks(&format!("lfsr stream {options}"));
        assert!(remark.lines().count() == 1 && remark.contains("compare --expect"), "{remark}");
    }
    assert_eq!(remarks("lfsr stream --convention scrambler --taps x^16+x^5+x^4+x^3+1"), "");
    assert!(remarks("lfsr stream --taps x^4+x+1 --seed 0x1F").contains("compare --expect"));
}

#[test]
fn a_mask_from_source_code_is_given_the_options_that_fit_it() {
    let typed =
        "lfsr trace --convention wikipedia --form galois --shift left --taps 0x002D --seed 0xACE1";
    for width in ["", "--width 16"] {
        assert!(remarks(&format!("{typed} {width}")).contains("try --convention code --width 16"));
    }
    assert_eq!(json(&format!("{typed} --convention code --width 16"))[1]["state"], "0x59EF");
}

#[test]
fn other_ways_that_books_write_a_register() {
    let stream = |options: &str| text(&format!("lfsr stream {options}"));
    let paar = "--convention paar --seed 100 --taps";
    assert_eq!(stream(&format!("{paar} '(0,1,1)'")), stream(&format!("{paar} x^3+x+1")));
    assert_eq!(
        stream("--taps 'Xn+5 = Xn + Xn+2 + Xn+3'"),
        stream("--taps s[i+5]=s[i]+s[i+2]+s[i+3]")
    );
    assert_eq!(text("lfsr recover 1111.1111.1000.0111"), text("lfsr recover 1111111110000111"));
}

#[test]
fn the_prompt_takes_a_whole_command_and_says_when_a_book_still_applies() {
    let typed = |line: &str| {
        let keys = line.replace(' ', " Space ").replace('|', " Enter w ");
        text(&format!("show --view lfsr --keys 'w {keys} Enter'"))
    };
    let pasted = "$ pitfall81 lfsr trace --steps 9 --convention paar --taps x^3+x+1 --seed 1 --seed 100 --format csv";
    assert_eq!(typed(pasted), typed("paar x^3+x+1 seed 100"));
    assert!(typed("paar x^3+x+1 seed 100|0xB8").contains("the paar convention still applies"));
}

#[test]
fn words_are_encrypted_to_hex_and_recovered_as_text() {
    assert_eq!(text("lfsr stream --xor text:Hi! --format hex"), "0x8CD138\n");
    assert_eq!(text("lfsr stream --xor '0x8c d1 0x38' --format text"), "Hi!\n");
    assert_eq!(
        success(fed("lfsr stream --xor - --format hex", b"\xEF\xBB\xBFtext:Hi!\r\n")),
        "0x8CD138\n"
    );
    assert_eq!(json("lfsr recover 0x8CD138 --xor text:Hi")["decrypted_text"], "Hi!");
    // The output starts 0xC4B8, so this decrypts to an escape and to a byte that is not UTF-8.
    assert_eq!(text("lfsr stream --xor 0xDF47 --format text"), "\\u{1b}\\xff\n");
}

#[test]
fn recover_says_which_registers_it_is_sure_among() {
    let found = json("lfsr recover 01010000");
    assert!(
        found["sure"] == true && found["note"].as_str().unwrap().contains("among XOR registers")
    );
    assert_eq!(json("lfsr recover 000100 --convention xilinx")["sure"], false);
    assert!(
        json("lfsr recover 0001000 --convention xilinx")["next"]
            .as_str()
            .unwrap()
            .starts_with("100")
    );
    assert_eq!(json("lfsr recover 111010 --convention xilinx")["width"], 3);
    assert_eq!(json("lfsr recover 0010111 --working")["working"][6]["length"], 3);
}

#[test]
fn a_johnson_counters_period_has_a_reason() {
    for (options, period) in [("--width 2 --taps 1", 4), ("--width 4 --taps 3", 8)] {
        let info = text(&format!("lfsr info --gate xnor {options}"));
        assert!(
            info.contains(&format!("multiplies by {period}\n"))
                && !info.contains("longest possible"),
            "{info}"
        );
    }
}
