//! From a register's options to the register, with warnings of what was probably not meant.

use super::{
    ParseError, Setting, Settings,
    bits::{looks_binary, parse_seed, parse_width, written_out},
    parse_choice,
    taps::{Context, Taps},
    tidy,
};
use crate::{
    jungle::Jungle,
    lfsr::{Convention, Form, Gate, Kind, Lfsr, Setup, Shift, TapList, Word, WordWidth},
};

#[derive(Clone, Debug)]
pub struct Reading {
    pub setup: Setup,
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("--{}: {error}", setting.name())]
pub struct Misread {
    pub setting: Setting,
    pub error: ParseError,
}

impl Settings {
    /// Whatever is not given is as in Pitfall's register.
    pub fn read(&self) -> Result<Reading, Misread> {
        self.read_over(Jungle::PITFALL.setup(Jungle::PITFALL.first_room()))
    }

    /// Whatever is not given is as in `base`.
    pub fn read_over(&self, base: Setup) -> Result<Reading, Misread> {
        let taps = self.parsed(Setting::Taps, Taps::parse)?;
        let (convention, kind) = self.read_kind(base, taps.as_ref().and_then(Taps::gate))?;
        let is_width_in_seed = matches!(convention.tap_list, TapList::Places { .. })
            || taps.is_none() && !convention.lists_cells();
        let in_seed = self.get(Setting::Seed).and_then(written_out).filter(|_| is_width_in_seed);
        let width = self.parsed(Setting::Width, parse_width)?.or(in_seed.map(Word::width));

        let usual_width = base.lfsr.width();
        let typed = self.get(Setting::Taps).unwrap_or_default();
        let lfsr = match (&taps, width.filter(|&width| width != usual_width)) {
            (Some(taps), _) => Context { typed, convention, kind, width, usual_width }
                .wire(taps)
                .map_err(|error| Misread { setting: Setting::Taps, error })?,
            (None, Some(width)) => Jungle::default_register(width).twin(kind),
            (None, None) => base.lfsr.twin(kind),
        };

        let is_recurrence = matches!(taps, Some(Taps::Recurrence(..)));
        let mut warnings = Vec::new();
        let seed = self.parsed(Setting::Seed, |typed| {
            let bits = written_out(typed).filter(|bits| bits.width() == lfsr.width());
            let bits = bits.filter(|_| is_recurrence || !convention.lists_cells());
            let seed = bits.map_or_else(|| parse_seed(typed, lfsr.width()), Ok)?;
            let text = tidy(typed);
            if bits.is_none() && looks_binary(&text) {
                warnings.push(format!(
                    "the seed {text} is read as decimal; for binary, write 0b{text}"
                ));
            }
            let first_terms = || lfsr.state_giving(&Vec::from_iter(seed.digits()));
            Ok((is_recurrence && convention.lists_cells())
                .then(first_terms)
                .flatten()
                .unwrap_or(seed))
        })?;
        let is_like_base = (kind, lfsr.width()) == (base.lfsr.kind, usual_width);
        let state = seed.or(is_like_base.then_some(base.state));
        let setup =
            Setup { convention, lfsr, state: state.unwrap_or(usual_seed(convention, lfsr)) };
        let is_bare_mask = matches!(taps, Some(Taps::Mask(_))) && width.is_none();
        warnings.extend(top_term_warning(setup).filter(|_| is_bare_mask));
        warnings.extend(taps.and_then(|taps| change_warning(&taps, setup)));
        warnings.extend([untapped_warning(setup), stuck_warning(setup)].into_iter().flatten());
        Ok(Reading { setup, warnings })
    }

    fn read_kind(
        &self,
        base: Setup,
        implied: Option<Gate>,
    ) -> Result<(&'static Convention, Kind), Misread> {
        let named = self.chosen(Setting::Convention, Convention::ALL.map(|one| (one.name, one)))?;
        let usual = named.map_or(base.lfsr.kind, |convention| convention.kind);
        let (shift, gate) =
            (self.chosen(Setting::Shift, Shift::NAMES)?, self.chosen(Setting::Gate, Gate::NAMES)?);
        let kind = Kind {
            form: self.chosen(Setting::Form, Form::NAMES)?.unwrap_or(usual.form),
            shift: shift.unwrap_or(usual.shift),
            gate: gate.or(implied).unwrap_or(usual.gate),
            ..usual
        };
        let convention = named.unwrap_or(base.convention);
        let is_code = convention.lists_cells() && (shift.is_some() || kind.gate == Gate::Xnor);
        Ok((if is_code { &Convention::CODE } else { convention }, kind))
    }

    fn parsed<T>(
        &self,
        setting: Setting,
        parse: impl FnOnce(&str) -> Result<T, ParseError>,
    ) -> Result<Option<T>, Misread> {
        self.get(setting).map(parse).transpose().map_err(|error| Misread { setting, error })
    }

    fn chosen<T, const N: usize>(
        &self,
        setting: Setting,
        choices: [(&str, T); N],
    ) -> Result<Option<T>, Misread> {
        self.parsed(setting, |typed| parse_choice(typed, choices))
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

/// For a formula that another option has changed.
fn change_warning(taps: &Taps, Setup { convention, lfsr, .. }: Setup) -> Option<String> {
    let read = convention.polynomial(lfsr);
    match *taps {
        Taps::Recurrence(_, gate) if lfsr.inverts() != (gate == Gate::Xnor) => Some(format!(
            "with {} gates, the recurrence becomes {}",
            lfsr.kind.gate,
            lfsr.recurrence()
        )),
        Taps::Polynomial(terms) if terms.degree() != read.degree() => {
            Some(format!("at a width of {}, {terms} is read as {read}", lfsr.width()))
        }
        _ => None,
    }
}

/// Data sheets often leave x^n out of a mask, and their registers are mostly whole bytes.
fn top_term_warning(Setup { convention, lfsr, .. }: Setup) -> Option<String> {
    let width = lfsr.width().get();
    let whole_bytes = width.next_multiple_of(8);
    (convention.kind.form == Form::Galois && width != whole_bytes).then(|| {
        format!(
            "the mask is read as {}; if it leaves out its top term, give the width, such as --width {whole_bytes}",
            lfsr.characteristic()
        )
    })
}

fn untapped_warning(setup: Setup) -> Option<String> {
    let Setup { lfsr, convention, .. } = setup;
    let counts_delays = convention.tap_list != TapList::OwnCells || lfsr.reversing_tap() > 0;
    let cure = match WordWidth::new(lfsr.feedback().degree()).filter(|_| counts_delays) {
        Some(width) => format!("--width {width} was probably meant"),
        None => "`pitfall81 lfsr compare` shows other readings".to_owned(),
    };
    let cell = setup.number(lfsr.reversing_tap());
    (!lfsr.is_reversible())
        .then(|| format!("bit {cell} is untapped, so the register cannot step back; {cure}"))
}

fn stuck_warning(Setup { lfsr, state, .. }: Setup) -> Option<String> {
    let moves = |&state: &Word| lfsr.next(state) != state;
    let cure = lfsr.width().words().find(moves).filter(|_| !moves(&state))?;
    Some(format!("the seed {state} is stuck: it steps only to itself; try --seed {}", cure.value()))
}
