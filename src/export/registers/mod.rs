//! The results of the `lfsr` commands. Their keys and values are promises.

mod info;
mod recovery;
mod tables;

use itertools::Itertools;
use serde_json::{Value, json};

pub use info::write_info;
pub use recovery::{Attack, Found, write_recovery};
pub use tables::{first_output, write_comparison, write_maximal, write_trace};

use super::table::text;
use crate::lfsr::Setup;

/// The lines that name a register.
fn identity(setup: &Setup) -> Vec<(&'static str, String)> {
    setup.description().into_iter().chain(setup.spellings()).collect()
}

/// The keys that name a register, then `details`.
fn identified(&Setup { convention, lfsr, state }: &Setup, details: Value) -> Value {
    let names = json!({
        "width": lfsr.width().get(),
        "mask": convention.mask(lfsr),
        "taps": convention.list(lfsr),
        "taps_from_1": lfsr.feedback().powers().filter(|&power| power > 0).collect_vec(),
        "feedback_polynomial": text(lfsr.feedback()),
        "characteristic_polynomial": text(lfsr.characteristic()),
        "seed": text(state),
        "convention": convention.name,
        "form": lfsr.kind.form.name(),
        "shift": lfsr.kind.shift.name(),
        "gate": lfsr.kind.gate.name(),
        "emit": lfsr.kind.output.name(),
        "cells": lfsr.taps.ones().collect_vec(),
        "recurrence": lfsr.recurrence(),
    });
    let entries = [&names, &details].into_iter().filter_map(Value::as_object).flatten();
    entries.map(|(key, value)| (key, value.clone())).collect()
}
