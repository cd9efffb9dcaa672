//! A register and its sums, written the ways that textbooks write them.

use std::fmt;

use itertools::Itertools;

use super::{Bits, Register};

impl Register {
    /// The taps as a list, where the rightmost cell is number `first`.
    pub(crate) fn tap_list(self, first: u8) -> String {
        match self.taps().value() {
            0 => "none".to_owned(),
            _ => self.taps().ones().map(|bit| bit + first).join(","),
        }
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
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = ", self.formula())?;
        if self.cells.ones().count() > 1 {
            write!(f, "{} = ", self.cells.ones().map(|bit| self.state.get(bit)).format("^"))?;
        }
        write!(f, "{}", self.state.parity(self.cells))
    }
}
