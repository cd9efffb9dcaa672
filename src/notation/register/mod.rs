//! From what a user types to a register. The stages, in order:
//!
//! 1. `line` parts a line such as `paar x^3+x+1 seed 100` into named settings. Options and links
//!    come named already.
//! 2. `settings` parses each one's text, by the grammars in `taps`, `polynomial`, `recurrence` and
//!    `seed`. They use every character or refuse it, and do not yet know what the numbers mean.
//! 3. `resolve` applies a book's convention to give a register, and `wire` does that for its taps.
//! 4. `warn` says what was probably not meant.
//!
//! If the convention is unknown, `readings` lists the ways to read the settings, `printed` parses
//! what the book prints, and `fit` keeps the readings that give it.

mod algebra;
#[cfg(test)]
mod claims;
mod fit;
mod line;
mod polynomial;
mod printed;
mod readings;
mod recurrence;
mod resolve;
mod seed;
mod settings;
mod taps;
#[cfg(test)]
mod tests;
mod warn;
mod wire;

use std::{fmt, str::FromStr};

pub use fit::{Evidence, Miss};
pub use printed::Printed;
pub use readings::usual_readings;
pub use settings::{Misread, Setting, Settings};

use super::{Fault, ParseError};
use crate::{
    jungle::Jungle,
    lfsr::{Setup, ShiftRegister},
};

/// A register, and what there is to say about how it was read.
#[derive(Clone, Debug)]
pub struct Reading {
    pub setup: Setup,
    pub warnings: Vec<Fault>,
    /// How a polynomial was read, if that was a guess.
    pub guess: Option<Fault>,
}

impl FromStr for ShiftRegister {
    type Err = ParseError;

    fn from_str(line: &str) -> Result<Self, ParseError> {
        Ok(Self(Settings::from_line(line)?.read()?.setup))
    }
}

impl fmt::Display for ShiftRegister {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Settings::of(self.0).to_string())
    }
}

impl Settings {
    /// Whatever is not given is as in Pitfall's register.
    pub fn read(&self) -> Result<Reading, Misread> {
        self.read_over(Jungle::first_setup())
    }

    /// Whatever is not given is as in `base`.
    pub fn read_over(&self, base: Setup) -> Result<Reading, Misread> {
        if let Some(printed) = &self.expect {
            return self
                .read_expecting(printed)
                .map_err(|error| Misread { setting: Setting::Expect, error });
        }
        let setup = self.setup_over(base).map_err(|misread| self.advised(misread, base))?;
        Ok(Reading { setup, warnings: self.warnings(setup, base), guess: self.guess(setup) })
    }

    /// The simplest reading that gives what is printed.
    fn read_expecting(&self, printed: &str) -> Result<Reading, ParseError> {
        let fits = Printed::parse(printed)?.search(self)?.map_err(|miss| {
            ParseError::out_of_range(format!(
                "no reading gives that; the nearest, {}, first differs at {}",
                miss.added, miss.place
            ))
        })?;
        Ok(Reading { setup: fits.readings[0].1, warnings: fits.notes, guess: None })
    }
}
