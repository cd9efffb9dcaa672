//! The panel beside the diagram. One key goes round its pages.

mod cycles;
mod room;
mod states;

use ratatui::layout::Rect;

use super::Step;
use crate::{
    app::{Action, Panel},
    art::Tone,
    view::pane::{Pane, breakable},
};

pub fn draw(step: &Step, area: Rect, screen: &mut Pane) {
    let panel = step.app.lfsr.panel;
    let title = match panel {
        Panel::States => "States".to_owned(),
        Panel::Room => room::title(step),
        Panel::Cycles => "Cycles".to_owned(),
        Panel::Spellings => "Five spellings".to_owned(),
    };
    screen.on_click(area, step.app.prediction().is_none().then_some(Action::NextPanel));
    let pane = &mut screen.framed(area, &title);
    match panel {
        Panel::States => states::draw(step, pane),
        Panel::Room => room::draw(step, pane),
        Panel::Cycles => cycles::draw(step, pane),
        Panel::Spellings => spellings(step, &mut pane.from(1, 0)),
    }
}

fn spellings(step: &Step, pane: &mut Pane) {
    let book = ("Convention", step.setup.convention.name.to_owned());
    [book].into_iter().chain(step.setup.spellings()).fold(0, |y, (name, spelling)| {
        pane.put(0, y, name, Tone::Faint);
        pane.wrap(0, y + 1, &breakable(&spelling, pane.width()), Tone::Strong)
            + u16::from(spelling.len() < pane.width().into())
    });
}
