//! The panel beside the diagram. One key goes round its pages.

mod cycles;
pub mod pictures;
mod room;
mod spellings;
mod states;

use ratatui::layout::Rect;

use super::Transition;
use crate::{
    app::{Action, Panel},
    art::Tone,
    view::pane::Pane,
};

/// It stands in the title bar. The pictures have their own captions.
pub fn title(step: &Transition) -> Option<String> {
    let title = match step.app.panel() {
        Panel::Pictures => return None,
        Panel::Room => return Some(room::title(step)),
        Panel::Cycles => "Cycles",
        Panel::Spellings => "The taps, spelled",
        Panel::States => "States so far",
    };
    Some(title.to_owned())
}

pub fn draw(step: &Transition, area: Rect, screen: &mut Pane) {
    screen.on_click(area, step.app.question().is_none().then_some(Action::NextPanel));
    let pane = &mut screen.part(area);
    let draw = match step.app.panel() {
        Panel::Pictures => return pictures::draw(step, &mut pane.from(0, 0).padded(1)),
        Panel::Room => room::draw,
        Panel::Cycles => cycles::draw,
        Panel::Spellings => spellings::draw,
        Panel::States => states::draw,
    };
    if area.x > 0 {
        (0..area.height).for_each(|y| pane.put_char(0, y, '│', Tone::Faint));
        draw(step, &mut pane.from(1, 0));
    } else {
        pane.rule();
        draw(step, &mut pane.from(0, 1));
    }
}

pub fn describe(step: &Transition) -> String {
    match (step.app.panel(), step.analysis) {
        (Panel::Pictures | Panel::Room, _) => match step.rooms {
            Some([room, _]) => format!("{}: {}", room::title(step), room.inventory().join(", ")),
            None => "No room is shown".to_owned(),
        },
        (Panel::Cycles, Some(analysis)) => format!("Cycles: {}", analysis.cycles),
        (Panel::Cycles, None) => "The cycles are hidden".to_owned(),
        (Panel::Spellings, _) => spellings::describe(step),
        (Panel::States, _) => states::describe(step),
    }
}
