//! The output stream, past and to come. A textbook's register has its recurrence too.

use ratatui::layout::Rect;

use super::{Transition, digit};
use crate::{
    app::{App, Panel},
    art::{Tone, font::Lettering},
    lfsr::{Form, Heading, Output, Setup},
    view::pane::Pane,
};

// The rows that it takes in plain print and in large.
pub const PLAIN: u16 = 2;
pub const LARGE: u16 = Lettering::ROWS + 1;

/// A jungle has no use for the output, so there it comes only with the algebra that describes it.
pub fn is_shown(app: &App) -> bool {
    app.world().setup().room().is_err() || app.lfsr.panel == Panel::Spellings
}

pub(super) fn draw(step: &Transition, area: Rect, screen: &mut Pane) {
    let Setup { lfsr, state, .. } = step.setup;
    let title = if step.is_jungles() { "Output s: the bits that fall out" } else { "Output" };
    let pane = &mut screen.framed(area, title);
    let lettering =
        (pane.has_large_print() && pane.height() >= Lettering::ROWS).then_some(Lettering::Narrow);
    let letters =
        usize::from((pane.width() - 2) / lettering.map_or(1, |_| Lettering::Narrow as u16)) - 2;

    // Such a register's state is its next output, so there is nothing in it to hide.
    let cells = usize::from(lfsr.width().get());
    let is_state = (lfsr.kind.form, lfsr.kind.output) == (Form::Fibonacci, Output::Leaving)
        && cells + 4 <= letters;
    let window = if is_state { cells } else { 1 };
    let reach = (letters - window) / 2;
    let shown = |bit: u8| digit(step.analysis.map(|_| bit));

    let earlier = lfsr.going(Heading::Back).into_iter().flat_map(|back| back.states(state).skip(1));
    let past: String = earlier.take(reach).map(|state| shown(lfsr.out(state))).collect();
    let next = lfsr
        .stream(state)
        .take(window)
        .map(|bit| if is_state { digit(Some(bit)) } else { shown(bit) });
    let parts = [
        (format!("{:>reach$}", String::from_iter(past.chars().rev())), Tone::Faint),
        (format!("[{}]", String::from_iter(next)), Tone::Inverse),
        (lfsr.stream(state).skip(window).take(reach).map(shown).collect(), Tone::Faint),
    ];
    parts.into_iter().fold(1, |x, (bits, tone)| pane.letter(x, 0, &bits, lettering, tone));

    // It stands in the rule, but is no title: a theme's capitals would change its meaning.
    if !step.is_jungles() {
        screen.caption(area, &[format!(" {} ", lfsr.recurrence_with(step.xor()))], Tone::Normal);
    }
}
