use proptest::prelude::*;
use std::str::FromStr;

use super::*;
use crate::{
    jungle::{Jungle, Move, Step},
    lfsr::{Bits, Word, WordWidth},
    testing::seeded,
};

fn moves(text: &str) -> Result<String, ParseError> {
    Moves::from_str(text).map(|moves| spell_steps(moves.steps))
}

fn parse_seed(typed: &str, width: WordWidth) -> Result<Word, ParseError> {
    let settings = Settings::parse([(Setting::Seed, typed)])?;
    Ok(Settings { width: Some(width), ..settings }.read()?.setup.state)
}

#[track_caller]
pub fn assert_refused<T: std::fmt::Debug>(
    parse: impl Fn(&str) -> Result<T, ParseError>,
    cases: &[(&str, &str)],
) {
    for (typed, advice) in cases {
        let message = parse(typed).expect_err(typed).to_string();
        assert!(message.contains(advice), "{typed:?} gave: {message}");
    }
}

#[test]
fn every_spelling_of_a_room() {
    let spellings = [
        "1",
        "001",
        "0xC4",
        "0Xc4",
        "$C4",
        "C4h",
        "c4H",
        "0C4h",
        "0b11000100",
        "0B1100_0100",
        "%11000100",
        "byte:196",
        "BYTE: 196",
        "\u{FEFF} 1\u{A0}\r\n",
    ];
    for typed in spellings {
        assert_eq!(Jungle::PITFALL.parse_room(typed), Ok(Jungle::PITFALL.first_room()), "{typed}");
    }
    assert_eq!(Jungle::PITFALL.parse_room("0Bh").unwrap().byte(), Bits::byte(0x0B));
    assert_eq!(Jungle::PITFALL.parse_room("89").unwrap().number(), 89);
}

#[test]
fn bad_rooms_say_what_was_meant() {
    let cases = [
        ("C4", "did you mean 0xC4?"),
        ("0b", "did you mean 0x0B?"),
        ("11000100", "did you mean 0b11000100?"),
        ("00000001", "did you mean 0b00000001?"),
        ("0", "1 to 255"),
        ("256", "1 to 255"),
        ("99999999999999999999", "1 to 255"),
        ("-1", "not a room"),
        ("", "not a room"),
        ("0x100", "does not fit in 8 bits"),
        ("0x00", "zero steps only to zero"),
    ];
    assert_refused(|typed| Jungle::PITFALL.parse_room(typed), &cases);
    let small = "0xD8".parse::<Jungle>().unwrap();
    assert_refused(|typed| small.parse_room(typed), &[("52", "1 to 51"), ("0x01", "cycle of 51")]);
}

#[test]
fn every_spelling_of_moves() {
    let spellings = [
        "3R L D",
        "RRRLD",
        "rrrld",
        "3r1l1d",
        "3RLD",
        "3 right, left; DOWN",
        "→→→←↓",
        "3→\t←\u{FE0F}\u{A0}↓",
        "\u{FEFF}3R\r\n\r\nL # 左へ 5X\rD\n# end",
    ];
    for typed in spellings {
        assert_eq!(moves(typed).as_deref(), Ok("3R L D"), "{typed:?}");
    }
    assert_eq!(moves(" # nothing\n").as_deref(), Ok(""));
    assert_eq!(moves("999999R R").as_deref(), Ok("1000000R"));
}

#[test]
fn bad_moves_say_where() {
    let cases = [
        ("6R 2X", "line 1, column 5: 'X' is not a move"),
        ("R\r\n\r\n→ lefft", "line 3, column 3: 'lefft' is not a move; did you mean left?"),
        ("\u{FEFF}R\rR ?", "line 2, column 3: '?'"),
        ("R6 L", "column 2: '6' counts nothing"),
        ("R 6\nL", "line 1, column 3: '6' counts nothing"),
        ("1,000R", "'1' counts nothing"),
        ("0R", "1 or more"),
        ("-3R", "'-' is not a move"),
        ("R\u{1B}[2J", r"column 2: '\u{1b}'"),
        ("R\0", "UTF-8"),
        ("1000000R L", "column 10: more than 1,000,000 moves"),
        ("99999999999999999999999R", "more than 1,000,000 moves"),
        ("# pitfall81 moves v3 from=1", "'v3' needs a newer pitfall81"),
        (
            "# pitfall81 moves v1 from=1 taps=0xB8\n@7",
            "line 2, column 1: '@' is not a move in format v1",
        ),
        ("R @256", "column 3"),
        ("# pitfall81 moves v1 from=1", "should read like"),
        ("# pitfall81 moves v1 from=1 taps=0xB8\n# pitfall81 moves v1 from=2 taps=0xB8", "line 2"),
    ];
    assert_refused(moves, &cases);
}

