//! The LFSR view: the register's next step, its output, what it makes, and its names.

mod diagram;
mod notes;
mod output;
mod summary;

use super::{
    layout::LfsrLayout,
    pane::{Pane, width_of},
    words,
};
use crate::jungle::Direction;
use crate::{
    app::{Action, Analysis, App, Prediction, World},
    art::Tone,
    jungle::Jungle,
    lfsr::{Bits, Cycles, Orbit, Register},
};

/// The step that the view is about.
struct Step<'a> {
    world: &'a World,
    direction: Direction,
    /// `None` while the class is guessing it.
    next: Option<Bits>,
    orbit: Orbit,
    cycles: &'a Cycles,
    is_large: bool,
}

pub fn draw(app: &App, layout: LfsrLayout, screen: &mut Pane) {
    let world = app.world();
    let (direction, next) = app.next_step();
    let is_hidden = matches!(app.prediction(), Some(Prediction::Asking(_)));
    let Some(Analysis { orbit, cycles, .. }) = &app.findings.analysis else { return };
    let step = Step {
        world,
        direction,
        next: (!is_hidden).then_some(next),
        orbit: *orbit,
        cycles,
        is_large: layout.is_large,
    };

    let shown = step.next.map_or("?".to_owned(), |next| next.to_string());
    let title = format!("One step {direction}: {} becomes {shown}", world.state());
    let pane = &mut screen.framed(layout.step, &title);
    let drawn = diagram::draw(&step, app.cell(), app.prediction(), pane);
    let margin = if step.is_large { 5 } else { 1 };
    notes::draw(&step, app.prediction(), &mut pane.from(0, drawn).padded(margin));

    output::draw(&step, is_hidden.then_some(next), &mut screen.framed(layout.output, "Output"));

    let room = world.room().map(|room| words::room_title(room, app.walk().jungle()));
    summary::draw(
        app,
        &step,
        &mut screen.framed(layout.summary, room.as_deref().unwrap_or("No room")),
    );

    let title = match world.register() == Jungle::PITFALL.register() {
        true => "Pitfall's register, written five ways".to_owned(),
        false => format!("Not the original register: {} restores it", Action::RestoreWiring.key()),
    };
    spellings(world.register(), &mut screen.framed(layout.spellings, &title).padded(1));
}

fn spellings(register: Register, pane: &mut Pane) {
    for (y, (name, spelling)) in (0..).zip(register.spellings()) {
        pane.put(0, y, name, Tone::Faint);
        // The longest polynomials borrow room from their names.
        let spelling = format!(" {spelling}");
        pane.put(
            pane.width().saturating_sub(width_of(&spelling)).min(26),
            y,
            &spelling,
            Tone::Normal,
        );
    }
}
