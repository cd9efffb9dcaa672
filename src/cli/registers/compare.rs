//! `lfsr compare`.

use std::io::Write;

use clap::Args;
use itertools::Itertools;

use super::FormatArg;
use crate::{
    cli::{Failure, failure::note, values::one_of},
    export::registers::{first_output, write_comparison},
    lfsr::{self, Kind, Setup},
    notation::{BitOrder, Evidence, Message, Miss, Printed, Setting, Settings, usual_readings},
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
    /// Which end of a byte comes first in PRINTED [default: either]
    #[arg(long, ignore_case = true, value_parser = one_of(BitOrder::NAMES))]
    bit_order: Option<BitOrder>,
    #[command(flatten)]
    format: FormatArg,
}

pub fn run(args: CompareArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let CompareArgs { taps, seed, width, expect, bit_order, format } = args;
    let given = [(Setting::Taps, Some(taps)), (Setting::Seed, seed), (Setting::Width, width)];
    let typed = Settings::parse(given.into_iter().filter_map(|(key, text)| Some((key, text?))))?;
    let typed = Settings { bit_order, ..typed };
    let Some(expect) = expect else {
        return Ok(write_comparison(&usual_readings(&typed)?, format.format, out)?);
    };
    let printed = Printed::parse(&expect).map_err(Failure::in_argument("--expect"))?;
    let found = printed.search(&typed).map_err(Failure::in_argument("--taps and --seed"))?;
    let fits = found.map_err(|miss| match printed.as_later_state(&typed) {
        Some((step, readings)) => Failure::Explained(vec![
            "no reading of these taps and this seed starts with that".to_owned(),
            format!(
                "It is the state at step {step} with {}.",
                readings.iter().map(Settings::flags).join(", or ")
            ),
        ]),
        None => explain(&miss, &printed, bit_order),
    })?;
    fits.notes.iter().for_each(note);
    Ok(write_comparison(&fits.readings, format.format, out)?)
}

fn explain(
    Miss { added, setup, place, evidence }: &Miss,
    printed: &Printed,
    given: Option<BitOrder>,
) -> Failure {
    let mut lines = vec![
        "no reading of these taps and this seed gives that".to_owned(),
        format!("The nearest is {}, which first differs at {place}.", added.flags()),
    ];
    let order = given.or(added.bit_order).unwrap_or_default();
    let output = printed.output.clone().and_then(|output| output.in_order(order).ok());
    if let (Some(Message { bits, .. }), Evidence::Output) = (&output, evidence) {
        lines.push(format!("It gives {}.", first_output(setup, bits.len())));
        lines.extend(lfsr::recover(bits, Kind::PLAIN).ok().map(|found| {
            let options = Settings::of(Setup::plain(found.lfsr, found.seed)).flags();
            let doubt =
                if found.spare_bits() == 0 { ", with no bits left over to check it" } else { "" };
            format!("From the bits alone, `pitfall81 lfsr recover` finds {options}{doubt}.")
        }));
    } else {
        let states = setup.lfsr.states(setup.state).take(5).map(|state| state.binary());
        lines.push(format!("Its states are {}.", Vec::from_iter(states).join(" ")));
    }
    Failure::Explained(lines)
}
