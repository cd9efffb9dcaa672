//! How books write a register. Each convention is a row of data.

use super::{Form, Gate, Kind, Lfsr, Output, Polynomial, Shift, Word};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Convention {
    pub name: &'static str,
    pub kind: Kind,
    pub writes: Writes,
    pub numbers: Numbers,
    /// A cell's name is this letter and its number.
    pub letter: char,
    pub numbering: Numbering,
}

/// Which of a register's two polynomials the book means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Writes {
    Feedback,
    Characteristic,
}

/// What the numbers in a list of taps are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Numbers {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Numbering {
    FromZero,
    /// By the term of the feedback polynomial that a tap there would be.
    ByExponent,
}

/// A register in some state, as some book writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub convention: &'static Convention,
    pub lfsr: Lfsr,
    pub state: Word,
}

impl Convention {
    pub const PITFALL: Self = Self {
        name: "pitfall",
        kind: Kind::PLAIN,
        writes: Writes::Feedback,
        numbers: Numbers::PlainCells,
        letter: 'b',
        numbering: Numbering::FromZero,
    };
    /// The default, once a shift or a gate is given: a register copied from source code.
    pub const CODE: Self = Self { numbers: Numbers::OwnCells, ..Self::PITFALL };
    const HANDBOOK: Self = Self {
        name: "handbook",
        kind: Kind { shift: Shift::Right, ..Kind::PLAIN },
        numbers: Numbers::Exponents,
        letter: 's',
        ..Self::PITFALL
    };
    const PRINCETON: Self = Self {
        name: "princeton",
        kind: Kind { output: Output::Entering, ..Kind::PLAIN },
        numbers: Numbers::Places { first: 1 },
        numbering: Numbering::ByExponent,
        ..Self::PITFALL
    };

    pub const ALL: [&Self; 8] = [
        &Self::PITFALL,
        &Self { name: "paar", writes: Writes::Characteristic, ..Self::HANDBOOK },
        &Self::HANDBOOK,
        &Self {
            name: "wikipedia",
            letter: 'b',
            numbering: Numbering::ByExponent,
            ..Self::HANDBOOK
        },
        &Self {
            name: "xilinx",
            kind: Kind { gate: Gate::Xnor, ..Kind::PLAIN },
            letter: 'Q',
            numbering: Numbering::ByExponent,
            ..Self::HANDBOOK
        },
        &Self::PRINCETON,
        &Self {
            name: "princeton-old",
            numbers: Numbers::Places { first: 0 },
            numbering: Numbering::FromZero,
            ..Self::PRINCETON
        },
        &Self {
            name: "scrambler",
            kind: Kind { form: Form::Galois, ..Kind::PLAIN },
            writes: Writes::Characteristic,
            letter: 'D',
            ..Self::HANDBOOK
        },
    ];

    pub const fn is_default(&self) -> bool {
        matches!(self.numbers, Numbers::PlainCells | Numbers::OwnCells)
    }

    pub fn polynomial(&self, lfsr: Lfsr) -> Polynomial {
        match self.writes {
            Writes::Feedback => lfsr.feedback(),
            Writes::Characteristic => lfsr.characteristic(),
        }
    }

    /// The taps as the list that this convention would read, highest first.
    pub fn list(&self, lfsr: Lfsr) -> Vec<u8> {
        let less = |by: u8| lfsr.feedback().powers().filter(|&k| k > 0).map(|k| k - by).collect();
        match (self.numbers, self.writes) {
            (Numbers::OwnCells, _) => lfsr.taps.ones().collect(),
            (_, Writes::Characteristic) => lfsr.characteristic().powers().collect(),
            (Numbers::PlainCells, _) => less(1),
            (Numbers::Places { first }, _) => less(1 - first),
            (Numbers::Exponents, _) => less(0),
        }
    }

    /// The taps as the mask that this convention would read.
    pub fn mask(&self, lfsr: Lfsr) -> String {
        match (self.numbers, self.writes) {
            (Numbers::OwnCells, _) => lfsr.taps.to_string(),
            (_, Writes::Feedback) => lfsr.twin(Kind::PLAIN).taps.to_string(),
            (_, Writes::Characteristic) => format!("{:#X}", lfsr.characteristic().0),
        }
    }
}

impl Setup {
    pub fn plain(lfsr: Lfsr, state: Word) -> Self {
        Self { convention: &Convention::PITFALL, lfsr, state }
    }

    pub fn at(self, state: Word) -> Self {
        Self { state, ..self }
    }

    /// The number that the book gives a cell.
    pub fn number(&self, cell: u8) -> u8 {
        let width = self.lfsr.width();
        let term = self.lfsr.kind.in_term_order(Word::truncate(width, 1 << cell));
        match self.convention.numbering {
            Numbering::FromZero => cell,
            Numbering::ByExponent => width.get() - term.value().trailing_zeros() as u8,
        }
    }

    /// The same output from the same polynomials in a register of another form.
    pub fn twin(&self, form: Form) -> Option<Self> {
        let lfsr = self.lfsr.twin(Kind { form, output: Output::Leaving, ..self.lfsr.kind });
        let output: Vec<u8> = self.lfsr.stream(self.state).take(130).collect();
        Some(Self { lfsr, state: lfsr.state_giving(&output)?, ..*self })
    }
}
