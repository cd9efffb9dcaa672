//! The notice in the bottom border, and the keys beneath it.

use super::pane::Pane;
use crate::{
    app::{App, Notice, Overlay, bindings},
    art::Tone,
};

pub fn draw(app: &App, pane: &mut Pane) {
    // A prompt shows its own refusals, where there is room for a long one.
    let notice = app.notice.as_ref().filter(|_| !matches!(app.overlay, Some(Overlay::Prompt(_))));
    if let Some(notice) = notice {
        let (text, tone) = match notice {
            Notice::Info(text) => (text, Tone::Inverse),
            Notice::Refusal(text) => (text, Tone::Alert),
        };
        pane.from(0, 0).padded(1).centre(0, &format!(" {text} "), tone);
    }
    let keys: Vec<(String, &str)> = bindings(app.scope())
        .filter_map(|binding| Some((binding.short_label(), binding.footer?)))
        .collect();
    let keys: Vec<(&str, &str)> =
        keys.iter().map(|(label, word)| (label.as_str(), *word)).collect();
    pane.from(1, 1).legend(0, &keys);
}
