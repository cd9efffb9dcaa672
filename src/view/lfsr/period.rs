//! The period, in rooms or with the algebra that decides it.

use itertools::Itertools;
use ratatui::layout::Rect;

use super::Transition;
use crate::{
    app::{Analysis, App},
    art::{Tone, font::Lettering},
    view::pane::{Pane, breakable, lines_in, width_of},
    words::count,
};

/// The rows that it takes as a title alone.
pub const TITLE: u16 = 1;
/// The rows that it takes with a jungle's one sentence, and with the algebra.
const IN_ROOMS: u16 = TITLE + 3;
pub const IN_ALGEBRA: u16 = TITLE + 5;

/// The rows that it takes in plain print.
pub fn rows(app: &App) -> u16 {
    if app.world().setup().room().is_ok() { IN_ROOMS } else { IN_ALGEBRA }
}

pub(super) fn draw(step: &Transition, area: Rect, screen: &mut Pane) {
    let period = step.analysis.map_or("?".to_owned(), |analysis| analysis.orbit.period.to_string());
    let headline = format!("Period {period}");
    let margin = area.width / 30;
    let longest = step.lfsr.width().longest_period();
    let title = match step.analysis.map(|analysis| analysis.cycles.cycles[0].0 == longest) {
        _ if step.is_jungles() => headline.clone(),
        Some(true) => format!("{headline}: maximal taps"),
        Some(false) => format!("{headline}: not maximal"),
        None => headline.clone(),
    };
    let pane = &mut screen.framed(area, &title).padded(margin);
    let mut y = 0;
    if pane.has_large_print()
        && area.height >= rows(step.app) + Lettering::ROWS - 1
        && Lettering::Narrow.width(&headline) <= pane.width()
    {
        pane.centre_large(0, &headline, Lettering::Narrow, Tone::Strong);
        y = Lettering::ROWS;
    }
    let mut paragraphs = match step.analysis {
        Some(analysis) if step.is_jungles() => vec![in_rooms(analysis.orbit.period, longest)],
        None if step.is_jungles() => vec!["How many steps until this byte comes back?".to_owned()],
        Some(analysis) => {
            vec![factors(analysis, pane.width()), format!("Cycles: {}.", analysis.cycles)]
        }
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

fn in_rooms(period: u64, longest: u64) -> String {
    let [steps, rooms] = ["step", "room"].map(|unit| count(period as u32, unit));
    let best = if period == longest {
        "That is the most there can be".to_owned()
    } else {
        format!("The best taps give {longest}")
    };
    format!("The byte comes back after {steps}, so the jungle has {rooms}. {best}.")
}

/// The polynomial, its factors, and what they say about the period.
pub(super) fn factors(analysis: &Analysis, width: u16) -> String {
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
