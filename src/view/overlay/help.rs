//! The keys of the current view, from the key table, and what its marks mean.

use ratatui::{
    layout::{
        Constraint::{Fill, Length},
        Layout,
    },
    text::Span,
    widgets::{Row, Table},
};

use super::popup;
use crate::{
    app::{Binding, Scope, View, bindings},
    art::Tone,
    view::pane::Pane,
};

const JUNGLE: &[(&str, &str)] = &[
    ("Logs", "a rolling log shows its round end; a still one, its side"),
    ("Pits", "tar is black, and sand is pale; one with waves opens and closes"),
    ("Tunnels", "one move passes under three rooms"),
];

const DIAGRAM: &[(&str, &str)] = &[
    ("⊕ ^ ⊙", "XOR: 1 if an odd number of its inputs are 1; XNOR: the opposite"),
    ("▼", "the picked cell"),
    ("[ ]", "the output that comes next"),
    ("Period", "steps until a state comes back; maximal if it visits all but one"),
];

const MAP: &[(&str, &str)] = &[
    ("[ ]", "the cursor"),
    ("═══ ( )", "the tunnel from the cursor's ladder, and its far end"),
    ("* *", "found by the search"),
    ("$$  @", "a treasure, and Harry, where there is no room for names"),
];

pub fn draw(view: View, frame: &mut Pane) {
    let (everywhere, here): (Vec<&Binding>, Vec<&Binding>) = bindings(Scope::View(view))
        .partition(|binding| matches!(binding.scope, Scope::AnyView | Scope::Always));
    let (name, heading, marks) = match view {
        View::Jungle => ("In the jungle", "In the picture", JUNGLE),
        View::Lfsr => ("In the LFSR view", "In the diagram", DIAGRAM),
        View::Map => ("On the map", "Marks", MAP),
    };
    let [key_rows, mark_rows] =
        [here.len().max(everywhere.len()), marks.len()].map(|rows| rows as u16 + 1);
    let pane = &mut popup(frame, "Help", 76, key_rows + mark_rows + 1);
    let [keys, _, below] = pane.whole().layout(&Layout::vertical([key_rows, 1, mark_rows]));
    let [left, right] = keys.layout(&Layout::horizontal([Length(42), Fill(1)]));

    key_section(name, &here, &mut pane.part(left));
    key_section("In every view", &everywhere, &mut pane.part(right));
    let marks = marks.iter().map(|&(mark, meaning)| (mark.to_owned(), meaning));
    section(heading, marks, &mut pane.part(below));
}

fn key_section(heading: &str, keys: &[&Binding], pane: &mut Pane) {
    section(heading, keys.iter().map(|binding| (binding.label(), binding.help)), pane);
    for (row, binding) in pane.whole().rows().skip(1).zip(keys) {
        pane.on_click_keys(row, &binding.label(), binding);
    }
}

fn section(heading: &str, entries: impl Iterator<Item = (String, &'static str)>, pane: &mut Pane) {
    let strong = pane.look().style(Tone::Strong);
    let rows =
        entries.map(|(term, meaning)| Row::new([Span::styled(term, strong), meaning.into()]));
    pane.put(0, 0, heading, Tone::Inverse);
    let pane = &mut pane.from(0, 1);
    pane.render(Table::new(rows, [Length(10), Fill(1)]), pane.whole());
}
