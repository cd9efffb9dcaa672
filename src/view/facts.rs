//! Labelled facts, as a table or, where that does not fit, as running text.

use super::pane::{Pane, lines_in, width_of};
use crate::art::Tone;

/// A label, and what it says of a room.
pub type Fact = (&'static str, String);

/// The columns that the longest label takes, with a space after it.
const LABEL: u16 = 9;
/// A small pane drops these facts first, and then the others from the end.
const MINOR: [&str; 2] = ["Trees", "Below"];

pub fn draw(mut facts: Vec<Fact>, pane: &mut Pane) {
    while !draw_table(&facts, pane) && !draw_running(&facts, pane) {
        let minor = facts.iter().position(|(label, _)| MINOR.contains(label));
        facts.remove(minor.unwrap_or(facts.len() - 1));
    }
}

/// Gives whether it fits, and draws nothing if not.
fn draw_table(facts: &[Fact], pane: &mut Pane) -> bool {
    let rows: u16 = facts.iter().map(|(_, value)| lines_in(value, pane.width() - LABEL)).sum();
    let fits = rows <= pane.height();
    // The gaps depend on the pane alone, so that they do not come and go as Harry walks.
    let gap = u16::from(pane.height() >= 16);
    facts.iter().filter(|_| fits).fold(0, |y, (label, value)| {
        pane.put(0, y, label, Tone::Faint);
        pane.wrap(LABEL, y, value, Tone::Normal) + gap
    });
    fits
}

/// Gives whether it fits, and draws nothing if not.
fn draw_running(facts: &[Fact], pane: &mut Pane) -> bool {
    let widths = facts.iter().map(|(label, value)| width_of(label) + 1 + width_of(value));
    let Some(places) = pane.flow(widths) else { return false };
    for ((label, value), place) in facts.iter().zip(places) {
        let x = pane.put(place.x, place.y, label, Tone::Faint);
        pane.put(x + 1, place.y, value, Tone::Normal);
    }
    true
}
