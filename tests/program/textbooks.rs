//! Finding a book's register from what it prints, and ciphers in text and hex.

use crate::run::{command, failure, fed, json, snapshot, success, text};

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
fn recover_gives_every_register_of_a_stated_width() {
    let line = "lfsr recover 01011100 --convention paar --width 4";
    snapshot("commands", "recover_width", &text(line));
    let found = json(line);
    assert_eq!(found["fits"], 2);
    for (index, polynomial, is_reversible) in [(0, "x^4+x^3+x^2+1", true), (1, "x^4+x^2+x", false)]
    {
        assert_eq!(found["registers"][index]["characteristic_polynomial"], polynomial);
        assert_eq!(found["registers"][index]["reversible"], is_reversible);
    }
    let many = json("lfsr recover 0101110010 --width 8");
    assert_eq!((&many["fits"], many["registers"].as_array().unwrap().len()), (&64.into(), 4));
    assert_eq!(json("lfsr recover 0x0123456789ABCDEF --width 64")["fits"], 2_f64.powi(64));
    assert_eq!(
        json("lfsr recover 0x8CD138 --xor text:Hi --width 8")["registers"][0]["decrypted_text"],
        "Hi!"
    );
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

fn options_found(line: &str) -> Vec<String> {
    let rows = json(&format!("lfsr compare {line}"));
    rows.as_array().unwrap().iter().map(|row| row["options"].as_str().unwrap().to_owned()).collect()
}

fn printed(line: &str) -> String {
    String::from_utf8(command(line).output().unwrap().stdout).unwrap()
}

#[test]
fn a_polynomial_means_what_it_says_and_what_recover_prints_can_be_typed_back() {
    let stream = printed("lfsr stream --convention paar --taps x^7+x^4+x^3+x --seed 0100110");
    assert!(stream.starts_with("0110010101101"), "{stream}");
    let found = json(&format!("lfsr recover {stream} --convention paar"));
    let [taps, seed] =
        ["characteristic_polynomial", "seed"].map(|key| found[key].as_str().unwrap());
    assert_eq!(
        printed(&format!("lfsr stream --convention paar --taps {taps} --seed {seed}")),
        stream
    );
    assert!(
        text(&format!("lfsr recover {stream} --convention paar")).contains("none in this book")
    );
}

#[test]
fn published_tables_of_bytes_are_found_low_bit_first() {
    for (typed, table, options) in [
        ("--taps x^9+x^5+1 --seed 0x1FF", "FF E1 1D 9A ED 85", "--convention paar --bit-order lsb"),
        (
            "--taps x^16+x^5+x^4+x^3+1 --seed 0xFFFF",
            "0xFF17C014B2E70282",
            "--convention scrambler --bit-order lsb",
        ),
    ] {
        assert_eq!(options_found(&format!("{typed} --expect '{table}'"))[0], options);
        let stream = text(&format!("lfsr stream {typed} {options} --format hex"));
        assert!(stream.contains(&table.replace(' ', "")), "{stream}");
        assert_eq!(json(&format!("lfsr trace {typed} {options}")).as_array().unwrap().len(), 17);
    }
    let note = remarks("lfsr recover 0xFF17C014B2E70282");
    assert!(note.contains("16 bits") && note.ends_with("try --bit-order lsb\n"), "{note}");
    assert_eq!(remarks("lfsr recover 0xFF17C014B2E70282 --bit-order lsb"), "");
    assert_eq!(json("lfsr recover 0xFF17C014B2E70282 --bit-order lsb")["width"], 16);

    let coded = text("lfsr stream --xor text:Hi! --format hex --bit-order lsb");
    assert_ne!(coded, text("lfsr stream --xor text:Hi! --format hex"));
    assert_eq!(
        json(&format!("lfsr recover {coded} --xor text:Hi --bit-order lsb"))["decrypted_text"],
        "Hi!"
    );
    assert!(
        failure(command("lfsr recover 0xABC --bit-order lsb").output().unwrap(), 2)
            .contains("whole bytes")
    );
}

#[test]
fn a_list_of_bytes_is_read_as_bytes() {
    let stream = |bits: &str| text(&format!("lfsr stream --xor '{bits}'"));
    assert_eq!(stream("0x8c 0xd1 0x35 0x6 0xa6"), stream("0x8CD13506A6"));
    assert_eq!(stream("[0x8c, 0xd1]"), stream("0x8CD1"));
    for (bits, why) in
        [("0xACE1 0x6", "different lengths"), ("1.0,1.0,0.0,0.0,0.0,1.0", "one bit or two")]
    {
        assert!(
            failure(command(&format!("lfsr recover '{bits}'")).output().unwrap(), 2).contains(why)
        );
    }
}

#[test]
fn text_that_cannot_be_typed_back_and_states_given_as_output_get_a_note() {
    assert!(remarks("lfsr stream --xor text:Hi! --format text").ends_with("try --format hex\n"));
    assert_eq!(remarks("lfsr stream --xor 0x8CD138 --format text"), "");
    assert!(
        remarks("lfsr recover '0x01 0x02 0x04 0x08 0x11 0x23 0x47'").contains("look like states")
    );
    assert_eq!(remarks("lfsr recover 11000100 10111000 00001100"), "");
}

#[test]
fn compare_finds_every_fair_reading() {
    for (line, options) in [
        ("--taps 16,14,13,11 --seed 0xACE1 --expect 0x5670", "--convention wikipedia"),
        (
            "--taps 5,4,3 --width 8 --seed 0xC6 --expect '0xC6 0x8C 0x19 0x32 0x64 0xC9 0x93 0x27'",
            "--convention pitfall",
        ),
        ("--taps 0,1 --seed 1 --expect '0x0001 0x4000 0x2000 0x1000'", "--width 15"),
        ("--taps 1+D+D^4 --seed '[0, 1, 1, 0]' --expect 011001000111101", "--convention handbook"),
        ("--taps '[1,0,1,0,0]' --seed 01000", "--convention paar"),
    ] {
        let found = options_found(line);
        assert!(found.iter().any(|found| found.ends_with(options)), "{line}: {found:?}");
    }
    let typed = "--taps 16,14,13,11 --seed 0xACE1";
    let trace = json(&format!("lfsr trace --convention wikipedia {typed} --steps 256"));
    let states =
        Vec::from_iter(trace.as_array().unwrap().iter().map(|row| row["state"].as_str().unwrap()));
    assert!(
        options_found(&format!("{typed} --expect '{}'", states.join(" ")))
            .contains(&"--convention wikipedia".to_owned())
    );
}

#[test]
fn the_lfsr_view_follows_the_register_that_its_options_name() {
    assert!(
        text("show --view lfsr --taps 0xB1 --register 'seed 5'")
            .contains("│ 0 │ 0 │ 0 │ 0 │ 1 │ 0 │ 1 ║ 1 ║←")
    );
    for (emit, bit) in [("leaving", 0), ("entering", 1), ("not-leaving", 1), ("not-entering", 0)] {
        let register = format!("--width 4 --taps 3,2 --seed 0b0100 --emit {emit}");
        assert_eq!(json(&format!("lfsr trace {register}"))[0]["out"], bit);
        let view = text(&format!("show --view lfsr {register}"));
        assert!(view.contains(&format!("[{bit}")), "{view}");
    }
}

#[test]
fn a_register_typed_in_pieces_is_the_one_typed_whole() {
    let typed = |pieces: &[&str]| {
        let keys = pieces.iter().map(|piece| format!("w {} Enter ", piece.replace(' ', " Space ")));
        text(&format!(
            "show --view lfsr --panel spellings --keys '{} Ctrl-L'",
            String::from_iter(keys)
        ))
    };
    for pieces in [
        &["x^3+x+1", "paar"][..],
        &["wikipedia 16,14,13,11 seed 0xACE1", "galois"],
        &["paar", "x^4+x+1", "seed 1001", "galois"],
        &["seed 0x4", "x^3+x+1", "paar"],
        &["0x1D", "galois", "left"],
    ] {
        assert_eq!(typed(pieces), typed(&[&pieces.join(" ")]), "{pieces:?}");
    }
    let opened = "show --view lfsr --convention wikipedia --taps 16,14,13,11 --seed 0xACE1";
    assert!(text(&format!("{opened} --keys 'w galois Enter'")).contains("1010110011100001"));
}

#[test]
fn a_later_state_is_named_as_one() {
    let message = remarks("lfsr compare --taps 1+x^3+x^10 --seed 1111111111 --expect 0010001110");
    assert!(message.contains("state at step 12") && message.contains("wikipedia"), "{message}");
}
