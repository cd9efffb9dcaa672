//! A whole MOVES text: lines, comments, and the one comment that says where the moves start.

use std::fmt;

use super::{Typo, is_separator, moves::read_moves, parse_jungle, parse_room, quoted, tidy};
use crate::jungle::{Jungle, Move, Room};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    pub origin: Option<Origin>,
    pub moves: Vec<Move>,
}

/// Where moves start. Reads as `# pitfall81 moves v1 from=0xC4 taps=0xB8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    pub jungle: Jungle,
    pub room: Room,
}

impl Script {
    pub fn parse(text: &str) -> Result<Self, Typo> {
        let mut script = Self::default();
        let lines =
            text.lines().flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']));
        for (index, line) in lines.enumerate() {
            script.read_line(line).map_err(|(offset, typo)| {
                typo.at(
                    index + 1,
                    line[..offset].trim_start_matches('\u{FEFF}').chars().count() + 1,
                )
            })?;
        }
        Ok(script)
    }

    /// Where to start: what the user gave, else what the script says, else the game's room 1.
    pub fn start(&self, jungle: Option<Jungle>, room: Option<&str>) -> Result<Origin, Typo> {
        let origin = self.origin.unwrap_or_default();
        let jungle = jungle.unwrap_or(origin.jungle);
        let room = match room {
            Some(typed) => parse_room(typed, jungle),
            None => super::room::room_of(origin.room.byte(), jungle),
        };
        Ok(Origin { jungle, room: room? })
    }

    fn read_line(&mut self, line: &str) -> Result<(), (usize, Typo)> {
        let (moves, comment) = line.split_once('#').unwrap_or((line, ""));
        read_moves(moves, &mut self.moves)?;
        let Some(origin) = Origin::parse(comment).map_err(|typo| (moves.len(), typo))? else {
            return Ok(());
        };
        match self.origin.replace(origin) {
            Some(first) if first != origin => {
                Err((moves.len(), Typo("a second starting point; a file can have one".to_owned())))
            }
            _ => Ok(()),
        }
    }
}

impl Origin {
    /// `None` for an ordinary comment.
    fn parse(comment: &str) -> Result<Option<Self>, Typo> {
        let words = comment.split(|c| c == '=' || is_separator(c)).filter(|word| !word.is_empty());
        let words: Vec<String> = words.take(8).map(tidy).collect();
        let is_version =
            |word: &str| word.strip_prefix('v').is_some_and(|n| n.parse::<u32>().is_ok());
        match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["pitfall81", "moves", "v1", "from", room, "taps", taps] => {
                let jungle = parse_jungle(taps)?;
                Ok(Some(Self { jungle, room: parse_room(room, jungle)? }))
            }
            ["pitfall81", "moves", "v1", ..] => {
                Err(Typo(format!("this line should read like: {}", Self::default())))
            }
            ["pitfall81", "moves", version, ..] if is_version(version) => {
                Err(Typo(format!("format {} needs a newer pitfall81", quoted(version))))
            }
            _ => Ok(None),
        }
    }
}

impl Default for Origin {
    fn default() -> Self {
        Self { jungle: Jungle::PITFALL, room: Jungle::PITFALL.first_room() }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (byte, taps) = (self.room.byte(), self.jungle.register().taps());
        write!(f, "# pitfall81 moves v1 from={byte} taps={taps}")
    }
}
