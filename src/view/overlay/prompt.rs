//! A question, the answer so far, and what was wrong with the last try.

use ratatui::layout::{Position, Rect};

use super::{popup, room_in};
use crate::{
    app::{Action, App, Notice, Wanted},
    art::Tone,
    lfsr::Convention,
    notation::{Moves, printable, spell_steps},
    view::{
        pane::{Pane, lines_in, width_of},
        stack::{exactly, stack},
    },
};

const WIDTH: u16 = 60;
/// The most columns that are kept for the text after the cursor.
const AHEAD: u16 = 12;

pub fn draw(app: &App, wanted: Wanted, frame: &mut Pane) {
    let width = WIDTH.min(room_in(frame).width);
    let (title, advice) = wording(app, wanted, width * (room_in(frame).height / 3).min(7));
    let complaint = match &app.notice {
        Some(Notice::Refusal(text)) => text.as_str(),
        _ => "",
    };
    let rows = |text: &str| if text.is_empty() { 0 } else { lines_in(text, width) };
    let [above, input, below] = [0, 1, 2];
    let first = advice.split("\n\n").next().unwrap_or_default();
    let [above, input, below] = stack(
        Rect::from((Position::ORIGIN, room_in(frame))),
        [
            exactly(input, 1),
            (below, 0..=rows(complaint)),
            exactly(above, rows(first)),
            exactly(above, rows(&advice)),
            exactly(input, 3),
            (below, 0..=1),
        ],
    );
    let pane = &mut popup(frame, title, width, below.bottom());
    let advice = if above.height < rows(&advice) { first } else { &advice };
    pane.part(above).wrap(0, 0, advice, Tone::Normal);
    draw_input(app, &mut pane.from(0, input.y + input.height / 2));
    pane.part(below).abridge(complaint, "...", Tone::Alert);
}

/// The title and the advice. That shows at most `most` columns of a run's moves.
pub fn wording(app: &App, wanted: Wanted, most: u16) -> (&'static str, String) {
    let last = app.walk().jungle.room_count();
    let range = if app.hides_answers() { String::new() } else { format!(" from 1 to {last}") };
    let a_room = format!("A room number{range}, or a byte such as 0xC4.");
    match wanted {
        Wanted::Room => ("Go to", a_room),
        Wanted::Route => ("Shortest route to", a_room),
        Wanted::Moves => ("Walk", "Moves such as 6R 6L D 2L U, or 3 left.".to_owned()),
        Wanted::Register => (
            "Register",
            format!(
                "Taps such as 7,5,4,3 or 0xB8 or x^4+x^3+1. Add a book, a seed or a form if you \
             like: paar x^3+x+1 seed 100.\n\nBooks: {}.\nAlso: galois, right, xnor, width 16. \
             To find a book's reading, add what it prints: expect 0010111.",
                Convention::ALL.map(|book| book.name).join(", ")
            ),
        ),
        Wanted::Seed => ("Seed", "A state such as 0b1001 or 0xC4 or 9.".to_owned()),
        Wanted::Search => (
            "Search",
            "What a room holds: gold, snake, crocodiles vine, blocked tunnel.".to_owned(),
        ),
        Wanted::FileName => ("Moves so far", moves_so_far(app, most)),
    }
}

/// The text around the cursor.
pub fn draw_input(app: &App, pane: &mut Pane) {
    let Some(input) = app.input() else { return };
    let mut typed = input.value().chars();
    let before: String = typed.by_ref().take(input.cursor()).collect();
    let x = pane.put(0, 0, "> ", Tone::Faint);
    let ahead = if typed.as_str().is_empty() { 1 } else { (pane.width() / 3).min(AHEAD) };
    let x = pane.put(x, 0, &tail(&printable(&before), pane.width() - x - ahead), Tone::Strong);
    let x = match typed.next() {
        Some(under) => pane.put(x, 0, &printable(&under.to_string()), Tone::Inverse),
        None => pane.put(x, 0, "█", Tone::Normal),
    };
    let after: String = typed.take(usize::from(pane.width().saturating_sub(x))).collect();
    pane.put(x, 0, &printable(&after), Tone::Strong);
}

/// Gives the last `most` columns of them.
fn moves_so_far(app: &App, most: u16) -> String {
    let Moves { start, steps } = app.moves();
    let spelled = spell_steps(steps.iter().copied());
    let moves = if steps.is_empty() { "none yet".to_owned() } else { tail(&spelled, most) };
    let (key, name) = (app.name_of(Action::Submit), tail(&printable(&app.file_name()), 24));
    format!(
        "{key} saves them as {name}, or type a name.\n\nFrom room {}: {moves}",
        start.room.number()
    )
}

/// As much of the end of `text` as fits in `width` columns.
fn tail(text: &str, width: u16) -> String {
    if width_of(text) <= width {
        return text.to_owned();
    }
    let starts = text.char_indices().rev().map(|(start, _)| start);
    // Characters of no width must not make this search a long one.
    let starts = starts.take(4 * usize::from(width));
    let start = starts.take_while(|&start| width_of(&text[start..]) + 3 <= width).last();
    format!("...{}", &text[start.unwrap_or(text.len())..])
}
