//! Stage 3, for the taps: the wiring that TAPS is, in a convention.

use std::str::FromStr;

use itertools::Itertools;

use super::{
    algebra::{self, Algebra},
    taps::Taps,
};
use crate::{
    jungle::Jungle,
    lfsr::{
        Convention, Gate, Kind, Lfsr, Polynomial, PolynomialKind, Register, TapList, Word,
        WordWidth,
    },
    notation::{
        ParseError, Remedy,
        bits::{fit, likely_spelling},
        digits, quoted, tidy,
    },
};

/// All that bears on how TAPS is read.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub typed: &'a str,
    pub convention: &'a Convention,
    pub kind: Kind,
    pub width: Option<WordWidth>,
    /// The width of a list of cells or of their mask, if none is given.
    pub usual_width: WordWidth,
}

/// Reads TAPS: `7,5,4,3` or `0xB8` as eight bits, or a polynomial such as `x^4+x^3+1`.
impl FromStr for Register {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_plain(text, None).map_err(|error| {
            // The caller cannot give a width, but a polynomial has its own.
            let wider = error.fault().remedies().iter().find_map(|remedy| match *remedy {
                Remedy::Width(width) => parse_plain(text, Some(width)).ok(),
                _ => None,
            });
            let error = error.remedied_by([]);
            let advised = |wider| {
                ParseError::out_of_range(format!("{error}; for a wider register, write {wider}"))
            };
            wider.map(advised).unwrap_or(error)
        })
    }
}

/// Reads TAPS that can be walked.
impl FromStr for Jungle {
    type Err = ParseError;

    fn from_str(typed: &str) -> Result<Self, ParseError> {
        let register =
            parse_plain(typed, Some(WordWidth::BYTE)).map_err(|error| error.remedied_by([]))?;
        Jungle::new(register).map_err(|reason| {
            ParseError::no_jungle(format!("taps {} cannot be walked: {reason}", register.taps()))
        })
    }
}

fn parse_plain(typed: &str, width: Option<WordWidth>) -> Result<Register, ParseError> {
    let taps = Taps::parse(typed)?;
    let kind = Kind { gate: taps.gate().unwrap_or(Gate::Xor), ..Kind::PLAIN };
    let context = Context {
        typed,
        convention: &Convention::PITFALL,
        kind,
        width,
        usual_width: WordWidth::BYTE,
    };
    let fault = || format!("{} is not an XOR register of 2 to 16 bits", quoted(typed));
    context.wire(&taps)?.register().ok_or_else(|| ParseError::out_of_range(fault()))
}

