//! A search for rooms by what they hold: `gold`, `crocs vine`, `blocked tunnel`.

use std::fmt;

use itertools::Itertools;

use super::{ParseError, is_separator, quoted, tidy};
use crate::jungle::{Jungle, Landmark, Room, RoomSet, Tunnel};

/// Phrases, each of which must describe something in the room.
///
/// Neighbouring words make one phrase if they can, so `three logs` ignores three holes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    phrases: Vec<Vec<String>>,
}

/// Words that the descriptions use, each with the other names that people have for it.
const SYNONYMS: [(&str, &[&str]); 13] = [
    ("ladder", &["down"]),
    ("treasure", &["$", "$$"]),
    ("quicksand", &["sand", "swamp"]),
    ("crocodile", &["alligator", "gator", "pond", "water"]),
    ("snake", &["cobra", "rattlesnake", "rattler"]),
    ("wall", &["brick"]),
    ("vine", &["rope", "liana"]),
    ("fire", &["campfire", "flame"]),
    ("tar", &["tarpit"]),
    ("bar", &["ingot"]),
    ("one", &["1"]),
    ("two", &["2"]),
    ("three", &["3"]),
];
const JOINING_WORDS: [&str; 5] = ["a", "and", "on", "the", "with"];

impl Search {
    /// Refuses a search that finds nothing. The treasures that are `taken` are described as found.
    pub fn parse(typed: &str, jungle: Jungle, taken: RoomSet) -> Result<Self, ParseError> {
        let known = Jungle::PITFALL.rooms().flat_map(|room| describe(room, Jungle::PITFALL));
        let known = known.unique().collect_vec();
        let text = tidy(typed);
        let wanted = words(&text).filter(|word| !JOINING_WORDS.contains(word));
        let mut wanted = wanted.map(plain_form).collect_vec();
        // After a metal, a brick is a bar and not a wall.
        for at in 1..wanted.len() {
            if ["gold", "silver"].contains(&wanted[at - 1].as_str()) && wanted[at] == "wall" {
                wanted[at] = "bar".to_owned();
            }
        }
        // `brick wall` is one thing twice.
        let phrases = wanted.into_iter().dedup().map(|word| vec![word]).coalesce(|phrase, word| {
            let longer = [&phrase[..], &word].concat();
            if known.iter().any(|thing| fits(&longer, thing)) {
                Ok(longer)
            } else {
                Err((phrase, word))
            }
        });
        let search = Self { phrases: phrases.collect() };
        if search.phrases.is_empty() || search.rooms(jungle, taken).len() == 0 {
            let advice = "try gold, snake, crocodiles vine, three logs, or blocked tunnel";
            return Err(ParseError::unrecognised(format!(
                "no room holds {}; {advice}",
                quoted(typed)
            )));
        }
        Ok(search)
    }

    pub fn rooms(&self, jungle: Jungle, taken: RoomSet) -> RoomSet {
        jungle.rooms_where(|room| {
            let mut things = describe(room, jungle);
            things.extend(taken.contains(room).then(|| "found".to_owned()));
            self.phrases.iter().all(|phrase| things.iter().any(|thing| fits(phrase, thing)))
        })
    }
}

impl fmt::Display for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.phrases.concat().join(" "))
    }
}

/// Whether the phrase's words begin some of the thing's, in order.
fn fits(phrase: &[String], thing: &str) -> bool {
    let mut rest = words(thing);
    phrase.iter().all(|wanted| rest.any(|word| word.starts_with(wanted)))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| c == '-' || is_separator(c)).filter(|word| !word.is_empty())
}

fn plain_form(word: &str) -> String {
    let singular = word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(word);
    let synonym = SYNONYMS.into_iter().find(|(_, others)| others.contains(&singular));
    synonym.map_or(singular, |(own, _)| own).to_owned()
}

fn describe(room: Room, jungle: Jungle) -> Vec<String> {
    let mut things = room.inventory();
    things.extend(room.treasure().map(|_| "treasure".to_owned()));
    let tunnel: &[&str] = match Tunnel::below(room, jungle).map(|tunnel| tunnel.exit) {
        Some(Some(_)) => &["through tunnel", "ladder to tunnel", "short cut"],
        Some(None) => &["dead end"],
        None => &[],
    };
    things.extend(tunnel.iter().map(|&name| name.to_owned()));
    things.push(Landmark::of(room, jungle).to_string());
    things
}
