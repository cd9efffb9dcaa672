//! ROOM: a room number, or a byte that says its base.

use std::str::FromStr;

use super::{
    ParseError,
    bits::{fit, likely_spelling, looks_binary},
    digits,
    number::Number,
    quoted, tidy,
};
use crate::{
    jungle::{Jungle, NoRoom, Room},
    lfsr::{Bits, WordWidth},
};

/// A room of the game's own jungle.
impl FromStr for Room {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Jungle::PITFALL.parse_room(text)
    }
}

impl Jungle {
    /// Reads a room of this jungle: a number such as `7`, or a byte such as `0xC4`.
    pub fn parse_room(self, typed: &str) -> Result<Room, ParseError> {
        let text = tidy(typed);
        if let Some(Number { value, .. }) = Number::parse(&text) {
            return room_of(Bits::byte(fit(value, WordWidth::BYTE, typed)?.value() as u8), self);
        }
        // No room number has four digits, so more zeros in front make it look like a byte.
        let padded =
            ((4..=8).contains(&text.len()) && text.starts_with('0') && looks_binary(&text))
                .then(|| format!("0b{text}"));
        if let Some(meant) = likely_spelling(&text, WordWidth::BYTE).or(padded) {
            return Err(ParseError::ambiguous(format!(
                "is not a room number; did you mean {meant}?"
            ))
            .about(typed));
        }
        let last = self.room_count();
        let Some(number) = digits(&text, 10) else {
            let advice = format!("give a number from 1 to {last}, or a byte such as 0xC4");
            return Err(ParseError::unrecognised(format!("is not a room; {advice}")).about(typed));
        };
        let room = u8::try_from(number).ok().and_then(|number| self.room(number));
        room.ok_or_else(|| {
            ParseError::out_of_range(format!(
                "there is no room {}: rooms run from 1 to {last}",
                quoted(typed)
            ))
        })
    }
}

pub(super) fn room_of(byte: Bits, jungle: Jungle) -> Result<Room, ParseError> {
    jungle.find(byte).ok_or_else(|| ParseError::no_jungle(NoRoom::Absent(jungle, byte).to_string()))
}
