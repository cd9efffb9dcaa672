//! The keys of the current view, from the key table, and what its marks mean.

use ratatui::layout::{Rect, Size};

use super::{page_title, popup, room_in};
use crate::{
    app::{App, Binding, Scope, View},
    art::Tone,
    view::pane::{Pane, lines_in},
};

/// The columns for a key or a mark, with a space after it.
const TERM: u16 = 10;
/// The whole help on one sheet: two columns of keys, over the marks.
const SHEET: u16 = 76;
const SECOND_COLUMN: u16 = 43;
/// The least width of a column on a page.
const COLUMN: u16 = 36;

const JUNGLE: &[(&str, &str)] = &[
    ("Logs", "a rolling log shows its round end; a still one, its side"),
    ("Pits", "tar is black, and sand is pale; one with bubbles opens and closes"),
    ("Tunnels", "one move passes under three rooms"),
];

const DIAGRAM: &[(&str, &str)] = &[
    ("⊕ ⊙", "XOR: 1 if an odd number of its inputs are 1; XNOR: the opposite"),
    ("Tap", "a wired cell. The keys act on the marked cell, or the leftmost"),
    ("[ ]", "the output that comes next"),
    ("Period", "steps until a state comes back; maximal if it visits all but one"),
];

const MAP: &[(&str, &str)] = &[
    ("$ x *", "a treasure, one that is found, and a match"),
    ("YOU [ ]", "Harry's room, and the cursor"),
    ("H", "a ladder whose tunnel leads through to another"),
    ("└─┘ ═══", "the tunnel from the cursor's ladder; the route that hints give"),
];

#[derive(Clone)]
enum Entry {
    Heading(&'static str),
    Key(&'static Binding),
    Mark(&'static str, &'static str),
}

/// Entries, each with its place in the box.
type Page = Vec<(Entry, Rect)>;

pub fn draw(app: &App, frame: &mut Pane) {
    let (sections, room) = (sections(app), room_in(frame));
    let pages = sheet(&sections, room).map_or_else(|| pages(&sections, room), |sheet| vec![sheet]);
    let extent = pages.iter().flatten().fold(Rect::ZERO, |all, (_, place)| all.union(*place));
    let (index, title) = page_title("Help", app.pages_turned, pages.len(), extent.height, frame);
    let pane = &mut popup(frame, &title, extent.width, extent.height);
    for (entry, place) in &pages[index] {
        entry.draw(app, &mut pane.part(*place));
    }
}

/// The view's own keys, those of every view, and the view's marks.
fn sections(app: &App) -> [Vec<Entry>; 3] {
    let is_shared = |binding: &&Binding| {
        matches!(binding.scope, Scope::AnyView | Scope::AnyScreen | Scope::Always)
    };
    let (everywhere, here): (Vec<&Binding>, Vec<&Binding>) =
        app.platform.bindings(app.screen()).partition(is_shared);
    let (name, heading, marks) = match app.state.view {
        _ if app.is_in_lesson() => ("In the lesson", "In a diagram", &DIAGRAM[..1]),
        View::Jungle => ("In the jungle", "In the picture", JUNGLE),
        View::Lfsr => ("In the LFSR view", "In the diagram", DIAGRAM),
        View::Map => ("On the map", "Marks", MAP),
    };
    let keys = |keys: Vec<&'static Binding>| keys.into_iter().map(Entry::Key).collect();
    let marks = marks.iter().map(|&(mark, meaning)| Entry::Mark(mark, meaning)).collect();
    [(name, keys(here)), ("In every view", keys(everywhere)), (heading, marks)]
        .map(|(heading, entries)| [vec![Entry::Heading(heading)], entries].concat())
}

fn sheet([here, everywhere, marks]: &[Vec<Entry>; 3], room: Size) -> Option<Page> {
    let below = here.len().max(everywhere.len()) as u16 + 1;
    let columns = [
        (here, Rect::new(0, 0, SECOND_COLUMN - 1, 1)),
        (everywhere, Rect::new(SECOND_COLUMN, 0, SHEET - SECOND_COLUMN, 1)),
        (marks, Rect::new(0, below, SHEET, 1)),
    ];
    let placed = columns.into_iter().flat_map(|(entries, first)| {
        (first.y..).zip(entries).map(move |(y, entry)| (entry.clone(), Rect { y, ..first }))
    });
    (room.width >= SHEET && room.height >= below + marks.len() as u16).then(|| placed.collect())
}

/// Runs the sections down as many columns as fit, and on to further pages.
fn pages(sections: &[Vec<Entry>; 3], room: Size) -> Vec<Page> {
    let columns = (room.width + 2) / (COLUMN + 2);
    let pitch = (room.width + 2) / columns;
    let (mut pages, mut column, mut y) = (vec![Page::new()], 0, 0);
    for entry in sections.iter().flatten() {
        let rows = entry.rows(pitch - 2);
        // A heading has a blank row above it, and is never the last thing in a column.
        let is_heading = u16::from(matches!(entry, Entry::Heading(_)));
        y += is_heading.min(y);
        if y + rows + 2 * is_heading > room.height {
            (column, y) = (column + 1, 0);
        }
        pages.resize_with(usize::from(column / columns) + 1, Page::new);
        let place = Rect::new(column % columns * pitch, y, pitch - 2, rows);
        pages[usize::from(column / columns)].push((entry.clone(), place));
        y += rows;
    }
    pages
}

impl Entry {
    fn rows(&self, width: u16) -> u16 {
        match self {
            Self::Heading(_) => 1,
            Self::Key(Binding { help: meaning, .. }) | Self::Mark(_, meaning) => {
                lines_in(meaning, width - TERM)
            }
        }
    }

    fn draw(&self, app: &App, pane: &mut Pane) {
        let (term, meaning) = match *self {
            Self::Heading(heading) => {
                pane.put(0, 0, heading, Tone::Faint);
                return;
            }
            Self::Mark(mark, meaning) => (mark.to_owned(), meaning),
            Self::Key(binding) => {
                pane.on_click_keys(pane.whole(), &binding.label(), binding, app);
                (binding.label(), binding.help)
            }
        };
        pane.put(0, 0, &term, Tone::Strong);
        pane.wrap(TERM, 0, meaning, Tone::Normal);
    }
}
