//! The LFSR view: the register's next step, its output and its period, beside a panel.

pub mod diagram;
mod notes;
pub mod output;
mod panel;
pub mod period;

use itertools::Itertools;
use ratatui::layout::Rect;

use super::{layout::LfsrLayout, pane::Pane};
use crate::{
    app::{Analysis, App, Figure, Question},
    jungle::Room,
    lfsr::{Heading, Lfsr, Setup, Shift, Word},
};

/// The step that the view is about.
pub struct Transition<'a> {
    app: &'a App,
    setup: Setup,
    heading: Heading,
    /// A register that takes this step by going forwards. For a step back, it is the mirrored one.
    lfsr: Lfsr,
    /// This and the analysis are `None` while hidden. No pane may work them out for itself.
    next: Option<Word>,
    analysis: Option<&'a Analysis>,
    /// As much of a guess at the next state as there is, from the left.
    guess: Vec<u8>,
    /// The lesson's figure, which may leave parts out.
    figure: Option<Figure>,
}

impl<'a> Transition<'a> {
    pub fn of(app: &'a App) -> Self {
        let (setup, (heading, lfsr), figure) = (app.world().setup(), app.next_step(), app.figure());
        let analysis = if app.hides_answers() { None } else { app.findings.analysis.get() };
        let is_guessed = app.prediction().is_some_and(Question::is_answered);
        let is_known = is_guessed || figure == Some(Figure::LostBit) || !app.hides_answers();
        let next = is_known.then(|| app.next_state());
        Self { app, setup, heading, lfsr, next, analysis, guess: app.guess(), figure }
    }

    /// `None` for the bit that a question is about.
    fn bit(&self, cell: u8) -> Option<u8> {
        let is_found = self.app.question().is_some_and(Question::is_answered);
        let is_lost = self.figure == Some(Figure::LostBit) && cell == self.lfsr.exit() && !is_found;
        (!is_lost).then(|| self.setup.state.get(cell))
    }

    /// A bit of the next state, or else of the guess at it.
    fn next_bit(&self, cell: u8) -> Option<u8> {
        match (self.figure, self.next) {
            (Some(Figure::Shift), _) if cell == self.lfsr.entry() => None,
            (Some(Figure::Shift), _) => {
                let source = if self.lfsr.kind.shift == Shift::Left { cell - 1 } else { cell + 1 };
                self.bit(source)
            }
            (_, Some(next)) => Some(next.get(cell)),
            (_, None) => self.guess.get(usize::from(self.lfsr.width().top() - cell)).copied(),
        }
    }

    fn takes_guess(&self) -> bool {
        self.app.prediction().is_some_and(|question| !question.is_answered())
    }

    /// What to call the row of the present state, and the row that the step leads to.
    fn row_names(&self) -> [String; 2] {
        let rooms = self.room().zip(self.next.and_then(|next| self.setup.at(next).room().ok()));
        let names = match (self.heading, self.figure, rooms) {
            _ if self.next.is_none() && !self.guess.is_empty() => ["state", "guess"],
            (_, None, Some((now, (_, next)))) => {
                return [now, next].map(|room| format!("room {}", room.number()));
            }
            (Heading::Back, ..) => ["after", "before"],
            (_, Some(Figure::LostBit | Figure::Shift), _) => ["before", "after"],
            (Heading::Forwards, ..) => ["state", "next"],
        };
        names.map(str::to_owned)
    }

    /// Whether the register makes a jungle. A textbook's does not, and its reader wants the algebra.
    fn is_jungles(&self) -> bool {
        self.setup.room().is_ok()
    }

    /// The room that the state is, unless that is hidden.
    fn room(&self) -> Option<Room> {
        self.analysis.and(self.setup.room().ok()).map(|(_, room)| room)
    }

    /// The sign for XOR, with its spaces.
    fn xor(&self) -> &'static str {
        self.app.look.charset.xor()
    }

    /// The taps, the state and the next, each after its label.
    pub fn in_words(&self) -> [[String; 2]; 3] {
        let (cells, [now, next]) = (|| self.lfsr.width().cells(), self.row_names());
        [
            ("taps".to_owned(), self.lfsr.taps.ones().map(|cell| self.setup.name(cell)).join(" ")),
            (now, cells().map(|cell| digit(self.bit(cell))).collect()),
            (next, cells().map(|cell| digit(self.next_bit(cell))).collect()),
        ]
        .map(|(label, value)| [label, value])
    }
}

pub fn draw(app: &App, layout: LfsrLayout, screen: &mut Pane) {
    let step = Transition::of(app);
    // A class that is predicting needs only the diagram, which stays where it was.
    let area = app.prediction().map_or(layout.step, |_| layout.step.union(layout.period));
    let next = step.next.map_or("?".to_owned(), |next| next.to_string());
    let title = match (step.is_jungles(), step.heading) {
        (true, Heading::Forwards) => format!("The next room: {} becomes {next}", step.setup.state),
        (true, Heading::Back) => format!("The room before: {} becomes {next}", step.setup.state),
        (false, heading) => format!("One step {heading}: {} becomes {next}", step.setup.state),
    };
    let pane = &mut screen.framed(area, &title);
    let drawn = diagram::draw(
        &step,
        &mut pane.part(Rect { height: layout.step.height - 1, ..pane.whole() }),
    );
    let margin = pane.width() / 30;
    notes::draw(&step, &mut pane.from(0, drawn).padded(margin));

    if app.prediction().is_none() {
        if !layout.output.is_empty() {
            output::draw(&step, layout.output, screen);
        }
        period::draw(&step, layout.period, screen);
    }
    if !layout.panel.is_empty() {
        panel::draw(&step, layout.panel, screen);
    }
}

/// A bit, or a question mark for a hidden one.
fn digit(bit: Option<u8>) -> char {
    bit.map_or('?', |bit| char::from(b'0' + bit))
}
