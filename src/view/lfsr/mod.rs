//! The LFSR view: the register's next step and some words about it, beside a panel.

pub mod diagram;
mod notes;
mod output;
mod panel;

use itertools::Itertools;
use ratatui::layout::{Rect, Size};

use super::{
    frame::Title,
    pane::Pane,
    stack::{REST, exactly, split_off_right, stack},
};
use crate::{
    app::{Analysis, App, Panel, Question},
    art::{plan, thumbnail},
    jungle::{Direction, Room},
    lesson::Figure,
    lfsr::{Heading, Lfsr, Setup, Shift, Word},
};

/// The least width with the panel at the side. There it has at least this many columns.
const WIDE: u16 = 80;
const NARROW_PANEL: u16 = 28;
/// From this width, the panel holds a scene.
const VERY_WIDE: u16 = 150;
/// The rows that the diagram can use: at the least, with its shift, in full, and with large digits.
const DIAGRAM_ROWS: [u16; 4] = [6, 9, 15, 25];
/// The rows that a panel under the diagram can use: for a few lines, and for a whole list.
const PANEL_ROWS: [u16; 2] = [5, 12];

/// A pane for which there is no room is empty.
pub struct Layout {
    pub diagram: Rect,
    pub rule: Rect,
    pub notes: Rect,
    pub panel: Rect,
}

impl Layout {
    /// The pictures stand beside the diagram alone. Any other panel needs the whole height.
    pub fn new(app: &App, body: Rect) -> Self {
        let Size { width, height } = body.as_size();
        let has_pictures = app.panel() == Panel::Pictures;
        let side = match (width, has_pictures) {
            _ if width < WIDE.max(2 * height) => 0,
            (VERY_WIDE.., _) => (width / 3).max(plan::SMALLEST.width + 4),
            (_, true) => (width / 3).max(thumbnail::FAITHFUL.width + 2),
            (_, false) => (width / 3).max(NARROW_PANEL),
        };
        let (main, beside) = split_off_right(body, if has_pictures { 0 } else { side });
        let [diagram, rule, notes, panel] = [0, 1, 2, 3];
        let [least, with_shift, whole, large] = DIAGRAM_ROWS;
        let [few_lines, whole_list] = PANEL_ROWS;
        let least_panel = if has_pictures { panel::pictures::LEAST_ROWS } else { few_lines };
        let panel_of = |rows: u16| (panel, least_panel..=if side > 0 { 0 } else { rows });
        let note_rows = notes::rows(app, main.width);
        let [diagram, rule, notes, under] = stack(
            main,
            [
                (notes, 0..=if app.question().is_some() { notes::FEW_ROWS } else { 2 }),
                (diagram, 0..=least),
                (notes, 0..=note_rows.min(notes::FEW_ROWS)),
                panel_of(few_lines),
                (diagram, 0..=with_shift),
                (notes, 0..=note_rows),
                exactly(rule, 1),
                (diagram, 0..=whole),
                panel_of(whole_list.max(least_panel)),
                panel_of(2 * plan::SMALL.height),
                (diagram, 0..=large),
                panel_of(REST),
                (diagram, 0..=REST),
            ],
        );
        let (diagram, pictures) = split_off_right(diagram, if has_pictures { side } else { 0 });
        let panel = [beside, pictures, under].into_iter().find(|area| !area.is_empty());
        Self { diagram, rule, notes, panel: panel.unwrap_or_default() }
    }
}

/// The step that the view is about.
pub struct Transition<'a> {
    app: &'a App,
    setup: Setup,
    heading: Heading,
    /// A register that takes this step by going forwards. For a step back, it is the mirrored one.
    lfsr: Lfsr,
    /// The next state and the analysis are `None` while hidden. No pane may work them out itself.
    next: Option<Word>,
    analysis: Option<&'a Analysis>,
    /// As much of a guess at the next state as there is, from the left.
    guess: Vec<u8>,
    /// The lesson's figure, which may leave parts out.
    figure: Option<Figure>,
    /// Whether the state is a room. A textbook's is not, and its reader wants the algebra.
    is_room: bool,
    /// The rooms that the state and the next are, unless those are hidden.
    rooms: Option<[Room; 2]>,
}