impl Context<'_> {
    pub fn wire(self, taps: &Taps) -> Result<Lfsr, ParseError> {
        let Convention { tap_list, writes, .. } = *self.convention;
        let lists_cells = self.convention.lists_cells();
        match *taps {
            Taps::List(ref cells) if lists_cells => Ok(self.of_cells(self.listed_cells(cells)?)),
            Taps::Mask(mask) if lists_cells => Ok(self.of_cells(self.masked_cells(mask.value)?)),
            Taps::Algebra(Algebra::Polynomial(terms)) if lists_cells && !terms.has(0) => {
                let fault = "lacks the +1 that ends a feedback polynomial";
                Err(ParseError::ambiguous(fault).about(self.typed))
            }
            // Paar and Pelzl list the coefficients from x^(n-1) down, and leave out x^n.
            Taps::Coefficients(ref bits) if writes == PolynomialKind::Characteristic => {
                let lower = Word::from_digits(bits)
                    .ok_or_else(|| ParseError::out_of_range("a register is 2 to 64 bits wide"))?;
                let terms = Polynomial(1 << lower.width().get() | u128::from(lower.value()));
                Ok(self.kind.wired(lower.width(), terms))
            }
            Taps::Coefficients(_) => Err(ParseError::ambiguous(
                "is not a list of taps; if these are coefficients, write the polynomial",
            )
            .about(self.typed)
            .remedied_by([Remedy::Compare])),
            Taps::List(ref list) => {
                let shift = u32::from(tap_list == TapList::Places { first: 0 });
                let powers = list.iter().map(|number| number.saturating_add(shift)).collect_vec();
                // A book's list leaves the exponent 0 unsaid.
                self.of_book(Polynomial(algebra::of_powers(&powers)?.0 | 1))
            }
            Taps::Mask(mask) if writes == PolynomialKind::Feedback => {
                self.of_book(Polynomial(mask.value.saturating_mul(2)))
            }
            Taps::Mask(mask) => self.of_book(Polynomial(mask.value)),
            Taps::Algebra(Algebra::Polynomial(terms)) => self.of_terms(terms, writes),
            Taps::Algebra(Algebra::Delays(terms) | Algebra::Recurrence(terms, _)) => {
                self.of_terms(terms, PolynomialKind::Feedback)
            }
            Taps::Algebra(Algebra::Padded(length, _))
                if self.width.is_some_and(|width| width != length) =>
            {
                Err(ParseError::ambiguous(format!(
                    "its length is {length}, but the register has another width"
                )))
            }
            Taps::Algebra(Algebra::Padded(length, terms)) => {
                Self { width: Some(length), ..self }.of_terms(terms, PolynomialKind::Feedback)
            }
        }
    }

    fn of_cells(self, taps: Word) -> Lfsr {
        match self.convention.tap_list {
            TapList::OwnCells => Lfsr { kind: self.kind, taps },
            _ => Lfsr { kind: Kind::PLAIN, taps }.twin(self.kind),
        }
    }

    fn of_book(self, terms: Polynomial) -> Result<Lfsr, ParseError> {
        let TapList::Places { .. } = self.convention.tap_list else {
            return self.of_terms(terms, self.convention.writes);
        };
        match self.width {
            Some(width) => {
                self.of_terms(Polynomial(terms.0 | 1 << width.get()), PolynomialKind::Feedback)
            }
            None if (terms.0 >> 1).count_ones() > 1 => {
                self.of_terms(terms, PolynomialKind::Feedback)
            }
            None => Err(ParseError::ambiguous(
                "this convention takes the width from the seed: write out its bits, or give the width",
            )),
        }
    }

    fn of_terms(self, terms: Polynomial, writes: PolynomialKind) -> Result<Lfsr, ParseError> {
        let degree = terms.degree();
        let widest = self.width.unwrap_or(WordWidth::MAX);
        if degree > widest.get() {
            let fault = format!("x^{degree} is out of range: {widest} bits go up to x^{widest}");
            return Err(ParseError::out_of_range(fault));
        }
        let width = self.width.or(WordWidth::new(degree)).unwrap_or(WordWidth::MIN);
        Ok(self.kind.wired(
            width,
            if writes == PolynomialKind::Feedback { terms.reciprocal(width) } else { terms },
        ))
    }

    fn masked_cells(self, mask: u128) -> Result<Word, ParseError> {
        let width = self.width.unwrap_or(self.usual_width);
        fit(mask, width, self.typed).map_err(|error| match WordWidth::new(mask.ilog2() + 1) {
            _ if mask >> width.get() == 1 && mask & 1 == 1 => {
                let [feedback, characteristic] =
                    [Polynomial(mask), Polynomial(mask).reciprocal(width)]
                        .map(|terms| Word::truncate(width, (terms.0 >> 1) as u64));
                ParseError::ambiguous(format!(
                    "{error}; if it is the feedback polynomial you mean {feedback}, and if the \
                     characteristic one, {characteristic}"
                ))
            }
            least => error.remedied_by(least.map(Remedy::Width)),
        })
    }

    fn listed_cells(self, cells: &[u32]) -> Result<Word, ParseError> {
        let width = self.width.unwrap_or(self.usual_width);
        if let Some(meant) = likely_spelling(&tidy(self.typed), width) {
            let fault = format!("is not a list of taps; did you mean {meant}?");
            return Err(ParseError::ambiguous(fault).about(self.typed));
        }
        if let Some(twice) = cells.iter().duplicates().next() {
            return Err(ParseError::ambiguous(format!("tap {twice} is given twice")));
        }
        let highest = cells.iter().copied().max().unwrap_or(0);
        if highest < width.get().into() {
            return Ok(Word::truncate(width, cells.iter().map(|cell| 1 << cell).sum()));
        }
        let wider = if highest > width.get().into() {
            WordWidth::new(highest.saturating_add(1))
        } else {
            None
        };
        let from_one: Option<Vec<u32>> = cells.iter().map(|cell| cell.checked_sub(1)).collect();
        let remark = match (from_one, Word::new(width, highest.into())) {
            (Some(lower), _) if highest == u32::from(width.get()) => {
                format!("; counted from 1, they are {}", lower.iter().join(","))
            }
            (_, Some(mask)) if cells.len() == 1 && highest >= WordWidth::MAX.get().into() => {
                let hex = digits(&highest.to_string(), 16).and_then(|hex| Word::new(width, hex));
                let other = hex.map(|hex| format!(", or {hex} if it is hex")).unwrap_or_default();
                format!("; as a mask, write {mask}{other}")
            }
            _ => String::new(),
        };
        let fault =
            format!("tap {highest} is out of range: {width} bits are 0 to {}{remark}", width.top());
        let remedies = wider.map(Remedy::Width).into_iter().chain([Remedy::Compare]);
        Err(ParseError::out_of_range(fault).remedied_by(remedies))
    }
}
