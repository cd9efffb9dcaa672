//! The ways to write the taps, and how each follows from the one before.

use itertools::Itertools;

use crate::{
    app::Analysis,
    art::Tone,
    lfsr::Kind,
    view::{
        lfsr::Transition,
        pane::{Pane, breakable, lines_in, width_of},
    },
};

/// The most columns that a screen reader's text is broken to.
const UNBROKEN: u16 = u16::MAX;

struct Entry {
    name: &'static str,
    text: String,
    /// How it follows from the spelling before it.
    note: Option<String>,
}

pub fn draw(step: &Transition, pane: &mut Pane) {
    let pane = &mut pane.from(0, 0).padded(1);
    let (width, mut spellings) = (pane.width(), spellings(step, pane.width()));
    let rows = |all: &[Entry]| all.iter().map(|one| one.rows(width)).sum::<u16>();
    if rows(&spellings) > pane.height() {
        spellings.iter_mut().for_each(|spelling| spelling.note = None);
    }
    let gap = u16::from(rows(&spellings) + spellings.len() as u16 <= pane.height());
    let mut y = 0;
    for spelling in &spellings {
        if y + spelling.rows(width) <= pane.height() {
            spelling.draw(&mut pane.from(0, y));
            y += spelling.rows(width) + gap;
        }
    }
}

pub fn describe(step: &Transition) -> String {
    spellings(step, UNBROKEN).iter().map(|one| format!("{}: {}", one.name, one.text)).join(". ")
}

fn spellings(step: &Transition, width: u16) -> Vec<Entry> {
    let (setup, lfsr) = (step.setup, step.setup.lfsr);
    let spelled = |(name, text): (&'static str, String), note: Option<String>| Entry {
        name,
        text: breakable(&text, width),
        note,
    };
    let [first, second, mask, feedback, characteristic] = setup.spellings();
    let powers = if lfsr.kind == Kind::PLAIN && setup.convention.lists_cells() {
        "x to each tap from 1, +1"
    } else {
        "x^k is k steps ago"
    };
    let book = ("Convention", setup.convention.name.to_owned());
    let mut all = Vec::from([book, first, second, mask].map(|plain| spelled(plain, None)));
    all.extend([
        spelled(feedback, Some(powers.to_owned())),
        spelled(characteristic, Some(format!("each x^k becomes x^({}-k)", lfsr.width()))),
        Entry {
            name: "Recurrence",
            text: step.app.look.charset.spell(&lfsr.recurrence_with(" ⊕ ")),
            note: Some("each x^k becomes s[i+k]".to_owned()),
        },
    ]);
    let factors = step.analysis.map(|analysis| factors(analysis, width));
    all.extend(factors.map(|text| Entry { name: "Factors", text, note: None }));
    all
}

/// The polynomial, its factors, and what they say about the period.
fn factors(analysis: &Analysis, width: u16) -> String {
    let (factoring, verdict) = (&analysis.factoring, analysis.factoring.verdict());
    let polynomial = breakable(&factoring.polynomial.to_string(), width);
    let powers = factoring.powers();
    let product = if width_of(&powers.join(" ")) > width {
        powers.iter().map(|power| breakable(power, width)).join(" ")
    } else {
        powers.concat()
    };
    if factoring.is_irreducible() {
        format!("{polynomial} is {verdict}.")
    } else {
        format!("{polynomial} = {product} is {verdict}.")
    }
}

impl Entry {
    fn is_one_line(&self, width: u16) -> bool {
        self.note.is_none() && width_of(self.name) + 1 + width_of(&self.text) <= width
    }

    fn rows(&self, width: u16) -> u16 {
        let note = self.note.as_ref().map_or(0, |note| lines_in(note, width));
        if self.is_one_line(width) { 1 } else { 1 + note + lines_in(&self.text, width) }
    }

    fn draw(&self, pane: &mut Pane) {
        let x = pane.put(0, 0, self.name, Tone::Normal);
        if self.is_one_line(pane.width()) {
            pane.put(x + 1, 0, &self.text, Tone::Strong);
        } else {
            let y = self.note.as_ref().map_or(1, |note| pane.wrap(0, 1, note, Tone::Faint));
            pane.wrap(0, y, &self.text, Tone::Strong);
        }
    }
}
