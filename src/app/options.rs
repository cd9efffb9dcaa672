//! The options that open the app as it is now.

use std::iter;

use itertools::Itertools;

use super::{Action, App, Goal, Overlay, Prediction, Question, View, lfsr::Answers};
use crate::{
    art::{Charset, Theme},
    jungle::{Move, Step},
    lfsr::Heading,
    notation::{Moves, Settings, Start, spell_steps},
};

type Named = (&'static str, String);

impl Moves {
    /// The options that play them again.
    pub(crate) fn options(&self) -> Vec<Named> {
        let (start, usual) = (self.start, Start::default());
        let options = [
            (start.jungle != usual.jungle)
                .then(|| ("taps", start.jungle.register().taps().to_string())),
            (start.room != usual.room).then(|| ("room", start.room.number().to_string())),
            (!self.steps.is_empty()).then(|| ("moves", spell_steps(self.steps.iter().copied()))),
        ];
        options.into_iter().flatten().collect()
    }
}

impl App {
    /// What has no option of its own is in `keys`.
    pub fn options(&self) -> Vec<Named> {
        let mut options = self.moves().options();
        let (mut keys, mut view) = (Vec::new(), self.view);
        // The last treasure opens the ending, which takes the keys.
        let opens_ending = self.walk().found().is_some() && self.walk().remaining().len() == 0;
        if !matches!(self.overlay, Some(Overlay::Ending)) {
            let lfsr_keys = self.lfsr_keys(&mut options);
            if !lfsr_keys.is_empty() || self.world().room().is_none() {
                view = View::Lfsr;
            }
            keys.extend(opens_ending.then(|| Action::Close.key()));
            keys.extend(lfsr_keys);
            match self.view {
                View::Lfsr => keys.extend(self.question_keys()),
                shown => {
                    let tab = if shown == View::Map { "Tab" } else { "Shift-Tab" };
                    keys.extend(
                        [tab, "Esc"].map(str::to_owned).into_iter().filter(|_| view != shown),
                    );
                    keys.extend(self.cursor_and_hint_keys());
                }
            }
        }
        let view = (view != View::Jungle).then(|| ("view", view.name().to_owned()));
        let rest = [
            (self.look.theme != Theme::default())
                .then(|| ("theme", self.look.theme.name().to_owned())),
            (self.look.charset == Charset::Ascii).then(|| ("ascii", "1".to_owned())),
            (!keys.is_empty()).then(|| ("keys", keys.join(" "))),
        ];
        view.into_iter().chain(options).chain(rest.into_iter().flatten()).collect()
    }

    /// Sets up the LFSR view: by adding to Harry's `options` if he has none, and else by keys.
    fn lfsr_keys(&self, options: &mut Vec<Named>) -> Vec<String> {
        let (world, mut keys) = (self.world(), Vec::new());
        let seeded = world.setup().at(world.trail.seed);
        let steps = world
            .trail
            .steps()
            .map(|heading| if heading == Heading::Back { Move::Left } else { Move::Right });
        if world.room().is_some() {
            // Harry's moves are the register's.
        } else if options.is_empty() && seeded.room().is_err() {
            options.extend(
                Settings::of(seeded).0.into_iter().map(|(setting, value)| (setting.name(), value)),
            );
            options.extend(
                Moves { start: Start::default(), steps: steps.map(Step::Move).collect() }.options(),
            );
        } else {
            // From Harry's own room, a step would move him too.
            let (from, steps) = match seeded == world.harrys_setup() {
                true => (world.setup(), String::new()),
                false => {
                    (seeded, steps.map(|step| if step == Move::Left { 'h' } else { 'l' }).collect())
                }
            };
            keys.extend(answer(Action::Ask(Question::Register), &Settings::of(from).to_string()));
            keys.push(Action::Close.key());
            if !steps.is_empty() {
                // Redoing the last step leaves the diagram facing forwards.
                keys.extend([steps, Action::Undo.key(), Action::Redo.key()]);
            }
        }
        keys.extend(iter::repeat_n(Action::NextPanel.key(), self.lfsr.panel as usize));
        keys.extend((self.lfsr.answers == Answers::Hidden).then(|| Action::ToggleAnswers.key()));
        keys
    }

    fn question_keys(&self) -> Vec<String> {
        let world = self.world();
        let has_lost_steps =
            world.room().is_none() && world.setup().at(world.trail.seed) == world.harrys_setup();
        let mut keys = Vec::new();
        if self.lfsr.heading == Heading::Back && !has_lost_steps {
            keys.extend([Action::Undo.key(), "Left".to_owned()]);
        }
        keys.extend(
            matches!(self.prediction(), Some(Prediction::Asking(_))).then(|| Action::Predict.key()),
        );
        keys
    }

    fn cursor_and_hint_keys(&self) -> Vec<String> {
        let mut keys = Vec::new();
        match self.hint().map(|hint| hint.goal) {
            None => {}
            Some(Goal::EveryTreasure) => {
                keys.extend([Action::ToggleHints, Action::Close].map(Action::key))
            }
            Some(Goal::Room(room)) if self.view == View::Map => {
                keys.extend(answer(Action::Ask(Question::Room), &room.number().to_string()));
                keys.extend([Action::ChooseRoute.key(), "Shift-Tab".to_owned()]);
            }
            Some(Goal::Room(room)) => {
                keys.extend(answer(Action::ChooseRoute, &room.number().to_string()));
                keys.push(Action::Close.key());
            }
        }
        if self.view == View::Map && self.map.cursor != self.walk().room() {
            keys.extend(answer(Action::Ask(Question::Room), &self.map.cursor.number().to_string()));
        }
        keys
    }
}

fn answer(prompt: Action, text: &str) -> [String; 3] {
    [prompt.key(), text.split(' ').join(" Space "), Action::Submit.key()]
}
