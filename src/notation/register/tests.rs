use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::{
    lfsr::{Convention, tests::any_register},
    notation::tests::assert_refused,
    testing::seeded,
};

/// Lines that a link or a lesson file may hold, and the register that each gave when released.
const RELEASED: &str = include_str!("../../../tests/data/stored/registers.tsv");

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
        ("code b7 ⊕ b5 ⊕ b0", "'b7 ⊕ b5 ⊕ b0' names cells"),
        ("paar s2 ⊕ s0", "names cells"),
        ("scrambler D15 + D4", "names cells"),
        ("b7 + b5 + 1", "names cells"),
        ("paar 3,1 seed (s1,s2,s3)=(1,0,0)", "which are s2 to s0"),
        ("paar 3,1 seed (s0,s2,s1)=(1,0,0)", "one by one, in order"),
        ("paar 3,1 seed (s0,s1)=(1,0,0)", "one by one, in order"),
        ("paar (c1,c2,c3)=(1,0,1)", "from 0"),
        ("width 64 8000000000000128", "write 0x8000000000000128"),
        ("95", "write 0x5F, or 0x95 if it is hex"),
        ("seed 11000100b", "did you mean 0b11000100?"),
        ("pitfall81 lfsr trace --sead 5", "'sead' is not an option"),
        ("pitfall81 lfsr trace --poly x^4+x+1", "'poly' is not an option"),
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
        ("0xB400", "try convention wikipedia, or width 16"),
        ("16,14,13,11", "try convention wikipedia"),
        ("paar p5=1,p4=0,p3=0,p2=1,p1=1,p0=1", "from 'p4=0,"),
        ("c0=c2=1", "does not name taps"),
        ("p5=1", "is one coefficient"),
        ("paar 1.0,0.0,1.0", "does not name taps"),
        ("paar 011", "did you mean 0b011?"),
        ("s_4 = s3 + s0", "is not a term"),
        ("x^4 = y + 1", "'y' is not a term"),
        ("x^1 6+x+1", "'6' is not a term"),
        ("x^4+x+1 mod 3", "is not a term"),
        ("x^4+x+1, x^5+x^2+1, i >= 0", "is not a term"),
        ("0x^5+x^4+x+1", "multiplied by 0"),
        ("[4, 1", "does not name taps"),
        ("4 paar 1", "a second time"),
        ("seed 0x1 seed 0x2", "a second time"),
        ("--taps 0xB8 --sead 5", "'sead' is not an option"),
    ];
    assert_refused(read, &cases);
}

#[test]
fn the_names_of_bits_say_where_they_go() {
    for (typed, same) in [
        ("paar x^4+x+1 seed (s0,s1,s2,s3)=(1,0,0,0)", "paar x^4+x+1 seed 0001"),
        ("paar x^4+x+1 seed (s₃,…,s₀)=(1,0,0,0)", "paar x^4+x+1 seed 1000"),
        ("paar x^4+x+1 seed s[0:3] = 1000", "paar x^4+x+1 seed 0001"),
        ("paar x^4+x+1 seed uint8_t s1 = 1000", "paar x^4+x+1 seed 1000"),
        ("xilinx 4,3 seed (Q1,Q2,Q3,Q4)=(1,0,0,0)", "xilinx 4,3 seed 0001"),
        ("wikipedia 4,3 seed (b1,b2,b3,b4)=(1,0,0,0)", "wikipedia 4,3 seed 1000"),
        ("s[i+4]=s[i+1]+s[i] seed (s3,s2,s1,s0)=(1,0,0,0)", "s[i+4]=s[i+1]+s[i] seed 0001"),
        ("paar (p0,p1,p2)=(1,1,0)", "paar x^3+x+1"),
        ("paar (p1,p0)=(1,1)", "paar x^2+x+1"),
        ("handbook 1+D+D4", "handbook 1+D+D^4"),
    ] {
        assert_eq!(read(typed), Ok(read(same).unwrap()), "{typed}");
    }
    assert_eq!(crate::notation::parse_output("(s2,s1,s0) = (1,0,0)"), Ok(vec![0, 0, 1]));
}

#[test]
fn a_stored_line_gives_the_same_register() {
    for (typed, printed) in RELEASED.lines().map(|line| line.split_once('\t').unwrap()) {
        assert_eq!(ShiftRegister(read(typed).expect(typed)).to_string(), printed, "{typed}");
    }
}

