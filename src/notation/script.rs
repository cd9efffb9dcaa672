//! A whole MOVES text: lines, comments, and the one comment that says where the moves start.

use std::{fmt, str::FromStr};

use super::{ParseError, is_separator, moves::read_moves, parse_jungle, parse_room, quoted, tidy};
use crate::jungle::{Jungle, Move, Room, Walk};

/// A MOVES text, such as `6R 6L D 2L U`, once read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    pub(crate) start: Option<Start>,
    pub(crate) moves: Vec<Move>,
}

/// Where moves start. Reads as `# pitfall81 moves v1 from=0xC4 taps=0xB8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub jungle: Jungle,
    pub room: Room,
}

impl FromStr for Moves {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut script = Self::default();
        let lines =
            text.lines().flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']));
        for (index, line) in lines.enumerate() {
            script.read_line(line).map_err(|(offset, error)| {
                error.at(
                    index + 1,
                    line[..offset].trim_start_matches('\u{FEFF}').chars().count() + 1,
                )
            })?;
        }
        Ok(script)
    }
}

impl Moves {
    /// Makes the moves, from where the text says that they start.
    pub fn walk(&self) -> Walk {
        let Start { jungle, room } = self.start.unwrap_or_default();
        let mut walk = Walk::new(jungle, room);
        self.moves.iter().for_each(|&step| _ = walk.step(step));
        walk
    }

    /// Where to start: what the user gave, else what the script says, else the game's room 1.
    pub(crate) fn start(
        &self,
        jungle: Option<Jungle>,
        room: Option<&str>,
    ) -> Result<Start, ParseError> {
        let start = self.start.unwrap_or_default();
        let jungle = jungle.unwrap_or(start.jungle);
        let room = match room {
            Some(typed) => parse_room(typed, jungle),
            None => super::room::room_of(start.room.byte(), jungle),
        };
        Ok(Start { jungle, room: room? })
    }

    fn read_line(&mut self, line: &str) -> Result<(), (usize, ParseError)> {
        let (moves, comment) = line.split_once('#').unwrap_or((line, ""));
        read_moves(moves, &mut self.moves)?;
        let Some(start) = Start::parse(comment).map_err(|error| (moves.len(), error))? else {
            return Ok(());
        };
        match self.start.replace(start) {
            Some(first) if first != start => Err((
                moves.len(),
                ParseError::ambiguous("a second starting point; a file can have one".to_owned()),
            )),
            _ => Ok(()),
        }
    }
}

impl Start {
    /// `None` for an ordinary comment.
    fn parse(comment: &str) -> Result<Option<Self>, ParseError> {
        let words = comment.split(|c| c == '=' || is_separator(c)).filter(|word| !word.is_empty());
        let words: Vec<String> = words.take(8).map(tidy).collect();
        let is_version =
            |word: &str| word.strip_prefix('v').is_some_and(|n| n.parse::<u32>().is_ok());
        match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["pitfall81", "moves", "v1", "from", room, "taps", taps] => {
                let jungle = parse_jungle(taps)?;
                Ok(Some(Self { jungle, room: parse_room(room, jungle)? }))
            }
            ["pitfall81", "moves", "v1", ..] => Err(ParseError::unrecognised(format!(
                "this line should read like: {}",
                Self::default()
            ))),
            ["pitfall81", "moves", version, ..] if is_version(version) => {
                Err(ParseError::newer_format(format!(
                    "format {} needs a newer pitfall81",
                    quoted(version)
                )))
            }
            _ => Ok(None),
        }
    }
}

impl Default for Start {
    fn default() -> Self {
        Self { jungle: Jungle::PITFALL, room: Jungle::PITFALL.first_room() }
    }
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (byte, taps) = (self.room.byte(), self.jungle.register().taps());
        write!(f, "# pitfall81 moves v1 from={byte} taps={taps}")
    }
}
