//! Stage 4: what was probably not meant, what is only a guess, and what to try instead.

use itertools::Itertools;

use super::{
    Misread, Setting, Settings,
    algebra::{self, Algebra},
    seed::Seed,
    taps::Taps,
};
use crate::lfsr::{
    Convention, Form, Gate, Kind, Lfsr, Polynomial, PolynomialKind, Setup, Shift, TapList, Word,
    WordWidth,
};
use crate::notation::{
    Fault, Remedy,
    number::{Number, Size},
};

/// The one polynomial that the `scrambler` convention is known to fit.
const PCI_EXPRESS: Polynomial = Polynomial(0x1_0039);

impl Settings {
    /// Warnings about the `setup` that these settings gave over `base`, the most useful first.
    pub(super) fn warnings(&self, setup: Setup, base: Setup) -> Vec<Fault> {
        let taps = self.taps.as_ref().map(|(taps, _)| taps);
        let is_bare_mask = self.has_mask() && self.width.is_none();
        let width_warning =
            self.counting_warning(setup).or_else(|| self.padded_mask_warning(setup));
        let warnings = [
            self.inherited_warning(base),
            self.decimal_warning(setup),
            self.seed.as_ref().and_then(|seed| self.seed_length_warning(seed, setup)),
            taps.and_then(|taps| size_warning(taps, setup)),
            if is_bare_mask { top_term_warning(setup) } else { None },
            taps.and_then(|taps| change_warning(taps, setup)),
            width_warning.or_else(|| {
                untapped_warning(setup, self.as_code(base).or_else(|| self.with_shift(base)))
            }),
            stuck_warning(setup),
        ];
        warnings.into_iter().flatten().collect()
    }

    /// Says how a polynomial was read, if no book has said how to read it.
    pub(super) fn guess(&self, Setup { convention, lfsr, .. }: Setup) -> Option<Fault> {
        let (Taps::Algebra(Algebra::Polynomial(terms)), _) = *self.taps.as_ref()? else {
            return None;
        };
        let whose = match self.convention {
            None => "no convention was given",
            Some(book) if book.kind.form == Form::Galois && terms != PCI_EXPRESS => {
                "scramblers differ, and this convention is only USB 3's and early PCI Express's"
            }
            Some(_) => return None,
        };
        let (which, Kind { form, shift, .. }) = (convention.writes, lfsr.kind);
        let message = format!(
            "{whose}: {terms} is read as the {which} polynomial, in {form} form, shifting {shift}"
        );
        Some(Fault::new(message, [Remedy::Compare]))
    }

    /// The remedy of adding some settings, if the register would then pass the test.
    fn remedy(&self, added: Self, base: Setup, test: fn(Lfsr) -> bool) -> Option<Remedy> {
        let options = added.texts().map(|(setting, text)| (setting.name(), text)).collect();
        test(added.or(self.clone()).setup_over(base).ok()?.lfsr).then_some(Remedy::Set(options))
    }

    /// A mask beside a shift is often copied from source code, whichever book is named.
    fn as_code(&self, base: Setup) -> Option<Remedy> {
        let (Some((Taps::Mask(mask), _)), Some(_)) = (&self.taps, self.shift) else { return None };
        let width = Some(self.width.or(mask.written_width())?);
        let code = Self { convention: Some(&Convention::CODE), width, ..Self::default() };
        self.remedy(code, base, Lfsr::is_reversible)
    }

    /// A Galois mask is often copied from code too, so suggest the shift that can step back.
    fn with_shift(&self, base: Setup) -> Option<Remedy> {
        let is_galois_mask = self.has_mask() && self.form == Some(Form::Galois);
        let shifts = Shift::ALL.into_iter().filter(|_| is_galois_mask && self.convention.is_none());
        let mut tries = shifts.map(|shift| Self { shift: Some(shift), ..Self::default() });
        tries.find_map(|added| self.remedy(added, base, Lfsr::is_reversible))
    }

    fn has_mask(&self) -> bool {
        matches!(self.taps, Some((Taps::Mask(_), _)))
    }

    /// Adds what else to try to an error.
    pub(super) fn advised(&self, Misread { setting, error }: Misread, base: Setup) -> Misread {
        let mut remedies = error.fault().remedies().to_vec();
        let maximal = |added| self.remedy(added, base, Lfsr::is_maximal);
        match (setting, remedies.first()) {
            (Setting::Seed, _) => _ = remedies.splice(..0, self.as_code(base)),
            // Taps that are too high for a byte are most often copied from Wikipedia.
            (Setting::Taps, Some(&Remedy::Width(width)))
                if self.convention.is_none() && self.shift.is_none() =>
            {
                let book = Self { convention: Some(&Convention::WIKIPEDIA), ..Self::default() };
                let wider = maximal(Self { width: Some(width), ..Self::default() });
                let is_plausible = self.has_mask() && self.form.is_none() && wider.is_some();
                if let Some(book) = maximal(book) {
                    remedies.splice(..usize::from(!is_plausible), [book]);
                }
            }
            _ => {}
        }
        Misread { setting, error: error.remedied_by(remedies) }
    }

    /// A recurrence's seed is its first terms, so there a missing bit matters as much as a spare one.
    fn seed_length_warning(&self, seed: &Seed, Setup { lfsr, state, .. }: Setup) -> Option<Fault> {
        let width = usize::from(lfsr.width().get());
        let bits = match seed.number?.size {
            Size::Binary(bits) if bits > width || (bits < width && self.has_recurrence()) => bits,
            Size::Stated(bits) if bits != width as u128 => bits.try_into().unwrap_or(usize::MAX),
            _ => return None,
        };
        let message = format!(
            "the seed has {bits} bits and the register {width}, so it is read as 0b{}",
            state.binary()
        );
        Some(Fault::new(message, WordWidth::new(bits).map(Remedy::Width)))
    }

