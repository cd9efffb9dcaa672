//! KEYS: words that name keys and clicks, as in `Tab p 89 Enter`.

use ratatui::layout::Position;

use super::{Browser, Effect, Event, Key};
use crate::{
    app::Scope,
    jungle::{Direction, Move},
    notation::{ParseError, quoted},
};

const NAMES: [(&str, Key); 21] = [
    ("Left", Key::Arrow(Move::Left)),
    ("Right", Key::Arrow(Move::Right)),
    ("Up", Key::Arrow(Move::Up)),
    ("Down", Key::Arrow(Move::Down)),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
    ("Space", Key::Char(' ')),
    ("Enter", Key::Enter),
    ("Return", Key::Enter),
    ("Esc", Key::Esc),
    ("Escape", Key::Esc),
    ("Tab", Key::Tab),
    ("Shift-Tab", Key::BackTab),
    ("BackTab", Key::BackTab),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Alt-Backspace", Key::Ctrl('w')),
    ("Ctrl-Left", Key::CtrlArrow(Move::Left)),
    ("Ctrl-Right", Key::CtrlArrow(Move::Right)),
];
/// In a prompt these are text, unless they have a capital: `wall left`, `dead end`.
const ALSO_WORDS: [&str; 6] = ["left", "right", "up", "down", "home", "end"];

impl Browser {
    /// Presses the key that `word` names, or else types it letter by letter.
    pub(crate) fn take_word(&mut self, word: &str) -> Result<Vec<Effect>, ParseError> {
        if word.contains(char::is_control) {
            let fault = format!("{} holds a control character; name the key", quoted(word));
            return Err(ParseError::unrecognised(fault));
        }
        let is_text =
            matches!(self.app.scope(), Scope::Prompt | Scope::Asked) && ALSO_WORDS.contains(&word);
        let events = match named(word) {
            Some(event) if !is_text => vec![event?],
            _ => {
                self.check_for_slip(word)?;
                word.chars().map(|c| Event::Key(typed(c))).collect()
            }
        };
        let (mut events, mut effects) = (events.into_iter().peekable(), Vec::new());
        while let Some(event) = self.gather(&mut events) {
            effects.extend(self.handle(event));
        }
        Ok(effects)
    }

    /// Refuses a word that was more likely meant as a key's name than as letters.
    fn check_for_slip(&self, word: &str) -> Result<(), ParseError> {
        let is_capitalised = word.len() > 1 && word.starts_with(|c: char| c.is_ascii_uppercase());
        let is_typing = self.app.input().is_some();
        let has_dead_key = word.chars().any(|c| self.app.action_for(typed(c)).is_none());
        let distance =
            |name: &str| strsim::damerau_levenshtein(&word.to_lowercase(), &name.to_lowercase());
        // Small letters may well be hotkeys, so they must come closer to count as a slip.
        let slack = |name: &str| if is_capitalised { name.len().div_ceil(4).min(2) } else { 1 };
        let is_near = |name: &&str| {
            distance(name) <= slack(name) && (name.len() > 3 || is_capitalised && has_dead_key)
        };
        let nearest = NAMES
            .map(|(name, _)| name)
            .into_iter()
            .filter(is_near)
            .min_by_key(|name| distance(name));
        let advice = match nearest {
            Some(name) if is_capitalised || !is_typing => format!("did you mean {name}?"),
            None if is_capitalised && has_dead_key => {
                "keys have names such as Left, Enter and Ctrl-U".to_owned()
            }
            _ => return Ok(()),
        };
        Err(ParseError::unrecognised(format!("is not a key; {advice}")).about(word))
    }
}

fn named(word: &str) -> Option<Result<Event, ParseError>> {
    let name = word.to_lowercase().replace('+', "-");
    let after = |prefix: &str| name.strip_prefix(prefix)?.parse::<char>().ok();
    let known = NAMES.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(&name));
    let key = (known.map(|(_, key)| key))
        .or(after("ctrl-").map(Key::Ctrl))
        .or(after("alt-").map(Key::Alt));
    match name.as_str() {
        "wheel-up" => Some(Ok(Event::Wheel(Direction::Left))),
        "wheel-down" => Some(Ok(Event::Wheel(Direction::Right))),
        _ => key
            .map(|key| Ok(Event::Key(key)))
            .or(name.strip_prefix("click").map(|place| click(place, word))),
    }
}

fn click(place: &str, word: &str) -> Result<Event, ParseError> {
    let from_one = |number: &str| number.parse::<u16>().ok()?.checked_sub(1);
    let (column, row) =
        place.strip_prefix(':').and_then(|place| place.split_once(',')).unwrap_or_default();
    let advice = "write its column and row, from 1, as in Click:40,12";
    let at = from_one(column).zip(from_one(row));
    let at = at
        .ok_or_else(|| ParseError::unrecognised(format!("is not a click; {advice}")).about(word))?;
    Ok(Event::Click(Position::from(at)))
}

fn typed(c: char) -> Key {
    Move::ALL.into_iter().find(|step| step.arrow() == c).map_or(Key::Char(c), Key::Arrow)
}
