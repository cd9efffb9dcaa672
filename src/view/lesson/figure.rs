//! The figure under a step's words.

use itertools::Itertools;
use ratatui::layout::{Rect, Size};

use super::print::{Print, Table};
use crate::{
    app::{App, Visit},
    art::{Tone, font::Lettering, plan},
    jungle::Hazard,
    lesson::Figure,
    lfsr::Word,
    view::{
        jungle, layout,
        lfsr::{
            Transition,
            diagram::{self, Cells},
        },
        pane::Pane,
    },
    words::{cycle_rows, hazards, letters},
};

const SCENE: u16 = plan::SMALLEST.height;
const WHOLE_DIAGRAM: u16 = 10;
/// The rows of a diagram with large digits. Its longer arrows matter less than the answer.
const LARGE_DIAGRAM: u16 = 16;
/// A figure that needs more rows than this, even in plain print, does not hold back large words.
const TALLEST_PLAIN: u16 = 12;

pub fn draw(app: &App, figure: Figure, area: Rect, screen: &mut Pane) {
    let drawn = match figure {
        Figure::Scene => draw_scene(app, area, screen),
        _ if is_diagram(figure) => {
            diagram::draw_boxes(&Transition::of(app), &mut screen.part(area))
        }
        _ => None,
    };
    let pane = &mut screen.part(area);
    if drawn.or_else(|| Table::draw_all(&tables(app, figure), pane)).is_none() {
        pane.wrap(1, 0, "This needs a larger window.", Tone::Faint);
    }
}

/// The rows that its smallest form takes at this width.
pub fn least_rows(app: &App, figure: Figure, width: u16) -> u16 {
    let fits = |&rows: &u16| fullest(app, figure, Size::new(width, rows)).is_some();
    if figure == Figure::Scene { SCENE } else { (1..=TALLEST_PLAIN).find(fits).unwrap_or(0) }
}

/// The rows that the figure takes at this width if it leaves nothing out.
pub fn whole_rows(app: &App, figure: Figure, width: u16) -> u16 {
    if is_diagram(figure) { WHOLE_DIAGRAM } else { least_rows(app, figure, width) }
}

/// The rows and the print of its fullest form in this much room. `None` if only words would fit.
pub fn fullest(app: &App, figure: Figure, room: Size) -> Option<(u16, Print)> {
    if figure == Figure::Scene {
        has_room_for_scene(room).then_some((room.height.min(plan::SMALL.height), Print::Large))
    } else if is_diagram(figure) {
        let room = Size { height: room.height.min(LARGE_DIAGRAM), ..room };
        let cells = Cells::fitting(&Transition::of(app), room, app.look.charset)?;
        Some((
            cells.rows(),
            if cells.lettering == Lettering::Plain { Print::Plain } else { Print::Large },
        ))
    } else {
        Table::measure_all(&tables(app, figure), room, app.look.charset)
    }
}

/// A figure's rows of text, for those who cannot see it.
pub fn describe(app: &App, figure: Figure) -> Vec<String> {
    let rows = tables(app, figure).into_iter().flat_map(|table| match table {
        Table::Rows(rows) => rows.iter().map(|row| row.join(", ")).collect(),
        Table::List(items) => items,
    });
    rows.collect()
}

const fn is_diagram(figure: Figure) -> bool {
    matches!(figure, Figure::Shift | Figure::Taps | Figure::Diagram | Figure::LostBit)
}

fn has_room_for_scene(room: Size) -> bool {
    room.width >= plan::SMALLEST.width && room.height >= SCENE
}

fn draw_scene(app: &App, area: Rect, screen: &mut Pane) -> Option<()> {
    if !has_room_for_scene(area.as_size()) {
        return None;
    }
    let picture = Rect { height: area.height.min(layout::tallest_scene(area.width)), ..area };
    jungle::draw_scene(app, &mut screen.part(picture));
    Some(())
}

/// A figure as text. That is all of most, and stands in for a picture that does not fit.
fn tables(app: &App, figure: Figure) -> Vec<Table> {
    let (world, room) = (app.world(), app.walk().room());
    let setup = world.setup();
    let table = match figure {
        Figure::Scene => {
            let byte = Word::from(room.byte()).binary();
            Table::Rows([byte].into_iter().chain(room.inventory()).map(|line| vec![line]).collect())
        }
        Figure::Shift | Figure::Taps | Figure::Diagram | Figure::LostBit => {
            Table::Rows(Transition::of(app).in_words().map(Vec::from).into())
        }
        Figure::States => {
            let visits = world.trail().visits(setup.lfsr).into_iter().skip(1);
            let entry = |visit: Visit| format!("{:2}: {}", visit.position, visit.state.binary());
            Table::List(visits.map(entry).collect())
        }
        Figure::Cycles => Table::Rows(cycle_rows(setup.lfsr)),
        Figure::Hazards => {
            let names = setup.lfsr.width().cells().map(|cell| setup.name(cell)).collect();
            let bits = setup.state.digits().map(|bit| bit.to_string()).collect();
            let entry = |(bits, hazard): (String, Hazard)| format!("{bits} {hazard}");
            return vec![
                Table::Rows(vec![names, bits]),
                Table::List(hazards().into_iter().map(entry).collect()),
            ];
        }
        Figure::Letters => {
            Table::List(letters().map(|(letter, bits)| format!("{letter} {bits}")).collect())
        }
        Figure::Board => Table::Rows(
            app.lesson_step().into_iter().flat_map(|step| step.board.clone()).collect_vec(),
        ),
    };
    vec![table]
}
