//! The tunnels under the minimap. A lane passes under every room, and stops at every third.

use std::ops::Range;

use super::Place;
use crate::{
    art::Tone,
    jungle::Direction::{self, Left, Right},
    jungle::{Harry, Jungle, Level, Move, Room, Side, TUNNEL_STRIDE, TunnelEnd},
    view::pane::{Pane, fitting, width_of},
};

const STRIDE: i32 = TUNNEL_STRIDE as i32;
const LADDER: &str = "├─┤";
const LANE: &str = "─";
const OPEN: &str = "═";

/// One row shows the tunnel that matters. Three show every lane, each always in the same row.
pub fn draw(places: &[Place], jungle: Jungle, pane: &mut Pane) {
    let centre = &places[places.len() / 2];
    let harry = centre.scene.harry.unwrap_or(Harry::starting_in(centre.scene.room));
    let lanes = Lanes { places, first: i32::from(harry.room().number()) - 1, rows: pane.height() };
    let open = way_in(places, harry, jungle);

    if lanes.rows > 1 {
        let line = LANE.repeat(pane.width().into());
        (0..lanes.rows).for_each(|y| _ = pane.put(0, y, &line, Tone::Faint));
    }
    let tunnel = open.map(|(entry, below)| {
        let ends = [Left, Right].map(|way| lanes.end(entry, below, way, jungle));
        let [left, right] = [&ends[0], &ends[1]].map(|end| end.wall);
        let (y, columns) = (lanes.row(entry), left.unwrap_or(0)..right.unwrap_or(pane.width()));
        pane.put(columns.start, y, &OPEN.repeat(columns.len()), Tone::Normal);
        (y, columns, ends)
    });
    let is_stop = |place: &Place| {
        let is_reached = |(_, _, [left, right]): &(_, _, [End; 2])| {
            (left.offset..=right.offset).contains(&place.offset)
                && (place.offset - left.offset) % STRIDE == 0
        };
        lanes.rows > 1 || tunnel.as_ref().is_some_and(is_reached)
    };
    let stops: Vec<&Place> = places.iter().filter(|place| is_stop(place)).collect();
    for place in &stops {
        let Some(side) = place.scene.room.wall() else { continue };
        let bottom = lanes.row(place);
        (0..=bottom).for_each(|y| _ = pane.put(place.middle - 1, y, LADDER, Tone::Normal));
        pane.put_char(wall(place, side), bottom, '█', Tone::Normal);
    }
    if harry.level() == Level::Tunnel {
        draw_harry(centre, harry, lanes.row(centre), pane);
    }
    let leaves_minimap = |ends: &[End; 2]| ends.iter().any(|end| end.wall.is_none());
    let signed = tunnel.as_ref().filter(|(.., ends)| leaves_minimap(ends)).map(|&(y, ..)| y);
    match tunnel {
        Some((y, columns, ends)) => draw_signs(&ends, columns, y, pane),
        None if lanes.rows == 1 => point_to_ladder(harry, jungle, pane),
        None => {}
    }
    for place in stops.into_iter().filter(|place| !place.scene.room.has_ladder()) {
        let number = format!(" under {} ", place.scene.room.number());
        label(place.middle.saturating_sub(width_of(&number) / 2), lanes.row(place), &number, pane);
    }
    // Each row says what it is, at the first place that is free.
    for y in (0..lanes.rows).filter(|&y| Some(y) != signed) {
        (0..pane.width()).any(|x| label(x, y, " tunnel ", pane));
    }
}

/// Writes on a stretch of tunnel if nothing else is there, and says whether it did.
fn label(x: u16, y: u16, text: &str, pane: &mut Pane) -> bool {
    let is_free = (x..x + width_of(text) + 2).all(|x| [OPEN, LANE].contains(&pane.symbol(x, y)));
    if is_free {
        pane.put(x, y, text, Tone::Faint);
    }
    is_free
}

