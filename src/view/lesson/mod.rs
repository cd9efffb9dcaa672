//! A step of the lesson: its words, over the one figure that they are about.

mod print;

use ratatui::layout::Rect;

use super::{
    jungle,
    layout::{self, Window},
    lfsr::{Step, diagram},
    overlay::draw_input,
    pane::Pane,
};
use crate::{
    app::{App, Figure, LessonStep, STEPS, Visit},
    art::{Tone, plan},
    lfsr::Word,
    notation::Spelling,
    words::{hazards, letters},
};
use print::{Print, Table};

// Large words must leave this many rows for a scene, and for any other figure.
const SCENE: u16 = plan::SMALLEST.height + 1;
const FIGURE: u16 = 9;

/// The lesson uses no later letter, and this many fit a projector in large print.
const LETTERS: usize = 20;

/// Draws the words, and gives the window that is left under them. During a detour that holds a
/// whole view, so they are plain, or in a small window they give way to it.
pub fn draw_words(app: &App, step: &LessonStep, window: Window, screen: &mut Pane) -> Window {
    let (body, charset) = (window.body, app.look.charset);
    let words = charset.spell(&app.figure().and(Step::of(app).verdict()).unwrap_or(step.words()));
    let margin = (body.width / 50).max(1);
    let set = |&print: &Print| (print, print.wrap(&words, body.width - 2 * margin));
    let rows = |(print, lines): &(Print, Vec<String>)| 1 + print.rows() * lines.len() as u16;
    let least = if app.figure() == Some(Figure::Scene) { SCENE } else { FIGURE };
    let large = Print::choices(charset).iter().map(set);
    let large =
        large.filter(|_| app.figure().is_some()).find(|set| rows(set) + least <= body.height);
    let set = large.unwrap_or_else(|| set(&Print::Plain));
    let rest = body.height.saturating_sub(rows(&set));
    if app.figure().is_none() && rest < Window::new(layout::SMALLEST).body.height {
        return window;
    }

    let title = format!("Lesson {}/{}: {}", step.number, STEPS.len(), step.topic);
    let pane = &mut screen.framed(Rect { height: body.height - rest, ..body }, &title);
    let (print, lines) = set;
    for (y, line) in (0..).step_by(print.rows().into()).zip(lines) {
        print.put(margin, y, &line, Tone::Normal, pane);
    }
    Window { body: Rect { y: body.bottom() - rest, height: rest, ..body }, ..window }
}

pub fn draw_figure(app: &App, figure: Figure, area: Rect, screen: &mut Pane) {
    let drawn = match figure {
        Figure::Scene => draw_scene(app, area, screen),
        Figure::Diagram | Figure::LostBit => draw_diagram(app, &mut screen.part(area)),
        _ => None,
    };
    let pane = &mut screen.part(area);
    if drawn.or_else(|| table(app, figure).draw(pane)).is_none() {
        pane.wrap(1, 0, "This needs a larger window.", Tone::Faint);
    }
}

/// A figure's rows of text, for those who cannot see it.
pub fn describe(app: &App, figure: Figure) -> Vec<String> {
    match table(app, figure) {
        Table::Rows(rows) => rows.iter().map(|row| row.join(", ")).collect(),
        Table::List(items) => items,
    }
}

fn draw_scene(app: &App, area: Rect, screen: &mut Pane) -> Option<()> {
    (area.width >= plan::SMALLEST.width && area.height >= SCENE).then(|| {
        let height = area.height.min(layout::tallest_scene(area.width));
        let title = format!("Byte {}", Word::from(app.walk().room().byte()).binary());
        jungle::draw_scene(app, &mut screen.framed(Rect { height, ..area }, &title));
    })
}

fn draw_diagram(app: &App, pane: &mut Pane) -> Option<()> {
    // The diagram shows the bits of a guess, so only other typing needs a line of its own.
    let typed = app.prediction().and(app.input());
    let typed = typed.filter(|input| input.value().contains(|c| !matches!(c, '0' | '1')));
    diagram::fill(&Step::of(app), pane)?;
    let last = pane.height() - 1;
    typed.inspect(|input| draw_input(input, &mut pane.from(1, last)));
    Some(())
}

/// A figure as text. That is all of most, and stands in for a picture that does not fit.
fn table(app: &App, figure: Figure) -> Table {
    let (world, room) = (app.world(), app.walk().room());
    let binary = |states: &Vec<Word>| states.iter().map(|state| state.binary()).collect();
    match figure {
        Figure::Scene => {
            let byte = Word::from(room.byte()).binary();
            Table::Rows([byte].into_iter().chain(room.inventory()).map(|line| vec![line]).collect())
        }
        Figure::Diagram | Figure::LostBit => {
            let guess = app.prediction().map(|guess| guess.digits(world.setup().lfsr.width()));
            let guess = guess.map(|bits| ["guess".to_owned(), Spelling::Bits.spell(&bits)]);
            Table::Rows(Step::of(app).in_words().into_iter().chain(guess).map(Vec::from).collect())
        }
        Figure::States => {
            let visits = world.trail().visits(world.setup().lfsr).into_iter().skip(1);
            let entry = |visit: Visit| format!("{:2}: {}", visit.position, visit.state.binary());
            Table::List(visits.map(entry).collect())
        }
        Figure::Cycles => {
            Table::Rows(world.setup().lfsr.rings().iter().flatten().map(binary).collect())
        }
        Figure::Hazards => {
            // The full names are too wide for two columns of large print.
            let brief = |name: String| name.replace("g tar pit", "g tar").replace("g quick", "g ");
            Table::List(
                hazards()
                    .into_iter()
                    .map(|(bits, name)| format!("{bits} {}", brief(name)))
                    .collect(),
            )
        }
        Figure::Letters => Table::List(
            letters().take(LETTERS).map(|(letter, bits)| format!("{letter} {bits}")).collect(),
        ),
        Figure::Board => {
            let rows = app.lesson_step().into_iter().flat_map(|step| &step.board);
            let cells = |row: &&str| {
                let cells = row.split("  ").filter(|cell| !cell.is_empty());
                cells.map(|cell| cell.trim().to_owned()).collect()
            };
            Table::Rows(rows.map(cells).collect())
        }
    }
}
