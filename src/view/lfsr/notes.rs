//! The words under the diagram: the sum, why it works or fails, and the prediction game.

use itertools::Itertools;

use super::Step;
use crate::jungle::Direction;
use crate::words::Sum;
use crate::words::count;
use crate::{
    app::Prediction,
    art::{Tone, font::Lettering},
    lfsr::Bits,
    view::{
        overlay::draw_input,
        pane::{Pane, lines_in},
    },
};

/// The height at which the large sum crowds out none of the words.
const ROOM_TO_SPARE: u16 = 12;

pub fn draw(step: &Step, prediction: Option<&Prediction>, pane: &mut Pane) {
    let gap = u16::from(step.is_large);
    let paragraphs = match (prediction, step.next) {
        (Some(Prediction::Asking(typed)), _) => {
            let question =
                format!("What is the state one step {}? Type its bits, or hex.", step.direction);
            let y = pane.wrap(0, 1, &question, Tone::Normal);
            return draw_input(typed, &mut pane.from(0, y + 1));
        }
        (Some(&Prediction::Marked(guess)), Some(next)) => verdict(step, guess, next),
        _ => explanation(step),
    };
    let mut y = if pane.height() >= ROOM_TO_SPARE { draw_large_sum(step, pane) } else { 0 };
    // The most important come first, and one that does not fit is left out whole.
    for (index, text) in paragraphs.iter().enumerate() {
        if y + lines_in(text, pane.width()) <= pane.height() {
            y = pane.wrap(0, y, text, if index == 0 { Tone::Strong } else { Tone::Normal }) + gap;
        }
    }
}

/// For the back of the room. Gives the number of rows that it took.
fn draw_large_sum(step: &Step, pane: &mut Pane) -> u16 {
    let sum = sum(step);
    let text = sum.terms().map(|terms| format!("{terms} = {}", sum.value()));
    let Some(text) = text.filter(|text| Lettering::Narrow.width(text) <= pane.width()) else {
        return 0;
    };
    pane.centre_large(0, &text, Lettering::Narrow, Tone::Strong);
    Lettering::ROWS
}

fn sum(step: &Step) -> Sum {
    step.world.register().sum(step.world.state(), step.direction)
}

fn worked_sum(step: &Step) -> String {
    let which = if step.direction == Direction::Right { "New" } else { "Lost" };
    format!("{which} bit {} = {}", step.world.register().entry(step.direction.time()), sum(step))
}

fn explanation(step: &Step) -> Vec<String> {
    let (register, state) = (step.world.register(), step.world.state());
    let top = register.width().top();
    let how = match step.direction {
        Direction::Right => format!(
            "The bits shift left: bit {top} leaves as output, and the XOR (^) of the taps enters as bit 0."
        ),
        Direction::Left => format!(
            "Bit 0 was the XOR of the taps. XOR out those that remain, now one place up, and old bit {top} is left."
        ),
    };
    let collision = register.collision(state).map(|why| format!("Not reversible: {why}."));
    let tunnel = (step.world.stride() > 1).then(|| tunnel_steps(step));
    [Some(worked_sum(step)), collision, tunnel, cycle_warning(step), Some(how)]
        .into_iter()
        .flatten()
        .collect()
}

fn tunnel_steps(step: &Step) -> String {
    let states = step.world.register().states(step.world.state(), step.direction.time());
    let steps = states.tuple_windows().take(step.world.stride()).zip(1..);
    let mut lines = steps.map(|((from, to), number)| {
        let entering = to.get(step.world.register().entry(step.direction.time()));
        format!("Tunnel step {number}: {from} → {to} {}, in {entering}", to.binary())
    });
    lines.join("\n")
}

fn cycle_warning(step: &Step) -> Option<String> {
    let (state, period) = (step.world.state(), step.orbit.period);
    let longest = state.width().longest_period() as usize;
    let text = match (step.orbit.lead_in, period) {
        _ if state.value() == 0 => {
            "Zero sticks: an XOR of zeros is 0, so nothing ever changes. Flip a bit to get out."
                .to_owned()
        }
        _ if period == longest => return None,
        (0, 1) => "A short cycle: this state steps to itself.".to_owned(),
        (0, _) => format!(
            "A short cycle: it is back here after {period} steps, not the {longest} that are possible."
        ),
        (lead_in, _) => format!(
            "This state never returns: after {} it joins a cycle of {period}.",
            count(lead_in as u32, "step")
        ),
    };
    Some(text)
}

fn verdict(step: &Step, guess: Bits, next: Bits) -> Vec<String> {
    let entry = step.world.register().entry(step.direction.time());
    let wrong: Vec<u8> = Bits::truncate(next.width(), guess.wide() ^ next.wide()).ones().collect();
    if wrong.is_empty() {
        return vec![format!("Right: {next}."), worked_sum(step)];
    }
    let mut paragraphs =
        vec![format!("Not {guess} but {next}: {} wrong.", count(wrong.len() as u32, "bit"))];
    if wrong.contains(&entry) {
        paragraphs.push(worked_sum(step));
    }
    let source = |bit: u8| if step.direction == Direction::Right { bit - 1 } else { bit + 1 };
    let mut shifted = wrong
        .iter()
        .filter(|&&bit| bit != entry)
        .map(|&bit| format!("b{} to {bit}", source(bit)))
        .peekable();
    if shifted.peek().is_some() {
        paragraphs.push(format!(
            "Old bits only shift {}: {}.",
            step.direction.opposite(),
            shifted.join(", ")
        ));
    }
    paragraphs
}
