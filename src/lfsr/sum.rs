//! What the gates do on one step.

use super::{Form, Gate, Heading, Setup};

/// In Galois form, the sum is just the bit that falls out.
#[derive(Clone, Debug)]
pub(crate) struct Sum {
    pub setup: Setup,
    pub cells: Vec<u8>,
    pub gate: Gate,
}

impl Setup {
    /// With no way back, it is the sum for going forwards.
    pub fn sum(&self, heading: Heading) -> Sum {
        let lfsr = self.lfsr.going(heading).unwrap_or(self.lfsr);
        let (cells, gate) = match lfsr.kind.form {
            Form::Fibonacci => (lfsr.taps.ones().collect(), lfsr.kind.gate),
            Form::Galois => (vec![lfsr.exit()], Gate::Xor),
        };
        Sum { setup: *self, cells, gate }
    }
}

impl Sum {
    pub fn value(&self) -> u8 {
        let first = u8::from(self.gate == Gate::Xnor);
        self.cells.iter().fold(first, |sum, &cell| sum ^ self.setup.state.get(cell))
    }
}
