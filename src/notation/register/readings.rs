//! The ways to read the same taps and seed: the usual ones, and all of them.

use std::iter;

use itertools::{Itertools, iproduct};

use super::{Misread, Printed, Settings, seed::Seed, taps::Taps};
use crate::{
    jungle::Jungle,
    lfsr::{Convention, Form, Gate, Output, Setup, Shift, Word, WordWidth},
    notation::{BitOrder, number::Number},
};

/// The settings to add to those that were typed, and the register that they then give.
pub type Candidate = (Settings, Setup);

/// Beyond each convention as it stands, the variations that are met in print.
const VARIATIONS: [&str; 10] = [
    "wikipedia galois",
    "paar galois",
    "xilinx xor",
    "xilinx galois xor",
    "scrambler fibonacci",
    "pitfall galois",
    "pitfall right",
    "pitfall xnor",
    "pitfall left galois",
    "pitfall right galois",
];

/// The books' readings, without any that cannot step back unless none can. With no reading, it
/// gives the default convention's error.
pub fn usual_readings(typed: &Settings) -> Result<Vec<Candidate>, Misread> {
    let (mut found, mut one_way) = (Vec::<Candidate>::new(), Vec::new());
    for line in Convention::ALL.map(|convention| convention.name).into_iter().chain(VARIATIONS) {
        let tries = usual_spellings(typed, Settings::from_line(line)?).into_iter();
        let tries = tries.filter_map(|added| read(added, typed)).collect_vec();
        let (list, (added, setup)) =
            match tries.iter().find(|(_, setup)| setup.lfsr.is_reversible()) {
                Some(reading) => (&mut found, reading.clone()),
                None => match tries.last() {
                    Some(reading) => (&mut one_way, reading.clone()),
                    None => continue,
                },
            };
        let is_known =
            |(_, known): &Candidate| (known.lfsr, known.state) == (setup.lfsr, setup.state);
        if !VARIATIONS.contains(&line) || !list.iter().any(is_known) {
            list.push((added, setup));
        }
    }
    if found.is_empty() && one_way.is_empty() {
        typed.read()?;
    }
    Ok(if found.is_empty() { one_way } else { found })
}

/// Every register that `typed` could be. Whatever it gives is kept, but that its seed may be
/// reversed and its taps counted another way.
pub fn all_readings(typed: &Settings, printed: &Printed) -> Vec<Candidate> {
    let books = Convention::choices().map(|(_, book)| book);
    let books =
        books.into_iter().filter(|&book| typed.convention.is_none_or(|named| named == book));
    let mut all = Vec::new();
    for (book, width) in iproduct!(books, widths(typed, printed)) {
        let added = Settings { convention: Some(book), width, ..Settings::default() };
        for (taps, shift, form, gate) in iproduct!(
            recounted(typed, &added),
            changes(typed.shift, book.kind.shift, Shift::ALL),
            changes(typed.form, book.kind.form, Form::ALL),
            changes(typed.gate, book.kind.gate, Gate::ALL)
        ) {
            let added = Settings { taps, shift, form, gate, ..added.clone() };
            // A seed that does not fit as it stands may yet fit as binary.
            let unseeded = || read(added.clone(), &Settings { seed: None, ..typed.clone() });
            let Some((_, mut wired)) = read(added.clone(), typed).or_else(unseeded) else {
                continue;
            };
            let usual = wired.lfsr.kind.output;
            for emit in changes(typed.emit, usual, Output::ALL) {
                wired.lfsr.kind.output = emit.unwrap_or(usual);
                let seeded = seeds(typed, printed, wired).into_iter();
                all.extend(
                    seeded.filter_map(|seed| read(Settings { emit, seed, ..added.clone() }, typed)),
                );
            }
        }
    }
    all
}

fn read(added: Settings, typed: &Settings) -> Option<Candidate> {
    let setup = added.clone().or(typed.clone()).setup_over(Jungle::first_setup()).ok()?;
    Some((added, setup))
}

