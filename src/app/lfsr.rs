//! The LFSR view's actions: stepping and rewiring.

use super::{Action, App, Notice, View, Wanted, World, world::Change};
use crate::{
    jungle::{Direction, Jungle, Move, Step},
    lfsr::{Heading, Lfsr, Setup, Word, WordWidth},
    named::named,
    notation::{ParseError, Reading, Settings, Start},
};

/// What the LFSR view shows, apart from the register itself.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LfsrState {
    /// The way that the diagram is about to step.
    pub(super) heading: Heading,
    /// The cell that the rewiring keys act on. `None` is the leftmost.
    pub(super) cell: Option<u8>,
    pub panel: Panel,
    pub(super) answers: Answers,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Answers {
    #[default]
    Shown,
    Hidden,
}

/// Where a rewired register gets its state from, if it makes a jungle.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SeedFrom {
    Given,
    Harrys,
}

/// The settings typed so far for the register on show, and the register that they were read over.
#[derive(Clone, Debug)]
pub(super) struct Pieces {
    typed: Settings,
    base: Setup,
    gave: Setup,
}

named! {
    /// What stands beside the diagram.
    #[derive(Default)]
    pub enum Panel {
        /// The two rooms of the step. A register that has no rooms has its states instead.
        #[default]
        Pictures = "pictures",
        Room = "room",
        Cycles = "cycles",
        Spellings = "spellings",
        States = "states",
    }
}

impl App {
    /// The panel that is on show.
    pub fn panel(&self) -> Panel {
        self.stand_in(self.state.lfsr.panel)
    }

    pub(super) fn panel_after(&self) -> Panel {
        self.stand_in(self.next_panel())
    }

    /// The next panel, skipping one that would only show the states again.
    pub(super) fn next_panel(&self) -> Panel {
        let next = self.state.lfsr.panel.next();
        if self.stand_in(next) == self.panel() { next.next() } else { next }
    }

    fn stand_in(&self, panel: Panel) -> Panel {
        if panel == Panel::Pictures && !self.world().has_rooms() { Panel::States } else { panel }
    }

    pub fn cell(&self) -> u8 {
        self.state.picked_cell().unwrap_or(self.world().setup().lfsr.width().top())
    }

    /// The way that the diagram steps, and a register that takes that step by going forwards.
    pub fn next_step(&self) -> (Heading, Lfsr) {
        let lfsr = self.world().setup().lfsr;
        lfsr.going(self.state.lfsr.heading)
            .map_or((Heading::Forwards, lfsr), |going| (self.state.lfsr.heading, going))
    }

    /// Where that step leads.
    pub fn next_state(&self) -> Word {
        self.next_step().1.next(self.world().setup().state)
    }

    /// Whether the screen, notices included, must keep back what a class could be asked.
    pub fn hides_answers(&self) -> bool {
        self.state.view == View::Lfsr
            && (self.state.lfsr.answers == Answers::Hidden || self.prediction().is_some())
    }

    pub(super) fn toggle_answers(&mut self) {
        self.state.lfsr.answers =
            if self.hides_answers() { Answers::Shown } else { Answers::Hidden };
    }

    /// After a step by key, the diagram shows another the same way.
    pub(super) fn face(&mut self, step: Move) {
        if !matches!(self.notice, Some(Notice::Refusal(_))) {
            self.state.lfsr.heading =
                step.direction().map_or(Heading::Forwards, Direction::heading);
        }
    }

    pub(super) fn step_register(&mut self, step: Move) {
        if self.world().room().is_some() {
            self.take(Step::Move(step));
        } else {
            self.step_alone(step);
        }
    }

    pub(super) fn step_alone(&mut self, step: Move) {
        match step.direction().map(Direction::heading) {
            None => self.refuse("The register is stepping without Harry, so there is no ladder."),
            Some(Heading::Back) if !self.world().setup().lfsr.is_reversible() => {
                self.refuse("There is no way back: a bit is lost on each step.");
            }
            Some(heading) => self.record(Change::Register(heading)),
        }
    }

    pub(super) fn pick(&mut self, direction: Direction) {
        let cells = self.world().setup().lfsr.width().get();
        let turn = if direction == Direction::Left { 1 } else { cells - 1 };
        self.state.lfsr.cell = Some((self.cell() + turn) % cells);
    }

    /// The cell that has this number on screen.
    pub(super) fn cell_numbered(&self, number: u8) -> Result<u8, ParseError> {
        let setup = self.world().setup();
        let width = setup.lfsr.width();
        width.cells().find(|&cell| setup.number(cell) == number).ok_or_else(|| {
            let [left, right] = [width.top(), 0].map(|cell| setup.number(cell));
            ParseError::out_of_range(format!("cells run from {left} to {right}"))
        })
    }

