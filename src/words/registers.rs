//! A register and its sums, written the ways that textbooks write them.

use std::fmt;

use itertools::Itertools;

use crate::{
    jungle::Direction,
    lfsr::{Bits, Cycles, Register},
};

impl Register {
    /// Why there is no way back, shown on `state`. `None` if there is one.
    pub(crate) fn collision(self, state: Bits) -> Option<String> {
        let top = self.width().top();
        (!self.is_reversible()).then(|| {
            let (twin, next) = (state.flip(top), self.forwards(state));
            format!(
                "without tap {top}, {state} and {twin} both step to {next}, so there is no way left"
            )
        })
    }

    /// The taps as a list, where the rightmost cell is number `first`.
    pub(crate) fn tap_list(self, first: u8) -> String {
        match self.taps().value() {
            0 => "none".to_owned(),
            _ => self.taps().ones().map(|bit| bit + first).join(","),
        }
    }

    /// The sum that makes the entering bit. With no way left, it is the one for going right.
    pub(crate) fn sum(self, state: Bits, direction: Direction) -> Sum {
        Sum { state, cells: self.sources(direction.time()).unwrap_or(self.taps()) }
    }

    /// The same register in each convention, with the convention's name.
    pub(crate) fn spellings(self) -> [(&'static str, String); 5] {
        [
            ("Taps from 0", self.tap_list(0)),
            ("Taps from 1", self.tap_list(1)),
            ("Mask", format!("{} = 0b{}", self.taps(), self.taps().binary())),
            ("Feedback polynomial", self.feedback_polynomial().to_string()),
            ("Characteristic polynomial", self.characteristic_polynomial().to_string()),
        ]
    }
}

/// The XOR of some cells of a state. Reads as `b7^b5 = 1^0 = 1`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sum {
    pub state: Bits,
    pub cells: Bits,
}

impl Sum {
    pub fn formula(self) -> String {
        match self.cells.value() {
            0 => "nothing".to_owned(),
            _ => self.cells.ones().map(|bit| format!("b{bit}")).join("^"),
        }
    }

    /// The cells' values, as in `1^0`, if there are several.
    pub fn terms(self) -> Option<String> {
        let values = self.cells.ones().map(|bit| self.state.get(bit)).collect_vec();
        (values.len() > 1).then(|| values.iter().join("^"))
    }

    pub fn value(self) -> u8 {
        self.state.parity(self.cells)
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stages = [Some(self.formula()), self.terms(), Some(self.value().to_string())];
        f.pad(&stages.into_iter().flatten().join(" = "))
    }
}

/// Reads as `5 of length 51, 1 of length 1`. A long list says `length` only once.
impl fmt::Display for Cycles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups = self.cycles.iter().enumerate().map(|(index, (length, count))| {
            let unit = if index == 0 || self.cycles.len() <= 3 { "length " } else { "" };
            format!("{count} of {unit}{length}")
        });
        write!(f, "{}", groups.format(", "))?;
        match self.lead_in_states {
            0 => Ok(()),
            states => write!(f, "; {states} states only lead in"),
        }
    }
}