struct Lanes<'a> {
    places: &'a [Place],
    /// The centre's room number, from 0.
    first: i32,
    rows: u16,
}

struct End {
    way: Direction,
    reached: TunnelEnd,
    offset: i32,
    /// The column of its wall, if that is on the minimap.
    wall: Option<u16>,
}

impl Lanes<'_> {
    fn row(&self, place: &Place) -> u16 {
        (self.first + place.offset).rem_euclid(self.rows.into()) as u16
    }

    fn end(&self, entry: &Place, below: Harry, way: Direction, jungle: Jungle) -> End {
        let reached = TunnelEnd::reached(below, way, jungle);
        let rooms = STRIDE * reached.screens as i32;
        let offset = entry.offset + if way == Left { -rooms } else { rooms };
        let place = self.places.iter().find(|place| place.offset == offset);
        End {
            way,
            reached,
            offset,
            wall: place.zip(reached.room.wall()).map(|(place, side)| wall(place, side)),
        }
    }
}

/// The tunnel that Harry is in, or the first in sight that he could climb into: its room, and
/// Harry once he is down there.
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
    if side == Left { place.middle - 2 } else { place.middle + 2 }
}

fn draw_harry(centre: &Place, harry: Harry, y: u16, pane: &mut Pane) {
    const NAME: &str = " HARRY ";
    let x = match (harry.room().has_ladder(), harry.side(), harry.facing()) {
        (false, ..) => centre.middle - width_of(NAME) / 2,
        (_, Side::Left, _) | (_, Side::Ladder, Left) => wall(centre, Left) - width_of(NAME),
        (_, Side::Right, _) | (_, Side::Ladder, Right) => wall(centre, Right) + 1,
    };
    pane.put(x, y, NAME, Tone::Inverse);
}

/// Says what each end of the tunnel is: beyond its wall, or where it leaves the minimap.
fn draw_signs(ends: &[End; 2], columns: Range<u16>, y: u16, pane: &mut Pane) {
    for End { way, reached, wall, .. } in ends {
        let goal = match reached.has_exit {
            true => format!("room {}", reached.room.number()),
            false => "dead end".to_owned(),
        };
        let beyond = if reached.has_exit { " wall " } else { " dead end " };
        // At a dead end the ladder stands beyond the wall.
        let clear = if reached.has_exit { 0 } else { width_of(LADDER) };
        let is_free = |x: &u16| [OPEN, LANE].contains(&pane.symbol(*x, y));
        let (x, sign) = match (way, *wall) {
            (Left, Some(wall)) => (wall.checked_sub(clear + width_of(beyond)), beyond.to_owned()),
            (Right, Some(wall)) => (Some(wall + 1 + clear), beyond.to_owned()),
            (Left, None) => {
                let signs = [format!("← tunnel to {goal} "), format!("← {goal} ")];
                let free = columns.clone().take_while(is_free).count() as u16;
                (Some(0), fitting(&signs, free).to_owned())
            }
            (Right, None) => {
                let signs = [format!(" tunnel to {goal} →"), format!(" {goal} →")];
                let sign =
                    fitting(&signs, columns.clone().rev().take_while(is_free).count() as u16);
                (Some(columns.end - width_of(sign)), sign.to_owned())
            }
        };
        if let Some(x) = x.filter(|x| x + width_of(&sign) <= pane.width()) {
            pane.put(x, y, &sign, if wall.is_some() { Tone::Faint } else { Tone::Strong });
        }
    }
}

fn point_to_ladder(harry: Harry, jungle: Jungle, pane: &mut Pane) {
    let ladders = jungle.rooms_where(Room::has_ladder);
    let Some(room) = jungle.seek(harry.room(), harry.facing(), ladders) else { return };
    let words = format!("the next ladder down is in room {}", room.number());
    match harry.facing() {
        Left => _ = pane.put(0, 0, &format!("← {words}"), Tone::Faint),
        Right => pane.right(0, &format!("{words} →"), Tone::Faint),
    }
}
