//! Labelled facts, as a table or, where that does not fit, as running text.

use itertools::Itertools;

use super::pane::{Pane, lines_in, width_of};
use crate::art::Tone;

/// The columns that the longest label takes, with a space after it.
const LABEL: u16 = 9;
/// The least height of a pane with a blank row after each fact.
const ROOMY: u16 = 16;

pub struct Fact {
    pub label: &'static str,
    pub text: String,
    pub weight: Weight,
}

/// A small pane drops the lightest facts first, and of those the last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Minor,
    Usual,
    /// It says where to go next.
    Major,
}

impl Fact {
    pub fn new(label: &'static str, text: impl ToString) -> Self {
        Self { label, text: text.to_string(), weight: Weight::Usual }
    }

    pub fn weighing(self, weight: Weight) -> Self {
        Self { weight, ..self }
    }
}

pub fn draw(mut facts: Vec<Fact>, pane: &mut Pane) {
    while !draw_table(&facts, pane) && !draw_running(&facts, pane) {
        let lightest = facts.iter().rev().position_min_by_key(|fact| fact.weight).unwrap_or(0);
        facts.remove(facts.len() - 1 - lightest);
    }
}

/// Gives whether it fits, and draws nothing if not.
fn draw_table(facts: &[Fact], pane: &mut Pane) -> bool {
    let rows: u16 = facts.iter().map(|fact| lines_in(&fact.text, pane.width() - LABEL)).sum();
    if rows > pane.height() {
        return false;
    }
    // The gaps depend on the pane alone, so that they do not come and go as Harry walks.
    let gap = u16::from(pane.height() >= ROOMY);
    facts.iter().fold(0, |y, fact| {
        pane.put(0, y, fact.label, Tone::Faint);
        pane.wrap(LABEL, y, &fact.text, Tone::Normal) + gap
    });
    true
}

/// Gives whether it fits, and draws nothing if not.
fn draw_running(facts: &[Fact], pane: &mut Pane) -> bool {
    let widths = facts.iter().map(|fact| width_of(fact.label) + 1 + width_of(&fact.text));
    let Some(places) = pane.flow(widths) else { return false };
    for (fact, place) in facts.iter().zip(places) {
        let x = pane.put(place.x, place.y, fact.label, Tone::Faint);
        pane.put(x + 1, place.y, &fact.text, Tone::Normal);
    }
    true
}
