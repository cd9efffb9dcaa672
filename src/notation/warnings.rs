//! What was probably not meant, and what is only a guess.

use itertools::Itertools;

use super::{
    Fault, Remedy, Settings,
    algebra::{self, Algebra},
    bits::{digits_width, looks_binary},
    taps::Taps,
    tidy,
};
use crate::lfsr::{
    Convention, Form, Gate, Kind, Polynomial, PolynomialKind, Setup, TapList, Word, WordWidth,
};

/// The one polynomial that the `scrambler` convention is known to fit.
const PCI_EXPRESS: Polynomial = Polynomial(0x1_0039);

impl Settings {
    /// For the `setup` that these gave over `base`, the most telling first.
    pub(super) fn warnings(&self, setup: Setup, base: Setup) -> Vec<Fault> {
        let taps = self.taps.as_ref().map(|(taps, _)| taps);
        let is_bare_mask = matches!(taps, Some(Taps::Mask(_))) && self.width.is_none();
        let width_warning =
            self.counting_warning(setup).or_else(|| self.padded_mask_warning(setup));
        let warnings = [
            self.inherited_warning(base),
            self.decimal_warning(setup),
            top_term_warning(setup).filter(|_| is_bare_mask),
            taps.and_then(|taps| change_warning(taps, setup)),
            width_warning.or_else(|| untapped_warning(setup, self.as_code(base))),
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
        let which = if convention.writes == PolynomialKind::Feedback {
            "feedback"
        } else {
            "characteristic"
        };
        let Kind { form, shift, .. } = lfsr.kind;
        let (form, shift) = (form.name(), shift.name());
        let message = format!(
            "{whose}: {terms} is read as the {which} polynomial, in {form} form, shifting {shift}"
        );
        Some(Fault::new(message, [Remedy::Compare]))
    }

    /// A mask beside a shift is often copied from source code, whichever book is named.
    pub(super) fn as_code(&self, base: Setup) -> Option<Remedy> {
        let (Taps::Mask(_), mask) = self.taps.as_ref().filter(|_| self.shift.is_some())? else {
            return None;
        };
        let width = self.width.or_else(|| digits_width(mask))?;
        let code = Self { convention: Some(&Convention::CODE), width: Some(width), ..self.clone() };
        code.setup_over(base).ok().filter(|setup| setup.lfsr.is_reversible())?;
        Some(Remedy::Set(vec![
            ("convention", Convention::CODE.name.to_owned()),
            ("width", width.to_string()),
        ]))
    }

    /// At a prompt, the last register's convention goes on applying.
    fn inherited_warning(&self, base: Setup) -> Option<Fault> {
        let is_inherited = self.convention.is_none() && *base.convention != Convention::PITFALL;
        let message = format!("the {} convention still applies", base.convention.name);
        (is_inherited && self.taps.is_some())
            .then(|| Fault::new(message, [Remedy::set("convention", Convention::PITFALL.name)]))
    }

    fn decimal_warning(&self, Setup { convention, lfsr, .. }: Setup) -> Option<Fault> {
        let text = tidy(self.seed.as_deref()?);
        let message = format!("the seed {text} is read as decimal; for binary, write 0b{text}");
        (looks_binary(&text) && self.seed_as_bits(convention, lfsr).is_none())
            .then(|| Fault::new(message, []))
    }

    /// For a list that is maximal, or fits the seed, only if its cells count from 1.
    fn counting_warning(&self, Setup { convention, lfsr, .. }: Setup) -> Option<Fault> {
        let is_bare = self.width.is_none() && convention.tap_list == TapList::PlainCells;
        let (Taps::List(cells), _) = self.taps.as_ref().filter(|_| is_bare)? else { return None };
        let width = WordWidth::new(*cells.iter().max()?).filter(|_| !cells.contains(&0))?;
        let book = Kind::PLAIN
            .wired(width, Polynomial(algebra::of_powers(cells).ok()?.0 | 1).reciprocal(width));
        let fits_seed = self.seed.as_deref().and_then(digits_width) == Some(width);
        let message = format!(
            "these taps are read as bit numbers from 0, in {} bits; counted from 1, as in most books, they make {width} bits",
            lfsr.width()
        );
        let remedy =
            Remedy::Set(vec![("width", width.to_string()), ("taps", book.taps.ones().join(","))]);
        ((fits_seed || book.is_maximal()) && !lfsr.is_maximal())
            .then(|| Fault::new(message, [remedy]))
    }

    /// For a mask with whole bytes of zeros in front.
    fn padded_mask_warning(&self, setup: Setup) -> Option<Fault> {
        let (Taps::Mask(_), mask) = self.taps.as_ref().filter(|_| self.width.is_none())? else {
            return None;
        };
        let (read, written) = (setup.lfsr.width(), digits_width(mask)?);
        let message = format!("the mask is read in {read} bits, but its digits hold {written}");
        (setup.convention.lists_cells() && written.get() >= read.get() + 8)
            .then(|| Fault::new(message, [Remedy::Width(written)]))
    }
}

/// For a formula that another setting has changed.
fn change_warning(taps: &Taps, Setup { convention, lfsr, .. }: Setup) -> Option<Fault> {
    let read = convention.polynomial(lfsr);
    let message = match *taps {
        Taps::Algebra(Algebra::Recurrence(_, gate))
            if lfsr.gates_invert() != (gate == Gate::Xnor) =>
        {
            format!(
                "with {} gates, the recurrence becomes {}",
                lfsr.kind.gate,
                lfsr.recurrence_with(" XOR ")
            )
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

fn untapped_warning(setup: Setup, as_code: Option<Remedy>) -> Option<Fault> {
    let Setup { lfsr, convention, .. } = setup;
    let counts_delays = convention.tap_list != TapList::OwnCells || lfsr.reversing_tap() > 0;
    let narrower = WordWidth::new(lfsr.feedback().degree()).filter(|_| counts_delays);
    let cell = setup.number(lfsr.reversing_tap());
    let message = format!("bit {cell} is untapped, so the register cannot step back");
    (!lfsr.is_reversible()).then(|| {
        Fault::new(message, [as_code.or(narrower.map(Remedy::Width)).unwrap_or(Remedy::Compare)])
    })
}

fn stuck_warning(Setup { lfsr, state, .. }: Setup) -> Option<Fault> {
    let moves = |&state: &Word| lfsr.next(state) != state;
    let other = lfsr.width().words().find(moves).filter(|_| !moves(&state))?;
    Some(Fault::new(
        format!("the seed {state} is stuck: it steps only to itself"),
        [Remedy::set("seed", other.value())],
    ))
}
