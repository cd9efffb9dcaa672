//! What the register makes: the room in its state, and the cycles of its wiring.

use itertools::Itertools;

use super::Step;
use crate::{
    app::App,
    art::{Scale, Scene, Tone},
    lfsr::Census,
    view::{pane::Pane, words},
};

pub fn draw(app: &App, step: &Step, pane: &mut Pane) {
    let scene = Scale::SMALLEST.size();
    let mut top = 0;
    if step.world.room().is_some() && step.is_large && pane.width() >= scene.width {
        pane.scene(0, 0, &Scene::new(&app.stage(None), Scale::SMALLEST));
        top = scene.height + 1;
    }
    let pane = &mut pane.from(1, top);
    let gap = u16::from(step.is_large);
    let y = match step.world.room() {
        None => {
            pane.wrap(0, 0, &format!("No room, as {}.", step.world.why_no_room()), Tone::Normal)
        }
        Some(room) => words::fields(room).iter().fold(0, |y, field| {
            let bits = field.bits.iter().map(|&bit| room.byte().get(bit)).join("");
            pane.put(0, y, &format!("{bits:>3}"), Tone::Strong);
            let (high, low) = (field.bits[0], field.bits[field.bits.len() - 1]);
            pane.put(4, y, &format!("bits {high}-{low}: {}", field.selects), Tone::Faint);
            pane.wrap(4, y + 1, &field.value, Tone::Normal) + gap
        }),
    };
    cycles(step, &mut pane.from(0, y + 1));
}

fn cycles(step: &Step, pane: &mut Pane) {
    let register = step.world.register;
    let x = pane.put(0, 0, &format!("Period {}", step.orbit.period), Tone::Strong);
    let verdict = if register.is_maximal() { "Maximal taps" } else { "Not maximal" };
    pane.put(x, 0, &format!(". {verdict}"), Tone::Normal);
    pane.put(0, 1, &format!("Cycles in {} states:", register.width().states()), Tone::Faint);
    pane.wrap(0, 2, &Census::of(register).to_string(), Tone::Normal);
}
