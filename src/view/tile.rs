//! One room of the minimap or the chart: its number and name, and a small picture where there is room for one.

use crate::{
    art::{Scene, Tone, thumbnail},
    jungle::{Jungle, Landmark, Move, Objects},
    view::pane::{Pane, fitting},
};

/// The rows that a picture takes with its caption.
pub const PICTURE: u16 = thumbnail::USUAL.height + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Words,
    Picture,
}

pub fn draw(scene: &Scene, jungle: Jungle, detail: Detail, heading: Tone, pane: &mut Pane) {
    let (room, number) = (scene.room, scene.room.number());
    let (names, tone) = names(scene, jungle);
    let width = usize::from(pane.width());
    match detail {
        Detail::Picture => {
            let numbered = names.each_ref().map(|name| format!("{number}: {name}"));
            let caption = Some(fitting(&numbered, pane.width())).filter(|text| !text.is_empty());
            let tone = if heading == Tone::Inverse { heading } else { tone };
            pane.put(0, 0, &format!("{:^width$}", caption.unwrap_or(&names[1])), tone);
            let picture = &mut pane.from(0, 1);
            picture.picture(scene);
            if caption.is_none() {
                picture.put(0, 0, &number.to_string(), Tone::Faint);
            }
        }
        Detail::Words => {
            pane.put(0, 0, &format!("{:^width$}", format!("room {number}")), heading);
            // A tile of two rows has only the name.
            let is_full = pane.height() > 2;
            let vine = (is_full && room.has_vine()).then(|| format!("{}, vine", names[0]));
            let wordings = Vec::from_iter(vine.into_iter().chain(names));
            pane.centre(1, fitting(&wordings, pane.width()), tone);
            if let Some(objects) = room.objects().filter(|_| is_full) {
                pane.centre(2, object(objects), Tone::Faint);
            }
        }
    }
}

/// Its name, and a shorter one.
fn names(scene: &Scene, jungle: Jungle) -> ([String; 2], Tone) {
    let twice = |name: String| [name.clone(), name];
    match (scene.hint, Landmark::of(scene.room, jungle)) {
        (Some(step @ (Move::Down | Move::Up)), _) => {
            (twice(format!("climb {}", step.word())), Tone::Strong)
        }
        (_, Landmark::Treasure(treasure)) if scene.taken => {
            ([format!("{treasure} found"), format!("{} found", treasure.brief())], Tone::Normal)
        }
        (_, Landmark::Treasure(treasure)) => {
            ([treasure.to_string().to_uppercase(), treasure.brief().to_uppercase()], Tone::Strong)
        }
        (_, landmark) => (twice(landmark.to_string()), Tone::Normal),
    }
}

/// One word for what stands on the path.
pub const fn object(objects: Objects) -> &'static str {
    match objects {
        Objects::Fire => "fire",
        Objects::Snake => "snake",
        Objects::OneRollingLog | Objects::OneStillLog => "log",
        _ => "logs",
    }
}
