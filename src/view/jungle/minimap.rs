//! The minimap: the rooms on either side of Harry's and, while he is in a tunnel, its two ends.

use ratatui::layout::Rect;

use crate::{
    app::{Action, App},
    art::{Tone, thumbnail},
    jungle::{Direction, Landmark, Level, Walk},
    view::{
        pane::{Pane, fitting, width_of},
        tile::{self, Detail},
        words,
    },
};

// The rows that it takes in words, and in pictures. The first is blank, and the last the tunnel's.
pub const WORDS: u16 = 4;
pub const PICTURES: u16 = tile::PICTURE + 2;

/// Tiles widen while there are this many, until they are this far apart.
const USUAL_TILES: u16 = 7;
/// Past this, there is a wider gap between them.
const ROOMY_PITCH: u16 = 18;
const WIDEST_PITCH: u16 = 23;
/// The columns at each end, for an arrow.
const END: u16 = 2;

pub fn draw(app: &App, pane: &mut Pane) {
    let (walk, jungle) = (app.walk(), app.walk().jungle);
    let has_pictures =
        pane.height() >= PICTURES && pane.width() >= 3 * (thumbnail::USUAL.width + 1);
    let (detail, narrowest, room) = if has_pictures {
        (Detail::Picture, thumbnail::USUAL.width, pane.width())
    } else {
        pane.put_char(1, 1, '←', Tone::Faint);
        pane.put_char(pane.width() - END, 1, '→', Tone::Faint);
        (Detail::Words, width_of(&Landmark::BlockedTunnel.to_string()), pane.width() - 2 * END)
    };
    let least = (narrowest + 1).max((room / USUAL_TILES).min(WIDEST_PITCH));
    let reach = (room / least).saturating_sub(1) / 2;
    let (count, height) = (2 * reach + 1, pane.height() - 2);
    let pitch = room / count;
    let width = pitch - 1 - u16::from(pitch > ROOMY_PITCH);

    let leftmost = jungle.advance(walk.room(), Direction::Left, reach.into());
    let first = (pane.width() - (count - 1) * pitch - width) / 2;
    for (index, room) in (0..count).zip(jungle.rooms_from(leftmost, Direction::Right)) {
        let place = Rect::new(first + index * pitch, 1, width, height);
        let (scene, tone) = if index == reach {
            (app.scene(), Tone::Inverse)
        } else {
            (app.scene_of(room), Tone::Faint)
        };
        tile::draw(&scene, jungle, detail, tone, &mut pane.part(place));
        pane.on_click(place, Action::Visit(room));
    }
    if walk.harry().level() == Level::Tunnel {
        draw_tunnel(walk, &mut pane.from(0, 1 + height).padded(1));
    }
}

fn draw_tunnel(walk: &Walk, pane: &mut Pane) {
    const HARRY: &str = " Harry ";
    let [left, right] = words::tunnel_ends(walk.harry(), walk.jungle);
    let half = (pane.width() - width_of(HARRY)) / 2;
    (0..pane.width()).for_each(|x| pane.put_char(x, 0, '═', Tone::Faint));
    pane.put(0, 0, fitting(&[format!("← {left} ")], half), Tone::Normal);
    pane.centre(0, HARRY, Tone::Strong);
    pane.right(0, fitting(&[format!(" {right} →")], half), Tone::Normal);
}
