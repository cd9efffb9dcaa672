//! Shift registers and polynomials.

use std::collections::HashSet;

use pitfall81::{
    Bits, Jungle, Move, Polynomial, RecoverError, Recovery, Register, ShiftRegister, Width,
};

#[test]
fn wikipedias_galois_register_steps_both_ways_and_is_recovered() {
    let register: ShiftRegister = "wikipedia galois 16,14,13,11 seed 0xACE1".parse().unwrap();
    assert_eq!(Vec::from_iter(register.states().take(3)), [0xACE1, 0xE270, 0x7138]);
    assert_eq!(register.with_state(0xE270).unwrap().back(), Some(register));
    assert_eq!(
        (register.width(), register.period(), register.with_state(1 << 16)),
        (16, 65535, None)
    );
    assert_eq!(register.to_string().parse(), Ok(register));

    let found = ShiftRegister::recover(register.output().take(32)).unwrap();
    assert_eq!(found.polynomial().to_string(), "x^16+x^14+x^13+x^11+1");
    assert!(found.output().take(200).eq(register.output().take(200)));
    assert_eq!(ShiftRegister::recover([false; 8]), Err(RecoverError::AllZero));
}

#[test]
fn a_register_of_any_width_has_a_period_and_factors() {
    let widest: ShiftRegister = "xilinx 64,63,61,60".parse().unwrap();
    assert_eq!((widest.period(), widest.factors().len()), (u64::MAX, 1));
    let square: ShiftRegister = "x^4+x^2+1".parse().unwrap();
    assert_eq!(Vec::from_iter(square.factors().iter().map(ToString::to_string)), ["x^2+x+1"; 2]);
    assert_eq!("0x38".parse::<ShiftRegister>().unwrap().back(), None);
}

#[test]
fn every_small_register_prints_as_text_that_reads_back() {
    for width in [2, 3, 8, 9].map(|cells| Width::new(cells).unwrap()) {
        for taps in (0..).map_while(|mask| Bits::new(width, mask)) {
            assert_eq!(Register::new(taps).to_string().parse(), Ok(Register::new(taps)));
            assert_eq!(format!("{taps:#b}").parse(), Ok(taps));
        }
    }
    assert_eq!(Jungle::PITFALL.register().to_string(), "x^8+x^6+x^5+x^4+1");
}

#[test]
fn bits_moves_and_rooms_have_the_everyday_traits() {
    assert_eq!(format!("{:b}", "0x09".parse::<Bits>().unwrap()), "00001001");
    assert!(["C4", "196", "0x", "0x12345"].iter().all(|text| text.parse::<Bits>().is_err()));
    assert_eq!(["L", "left", "←"].map(|text| text.parse().ok()), [Some(Move::Left); 3]);
    assert!(["", "LL", "2L", "x"].iter().all(|text| text.parse::<Move>().is_err()));
    let last = Jungle::PITFALL.rooms().max().unwrap();
    assert_eq!((last.to_string(), last.to_string().parse()), ("255".to_owned(), Ok(last)));
}

#[test]
fn advice_is_what_the_caller_can_follow() {
    let advice = "0xB400".parse::<Register>().unwrap_err().to_string();
    let wider: Register = advice.split_once("write ").unwrap().1.parse().unwrap();
    assert_eq!(wider.taps().value(), 0xB400);
    assert!(!"0xB400".parse::<Jungle>().unwrap_err().to_string().contains("width"));
    let advice = "0xB400".parse::<ShiftRegister>().unwrap_err().to_string();
    for remedy in advice.split_once("try ").unwrap().1.split(", or ") {
        assert_eq!(format!("0xB400 {remedy}").parse::<ShiftRegister>().unwrap().width(), 16);
    }
}

#[test]
fn a_register_needs_no_text() {
    let register = ShiftRegister::new(8, 0xB8).unwrap();
    assert_eq!(register, Jungle::PITFALL.register().into());
    assert_eq!(Ok(register), "7,5,4,3 seed 1".parse());
    assert_eq!((register.taps(), register.is_maximal()), (0xB8, true));
    assert!(ShiftRegister::new(64, 0xD8 << 56).unwrap().is_maximal());
    for (width, taps) in [(1, 1), (65, 1), (4, 0x10)] {
        assert_eq!(ShiftRegister::new(width, taps), None);
    }
}

