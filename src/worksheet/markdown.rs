//! One sheet in Markdown, and its answers. Its questions have been handed out, and must not change.

use std::io::{self, Write};

use itertools::Itertools;

use super::dealer::Dealer;
use crate::{
    jungle::{Direction, Jungle, Room, Tunnel},
    lfsr::{Heading, Kind, Lfsr, Orbit, Setup, Word, WordWidth},
};

const JUNGLE: Jungle = Jungle::PITFALL;

const RULES: &str = "\
A room of Pitfall! is one byte. Bits count from 0 at the right, and `^` is XOR.

- **Step right:** shift the bits left. The new bit 0 is `b7^b5^b4^b3` of the old byte.
- **Step left:** shift the bits right. The new bit 7 is `b6^b5^b4^b0` of the old byte.
- **Bits 7-6** are the tree pattern. Below a ladder stands a wall: on its left if bit 7 is 0, else
  on its right. A room with no ladder has a scorpion below.
- **A tunnel move** is three steps. It leads away from the wall. If Harry meets the next wall before
  that room's ladder, the tunnel is a dead end.

| value | bits 5-3: hazard | bits 2-0: objects | bits 1-0: treasure |
|---|---|---|---|
| 0 | one hole, ladder | one rolling log | money bag |
| 1 | three holes, ladder | two close rolling logs | silver bar |
| 2 | tar pit, vine | two spaced rolling logs | gold bar |
| 3 | quicksand, vine | three rolling logs | diamond ring |
| 4 | crocodiles, vine if bit 1; no objects | one still log | |
| 5 | shifting tar pit, treasure; no objects | three still logs | |
| 6 | shifting tar pit, vine | fire | |
| 7 | shifting quicksand | snake | |";

struct Problem {
    title: &'static str,
    question: String,
    answer: String,
}

pub fn write_sheet(variant: u32, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "# The jungle in a byte: worksheet {variant}\n\nName: ____________________\n\n{RULES}"
    )?;
    for (number, exercise) in (1..).zip(exercises(variant)) {
        writeln!(out, "\n## {number}. {}\n\n{}", exercise.title, exercise.question)?;
    }
    Ok(())
}

pub fn write_answers(variant: u32, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\n---\n\n# Answers to worksheet {variant}")?;
    for (number, exercise) in (1..).zip(exercises(variant)) {
        writeln!(out, "\n## {number}. {}\n\n{}", exercise.title, exercise.answer)?;
    }
    Ok(())
}

fn exercises(variant: u32) -> [Problem; 5] {
    let mut dealer = Dealer::new(variant);
    let tunnels = JUNGLE.rooms().filter_map(|room| Tunnel::below(room, JUNGLE));
    let nibbles = || WordWidth::new(4).into_iter().flat_map(WordWidth::words);
    [
        stepping("Step right", dealer.deal(JUNGLE.rooms()), Direction::Right),
        stepping("Step left", dealer.deal(JUNGLE.rooms()), Direction::Left),
        decoding(dealer.deal(JUNGLE.rooms())),
        tunnelling(&dealer.deal(tunnels.filter(|tunnel| tunnel.screens() <= 3))),
        period(
            dealer.deal(
                nibbles()
                    .map(|taps| Lfsr { kind: Kind::PLAIN, taps })
                    .filter(|register| register.is_reversible()),
            ),
            dealer.deal(nibbles().skip(1)),
        ),
    ]
}

fn spelled(state: impl Into<Word>) -> String {
    let state = state.into();
    format!("`{}` ({state})", state.binary())
}

fn stepping(title: &'static str, room: Room, direction: Direction) -> Problem {
    let step = |(room, next): (Room, Room)| {
        let (setup, heading) = (JUNGLE.setup(room), direction.heading());
        let (formula, working) = (setup.formula(heading), setup.working(heading, "^"));
        format!("- {}, as `{formula} = {working}`", spelled(next.byte()))
    };
    Problem {
        title,
        question: format!(
            "Start at {}. Write the next three bytes to the {direction}, in binary and in hex.",
            spelled(room.byte())
        ),
        answer: JUNGLE.rooms_from(room, direction).tuple_windows().take(3).map(step).join("\n"),
    }
}

fn decoding(room: Room) -> Problem {
    Problem {
        title: "Decode a room",
        question: format!(
            "What is in the room {}? Give its tree pattern and all that it holds.",
            spelled(room.byte())
        ),
        answer: format!("Tree pattern {}, {}.", room.trees(), room.inventory().join(", ")),
    }
}

fn tunnelling(tunnel: &Tunnel) -> Problem {
    let landings = tunnel.rooms.iter().map(|room| spelled(room.byte())).join(", then ");
    let ending = match tunnel.exit {
        Some(_) => "The wall there is beyond the ladder, so he can climb out.",
        None => "He arrives behind the wall, so it is a dead end.",
    };
    Problem {
        title: "Follow a tunnel",
        question: format!(
            "Harry climbs down in {}. Which way can he go? List the bytes he lands in, up to the \
             next room with a ladder. Can he climb out there?",
            spelled(tunnel.entrance.byte())
        ),
        answer: format!("He goes {}, to {landings}. {ending}", tunnel.direction),
    }
}

fn period(register: Lfsr, seed: Word) -> Problem {
    let period = Orbit::of(register, seed).period;
    let states = register.states(seed).take(period as usize + 1).map(Word::binary).join(" ");
    let verdict = if register.is_maximal() { "Yes, that is" } else { "No: 15 is" };
    Problem {
        title: "Find a period",
        question: format!(
            "A 4-bit register shifts left, and its new bit 0 is `{}`. Step from `{}` until that \
             state comes back. What is the period? Is it the longest possible?",
            Setup::plain(register, seed).formula(Heading::Forwards),
            seed.binary()
        ),
        answer: format!("`{states}`\n\nThe period is {period}. {verdict} the longest possible."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn variants_ask_different_questions() {
        let questions = |variant| exercises(variant).map(|exercise| exercise.question);
        assert!((0..1000).chain([u32::MAX]).map(questions).all_unique());
    }
}
