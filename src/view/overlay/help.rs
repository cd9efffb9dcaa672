//! The keys of the current view, from the key table, and what its symbols mean.

use super::popup;
use crate::{
    app::{Binding, Scope, View, bindings},
    art::Tone,
    view::{browse, map, pane::Pane},
};

pub fn draw(view: View, frame: &mut Pane) {
    let pane = &mut popup(frame, "Help", 76, 21);
    let (everywhere, here): (Vec<&Binding>, Vec<&Binding>) = bindings(Scope::View(view))
        .partition(|binding| matches!(binding.scope, Scope::AnyView | Scope::Always));
    let (name, heading, legend) = match view {
        View::Browse => ("In the jungle", "On the minimap", browse::legend()),
        View::Lfsr => ("In the LFSR view", "In the diagram", DIAGRAM.to_vec()),
        View::Map => ("On the map", "Symbols", map::legend()),
    };
    let y =
        column(name, &here, pane).max(column("In every view", &everywhere, &mut pane.from(42, 0)));
    pane.put(0, y + 1, heading, Tone::Inverse);
    match view {
        View::Lfsr => {
            (y + 2..).zip(legend).for_each(|(y, (term, meaning))| row(y, term, meaning, pane))
        }
        View::Browse | View::Map => _ = pane.legend(y + 2, &legend),
    }
}

const DIAGRAM: [(&str, &str); 6] = [
    ("⊕ ^", "XOR: 1 if an odd number of its inputs are 1"),
    ("b7", "bit 7; bits count from 0 at the right"),
    ("▼", "the picked cell"),
    ("[ ]", "the state, as a window on the output"),
    ("Period", "steps until a state comes back"),
    ("Maximal", "one cycle holds all but zero"),
];

/// Gives the row after the last.
fn column(heading: &str, bindings: &[&Binding], pane: &mut Pane) -> u16 {
    pane.put(0, 1, heading, Tone::Inverse);
    bindings.iter().fold(2, |y, binding| {
        row(y, &binding.label(), binding.help, pane);
        y + 1
    })
}

fn row(y: u16, term: &str, meaning: &str, pane: &mut Pane) {
    pane.put(0, y, term, Tone::Strong);
    pane.put(11, y, meaning, Tone::Normal);
}
