//! Cuts a terminal's bytes into whole keys, pastes and clicks, however the reads divide them.

use std::{
    mem,
    time::{Duration, Instant},
};

use super::sequence::{ESC, PASTE_END, PASTE_START, find, first_length, key_after_escape, parse};
use crate::screens::{Event, Key};

/// A sequence that pauses for this long may have been Esc or an Alt chord after all.
const PAUSE: Duration = Duration::from_millis(30);
/// How late the rest of a sequence, or of a paste, can still come.
const LATEST: Duration = Duration::from_secs(2);
const LATEST_PASTE: Duration = Duration::from_secs(10);
/// Some terminals send several reports for one notch of the wheel, all within this time.
const NOTCH: Duration = Duration::from_millis(8);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decoded {
    Event(Event),
    /// Alt with a key, or else Esc and then that key.
    Chord {
        chord: Option<Key>,
        key: Key,
    },
    /// An escape stood alone for long enough to be taken for the Esc key.
    Escape,
    /// That escape was the start of a sequence, over a slow link.
    NotEscape,
}

pub struct Decoder {
    /// The start of something that is not yet whole, and when its last byte came.
    pending: Vec<u8>,
    heard_at: Instant,
    /// Whether `pending` starts with an escape that has been given out as [`Decoded::Escape`].
    is_escape_taken: bool,
    notch: Option<(Event, Instant)>,
}

impl Decoder {
    pub fn new(now: Instant) -> Self {
        Self { pending: Vec::new(), heard_at: now, is_escape_taken: false, notch: None }
    }

    /// Takes the bytes of one read, which came at `now`.
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Decoded> {
        let mut found = Vec::from_iter(self.wait(now));
        if !self.goes_on(bytes, now - self.heard_at) {
            (self.pending, self.is_escape_taken) = (Vec::new(), false);
        }
        self.heard_at = now;
        let (old, mut rest) = (self.pending.len(), 0);
        self.pending.extend(bytes);
        // A long paste is not searched again from its start with each read.
        let unseen = &self.pending[old.saturating_sub(PASTE_END.len())..];
        if self.pending.starts_with(PASTE_START) && find(unseen, PASTE_END).is_none() {
            return found;
        }
        while let Some(length) = first_length(&self.pending[rest..]) {
            let whole = &self.pending[rest..][..length];
            let (event, key) = (parse(whole), key_after_escape(whole));
            let was_taken = mem::take(&mut self.is_escape_taken);
            found.extend((was_taken && length > 2).then_some(Decoded::NotEscape));
            found.extend(match (event, key) {
                (Some(Event::Key(chord)), Some(key)) => {
                    Some(Decoded::Chord { chord: Some(chord), key })
                }
                (_, Some(key)) => Some(Decoded::Chord { chord: None, key }),
                (event, None) => event.filter(|event| !self.is_echo(event)).map(Decoded::Event),
            });
            rest += length;
        }
        self.pending.drain(..rest);
        found
    }

    /// When [`wait`](Self::wait) will have something to give, if nothing comes before then.
    pub fn deadline(&self) -> Option<Instant> {
        let is_lone = matches!(self.pending[..], [ESC] | [ESC, ESC]) && !self.is_escape_taken;
        is_lone.then(|| self.heard_at + PAUSE)
    }

    /// Takes the news that nothing has come until `now`.
    pub fn wait(&mut self, now: Instant) -> Option<Decoded> {
        self.deadline().filter(|&deadline| deadline <= now)?;
        self.is_escape_taken = true;
        Some(Decoded::Escape)
    }

    /// Whether `bytes`, after this silence, are the rest of what has begun and not fresh keys.
    fn goes_on(&self, bytes: &[u8], silence: Duration) -> bool {
        match (&self.pending[..], bytes) {
            (paste, _) if paste.starts_with(PASTE_START) => silence < LATEST_PASTE,
            _ if silence < PAUSE => true,
            _ if silence >= LATEST => false,
            ([ESC] | [ESC, ESC], _) => matches!(bytes, [b'[' | b'O', ..]),
            // A person types one key at a time, and few keys are a sequence's last byte.
            (_, [key]) => key.is_ascii_uppercase() || *key == b'~' || !key.is_ascii(),
            _ => !bytes.first().is_some_and(u8::is_ascii_lowercase),
        }
    }

