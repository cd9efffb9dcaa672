//! What a key means just now, and which key means a thing.

mod names;
mod table;

use itertools::Itertools;
use tui_input::InputRequest;

use super::{Action, App, Key, Overlay, Platform, State, View, Wanted};
use crate::{
    jungle::{Direction, Move},
    lesson::Mark,
};
use table::TABLE;

/// Where a binding holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    View(View),
    AnyView,
    Prompt,
    /// A step's question, before and after the right answer.
    Asked,
    Answered,
    /// The same for a guess at the next state.
    Predicting,
    Predicted,
    Help,
    Warnings,
    Ending,
    /// A step of the lesson that asks nothing.
    Slide,
    Result,
    /// A slide or the result.
    AnyPage,
    /// A view, a slide or the result.
    AnyScreen,
    Always,
}

pub struct Binding {
    pub scope: Scope,
    keys: &'static [(Key, Action)],
    /// How many of the keys to name on screen; the rest are their stand-ins.
    named: usize,
    /// The word beside it in the footer, if it earns a place there.
    pub footer: Option<&'static str>,
    pub help: &'static str,
}

const fn bind(scope: Scope, keys: &'static [(Key, Action)], help: &'static str) -> Binding {
    Binding { scope, keys, named: keys.len(), footer: None, help }
}

impl Platform {
    /// The bindings that hold in `scope`, which is a view or an overlay.
    pub(crate) fn bindings(self, scope: Scope) -> impl Iterator<Item = &'static Binding> {
        let is_here = move |binding: &&Binding| match binding.keys[0].1 {
            Action::Quit | Action::Redraw | Action::Suspend => self == Self::Terminal,
            Action::CopyLink => self != Self::Terminal,
            _ => true,
        };
        TABLE.iter().filter(is_here).filter(move |binding| match binding.scope {
            Scope::Always => true,
            Scope::AnyView => matches!(scope, Scope::View(_)),
            Scope::AnyPage => matches!(scope, Scope::Slide | Scope::Result),
            Scope::AnyScreen => matches!(scope, Scope::View(_) | Scope::Slide | Scope::Result),
            own => own == scope,
        })
    }
}

impl Binding {
    const fn in_footer(self, word: &'static str) -> Self {
        Self { footer: Some(word), ..self }
    }

    const fn naming(self, named: usize) -> Self {
        Self { named, ..self }
    }

    fn action(&self, key: Key) -> Option<Action> {
        self.keys.iter().find(|(own, _)| *own == key).map(|&(_, action)| action)
    }

    /// The keys that are named on screen, with what each does.
    pub fn main_keys(&self) -> &'static [(Key, Action)] {
        &self.keys[..self.named]
    }

    /// Its main keys, run together: `←→`.
    pub fn short_label(&self) -> String {
        self.main_keys().iter().map(|(key, _)| key).join("")
    }

    /// Its main keys, and the stand-ins that are a single character: `←→ hl`.
    pub fn label(&self) -> String {
        let (main, rest) = self.keys.split_at(self.named);
        let brief =
            rest.iter().map(|(key, _)| key.to_string()).filter(|name| name.len() == 1).join("");
        match main {
            [(first, _), _, _, _, _, .., (last, _)] => format!("{first}-{last}"),
            _ if brief.is_empty() => main.iter().map(|(key, _)| key).join(" "),
            _ => format!("{} {brief}", self.short_label()),
        }
    }
}

impl App {
    /// The scope of what lies under any overlay.
    pub fn screen(&self) -> Scope {
        match (self.is_in_lesson(), self.lesson_step()) {
            (false, _) => Scope::View(self.state.view),
            (true, Some(_)) => Scope::Slide,
            (true, None) => Scope::Result,
        }
    }

    pub fn scope(&self) -> Scope {
        match &self.overlay {
            None => self.screen(),
            Some(Overlay::Help) => Scope::Help,
            Some(Overlay::Warnings(_)) => Scope::Warnings,
            Some(Overlay::Ending) => Scope::Ending,
            Some(Overlay::Prompt(_)) => Scope::Prompt,
            Some(Overlay::Question(open)) => match (self.is_in_lesson(), open.is_answered()) {
                (true, false) => Scope::Asked,
                (true, true) => Scope::Answered,
                (false, false) => Scope::Predicting,
                (false, true) => Scope::Predicted,
            },
        }
    }

