//! The words under the diagram: what it shows, the period, and the guessing game.

use itertools::Itertools;

use super::{Transition, output, panel};
use crate::{
    app::{Action, Analysis, App, Scope},
    art::Tone,
    lfsr::{Form, Heading, Word},
    view::{
        overlay::draw_input,
        pane::{Pane, lines_in},
        reply,
        stack::{exactly, stack},
    },
    words::count,
};

/// The least rows that hold a guess, and why it is wrong.
pub const FEW_ROWS: u16 = 4;
/// About the most letters that the notes have.
const LETTERS: u16 = 230;

/// The rows that they take. That does not depend on the state, so the diagram stays where it is.
pub fn rows(app: &App, width: u16) -> u16 {
    LETTERS.div_ceil(width).max(FEW_ROWS - 1)
        + u16::from(width < super::WIDE)
        + u16::from(output::is_shown(app))
}

pub fn draw(step: &Transition, pane: &mut Pane) {
    let sentences = match (reply::praise(step.app), step.analysis) {
        _ if step.app.scope() == Scope::Predicting => return draw_question(step, pane),
        (Some(praise), _) => {
            pane.put(0, 0, &format!(" {praise} "), Tone::Inverse);
            pane.wrap(0, 1, &new_bit(step), Tone::Normal);
            return;
        }
        (_, Some(analysis)) => explanation(step, analysis),
        _ => {
            let key = step.app.name_of(Action::ToggleAnswers);
            vec![format!("The answers are hidden. Press {key} to show them.")]
        }
    };
    let has_output = output::is_shown(step.app) && pane.height() >= FEW_ROWS;
    let room = pane.height() - u16::from(has_output);
    // The last sentence is the period, and a small pane keeps that.
    let mut texts = (0..sentences.len())
        .flat_map(|dropped| ["\n", " "].map(|between| sentences[dropped..].join(between)));
    let text = texts.find(|text| lines_in(text, pane.width()) <= room);
    pane.wrap(0, 0, &text.unwrap_or_default(), Tone::Normal);
    if has_output {
        output::draw(step, &mut pane.from(0, room));
    }
}

/// A small pane gives the question's rows to the reason that a try was wrong.
fn draw_question(step: &Transition, pane: &mut Pane) {
    let (question, complaint) = (step.question(), reply::complaint(step.app).unwrap_or_default());
    let [question_rows, complaint_rows] = [&question, &complaint]
        .map(|text| if text.is_empty() { 0 } else { lines_in(text, pane.width()) });
    let [above, input, below] = [0, 1, 2];
    let [above, input, below] = stack(
        pane.whole(),
        [exactly(input, 1), (below, 0..=complaint_rows), exactly(above, question_rows)],
    );
    pane.part(above).wrap(0, 0, &question, Tone::Normal);
    draw_input(step.app, &mut pane.part(input));
    pane.part(below).abridge(&complaint, "...", Tone::Strong);
}

fn explanation(step: &Transition, analysis: &Analysis) -> Vec<String> {
    let (way, exit) = (step.lfsr.kind.shift.name(), step.setup.name(step.lfsr.exit()));
    let first = match step.setup.collision() {
        Some(why) => format!("Not reversible: {why}."),
        None if step.app.world().stride() > 1 => tunnel_steps(step),
        None if step.heading == Heading::Back => {
            format!("To go back, every bit moves one cell {way}.")
        }
        None => format!("Every bit moves one cell {way}, and {exit} falls out."),
    };
    vec![first, new_bit(step), period(step, analysis)]
}

fn new_bit(step: &Transition) -> String {
    let (value, gate) = (step.lfsr.new_bit(step.setup.state), step.lfsr.kind.gate);
    let gate = step.app.look.charset.spell(&format!("{} {}", gate.capitals(), gate.sign()));
    match (step.lfsr.kind.form, step.heading) {
        (Form::Fibonacci, Heading::Forwards) => {
            let parity = step.parity();
            format!(
                "The new bit is the {gate} of the wired cells, or taps: their sum is {parity}, so {value}."
            )
        }
        (Form::Fibonacci, Heading::Back) => {
            format!("The {gate} of the wired cells gives back the bit that was lost, a {value}.")
        }
        (Form::Galois, _) => {
            let fallen = step.setup.state.get(step.lfsr.exit());
            format!("The fallen bit, a {fallen}, meets another bit at each {gate} gate.")
        }
    }
}

fn tunnel_steps(step: &Transition) -> String {
    let mut states = step.lfsr.states(step.setup.state).take(step.app.world().stride() + 1);
    format!("A move in a tunnel is three steps: {}.", states.join(" → "))
}

fn period(step: &Transition, analysis: &Analysis) -> String {
    let (state, longest) = (step.setup.state, step.lfsr.width().longest_period());
    match (analysis.orbit.lead_in, analysis.orbit.period) {
        (_, period) if step.is_room => {
            let [steps, rooms] = ["step", "room"].map(|unit| count(period as u32, unit));
            format!("The byte comes back after {steps}, its period, so there are {rooms}.")
        }
        (0, 1) if state.value() == 0 => {
            "Zero sticks: an XOR of zeros is 0, so nothing changes. Flip a bit to get out."
                .to_owned()
        }
        (0, 1) => "This state sticks: it steps to itself. Flip a bit to get out.".to_owned(),
        (0, period) if period == longest => {
            format!("The state comes back after {period} steps: the longest period there can be.")
        }
        (0, period) => {
            format!(
                "The state comes back after {period} steps, its period. The best taps give {longest}."
            )
        }
        (lead_in, period) => format!(
            "This state never returns: after {} it joins a cycle of {period}.",
            count(lead_in.into(), "step")
        ),
    }
}

impl Transition<'_> {
    pub fn question(&self) -> String {
        format!("What is the state one step {}? Type its bits, or hex.", self.heading)
    }

    /// The whole view in sentences.
    pub fn describe(&self) -> Vec<String> {
        let Self { setup, heading, next, .. } = *self;
        let [(_, shape), (_, taps), ..] = setup.description();
        let next = next.map_or("hidden".to_owned(), Word::binary);
        let step = format!("State {}. One step {heading} is {next}", setup.state.binary());
        let known = self.analysis.into_iter().flat_map(|analysis| explanation(self, analysis));
        let picked =
            self.app.state.picked_cell().map(|cell| format!("Cell {} is picked", setup.name(cell)));
        picked
            .into_iter()
            .chain([step, format!("Register: {shape}"), taps])
            .chain(known)
            .chain([panel::describe(self)])
            .collect()
    }
}
