//! Stage 3: from a register's settings to the register, by a book's convention.

use super::{Misread, Setting, Settings, algebra::Algebra, seed::Seed, taps::Taps, wire::Context};
use crate::{
    jungle::Jungle,
    lfsr::{Convention, Gate, Kind, Lfsr, Setup, TapList, Word},
    notation::{ParseError, Remedy},
};

impl Settings {
    /// Whatever is not given is as in `base`.
    pub(super) fn setup_over(&self, base: Setup) -> Result<Setup, Misread> {
        let taps = self.taps.as_ref().map(|(taps, _)| taps);
        let (convention, kind) = self.kind_over(base);
        let is_width_in_seed = matches!(convention.tap_list, TapList::Places { .. })
            || taps.is_none() && !convention.lists_cells();
        let in_seed =
            if is_width_in_seed { self.seed.as_ref().and_then(|seed| seed.bits) } else { None };
        let (width, usual_width) = (self.width.or(in_seed.map(Word::width)), base.lfsr.width());
        let lfsr = match (&self.taps, width.filter(|&width| width != usual_width)) {
            (Some((taps, typed)), _) => Context { typed, convention, kind, width, usual_width }
                .wire(taps)
                .map_err(|error| Misread { setting: Setting::Taps, error })?,
            (None, Some(width)) => Jungle::default_register(width).twin(kind),
            (None, None) => base.lfsr.twin(kind),
        };
        let state = match &self.seed {
            Some(typed) => self
                .read_seed(typed, convention, lfsr)
                .map_err(|error| Misread { setting: Setting::Seed, error })?,
            None if (kind, lfsr.width()) == (base.lfsr.kind, usual_width) => base.state,
            None => usual_seed(convention, lfsr),
        };
        Ok(Setup { convention, lfsr, state })
    }

    /// The seed, if it is written out bit by bit and needs no `0b` here.
    pub(super) fn seed_as_bits(&self, convention: &Convention, lfsr: Lfsr) -> Option<Word> {
        if convention.lists_cells() && !self.has_recurrence() {
            return None;
        }
        self.seed.as_ref()?.bits.filter(|bits| bits.width() == lfsr.width())
    }

    pub(super) fn has_recurrence(&self) -> bool {
        matches!(self.taps, Some((Taps::Algebra(Algebra::Recurrence(..)), _)))
    }

    fn read_seed(
        &self,
        typed: &Seed,
        convention: &'static Convention,
        lfsr: Lfsr,
    ) -> Result<Word, ParseError> {
        let seed =
            self.seed_as_bits(convention, lfsr).map_or_else(|| typed.at_width(lfsr.width()), Ok);
        let seed = seed.map_err(|error| match error {
            ParseError::OutOfRange(_) => error.remedied_by([Remedy::Compare]),
            _ => error,
        })?;
        // With no book to say otherwise, a recurrence's seed is its first terms.
        let is_terms = self.has_recurrence() && convention.lists_cells();
        let ends = [0, lfsr.width().top()]
            .map(|cell| u32::from(Setup { convention, lfsr, state: seed }.number(cell)));
        let seed = match typed.lowest_name {
            None => seed,
            Some(lowest) if is_terms || lowest == ends[1] => seed.mirrored(),
            Some(lowest) if lowest == ends[0] => seed,
            Some(_) => {
                let ([right, left], letter) = (ends, convention.letter);
                return Err(ParseError::ambiguous(format!("names other cells than this register's, which are {letter}{left} to {letter}{right}")).about(&typed.text));
            }
        };
        Ok(is_terms
            .then(|| lfsr.state_giving(&Vec::from_iter(seed.digits())))
            .flatten()
            .unwrap_or(seed))
    }

    fn kind_over(&self, base: Setup) -> (&'static Convention, Kind) {
        let usual = self.convention.map_or(base.lfsr.kind, |convention| convention.kind);
        let implied_gate = self.taps.as_ref().and_then(|(taps, _)| taps.gate());
        let kind = Kind {
            form: self.form.unwrap_or(usual.form),
            shift: self.shift.unwrap_or(usual.shift),
            gate: self.gate.or(implied_gate).unwrap_or(usual.gate),
            output: self.emit.unwrap_or(usual.output),
        };
        let convention = self.convention.unwrap_or(base.convention);
        let is_code = convention.lists_cells() && (self.shift.is_some() || kind.gate == Gate::Xnor);
        (if is_code { &Convention::CODE } else { convention }, kind)
    }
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
