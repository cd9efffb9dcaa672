//! One room of a map: its number and name, and a tiny picture where there is room for one.

use ratatui::layout::Rect;

use crate::{
    art::{Charset, Look, Scene, Tone, thumbnail},
    jungle::{Level, Move, Objects},
    view::{
        pane::{Pane, fitting, width_of},
        words,
    },
};

/// The rows that a picture takes with its caption.
pub const PICTURE: u16 = thumbnail::SMALLEST.height + 1;
/// The columns that a room's name needs.
pub const WORD: u16 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Words,
    Picture,
}

impl Form {
    /// A picture this small cannot be made of letters.
    pub fn fitting(rows: u16, look: Look) -> Self {
        if rows >= PICTURE && look.charset == Charset::Unicode {
            Self::Picture
        } else {
            Self::Words
        }
    }

    /// The column that a room's ladder would stand in.
    pub fn middle(self, scene: &Scene, width: u16) -> u16 {
        match self {
            Self::Words => (width - 1) / 2,
            Self::Picture => {
                let hazard = thumbnail::hazard(scene, width);
                hazard.x + hazard.width / 2
            }
        }
    }
}

pub fn draw(scene: &Scene, is_chosen: bool, pane: &mut Pane) {
    let room = scene.room;
    let names = match scene.hint {
        Some(Move::Down) => &["climb down"],
        Some(Move::Up) => &["climb up"],
        _ => words::names(room, scene.taken),
    };
    let is_treasure = room.treasure().is_some() && !scene.taken;
    let name_tone = if is_treasure { Tone::Strong } else { Tone::Normal };
    let width = usize::from(pane.width());
    let heading = |pane: &mut Pane, text: &str, tone: Tone| {
        pane.put(0, 0, &format!("{text:^width$}"), if is_chosen { Tone::Inverse } else { tone });
    };
    match Form::fitting(pane.height(), pane.look()) {
        Form::Picture => {
            let number = format!("{} ", room.number());
            let name = fitting(names, pane.width() - width_of(&number));
            heading(pane, &(number + name), name_tone);
            let picture = Rect { y: 1, height: pane.height() - 1, ..pane.whole() };
            pane.part(picture).canvas(&thumbnail::draw(scene, picture.as_size()));
            // A log is too small here to be known by its shape, or counted.
            if let Some(word) = room.objects().and_then(log_word) {
                let x = thumbnail::hazard(scene, pane.width()).right();
                let above = &mut pane.part(Rect::new(x, 1, pane.width() - x, 1));
                above.centre(0, &format!("{word:^6}"), Tone::Normal);
            }
        }
        Form::Words => {
            let has_harry = scene.harry.is_some_and(|harry| harry.level() == Level::Surface);
            let who: &[&str] =
                if has_harry { &["HARRY in room", "HARRY in", "HARRY"] } else { &["room"] };
            let number = format!(" {}", room.number());
            heading(
                pane,
                &format!("{}{number}", fitting(who, pane.width() - width_of(&number))),
                Tone::Faint,
            );
            pane.centre(1, fitting(names, pane.width()), name_tone);
            let others = room.objects().map(words::object).into_iter();
            for (y, word) in (2..).zip(others.chain(room.has_vine().then_some("vine"))) {
                pane.centre(y, word, Tone::Faint);
            }
        }
    }
}

fn log_word(objects: Objects) -> Option<&'static str> {
    match objects {
        Objects::Fire | Objects::Snake => None,
        Objects::OneStillLog => Some("log"),
        Objects::ThreeStillLogs => Some("logs"),
        Objects::OneRollingLog => Some("<log"),
        _ => Some("<logs"),
    }
}
