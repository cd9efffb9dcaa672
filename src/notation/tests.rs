use proptest::prelude::*;
use std::str::FromStr;

use super::{bits::parse_seed, *};
use crate::{
    jungle::{Jungle, Move, Step},
    lfsr::{Bits, Convention, Setup, Word, WordWidth, tests::any_register},
    testing::seeded,
};

fn moves(text: &str) -> Result<String, ParseError> {
    Moves::from_str(text).map(|moves| spell_steps(moves.steps.into_iter()))
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(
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
        assert_eq!(parse_room(typed, Jungle::PITFALL), Ok(Jungle::PITFALL.first_room()), "{typed}");
    }
    assert_eq!(parse_room("0Bh", Jungle::PITFALL).unwrap().byte(), Bits::byte(0x0B));
    assert_eq!(parse_room("89", Jungle::PITFALL).unwrap().number(), 89);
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
    assert_refused(|typed| parse_room(typed, Jungle::PITFALL), &cases);
    let small = parse_jungle("0xD8").unwrap();
    assert_refused(|typed| parse_room(typed, small), &[("52", "1 to 51"), ("0x01", "cycle of 51")]);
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
        assert_eq!(parse_jungle(typed), Ok(Jungle::PITFALL), "{typed}");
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
    assert_refused(parse_jungle, &cases);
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
        &[("1102", "column 4: '2' is not a bit"), ("11...01", "column 3")],
    );
}

fn read(line: &str) -> Result<Setup, ParseError> {
    Ok(Settings::from_line(line)?.read()?.setup)
}

#[test]
fn a_register_as_it_is_pasted() {
    let polynomials = [
        "x^4+x+1",
        "P(x) = x^{4} + x + 1.",
        r"$C(D) = 1 \oplus D \oplus D^4$",
        r"\( g_1(z) \equiv z^4 + z^1 + z^0 \pmod{2} \)",
        "X⁴ − X − 1",
        "x**4 + x + 1 = 0",
        "(t^(4)+t+1)",
        "[4, 1, 0]",
        "taps = {1; 4}",
        "4 and 1",
        "POLY = 0x13u;",
        "α^4 = α + 1",
        "x^4 xor x XOR 1",
        "1x^4 + 0x^3 + 0·x^2 + 1*x + 1",
        "⟨4, 1+D+D^4⟩",
        "5'b1_0011",
    ];
    let delays = [
        "s[i+4] = s[i+1] ^ s[i], i >= 0",
        r"s_{i+4} \equiv s_{i+1} + s_i \bmod 2",
        "sᵢ₊₄ ≡ sᵢ₊₁ ⊕ sᵢ (mod 2)",
        "a(n) = (a(n-3) + a(n-4)) % 2",
        "x[t+3] = x[t] XOR x[t-1];",
        "z_{k+4} + z_{k+1} + z_k = 0",
        "s_4 = s_1 + s_0",
        "1 + x^-3 + x^{-4}",
        "1 + x⁻³ + x⁻⁴",
    ];
    for typed in polynomials.into_iter().chain(delays) {
        let lfsr = read(&format!("paar {typed}")).expect(typed).lfsr;
        assert_eq!(lfsr.recurrence(), "s[i+4] = s[i+1] ^ s[i]", "{typed}");
    }
    for (typed, convention) in itertools::iproduct!(&delays[..7], Convention::ALL) {
        let lfsr = read(&format!("{} {typed}", convention.name)).unwrap().lfsr;
        assert_eq!(lfsr.recurrence(), "s[i+4] = s[i+1] ^ s[i]", "{} {typed}", convention.name);
    }
    for seed in ["100", "(1, 0, 0)", "0b100", "4", "1 0 0"] {
        assert_eq!(read(&format!("paar 3,1 seed {seed}")).unwrap().state.value(), 4, "{seed}");
    }
}

#[test]
fn a_register_that_could_be_misread_is_refused() {
    let cases = [
        ("(x+1)(x^3+x+1)", "is not a term"),
        ("p(x) = x(x^3+1)", "is not a term"),
        ("b[0] = b[7] ^ b[5]", "names cells"),
        ("q[7] = q[0]^q[2]^q[3]^q[4]", "names cells"),
        ("lfsr[7] ^ lfsr[5]", "names cells"),
        ("paar 10011", "did you mean 0b10011?"),
        ("[1,0,0,1]", "write the polynomial"),
        ("<3, 1+D+D^4>", "x^4 is out of range"),
        ("s[i+3] = s[j] + s[i]", "'s[j]' is not a term"),
        ("x^4+x^-1+1", "both negative and positive"),
        ("x^65+1", "2 to 64 bits"),
        ("s[i+99999999999] = s[i]", "2 to 64 bits"),
        ("princeton 9", "takes the width from the seed"),
        ("paar 3,1 seed (1,0,0,1)", "has 4 bits"),
        ("convention knuth", "is not one of pitfall, paar"),
        ("0xB400", "try width 16"),
    ];
    assert_refused(read, &cases);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn spelled_moves_read_back(steps in prop::collection::vec(prop::sample::select(&Move::ALL), 0..50)) {
        prop_assert_eq!(Moves::from_str(&spell_moves(&steps)).unwrap().steps, steps.into_iter().map(Step::Move).collect::<Vec<_>>());
    }

    #[test]
    fn a_printed_register_reads_back(
        (lfsr, state) in any_register(64),
        convention in prop::sample::select(&Convention::ALL),
    ) {
        let is_code = (lfsr.kind.shift, lfsr.kind.gate) != (convention.kind.shift, convention.kind.gate);
        let convention = if convention.lists_cells() && is_code { &Convention::CODE } else { convention };
        let setup = Setup { convention, lfsr, state };
        let printed = Settings::of(setup);
        prop_assert_eq!(read(&printed.to_string()), Ok(setup), "{}", printed);
        prop_assert_eq!(read(&printed.flags()), Ok(setup), "{}", printed);
        for taps in [lfsr.recurrence(), convention.polynomial(lfsr).to_string(), convention.mask(lfsr)] {
            let respelled = Settings::parse([(Setting::Taps, &*taps), (Setting::Gate, lfsr.kind.gate.name())]).unwrap().or(printed.clone());
            if lfsr.is_reversible() {
                prop_assert_eq!(respelled.read().unwrap().setup.lfsr, lfsr, "{}", respelled);
            }
        }
    }

    #[test]
    fn no_formula_panics(
        typed in r"(x|s|\[i|\]|[-+^=,_(){} ]|[0-9]{1,3}|0xF{15,34}|²|ᵢ|seed |width |galois |right ){0,10}",
        convention in prop::sample::select(&Convention::ALL),
    ) {
        if let Ok(setup) = read(&format!("{} {typed}", convention.name)) {
            prop_assert_eq!(setup.state.width(), setup.lfsr.width());
        }
    }

    #[test]
    fn no_text_panics_or_is_echoed_raw(typed in r"[0-9xXbh^+$%,# RLup←é²İ\x00\x1B\n\r\x9B]{0,12}") {
        let errors = [
            Moves::from_str(&typed).err(),
            parse_room(&typed, Jungle::PITFALL).err(),
            parse_jungle(&typed).err(),
            parse_seed(&typed, WordWidth::MAX).err(),
            parse_guess(&typed, WordWidth::MIN).err(),
            parse_output(&typed).err(),
        ];
        for error in errors.into_iter().flatten() {
            prop_assert!(!error.to_string().contains(char::is_control), "{error:?}");
        }
    }
}
