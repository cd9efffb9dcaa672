//! One room of a map: its number and name, and a small picture where there is room for one.

use crate::{
    art::{Charset, Look, Scene, Tone, thumbnail},
    jungle::{Jungle, Landmark, Move, Objects, Room},
    view::pane::{Pane, fitting},
};

/// The rows that a picture takes with its caption.
pub const PICTURE: u16 = thumbnail::SMALLEST.height + 1;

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

    pub fn least_width(self) -> u16 {
        match self {
            Self::Words => "crocodiles".len() as u16,
            Self::Picture => thumbnail::SMALLEST.width,
        }
    }

    pub fn ladder_column(self, room: Room, width: u16) -> u16 {
        match self {
            Self::Words => (width - 1) / 2,
            Self::Picture => thumbnail::ladder_column(room, width),
        }
    }
}

pub fn draw(scene: &Scene, jungle: Jungle, is_chosen: bool, pane: &mut Pane) {
    let (room, number) = (scene.room, scene.room.number());
    let landmark = Landmark::remaining(room, jungle, scene.taken);
    let (name, tone) = match (scene.hint, landmark) {
        (Some(step @ (Move::Down | Move::Up)), _) => {
            (format!("climb {}", step.word()), Tone::Strong)
        }
        (_, Landmark::Treasure(_)) => (landmark.to_string().to_uppercase(), Tone::Strong),
        _ => (landmark.to_string(), Tone::Normal),
    };
    let width = usize::from(pane.width());
    let heading = |pane: &mut Pane, text: &str, tone: Tone| {
        pane.put(0, 0, &format!("{text:^width$}"), if is_chosen { Tone::Inverse } else { tone });
    };
    match Form::fitting(pane.height(), pane.look()) {
        Form::Picture => {
            heading(pane, fitting(&[format!("{number} {name}"), name], pane.width()), tone);
            let picture = &mut pane.from(0, 1);
            picture.canvas(&thumbnail::room(room, landmark, picture.size()));
        }
        Form::Words => {
            heading(pane, &format!("room {number}"), Tone::Faint);
            let last_word = name.rsplit(' ').next().unwrap_or_default();
            pane.centre(1, fitting(&[&name, last_word], pane.width()), tone);
            let others = room.objects().map(object).into_iter();
            for (y, word) in (2..pane.height()).zip(others.chain(room.has_vine().then_some("vine")))
            {
                pane.centre(y, word, Tone::Faint);
            }
        }
    }
}

/// One word for what stands on the path.
const fn object(objects: Objects) -> &'static str {
    match objects {
        Objects::Fire => "fire",
        Objects::Snake => "snake",
        Objects::OneRollingLog | Objects::OneStillLog => "log",
        _ => "logs",
    }
}
