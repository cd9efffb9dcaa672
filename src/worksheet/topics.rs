//! The exercises of a class set. Every variant of a topic has the same width, number of taps and
//! number of steps, so that no pupil has more work than another.

use askama::Template;
use itertools::{Itertools, iproduct};

use super::{
    dealer::{ClassWord, Dealer},
    diagram::{Diagram, Shows},
};
use crate::{
    jungle::{Jungle, Room, Tunnel},
    lfsr::{
        Convention, Gate, Heading, Kind, Lfsr, Orbit, Polynomial, PolynomialKind, Setup, Word,
        WordWidth,
    },
    named::named,
    notation::Spelling,
};

const JUNGLE: Jungle = Jungle::PITFALL;
/// The sheet gives a word's first two letters, which are not enough to guess the rest.
const WORDS: [&str; 23] = [
    "STONE", "STORM", "STICK", "SNAKE", "SNARE", "SWAMP", "SWING", "CROWN", "CRAWL", "CREEK",
    "TRACK", "TRUNK", "TRIBE", "BRICK", "BRAVE", "GRASS", "GROVE", "CLIMB", "CLOUD", "SHADE",
    "SHORE", "PLANT", "PLUME",
];

named! {
    pub enum Topic {
        Stepping = "stepping",
        Decoding = "decoding",
        Tunnels = "tunnels",
        Period = "period",
        Lockup = "lockup",
        Taps = "taps",
        Cipher = "cipher",
    }
}

/// How a topic is headed on the sheets and in the key.
pub(super) struct Rubric {
    pub title: &'static str,
    pub marks: u8,
    /// What the key's answers are.
    pub key: &'static str,
}

pub(super) struct Exercise {
    pub question: Task,
    pub answers: Vec<String>,
}

#[derive(Template)]
#[template(path = "topics.html")]
pub(super) enum Task {
    Stepping(Setup),
    Decoding(Room),
    Tunnels(Setup),
    Period { setup: Setup, later: usize },
    Lockup { setup: Setup, states: Vec<Word> },
    Taps { setup: Setup, formula: String, untapped: u8 },
    Cipher { groups: Vec<String>, known: &'static str, inverts: bool },
}

impl Topic {
    pub(super) const fn rubric(self) -> Rubric {
        let (title, marks, key) = match self {
            Self::Stepping => ("Step both ways", 4, "1 and 2 forwards, then 1 and 2 back"),
            Self::Decoding => ("Decode a room", 4, "trees, hazard, on the path, below"),
            Self::Tunnels => ("Follow a tunnel", 3, "way, step 6, climbs out"),
            Self::Period => ("Find a period", 3, "period, later state"),
            Self::Lockup => ("Lock-up", 4, "three next states, stuck"),
            Self::Taps => ("Polynomial to taps", 2, "tapped cells"),
            Self::Cipher => ("Break a cipher", 5, "k, word"),
        };
        Rubric { title, marks, key }
    }

