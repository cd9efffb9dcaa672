//! Cuts a terminal's bytes into whole keys, pastes and clicks, however the reads divide them.
//!
//! Crossterm's reader takes the tail of a sequence that it does not expect for ordinary keys.
//! Here a sequence is measured first and parsed second, so an unknown one is dropped whole.

use std::time::Duration;

use super::events;
use crate::screens::{Event, Key};

const ESC: u8 = 0x1B;
const BELL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1B[200~";
const PASTE_END: &[u8] = b"\x1B[201~";

#[derive(Default)]
pub struct Decoder {
    /// The start of something that is not yet whole.
    pending: Vec<u8>,
    silence: Duration,
    /// Whether the last byte was taken for the Esc key, and may yet prove to start a sequence.
    is_after_escape: bool,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Event> {
        if std::mem::take(&mut self.is_after_escape) && matches!(bytes, [b'[' | b'O', ..]) {
            self.pending.push(ESC);
        }
        let (old, mut rest) = (self.pending.len(), 0);
        self.pending.extend(bytes);
        self.silence = Duration::ZERO;
        // A long paste is not searched again from its start with each read.
        let unseen = &self.pending[old.saturating_sub(PASTE_END.len())..];
        if self.pending.starts_with(PASTE_START) && find(unseen, PASTE_END).is_none() {
            return Vec::new();
        }
        let mut found = Vec::new();
        while let Some(length) = first_length(&self.pending[rest..]) {
            found.extend(parse(&self.pending[rest..][..length]));
            rest += length;
        }
        self.pending.drain(..rest);
        found
    }

    /// How much longer to wait for the rest of what has begun.
    pub fn patience(&self) -> Option<Duration> {
        let millis = match &self.pending[..] {
            [] => return None,
            [ESC] => 30,
            paste if paste.starts_with(PASTE_START) => 10_000,
            _ => 2000,
        };
        Some(Duration::from_millis(millis).saturating_sub(self.silence))
    }

    /// Takes a time in which nothing came. Past its patience, a lone escape is the Esc key.
    pub fn wait(&mut self, time: Duration) -> Option<Event> {
        self.silence += time;
        self.patience().filter(Duration::is_zero)?;
        self.is_after_escape = std::mem::take(&mut self.pending) == [ESC];
        self.is_after_escape.then_some(Event::Key(Key::Esc))
    }
}

/// The length of the key or sequence that `bytes` start with, if it is whole.
fn first_length(bytes: &[u8]) -> Option<usize> {
    let exactly = |length: usize| (bytes.len() >= length).then_some(length);
    match bytes {
        _ if bytes.starts_with(PASTE_START) => Some(find(bytes, PASTE_END)? + PASTE_END.len()),
        [ESC, ESC, ..] => Some(1),
        // An old-style mouse report, and a function key of the Linux console.
        [ESC, b'[', b'M', ..] => exactly(6),
        [ESC, b'[', b'[', ..] => exactly(4),
        [ESC, b'[' | b'O', rest @ ..] => {
            let end = rest.iter().position(|byte| !(b' '..=b'?').contains(byte))?;
            Some(2 + end + usize::from(rest[end].is_ascii_graphic()))
        }
        // A string, such as the answer to a question about colours. Its `ESC \` follows as a chord.
        [ESC, b']' | b'P' | b'X' | b'^' | b'_', rest @ ..] => {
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

fn parse(whole: &[u8]) -> Option<Event> {
    match whole.strip_prefix(PASTE_START).and_then(|rest| rest.strip_suffix(PASTE_END)) {
        Some(text) => Some(Event::Paste(String::from_utf8_lossy(text).into_owned())),
        None => events::event(terminput::Event::parse_from(whole).ok()??),
    }
}

fn find(bytes: &[u8], mark: &[u8]) -> Option<usize> {
    bytes.windows(mark.len()).position(|window| window == mark)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{Direction, Move, testing::seeded};

    const LEFT: Event = Event::Key(Key::Arrow(Move::Left));

    #[test]
    fn sequences_are_whole_wherever_a_read_ends() {
        let key = Event::Key;
        let cases: [(&[u8], &[Event]); 14] = [
            (b"\x1B[D", &[LEFT]),
            (b"\x1BOD", &[LEFT]),
            (b"\x1B\x1B[D", &[key(Key::Esc), LEFT]),
            (b"\x1B[E\x1B[24;5~\x1B[[A\x1B[?1;2c\x1BO2P", &[]),
            (b"\x1B]11;rgb:0/0/0\x07\x1BP1$rq\x1B\\", &[']', 'P', '\\'].map(Key::Alt).map(key)),
            (b"\x1Bq", &[key(Key::Alt('q'))]),
            (b"\x1B\x7F", &[key(Key::Ctrl('w'))]),
            (b"\x1B\x11\x1B\r\x1B[1;3A", &[]),
            (b"\x1B[1;\x03", &[key(Key::Ctrl('c'))]),
            (b"\x1B[200~q\r\x1B[D\x1B[201~", &[Event::Paste("q\r\x1B[D".to_owned())]),
            (b"\x1B[<0;5;3M\x1B[<0;5;3m", &[Event::Click((4, 2).into())]),
            (
                b"\x1B[M q#\x1B[<65;1;1M",
                &[Event::Click((80, 2).into()), Event::Wheel(Direction::Right)],
            ),
            ("é界".as_bytes(), &[key(Key::Char('é')), key(Key::Char('界'))]),
            (b"\xFF\xE7l", &[key(Key::Char('l'))]),
        ];
        for (bytes, events) in cases {
            for cut in 0..bytes.len() {
                let mut decoder = Decoder::default();
                let found = [decoder.feed(&bytes[..cut]), decoder.feed(&bytes[cut..])].concat();
                assert_eq!((&found[..], decoder.patience()), (events, None), "{bytes:?} at {cut}");
            }
        }
    }

    #[test]
    fn a_late_tail_is_still_no_hotkey() {
        let mut decoder = Decoder::default();
        decoder.feed(b"\x1B");
        assert_eq!(decoder.wait(Duration::from_millis(10)), None);
        assert_eq!(decoder.wait(Duration::from_secs(5)), Some(Event::Key(Key::Esc)));
        assert_eq!(decoder.feed(b"[D"), [LEFT]);
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn any_bytes_leave_ctrl_c_working(noise in r"(\x1B[\[O]?[<M]?[0-9;: ]{0,8}[A-Za-z~]?){0,3}") {
            let mut decoder = Decoder::default();
            decoder.feed(noise.as_bytes());
            decoder.wait(Duration::from_secs(60));
            prop_assert_eq!(decoder.feed(b"\x03"), [Event::Key(Key::Ctrl('c'))]);
        }
    }
}
