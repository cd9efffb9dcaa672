//! The LFSR view's actions: stepping and rewiring.

use super::{Action, App, Notice, Prediction, View, world::Change};
use crate::{
    jungle::{Direction, Jungle, Move, Step},
    lfsr::{Heading, Lfsr, Setup, Word, WordWidth},
    named::named,
    notation::{Misread, Reading, Setting, Settings, Start},
};

/// What the LFSR view shows, apart from the register itself.
#[derive(Clone, Copy, Debug)]
pub struct LfsrState {
    /// The way that the diagram is about to step.
    pub(super) heading: Heading,
    /// The cell that the rewiring keys act on.
    pub(super) cell: u8,
    pub panel: Panel,
    pub(super) answers: Answers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answers {
    Shown,
    Hidden,
}

/// What stands beside the diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    States,
    Room,
    Cycles,
    Spellings,
}

impl LfsrState {
    pub(super) const START: Self = Self {
        heading: Heading::Forwards,
        cell: u8::MAX,
        panel: Panel::States,
        answers: Answers::Shown,
    };
}

named!(Panel { States: "states", Room: "room", Cycles: "cycles", Spellings: "spellings" });

impl App {
    pub fn cell(&self) -> u8 {
        self.lfsr.cell.min(self.world().setup().lfsr.width().top())
    }

    /// The way that the diagram steps, and the register whose step forwards that is.
    pub fn next_step(&self) -> (Heading, Lfsr) {
        let lfsr = self.world().setup().lfsr;
        lfsr.going(self.lfsr.heading)
            .map_or((Heading::Forwards, lfsr), |going| (self.lfsr.heading, going))
    }

    /// Where that step leads.
    pub fn next_state(&self) -> Word {
        self.next_step().1.next(self.world().setup().state)
    }

    /// Whether the screen, notices included, must keep back what a class could be asked.
    pub fn hides_answers(&self) -> bool {
        let is_asking = matches!(self.prediction(), Some(Prediction::Asking(_)));
        self.view == View::Lfsr && (self.lfsr.answers == Answers::Hidden || is_asking)
    }

    pub(super) fn toggle_answers(&mut self) {
        self.lfsr.answers = if self.hides_answers() { Answers::Shown } else { Answers::Hidden };
    }

    pub(super) fn step_register(&mut self, step: Move) {
        let is_predicting = self.prediction().is_some();
        if is_predicting {
            self.ask_prediction();
        }
        let world = self.world();
        // A question is one step, which Harry cannot take in a tunnel.
        let is_harrys = world.room().is_some() && !(is_predicting && world.stride() > 1);
        match step.direction().map(Direction::heading) {
            _ if is_harrys => self.take(Step::Move(step)),
            None => self.refuse("The register is stepping without Harry, so there is no ladder."),
            Some(Heading::Back) if !world.setup().lfsr.is_reversible() => {
                self.refuse("There is no way back: a bit is lost on each step.");
            }
            Some(heading) => self.record(Change::Register(heading)),
        }
        if !matches!(self.notice, Some(Notice::Refusal(_))) {
            self.lfsr.heading = step.direction().map_or(Heading::Forwards, Direction::heading);
        }
    }

    pub(super) fn pick(&mut self, direction: Direction) {
        let cells = self.world().setup().lfsr.width().get();
        let turn = if direction == Direction::Left { 1 } else { cells - 1 };
        self.lfsr.cell = (self.cell() + turn) % cells;
    }

    pub(super) fn toggle_numbered_tap(&mut self, number: u8) {
        let setup = self.world().setup();
        let width = setup.lfsr.width();
        match width.cells().find(|&cell| setup.number(cell) == number) {
            Some(cell) => self.toggle_tap(cell),
            None => {
                let [left, right] = [width.top(), 0].map(|cell| setup.number(cell));
                self.refuse(format!("There is no cell {number}: they run from {left} to {right}."));
            }
        }
    }

    pub(super) fn toggle_tap(&mut self, cell: u8) {
        let mut setup = self.world().setup();
        setup.lfsr.taps = setup.lfsr.taps.flip(cell);
        self.lfsr.cell = cell;
        self.rewire(setup);
    }

    pub(super) fn flip(&mut self, cell: u8) {
        self.lfsr.cell = cell;
        self.load(self.world().setup().state.flip(cell));
    }

    /// Harry stays where he is, so that no treasure is taken by the way.
    pub(super) fn load(&mut self, state: Word) {
        self.record(Change::Set(self.world().setup().at(state).into()));
    }

    pub(super) fn widen(&mut self, by: i8) {
        let width = self.world().setup().lfsr.width().get().saturating_add_signed(by);
        if self.apply_settings(&Settings::default().with(Setting::Width, width)).is_err() {
            self.refuse(format!(
                "A register is {} to {} bits wide.",
                WordWidth::MIN,
                WordWidth::MAX
            ));
        }
    }

    pub(super) fn restore_wiring(&mut self) {
        let state =
            Some(self.world().setup().state).filter(|state| state.width() == WordWidth::BYTE);
        let pitfall = Jungle::PITFALL.setup(Jungle::PITFALL.first_room());
        self.rewire(state.map_or(pitfall, |state| pitfall.at(state)));
    }

    pub(super) fn apply_settings(&mut self, settings: &Settings) -> Result<(), Misread> {
        let Reading { setup, warnings } = settings.read_over(self.world().setup())?;
        let is_seeded = settings.get(Setting::Seed).is_some();
        if !is_seeded || setup.lfsr != self.world().setup().lfsr {
            self.rewire(setup);
        }
        if is_seeded && setup != self.world().setup() {
            self.record(Change::Set(setup.into()));
        }
        if !self.hides_answers() {
            self.warn(warnings);
        }
        Ok(())
    }

    /// A new jungle starts a new run: in the same byte if it has it, else in room 1.
    fn rewire(&mut self, setup: Setup) {
        match setup.jungle() {
            Err(_) => self.record(Change::Set(setup.into())),
            Ok(jungle) if jungle == self.walk().jungle() => {
                self.record(Change::Set(self.world().harrys_setup().into()));
            }
            Ok(jungle) => {
                let room = setup.room().map_or(jungle.first_room(), |(_, room)| room);
                self.record(Change::NewRun(Start { jungle, room }));
                let which = if jungle.is_original() { "Pitfall's own" } else { "A new" };
                self.say(format!(
                    "{which} jungle, and a new run. Press {} to undo.",
                    Action::Undo.key()
                ));
            }
        }
    }
}