/// Adds to `options` what their convention will not assume: that a seed is binary, and that the
/// width is the seed's, or the least that holds the taps and the seed.
fn usual_spellings(typed: &Settings, mut options: Settings) -> Vec<Settings> {
    let seed = typed.seed.as_ref();
    let holding_seed = seed.and_then(|seed| seed.number?.least_width());
    let taps = if typed.width.is_none() { typed.taps.as_ref().map(|(taps, _)| taps) } else { None };
    let is_default = options.convention == Some(&Convention::PITFALL);
    if is_default {
        options.seed =
            seed.filter(|seed| seed.is_bare_binary()).and_then(|seed| seed.bits).map(Seed::binary);
    }
    let widths = match taps {
        Some(taps @ (Taps::List(_) | Taps::Mask(_))) if is_default => {
            let written = seed.and_then(|seed| seed.bits).map(Word::width);
            [written, holding(taps).max(holding_seed)]
                .into_iter()
                .flatten()
                .map(Some)
                .chain([None])
                .collect()
        }
        // A mask such as 0x1021 may leave out its top term, and then only the seed tells the width.
        Some(Taps::Mask(_)) => vec![None, holding_seed],
        _ => vec![None],
    };
    widths.into_iter().map(|width| Settings { width, ..options.clone() }).collect()
}

/// The least width that holds a list of cells, or their mask.
fn holding(taps: &Taps) -> Option<WordWidth> {
    match taps {
        Taps::List(cells) => WordWidth::new(cells.iter().max()?.saturating_add(1)),
        Taps::Mask(mask) => mask.least_width(),
        _ => None,
    }
}

/// Widths to try: the convention's own, then each that the states, the seed or the taps suggest.
fn widths(typed: &Settings, printed: &Printed) -> Vec<Option<WordWidth>> {
    if typed.width.is_some() {
        return vec![None];
    }
    let of_taps = match &typed.taps {
        Some((taps @ Taps::List(cells), _)) => {
            [cells.iter().copied().max().and_then(WordWidth::new), holding(taps)]
        }
        Some((taps @ Taps::Mask(mask), _)) => [holding(taps), mask.written_width()],
        _ => [None; 2],
    };
    let seed = typed.seed.as_ref();
    let of_seed =
        [seed.and_then(Seed::written_width), seed.and_then(|seed| seed.number?.least_width())];
    let [written, least] = printed.widths();
    [None, written].into_iter().chain(of_seed).chain(of_taps).chain([least]).unique().collect()
}

/// Seeds to try: the typed one as it is, as binary and reversed, or any that fit the printed text.
fn seeds(typed: &Settings, printed: &Printed, Setup { lfsr, .. }: Setup) -> Vec<Option<Seed>> {
    let width = lfsr.width();
    let others = match &typed.seed {
        Some(seed) => {
            let bits = seed.bits.filter(|bits| bits.width() == width);
            let number =
                || Word::new(width, seed.number.map(|number| number.value).or(seed.decimal)?);
            vec![bits, bits.or_else(number).map(Word::mirrored)]
        }
        None => {
            let first_state = if printed.states.len() > 1 { printed.states.first() } else { None };
            let giving = |order| {
                let output = printed.output.clone()?.in_order(order).ok()?;
                lfsr.state_giving(output.bits.get(..width.get().into())?)
            };
            vec![
                first_state.and_then(|state| Word::new(width, state.value)),
                giving(BitOrder::Msb),
                giving(BitOrder::Lsb),
            ]
        }
    };
    iter::once(None)
        .chain(others.into_iter().flatten().unique().map(|seed| Some(Seed::binary(seed))))
        .collect()
}

/// Values to try for a setting: the usual one and, unless one was given, each of the others.
fn changes<T: Copy + PartialEq, const N: usize>(
    given: Option<T>,
    usual: T,
    all: [T; N],
) -> Vec<Option<T>> {
    let others = all.into_iter().filter(|&value| given.is_none() && value != usual);
    iter::once(None).chain(others.map(Some)).collect()
}

/// Taps to try: as typed, and then counted from 1 or from the other end, as source code might.
fn recounted(typed: &Settings, added: &Settings) -> Vec<Option<(Taps, String)>> {
    let is_code = added.convention == Some(&Convention::CODE);
    let (Some(width), true) = (added.width.or(typed.width), is_code) else { return vec![None] };
    let masks = match &typed.taps {
        Some((Taps::List(cells), _)) => {
            let mask =
                cells.iter().try_fold(0, |mask, &cell| Some(mask | 1_u128.checked_shl(cell)?));
            [mask, mask.filter(|mask| mask & 1 == 0).map(|mask| mask >> 1)]
        }
        Some((Taps::Mask(mask), _)) => [Some(mask.value), None],
        _ => [None; 2],
    };
    let [from_zero, from_one] = masks.map(|mask| Word::new(width, mask?));
    let others = [from_one, from_zero.map(Word::mirrored), from_one.map(Word::mirrored)];
    let spelled =
        |cells: Word| Some((Taps::Mask(Number::parse(&cells.to_string())?), cells.to_string()));
    iter::once(None).chain(others.into_iter().flatten().map(spelled)).collect()
}
