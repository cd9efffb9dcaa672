//! The panel beside the diagram. One key goes round its pages.

mod cycles;
mod room;
mod spellings;
mod states;

use ratatui::layout::Rect;

use super::Transition;
use crate::{
    app::{Action, Panel},
    view::pane::Pane,
};

pub fn draw(step: &Transition, area: Rect, screen: &mut Pane) {
    let panel = step.app.lfsr.panel;
    let title = match panel {
        Panel::States => "States so far".to_owned(),
        Panel::Room => room::title(step),
        Panel::Cycles => "Cycles".to_owned(),
        Panel::Spellings => "The taps, spelled".to_owned(),
    };
    screen.on_click(area, step.app.question().is_none().then_some(Action::NextPanel));
    let pane = &mut screen.framed(area, &title);
    match panel {
        Panel::States => states::draw(step, pane),
        Panel::Room => room::draw(step, pane),
        Panel::Cycles => cycles::draw(step, pane),
        Panel::Spellings => spellings::draw(step, &mut pane.from(1, 0)),
    }
}

pub fn describe(step: &Transition) -> String {
    match (step.app.lfsr.panel, step.analysis) {
        (Panel::States, _) => states::describe(step),
        (Panel::Room, _) => Some(states::room(step))
            .filter(|room| !room.is_empty())
            .unwrap_or("No room is shown".to_owned()),
        (Panel::Cycles, Some(analysis)) => format!("Cycles: {}", analysis.cycles),
        (Panel::Cycles, None) => "The cycles are hidden".to_owned(),
        (Panel::Spellings, _) => spellings::describe(step),
    }
}
