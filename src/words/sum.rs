//! What the gates do on one step.

use std::fmt;

use itertools::Itertools;

use crate::lfsr::{Form, Gate, Heading, Lfsr, Setup};

/// Reads as `b7^b5 = 1^0 = 1`. In Galois form, the sum is just the bit that falls out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sum {
    setup: Setup,
    /// The register whose step forwards this is.
    lfsr: Lfsr,
}

impl Setup {
    /// With no way back, it is the sum for going forwards.
    pub(crate) fn sum(&self, heading: Heading) -> Sum {
        Sum { setup: *self, lfsr: self.lfsr.going(heading).unwrap_or(self.lfsr) }
    }
}

impl Sum {
    pub fn formula(self) -> String {
        self.joined(|cell| self.setup.name(cell))
    }

    /// The cells' values, as in `1^0`, if there are several.
    pub fn terms(self) -> Option<String> {
        (self.cells().len() > 1).then(|| self.joined(|cell| self.setup.state.get(cell).to_string()))
    }

    pub fn value(self) -> u8 {
        let inverts = u8::from(self.is_inverted());
        self.cells().into_iter().fold(inverts, |sum, cell| sum ^ self.setup.state.get(cell))
    }

    fn cells(self) -> Vec<u8> {
        match self.lfsr.kind.form {
            Form::Fibonacci => self.lfsr.taps.ones().collect(),
            Form::Galois => vec![self.lfsr.exit()],
        }
    }

    fn is_inverted(self) -> bool {
        (self.lfsr.kind.form, self.lfsr.kind.gate) == (Form::Fibonacci, Gate::Xnor)
    }

    fn joined(self, term: impl Fn(u8) -> String) -> String {
        let terms = self.cells().into_iter().map(term).join("^");
        let terms = if terms.is_empty() { "nothing" } else { &terms };
        if self.is_inverted() { format!("NOT({terms})") } else { terms.to_owned() }
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stages = [Some(self.formula()), self.terms(), Some(self.value().to_string())];
        f.pad(&stages.into_iter().flatten().join(" = "))
    }
}
