//! `lfsr compare`.

use std::io::Write;

use clap::Args;

use super::FormatArg;
use crate::{
    cli::{Failure, failure::note},
    export::registers::{first_output, write_comparison},
    lfsr::{self, Kind, Setup},
    notation::{Evidence, Fault, Miss, Printed, Setting, Settings, readings},
};

#[derive(Debug, Args)]
pub struct CompareArgs {
    /// A list, a mask, a polynomial or a recurrence, as the book writes it
    #[arg(long)]
    taps: String,
    /// The first state, as the book writes it
    #[arg(long, value_name = "S")]
    seed: Option<String>,
    /// Bits in the register, 2 to 64 [default: what each reading implies]
    #[arg(long, value_name = "W")]
    width: Option<String>,
    /// The output bits or the first states that the book prints; only readings that give them are listed
    #[arg(long, value_name = "PRINTED")]
    expect: Option<String>,
    #[command(flatten)]
    format: FormatArg,
}

pub fn run(args: CompareArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let CompareArgs { taps, seed, width, expect, format } = args;
    let given = [(Setting::Taps, Some(taps)), (Setting::Seed, seed), (Setting::Width, width)];
    let typed = Settings::parse(given.into_iter().filter_map(|(key, text)| Some((key, text?))))?;
    let Some(expect) = expect else {
        return Ok(write_comparison(&readings(&typed)?, format.format, out)?);
    };
    let printed = Printed::parse(&expect).map_err(Failure::in_argument("--expect"))?;
    let found = printed.search(&typed).map_err(Failure::in_argument("--taps and --seed"))?;
    let fits = found.map_err(|miss| explain(&miss, &printed))?;
    printed.doubt(&fits).into_iter().for_each(|doubt| note(&Fault::new(doubt, [])));
    let rows = Vec::from_iter(fits.into_iter().map(|fit| (fit.added, fit.setup)));
    Ok(write_comparison(&rows, format.format, out)?)
}

fn explain(Miss { added, setup, place, gives }: &Miss, printed: &Printed) -> Failure {
    let mut lines = vec![
        "no reading of these taps and this seed gives that".to_owned(),
        format!("The nearest is {}, which first differs at {place}.", added.flags()),
    ];
    if let Some(bits) = printed.bits.as_ref().filter(|_| *gives == Evidence::Output) {
        lines.push(format!("It gives {}.", first_output(setup, bits.len())));
        lines.extend(lfsr::recover(bits, Kind::PLAIN).ok().map(|found| {
            let options = Settings::of(Setup::plain(found.lfsr, found.seed)).flags();
            let doubt =
                if found.spare_bits == 0 { ", with no bits left over to check it" } else { "" };
            format!("From the bits alone, `pitfall81 lfsr recover` finds {options}{doubt}.")
        }));
    } else {
        let states = setup.lfsr.states(setup.state).take(5).map(|state| state.binary());
        lines.push(format!("Its states are {}.", Vec::from_iter(states).join(" ")));
    }
    Failure::Explained(lines)
}
