//! Every way that books and source code read the same taps and seed.

use super::{
    Misread, Setting, Settings,
    bits::{looks_binary, marked_number, written_out},
    taps::Taps,
    tidy,
};
use crate::lfsr::{Convention, Setup, WordWidth};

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
        let all = Settings(typed.0.clone().into_iter().chain(added.0.clone()).collect());
        Some((added, all.read().ok()?.setup))
    };
    let mut found: Vec<(Settings, Setup)> = Vec::new();
    for line in Convention::ALL.map(|convention| convention.name).into_iter().chain(VARIATIONS) {
        let options = Settings::from_line(line);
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
        found.push((Settings::from_line(Convention::PITFALL.name), typed.read()?.setup));
    }
    Ok(found)
}

/// The options, then the same with what the default convention will not guess: that a seed is
/// binary, and that the width is the seed's or just holds the taps and the seed.
fn attempts(typed: &Settings, mut options: Settings) -> Vec<Settings> {
    let seed = tidy(typed.get(Setting::Seed).unwrap_or_default());
    let seeds_top = marked_number(&seed).and_then(u128::checked_ilog2);
    let taps_without_width =
        typed.get(Setting::Taps).filter(|_| typed.get(Setting::Width).is_none()).map(Taps::parse);
    if options.get(Setting::Convention) != Some(Convention::PITFALL.name) {
        // A mask such as 0x1021 may leave out its top term, and then only the seed tells the width.
        let top = seeds_top.filter(|_| matches!(taps_without_width, Some(Ok(Taps::Mask(_)))));
        let widened = top.map(|top| options.clone().with(Setting::Width, top + 1));
        return [options].into_iter().chain(widened).collect();
    }
    if looks_binary(&seed) {
        options = options.with(Setting::Seed, format!("0b{seed}"));
    }
    let highest = match taps_without_width {
        Some(Ok(Taps::List(cells))) => cells.into_iter().max(),
        Some(Ok(Taps::Mask(mask))) => mask.checked_ilog2(),
        _ => return vec![options],
    };
    let least = highest.max(seeds_top).and_then(|cell| WordWidth::new(cell.saturating_add(1)));
    let widths = [written_out(&seed).map(|seed| seed.width()), least].into_iter().flatten();
    widths
        .map(|width| options.clone().with(Setting::Width, width))
        .chain([options.clone()])
        .collect()
}