    pub fn action_for(&self, key: Key) -> Option<Action> {
        let meaning = self.platform.bindings(self.scope()).find_map(|binding| binding.action(key));
        self.action_at_empty_field(key).or(meaning).or_else(|| match key {
            Key::Char(c) if self.input().is_some() && !c.is_control() => {
                Some(Action::Edit(InputRequest::InsertChar(c)))
            }
            Key::CtrlArrow(step) if !self.is_in_lesson() => self.action_for(Key::Arrow(step)),
            _ => None,
        })
    }

    /// The bindings that the footer offers.
    pub fn footer_bindings(&self) -> Vec<&'static Binding> {
        let State { view, goal, map, .. } = &self.state;
        let is_searching = *view == View::Map && map.search.is_some();
        let is_timely = |binding: &&Binding| match (binding.keys[0].1, binding.scope) {
            (Action::TakeHint, _) => goal.is_some(),
            (Action::NextMatch(_), _) | (Action::Close, Scope::AnyView) => is_searching,
            (Action::Ask(Wanted::Search), _) => *view == View::Map && !is_searching,
            (Action::TurnLessonPage(_), Scope::AnyView) => {
                !is_searching
                    && (self.course.page.is_some() || (*view == View::Jungle && goal.is_none()))
            }
            // A reply that cannot be marked stays in the field.
            (Action::Edit(_), Scope::Asked) => self.reply().is_some() && self.notice.is_some(),
            (Action::Review(_), _) => {
                self.lesson().questions().any(|step| self.mark_at(step) == Mark::NotYet)
            }
            _ => binding.footer.is_some(),
        };
        let has_no_button = |binding: &&Binding| self.button(binding.keys[0].1).is_none();
        self.platform.bindings(self.scope()).filter(is_timely).filter(has_no_button).collect()
    }

    /// What a click on a binding's word does: it goes right or forwards, or climbs the open way.
    pub fn usual_action(&self, binding: &Binding) -> Action {
        let usual = [
            Action::Move(Move::Right),
            Action::Move(self.walk().harry().level().climb()),
            Action::Cursor(Move::Right),
            Action::Pick(Direction::Right),
        ];
        let is_bound = |action: &Action| binding.keys.iter().any(|(_, own)| own == action);
        usual.into_iter().find(is_bound).unwrap_or(binding.keys[0].1)
    }

    /// Says where a key works, if it means nothing here.
    pub(super) fn explain(&mut self, key: Key) {
        if let Key::Char(capital @ 'A'..='Z') = key
            && self.action_for(Key::Char(capital.to_ascii_lowercase())).is_some()
        {
            return self.say(format!("{key} does nothing here. Is Caps Lock on?"));
        }
        let Scope::View(here) = self.scope() else { return };
        let uses = View::ALL.into_iter().filter_map(|view| {
            let binding = self
                .platform
                .bindings(Scope::View(view))
                .find(|binding| binding.action(key).is_some())?;
            Some(format!("{} ({})", view.place(), binding.help))
        });
        let uses = uses.collect_vec();
        let [help, switch] =
            [Action::Help, Action::NextView(Direction::Right)].map(|action| self.name_of(action));
        match key {
            _ if !uses.is_empty() => {
                self.say(format!("{key} works {}. {switch} changes the view.", uses.join(" and ")))
            }
            Key::Char(c) if c.is_ascii_graphic() => {
                self.say(format!(
                    "{key} does nothing {}. Press {help} for the keys.",
                    here.place()
                ));
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings_at_once() {
        let overlays = [
            Scope::Slide,
            Scope::Result,
            Scope::Prompt,
            Scope::Help,
            Scope::Warnings,
            Scope::Ending,
        ];
        let questions = [Scope::Asked, Scope::Answered, Scope::Predicting, Scope::Predicted];
        let scopes = View::ALL.map(Scope::View).into_iter().chain(overlays).chain(questions);
        for (scope, platform) in scopes.cartesian_product([Platform::Terminal, Platform::Page]) {
            let keys = platform
                .bindings(scope)
                .flat_map(|binding| binding.keys)
                .map(|(key, _)| key.to_string());
            assert_eq!(keys.duplicates().collect_vec(), [""; 0], "{scope:?}");
        }
    }
}