    pub(super) fn toggle_numbered_tap(&mut self, number: u8) {
        match self.cell_numbered(number) {
            Ok(cell) => self.toggle_tap(cell),
            Err(range) => self.refuse(format!("There is no cell {number}: {range}.")),
        }
    }

    pub(super) fn toggle_tap(&mut self, cell: u8) {
        let mut setup = self.world().setup();
        setup.lfsr.taps = setup.lfsr.taps.flip(cell);
        self.state.lfsr.cell = Some(cell);
        self.rewire(setup, SeedFrom::Harrys);
    }

    pub(super) fn flip(&mut self, cell: u8) {
        self.state.lfsr.cell = Some(cell);
        self.load(self.world().setup().state.flip(cell));
    }

    /// Harry stays where he is, so that no treasure is taken by the way.
    pub(super) fn load(&mut self, state: Word) {
        self.record(Change::Set(self.world().setup().at(state).into()));
    }

    pub(super) fn widen(&mut self, by: i8) {
        let width = self.world().setup().lfsr.width().get().saturating_add_signed(by);
        let settings = Settings { width: WordWidth::new(width), ..Settings::default() };
        if settings.width.is_none() || self.apply_settings(&settings).is_err() {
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
        let pitfall = Jungle::first_setup();
        self.rewire(state.map_or(pitfall, |state| pitfall.at(state)), SeedFrom::Harrys);
    }

    pub(super) fn apply_settings(&mut self, settings: &Settings) -> Result<(), ParseError> {
        self.apply_reading(settings, settings.read_over(self.world().setup())?);
        Ok(())
    }

    /// Adds to what was typed before, so a register typed in pieces is the same as one typed whole.
    /// New taps, or a piece that does not fit the others, start another register.
    pub(super) fn apply_piece(&mut self, piece: Settings) -> Result<(), ParseError> {
        let now = self.world().setup();
        let earlier = self.pieces.clone().filter(|earlier| {
            earlier.gave.at(now.state) == now
                && (earlier.typed.taps.is_none() || piece.taps.is_none())
        });
        let is_as_left = earlier.as_ref().is_some_and(|earlier| earlier.gave == now);
        let (mut typed, base) =
            earlier.map_or((Settings::default(), now), |earlier| (earlier.typed, earlier.base));
        if !is_as_left && piece.taps.is_none() && piece.width.is_none() && now.room().is_err() {
            typed.seed = Settings::of(now).seed;
        }
        let typed = piece.clone().or(typed);
        let (typed, base, reading) = match typed.read_over(base) {
            Ok(reading) => (typed, base, reading),
            Err(_) => (piece.clone(), now, piece.read_over(now)?),
        };
        self.apply_reading(&typed, reading);
        let gave = self.world().setup();
        self.pieces = typed.expect.is_none().then_some(Pieces { typed, base, gave });
        Ok(())
    }

    fn apply_reading(&mut self, settings: &Settings, Reading { setup, warnings, guess }: Reading) {
        let has_seed = settings.seed.is_some() || settings.expect.is_some();
        self.rewire(setup, if has_seed { SeedFrom::Given } else { SeedFrom::Harrys });
        if guess.is_some() && settings.convention.is_none() {
            let (own, key) = (setup.convention.name, self.name_of(Action::Ask(Wanted::Register)));
            self.say_too(format!(
                "Convention: {own}. For a book's, press {key} and name it, as in paar."
            ));
        }
        if !self.hides_answers() {
            self.warn(warnings);
        }
    }

    /// Rewiring is one change. A new jungle starts a new run: in the same byte if it has that,
    /// else in room 1.
    fn rewire(&mut self, setup: Setup, seed: SeedFrom) {
        match setup.jungle() {
            Ok(jungle) if jungle != self.walk().jungle => {
                let room = setup.room().map_or(jungle.first_room(), |(_, room)| room);
                let world = World::new(Start { jungle, room });
                let world =
                    if seed == SeedFrom::Given { world.with_register(setup) } else { world };
                self.record(Change::NewRun(world.into()));
                let which = if jungle.is_original() { "Pitfall's own" } else { "A new" };
                self.say(format!(
                    "{which} jungle, and a new run. Press {} to go back.",
                    self.name_of(Action::Undo)
                ));
            }
            Ok(_) if seed == SeedFrom::Harrys => {
                self.record(Change::Set(self.world().harrys_setup().into()))
            }
            _ => self.record(Change::Set(setup.into())),
        }
    }
}
