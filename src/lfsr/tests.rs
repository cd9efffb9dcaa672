use std::{collections::HashMap, iter};

use itertools::Itertools;
use proptest::prelude::*;

use super::{Time::*, recover::RecoverError, *};
use crate::testing::seeded;

const PITFALL: Register = Register::new(Bits::byte(0xB8));
const START: Bits = Bits::byte(0xC4);

fn bits(width: u8, value: u32) -> Bits {
    Bits::truncate(Width::new(width).unwrap(), value)
}

fn output(register: Register, seed: Bits, count: usize) -> Vec<u8> {
    register.states(seed, Forwards).map(Bits::top).take(count).collect()
}

fn galois_output(twin: Galois, seed: Bits, count: usize) -> Vec<u8> {
    let states = iter::successors(Some(seed), |&state| twin.step(state, Forwards));
    states.map(Bits::top).take(count).collect()
}

#[test]
fn left_undoes_right_for_every_byte() {
    for byte in Width::BYTE.every_state() {
        assert_eq!(PITFALL.left(PITFALL.right(byte)), Some(byte));
    }
}

#[test]
fn pitfalls_register() {
    assert_eq!(Orbit::of(PITFALL, START), Orbit { lead_in: 0, period: 255 });
    assert_eq!(PITFALL.feedback_polynomial().to_string(), "x^8+x^6+x^5+x^4+1");
    assert_eq!(PITFALL.characteristic_polynomial().to_string(), "x^8+x^4+x^3+x^2+1");
    assert_eq!(output(PITFALL, START, 16).iter().join(""), "1100010010111000");
    let runs = Runs::of(PITFALL, START);
    assert_eq!((runs.bits, runs.total()), ([127, 128], 128));
    assert_eq!([1, 7, 8].map(|length| runs.by_length[&length]), [[32, 32], [1, 0], [0, 1]]);
}

#[test]
fn pitfalls_galois_twin() {
    let twin = Galois::twin_of(PITFALL);
    assert_eq!((twin.mask(), twin.seed_for(START)), (Bits::byte(0x1D), Bits::byte(0xCD)));
    assert_eq!(galois_output(twin, Bits::byte(0xCD), 600), output(PITFALL, START, 600));
}

#[test]
fn known_periods() {
    let cases = [
        (8, 0xD8, 0xC4, 51),
        (8, 0x9C, 0xC4, 17),
        (8, 0x80, 0xC4, 8),
        (4, 0b1100, 1, 15),
        (4, 0b1111, 1, 5),
        (15, 0x4001, 1, 32767),
    ];
    for (width, mask, seed, period) in cases {
        let orbit = Orbit::of(Register::new(bits(width, mask)), bits(width, seed));
        assert_eq!(orbit, Orbit { lead_in: 0, period }, "mask {mask:#X}");
    }
}

#[test]
fn without_the_top_tap_there_is_no_way_left() {
    let register = Register::new(Bits::byte(0x38));
    assert_eq!(register.left(START), None);
    assert_eq!(
        register.collision(START).unwrap(),
        "without tap 7, 0xC4 and 0x44 both step to 0x88, so there is no way left"
    );
    assert_eq!(Orbit::of(register, START), Orbit { lead_in: 2, period: 31 });
    assert_eq!(Cycles::of(register).lead_in_states, 192);
}

#[test]
fn maximal_masks_by_width() {
    let counts = (2..=16).map(|width| maximal_registers(Width::new(width).unwrap()).count());
    assert_eq!(
        counts.collect_vec(),
        [1, 2, 2, 6, 6, 18, 16, 48, 60, 176, 144, 630, 756, 1800, 2048]
    );
    assert_eq!(simplest_maximal(Width::new(4).unwrap()).tap_list(0), "3,2");
}

#[test]
fn sixteen_bits_give_pitfall_away() {
    let found = recover(&output(PITFALL, START, 16)).unwrap();
    assert_eq!((found.register, found.seed, found.sure_up_to), (PITFALL, START, 8));
    assert!(!recover(&output(PITFALL, START, 11)).unwrap().is_sure());
    // The first eight also fit a 4-bit register, so they cannot speak for a wider one.
    assert_eq!(recover(&output(PITFALL, START, 8)).unwrap().sure_up_to, 4);
}

#[test]
fn some_bits_give_nothing_away() {
    let late_one = |zeros| [vec![0; zeros], vec![1]].concat();
    assert_eq!(recover(&[1]), Err(RecoverError::TooFew));
    assert_eq!(recover(&[0; 40]), Err(RecoverError::AllZero));
    assert_eq!(recover(&late_one(16)), Err(RecoverError::NoFit(17)));
    assert_eq!(recover(&late_one(99)), Err(RecoverError::NoFit(100)));
}

fn register_and_seed(widest: u8) -> impl Strategy<Value = (Register, Bits)> {
    (2..=widest, any::<u32>(), any::<u32>())
        .prop_map(|(width, mask, seed)| (Register::new(bits(width, mask)), bits(width, seed)))
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn both_forms_reverse_exactly_with_a_top_tap((register, seed) in register_and_seed(16)) {
        let back = register.is_reversible().then_some(seed);
        prop_assert_eq!(register.left(register.right(seed)), back);
        let twin = Galois::twin_of(register);
        prop_assert_eq!(twin.step(twin.step(seed, Forwards).unwrap(), Back), back);
    }

    #[test]
    fn periods_agree_with_enumeration((register, seed) in register_and_seed(11)) {
        let mut seen = HashMap::new();
        let (first, again) = (register.states(seed, Forwards).enumerate())
            .find_map(|(step, state)| Some((seen.insert(state, step)?, step)))
            .unwrap();
        prop_assert_eq!(Orbit::of(register, seed), Orbit { lead_in: first, period: again - first });

        let cycles = Cycles::of(register);
        let all_but_zero = register.width().states() as usize - 1;
        prop_assert!(cycles.cycles.iter().any(|&(length, _)| length == again - first));
        prop_assert_eq!(cycles.lead_in_states == 0, register.is_reversible());
        prop_assert_eq!(cycles.cycles[0].0 == all_but_zero, register.is_maximal());
    }

    #[test]
    fn both_forms_give_the_same_output((register, seed) in register_and_seed(16)) {
        let twin = Galois::twin_of(register);
        prop_assert_eq!(galois_output(twin, twin.seed_for(seed), 80), output(register, seed, 80));
    }

    #[test]
    fn twice_the_width_predicts_the_rest((register, seed) in register_and_seed(16)) {
        prop_assume!(seed.value() != 0);
        let found = recover(&output(register, seed, 2 * usize::from(register.width().get()))).unwrap();
        prop_assert!(found.is_sure());
        prop_assert_eq!(output(found.register, found.seed, 200), output(register, seed, 200));
        if register.is_maximal() {
            prop_assert_eq!((found.register, found.seed), (register, seed));
        }
    }
}
