//! The output stream, past and to come.

use super::{Transition, digit};
use crate::{
    app::{App, Panel},
    art::Tone,
    lfsr::{Form, Heading, Output, Setup},
    view::pane::Pane,
};

/// A jungle has no use for the output, so there it comes only with the algebra that describes it.
pub fn is_shown(app: &App) -> bool {
    !app.world().has_rooms() || app.panel() == Panel::Spellings
}

pub fn draw(step: &Transition, pane: &mut Pane) {
    let Setup { lfsr, state, .. } = step.setup;
    let label = match lfsr.kind.output {
        Output::Leaving => "Output",
        Output::Entering => "Output (new bit)",
        Output::NotLeaving => "Output (inverted)",
        Output::NotEntering => "Output (NOT new bit)",
    };
    let start = pane.put(0, 0, label, Tone::Normal) + 1;
    let letters = usize::from(pane.width() - start) - "[]".len();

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
        (String::from_iter(past.chars().rev()), Tone::Faint),
        (format!("[{}]", String::from_iter(next)), Tone::Strong),
        (lfsr.stream(state).skip(window).take(reach).map(shown).collect(), Tone::Faint),
    ];
    parts.into_iter().fold(start, |x, (bits, tone)| pane.put(x, 0, &bits, tone));
}
