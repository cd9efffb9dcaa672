//! Source code that steps a register, worked out from its wiring.
//!
//! Each language only knows how to step forwards. A step back is a step forwards in the mirrored
//! register.

mod c;
mod mos6502;
mod z80;

use std::{fmt::Display, str::FromStr};

use crate::{
    lfsr::{Form, Heading, Lfsr, Orbit, Setup, Word},
    named::named,
};

/// Comments are wrapped to this many columns.
const LINE: usize = 78;

named! {
    pub enum Language {
        Z80 = "z80",
        Mos6502 = "6502",
        C = "c",
    }
}

/// What the routines' names start with.
#[derive(Clone, Debug)]
pub struct Name(String);

impl FromStr for Name {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_name = text.starts_with(|c: char| c.is_ascii_alphabetic())
            && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let advice = "a name is a letter, and then letters, digits and underscores";
        is_name.then(|| Self(text.to_owned())).ok_or(advice)
    }
}

impl Name {
    /// z80asm reads `call c_forwards` as a call on the condition `c`.
    pub fn starts_with_z80_condition(&self) -> bool {
        let first_word = self.0.split('_').next().unwrap_or_default().to_lowercase();
        ["c", "nc", "z", "nz", "m", "p", "pe", "po"].contains(&first_word.as_str())
    }
}

/// A routine that takes the state in A, and leaves the next one there.
pub struct Routine {
    pub instructions: Vec<String>,
    /// What it changes besides A.
    pub changes: &'static str,
}

impl Language {
    /// A whole file, for a register of 8 bits unless the language is C.
    pub fn source(self, setup: &Setup, name: &Name) -> String {
        let [register, taps, _, seed] = setup.description();
        let Orbit { period, .. } = Orbit::of(setup.lfsr, setup.state);
        let about = [register, taps, seed, ("Period", format!("{period}, from that seed"))]
            .map(|(name, text)| self.comment(&format!("{name}: {text}.")));
        let mut parts = vec![about.concat()];
        // Assembly has no directives, so its place is the including program's to give.
        if self == Self::C {
            parts.push("#include <stdint.h>\n".to_owned());
        }
        for heading in [Heading::Forwards, Heading::Back] {
            parts.extend(setup.lfsr.going(heading).map(|lfsr| self.routine(lfsr, name, heading)));
        }
        let reason = setup.collision();
        parts.extend(
            reason.map(|why| self.comment(&format!("There is no {}_back: {why}.", name.0))),
        );
        parts.join("\n")
    }

    fn routine(self, lfsr: Lfsr, name: &Name, heading: Heading) -> String {
        let name = format!("{}_{heading}", name.0);
        let Routine { instructions, changes } = match (self, lfsr.kind.form) {
            (Self::Z80, Form::Fibonacci) => z80::fibonacci(lfsr),
            (Self::Z80, Form::Galois) => z80::galois(lfsr),
            (Self::Mos6502, Form::Fibonacci) => mos6502::fibonacci(lfsr),
            (Self::Mos6502, Form::Galois) => mos6502::galois(lfsr),
            (Self::C, _) => {
                let about = format!("Returns the {}-bit state one step {heading}.", lfsr.width());
                return self.comment(&about) + &c::function(&name, lfsr);
            }
        };
        let about = format!("Takes the state in A one step {heading}. Also changes {changes}.");
        format!("{}{name}:\n{}\n", self.comment(&about), instructions.join("\n"))
    }

    fn comment(self, text: &str) -> String {
        let mark = if self == Self::C { "// " } else { "; " };
        let lines = textwrap::wrap(text, LINE - mark.len());
        lines.iter().map(|line| format!("{mark}{line}\n")).collect()
    }
}

/// One line of assembly.
fn line(code: impl Display, comment: &str) -> String {
    if comment.is_empty() {
        format!("        {code}")
    } else {
        format!("        {code:16}; {comment}")
    }
}

/// The cells that XNOR gates invert on every step, which are all that a step leaves of state 0.
fn inverted_cells(lfsr: Lfsr) -> u64 {
    lfsr.next(Word::truncate(lfsr.width(), 0)).value()
}