#[test]
fn maximal_means_that_stepping_visits_every_state_but_one() {
    for (width, taps) in (2..=9).flat_map(|width| (0..1 << width).map(move |taps| (width, taps))) {
        let register = ShiftRegister::new(width, taps).unwrap();
        let visited = HashSet::<u64>::from_iter(register.states().take(1 << width));
        let is_ring = register.back().is_some() && visited.len() == (1 << width) - 1;
        assert_eq!(register.is_maximal(), is_ring, "{register}");
    }
}

#[test]
fn both_polynomials_can_be_asked_for() {
    let secret: ShiftRegister = "paar x^4+x+1 seed 1000".parse().unwrap();
    for register in [secret, ShiftRegister::recover(secret.output().take(8)).unwrap()] {
        assert_eq!(Ok(register.characteristic_polynomial()), "x^4+x+1".parse());
        assert_eq!(Ok(register.feedback_polynomial()), "1 + X³ + X⁴".parse());
    }
}

#[test]
fn a_polynomial_is_read_whole_or_refused() {
    for text in ["1", "x", "x+1", "x^64+x^4+x^3+x+1"] {
        assert_eq!(text.parse::<Polynomial>().unwrap().to_string(), text);
    }
    for text in ["", "0", "x^65", "x+x", "x+y", "x^4+", "1+x^-6", "x^4 seed 1"] {
        assert!(text.parse::<Polynomial>().is_err(), "{text}");
    }
}

#[test]
fn a_recovery_says_how_well_it_was_checked() {
    let secret: ShiftRegister = "x^31+x^28+1 seed 0x5EED1234".parse().unwrap();
    let [guess, found] = [40, 100].map(|bits| Recovery::of(secret.output().take(bits)).unwrap());
    assert!(guess.linear_complexity() < 31 && guess.spare_bits() <= 2, "{guess:?}");
    assert_eq!((found.register(), found.linear_complexity(), found.spare_bits()), (secret, 31, 38));
}

#[test]
fn output_is_taken_a_bit_or_a_byte_at_a_time() {
    let start: ShiftRegister = "0xB8 seed 0xC4".parse().unwrap();
    let mut register = start;
    assert_eq!([register.next_byte(), register.next_byte()], [0xC4, 0xB8]);
    assert!((0..9).map(|_| register.next_bit()).eq(start.output().skip(16).take(9)));
    assert_eq!(register, start.skip(25));
}

#[test]
fn the_longest_skips_come_round() {
    let widest: ShiftRegister = "xilinx 64,63,61,60".parse().unwrap();
    assert_eq!(widest.skip(u64::MAX), widest);
    assert_eq!(widest.skip(1 << 63).skip(1 << 63), widest.forwards());
    assert_eq!(widest.skip(1 << 63).skip_back(1 << 63), Some(widest));
    assert_eq!(ShiftRegister::new(8, 0x38).unwrap().skip_back(1), None);
}

#[test]
fn values_are_padded_whole_hashed_and_cloned() {
    let register: ShiftRegister = "paar x^4+x+1 seed 1000".parse().unwrap();
    assert_eq!(format!("{:<10}|{:>6}", register.polynomial(), Bits::byte(9)), "x^4+x+1   |  0x09");
    assert_eq!(format!("{register:^70}"), format!("{:^70}", register.to_string()));
    assert_eq!(HashSet::from([register, register.skip(15), register.forwards()]).len(), 2);
    assert_eq!(HashSet::<Polynomial>::from_iter(register.factors()).len(), 1);
    let (states, output) = (register.states().take(3), register.output().take(3));
    assert!(states.clone().eq(states) && output.clone().eq(output));
}

#[test]
fn the_small_register_steps_as_the_general_one_does() {
    let bytes = || (0..=u8::MAX).map(Bits::byte);
    for (taps, state) in bytes().flat_map(|taps| bytes().map(move |state| (taps, state))) {
        let small = Register::new(taps);
        let general = ShiftRegister::from(small).with_state(state.value().into()).unwrap();
        assert_eq!(general.forwards().state(), u64::from(small.forwards(state).value()));
        let back = small.back(state).map(|bits| bits.value().into());
        assert_eq!(general.back().map(ShiftRegister::state), back);
    }
}

#[test]
fn a_books_register_gives_its_states_and_output() {
    let register: ShiftRegister = "paar x^3+x+1 seed 100".parse().unwrap();
    assert_eq!(Vec::from_iter(register.states().take(2)), [0b100_u64, 0b010]);
    assert_eq!(Vec::from_iter(register.output().take(3)), [false, false, true]);
    assert_eq!(Vec::from_iter(register.polynomial().powers()), [3_u8, 1, 0]);
    assert_eq!(register.polynomial().degree(), 3_u8);
}
