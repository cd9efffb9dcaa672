//! The LFSR view: the register's next step, its output and its period, beside a panel.

pub mod diagram;
mod notes;
pub mod output;
mod panel;
pub mod period;

use itertools::Itertools;
use ratatui::layout::Rect;

use super::{layout::LfsrLayout, pane::Pane};
use crate::{
    app::{Analysis, App, Figure, Prediction},
    lfsr::{Heading, Lfsr, Setup, Word},
};

/// The step that the view is about.
pub struct Step<'a> {
    app: &'a App,
    setup: Setup,
    heading: Heading,
    /// A register that takes this step by going forwards. For a step back, it is the mirrored one.
    lfsr: Lfsr,
    /// This and the analysis are `None` while hidden. No pane may work them out for itself.
    next: Option<Word>,
    analysis: Option<&'a Analysis>,
    /// A cell whose present bit is the question.
    unknown: Option<u8>,
}

impl<'a> Step<'a> {
    pub fn of(app: &'a App) -> Self {
        let (setup, (heading, lfsr)) = (app.world().setup(), app.next_step());
        let analysis = app.findings.analysis.get().filter(|_| !app.hides_answers());
        let is_marked = matches!(app.prediction(), Some(Prediction::Marked(_)));
        let next = (is_marked || !app.hides_answers()).then(|| app.next_state());
        let step = Self { app, setup, heading, lfsr, next, analysis, unknown: None };
        match app.figure() {
            Some(Figure::LostBit) => {
                Self { next: Some(app.next_state()), unknown: Some(lfsr.exit()), ..step }
            }
            _ => step,
        }
    }

    fn bit(&self, cell: u8) -> Option<u8> {
        (self.unknown != Some(cell)).then(|| self.setup.state.get(cell))
    }

    /// The taps, the state and the next, each after its label.
    pub fn in_words(&self) -> [[String; 2]; 3] {
        let cells = || self.lfsr.width().cells();
        let next = |cell| digit(self.next.map(|next| next.get(cell)));
        [
            ("taps", self.lfsr.taps.ones().map(|cell| self.setup.name(cell)).join(" ")),
            ("state", cells().map(|cell| digit(self.bit(cell))).collect()),
            ("next", cells().map(next).collect()),
        ]
        .map(|(label, value)| [label.to_owned(), value])
    }
}

pub fn draw(app: &App, layout: LfsrLayout, screen: &mut Pane) {
    let step = Step::of(app);
    // A class that is predicting needs only the diagram, which stays where it was.
    let area = app.prediction().map_or(layout.step, |_| layout.step.union(layout.period));
    let next = step.next.map_or("?".to_owned(), |next| next.to_string());
    let title = format!("One step {}: {} becomes {next}", step.heading, step.setup.state);
    let pane = &mut screen.framed(area, &title);
    let drawn = diagram::draw(
        &step,
        &mut pane.part(Rect { height: layout.step.height - 1, ..pane.whole() }),
    );
    let margin = pane.width() / 30;
    notes::draw(&step, &mut pane.from(0, drawn).padded(margin));

    if app.prediction().is_none() {
        if !layout.output.is_empty() {
            output::draw(&step, layout.output, screen);
        }
        period::draw(&step, layout.period, screen);
    }
    if !layout.panel.is_empty() {
        panel::draw(&step, layout.panel, screen);
    }
}

/// A bit, or a question mark for a hidden one.
fn digit(bit: Option<u8>) -> char {
    bit.map_or('?', |bit| char::from(b'0' + bit))
}