#[test]
fn a_line_takes_a_mask_by_name_and_any_pasted_command() {
    for (typed, same) in [
        ("wikipedia galois mask 0xB400 seed 0xACE1", "wikipedia galois 0xB400 seed 0xACE1"),
        ("pitfall81 --view lfsr --taps 0xB1 --hide-answers", "0xB1"),
        ("pitfall81 --keys '--seed 5' --register 'paar 3,1'", "paar 3,1"),
        ("--convention=paar --taps='x^3 + x + 1' --seed=\"1 0 0\"", "paar 3,1 seed 4"),
        ("0xB8 seed 0x48 expect text:H", "0xB8 seed 0x48"),
    ] {
        assert_eq!(read(typed), Ok(read(same).unwrap()), "{typed}");
    }
    let advice = read("galois 0xB400 seed 0xACE1").unwrap_err().to_string();
    assert!(advice.ends_with("try convention wikipedia"), "{advice}");
    assert!(!read("16,14,13,11").unwrap_err().to_string().contains("width 17"));
}

#[test]
fn what_fuzzing_found() {
    assert_eq!(read("paar $13$"), read("paar x^13+1"));
    assert_eq!(read("[0]"), read("0x01"));
    assert_refused(
        read,
        &[
            ("x^3+x+1 expect 67", "'6' is not a bit"),
            ("princeton <2, x^7+1> seed 0110111", "its length is 2"),
        ],
    );
}

#[test]
fn nothing_is_added_or_cut_without_a_warning() {
    for (typed, warning) in [
        ("handbook D+D^4", "x^4+x is read as x^4+x+1"),
        ("x^-3+x^-4", "ends with +1"),
        ("s[i+7]=s[i+4]+s[i+3]+s[i+1] seed 0b0110010", "the seed has 7 bits and the register 6"),
        ("s[i+4]=s[i+1]+s[i] seed 0b110", "the seed has 3 bits and the register 4"),
        (
            "paar [1 0 1 1]",
            "the 4 coefficients after x^4, which gives x^4+x^3+x+1; if they are all of them, as in MATLAB, write x^3+x+1",
        ),
        ("16'hB8", "16 bits"),
        ("galois 0x1D", "try shift left"),
    ] {
        let warnings = Settings::from_line(typed).unwrap().read().unwrap().warnings;
        assert!(warnings.iter().join(" ").contains(warning), "{typed}: {warnings:?}");
    }
}

/// The register, with the warnings, which tell of any digit that had no effect.
fn result(line: &str) -> Option<(Setup, Vec<Fault>)> {
    let reading = Settings::from_line(line).ok()?.read().ok()?;
    Some((reading.setup, reading.warnings))
}

/// A register's taps in each form. There are no digits in the names and the ranges.
fn spellings(Setup { lfsr, convention, .. }: Setup) -> Vec<String> {
    let (polynomial, mask) = (convention.polynomial(lfsr), convention.mask(lfsr));
    let coefficient = |power| u8::from(polynomial.has(power));
    let powers = || (0..=polynomial.degree()).rev();
    vec![
        convention.list(lfsr).iter().join(","),
        format!("poly = {mask}u;"),
        format!("{}'h{}", lfsr.width(), &mask[2..]),
        polynomial.to_string(),
        format!(
            "$P(x) = {} \\pmod{{2}}$",
            polynomial.powers().map(|k| format!("x^{{{k}}}")).join(" \\oplus ")
        ),
        format!("{polynomial} = 0 over GF(2)"),
        powers().map(|k| format!("{}*x^{k}", coefficient(k))).join(" + "),
        format!("({})", powers().skip(1).map(coefficient).join(",")),
        format!("<{}, {}>", lfsr.width(), lfsr.feedback()),
        format!("{} mod 2, i >= n", lfsr.recurrence()),
    ]
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn changing_any_digit_changes_the_result_or_is_refused(
        (mut lfsr, state) in any_register(20),
        convention in prop::sample::select(&Convention::ALL),
        spelling: prop::sample::Index,
        seed: prop::sample::Index,
        place: prop::sample::Index,
        step in 1..10_u8,
    ) {
        lfsr = lfsr.twin(convention.kind);
        if !lfsr.is_reversible() {
            lfsr.taps = lfsr.taps.flip(lfsr.reversing_tap());
        }
        let seeds = [state.to_string(), format!("0b{}", state.binary()), format!("[{}]", state.digits().join(", "))];
        let taps = spellings(Setup { convention, lfsr, state });
        let line = format!("{} taps {} seed {}", convention.name, spelling.get(&taps), seed.get(&seeds));
        let Some(before) = result(&line) else { return Ok(()) };
        let at = *place.get(&line.bytes().positions(|byte| byte.is_ascii_digit()).collect_vec());
        let mut changed = line.clone().into_bytes();
        changed[at] = b'0' + (changed[at] - b'0' + step) % 10;
        let changed = String::from_utf8(changed).unwrap();
        // Princeton takes the last tap as read, whether it is written or not.
        let is_implied = convention.name.starts_with("princeton") && !spelling.get(&taps).contains(['^', '[']);
        prop_assert!(is_implied || result(&changed) != Some(before), "{line}\n{changed}");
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
            let is_printed = convention.can_list(lfsr) || !taps.starts_with("0x");
            // With no taps at all, the feedback polynomial is 1, which reads as a list.
            if is_printed && taps != "1" {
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
}
