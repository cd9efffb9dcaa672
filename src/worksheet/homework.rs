//! The lesson's homework. Every question has over 30 forms, and pupils whose numbers run on
//! from one another are dealt different ones.

use askama::Template;
use itertools::{Itertools, iproduct};

use super::{
    ClassWord, Pages, Topic,
    diagram::{Diagram, Shows},
    topics::registers,
};
use crate::{
    jungle::{Jungle, Room},
    lfsr::{Heading, Kind, Lfsr, Orbit, Setup, Word},
    words::{hazard, hazards, letters},
};

const JUNGLE: Jungle = Jungle::PITFALL;
/// The sheet gives a word's first two letters, which are not enough to guess the rest.
const WORDS: [&str; 37] = [
    "BARK", "BAND", "BEAK", "BOAT", "BONE", "CAMP", "CAVE", "CLAW", "COIN", "DARK", "DEEP", "DUSK",
    "FANG", "FERN", "FIRE", "FROG", "HILL", "HOLE", "HUNT", "LAKE", "LEAF", "LION", "MIST", "MOSS",
    "PALM", "PATH", "POOL", "RAIN", "RING", "ROOT", "ROPE", "SAND", "TAIL", "TREE", "VINE", "WALL",
    "WILD",
];
/// The bits of a letter, and the cells of the cipher's register.
const LETTER: u8 = 5;

#[derive(Template)]
#[template(path = "homework.html")]
pub struct Homework {
    pub variants: Vec<u32>,
    pub class: ClassWord,
    /// Some of [`Homework::TOPICS`].
    pub topics: Vec<Topic>,
    pub pages: Pages,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Forwards,
    Hazard,
    Back,
    Period,
    Cipher,
}

/// Each with its topic, its title and its marks.
const TASKS: [(Task, Topic, &str, u8); 5] = [
    (Task::Forwards, Topic::Stepping, "Step forwards", 4),
    (Task::Hazard, Topic::Decoding, "Find a hazard", 2),
    (Task::Back, Topic::Stepping, "Step back", 3),
    (Task::Period, Topic::Period, "Find a period", 4),
    (Task::Cipher, Topic::Cipher, "Break a cipher", 7),
];

struct Sheet {
    variant: u32,
    forwards: Setup,
    room: Room,
    /// The state that is asked for. The sheet gives the next.
    back: Setup,
    period: Setup,
    word: &'static str,
    key: Setup,
}

impl Homework {
    pub const TOPICS: [Topic; 4] = [Topic::Stepping, Topic::Decoding, Topic::Period, Topic::Cipher];
    pub const PART_ONE: [Topic; 3] = [Topic::Stepping, Topic::Decoding, Topic::Period];

    fn sheets(&self) -> impl Iterator<Item = Sheet> {
        self.variants.iter().map(|&variant| Sheet::new(variant, &self.class))
    }

    /// Those that are set, each with its title and its marks.
    fn tasks(&self) -> impl Iterator<Item = (Task, &'static str, u8)> {
        let set = TASKS.into_iter().filter(|(_, topic, ..)| self.topics.contains(topic));
        set.map(|(task, _, title, marks)| (task, title, marks))
    }

    fn total_marks(&self) -> u8 {
        self.tasks().map(|(.., marks)| marks).sum()
    }
}

impl Sheet {
    fn new(variant: u32, class: &ClassWord) -> Self {
        // Each question has its own stretch of the jungle, past the lesson's, so none gives away
        // another.
        let room = |first, task| {
            class.dealer(variant, task).deal(JUNGLE.rooms().skip(first).step_by(2).take(37))
        };
        let lap = &mut class.dealer(variant, "period");
        let period = lap.deal(6..=9);
        let has_period = |setup: &Setup| Orbit::of(setup.lfsr, setup.state).period == period;
        let keys = setups(LETTER, 2).filter(|&setup| {
            let is_like = |other: &Setup| groups(other).take(2).eq(groups(&setup).take(2));
            setups(LETTER, 2).filter(is_like).count() == 1
        });
        let cipher = &mut class.dealer(variant, "cipher");
        Self {
            variant,
            forwards: JUNGLE.setup(room(15, "forwards")),
            room: room(95, "hazard"),
            back: JUNGLE.setup(room(175, "back")),
            period: lap.deal((2..=4).flat_map(|taps| setups(6, taps)).filter(has_period)),
            word: cipher.deal(WORDS.into_iter()),
            key: cipher.deal(keys),
        }
    }

    fn two_steps(&self) -> [Setup; 2] {
        [self.forwards, self.forwards.stepped()]
    }

    /// The states after the first, up to its return.
    fn lap(&self) -> Vec<String> {
        let states = self.period.lfsr.states(self.period.state).skip(1);
        states.take_while_inclusive(|&state| state != self.period.state).map(Word::binary).collect()
    }

    fn key_bits(&self) -> Vec<String> {
        groups(&self.key).take(self.word.len()).map(Word::binary).collect()
    }

    fn word_bits(&self) -> Vec<String> {
        self.letters().map(Word::binary).collect()
    }

    fn coded_bits(&self) -> Vec<String> {
        let hidden = |(letter, key): (Word, Word)| key.ones().fold(letter, Word::flip).binary();
        self.letters().zip(groups(&self.key)).map(hidden).collect()
    }

    fn letters(&self) -> impl Iterator<Item = Word> {
        let width = self.key.lfsr.width();
        self.word.bytes().map(move |letter| Word::truncate(width, (letter - b'@').into()))
    }
}

/// Each state of each register with this many cells and taps.
fn setups(cells: u8, taps: u32) -> impl Iterator<Item = Setup> {
    let states = |lfsr: Lfsr| iproduct!([lfsr], lfsr.width().words().collect_vec());
    registers(Kind::PLAIN, cells, taps)
        .flat_map(states)
        .map(|(lfsr, state)| Setup::plain(lfsr, state))
}

/// A register's output, a letter's worth at a time.
fn groups(key: &Setup) -> impl Iterator<Item = Word> + use<> {
    key.lfsr.states(key.state).step_by(LETTER.into())
}
