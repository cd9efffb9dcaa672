//! The panel beside the diagram. One key goes round its pages.

mod cycles;
mod room;
mod states;

use ratatui::layout::Rect;

use super::Step;
use crate::{
    app::{Action, Panel},
    art::Tone,
    view::pane::{Pane, breakable, width_of},
};

pub fn draw(step: &Step, area: Rect, screen: &mut Pane) {
    let panel = step.app.lfsr.panel;
    let title = match panel {
        Panel::States => "States".to_owned(),
        Panel::Room => room::title(step),
        Panel::Cycles => "Cycles".to_owned(),
        Panel::Spellings => "Five spellings".to_owned(),
    };
    screen.on_click(area, step.app.question().is_none().then_some(Action::NextPanel));
    let pane = &mut screen.framed(area, &title);
    match panel {
        Panel::States => states::draw(step, pane),
        Panel::Room => room::draw(step, pane),
        Panel::Cycles => cycles::draw(step, pane),
        Panel::Spellings => spellings(step, &mut pane.from(1, 0)),
    }
}

pub fn describe(step: &Step) -> String {
    match (step.app.lfsr.panel, step.analysis) {
        (Panel::States, _) => states::describe(step),
        (Panel::Room, _) => Some(states::room(step))
            .filter(|room| !room.is_empty())
            .unwrap_or("No room is shown".to_owned()),
        (Panel::Cycles, Some(analysis)) => format!("Cycles: {}", analysis.cycles),
        (Panel::Cycles, None) => "The cycles are hidden".to_owned(),
        (Panel::Spellings, _) => {
            step.setup.spellings().map(|(name, text)| format!("{name}: {text}")).join(". ")
        }
    }
}

fn spellings(step: &Step, pane: &mut Pane) {
    let book = ("Convention", step.setup.convention.name.to_owned());
    let spellings: Vec<_> = [book].into_iter().chain(step.setup.spellings()).collect();
    let is_roomy = usize::from(pane.height()) >= 3 * spellings.len();
    spellings.into_iter().fold(0, |y, (name, spelling)| {
        // A short, wide pane has each spelling beside its name.
        let (x, below) =
            if is_roomy || pane.width() < 50 { (0, y + 1) } else { (width_of(name) + 1, y) };
        let end = pane.wrap(x, below, &breakable(&spelling, pane.width() - x), Tone::Strong);
        if end == below {
            return y;
        }
        pane.put(0, y, name, Tone::Faint);
        end + u16::from(is_roomy && end == below + 1)
    });
}