    /// Whether it only repeats the wheel's last notch.
    fn is_echo(&mut self, event: &Event) -> bool {
        let is_same = |(last, at): &(Event, Instant)| last == event && self.heard_at - *at < NOTCH;
        let is_echo = self.notch.as_ref().is_some_and(is_same);
        if !is_echo {
            self.notch = matches!(event, Event::Wheel(_)).then(|| (event.clone(), self.heard_at));
        }
        is_echo
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{Direction, Move, testing::seeded};

    const LEFT: Decoded = key(Key::Arrow(Move::Left));
    const L: Decoded = key(Key::Char('l'));

    const fn key(key: Key) -> Decoded {
        Decoded::Event(Event::Key(key))
    }

    fn chord(chord: impl Into<Option<Key>>, key: Key) -> Decoded {
        Decoded::Chord { chord: chord.into(), key }
    }

    /// What comes of some reads, this many milliseconds apart.
    fn decoded(reads: &[&[u8]], millis: u64) -> Vec<Decoded> {
        let mut now = Instant::now();
        let mut decoder = Decoder::new(now);
        let feed = |bytes: &&[u8]| {
            now += Duration::from_millis(millis);
            decoder.feed(bytes, now)
        };
        reads.iter().flat_map(feed).collect()
    }

    #[test]
    fn sequences_are_whole_wherever_a_read_ends() {
        let event = Decoded::Event;
        let cases: [(&[u8], &[Decoded]); 19] = [
            (b"\x1B[D", &[LEFT]),
            (b"\x1BOD", &[LEFT]),
            (b"\x1B\x1B[D", &[chord(Key::Alt('b'), Key::Arrow(Move::Left))]),
            (b"\x1B\x1Bl", &[key(Key::Esc), chord(Key::Alt('l'), Key::Char('l'))]),
            (b"\x1B[E\x1B[24;5~\x1B[[A\x1B[?1;2c\x1BO2P\x1B[4;2$y", &[]),
            (b"\x1B[7$l", &[L]),
            (b"\x1BOr\x1BOm\x1BOM", &[Key::Char('2'), Key::Char('-'), Key::Enter].map(key)),
            (b"\x1B]11;rgb:0/0/0\x07\x1BP1$rq\x1B\\", &[']', 'P', '\\'].map(Key::Alt).map(key)),
            (b"\x1B]l\x1B_l", &[key(Key::Alt(']')), L, chord(Key::Alt('_'), Key::Char('_')), L]),
            (b"\x1Bq", &[chord(Key::Alt('q'), Key::Char('q'))]),
            (b"\x1B\x7F", &[chord(Key::Ctrl('w'), Key::Backspace)]),
            (b"\x1B\t", &[chord(Key::BackTab, Key::Tab)]),
            (b"\x1B\x11\x1B\r\x1B[1;3A", &[chord(None, Key::Ctrl('q')), chord(None, Key::Enter)]),
            (b"\x1B[1;\x03", &[key(Key::Ctrl('c'))]),
            (b"\x1B[200~q\r\x1B[D\x1B[201~", &[event(Event::Paste("q\r\x1B[D".to_owned()))]),
            (b"\x1B[<0;5;3M\x1B[<0;5;3m", &[event(Event::Click((4, 2).into()))]),
            (
                b"\x1B[M q#\x1B[<65;1;1M\x1B[<65;1;1M",
                &[Event::Click((80, 2).into()), Event::Wheel(Direction::Right)].map(event),
            ),
            ("é界".as_bytes(), &[key(Key::Char('é')), key(Key::Char('界'))]),
            (b"\xFF\xE7l", &[L]),
        ];
        for (bytes, events) in cases {
            for cut in 0..bytes.len() {
                assert_eq!(
                    decoded(&[&bytes[..cut], &bytes[cut..]], 1),
                    events,
                    "{bytes:?} at {cut}"
                );
            }
        }
    }

    #[test]
    fn a_late_tail_takes_back_its_escape_and_a_key_does_not() {
        use Decoded::{Escape, NotEscape};
        assert_eq!(decoded(&[b"\x1B", b"[D"], 500), [Escape, NotEscape, LEFT]);
        assert_eq!(decoded(&[b"\x1B", b"[", b"D"], 500), [Escape, NotEscape, LEFT]);
        assert_eq!(decoded(&[b"\x1B[1;", b"1D"], 500), [LEFT]);
        assert_eq!(decoded(&[b"\x1B", b"O", b"l"], 1000), [Escape, L]);
        assert_eq!(decoded(&[b"\x1B", b"l"], 100), [Escape, L]);
    }

    #[test]
    fn a_wheel_that_spins_gives_every_notch() {
        let notch = &b"\x1B[<65;1;1M".repeat(3)[..];
        assert_eq!(decoded(&[notch; 5], 15).len(), 5);
    }

    proptest! {
        #![proptest_config(seeded(3000))]

        #[test]
        fn plain_keys_arrive_after_any_junk(
            junk in prop_oneof![
                r"(\x1B{1,2}[\[O\]PX^_]?[<M\[]?[0-9;:$ ]{0,8}[A-Za-z~]?){0,3}".prop_map(String::into_bytes),
                prop::collection::vec(any::<u8>(), 0..8),
            ],
            keys in "[a-z0-9?:/,.+ -]{1,5}",
            millis in 40..3000_u64,
        ) {
            let reads = Vec::from_iter([&junk[..]].into_iter().chain(keys.as_bytes().chunks(1)));
            let found = decoded(&reads, millis);
            prop_assert!(found.ends_with(&Vec::from_iter(keys.chars().map(Key::Char).map(key))), "{found:?}");
        }
    }
}
