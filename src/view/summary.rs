//! The screen in a sentence or two, for those who cannot see it.

use itertools::Itertools;

use super::words;
use crate::{
    app::{App, Notice, Overlay, Prediction, View},
    jungle::{Level, Room},
};

pub fn summary(app: &App) -> String {
    let room = |room: Room| {
        format!(
            "{}: {}.",
            words::room_title(room, app.walk().jungle()),
            room.inventory().join(", ")
        )
    };
    let place = match (app.view, app.walk().harry().level()) {
        (View::Jungle, Level::Surface) => room(app.walk().room()),
        (View::Jungle, Level::Tunnel) => format!("Underground. {}", room(app.walk().room())),
        (View::Map, _) => format!("Map. {}", room(app.cursor())),
        (View::Lfsr, _) => register(app),
    };
    let overlay = app.overlay.as_ref().map(|overlay| match overlay {
        Overlay::Help { .. } => "The help is open.",
        Overlay::Ending => "Every treasure is found.",
        Overlay::Prompt(_) => "Type an answer, and press Enter.",
        Overlay::Prediction(Prediction::Asking(_)) => "Type the next state, and press Enter.",
        Overlay::Prediction(Prediction::Marked(guess)) if *guess == app.next_state() => "Correct.",
        Overlay::Prediction(Prediction::Marked(_)) => "Wrong.",
    });
    let notice =
        app.notice.as_ref().map(|(Notice::Info(text) | Notice::Refusal(text))| text.as_str());
    [Some(&*place), overlay, notice].into_iter().flatten().join(" ")
}

fn register(app: &App) -> String {
    let (state, (heading, _)) = (app.world().setup().state, app.next_step());
    let next =
        if app.hides_answers() { "hidden".to_owned() } else { app.next_state().digits().join(" ") };
    format!("State {}. One step {heading} is {next}.", state.digits().join(" "))
}
