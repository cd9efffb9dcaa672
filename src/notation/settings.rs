//! The options that name a register, as text: from the command line, from a prompt, and back.

use std::{collections::BTreeMap, fmt};

use itertools::Itertools;

use super::{is_blank, tidy};
use crate::{
    lfsr::{Convention, Form, Gate, Setup, Shift, TapList},
    named::named,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Setting {
    Convention,
    Form,
    Shift,
    Gate,
    Width,
    Taps,
    Seed,
}

/// Prints as command-line options.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(pub BTreeMap<Setting, String>);

named!(Setting {
    Convention: "convention",
    Form: "form",
    Shift: "shift",
    Gate: "gate",
    Width: "width",
    Taps: "taps",
    Seed: "seed",
});

impl Setting {
    /// The words that it takes, unless it takes a number or a formula.
    pub fn choices(self) -> Vec<&'static str> {
        match self {
            Self::Convention => Convention::ALL.map(|convention| convention.name).into(),
            Self::Form => Form::NAMES.map(|(name, _)| name).into(),
            Self::Shift => Shift::NAMES.map(|(name, _)| name).into(),
            Self::Gate => Gate::NAMES.map(|(name, _)| name).into(),
            Self::Width | Self::Taps | Self::Seed => Vec::new(),
        }
    }
}

impl Settings {
    pub fn get(&self, setting: Setting) -> Option<&str> {
        self.0.get(&setting).map(String::as_str)
    }

    pub fn with(mut self, setting: Setting, value: impl ToString) -> Self {
        self.0.insert(setting, value.to_string());
        self
    }

    /// From one line, such as `paar x^3+x+1 seed 100`, or the same as command-line options.
    pub fn from_line(line: &str) -> Self {
        let (mut settings, mut open) = (Self::default(), Setting::Taps);
        for word in tidy(line).split(is_blank).map(unquoted).filter(|word| !word.is_empty()) {
            let (name, rest) = word.split_once('=').unwrap_or((word, ""));
            let (setting, value) = match Setting::named(name.trim_start_matches('-')) {
                Some(named) => (named, rest),
                None if word == "=" && settings.get(open) == Some("") => continue,
                // Within a recurrence, this word is an operator.
                None if word == "xor"
                    && settings.get(open).is_some_and(|text| text.contains('=')) =>
                {
                    (open, word)
                }
                None => (
                    Setting::ALL
                        .into_iter()
                        .find(|of| of.choices().contains(&word))
                        .unwrap_or(open),
                    word,
                ),
            };
            let text = settings.0.entry(setting).or_default();
            *text = format!("{text} {value}").trim().to_owned();
            let takes_more = text.is_empty() || setting == Setting::Seed && !text.starts_with("0x");
            open = if takes_more { setting } else { Setting::Taps };
        }
        settings
    }

    /// The options that give `setup` again.
    pub fn of(Setup { convention, lfsr, state }: Setup) -> Self {
        let (kind, usual) = (lfsr.kind, convention.kind);
        let is_code = convention.tap_list == TapList::OwnCells;
        let taps = match lfsr.is_reversible() {
            true => convention.list(lfsr).iter().join(","),
            false if convention.lists_cells() => convention.mask(lfsr),
            // A book's list always implies the last tap.
            false => lfsr.recurrence(),
        };
        let is_gate_implied = kind.gate == usual.gate && !taps.contains('=');
        let values = [
            (!convention.lists_cells()).then(|| convention.name.to_owned()),
            (kind.form != usual.form).then(|| kind.form.name().to_owned()),
            (kind.shift != usual.shift || is_code).then(|| kind.shift.name().to_owned()),
            (!is_gate_implied).then(|| kind.gate.name().to_owned()),
            Some(lfsr.width().to_string()),
            Some(taps),
            Some(state.to_string()),
        ];
        Self(
            Setting::ALL
                .into_iter()
                .zip(values)
                .filter_map(|(key, value)| Some((key, value?)))
                .collect(),
        )
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = self.0.iter().map(|(setting, value)| match value.contains(' ') {
            true => format!("--{} '{value}'", setting.name()),
            false => format!("--{} {value}", setting.name()),
        });
        options.format(" ").fmt(f)
    }
}

fn unquoted(word: &str) -> &str {
    word.trim_matches(['\'', '"'])
}
