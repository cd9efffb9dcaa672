//! The period, and the algebra that decides it.

use itertools::Itertools;
use ratatui::layout::Rect;

use super::Step;
use crate::{
    app::Analysis,
    art::{Tone, font::Lettering},
    view::pane::{Pane, breakable, lines_in, width_of},
};

/// Rows for the polynomial, the verdict and the cycles.
const WORDS: u16 = 4;

// The rows that it takes as a title alone, with its reasons, and under large print.
pub const TITLE: u16 = 1;
pub const PLAIN: u16 = TITLE + WORDS + 1;
pub const LARGE: u16 = TITLE + WORDS + Lettering::ROWS;

pub(super) fn draw(step: &Step, area: Rect, screen: &mut Pane) {
    let period = step.analysis.map_or("?".to_owned(), |analysis| analysis.orbit.period.to_string());
    let headline = format!("Period {period}");
    let margin = area.width / 30;
    let longest = step.lfsr.width().longest_period();
    let title = match step.analysis.map(|analysis| analysis.cycles.cycles[0].0 == longest) {
        Some(true) => format!("{headline}: maximal taps"),
        Some(false) => format!("{headline}: not maximal"),
        None => headline.clone(),
    };
    let pane = &mut screen.framed(area, &title).padded(margin);
    let mut y = 0;
    if pane.height() >= Lettering::ROWS + WORDS
        && Lettering::Narrow.width(&headline) <= pane.width()
    {
        pane.centre_large(0, &headline, Lettering::Narrow, Tone::Strong);
        y = Lettering::ROWS;
    }
    let mut paragraphs = match step.analysis {
        Some(analysis) => reasons(analysis, pane.width()),
        None => vec![breakable(
            &step.setup.convention.polynomial(step.setup.lfsr).to_string(),
            pane.width(),
        )],
    };
    if y + lines_in(&paragraphs.join("\n"), pane.width()) > pane.height() {
        paragraphs = vec![paragraphs.join(" ")];
    }
    pane.from(0, y).abridge(
        &paragraphs.join("\n"),
        "... pitfall81 lfsr info lists all",
        Tone::Normal,
    );
}

fn reasons(analysis: &Analysis, width: u16) -> Vec<String> {
    let (factoring, verdict) = (&analysis.factoring, analysis.factoring.verdict());
    let polynomial = breakable(&factoring.polynomial.to_string(), width);
    let factors = factoring.product().replace(")(", ") (");
    let product = match width_of(&factors) > width {
        true => factors.split(' ').map(|factor| breakable(factor, width)).join(" "),
        false => factoring.product(),
    };
    let why = match factoring.is_irreducible() {
        true => format!("{polynomial} is {verdict}."),
        false => format!("{polynomial} = {product} is {verdict}."),
    };
    vec![why, format!("Cycles: {}.", analysis.cycles)]
}
