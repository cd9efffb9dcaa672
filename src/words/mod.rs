//! Phrases that screens, tables and errors share.

mod periods;
mod registers;
pub mod shell;

use std::{collections::BTreeMap, fmt};

use crate::{
    jungle::{Cost, Hazard, Jungle, NoRoom, Room, Treasure},
    lfsr::{Lfsr, Word},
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

/// `b7, b5 and b4`.
pub(crate) fn listed(items: impl IntoIterator<Item = String>) -> String {
    match &Vec::from_iter(items)[..] {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        few => few.concat(),
    }
}

impl fmt::Display for NoRoom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OtherKind => write!(f, "only a register of Pitfall's kind makes rooms"),
            Self::NotAByte(width) => {
                write!(f, "a room takes 8 bits, and this register has {width}")
            }
            // Naming the two states that collide would give a prediction away.
            Self::NoWayLeft => write!(f, "without tap 7, there is no way left"),
            Self::Absent(_, byte) if byte.value() == 0 => write!(
                f,
                "{byte} is not in this jungle: zero steps only to zero, so the register never gets there"
            ),
            Self::Absent(jungle, byte) => write!(
                f,
                "{byte} is not in this jungle: taps {} put it on a cycle of {} that never meets {}",
                jungle.register().taps(),
                jungle.register().period(byte),
                jungle.first_room().byte()
            ),
        }
    }
}

impl Hazard {
    /// A name that fits under a scene, or in two columns of large print.
    pub(crate) fn brief(self) -> String {
        match self {
            Self::ShiftingTarPit => "shifting tar".to_owned(),
            Self::ShiftingQuicksand => "shifting sand".to_owned(),
            other => other.to_string(),
        }
    }
}

impl Treasure {
    pub(crate) const fn brief(self) -> &'static str {
        match self {
            Self::MoneyBag => "money",
            Self::SilverBar => "silver",
            Self::GoldBar => "gold",
            Self::DiamondRing => "ring",
        }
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

/// The three bits that choose a room's hazard, and that hazard.
pub fn hazard(room: Room) -> (String, Hazard) {
    (Word::from(room.byte()).binary()[2..5].to_owned(), room.hazard())
}

pub fn hazards() -> BTreeMap<String, Hazard> {
    Jungle::PITFALL.rooms().map(hazard).collect()
}

/// Each loop of states as a row, if the register is small enough to list them.
pub fn cycle_rows(lfsr: Lfsr) -> Vec<Vec<String>> {
    let binary = |states: Vec<Word>| states.into_iter().map(Word::binary).collect();
    lfsr.rings().into_iter().flatten().map(binary).collect()
}

/// The cipher's alphabet: A is 00001, B is 00010, and so on.
pub fn letters() -> impl Iterator<Item = (char, String)> {
    ('A'..='Z').zip(1_u8..).map(|(letter, code)| (letter, format!("{code:05b}")))
}
