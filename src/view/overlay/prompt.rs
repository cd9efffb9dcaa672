//! A question, the answer so far, and what was wrong with the last try.

use super::popup;
use crate::{
    app::{Action, App, Notice, Prompt, Question},
    art::Tone,
    notation::{printable, spell_moves},
    view::pane::{Pane, lines_in, width_of},
};

const WIDTH: u16 = 60;

pub fn draw(app: &App, prompt: &Prompt, frame: &mut Pane) {
    let last = app.walk().jungle().room_count();
    let (title, advice) = match prompt.question {
        Question::Room => {
            ("Go to", format!("A room number from 1 to {last}, or a byte such as 0xC4."))
        }
        Question::Moves => ("Walk", "Moves such as 6R 6L D 2L U, or 3 left.".to_owned()),
        Question::Taps => {
            ("Rewire", "Taps such as 7,5,4,3 or 0xB8 or x^8+x^6+x^5+x^4+1.".to_owned())
        }
        Question::Search => {
            ("Search", "What a room holds: gold, snake, crocodiles vine, dead end.".to_owned())
        }
        Question::FileName => ("Moves so far", moves_so_far(app, prompt)),
    };
    let complaint = match &app.notice {
        Some(Notice::Refusal(text)) => text.as_str(),
        _ => "",
    };
    let rows = |text: &str| lines_in(text, WIDTH);
    let pane = &mut popup(frame, title, WIDTH, rows(&advice) + rows(complaint).min(5) + 3);
    let y = pane.wrap(0, 0, &advice, Tone::Normal);
    draw_input(&prompt.text, &mut pane.from(0, y + 1));
    pane.wrap(0, y + 3, complaint, Tone::Alert);
}

/// The end of `typed`, and a cursor.
pub fn draw_input(typed: &str, pane: &mut Pane) {
    let x = pane.put(0, 0, "> ", Tone::Faint);
    let x = pane.put(x, 0, &tail(&printable(typed), pane.width() - x - 1), Tone::Strong);
    pane.put_char(x, 0, '█', Tone::Normal);
}

fn moves_so_far(app: &App, prompt: &Prompt) -> String {
    let run = &app.world().run;
    let (from, moves) = run.latest_moves();
    let since = if run.used_go_to() { ", since the last go-to" } else { "" };
    let moves =
        if moves.is_empty() { "none yet".to_owned() } else { tail(&spell_moves(moves), 7 * WIDTH) };
    let name = tail(&printable(prompt.file_name()), 24);
    format!(
        "From room {}{since}:\n\n{moves}\n\n{} saves them as {name}, or type a name.",
        from.number(),
        Action::Submit.key()
    )
}

/// As much of the end of `text` as fits in `width` columns.
fn tail(text: &str, width: u16) -> String {
    if width_of(text) <= width {
        return text.to_owned();
    }
    let starts = text.char_indices().rev().map(|(start, _)| start);
    let start = starts.take_while(|&start| width_of(&text[start..]) + 3 <= width).last();
    format!("...{}", &text[start.unwrap_or(text.len())..])
}
