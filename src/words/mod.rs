//! Phrases that screens, tables and errors share.

mod periods;
mod registers;
mod sum;

use std::fmt;

pub(crate) use periods::Factoring;

use crate::{
    jungle::{Cost, Jungle, JungleError, Room},
    lfsr::{Bits, Kind, Setup},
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

impl Setup {
    /// The jungle that its wiring makes, or why it makes none.
    pub(crate) fn jungle(&self) -> Result<Jungle, String> {
        if !self.convention.lists_cells() || self.lfsr.kind != Kind::PLAIN {
            return Err("only a register of Pitfall's kind makes rooms".to_owned());
        }
        let too_wide =
            || format!("a room takes 8 bits, and this register has {}", self.lfsr.width());
        Jungle::new(self.lfsr.register().ok_or_else(too_wide)?).map_err(|reason| match reason {
            // Naming the two states that collide would give a prediction away.
            JungleError::NoWayLeft(_) => "without tap 7, there is no way left".to_owned(),
            other => other.to_string(),
        })
    }

    /// The room that its state is, or why it is none.
    pub(crate) fn room(&self) -> Result<(Jungle, Room), String> {
        let (jungle, byte) = (self.jungle()?, Bits::byte(self.state.value() as u8));
        Ok((jungle, jungle.find(byte).ok_or_else(|| jungle.why_absent(byte))?))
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
