//! A register's diagram for the printer.

use askama::Template;

use crate::lfsr::{Form, Gate, Kind, Setup, Shift};

#[derive(Template)]
#[template(path = "diagram.html")]
pub struct Diagram {
    pub setup: Setup,
    pub shows: Shows,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shows {
    All,
    /// No bits.
    Wires,
    /// No wires either, for the pupil to add.
    Cells,
}

impl Diagram {
    pub fn new(setup: &Setup, shows: Shows) -> Self {
        Self { setup: *setup, shows }
    }

    fn kind(&self) -> Kind {
        self.setup.lfsr.kind
    }

    /// From one cell to the next. Galois form needs room for a gate between them.
    fn pitch(&self) -> usize {
        if self.kind().form == Form::Galois { 40 } else { 24 }
    }

    /// Where the last cell ends.
    fn end(&self) -> usize {
        20 + usize::from(self.setup.lfsr.width().top()) * self.pitch() + 24
    }

    fn width(&self) -> usize {
        self.end() + 20
    }

    fn millimetres(&self) -> f64 {
        (self.width() * if self.kind().form == Form::Galois { 23 } else { 30 }) as f64 / 100.0
    }

    /// The gate at each cell, from the one whose bit falls out. A Fibonacci register inverts only
    /// its last gate.
    fn gates(&self) -> Vec<Option<Gate>> {
        let lfsr = self.setup.lfsr;
        let cells = (0..lfsr.width().get()).map(|places| lfsr.exit().abs_diff(places));
        let has_gate = |&cell: &u8| {
            lfsr.taps.has(cell) && cell != lfsr.reversing_tap() && self.shows != Shows::Cells
        };
        let last = cells.clone().rfind(has_gate);
        let kind = |cell| {
            if lfsr.kind.form == Form::Galois || Some(cell) == last {
                lfsr.kind.gate
            } else {
                Gate::Xor
            }
        };
        cells.map(|cell| has_gate(&cell).then(|| kind(cell))).collect()
    }
}
