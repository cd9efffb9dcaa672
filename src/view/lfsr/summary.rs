//! What the register makes: the room in its state, and the cycles of its wiring.

use itertools::Itertools;
use ratatui::layout::Rect;

use super::Step;
use crate::jungle::Direction;
use crate::{
    app::App,
    art::{Tone, plan},
    lfsr::Bits,
    view::{pane::Pane, words},
};

pub fn draw(app: &App, step: &Step, pane: &mut Pane) {
    let mut top = 0;
    if step.world.room().is_some() && step.is_large && pane.width() >= plan::SMALLEST.width {
        let height = (pane.width() * 2 / 7).min(pane.height() / 2).max(plan::SMALLEST.height);
        pane.part(Rect { height, ..pane.whole() }).scene(&app.scene());
        top = height + 1;
    }
    let pane = &mut pane.from(1, top);
    let gap = u16::from(step.is_large);
    let y = match step.world.room() {
        None => pane.wrap(0, 0, &format!("Why: {}.", step.world.why_no_room()), Tone::Normal),
        Some(room) => words::fields(room).iter().fold(0, |y, field| {
            let bits = field.bits.iter().map(|&bit| room.byte().get(bit)).join("");
            let (high, low) = (field.bits[0], field.bits[field.bits.len() - 1]);
            let x = pane.put(0, y, &format!("Bits {high}-{low} = "), Tone::Faint);
            let x = pane.put(x, y, &bits, Tone::Strong);
            pane.put(x, y, &format!(": {}", field.selects), Tone::Faint);
            pane.wrap(1, y + 1, &field.value, Tone::Normal) + gap
        }),
    };
    let y = y + 1 + cycles(step, &mut pane.from(0, y + 1));
    if step.world.room().is_none() && step.next.is_some() {
        orbit(step, &mut pane.from(0, y + 1));
    }
}

/// Every state from here on, if all fit, to check a trace made by hand.
fn orbit(step: &Step, pane: &mut Pane) {
    let states = step.world.register().states(step.world.state(), Direction::Right.time());
    let count = step.orbit.lead_in + step.orbit.period + 1;
    let in_a_row = (pane.width() + 1) / (u16::from(step.world.state().width().get()) + 1);
    if count <= usize::from(in_a_row * pane.height().saturating_sub(1)) {
        pane.put(0, 0, "From here, going right:", Tone::Faint);
        pane.wrap(0, 1, &states.take(count).map(Bits::binary).join(" "), Tone::Normal);
    }
}

/// Gives the number of rows that it took.
fn cycles(step: &Step, pane: &mut Pane) -> u16 {
    let register = step.world.register();
    let verdict = if register.is_maximal() { "Maximal taps" } else { "Taps not maximal" };
    pane.put(0, 0, &format!("Period {}", step.orbit.period), Tone::Strong);
    pane.put(0, 1, verdict, Tone::Normal);
    pane.put(0, 2, &format!("Cycles in {} states:", register.width().states()), Tone::Faint);
    let end = pane.wrap(0, 3, &step.cycles.to_string(), Tone::Normal);
    if end > pane.height() {
        let (y, width) = (pane.height() - 1, usize::from(pane.width()));
        pane.put(0, y, &format!("{:width$}", "... lfsr info lists all"), Tone::Faint);
    }
    end
}
