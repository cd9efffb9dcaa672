//! The usual ways that books and source code read the same taps and seed.

use super::{
    Misread, Settings,
    bits::{looks_binary, marked_number, written_out},
    taps::Taps,
    tidy,
};
use crate::{
    jungle::Jungle,
    lfsr::{Convention, Setup, WordWidth},
};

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

/// Each reading, with the options to add to `typed` to get it. If there is none, the error is the
/// default convention's.
pub fn readings(typed: &Settings) -> Result<Vec<(Settings, Setup)>, Misread> {
    let read = |added: Settings| {
        Some((added.clone(), added.or(typed.clone()).setup_over(Jungle::first_setup()).ok()?))
    };
    let mut found: Vec<(Settings, Setup)> = Vec::new();
    for line in Convention::ALL.map(|convention| convention.name).into_iter().chain(VARIATIONS) {
        let options = Settings::from_line(line)?;
        let mut tries = attempts(typed, options).into_iter().filter_map(read);
        let Some((added, setup)) = tries.find(|(_, setup)| setup.lfsr.is_reversible()) else {
            continue;
        };
        let is_known =
            |(_, known): &(_, Setup)| (known.lfsr, known.state) == (setup.lfsr, setup.state);
        if !VARIATIONS.contains(&line) || !found.iter().any(is_known) {
            found.push((added, setup));
        }
    }
    if found.is_empty() {
        found.push((Settings::from_line(Convention::PITFALL.name)?, typed.read()?.setup));
    }
    Ok(found)
}

/// The options, then the same with what the default convention will not guess: that a seed is
/// binary, and that the width is the seed's or just holds the taps and the seed.
fn attempts(typed: &Settings, mut options: Settings) -> Vec<Settings> {
    let seed = tidy(typed.seed.as_deref().unwrap_or_default());
    let seeds_top = marked_number(&seed).and_then(u128::checked_ilog2);
    let taps = typed.taps.as_ref().map(|(taps, _)| taps).filter(|_| typed.width.is_none());
    let holding = |top: Option<u32>| WordWidth::new(top?.saturating_add(1));
    let widened = |width, options: &Settings| Settings { width: Some(width), ..options.clone() };
    if options.convention != Some(&Convention::PITFALL) {
        // A mask such as 0x1021 may leave out its top term, and then only the seed tells the width.
        let width = holding(seeds_top).filter(|_| matches!(taps, Some(Taps::Mask(_))));
        return [options.clone()]
            .into_iter()
            .chain(width.map(|width| widened(width, &options)))
            .collect();
    }
    if looks_binary(&seed) {
        options.seed = Some(format!("0b{seed}"));
    }
    let highest = match taps {
        Some(Taps::List(cells)) => cells.iter().copied().max(),
        Some(Taps::Mask(mask)) => mask.checked_ilog2(),
        _ => return vec![options],
    };
    let widths = [written_out(&seed).map(|seed| seed.width()), holding(highest.max(seeds_top))];
    widths
        .into_iter()
        .flatten()
        .map(|width| widened(width, &options))
        .chain([options.clone()])
        .collect()
}
