//! The one tunnel under the minimap: Harry's, or the first in sight that he could climb into.

use std::ops::Range;

use super::Place;
use crate::{
    art::Tone,
    jungle::Direction::{self, Left, Right},
    jungle::{Harry, Jungle, Level, Move, Room, Side, TUNNEL_STRIDE, TunnelEnd},
    view::pane::{Pane, fitting, width_of},
};

const LADDER: &str = " ladder ";
const WALL: &str = " wall ";
const OPEN: &str = "═";

/// Where a tunnel stops, going one way.
struct End<'a> {
    way: Direction,
    reached: TunnelEnd,
    /// Its room, if that is on the minimap.
    place: Option<&'a Place>,
}

pub fn draw(places: &[Place], jungle: Jungle, pane: &mut Pane) {
    let centre = &places[places.len() / 2];
    let harry = centre.scene.harry.unwrap_or(Harry::starting_in(centre.scene.room));
    let Some((entry, below)) = way_in(places, harry, jungle) else {
        return point_to_ladder(harry, jungle, pane);
    };
    let ends = [Left, Right].map(|way| {
        let reached = TunnelEnd::reached(below, way, jungle);
        let rooms = TUNNEL_STRIDE as i32 * reached.screens as i32;
        let offset = entry.offset + if way == Left { -rooms } else { rooms };
        End { way, reached, place: places.iter().find(|place| place.offset == offset) }
    });
    let columns = ends[0].wall().unwrap_or(0)..ends[1].wall().unwrap_or(pane.width());
    pane.put(columns.start, 0, &OPEN.repeat(columns.len()), Tone::Normal);
    for end in &ends {
        let Some((place, wall)) = end.place.zip(end.wall()) else { continue };
        // If the tunnel is blocked, that room's ladder is beyond the wall.
        if end.reached.has_exit {
            pane.put(place.ladder - width_of(LADDER) / 2, 0, LADDER, Tone::Normal);
        }
        pane.put_char(wall, 0, '█', Tone::Normal);
    }
    if harry.level() == Level::Tunnel {
        draw_harry(centre, harry, pane);
    }
    ends.iter().for_each(|end| end.draw_sign(columns.clone(), pane));
}

impl End<'_> {
    /// The column of its wall, if that is on the minimap.
    fn wall(&self) -> Option<u16> {
        Some(wall(self.place?, self.reached.room.wall()?))
    }

    /// Says what it is: beyond its wall, or where the tunnel leaves the minimap.
    fn draw_sign(&self, columns: Range<u16>, pane: &mut Pane) {
        let goal = if self.reached.has_exit {
            format!("room {}", self.reached.room.number())
        } else {
            "a wall".to_owned()
        };
        let is_free = |x: &u16| pane.symbol(*x, 0) == OPEN;
        let (x, sign) = match (self.way, self.wall()) {
            (Left, Some(wall)) => (wall.checked_sub(width_of(WALL)), WALL.to_owned()),
            (Right, Some(wall)) => (Some(wall + 1), WALL.to_owned()),
            (Left, None) => {
                let signs = [format!("← tunnel to {goal} "), format!("← {goal} ")];
                (Some(0), fitting(&signs, columns.take_while(is_free).count() as u16).to_owned())
            }
            (Right, None) => {
                let signs = [format!(" tunnel to {goal} →"), format!(" {goal} →")];
                let sign = fitting(&signs, columns.rev().take_while(is_free).count() as u16);
                (Some(pane.width() - width_of(sign)), sign.to_owned())
            }
        };
        if let Some(x) = x.filter(|x| x + width_of(&sign) <= pane.width()) {
            pane.put(x, 0, &sign, if self.place.is_some() { Tone::Faint } else { Tone::Strong });
        }
    }
}

/// The room where Harry is in the tunnel or could enter it, and Harry once he is down there.
fn way_in(places: &[Place], harry: Harry, jungle: Jungle) -> Option<(&Place, Harry)> {
    let centre = places.len() / 2;
    if harry.level() == Level::Tunnel {
        return Some((&places[centre], harry));
    }
    let toward = |way| (0..=centre).map(move |n| if way == Left { centre - n } else { centre + n });
    let in_sight = toward(harry.facing()).chain(toward(harry.facing().opposite()));
    in_sight.map(|index| &places[index]).find_map(|place| {
        Some((place, Harry::starting_in(place.scene.room).after(Move::Down, jungle).ok()?))
    })
}

fn wall(place: &Place, side: Direction) -> u16 {
    let reach = width_of(LADDER) / 2;
    if side == Left { place.ladder - reach - 1 } else { place.ladder + reach }
}

fn draw_harry(centre: &Place, harry: Harry, pane: &mut Pane) {
    const NAME: &str = " HARRY ";
    let x = match (harry.room().has_ladder(), harry.side(), harry.facing()) {
        (false, ..) => centre.tile.x + (centre.tile.width - width_of(NAME)) / 2,
        (_, Side::Left, _) | (_, Side::Ladder, Left) => {
            wall(centre, Left).saturating_sub(width_of(NAME))
        }
        (_, Side::Right, _) | (_, Side::Ladder, Right) => wall(centre, Right) + 1,
    };
    pane.put(x, 0, NAME, Tone::Inverse);
}

fn point_to_ladder(harry: Harry, jungle: Jungle, pane: &mut Pane) {
    let ladders = jungle.rooms_where(Room::has_ladder);
    let Some(room) = jungle.seek(harry.room(), harry.facing(), ladders) else { return };
    let words = format!("the next ladder is in room {}", room.number());
    match harry.facing() {
        Left => _ = pane.put(0, 0, &format!("← {words}"), Tone::Faint),
        Right => pane.right(0, &format!("{words} →"), Tone::Faint),
    }
}
