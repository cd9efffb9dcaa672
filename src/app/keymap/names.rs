//! What messages call the way to do a thing: its key or, on a touch screen, the page's button.

use super::{Binding, table::TABLE};
use crate::{
    app::{Action, App, Panel, Platform, Wanted},
    jungle::Direction,
};

impl App {
    pub fn name_of(&self, action: Action) -> String {
        let mut keys = TABLE.iter().flat_map(|binding| binding.keys);
        let key = keys.find(|(_, bound)| *bound == action).map(|(key, _)| key.to_string());
        match (self.button(action), key.unwrap_or_default()) {
            (Some(button), _) => button.to_owned(),
            // Each line of the help can be touched.
            (None, key) if self.platform == Platform::Touch => {
                format!("Help and then {key}")
            }
            (None, key) => key,
        }
    }

    /// The word beside a binding's key in the footer.
    pub fn footer_word(&self, binding: &Binding) -> &'static str {
        if binding.keys[0].1 != Action::NextPanel {
            return binding.footer.unwrap_or_default();
        }
        match self.panel_after() {
            Panel::Pictures => "show pictures",
            Panel::Room => "show room table",
            Panel::Cycles => "show cycles",
            Panel::Spellings => "show algebra",
            Panel::States => "show states",
        }
    }

    pub(super) fn button(&self, action: Action) -> Option<&'static str> {
        Some(match action {
            _ if self.platform != Platform::Touch => return None,
            Action::Move(_) | Action::Cursor(_) => "an arrow",
            Action::ToggleHints | Action::TakeHint => "Hint",
            Action::Undo => "Undo",
            Action::Redo => "Redo",
            Action::NextView(_) => "View",
            Action::Help => "Help",
            Action::Check | Action::Submit => "OK",
            Action::Ask(Wanted::Search) => "Search",
            Action::NextMatch(_) => "Next",
            Action::Ask(Wanted::FileName) => "Save",
            Action::TryStep => "Try this",
            Action::TurnLessonPage(Direction::Left) => "Previous",
            Action::TurnLessonPage(_) if self.is_in_lesson() => "Next step",
            Action::TurnLessonPage(_) => "Lesson",
            Action::Close if self.is_in_lesson() && !self.has_popup() => "Leave",
            _ => return None,
        })
    }
}
