//! The settings that name a register: read from options or from one line, and written back.

use std::{collections::BTreeMap, fmt};

use itertools::Itertools;

use super::{ParseError, is_blank, parse_choice, parse_width, taps::Taps, tidy};
use crate::{
    lfsr::{Convention, Form, Gate, Output, Setup, Shift, WordWidth},
    named::named,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Setting {
    Convention,
    Form,
    Shift,
    Gate,
    Emit,
    Width,
    Taps,
    Seed,
    Expect,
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
    /// With its text, for errors to quote.
    pub taps: Option<(Taps, String)>,
    /// Still text, because the rest decide whether `100` is binary.
    pub seed: Option<String>,
    /// What a book prints of the register, to choose among the readings of the rest.
    pub expect: Option<String>,
}

/// An error, and the setting to blame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misread {
    pub setting: Setting,
    pub error: ParseError,
}

named!(Setting {
    Convention: "convention",
    Form: "form",
    Shift: "shift",
    Gate: "gate",
    Emit: "emit",
    Width: "width",
    Taps: "taps",
    Seed: "seed",
    Expect: "expect",
});

impl Setting {
    /// The words that it takes, unless it takes a number or a formula.
    pub fn choices(self) -> Vec<&'static str> {
        match self {
            Self::Convention => Convention::choices().map(|(name, _)| name).into(),
            Self::Form => Form::ALL.map(Form::name).into(),
            Self::Shift => Shift::ALL.map(Shift::name).into(),
            Self::Gate => Gate::ALL.map(Gate::name).into(),
            Self::Emit => Output::ALL.map(Output::name).into(),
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

    /// From one line, such as `paar x^3+x+1 seed 100`, or a whole command.
    pub fn from_line(line: &str) -> Result<Self, Misread> {
        let line = tidy(line);
        let words = line.split(is_blank).map(|word| word.trim_matches(['\'', '"']));
        let words = register_words(words.filter(|word| !word.is_empty()));
        let (mut texts, mut open) = (BTreeMap::<Setting, String>::new(), Setting::Taps);
        for (index, &word) in words.iter().enumerate() {
            let so_far = texts.get(&open).map(String::as_str);
            // Between two terms of the taps, `xor` is an operator, and not the gate.
            let is_operator = word == "xor"
                && (open == Setting::Taps && so_far.is_some())
                && words.get(index + 1).is_some_and(|next| keyword(next).is_none());
            if word == "=" && so_far == Some("") {
                continue;
            }
            let (setting, value) = keyword(word).filter(|_| !is_operator).unwrap_or((open, word));
            let text = texts.entry(setting).or_default();
            // As on the command line, the last of two values wins.
            if word.starts_with("--") {
                text.clear();
            }
            *text = format!("{text} {value}").trim().to_owned();
            let takes_more = text.is_empty()
                || setting == Setting::Expect
                || setting == Setting::Seed && !text.starts_with("0x");
            open = if takes_more { setting } else { Setting::Taps };
        }
        Self::parse(texts)
    }

    /// The settings that give `setup` again.
    pub fn of(Setup { convention, lfsr, state }: Setup) -> Self {
        let (kind, usual) = (lfsr.kind, convention.kind);
        let taps = match lfsr.is_reversible() {
            true => convention.list(lfsr).iter().join(","),
            false if convention.lists_cells() => convention.mask(lfsr),
            // A book's list always implies the last tap.
            false => lfsr.recurrence(),
        };
        Self {
            convention: (*convention != Convention::PITFALL).then_some(convention),
            form: (kind.form != usual.form).then_some(kind.form),
            shift: (kind.shift != usual.shift).then_some(kind.shift),
            gate: (kind.gate != usual.gate || taps.contains('=')).then_some(kind.gate),
            emit: (kind.output != usual.output).then_some(kind.output),
            expect: None,
            width: Some(lfsr.width()),
            taps: Some((Taps::parse(&taps).expect("printed taps read back"), taps)),
            seed: Some(state.to_string()),
        }
    }

    /// These, and `base` wherever these are silent.
    pub fn or(self, base: Self) -> Self {
        Self {
            convention: self.convention.or(base.convention),
            form: self.form.or(base.form),
            shift: self.shift.or(base.shift),
            gate: self.gate.or(base.gate),
            emit: self.emit.or(base.emit),
            expect: self.expect.or(base.expect),
            width: self.width.or(base.width),
            taps: self.taps.or(base.taps),
            seed: self.seed.or(base.seed),
        }
    }

    /// As command-line options.
    pub fn flags(&self) -> String {
        let flags = self.texts().map(|(setting, value)| match value.contains(' ') {
            true => format!("--{} '{value}'", setting.name()),
            false => format!("--{} {value}", setting.name()),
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
            Setting::Seed => self.seed.clone(),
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
            Setting::Seed => self.seed = Some(text.to_owned()),
        }
        Ok(())
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.texts().map(|(setting, value)| match setting.choices().is_empty() {
            true => format!("{} {value}", setting.name()),
            false => value,
        });
        words.format(" ").fmt(f)
    }
}

impl From<Misread> for ParseError {
    fn from(misread: Misread) -> Self {
        misread.error
    }
}

/// Leaves out a pasted command's name, and its options that say nothing about the register.
fn register_words<'a>(words: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    const COMMAND: [&str; 8] =
        ["$", "pitfall81", "lfsr", "trace", "info", "stream", "compare", "show"];
    const OTHERS: [&str; 8] = ["steps", "count", "format", "xor", "left", "back", "view", "theme"];
    let mut is_other = false;
    let words = words.skip_while(|word| COMMAND.contains(word)).filter(|word| {
        if let Some(option) = word.strip_prefix("--") {
            is_other = OTHERS.contains(&option.split('=').next().unwrap_or_default());
        }
        !is_other
    });
    words.collect()
}

/// The setting that a word names or is a choice of, and any value in the word.
fn keyword(word: &str) -> Option<(Setting, &str)> {
    let (name, value) = word.split_once('=').unwrap_or((word, ""));
    let chosen = || Setting::ALL.into_iter().find(|setting| setting.choices().contains(&word));
    let named = Setting::named(name.trim_start_matches('-')).map(|setting| (setting, value));
    named.or_else(|| Some((chosen()?, word)))
}
