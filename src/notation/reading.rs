//! Reading a register's settings: the register, and what there is to say about it.

use std::{fmt, str::FromStr};

use super::{Fault, Misread, ParseError, Printed, Setting, Settings};
use crate::{
    jungle::Jungle,
    lfsr::{Setup, ShiftRegister},
};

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
        Settings::of(self.0).fmt(f)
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
        let setup = self.setup_over(base).map_err(|Misread { setting, error }| {
            let remedies = Vec::from_iter(
                self.as_code(base).into_iter().chain(error.fault().remedies().to_vec()),
            );
            let is_seeds = setting == Setting::Seed;
            Misread { setting, error: if is_seeds { error.remedied_by(remedies) } else { error } }
        })?;
        Ok(Reading { setup, warnings: self.warnings(setup, base), guess: self.guess(setup) })
    }

    /// The simplest reading that gives what is printed.
    fn read_expecting(&self, printed: &str) -> Result<Reading, ParseError> {
        let printed = Printed::parse(printed)?;
        let fits = printed.search(self)?.map_err(|miss| {
            ParseError::out_of_range(format!(
                "no reading gives that; the nearest, {}, first differs at {}",
                miss.added, miss.place
            ))
        })?;
        let doubt = printed.doubt(&fits).map(|doubt| Fault::new(doubt, []));
        Ok(Reading { setup: fits[0].setup, warnings: Vec::from_iter(doubt), guess: None })
    }
}
