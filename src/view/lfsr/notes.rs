//! The words under the diagram: the sum, why it works or fails, and the prediction game.

use itertools::Itertools;
use tui_input::Input;

use super::{Transition, panel};
use crate::{
    app::{Action, Analysis},
    art::{Charset, Tone, font::Lettering},
    lfsr::{Form, Gate, Heading, Word},
    view::{
        overlay::draw_input,
        pane::{Pane, fitting, lines_in},
        reply::{self, CORRECT},
        stack::{exactly, stack},
    },
    words::count,
};

/// A longer sum is given by its value alone.
const LONGEST_SUM: u16 = 150;
/// The rows that are kept for a complaint, so that the line does not move when one comes.
const COMPLAINT: u16 = 3;

pub fn draw(step: &Transition, pane: &mut Pane) {
    let (headline, paragraphs) = match (step.app.input(), reply::praise(step.app), step.analysis) {
        (Some(typed), ..) if step.app.question().is_some() => {
            return draw_question(step, typed, pane);
        }
        (_, Some(praise), _) => (CORRECT.to_owned(), vec![praise, worked_sum(step)]),
        (.., Some(analysis)) => (large_sum(step), explanation(step, analysis)),
        _ => {
            let key = Action::ToggleAnswers.key();
            (String::new(), vec![format!("The answers are hidden. Press {key} to show them.")])
        }
    };
    let mut y = 0;
    // Large print, if it leaves a line or two for the rest of the text.
    if pane.has_large_print()
        && pane.height() >= Lettering::ROWS + 3
        && !headline.is_empty()
        && Lettering::Narrow.width(&headline) <= pane.width()
    {
        pane.centre_large(1, &headline, Lettering::Narrow, Tone::Strong);
        y = Lettering::ROWS + 1;
    }
    let rows: u16 = paragraphs.iter().map(|text| lines_in(text, pane.width()) + 1).sum();
    let gap = u16::from(y + rows <= pane.height());
    // The most important come first, and one that does not fit is left out whole.
    for (index, text) in paragraphs.iter().enumerate() {
        y = pane.wrap(0, y + gap, text, if index == 0 { Tone::Strong } else { Tone::Normal });
    }
}

/// A small pane gives the question's rows to the reason that a try was wrong.
fn draw_question(step: &Transition, typed: &Input, pane: &mut Pane) {
    let (question, complaint) = (step.question(), reply::complaint(step.app).unwrap_or_default());
    let [question_rows, complaint_rows] = [&question, &complaint]
        .map(|text| if text.is_empty() { 0 } else { lines_in(text, pane.width()) });
    let [gap, above, input, below] = [0, 1, 2, 3];
    let [_, above, input, below] = stack(
        pane.whole(),
        [
            exactly(input, 1),
            (below, 0..=complaint_rows),
            exactly(above, question_rows),
            (below, 0..=COMPLAINT),
            exactly(gap, 1),
            exactly(input, 3),
        ],
    );
    pane.part(above).wrap(0, 0, &question, Tone::Normal);
    draw_input(typed, &mut pane.from(0, input.y + input.height / 2));
    pane.part(below).abridge(&complaint, "...", Tone::Strong);
}

fn large_sum(step: &Transition) -> String {
    let sum = step.setup.sum(step.heading);
    sum.terms(step.xor()).map(|terms| format!("{terms} = {}", sum.value())).unwrap_or_default()
}

fn worked_sum(step: &Transition) -> String {
    let (sum, entry) = (step.setup.sum(step.heading), step.setup.name(step.lfsr.entry()));
    let worked = sum.worked(step.xor());
    let which = if step.heading == Heading::Forwards { "New" } else { "Lost" };
    let cells = step.lfsr.taps.ones().map(|cell| step.setup.name(cell)).join(" ");
    let wordings = match step.lfsr.kind.form {
        Form::Fibonacci => {
            [format!("{which} {entry} = {worked}"), format!("{which} {entry} = {}", sum.value())]
        }
        Form::Galois => {
            [format!("{worked} falls out, and is fed to {cells}"), format!("{worked} falls out")]
        }
    };
    fitting(&wordings, LONGEST_SUM).to_owned()
}