impl<'a> Transition<'a> {
    pub fn of(app: &'a App) -> Self {
        let (setup, (heading, lfsr), figure) = (app.world().setup(), app.next_step(), app.figure());
        let analysis = if app.hides_answers() { None } else { app.findings.analysis.get() };
        let is_guessed = app.prediction().is_some_and(Question::is_answered);
        let is_known = is_guessed || figure == Some(Figure::LostBit) || !app.hides_answers();
        let next = is_known.then(|| app.next_state());
        let room = setup.room().ok();
        let way = if heading == Heading::Back { Direction::Left } else { Direction::Right };
        let rooms = analysis.and(room).map(|(jungle, room)| [room, jungle.next(room, way)]);
        let (guess, is_room) = (app.guess(), room.is_some());
        Self { app, setup, heading, lfsr, next, analysis, guess, figure, is_room, rooms }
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

    /// What to call the row of the present state, and the row that the step leads to.
    fn row_names(&self) -> [String; 2] {
        let names = match (self.heading, self.figure, self.rooms) {
            _ if self.next.is_none() && !self.guess.is_empty() => ["Now", "Guess"],
            (_, None, Some(rooms)) => {
                return rooms.map(|room| format!("Room {}", room.number()));
            }
            (Heading::Back, ..) => ["After", "Before"],
            (_, Some(Figure::LostBit | Figure::Shift), _) => ["Before", "After"],
            (Heading::Forwards, ..) => ["Now", "Next"],
        };
        names.map(str::to_owned)
    }

    /// Hidden answers hide how they are worked out too.
    fn shows_working(&self) -> bool {
        self.analysis.is_some()
    }

    /// Whether the wired bits add up to an odd or an even number.
    fn parity(&self) -> &'static str {
        let ones = self.lfsr.taps.ones().filter(|&cell| self.setup.state.has(cell)).count();
        if ones % 2 == 1 { "odd" } else { "even" }
    }

    /// The taps, the state and the next, each after its label.
    pub fn in_words(&self) -> [[String; 2]; 3] {
        let (cells, [now, next]) = (|| self.lfsr.width().cells(), self.row_names());
        [
            ["Taps".to_owned(), self.lfsr.taps.ones().map(|cell| self.setup.name(cell)).join(" ")],
            [now, cells().map(|cell| digit(self.bit(cell))).collect()],
            [next, cells().map(|cell| digit(self.next_bit(cell))).collect()],
        ]
    }
}

pub fn title(app: &App) -> Title {
    let step = Transition::of(app);
    let (width, heading) = (step.lfsr.width(), step.heading);
    let subject = match (step.is_room, heading) {
        (true, Heading::Forwards) => "How one room's byte makes the next".to_owned(),
        (true, Heading::Back) => "How a byte gives back the room before".to_owned(),
        (false, _) => format!("A register of {width} cells steps {heading}"),
    };
    Title { subject: vec![subject], aside: panel::title(&step).into_iter().collect() }
}

pub fn draw(app: &App, body: Rect, screen: &mut Pane) {
    let (step, layout) = (Transition::of(app), Layout::new(app, body));
    diagram::draw(&step, &mut screen.part(layout.diagram));
    screen.part(layout.rule).rule();
    notes::draw(&step, &mut screen.part(layout.notes).padded(1));
    if !layout.panel.is_empty() {
        panel::draw(&step, layout.panel, screen);
    }
}

/// A bit, or a question mark for a hidden one.
fn digit(bit: Option<u8>) -> char {
    bit.map_or('?', |bit| char::from(b'0' + bit))
}
