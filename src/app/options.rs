//! The options that open the app as it is now.

use std::iter;

use itertools::Itertools;

use super::{Action, App, Goal, Prediction, Question, View, lfsr::Answers};
use crate::{
    art::{Charset, Theme},
    jungle::{Move, Step},
    lfsr::Time,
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
        let keys = match self.view {
            View::Lfsr => self.lfsr_options(&mut options),
            View::Jungle | View::Map => self.cursor_and_hint_keys(),
        };
        let view = (self.view != View::Jungle)
            .then(|| ("view", View::NAMES[self.view as usize].0.to_owned()));
        let rest = [
            (self.look.theme != Theme::default())
                .then(|| ("theme", self.look.theme.name().to_owned())),
            (self.look.charset == Charset::Ascii).then(|| ("ascii", "1".to_owned())),
            (!keys.is_empty()).then(|| ("keys", keys.join(" "))),
        ];
        view.into_iter().chain(options).chain(rest.into_iter().flatten()).collect()
    }

    /// Adds to Harry's options, and gives the keys.
    fn lfsr_options(&self, options: &mut Vec<Named>) -> Vec<String> {
        let (world, setup) = (self.world(), self.world().setup());
        let mut keys = Vec::new();
        let is_alone = world.room().is_none();
        // `moves` can step Harry or the register, but not each apart.
        let is_typed = is_alone && !(options.is_empty() && setup.room().is_err());
        if is_typed {
            keys.extend(answer(Question::Register, &Settings::of(setup).to_string()));
            keys.push(Action::Close.key());
        } else if is_alone {
            let settings = Settings::of(setup.at(world.trail.seed)).0.into_iter();
            options.extend(settings.map(|(setting, value)| (setting.name(), value)));
            let steps = world
                .trail
                .steps()
                .map(|time| Step::Move(if time == Time::Back { Move::Left } else { Move::Right }));
            options.extend(Moves { start: Start::default(), steps: steps.collect() }.options());
        }
        keys.extend(iter::repeat_n(Action::NextPanel.key(), self.lfsr.panel as usize));
        keys.extend((self.lfsr.answers == Answers::Hidden).then(|| Action::ToggleAnswers.key()));
        if self.lfsr.heading == Time::Back {
            keys.extend([
                if is_typed { "Right".to_owned() } else { Action::Undo.key() },
                "Left".to_owned(),
            ]);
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
                keys.extend(answer(Question::Room, &room.number().to_string()));
                keys.extend([Action::ChooseRoute.key(), "Shift-Tab".to_owned()]);
            }
            Some(Goal::Room(room)) => {
                keys.extend([
                    Action::ChooseRoute.key(),
                    room.number().to_string(),
                    Action::Submit.key(),
                    Action::Close.key(),
                ]);
            }
        }
        if self.view == View::Map && self.map.cursor != self.walk().room() {
            keys.extend(answer(Question::Room, &self.map.cursor.number().to_string()));
        }
        keys
    }
}

fn answer(question: Question, text: &str) -> [String; 3] {
    [Action::Ask(question).key(), text.split(' ').join(" Space "), Action::Submit.key()]
}
