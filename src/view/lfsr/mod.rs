//! The LFSR view: the register's next step, its output and its period, beside a panel.

mod diagram;
mod notes;
pub mod output;
mod panel;
pub mod period;

use super::{layout::LfsrLayout, pane::Pane};
use crate::{
    app::{Analysis, App, Prediction},
    lfsr::{Heading, Lfsr, Setup, Word},
};

/// The step that the view is about.
struct Step<'a> {
    app: &'a App,
    setup: Setup,
    heading: Heading,
    /// A register that takes this step by going forwards. For a step back, it is the mirrored one.
    lfsr: Lfsr,
    /// This and the analysis are `None` while hidden. No pane may work them out for itself.
    next: Option<Word>,
    analysis: Option<&'a Analysis>,
}

pub fn draw(app: &App, layout: LfsrLayout, screen: &mut Pane) {
    let (setup, (heading, lfsr)) = (app.world().setup(), app.next_step());
    let analysis = app.findings.analysis.get().filter(|_| !app.hides_answers());
    let is_marked = matches!(app.prediction(), Some(Prediction::Marked(_)));
    let next = (is_marked || !app.hides_answers()).then(|| app.next_state());
    let step = Step { app, setup, heading, lfsr, next, analysis };

    let next = step.next.map_or("?".to_owned(), |next| next.to_string());
    let title = format!("One step {heading}: {} becomes {next}", setup.state);
    let pane = &mut screen.framed(layout.step, &title);
    let drawn = diagram::draw(&step, pane);
    let margin = pane.width() / 30;
    notes::draw(&step, &mut pane.from(0, drawn).padded(margin));

    if !layout.output.is_empty() {
        output::draw(&step, layout.output, screen);
    }
    period::draw(&step, layout.period, screen);
    if !layout.panel.is_empty() {
        panel::draw(&step, layout.panel, screen);
    }
}

/// A bit, or a question mark for a hidden one.
fn digit(bit: Option<u8>) -> char {
    bit.map_or('?', |bit| char::from(b'0' + bit))
}
