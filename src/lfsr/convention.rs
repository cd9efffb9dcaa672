//! How books write a register. Each convention is a row of data.

use super::{Form, Gate, Kind, Lfsr, Output, Polynomial, Shift};
use crate::named::named;

#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct Convention {
    pub name: &'static str,
    pub kind: Kind,
    pub writes: PolynomialKind,
    pub tap_list: TapList,
    /// A cell's name is this letter and its number.
    pub letter: char,
    pub numbering: CellNumbering,
}

named! {
    /// Which of a register's two polynomials the book means.
    pub(crate) enum PolynomialKind {
        Feedback = "feedback",
        Characteristic = "characteristic",
    }
}

/// What the numbers in a list of taps are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TapList {
    /// The cells of the plain register with the same polynomials.
    PlainCells,
    /// The cells that this very register reads or toggles.
    OwnCells,
    Exponents,
    /// Places in the seed, from `first` at the right. The seed's length is an exponent too.
    Places {
        first: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CellNumbering {
    FromZero,
    /// By the term of the feedback polynomial that a tap there would be.
    ByExponent,
}

impl Convention {
    pub const PITFALL: Self = Self {
        name: "pitfall",
        kind: Kind::PLAIN,
        writes: PolynomialKind::Feedback,
        tap_list: TapList::PlainCells,
        letter: 'b',
        numbering: CellNumbering::FromZero,
    };
    /// A register copied from source code. It is the default once a shift or XNOR is given.
    pub const CODE: Self = Self { name: "code", tap_list: TapList::OwnCells, ..Self::PITFALL };
    const HANDBOOK: Self = Self {
        name: "handbook",
        kind: Kind { shift: Shift::Right, ..Kind::PLAIN },
        tap_list: TapList::Exponents,
        letter: 's',
        ..Self::PITFALL
    };
    pub const WIKIPEDIA: Self = Self {
        name: "wikipedia",
        letter: 'b',
        numbering: CellNumbering::ByExponent,
        ..Self::HANDBOOK
    };
    const PRINCETON: Self = Self {
        name: "princeton",
        kind: Kind { output: Output::Entering, ..Kind::PLAIN },
        tap_list: TapList::Places { first: 1 },
        numbering: CellNumbering::ByExponent,
        ..Self::PITFALL
    };

    /// The game's, and the books'.
    pub const ALL: [&Self; 8] = [
        &Self::PITFALL,
        &Self { name: "paar", writes: PolynomialKind::Characteristic, ..Self::HANDBOOK },
        &Self::HANDBOOK,
        &Self::WIKIPEDIA,
        &Self {
            name: "xilinx",
            kind: Kind { gate: Gate::Xnor, ..Kind::PLAIN },
            letter: 'Q',
            numbering: CellNumbering::ByExponent,
            ..Self::HANDBOOK
        },
        &Self::PRINCETON,
        &Self {
            name: "princeton-old",
            tap_list: TapList::Places { first: 0 },
            numbering: CellNumbering::FromZero,
            ..Self::PRINCETON
        },
        &Self {
            name: "scrambler",
            kind: Kind { form: Form::Galois, ..Kind::PLAIN },
            writes: PolynomialKind::Characteristic,
            letter: 'D',
            ..Self::HANDBOOK
        },
    ];

    /// Every name that a register's settings take.
    pub fn choices() -> [(&'static str, &'static Self); Self::ALL.len() + 1] {
        let at = |index| Self::ALL.get(index).copied().unwrap_or(&Self::CODE);
        std::array::from_fn(|index| (at(index).name, at(index)))
    }

    /// Whether a list or a mask names cells, as in Pitfall's own convention, and not terms.
    pub const fn lists_cells(&self) -> bool {
        matches!(self.tap_list, TapList::PlainCells | TapList::OwnCells)
    }

    /// Whether a list or a mask can name these taps. A book's always implies the last one.
    pub const fn can_list(&self, lfsr: Lfsr) -> bool {
        self.lists_cells() || lfsr.is_reversible()
    }

    pub fn polynomial(&self, lfsr: Lfsr) -> Polynomial {
        match self.writes {
            PolynomialKind::Feedback => lfsr.feedback(),
            PolynomialKind::Characteristic => lfsr.characteristic(),
        }
    }

    /// The taps as the list that this convention would read, highest first.
    pub fn list(&self, lfsr: Lfsr) -> Vec<u8> {
        let less = |by: u8| lfsr.feedback().powers().filter(|&k| k > 0).map(|k| k - by).collect();
        match (self.tap_list, self.writes) {
            (TapList::OwnCells, _) => lfsr.taps.ones().collect(),
            (_, PolynomialKind::Characteristic) => lfsr.characteristic().powers().collect(),
            (TapList::PlainCells, _) => less(1),
            (TapList::Places { first }, _) => less(1 - first),
            (TapList::Exponents, _) => less(0),
        }
    }

    /// The taps as the mask that this convention would read.
    pub fn mask(&self, lfsr: Lfsr) -> String {
        match (self.tap_list, self.writes) {
            (TapList::OwnCells, _) => lfsr.taps.to_string(),
            (_, PolynomialKind::Feedback) => lfsr.twin(Kind::PLAIN).taps.to_string(),
            (_, PolynomialKind::Characteristic) => format!("{:#X}", lfsr.characteristic().0),
        }
    }
}
