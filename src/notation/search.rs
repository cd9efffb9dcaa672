//! A search for rooms by what they hold: `gold`, `crocs vine`, `dead end`.

use std::fmt;

use super::{ParseError, is_separator, quoted, tidy};
use crate::jungle::{Jungle, Room, RoomSet, Tunnel};

/// Each word must begin a word of the room's description.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    words: Vec<String>,
}

/// Other names that people use, each with a word that the descriptions do use.
const SYNONYMS: [(&str, &str); 6] = [
    ("swamp", "quicksand"),
    ("alligator", "crocodile"),
    ("cobra", "snake"),
    ("1", "one"),
    ("2", "two"),
    ("3", "three"),
];

impl Search {
    /// Refuses a search that finds nothing in `jungle`.
    pub fn parse(typed: &str, jungle: Jungle) -> Result<Self, ParseError> {
        let search = Self { words: words(&tidy(typed)).map(plain_form).collect() };
        if search.words.is_empty() || search.rooms(jungle).len() == 0 {
            let advice = "try gold, snake, crocodiles vine, three logs, or dead end";
            return Err(ParseError::unrecognised(format!(
                "no room holds {}; {advice}",
                quoted(typed)
            )));
        }
        Ok(search)
    }

    /// The words are read as one thing if they can be, so `three logs` ignores three holes.
    pub fn rooms(&self, jungle: Jungle) -> RoomSet {
        let fits = |text: &String| {
            self.words.iter().all(|wanted| words(text).any(|word| word.starts_with(wanted)))
        };
        Some(jungle.rooms_where(|room| describe(room, jungle).iter().any(fits)))
            .filter(|rooms| rooms.len() > 0)
            .unwrap_or_else(|| jungle.rooms_where(|room| fits(&describe(room, jungle).join(" "))))
    }
}

impl fmt::Display for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words.join(" "))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| c == '-' || is_separator(c)).filter(|word| !word.is_empty())
}

fn plain_form(word: &str) -> String {
    let singular = word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(word);
    SYNONYMS
        .into_iter()
        .find(|&(other, _)| other == singular)
        .map_or(singular, |(_, own)| own)
        .to_owned()
}

fn describe(room: Room, jungle: Jungle) -> Vec<String> {
    let mut things = room.inventory();
    things.extend(room.treasure().map(|_| "treasure".to_owned()));
    things.extend(Tunnel::below(room, jungle).map(|tunnel| match tunnel.exit {
        Some(_) => "through tunnel".to_owned(),
        None => "dead end".to_owned(),
    }));
    things
}
