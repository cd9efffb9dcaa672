//! What the program says about a register, checked by stepping it.

use itertools::{Itertools, iproduct};
use proptest::{prelude::*, sample::select};

use super::{Printed, Reading, Setting, Settings};
use crate::{
    lfsr::{tests::any_register, *},
    testing::seeded,
};

fn output(setup: Setup, count: usize) -> Vec<u8> {
    setup.lfsr.stream(setup.state).take(count).collect()
}

/// The ways that a page could write a register's taps.
fn spellings(lfsr: Lfsr) -> Vec<String> {
    let cells = |taps: Word, first: u8| taps.ones().map(|cell| cell + first).join(",");
    let mut all =
        vec![lfsr.feedback().to_string(), lfsr.characteristic().to_string(), lfsr.taps.to_string()];
    all.extend(
        iproduct!([lfsr.taps, lfsr.taps.mirrored()], [0, 1])
            .map(|(taps, first)| cells(taps, first)),
    );
    all.push(lfsr.feedback().powers().join(","));
    all
}

fn walked_period(lfsr: Lfsr, seed: Word) -> u64 {
    let mut states = lfsr.states(seed).skip(lfsr.width().get().into());
    let first = states.next().unwrap();
    states.position(|state| state == first).unwrap() as u64 + 1
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn what_trace_prints_always_has_a_reading(
        (lfsr, state) in any_register(20),
        convention in select(&Convention::ALL),
        column in 0..4,
    ) {
        let convention = if convention.lists_cells() { &Convention::CODE } else { convention };
        let Settings { taps, seed, width, .. } = Settings::of(Setup { convention, lfsr, state });
        let states = |lfsr: Lfsr| lfsr.states(state).take(17);
        let printed = match column {
            0 => states(lfsr).join(" "),
            1 => states(lfsr).map(Word::binary).join("\n"),
            2 => lfsr.stream(state).take(17).join("\n"),
            _ => states(lfsr.going(Heading::Back).unwrap_or(lfsr)).join(" "),
        };
        let typed = Settings { taps, seed, width, ..Settings::default() };
        prop_assert!(Printed::parse(&printed).unwrap().search(&typed).unwrap().is_ok(), "{typed} {printed}");
    }

    #[test]
    fn what_is_printed_finds_options_that_give_it(
        (mut lfsr, state) in any_register(64),
        spelling in 0..8_usize,
        is_reversed: bool,
        by_states: bool,
    ) {
        if !lfsr.is_reversible() {
            lfsr.taps = lfsr.taps.flip(lfsr.reversing_tap());
        }
        let setup = Setup::plain(lfsr, state);
        let seed = if is_reversed { state.mirrored() } else { state };
        let typed = [(Setting::Taps, spellings(lfsr).swap_remove(spelling)), (Setting::Seed, seed.binary())];
        let typed = Settings::parse(typed).unwrap();
        let shown = |setup: Setup| {
            if by_states {
                setup.lfsr.states(setup.state).take(6).map(Word::binary).join(" ")
            } else {
                output(setup, 150).iter().join("")
            }
        };
        let fits = Printed::parse(&shown(setup)).unwrap().search(&typed).unwrap().ok();
        prop_assert!(fits.is_some(), "{typed} {setup:?}");
        for (added, fit) in fits.unwrap().readings {
            let line = format!("{} {}", typed.flags(), added.flags());
            let again = Settings::from_line(&line).unwrap().read().unwrap().setup;
            prop_assert_eq!(again, fit);
            // States may also be read as starting after the seed, or as grouped output.
            let printed = shown(setup).replace(' ', "");
            let later = again.at(again.lfsr.next(again.state));
            let ways = [shown(again), shown(later), output(again, printed.len()).iter().join("")];
            prop_assert!(ways.iter().any(|way| way.replace(' ', "") == printed), "{line}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_printed_twin_has_the_same_output((lfsr, state) in any_register(64), convention in select(&Convention::ALL)) {
        let is_code = convention.lists_cells();
        let setup = Setup { convention: if is_code { &Convention::CODE } else { convention }, lfsr, state };
        for twin in Form::ALL.into_iter().filter_map(|form| setup.twin(form)) {
            let again = Settings::from_line(&Settings::of(twin).flags()).unwrap().read().unwrap().setup;
            prop_assert_eq!(output(again, 400), output(setup, 400));
        }
    }

    #[test]
    fn what_is_printed_types_back_as_the_same_register_or_is_refused(
        (lfsr, state) in any_register(20),
        convention in select(&Convention::ALL),
    ) {
        let convention = if convention.lists_cells() { &Convention::CODE } else { convention };
        let setup = Setup { convention, lfsr, state };
        let name = |cell| format!("{}{}", convention.letter, setup.number(cell));
        let names = lfsr.width().cells().sorted().map(name).collect_vec();
        let bits = state.mirrored().digits().collect_vec();
        let sum = lfsr.taps.ones().map(name).join(" ⊕ ");
        let mut printed = vec![
            (Setting::Taps, format!("{} = {sum}", name(lfsr.entry()))),
            (Setting::Taps, sum),
            (Setting::Taps, lfsr.taps.ones().map(name).join(", ")),
            (Setting::Taps, lfsr.recurrence_with(" ⊕ ")),
            (Setting::Taps, lfsr.recurrence_with(" XOR ")),
            (Setting::Taps, convention.polynomial(lfsr).to_string()),
            (Setting::Seed, format!("({})=({})", names.iter().join(","), bits.iter().join(","))),
            (Setting::Seed, format!("{} = {}", names.iter().rev().join(" "), state.binary())),
        ];
        // These are never refused: the named seeds, and a recurrence that can be run backwards.
        let sure = printed.iter().filter(|(setting, text)| {
            *setting == Setting::Seed || (text.starts_with("s[") && lfsr.is_reversible() && lfsr.kind.form == Form::Fibonacci)
        });
        let sure = sure.map(|(_, text)| text.clone()).collect_vec();
        printed.extend(setup.description().map(|(label, text)| {
            (if label == "Seed" { Setting::Seed } else { Setting::Taps }, text)
        }));
        // With no taps at all, the feedback polynomial is 1, which reads as a list.
        for (setting, text) in printed.into_iter().filter(|(_, text)| text != "1") {
            let given = [(setting, text.as_str()), (Setting::Gate, lfsr.kind.gate.name())];
            let typed = Settings::parse(given).and_then(|typed| typed.or(Settings::of(setup)).read());
            // Beside a recurrence, the seed would be its first terms.
            let is_same = |typed: Reading| {
                typed.setup.lfsr == lfsr && (setting == Setting::Taps || typed.setup.state == state)
            };
            prop_assert!(typed.map_or(!sure.contains(&text), is_same), "{text} {setup:?}");
        }
    }

    #[test]
    fn the_reason_gives_the_longest_period((lfsr, state) in any_register(8), convention in select(&Convention::ALL)) {
        let least_multiple = |orders: &[u64]| (1..).find(|n: &u64| orders.iter().all(|&order| n.is_multiple_of(order))).unwrap();
        let reasoned = match Factoring::of(&Setup { convention, lfsr, state }).verdict() {
            Verdict::NoFeedback => 1,
            Verdict::Primitive { degree } => (1 << degree) - 1,
            Verdict::Short { order, .. } | Verdict::Irreducible { order } => order,
            Verdict::Reducible { orders, multiplier } | Verdict::Inverted { orders, multiplier } => {
                least_multiple(&orders) * u64::from(multiplier)
            }
        };
        prop_assert_eq!(Some(reasoned), lfsr.width().words().map(|seed| walked_period(lfsr, seed)).max());
    }
}

/// Against every register of up to five bits, for every output of up to ten.
#[test]
fn a_recovery_is_the_shortest_and_no_surer_than_it_should_be() {
    for gates in [&[Gate::Xor][..], &Gate::ALL] {
        let widths = (2..=5).filter_map(WordWidth::new);
        let all = widths.flat_map(|width| iproduct!(gates, width.words(), width.words()));
        let all = all.map(|(&gate, taps, state)| {
            Setup::plain(Lfsr { kind: Kind { gate, ..Kind::PLAIN }, taps }, state)
        });
        let kind = Kind { gate: gates[gates.len() - 1], ..Kind::PLAIN };
        for (real, seen) in iproduct!(all, 2..=10) {
            let Ok(found) = recover(&output(real, seen), kind) else { continue };
            let (width, guess) = (real.lfsr.width(), Setup::plain(found.lfsr, found.seed));
            assert!(found.lfsr.width() <= width, "{real:?} {seen}");
            let is_covered = usize::from(width.get()) <= found.sure_up_to();
            assert_eq!(
                found.is_sure(),
                usize::from(found.lfsr.width().get()) <= found.sure_up_to()
            );
            assert!(!is_covered || output(guess, 40) == output(real, 40), "{real:?} {seen}");
        }
    }
}
