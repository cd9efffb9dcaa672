//! A register, written the ways that textbooks write it.

use std::fmt;

use itertools::Itertools;

use crate::lfsr::{Form, Gate, Heading, Kind, Lfsr, Output, Register, Setup};

impl Gate {
    pub(crate) fn capitals(self) -> String {
        self.name().to_uppercase()
    }

    pub(crate) fn sign(self) -> char {
        if self == Self::Xor { '⊕' } else { '⊙' }
    }
}

/// Its feedback polynomial, as in `x^4+x^3+1`. With no way back that hides the width, so it reads
/// as `<8, x^4+x^3+1>`. Either parses to the same register.
impl fmt::Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let feedback = Lfsr::from(*self).feedback();
        f.pad(&if self.is_reversible() {
            feedback.to_string()
        } else {
            format!("<{}, {feedback}>", self.width())
        })
    }
}

impl Lfsr {
    /// The rule that the output obeys: `s[i+3] = s[i+1] ^ s[i]`.
    pub(crate) fn recurrence(self) -> String {
        self.recurrence_with(" ^ ")
    }

    /// The same with another sign for XOR, and any spaces round it.
    pub(crate) fn recurrence_with(self, xor: &str) -> String {
        let term =
            |offset: u8| if offset == 0 { "s[i]".to_owned() } else { format!("s[i+{offset}]") };
        let terms = self.characteristic().powers().skip(1).map(term);
        let sum = terms.chain(self.inverts().then(|| "1".to_owned())).join(xor);
        format!("{} = {}", term(self.width().get()), if sum.is_empty() { "0" } else { &sum })
    }

    /// The taps of the plain register with its polynomials, whose rightmost cell is number `first`.
    pub(crate) fn tap_list(self, first: u8) -> String {
        let list = self.twin(Kind::PLAIN).taps.ones().map(|bit| bit + first).join(",");
        if list.is_empty() { "none".to_owned() } else { list }
    }
}

impl Setup {
    /// What the book calls a cell: `b7`, `Q4`.
    pub(crate) fn name(&self, cell: u8) -> String {
        format!("{}{}", self.convention.letter, self.number(cell))
    }

    /// Its tapped cells, as in `b7, b5`.
    pub(crate) fn tap_names(&self) -> String {
        self.lfsr.taps.ones().map(|cell| self.name(cell)).join(", ")
    }

    /// A Fibonacci register's new bit, as in `b7^b5`. The worksheets write XOR as code does.
    pub(crate) fn formula(&self, heading: Heading) -> String {
        let going = self.lfsr.going(heading).unwrap_or(self.lfsr);
        let terms = going.taps.ones().map(|cell| self.name(cell)).join("^");
        if going.kind.gate == Gate::Xnor { format!("NOT({terms})") } else { terms }
    }

    /// That formula's bits and its value, as in `1⊕0 = 1`.
    pub(crate) fn working(&self, heading: Heading, xor: &str) -> String {
        let going = self.lfsr.going(heading).unwrap_or(self.lfsr);
        let terms = going.taps.ones().map(|cell| self.state.get(cell)).join(xor);
        format!("{terms} = {}", going.new_bit(self.state))
    }

    /// How to take a step by hand.
    pub(crate) fn rule(&self, heading: Heading) -> String {
        let going = self.lfsr.going(heading).unwrap_or(self.lfsr);
        let (way, entry) = (going.kind.shift.name(), self.name(going.entry()));
        let gated = going.taps.ones().filter(|&cell| cell != going.entry());
        match going.kind.form {
            Form::Fibonacci => format!(
                "shift {way}. The new {entry} is {} of the old state.",
                self.formula(heading)
            ),
            Form::Galois => format!(
                "shift {way}. The bit that falls out enters {entry}. If it is {}, then flip {}.",
                u8::from(going.kind.gate == Gate::Xor),
                gated.map(|cell| self.name(cell)).join(", ")
            ),
        }
    }

    /// Why there is no way back, shown on its state. `None` if there is one.
    pub(crate) fn collision(&self) -> Option<String> {
        let Self { lfsr, state, .. } = *self;
        let (tap, other, next) =
            (self.number(lfsr.reversing_tap()), lfsr.colliding_state(state)?, lfsr.next(state));
        Some(format!(
            "without tap {tap}, {state} and {other} both step to {next}, so there is no way back"
        ))
    }

    /// What was understood, in words that no convention can change.
    pub(crate) fn description(&self) -> [(&'static str, String); 4] {
        let Self { lfsr, state, convention } = *self;
        let Kind { shift, form, gate, output } = lfsr.kind;
        let [left, right, entry, exit] =
            [lfsr.width().top(), 0, lfsr.entry(), lfsr.exit()].map(|cell| self.name(cell));
        let cells = self.tap_names();
        let cells = if cells.is_empty() { "no cells" } else { &cells };
        let feedback = match (form, gate) {
            (Form::Fibonacci, _) => {
                format!("Fibonacci form: the {} of {cells} enters {entry}", gate.capitals())
            }
            (Form::Galois, Gate::Xor) => format!("Galois form: a 1 out of {exit} toggles {cells}"),
            (Form::Galois, Gate::Xnor) => {
                format!("Galois form: {exit} feeds {cells}, with XNOR between cells")
            }
        };
        let output = match output {
            Output::Leaving => format!("what leaves {exit}"),
            Output::Entering => format!("what enters {entry}"),
            Output::NotLeaving => format!("NOT what leaves {exit}"),
            Output::NotEntering => format!("NOT what enters {entry}"),
        };
        let shape = format!("{} bits, {left} to {right}, shifting {}", lfsr.width(), shift.name());
        [
            ("Register", format!("{shape} ({} convention)", convention.name)),
            ("Taps", feedback),
            ("Recurrence", format!("{}, where s is {output}", lfsr.recurrence())),
            ("Seed", format!("{state} = 0b{}", state.binary())),
        ]
    }

    /// The same wiring in five notations. For any but the plain kind, the first three say what
    /// to type in its own convention.
    pub(crate) fn spellings(&self) -> [(&'static str, String); 5] {
        let Self { lfsr, convention, .. } = *self;
        let listed =
            |text| if convention.can_list(lfsr) { text } else { "none in this book".to_owned() };
        let [first, second, mask] = if lfsr.kind == Kind::PLAIN && convention.lists_cells() {
            [
                ("Taps from 0", lfsr.tap_list(0)),
                ("Taps from 1", lfsr.tap_list(1)),
                ("Mask", format!("{} = 0b{}", lfsr.taps, lfsr.taps.binary())),
            ]
        } else {
            [
                ("Tap list", listed(convention.list(lfsr).iter().join(","))),
                ("Tapped bits, from 0", lfsr.taps.ones().join(",")),
                ("Mask", listed(convention.mask(lfsr))),
            ]
        };
        [
            first,
            second,
            mask,
            ("Feedback polynomial", lfsr.feedback().to_string()),
            ("Characteristic polynomial", lfsr.characteristic().to_string()),
        ]
    }
}
