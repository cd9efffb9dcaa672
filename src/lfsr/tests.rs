use std::collections::HashMap;

use itertools::Itertools;
use proptest::{prelude::*, sample::select};

use super::{recover::RecoverError, *};
use crate::testing::seeded;

const START: u64 = 0xC4;

fn word(width: u8, value: u64) -> Word {
    Word::truncate(WordWidth::new(width).unwrap(), value)
}

fn plain(width: u8, mask: u64) -> Lfsr {
    Lfsr { kind: Kind::PLAIN, taps: word(width, mask) }
}

fn output(lfsr: Lfsr, seed: Word, count: usize) -> Vec<u8> {
    lfsr.stream(seed).take(count).collect()
}

#[test]
fn pitfalls_register() {
    let (lfsr, seed) = (plain(8, 0xB8), word(8, START));
    assert_eq!(Orbit::of(lfsr, seed), Orbit { lead_in: 0, period: 255 });
    assert_eq!(lfsr.feedback().to_string(), "x^8+x^6+x^5+x^4+1");
    assert_eq!(lfsr.characteristic().to_string(), "x^8+x^4+x^3+x^2+1");
    assert_eq!(output(lfsr, seed, 16).iter().join(""), "1100010010111000");
    let runs = Runs::of(lfsr, seed).unwrap();
    assert_eq!((runs.bits, runs.total()), ([127, 128], 128));
    assert_eq!([1, 7, 8].map(|length| runs.by_length[&length]), [[32, 32], [1, 0], [0, 1]]);
    let twin = Setup::plain(lfsr, seed).twin(Form::Galois).unwrap();
    assert_eq!((twin.lfsr.taps, twin.state), (word(8, 0x1D), word(8, 0xCD)));
}

#[test]
fn known_periods() {
    let cases = [
        (8, 0xD8, START, 51),
        (8, 0x9C, START, 17),
        (8, 0x80, START, 8),
        (4, 0b1100, 1, 15),
        (4, 0b1111, 1, 5),
        (15, 0x4001, 1, 32767),
    ];
    for (width, mask, seed, period) in cases {
        assert_eq!(Orbit::of(plain(width, mask), word(width, seed)), Orbit { lead_in: 0, period });
    }
}

#[test]
fn without_the_top_tap_there_is_no_way_back() {
    let setup = Setup::plain(plain(8, 0x38), word(8, START));
    assert_eq!(
        setup.collision().unwrap(),
        "without tap 7, 0xC4 and 0x44 both step to 0x88, so there is no way back"
    );
    assert_eq!(Orbit::of(setup.lfsr, setup.state), Orbit { lead_in: 2, period: 31 });
    assert_eq!(Cycles::of(setup.lfsr).lead_in_states, 192);
}

#[test]
fn maximal_registers_by_width() {
    let widths = || (2..=64).filter_map(WordWidth::new);
    let counts = widths().take(15).map(|width| primitive_polynomials(width).count());
    assert_eq!(
        counts.collect_vec(),
        [1, 2, 2, 6, 6, 18, 16, 48, 60, 176, 144, 630, 756, 1800, 2048]
    );
    for width in widths() {
        let seed = Word::truncate(width, 1);
        assert_eq!(Orbit::of(simplest_maximal(width), seed).period, width.longest_period());
    }
    assert_eq!(simplest_maximal(WordWidth::new(4).unwrap()), plain(4, 0b1100));
}

#[test]
fn sixteen_bits_give_pitfall_away() {
    let (lfsr, seed) = (plain(8, 0xB8), word(8, START));
    let from = |count| recover(&output(lfsr, seed, count), Kind::PLAIN).unwrap();
    assert_eq!((from(16).lfsr, from(16).seed, from(16).sure_up_to()), (lfsr, seed, 8));
    assert_eq!([16, 21].map(|count| from(count).spare_bits()), [0, 5]);
    assert!(!from(11).is_sure());
    // The first eight also fit a 4-bit register, so they cannot speak for a wider one.
    assert_eq!(from(8).sure_up_to(), 4);
}

#[test]
fn some_bits_give_nothing_away() {
    let late_one = |zeros| [vec![0; zeros], vec![1]].concat();
    let error = |bits: &[u8]| recover(bits, Kind::PLAIN).unwrap_err();
    assert_eq!(error(&[1]), RecoverError::TooFew);
    assert_eq!(error(&[0; 40]), RecoverError::AllZero);
    assert_eq!(error(&late_one(64)), RecoverError::NoFit(65));
    assert_eq!(error(&late_one(999)), RecoverError::NoFit(1000));
}

pub(crate) fn any_register(widest: u8) -> impl Strategy<Value = (Lfsr, Word)> {
    let kind = (
        select(&[Shift::Left, Shift::Right]),
        select(&[Form::Fibonacci, Form::Galois]),
        select(&[Gate::Xor, Gate::Xnor]),
        select(&Output::ALL),
    );
    (kind, 2..=widest, any::<[u64; 2]>()).prop_map(
        |((shift, form, gate, output), width, [taps, seed])| {
            (
                Lfsr { kind: Kind { shift, form, gate, output }, taps: word(width, taps) },
                word(width, seed),
            )
        },
    )
}

fn walked(lfsr: Lfsr, seed: Word) -> Orbit {
    let mut seen = HashMap::new();
    let mut steps = (0..).zip(lfsr.states(seed));
    let (first, again) =
        steps.find_map(|(step, state)| Some((seen.insert(state, step)?, step))).unwrap();
    Orbit { lead_in: first as u8, period: again - first }
}

