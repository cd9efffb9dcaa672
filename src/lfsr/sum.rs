//! What the gates do on one step.

use super::{Gate, Setup};

/// In Galois form, the sum is just the bit that falls out.
#[derive(Clone, Debug)]
pub(crate) struct Sum {
    pub setup: Setup,
    pub cells: Vec<u8>,
    pub gate: Gate,
}

impl Sum {
    pub fn value(&self) -> u8 {
        let first = u8::from(self.gate == Gate::Xnor);
        self.cells.iter().fold(first, |sum, &cell| sum ^ self.setup.state.get(cell))
    }
}
