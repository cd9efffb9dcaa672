//! The options that name a register, which the `lfsr` commands and the browser share.

use clap::Args;

use crate::{
    cli::{Failure, failure::remark_on},
    lfsr::Setup,
    notation::{BitOrder, Setting, Settings},
};

#[derive(Debug, Args)]
// The last of two values wins, so that the options that `compare` gives can simply be added.
#[command(next_help_heading = "Register", args_override_self = true)]
pub struct RegisterArgs {
    /// The book whose way of reading the taps and the seed to follow [default: pitfall]
    #[arg(long, value_name = "C", ignore_case = true, value_parser = Setting::Convention.choices())]
    convention: Option<String>,
    /// Bits in the register, 2 to 64 [default: 8, or the highest exponent]
    #[arg(long, value_name = "W")]
    width: Option<String>,
    /// A list, a mask, a polynomial or a recurrence [default: 7,5,4,3, or maximal taps at another width]
    #[arg(long)]
    taps: Option<String>,
    /// The first state [default: 0xC4, or 1 at another width]
    #[arg(long, value_name = "S")]
    seed: Option<String>,
    /// Where the gates stand [default: the convention's]
    #[arg(long, ignore_case = true, value_parser = Setting::Form.choices())]
    form: Option<String>,
    /// The way that the bits move [default: the convention's]
    #[arg(long, ignore_case = true, value_parser = Setting::Shift.choices())]
    shift: Option<String>,
    /// The kind of gate [default: the convention's]
    #[arg(long, ignore_case = true, value_parser = Setting::Gate.choices())]
    gate: Option<String>,
    /// The bit that counts as output [default: the convention's]
    #[arg(long, ignore_case = true, value_parser = Setting::Emit.choices())]
    emit: Option<String>,
    /// Which end of a byte comes first, in any hex or text [default: msb]
    #[arg(long, ignore_case = true, value_parser = Setting::BitOrder.choices())]
    bit_order: Option<String>,
}

impl RegisterArgs {
    pub fn texts(&self) -> impl Iterator<Item = (Setting, &str)> {
        let given = [
            (Setting::Convention, &self.convention),
            (Setting::Form, &self.form),
            (Setting::Shift, &self.shift),
            (Setting::Gate, &self.gate),
            (Setting::Emit, &self.emit),
            (Setting::Width, &self.width),
            (Setting::Taps, &self.taps),
            (Setting::Seed, &self.seed),
            (Setting::BitOrder, &self.bit_order),
        ];
        given.into_iter().filter_map(|(setting, text)| Some((setting, text.as_deref()?)))
    }

    pub fn bit_order(&self) -> Result<BitOrder, Failure> {
        Ok(Settings::parse(self.texts())?.bit_order.unwrap_or_default())
    }

    /// Prints any warnings.
    pub fn read(&self) -> Result<Setup, Failure> {
        let reading = Settings::parse(self.texts())?.read()?;
        remark_on(&reading);
        Ok(reading.setup)
    }
}