#[test]
fn a_script_says_where_it_starts_unless_the_user_does() {
    let script = MovesText::new("2R # Pitfall81 moves v1 from=0x89 taps=0xB1").unwrap();
    assert_eq!(
        script.moves(script.start(None, None).unwrap()).unwrap().to_string(),
        "# pitfall81 moves v1 from=0x89 taps=0xB1\n2R\n"
    );
    assert_eq!(script.start(Some(Jungle::PITFALL), Some("1")), Ok(Start::default()));
    assert_eq!(MovesText::new("# pitfall81 moves very fast").unwrap().written_start(), None);
}

#[test]
fn every_spelling_of_taps() {
    let spellings = [
        "7,5,4,3",
        "3 4 5 7",
        "[7, 5; 4, 3]",
        "0xB8",
        "$b8",
        "B8h",
        "0b10111000",
        "x^8+x^6+x^5+x^4+1",
        "1 + X^4 + X**5 + x6 + x^{8}",
        "x⁸+x⁶+x⁵+x⁴+x^0",
    ];
    for typed in spellings {
        assert_eq!(typed.parse::<Jungle>(), Ok(Jungle::PITFALL), "{typed}");
    }
}

#[test]
fn bad_taps_name_the_likely_cause() {
    let cases = [
        ("8,6,5,4", "counted from 1, they are 7,5,4,3"),
        ("8,6,5,4,0", "8 bits are 0 to 7"),
        ("14,0", "tap 14 is out of range"),
        ("184", "write 0xB8"),
        ("B8", "did you mean 0xB8?"),
        ("10111000", "did you mean 0b10111000?"),
        ("0x171", "feedback polynomial you mean 0xB8"),
        ("0x11D", "characteristic one, 0xB8"),
        ("7,7", "twice"),
        ("x^8+x^6", "lacks the +1"),
        ("x^9+1", "up to x^8"),
        ("x^8+y+1", "'y' is not a term"),
        ("0xZZ", "does not name taps"),
        ("", "does not name taps"),
        ("0x38", "0xC4 and 0x44 both step to 0x88"),
    ];
    assert_refused(Jungle::from_str, &cases);
}

#[test]
fn seeds_guesses_and_output() {
    for typed in ["89", "0x89", "10001001", "1000 1001", "byte:137"] {
        assert_eq!(parse_guess(typed, WordWidth::BYTE), Ok(Bits::byte(0x89).into()), "{typed}");
    }
    assert_refused(|typed| parse_guess(typed, WordWidth::BYTE), &[("1000100", "all 8 bits")]);
    assert_eq!(parse_seed("196", WordWidth::BYTE), Ok(Word::from(Bits::byte(0xC4))));
    let nibble = WordWidth::new(4).unwrap();
    assert_refused(|typed| parse_seed(typed, nibble), &[("0010", "0b0010"), ("16", "end at 0xF")]);
    for typed in
        ["0b11 0,0_1", "[1, 1, 0, 0, 1]", "s1 = (1,1,0,0,1, ...)", "$11001\\ldots$", "0b110 0b01"]
    {
        assert_eq!(parse_output(typed), Ok(vec![1, 1, 0, 0, 1]), "{typed}");
    }
    assert_refused(
        parse_output,
        &[
            ("1102", "column 4: '2' is not a bit"),
            ("11...01", "column 3"),
            ("11...\n01", "column 3"),
            ("10\r\n1x", "line 2, column 2"),
            ("1.0,1.0,0.0", "'1.0' could be one bit or two"),
            ("1 0.00", "column 3"),
            ("a 1011 = 01", "'a' is not a bit"),
        ],
    );
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn spelled_moves_read_back(steps in prop::collection::vec(prop::sample::select(&Move::ALL), 0..50)) {
        prop_assert_eq!(Moves::from_str(&spell_steps(steps.iter().copied().map(Step::Move))).unwrap().steps, steps.into_iter().map(Step::Move).collect::<Vec<_>>());
    }

    #[test]
    fn no_text_panics_or_is_echoed_raw(typed in r"[0-9xXbh^+$%,# RLup←é²İ\x00\x1B\n\r\x9B]{0,12}") {
        let errors = [
            Moves::from_str(&typed).err(),
            Jungle::PITFALL.parse_room(&typed).err(),
            typed.parse::<Jungle>().err(),
            parse_seed(&typed, WordWidth::MAX).err(),
            parse_guess(&typed, WordWidth::MIN).err(),
            parse_output(&typed).err(),
        ];
        for error in errors.into_iter().flatten() {
            prop_assert!(!error.to_string().contains(char::is_control), "{error:?}");
        }
    }
}
