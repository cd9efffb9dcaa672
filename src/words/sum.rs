//! A step's sum, written out: `b7⊕b5 = 1⊕0 = 1`.

use std::fmt;

use itertools::Itertools;

use crate::lfsr::{Gate, Sum};

impl Sum {
    pub fn formula(&self) -> String {
        self.joined(|cell| self.setup.name(cell))
    }

    /// The cells' values, as in `1⊕0`, if there are several.
    pub fn terms(&self) -> Option<String> {
        (self.cells.len() > 1).then(|| self.joined(|cell| self.setup.state.get(cell).to_string()))
    }

    fn joined(&self, term: impl Fn(u8) -> String) -> String {
        let terms = self.cells.iter().copied().map(term).join("⊕");
        let terms = if terms.is_empty() { "nothing" } else { &terms };
        if self.gate == Gate::Xnor { format!("NOT({terms})") } else { terms.to_owned() }
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stages = [Some(self.formula()), self.terms(), Some(self.value().to_string())];
        f.pad(&stages.into_iter().flatten().join(" = "))
    }
}