    /// At a prompt, the last register's convention goes on applying.
    fn inherited_warning(&self, base: Setup) -> Option<Fault> {
        let is_inherited = self.convention.is_none() && *base.convention != Convention::PITFALL;
        let message = format!("the {} convention still applies", base.convention.name);
        (is_inherited && self.taps.is_some())
            .then(|| Fault::new(message, [Remedy::set("convention", Convention::PITFALL.name)]))
    }

    fn decimal_warning(&self, Setup { convention, lfsr, .. }: Setup) -> Option<Fault> {
        let seed = self.seed.as_ref()?;
        let text = seed.text.trim();
        let message = format!("the seed {text} is read as decimal; for binary, write 0b{text}");
        (seed.is_bare_binary() && self.seed_as_bits(convention, lfsr).is_none())
            .then(|| Fault::new(message, []))
    }

    /// Warns of a list that would be maximal, or fit the seed, if its cells counted from 1.
    fn counting_warning(&self, Setup { convention, lfsr, .. }: Setup) -> Option<Fault> {
        let is_bare = self.width.is_none() && convention.tap_list == TapList::PlainCells;
        let Some((Taps::List(cells), _)) = &self.taps else { return None };
        if !is_bare || cells.contains(&0) {
            return None;
        }
        let width = WordWidth::new(*cells.iter().max()?)?;
        let book = Kind::PLAIN
            .wired(width, Polynomial(algebra::of_powers(cells).ok()?.0 | 1).reciprocal(width));
        let fits_seed = self.seed.as_ref().and_then(Seed::written_width) == Some(width);
        let message = format!(
            "these taps are read as bit numbers from 0, in {} bits; counted from 1, as in most books, they make {width} bits",
            lfsr.width()
        );
        let remedy =
            Remedy::Set(vec![("width", width.to_string()), ("taps", book.taps.ones().join(","))]);
        ((fits_seed || book.is_maximal()) && !lfsr.is_maximal())
            .then(|| Fault::new(message, [remedy]))
    }

    /// Warns of a mask with whole bytes of zeros in front.
    fn padded_mask_warning(&self, setup: Setup) -> Option<Fault> {
        let (Some((Taps::Mask(mask), _)), None) = (&self.taps, self.width) else { return None };
        let (read, written) = (setup.lfsr.width(), mask.written_width()?);
        let message = format!("the mask is read in {read} bits, but its digits hold {written}");
        (setup.convention.lists_cells() && written.get() >= read.get() + 8)
            .then(|| Fault::new(message, [Remedy::Width(written)]))
    }
}

/// Warns of a mask whose stated size is neither the register's nor its polynomial's.
fn size_warning(taps: &Taps, Setup { lfsr, convention, .. }: Setup) -> Option<Fault> {
    let Taps::Mask(Number { size: Size::Stated(bits), value }) = *taps else { return None };
    let width = u128::from(lfsr.width().get());
    let has_top_term = convention.writes == PolynomialKind::Characteristic && value >> width == 1;
    let message = format!("the mask says that it has {bits} bits, and the register has {width}");
    (bits != width + u128::from(has_top_term)).then(|| Fault::new(message, []))
}

/// Warns of a formula that had to be changed to fit the register.
fn change_warning(taps: &Taps, Setup { convention, lfsr, .. }: Setup) -> Option<Fault> {
    let read = convention.polynomial(lfsr);
    let message = match *taps {
        Taps::Algebra(Algebra::Recurrence(_, gate))
            if lfsr.gates_invert() != (gate == Gate::Xnor) =>
        {
            format!(
                "with {} gates, the recurrence becomes {}",
                lfsr.kind.gate.capitals(),
                lfsr.recurrence_with(" XOR ")
            )
        }
        Taps::Algebra(Algebra::Polynomial(terms)) if terms != read => {
            format!("at a width of {}, {terms} is read as {read}", lfsr.width())
        }
        Taps::Algebra(Algebra::Delays(terms) | Algebra::Padded(_, terms)) if !terms.has(0) => {
            format!("a feedback polynomial ends with +1, so this is read as {}", lfsr.feedback())
        }
        Taps::Coefficients(ref bits) if bits[0] == 1 => {
            let (count, all) = (bits.len(), Polynomial(read.0 ^ 1 << read.degree()));
            format!(
                "these are read as the {count} coefficients after x^{count}, which gives {read}; if they are all of them, as in MATLAB, write {all}"
            )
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

fn untapped_warning(setup: Setup, as_code: Option<Remedy>) -> Option<Fault> {
    let Setup { lfsr, convention, .. } = setup;
    let counts_delays = convention.tap_list != TapList::OwnCells || lfsr.reversing_tap() > 0;
    let narrower = if counts_delays { WordWidth::new(lfsr.feedback().degree()) } else { None };
    let cell = setup.number(lfsr.reversing_tap());
    let message = format!("bit {cell} is untapped, so the register cannot step back");
    (!lfsr.is_reversible()).then(|| {
        Fault::new(message, [as_code.or(narrower.map(Remedy::Width)).unwrap_or(Remedy::Compare)])
    })
}

fn stuck_warning(Setup { lfsr, state, .. }: Setup) -> Option<Fault> {
    let moves = |&state: &Word| lfsr.next(state) != state;
    if moves(&state) {
        return None;
    }
    let other = lfsr.width().words().find(moves)?;
    Some(Fault::new(
        format!("the seed {state} is stuck: it steps only to itself"),
        [Remedy::set("seed", other.value())],
    ))
}
