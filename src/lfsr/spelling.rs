//! A register and its sums, written the ways that textbooks write them.

use std::fmt;

use itertools::Itertools;

use super::{Bits, Direction, Register};

impl Register {
    /// The taps as a list, where the rightmost cell is number `first`.
    pub(crate) fn tap_list(self, first: u8) -> String {
        match self.taps().value() {
            0 => "none".to_owned(),
            _ => self.taps().ones().map(|bit| bit + first).join(","),
        }
    }

    /// The sum that makes the entering bit. With no way left, it is the one for going right.
    pub(crate) fn sum(self, state: Bits, direction: Direction) -> Sum {
        Sum { state, cells: self.sources(direction).unwrap_or(self.taps()) }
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
