//! A step's sum, written out: `b7 ⊕ b5 = 1 ⊕ 0 = 1`.

use itertools::Itertools;

use crate::lfsr::{Gate, Sum};

/// Each method takes the sign to write for XOR, with any spaces round it.
impl Sum {
    pub fn formula(&self, xor: &str) -> String {
        self.joined(xor, |cell| self.setup.name(cell))
    }

    /// The cells' values, as in `1 ⊕ 0`, if there are several.
    pub fn terms(&self, xor: &str) -> Option<String> {
        (self.cells.len() > 1)
            .then(|| self.joined(xor, |cell| self.setup.state.get(cell).to_string()))
    }

    /// The formula, its terms and its value.
    pub fn worked(&self, xor: &str) -> String {
        let stages = [Some(self.formula(xor)), self.terms(xor), Some(self.value().to_string())];
        stages.into_iter().flatten().join(" = ")
    }

    fn joined(&self, xor: &str, term: impl Fn(u8) -> String) -> String {
        let terms = self.cells.iter().copied().map(term).join(xor);
        let terms = if terms.is_empty() { "nothing" } else { &terms };
        if self.gate == Gate::Xnor { format!("NOT({terms})") } else { terms.to_owned() }
    }
}
