//! Phrases that screens, tables and errors share.

mod registers;

use std::fmt;

pub(crate) use registers::Sum;

use crate::{
    jungle::{Cost, Jungle, Room},
    lfsr::Bits,
};

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} and {}", count(self.screens, "screen"), count(self.climbs, "climb"))
    }
}

/// `1 screen`, or `2 screens`.
pub(crate) fn count(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

impl Jungle {
    /// Why [`find`](Self::find) finds no room for `byte`.
    pub(crate) fn why_absent(self, byte: Bits) -> String {
        let reason = match byte.value() {
            0 => "zero steps only to zero, so the register never gets there".to_owned(),
            _ => format!(
                "taps {} put it on a cycle of {} that never meets {}",
                self.register().taps(),
                self.register().period(byte),
                self.first_room().byte()
            ),
        };
        format!("{byte} is not in this jungle: {reason}")
    }
}

impl Room {
    /// Everything in the room, in words: `tar pit`, `vine`, `snake`, `scorpion`.
    pub(crate) fn inventory(self) -> Vec<String> {
        let below =
            self.wall().map_or("scorpion".to_owned(), |side| format!("ladder, wall {side}"));
        [
            Some(self.hazard().to_string()),
            self.has_vine().then(|| "vine".to_owned()),
            self.objects().map(|objects| objects.to_string()),
            self.treasure().map(|treasure| treasure.to_string()),
            Some(below),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