fn rule(step: &Transition) -> String {
    let Transition { setup, lfsr, heading, .. } = *step;
    let (way, gate) = (lfsr.kind.shift.name(), lfsr.kind.gate);
    let [entry, exit] = [lfsr.entry(), lfsr.exit()].map(|cell| setup.name(cell));
    match (lfsr.kind.form, heading) {
        (_, Heading::Forwards) if step.is_jungles() => format!(
            "The bits shift {way}. The wired cells are the taps: their {gate}{} is 1 if an odd number of them are 1.",
            if step.app.look.charset == Charset::Unicode { " ⊕" } else { "" }
        ),
        (Form::Fibonacci, Heading::Forwards) => {
            format!(
                "The bits shift {way}: {exit} leaves, and the {gate} of the taps enters as {entry}."
            )
        }
        (Form::Fibonacci, Heading::Back) => format!(
            "{exit} was the {gate} of the taps. XOR out those that remain, now one place on, and old {entry} is left."
        ),
        (Form::Galois, _) => format!(
            "The bits shift {way}: {exit} falls out, and each gate takes its {gate} with the bit that passes."
        ),
    }
}

fn explanation(step: &Transition, analysis: &Analysis) -> Vec<String> {
    let collision = step.setup.collision().map(|why| format!("Not reversible: {why}."));
    let tunnel = (step.app.world().stride() > 1).then(|| tunnel_steps(step));
    let walk = step.is_jungles().then(|| match step.heading {
        Heading::Forwards => {
            "Walking right turns this room's byte into the next room's.".to_owned()
        }
        Heading::Back => {
            "Walking left turns this room's byte back into the last room's.".to_owned()
        }
    });
    // A jungle's short cycle is told as its number of rooms, with the period.
    let warning = if step.is_jungles() { None } else { cycle_warning(step, analysis) };
    let paragraphs = if tunnel.is_some() || walk.is_none() {
        [Some(worked_sum(step)), collision, tunnel, warning, Some(rule(step))]
    } else {
        [walk, Some(rule(step)), Some(worked_sum(step)), None, None]
    };
    paragraphs.into_iter().flatten().collect()
}

fn tunnel_steps(step: &Transition) -> String {
    let steps = step.lfsr.states(step.setup.state).tuple_windows().take(step.app.world().stride());
    let mut lines = steps.zip(1..).map(|((from, to), number)| {
        format!(
            "Tunnel step {number}: {from} → {to} {}, in {}",
            to.binary(),
            to.get(step.lfsr.entry())
        )
    });
    lines.join("\n")
}

fn cycle_warning(step: &Transition, analysis: &Analysis) -> Option<String> {
    let (state, longest) = (step.setup.state, step.lfsr.width().longest_period());
    let text = match (analysis.orbit.lead_in, analysis.orbit.period) {
        _ if state.value() == 0 && step.lfsr.kind.gate == Gate::Xor => {
            "Zero sticks: an XOR of zeros is 0, so nothing ever changes. Flip a bit to get out."
                .to_owned()
        }
        (_, period) if period == longest => return None,
        (0, 1) => "This state sticks: it steps to itself. Flip a bit to get out.".to_owned(),
        (0, period) => format!(
            "A short cycle: it is back here after {period} steps, not the {longest} that are possible."
        ),
        (lead_in, period) => format!(
            "This state never returns: after {} it joins a cycle of {period}.",
            count(lead_in.into(), "step")
        ),
    };
    Some(text)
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
        let known = self.analysis.into_iter().flat_map(|analysis| {
            let period = format!("Period {}", analysis.orbit.period);
            explanation(self, analysis).into_iter().chain([period])
        });
        [step, format!("Register: {shape}"), taps]
            .into_iter()
            .chain(known)
            .chain([panel::describe(self)])
            .collect()
    }
}