    /// Rooms are always Pitfall's, whatever the book.
    pub(super) fn exercise(
        self,
        variant: u32,
        class: &ClassWord,
        book: &'static Convention,
    ) -> Exercise {
        // Topics start at different places, or two of them would be dealt the same room.
        let dealer = &mut class.dealer(variant.wrapping_add(1009 * self as u32), self.name());
        match self {
            Self::Stepping => stepping(dealer, book),
            Self::Decoding => decoding(dealer),
            Self::Tunnels => tunnels(dealer),
            Self::Period => period(dealer, book),
            Self::Lockup => lockup(dealer, book),
            Self::Taps => taps(dealer, book),
            Self::Cipher => cipher(dealer, book),
        }
    }
}

/// The room in the picture, which is the worked example.
pub(super) fn example_room() -> Room {
    JUNGLE.room(6).unwrap_or(JUNGLE.first_room())
}

/// The reversible registers of a kind with this many cells and taps.
pub(super) fn registers(kind: Kind, cells: u8, taps: u32) -> impl Iterator<Item = Lfsr> + Clone {
    let masks = WordWidth::new(cells).into_iter().flat_map(WordWidth::words);
    let masks = masks.filter(move |mask| mask.value().count_ones() == taps);
    masks.map(move |taps| Lfsr { kind, taps }).filter(|lfsr| lfsr.is_reversible())
}

/// One of `registers`, in a state of this period.
fn deal_setup(
    dealer: &mut Dealer,
    convention: &'static Convention,
    registers: impl Iterator<Item = Lfsr>,
    period: u64,
) -> Setup {
    let setups = registers
        .flat_map(|lfsr| lfsr.width().words().map(move |state| Setup { convention, lfsr, state }));
    dealer.deal(setups.filter(|setup| Orbit::of(setup.lfsr, setup.state).period == period))
}

fn stepping(dealer: &mut Dealer, book: &'static Convention) -> Exercise {
    let lfsr = Lfsr::from(JUNGLE.register()).twin(book.kind);
    let setup = deal_setup(dealer, book, [lfsr].into_iter(), 255);
    let steps = |heading| {
        lfsr.going(heading).into_iter().flat_map(|going| going.states(setup.state).skip(1).take(2))
    };
    let answers =
        steps(Heading::Forwards).chain(steps(Heading::Back)).map(Word::binary).collect_vec();
    Exercise { question: Task::Stepping(setup), answers }
}

fn decoding(dealer: &mut Dealer) -> Exercise {
    let room = dealer.deal(JUNGLE.rooms().filter(|&room| room != example_room()));
    Exercise { question: Task::Decoding(room), answers: facts(room).into() }
}

/// The trees, the hazard, what is on the path, and what is below.
fn facts(room: Room) -> [String; 4] {
    let treasure = room.treasure().map(|treasure| treasure.to_string());
    let thing = treasure.or(room.objects().map(|objects| objects.to_string()));
    [
        room.trees().to_string(),
        format!("{}{}", room.hazard(), if room.has_vine() { ", vine" } else { "" }),
        thing.unwrap_or("nothing".to_owned()),
        room.wall().map_or("scorpion".to_owned(), |side| format!("wall {side}")),
    ]
}

fn tunnels(dealer: &mut Dealer) -> Exercise {
    let tunnels = JUNGLE.rooms().filter_map(|room| Tunnel::below(room, JUNGLE));
    let tunnel = dealer.deal(tunnels.filter(|tunnel| tunnel.screens() == 2));
    let ending = if tunnel.exit.is_some() { "yes" } else { "no" };
    let landing = Word::from(tunnel.rooms[1].byte()).binary();
    let answers = vec![tunnel.direction.to_string(), landing, ending.to_owned()];
    Exercise { question: Task::Tunnels(JUNGLE.setup(tunnel.entrance)), answers }
}

fn period(dealer: &mut Dealer, book: &'static Convention) -> Exercise {
    const PERIOD: u64 = 9;
    let setup = deal_setup(dealer, book, registers(book.kind, 6, 2), PERIOD);
    let later = dealer.deal((100..200_usize).filter(|steps| steps % PERIOD as usize > 1));
    let state = setup.lfsr.states(setup.state).nth(later).map(Word::binary);
    let answers = [PERIOD.to_string()].into_iter().chain(state).collect();
    Exercise { question: Task::Period { setup, later }, answers }
}

fn lockup(dealer: &mut Dealer, book: &'static Convention) -> Exercise {
    let kinds = [Gate::Xor, Gate::Xnor].map(|gate| Kind { gate, ..book.kind });
    let lfsr = dealer.deal(kinds.into_iter().flat_map(|kind| registers(kind, 5, 2)));
    let (stuck, moving): (Vec<Word>, Vec<Word>) =
        lfsr.width().words().partition(|&state| lfsr.next(state) == state);
    // The sheet always asks about all zeros and all ones, though only one of them may stick.
    let suspects = [0, u64::MAX].map(|bits| Word::truncate(lfsr.width(), bits));
    let states = suspects
        .into_iter()
        .chain(stuck.clone())
        .chain([dealer.deal(moving[1..moving.len() - 1].iter().copied())]);
    let states = states.unique().take(3).sorted_by_key(|state| state.value()).collect_vec();
    let answers =
        states.iter().map(|&state| lfsr.next(state)).chain(stuck).map(Word::binary).collect_vec();
    let setup = Setup { convention: book, lfsr, state: states[0] };
    Exercise { question: Task::Lockup { setup, states }, answers }
}

fn taps(dealer: &mut Dealer, book: &'static Convention) -> Exercise {
    let lfsr = dealer.deal(registers(book.kind, 8, 4));
    let setup = Setup { convention: book, lfsr, state: lfsr.taps };
    let cell_of = |power: u8| {
        let term = if book.writes == PolynomialKind::Feedback { 8 - power } else { power };
        book.kind
            .wired(lfsr.width(), Polynomial(1 << term))
            .taps
            .ones()
            .map(|cell| setup.number(cell))
            .sum::<u8>()
    };
    let formula = match (cell_of(1), cell_of(2)) {
        (0, _) => "k − 1".to_owned(),
        (1, 2) => "k".to_owned(),
        (first, _) => format!("{} − k", first + 1),
    };
    let untapped = if book.writes == PolynomialKind::Feedback { 0 } else { 8 };
    let answers = vec![lfsr.taps.ones().map(|cell| setup.name(cell)).join(" ")];
    Exercise { question: Task::Taps { setup, formula, untapped }, answers }
}

fn cipher(dealer: &mut Dealer, book: &'static Convention) -> Exercise {
    let Setup { lfsr, state, .. } = deal_setup(dealer, book, registers(book.kind, 5, 2), 31);
    let word = dealer.deal(WORDS.into_iter());
    let plain =
        iproduct!(word.bytes(), (0..5).rev()).map(|(letter, bit)| (letter - b'@') >> bit & 1);
    let secret = plain.zip(lfsr.stream(state)).map(|(bit, key)| bit ^ key).collect_vec();
    let middle = lfsr.characteristic().powers().nth(1);
    let groups = secret.chunks(5).map(|group| Spelling::Bits.spell(group)).collect();
    Exercise {
        question: Task::Cipher { groups, known: &word[..2], inverts: lfsr.inverts() },
        answers: middle.map(|k| k.to_string()).into_iter().chain([word.to_owned()]).collect(),
    }
}
