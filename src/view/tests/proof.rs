//! Proofreads a screen as it is drawn, for text that is cut off or runs into other text.

use std::{cell::RefCell, collections::HashSet};

use itertools::Itertools;
use ratatui::layout::Rect;

use crate::view::pane::width_of;

#[derive(Default)]
struct Proof {
    /// The cells that hold a letter or a digit.
    letters: HashSet<(u16, u16)>,
    /// The row of a line that is being typed, which is written in pieces round its cursor.
    input: Option<u16>,
    faults: Vec<String>,
    /// All that is written, in any print, with its row.
    said: Vec<(u16, String)>,
}

thread_local! {
    static PROOF: RefCell<Option<Proof>> = const { RefCell::new(None) };
}

pub fn faults_in<T>(draw: impl FnOnce() -> T) -> (T, Vec<String>) {
    PROOF.set(Some(Proof::default()));
    (draw(), PROOF.take().unwrap().faults)
}

/// The words that a screen shows. Digits in a row of cells count as one word.
pub fn words_in<T>(draw: impl FnOnce() -> T) -> Vec<String> {
    PROOF.set(Some(Proof::default()));
    draw();
    let said = PROOF.take().unwrap().said.into_iter();
    let rows = said.chunk_by(|(y, text)| (*y, text.len() == 1));
    let rows = rows.into_iter().map(|((_, are_cells), row)| {
        row.map(|(_, text)| text).join(if are_cells { "" } else { " " })
    });
    rows.flat_map(|row| words(&row)).collect()
}

pub fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '?');
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

pub fn said(text: &str, y: u16) {
    PROOF.with_borrow_mut(|proof| {
        let proof = proof.as_mut().filter(|_| !words(text).is_empty());
        proof.into_iter().for_each(|proof| proof.said.push((y, text.to_owned())));
    });
}

pub fn cleared(area: Rect) {
    PROOF.with_borrow_mut(|proof| {
        let Some(proof) = proof else { return };
        proof.letters.retain(|&cell| !area.contains(cell.into()));
    });
}

/// `shown` is the part of the screen that the text was clipped to.
pub fn written(text: &str, shown: Rect) {
    said(text, shown.y);
    PROOF.with_borrow_mut(|proof| {
        let Some(proof) = proof.as_mut().filter(|_| !text.trim().is_empty()) else { return };
        if shown.is_empty() || shown.width < width_of(text.trim_end()) {
            return proof.faults.push(format!("{text:?} is cut off"));
        }
        proof.input = if text == "> " { Some(shown.y) } else { proof.input };
        let cells = || (shown.x..).zip(text.chars());
        let meets = |(x, c): (u16, char)| {
            let reach = u16::from(c.is_alphanumeric());
            (x.saturating_sub(reach)..=x + reach).any(|x| proof.letters.contains(&(x, shown.y)))
        };
        if proof.input != Some(shown.y) && cells().any(meets) {
            proof.faults.push(format!("{text:?} touches other text"));
        }
        let letters = cells().filter(|(_, c)| c.is_alphanumeric());
        proof.letters.extend(letters.map(|(x, _)| (x, shown.y)));
    });
}
