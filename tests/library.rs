//! The library with no features, as a dependant uses it.

use pitfall81::{
    Bits, Jungle, Move, Moves, RecoverError, Register, Room, Route, ShiftRegister, Step, Width,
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
fn a_route_becomes_moves_that_start_where_it_does() {
    let [from, to]: [Room; 2] = ["3", "7"].map(|text| text.parse().unwrap());
    let route = Route::between(Jungle::PITFALL, from, to);
    let moves = Moves::from(&route);
    assert_eq!((route.to_string(), moves.walk().harry().room()), ("4R".to_owned(), to));
    assert_eq!(Vec::from_iter(moves), [Step::Move(Move::Right); 4]);
}

#[test]
#[should_panic(expected = "is not a room of the jungle with taps 0xD8")]
fn a_route_to_another_jungles_room_is_not_made_up() {
    let small: Jungle = "0xD8".parse().unwrap();
    Route::between(small, small.first_room(), "185".parse().unwrap());
}

#[test]
#[should_panic(expected = "room 9, 0xB8, is not a room")]
fn nor_is_a_tour_from_one() {
    Route::tour("0xD8".parse().unwrap(), "9".parse().unwrap());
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
