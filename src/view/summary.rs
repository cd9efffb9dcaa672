//! The screen in plain sentences, for those who cannot see it.

use itertools::Itertools;

use super::{frame::Title, jungle, lesson, lfsr::Transition, map, overlay, reply, words};
use crate::{
    app::{App, Notice, Overlay, Scope, View},
    art::Charset,
    jungle::{Direction, Level, Room},
};

pub fn summary(app: &App) -> String {
    // What has just happened comes first, since a listener may not wait for the rest.
    let notice = app.notice.iter().map(|(Notice::Info(text) | Notice::Refusal(text))| text.clone());
    let lesson = app.lesson_step().into_iter().flat_map(|step| {
        [
            format!("Lesson, step {} of {}", step.number, app.lesson().steps.len()),
            // French leaves a space before a question mark, which is then no unknown bit.
            spoken(&step.words.to_string().replace(" ?", "?"), app),
        ]
    });
    let view = match (app.figure(), app.state.view) {
        (Some(figure), _) => {
            lesson::describe(app, figure).iter().map(|row| spoken(row, app)).collect()
        }
        (None, _) if app.is_in_lesson() => lesson::result::describe(app),
        (None, View::Jungle) => in_jungle(app),
        (None, View::Lfsr) => {
            Transition::of(app).describe().iter().map(|text| spoken(text, app)).collect()
        }
        (None, View::Map) => on_map(app),
    };
    let sentences = notice.chain(overlay(app)).chain(lesson).chain(view);
    sentences.map(|text| if text.ends_with(['.', '!', '?']) { text } else { text + "." }).join(" ")
}

pub fn question(app: &App) -> Option<String> {
    match app.overlay.as_ref()? {
        Overlay::Prompt(wanted) => {
            let (title, advice) = overlay::wording(app, *wanted, 80);
            Some(format!("{title}. {}", advice.split_whitespace().join(" ")))
        }
        Overlay::Question(open) if app.scope() == Scope::Asked => Some(format!(
            "Your answer: {}. {}",
            open.scheme.expected.name(),
            app.lesson_step()?.words
        )),
        _ if app.scope() == Scope::Predicting => Some(Transition::of(app).question()),
        _ => None,
    }
}

fn overlay(app: &App) -> Option<String> {
    match app.overlay.as_ref()? {
        Overlay::Help => {
            let keys = app.platform.bindings(app.screen());
            let keys = keys.map(|binding| format!("{}: {}", binding.label(), binding.help));
            Some(format!("Help. {}", keys.format(". ")))
        }
        Overlay::Warnings(_) => Some(overlay::warnings::describe(app).join(" ")),
        Overlay::Ending => Some(format!("Every treasure is found, in {}", app.world().run.finish?)),
        Overlay::Question(open) => match reply::praise(app).or(reply::complaint(app)) {
            // The count makes a second try news, even if it gets the same reason.
            Some(mark) if app.notice.is_none() => {
                Some(format!("Try {}. {}", open.tries, spoken(&mark, app)))
            }
            _ if !app.is_in_lesson() => question(app),
            _ => None,
        },
        Overlay::Prompt(_) => question(app),
    }
}

fn in_jungle(app: &App) -> Vec<String> {
    let (walk, harry) = (app.walk(), app.walk().harry());
    let level = (harry.level() == Level::Tunnel).then(|| "Underground".to_owned());
    let hint = app.hint().map(|hint| words::hint(hint, walk).swap_remove(0));
    let beside = |way: Direction| Some(harry.after(way.into(), walk.jungle).ok()?.room());
    let Title { subject, aside } = jungle::title(walk);
    let title = subject.into_iter().take(1).chain(aside.into_iter().take(1));
    let room = room(app, walk.room(), words::way_below(walk), beside);
    level.into_iter().chain(room).chain(hint).chain(title).collect()
}

fn on_map(app: &App) -> Vec<String> {
    let (here, jungle) = (app.cursor(), app.walk().jungle);
    let found = app.findings.matches.get().map(|rooms| format!("Rooms found: {}", rooms.len()));
    let beside = |way| jungle.rooms_from(here, way).nth(1);
    ["Map".to_owned()]
        .into_iter()
        .chain(room(app, here, map::describe(app).into_iter().skip(1), beside))
        .chain(found)
        .collect()
}

/// A room, some more about it, and what lies on either side.
fn room(
    app: &App,
    room: Room,
    more: impl IntoIterator<Item = String>,
    beside: impl Fn(Direction) -> Option<Room>,
) -> Vec<String> {
    let title = words::room_title(room, app.walk().jungle);
    let sides = [Direction::Left, Direction::Right].map(|way| match beside(way) {
        Some(next) => format!("To the {way} is room {}: {}", next.number(), next.hazard()),
        None => format!("To the {way} is a wall"),
    });
    let whole = format!("{title}: {}", room.inventory().join(", "));
    [whole].into_iter().chain(more).chain(sides).collect()
}

/// A screen reader would take a row of bits for one large number, and may skip ⊕ or a lone `?`.
fn spoken(text: &str, app: &App) -> String {
    // A shorter row is a number, unless the register has so few cells.
    let shortest = usize::from(app.world().setup().lfsr.width().get()).min(4);
    let word = |word: &str| {
        let is_cells = word.starts_with('?');
        let bits = word.trim_end_matches(|c| ".,:".contains(c) || c == '?' && !is_cells);
        let is_bits =
            bits.chars().all(|c| "01?".contains(c)) && (is_cells || bits.len() >= shortest);
        let stop = &word[bits.len()..];
        if is_cells && bits.chars().all(|c| c == '?') {
            format!("unknown{stop}")
        } else if is_bits {
            let name = |bit: char| if bit == '?' { "unknown".to_owned() } else { bit.to_string() };
            bits.chars().map(name).join(" ") + stop
        } else {
            word.to_owned()
        }
    };
    Charset::Ascii.spell(text).split_whitespace().map(word).join(" ")
}