fn enumerated(lfsr: Lfsr) -> Cycles {
    let lengths = lfsr.rings().unwrap().iter().map(|ring| ring.len() as u64).collect_vec();
    Cycles {
        cycles: lengths
            .iter()
            .dedup_with_count()
            .map(|(count, &length)| (length, count as u64))
            .collect(),
        lead_in_states: (1 << lfsr.width().get()) - lengths.iter().sum::<u64>(),
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_kind_reverses_exactly_or_has_a_collision((lfsr, seed) in any_register(64)) {
        match (lfsr.going(Heading::Back), lfsr.colliding_state(seed)) {
            (Some(back), None) => prop_assert_eq!([back.next(lfsr.next(seed)), lfsr.next(back.next(seed))], [seed; 2]),
            (None, Some(other)) => prop_assert!(other != seed && lfsr.next(other) == lfsr.next(seed)),
            both => prop_assert!(false, "{both:?}"),
        }
    }

    #[test]
    fn the_public_register_steps_as_the_general_one((lfsr, seed) in any_register(16)) {
        let lfsr = Lfsr { kind: Kind::PLAIN, ..lfsr };
        let (register, bits) = (lfsr.register().unwrap(), seed.bits().unwrap());
        prop_assert_eq!(Word::from(register.forwards(bits)), lfsr.next(seed));
        prop_assert_eq!(register.back(bits).map(Word::from), lfsr.going(Heading::Back).map(|back| back.next(seed)));
    }

    #[test]
    fn algebra_agrees_with_enumeration((lfsr, seed) in any_register(12)) {
        let cycles = enumerated(lfsr);
        prop_assert_eq!(Orbit::of(lfsr, seed), walked(lfsr, seed));
        prop_assert_eq!(lfsr.is_maximal(), cycles.cycles[0].0 == lfsr.width().longest_period());
        prop_assert_eq!(Cycles::of(lfsr), cycles);
    }

    #[test]
    fn factors_multiply_back_and_cycles_hold_every_state((lfsr, seed) in any_register(64)) {
        let factors = lfsr.characteristic().factors();
        let bases = factors.iter().flat_map(|factor| vec![factor.base; factor.times.into()]);
        prop_assert_eq!(bases.fold(Polynomial::ONE, Polynomial::times), lfsr.characteristic());
        let Cycles { cycles, lead_in_states } = Cycles::of(lfsr);
        let states: u128 = cycles.iter().map(|&(length, count)| u128::from(length) * u128::from(count)).sum();
        prop_assert_eq!(states + u128::from(lead_in_states), 1 << lfsr.width().get());
        prop_assert!(cycles.iter().any(|cycle| cycle.0 == Orbit::of(lfsr, seed).period));
    }

    #[test]
    fn the_output_obeys_the_recurrence((lfsr, seed) in any_register(64)) {
        prop_assume!(lfsr.is_reversible() || !lfsr.kind.output.is_entering());
        let sum = lfsr.characteristic().pick(lfsr.stream(seed)).fold(0, |sum, bit| sum ^ bit);
        prop_assert_eq!(sum == 1, lfsr.inverts());
    }

    #[test]
    fn enough_output_predicts_the_rest((lfsr, seed) in any_register(63)) {
        let seen = output(lfsr, seed, 2 * usize::from(lfsr.width().get()) + 2);
        prop_assume!(seen.contains(&1));
        let found = recover(&seen, lfsr.kind).unwrap();
        prop_assert!(found.is_sure());
        prop_assert_eq!(output(found.lfsr, found.seed, 300), output(lfsr, seed, 300));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_registers_of_a_width_that_fit_are_those_that_a_search_finds(
        book in select(&Convention::ALL),
        width in 2..=5_u8,
        seen in prop::collection::vec(0..2_u8, 5..9),
    ) {
        let (kind, width) = (book.kind, WordWidth::new(width).unwrap());
        let leaving = Kind { output: Output::Leaving, ..kind };
        let gives = |lfsr: &Lfsr| width.words().any(|seed| output(*lfsr, seed, seen.len()) == seen);
        let searched = width.words().map(|taps| Lfsr { kind: leaving, taps }).filter(gives);
        let fitting = Fitting::of(&seen, kind, width);
        let found = fitting.iter().flat_map(Fitting::registers).collect_vec();
        prop_assert_eq!(fitting.map_or(0, |fitting| fitting.count()), found.len() as u128);
        prop_assert!(found.iter().all(|&(lfsr, seed)| output(lfsr, seed, seen.len()) == seen));
        prop_assert!(found.is_sorted_by_key(|(lfsr, _)| !lfsr.is_reversible()));
        let taps = found.iter().map(|(lfsr, _)| lfsr.taps.value()).sorted().collect_vec();
        prop_assert_eq!(taps, searched.map(|lfsr| lfsr.taps.value()).collect_vec());
    }

    #[test]
    fn a_skip_is_that_many_steps((lfsr, seed) in any_register(64), near in 0..300_u64, far in 0..u64::MAX / 2) {
        prop_assert_eq!(Some(lfsr.skip(seed, near)), lfsr.states(seed).nth(near as usize));
        prop_assert_eq!(lfsr.skip(lfsr.skip(seed, far), near), lfsr.skip(seed, far + near));
    }
}
