//! Where a key or an escape sequence ends, and what it means.
//!
//! Crossterm's reader takes the tail of a sequence that it does not expect for ordinary keys.
//! Here a sequence is measured first and parsed second, so an unknown one is dropped whole.

use terminput::{Event as Raw, KeyModifiers};

use crate::screens::{Event, Key};

pub const ESC: u8 = 0x1B;
const BELL: u8 = 0x07;
pub const PASTE_START: &[u8] = b"\x1B[200~";
pub const PASTE_END: &[u8] = b"\x1B[201~";

/// The length of the key or sequence that `bytes` start with, if it is whole.
pub fn first_length(bytes: &[u8]) -> Option<usize> {
    let exactly = |length: usize| (bytes.len() >= length).then_some(length);
    match bytes {
        _ if bytes.starts_with(PASTE_START) => Some(find(bytes, PASTE_END)? + PASTE_END.len()),
        // Rxvt sends Alt with an arrow as an escape before the arrow's own sequence.
        [ESC, ESC] | [ESC, ESC, b'[' | b'O'] => None,
        [ESC, ESC, b'[' | b'O', b'A'..=b'D', ..] => Some(4),
        [ESC, ESC, ..] => Some(1),
        // An old-style mouse report, and a function key of the Linux console.
        [ESC, b'[', b'M', ..] => exactly(6),
        [ESC, b'[', b'[', ..] => exactly(4),
        // Rxvt's shifted arrows and the keypad end in these small letters. Any other is a key.
        [ESC, b'[', b'a'..=b'd', ..] | [ESC, b'O', b'a'..=b'd' | b'j' | b'k' | b'm'..=b'y', ..] => {
            Some(3)
        }
        [ESC, b'[' | b'O', b'a'..=b'z', ..] => Some(2),
        [ESC, b'[' | b'O', rest @ ..] => {
            let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
            // Rxvt ends a shifted key with a byte that elsewhere means there is more to come.
            let end = match rest.get(digits) {
                Some(b'$') => digits,
                _ => rest.iter().position(|byte| !(b' '..=b'?').contains(byte))?,
            };
            Some(2 + end + usize::from(rest[end].is_ascii_graphic()))
        }
        // A string, such as the answer to a question about colours. Its `ESC \` follows as a chord.
        [ESC, b']' | b'P'] => None,
        [ESC, b']' | b'P', rest @ ..] if matches!(rest[0], b'0'..=b'9' | b'>') => {
            let end = rest.iter().position(u8::is_ascii_control)?;
            Some(2 + end + usize::from(rest[end] == BELL))
        }
        [ESC, rest @ ..] => Some(1 + character_length(rest)?),
        _ => character_length(bytes),
    }
}

fn character_length(bytes: &[u8]) -> Option<usize> {
    let start = &bytes[..bytes.len().min(4)];
    match start.utf8_chunks().next()?.valid().chars().next() {
        Some(c) => Some(c.len_utf8()),
        None => str::from_utf8(start).err()?.error_len(),
    }
}

pub fn parse(whole: &[u8]) -> Option<Event> {
    if let Some(text) =
        whole.strip_prefix(PASTE_START).and_then(|rest| rest.strip_suffix(PASTE_END))
    {
        return Some(Event::Paste(String::from_utf8_lossy(text).into_owned()));
    }
    match *whole {
        // In application mode the keypad sends each of its characters 64 higher.
        [ESC, b'O', key @ (b'M' | b'j'..=b'y')] => parse(&[key - 64]),
        [ESC, b'\t'] => Some(Event::Key(Key::BackTab)),
        [ESC, ESC, _, _] => match Raw::parse_from(&whole[1..]).ok()?? {
            Raw::Key(key) => Event::from_terminal(Raw::Key(key.modifiers(KeyModifiers::ALT))),
            _ => None,
        },
        _ => Event::from_terminal(Raw::parse_from(whole).ok()??),
    }
}

/// The second key, if this sequence is also what Esc and then that key would send.
pub fn key_after_escape(whole: &[u8]) -> Option<Key> {
    let rest = match whole {
        // These start or end a terminal's own sequences.
        [ESC, b'[' | b'O' | b']' | b'P' | b'\\', ..] => return None,
        [ESC, rest @ ..] => rest,
        _ => return None,
    };
    if let Event::Key(key) = parse(rest)? { Some(key) } else { None }
}

pub fn find(bytes: &[u8], mark: &[u8]) -> Option<usize> {
    bytes.windows(mark.len()).position(|window| window == mark)
}
