//! The keys, and over them any notice or hint.

use ratatui::layout::Rect;

use super::{
    layout::Window,
    pane::{Pane, fitting, width_of},
    words,
};
use crate::{
    app::{App, Binding, Notice, Platform, View},
    art::Tone,
};

/// A narrow footer keeps its first key, and this many of its last, which include the help.
const WAYS_OUT: usize = 3;
const GAP: u16 = 2;

pub fn draw(app: &App, window: Window, screen: &mut Pane) {
    let width = window.keys.width;
    let (notice, tone) = match &app.notice {
        // A prompt or a question shows its own refusals, beside what was typed.
        _ if app.input().is_some() => ("", Tone::Normal),
        Some(Notice::Info(text)) => (text.as_str(), Tone::Inverse),
        Some(Notice::Refusal(text)) => (text.as_str(), Tone::Alert),
        None => ("", Tone::Normal),
    };
    let hint = app.hint().filter(|_| app.state.view != View::Lfsr && !app.is_in_lesson());
    let hint = hint.map(|hint| words::hint(hint, app.walk())).unwrap_or_default();
    let lines = textwrap::wrap(notice, usize::from(width));
    let lines = lines.iter().map(|line| (line.as_ref(), tone));
    let lines = lines.chain([(fitting(&hint, width), Tone::Strong)]);
    // The lines are stacked upwards, so that none of a long notice is lost.
    for (y, (line, tone)) in
        (0..window.keys.y).rev().zip(lines.rev().filter(|(line, _)| !line.is_empty()))
    {
        if y < window.body.bottom() || app.question().is_some() {
            screen.part(Rect { y, height: 1, ..window.body }).clear();
        }
        screen.centre(y, &format!(" {line} "), tone);
    }
    draw_keys(app, &mut screen.part(window.keys));
}

fn draw_keys(app: &App, pane: &mut Pane) {
    let mut keys: Vec<(String, &str, &Binding)> = (app.footer_bindings().into_iter())
        .map(|binding| (binding.short_label(), app.footer_word(binding), binding))
        .collect();
    let width =
        |(label, word, _): &(String, &str, &Binding)| width_of(label) + 1 + width_of(word) + GAP;
    // A page of the lesson keeps both its ways to another.
    let kept = if app.is_in_lesson() { 2 } else { 1 };
    while keys.iter().map(width).sum::<u16>() > pane.width() + GAP {
        keys.remove(keys.len().saturating_sub(WAYS_OUT + 1).max(kept));
    }
    keys.into_iter().fold(0, |x, (label, word, binding)| {
        // With no keyboard, the words are buttons.
        let end = if app.platform == Platform::Touch {
            pane.put(x, 0, &format!(" {word} "), Tone::Inverse)
        } else {
            let after_label = pane.put(x, 0, &label, Tone::Strong);
            pane.put(after_label + 1, 0, word, Tone::Normal)
        };
        pane.on_click_keys(Rect::new(x, 0, end - x, 1), &label, binding, app);
        end + GAP
    });
}
