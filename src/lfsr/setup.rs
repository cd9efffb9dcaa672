//! A register in some state, as some book writes it.
//!
//! Two layers above add to it: `words/registers.rs` names it, and `jungle/setup.rs` finds its room.

use super::{Convention, Form, Kind, Lfsr, Output, Word, WordWidth, convention::CellNumbering};

/// Two registers of any width that agree on this many bits agree for ever. XNOR adds one to a
/// register's linear complexity.
pub const DECIDING_BITS: usize = 2 * (WordWidth::MAX.get() as usize + 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Setup {
    pub convention: &'static Convention,
    pub lfsr: Lfsr,
    pub state: Word,
}

impl Setup {
    pub fn plain(lfsr: Lfsr, state: Word) -> Self {
        Self { convention: &Convention::PITFALL, lfsr, state }
    }

    pub fn at(self, state: Word) -> Self {
        Self { state, ..self }
    }

    /// One step later.
    pub fn stepped(self) -> Self {
        self.at(self.lfsr.next(self.state))
    }

    /// The number that the book gives a cell.
    pub fn number(&self, cell: u8) -> u8 {
        let width = self.lfsr.width();
        let term = self.lfsr.kind.in_term_order(Word::truncate(width, 1 << cell));
        match self.convention.numbering {
            CellNumbering::FromZero => cell,
            CellNumbering::ByExponent => width.get() - term.value().trailing_zeros() as u8,
        }
    }

    /// The same output from the same polynomials in a register of another form.
    pub fn twin(&self, form: Form) -> Option<Self> {
        let is_inverted = self.lfsr.kind.output.inversion() == 1;
        let output = if is_inverted { Output::NotLeaving } else { Output::Leaving };
        let lfsr = self.lfsr.twin(Kind { form, output, ..self.lfsr.kind });
        let output: Vec<u8> = self.lfsr.stream(self.state).take(DECIDING_BITS).collect();
        Some(Self { lfsr, state: lfsr.state_giving(&output)?, ..*self })
    }
}
