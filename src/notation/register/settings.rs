//! Stage 2: the settings that name a register, each parsed from its text, and written back.

use std::fmt;

use itertools::Itertools;

use super::{seed::Seed, taps::Taps};
use crate::{
    lfsr::{Convention, Form, Gate, Output, Setup, Shift, WordWidth},
    named::named,
    notation::{BitOrder, ParseError, parse_choice, parse_width},
};

named! {
    #[derive(PartialOrd, Ord)]
    pub enum Setting {
        Convention = "convention",
        Form = "form",
        Shift = "shift",
        Gate = "gate",
        Emit = "emit",
        Width = "width",
        Taps = "taps",
        Seed = "seed",
        BitOrder = "bit-order",
        Expect = "expect",
    }
}

/// What was given. It prints as a line that [`Settings::from_line`] reads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub convention: Option<&'static Convention>,
    pub form: Option<Form>,
    pub shift: Option<Shift>,
    pub gate: Option<Gate>,
    pub emit: Option<Output>,
    pub width: Option<WordWidth>,
    /// The taps, and the text that was typed, for errors to quote.
    pub taps: Option<(Taps, String)>,
    pub seed: Option<Seed>,
    /// The order of the bits in any bytes that go with the register.
    pub bit_order: Option<BitOrder>,
    /// What a book prints of the register, to choose among the readings of the rest.
    pub expect: Option<String>,
}

/// An error, and the setting to blame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misread {
    pub setting: Setting,
    pub error: ParseError,
}

impl Setting {
    /// The words that it takes, unless it takes a number or a formula.
    pub fn choices(self) -> Vec<&'static str> {
        match self {
            Self::Convention => Convention::choices().map(|(name, _)| name).into(),
            Self::Form => Form::ALL.map(Form::name).into(),
            Self::Shift => Shift::ALL.map(Shift::name).into(),
            Self::Gate => Gate::ALL.map(Gate::name).into(),
            Self::Emit => Output::ALL.map(Output::name).into(),
            Self::BitOrder => BitOrder::ALL.map(BitOrder::name).into(),
            Self::Width | Self::Taps | Self::Seed | Self::Expect => Vec::new(),
        }
    }
}

impl Settings {
    pub fn parse(
        texts: impl IntoIterator<Item = (Setting, impl AsRef<str>)>,
    ) -> Result<Self, Misread> {
        let mut settings = Self::default();
        for (setting, text) in texts {
            settings.set(setting, text.as_ref()).map_err(|error| Misread { setting, error })?;
        }
        Ok(settings)
    }

    /// The settings that give `setup` again.
    pub fn of(Setup { convention, lfsr, state }: Setup) -> Self {
        let (kind, usual) = (lfsr.kind, convention.kind);
        let taps = if lfsr.is_reversible() {
            convention.list(lfsr).iter().join(",")
        } else if convention.can_list(lfsr) {
            convention.mask(lfsr)
        } else {
            lfsr.recurrence()
        };
        Self {
            convention: (*convention != Convention::PITFALL).then_some(convention),
            form: (kind.form != usual.form).then_some(kind.form),
            shift: (kind.shift != usual.shift).then_some(kind.shift),
            gate: (kind.gate != usual.gate || taps.contains('=')).then_some(kind.gate),
            emit: (kind.output != usual.output).then_some(kind.output),
            bit_order: None,
            expect: None,
            width: Some(lfsr.width()),
            taps: Some((Taps::parse(&taps).expect("printed taps read back"), taps)),
            seed: Some(Seed::hex(state)),
        }
    }

    /// These settings, with any that are missing taken from `base`.
    pub fn or(self, base: Self) -> Self {
        Self {
            convention: self.convention.or(base.convention),
            form: self.form.or(base.form),
            shift: self.shift.or(base.shift),
            gate: self.gate.or(base.gate),
            emit: self.emit.or(base.emit),
            expect: self.expect.or(base.expect),
            bit_order: self.bit_order.or(base.bit_order),
            width: self.width.or(base.width),
            taps: self.taps.or(base.taps),
            seed: self.seed.or(base.seed),
        }
    }

    /// As command-line options.
    pub fn flags(&self) -> String {
        let flags = self.texts().map(|(setting, value)| {
            if value.contains(' ') {
                format!("--{} '{value}'", setting.name())
            } else {
                format!("--{} {value}", setting.name())
            }
        });
        flags.format(" ").to_string()
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = (Setting, String)> {
        let text = |setting| match setting {
            Setting::Convention => self.convention.map(|one| one.name.to_owned()),
            Setting::Form => self.form.map(|form| form.name().to_owned()),
            Setting::Shift => self.shift.map(|shift| shift.name().to_owned()),
            Setting::Gate => self.gate.map(|gate| gate.name().to_owned()),
            Setting::Emit => self.emit.map(|emit| emit.name().to_owned()),
            Setting::Expect => self.expect.clone(),
            Setting::Width => self.width.map(|width| width.to_string()),
            Setting::Taps => self.taps.clone().map(|(_, text)| text),
            Setting::Seed => self.seed.as_ref().map(|seed| seed.text.clone()),
            Setting::BitOrder => self.bit_order.map(|order| order.name().to_owned()),
        };
        Setting::ALL.into_iter().filter_map(move |setting| Some((setting, text(setting)?)))
    }

    fn set(&mut self, setting: Setting, text: &str) -> Result<(), ParseError> {
        match setting {
            Setting::Convention => {
                self.convention = Some(parse_choice(text, Convention::choices())?)
            }
            Setting::Form => self.form = Some(parse_choice(text, Form::NAMES)?),
            Setting::Shift => self.shift = Some(parse_choice(text, Shift::NAMES)?),
            Setting::Gate => self.gate = Some(parse_choice(text, Gate::NAMES)?),
            Setting::Emit => self.emit = Some(parse_choice(text, Output::NAMES)?),
            Setting::Expect => self.expect = Some(text.to_owned()),
            Setting::Width => self.width = Some(parse_width(text)?),
            Setting::Taps => self.taps = Some((Taps::parse(text)?, text.to_owned())),
            Setting::Seed => self.seed = Some(Seed::parse(text)?),
            Setting::BitOrder => self.bit_order = Some(parse_choice(text, BitOrder::NAMES)?),
        }
        Ok(())
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.texts().map(|(setting, value)| {
            if setting.choices().is_empty() { format!("{} {value}", setting.name()) } else { value }
        });
        words.format(" ").fmt(f)
    }
}

impl From<Misread> for ParseError {
    fn from(misread: Misread) -> Self {
        misread.error
    }
}
