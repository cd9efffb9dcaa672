//! A whole MOVES text: lines, comments, and the one comment that says where the moves start.

use std::{fmt, iter::Copied, slice, str::FromStr, vec};

use itertools::Itertools;

use super::{
    Fault, ParseError, digits, is_blank, is_separator,
    moves::{GoTos, read_steps, spell_steps},
    quoted,
    room::room_of,
    tidy,
};
use crate::jungle::{Jungle, Room, Route, Step, Walk};

/// Moves and go-tos, and where they start. It is read from text such as `6R 6L D 2L U`, and prints
/// as a MOVES file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    pub(crate) start: Start,
    pub(crate) steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub jungle: Jungle,
    pub room: Room,
}

/// A text whose header has been read. Its moves come second, as a go-to depends on the jungle.
#[derive(Default)]
pub struct MovesText<'a> {
    text: &'a str,
    header: Option<Header>,
}

/// Reads as `# pitfall81 moves v1 from=0xC4 taps=0xB8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub version: Version,
    pub start: Start,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    V1 = 1,
    /// Adds the go-to.
    V2 = 2,
}

impl Moves {
    /// Where they leave Harry, and with what score.
    pub fn walk(&self) -> Walk {
        let mut walk = Walk::new(self.start.jungle, self.start.room);
        self.iter().for_each(|step| _ = walk.take(step));
        walk
    }

    /// Each move and go-to, in order.
    pub fn iter(&self) -> Copied<slice::Iter<'_, Step>> {
        self.steps.iter().copied()
    }

    /// The oldest format that can hold them.
    pub(crate) fn header(&self) -> Header {
        let has_go_to = self.steps.iter().any(|step| matches!(step, Step::GoTo(_)));
        Header { version: if has_go_to { Version::V2 } else { Version::V1 }, start: self.start }
    }
}

impl<'a> IntoIterator for &'a Moves {
    type Item = Step;
    type IntoIter = Copied<slice::Iter<'a, Step>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for Moves {
    type Item = Step;
    type IntoIter = vec::IntoIter<Step>;

    fn into_iter(self) -> Self::IntoIter {
        self.steps.into_iter()
    }
}

impl From<&Route> for Moves {
    fn from(route: &Route) -> Self {
        let start = Start { jungle: route.jungle, room: route.start.room() };
        Self { start, steps: route.moves().iter().copied().map(Step::Move).collect() }
    }
}

impl FromStr for Moves {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = MovesText::new(text)?;
        text.moves(text.start(None, None)?)
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const IN_A_LINE: usize = 20;
        writeln!(f, "{}", self.header())?;
        let spelled = spell_steps(self.iter());
        let lines = spelled.split(' ').chunks(IN_A_LINE);
        lines.into_iter().try_for_each(|line| writeln!(f, "{}", line.format(" ")))
    }
}

impl<'a> MovesText<'a> {
    pub fn new(text: &'a str) -> Result<Self, ParseError> {
        let mut header = None;
        for (number, moves, comment) in lines(text) {
            let at = |error: ParseError| error.at(number, column(moves));
            let Some(found) = Header::parse(comment).map_err(at)? else { continue };
            if header.replace(found).is_some_and(|first: Header| first.start != found.start) {
                return Err(at(ParseError::ambiguous(
                    "a second starting point; a file can have one",
                )));
            }
        }
        Ok(Self { text, header })
    }

    pub fn written_start(&self) -> Option<Start> {
        self.header.map(|header| header.start)
    }

    /// Where to start: what the user gave, else what the header says, else the game's room 1.
    pub fn start(&self, jungle: Option<Jungle>, room: Option<&str>) -> Result<Start, ParseError> {
        let written = self.written_start().unwrap_or_default();
        let jungle = jungle.unwrap_or(written.jungle);
        let room = match room {
            Some(typed) => jungle.parse_room(typed),
            None => room_of(written.room.byte(), jungle),
        };
        Ok(Start { jungle, room: room? })
    }

    pub fn moves(&self, start: Start) -> Result<Moves, ParseError> {
        let go_tos = match self.header {
            Some(Header { version: Version::V1, .. }) => GoTos::NotInThisVersion,
            _ => GoTos::Within(start.jungle),
        };
        Ok(Moves { start, steps: self.steps(go_tos)? })
    }

    /// The moves of a register that steps without Harry.
    pub fn lone_steps(&self) -> Result<Vec<Step>, ParseError> {
        self.steps(GoTos::NotWithoutHarry)
    }

    fn steps(&self, go_tos: GoTos) -> Result<Vec<Step>, ParseError> {
        let mut steps = Vec::new();
        for (number, line, _) in lines(self.text) {
            read_steps(line, go_tos, &mut steps)
                .map_err(|(offset, error)| error.at(number, column(&line[..offset])))?;
        }
        Ok(steps)
    }

    /// What is legal here, but probably not meant.
    pub fn warning(&self) -> Option<Fault> {
        let rows = lines(self.text).map(|(_, moves, _)| moves.trim_matches(is_separator));
        let mut counts =
            rows.filter(|row| !row.is_empty()).map(|row| digits(row.split_once(is_blank)?.0, 10));
        let first = counts.next()??;
        let last = counts.try_fold(first, |before, count| {
            count.filter(|&count| count.checked_sub(1) == Some(before))
        })?;
        let doubt = "the counts look like row numbers; if they are, delete that column, as 3 L means three moves";
        (last - first >= 2).then(|| Fault::new(doubt, []))
    }
}

/// Each line's number, its moves and its comment.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str, &str)> {
    super::lines(text).map(|(number, line)| {
        let (moves, comment) = line.split_once('#').unwrap_or((line, ""));
        (number, moves, comment)
    })
}

/// The column that follows the start of a line.
fn column(before: &str) -> usize {
    before.trim_start_matches('\u{FEFF}').chars().count() + 1
}

impl Header {
    /// `None` for an ordinary comment.
    fn parse(comment: &str) -> Result<Option<Self>, ParseError> {
        let words = comment.split(|c| c == '=' || is_separator(c)).filter(|word| !word.is_empty());
        let words: Vec<String> = words.take(8).map(tidy).collect();
        let words = words.iter().map(String::as_str).collect_vec();
        let ["pitfall81", "moves", name, ref fields @ ..] = words[..] else {
            return Ok(None);
        };
        let version = match name.strip_prefix('v').and_then(|number| digits(number, 10)) {
            None => return Ok(None),
            Some(1) => Version::V1,
            Some(2) => Version::V2,
            Some(_) => {
                let advice = "needs a newer pitfall81; this one reads v1 and v2";
                let fault = Fault::new(format!("format {} {advice}", quoted(name)), []);
                return Err(ParseError::NewerFormat(fault));
            }
        };
        let ["from", room, "taps", taps] = fields[..] else {
            let example = Self { version, start: Start::default() };
            return Err(ParseError::unrecognised(format!("this line should read like: {example}")));
        };
        let jungle = taps.parse::<Jungle>()?;
        Ok(Some(Self { version, start: Start { jungle, room: jungle.parse_room(room)? } }))
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (byte, taps) = (self.start.room.byte(), self.start.jungle.register().taps());
        write!(f, "# pitfall81 moves v{} from={byte} taps={taps}", self.version as u8)
    }
}

impl Default for Start {
    fn default() -> Self {
        Self { jungle: Jungle::PITFALL, room: Jungle::PITFALL.first_room() }
    }
}
