//! From a register's options to the register, with warnings of what was probably not meant.

use std::{fmt, str::FromStr};

use super::{
    Fault, Misread, ParseError, Remedy, Setting, Settings,
    algebra::Algebra,
    bits::{looks_binary, parse_seed, written_out},
    taps::Taps,
    tidy,
    wiring::Context,
};
use crate::{
    jungle::Jungle,
    lfsr::{Convention, Form, Gate, Kind, Lfsr, Setup, ShiftRegister, TapList, Word, WordWidth},
};

#[derive(Clone, Debug)]
pub struct Reading {
    pub setup: Setup,
    pub warnings: Vec<Fault>,
}

impl FromStr for ShiftRegister {
    type Err = ParseError;

    fn from_str(line: &str) -> Result<Self, ParseError> {
        Ok(Self(Settings::from_line(line)?.read()?.setup))
    }
}

impl fmt::Display for ShiftRegister {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Settings::of(self.0).fmt(f)
    }
}

impl Settings {
    /// Whatever is not given is as in Pitfall's register.
    pub fn read(&self) -> Result<Reading, Misread> {
        self.read_over(Jungle::PITFALL.setup(Jungle::PITFALL.first_room()))
    }

    /// Whatever is not given is as in `base`.
    pub fn read_over(&self, base: Setup) -> Result<Reading, Misread> {
        let taps = self.taps.as_ref().map(|(taps, _)| taps);
        let (convention, kind) = self.kind_over(base);
        let is_width_in_seed = matches!(convention.tap_list, TapList::Places { .. })
            || taps.is_none() && !convention.lists_cells();
        let in_seed = self.seed.as_deref().and_then(written_out).filter(|_| is_width_in_seed);
        let (width, usual_width) = (self.width.or(in_seed.map(Word::width)), base.lfsr.width());
        let lfsr = match (&self.taps, width.filter(|&width| width != usual_width)) {
            (Some((taps, typed)), _) => Context { typed, convention, kind, width, usual_width }
                .wire(taps)
                .map_err(|error| Misread { setting: Setting::Taps, error })?,
            (None, Some(width)) => Jungle::default_register(width).twin(kind),
            (None, None) => base.lfsr.twin(kind),
        };
        let (state, seed_warning) = match &self.seed {
            Some(typed) => read_seed(typed, convention, lfsr, taps)
                .map_err(|error| Misread { setting: Setting::Seed, error })?,
            None if (kind, lfsr.width()) == (base.lfsr.kind, usual_width) => (base.state, None),
            None => (usual_seed(convention, lfsr), None),
        };
        let setup = Setup { convention, lfsr, state };
        let is_bare_mask = matches!(taps, Some(Taps::Mask(_))) && width.is_none();
        let warnings = [
            seed_warning,
            top_term_warning(setup).filter(|_| is_bare_mask),
            taps.and_then(|taps| change_warning(taps, setup)),
            untapped_warning(setup),
            stuck_warning(setup),
        ];
        Ok(Reading { setup, warnings: warnings.into_iter().flatten().collect() })
    }

    fn kind_over(&self, base: Setup) -> (&'static Convention, Kind) {
        let usual = self.convention.map_or(base.lfsr.kind, |convention| convention.kind);
        let implied_gate = self.taps.as_ref().and_then(|(taps, _)| taps.gate());
        let kind = Kind {
            form: self.form.unwrap_or(usual.form),
            shift: self.shift.unwrap_or(usual.shift),
            gate: self.gate.or(implied_gate).unwrap_or(usual.gate),
            ..usual
        };
        let convention = self.convention.unwrap_or(base.convention);
        let is_code = convention.lists_cells() && (self.shift.is_some() || kind.gate == Gate::Xnor);
        (if is_code { &Convention::CODE } else { convention }, kind)
    }
}

/// The state, and a warning if decimal was probably not meant.
fn read_seed(
    typed: &str,
    convention: &Convention,
    lfsr: Lfsr,
    taps: Option<&Taps>,
) -> Result<(Word, Option<Fault>), ParseError> {
    let is_recurrence = matches!(taps, Some(Taps::Algebra(Algebra::Recurrence(..))));
    let bits = written_out(typed).filter(|bits| bits.width() == lfsr.width());
    let bits = bits.filter(|_| is_recurrence || !convention.lists_cells());
    let seed = bits.map_or_else(|| parse_seed(typed, lfsr.width()), Ok)?;
    let text = tidy(typed);
    let warning = (bits.is_none() && looks_binary(&text)).then(|| {
        Fault::new(format!("the seed {text} is read as decimal; for binary, write 0b{text}"), [])
    });
    // With no book to say otherwise, a recurrence's seed is its first terms.
    let first_terms = lfsr.state_giving(&Vec::from_iter(seed.digits()));
    Ok((first_terms.filter(|_| is_recurrence && convention.lists_cells()).unwrap_or(seed), warning))
}

/// In the default convention, both forms give the same output from their usual seeds.
fn usual_seed(convention: &Convention, lfsr: Lfsr) -> Word {
    let seed = Jungle::default_seed(lfsr.width());
    match convention.tap_list {
        TapList::PlainCells => lfsr.state_giving(&Vec::from_iter(seed.digits())).unwrap_or(seed),
        TapList::OwnCells => seed,
        _ if lfsr.kind.gate == Gate::Xnor => Word::truncate(lfsr.width(), 0),
        _ => seed,
    }
}

/// For a formula that another setting has changed.
fn change_warning(taps: &Taps, Setup { convention, lfsr, .. }: Setup) -> Option<Fault> {
    let read = convention.polynomial(lfsr);
    let message = match *taps {
        Taps::Algebra(Algebra::Recurrence(_, gate)) if lfsr.inverts() != (gate == Gate::Xnor) => {
            format!("with {} gates, the recurrence becomes {}", lfsr.kind.gate, lfsr.recurrence())
        }
        Taps::Algebra(Algebra::Polynomial(terms)) if terms.degree() != read.degree() => {
            format!("at a width of {}, {terms} is read as {read}", lfsr.width())
        }
        _ => return None,
    };
    Some(Fault::new(message, []))
}

/// Data sheets often leave x^n out of a mask, and their registers are mostly whole bytes.
fn top_term_warning(Setup { convention, lfsr, .. }: Setup) -> Option<Fault> {
    let whole_bytes = WordWidth::new(lfsr.width().get().next_multiple_of(8))?;
    let message =
        format!("the mask is read as {}, but it may leave out its top term", lfsr.characteristic());
    (convention.kind.form == Form::Galois && lfsr.width() != whole_bytes)
        .then(|| Fault::new(message, [Remedy::Width(whole_bytes)]))
}

fn untapped_warning(setup: Setup) -> Option<Fault> {
    let Setup { lfsr, convention, .. } = setup;
    let counts_delays = convention.tap_list != TapList::OwnCells || lfsr.reversing_tap() > 0;
    let narrower = WordWidth::new(lfsr.feedback().degree()).filter(|_| counts_delays);
    let cell = setup.number(lfsr.reversing_tap());
    let message = format!("bit {cell} is untapped, so the register cannot step back");
    (!lfsr.is_reversible())
        .then(|| Fault::new(message, [narrower.map_or(Remedy::Compare, Remedy::Width)]))
}

fn stuck_warning(Setup { lfsr, state, .. }: Setup) -> Option<Fault> {
    let moves = |&state: &Word| lfsr.next(state) != state;
    let other = lfsr.width().words().find(moves).filter(|_| !moves(&state))?;
    Some(Fault::new(
        format!("the seed {state} is stuck: it steps only to itself"),
        [Remedy::Seed(other)],
    ))
}
