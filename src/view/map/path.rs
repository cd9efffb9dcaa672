//! The map's path: its lines, its marks, the tunnels under it, and the key to them.

use itertools::Itertools;
use ratatui::layout::{Margin, Position, Rect};

use super::{
    labels::{self, Tag},
    lines::{LEFT, Lines},
};
use crate::{
    app::{Action, App},
    art::Tone,
    jungle::{Direction, Landmark, Level, Room, Route, TUNNEL_STRIDE, Tunnel},
    view::pane::{Pane, fitting, width_of},
};

const PATH: char = '─';
const ROUTE: char = '═';
const HARRY: char = '█';
const WALL: char = '▒';

/// From this scale, the pits are marked too.
const WITH_PITS: u16 = 3;
/// A touch this many columns from a mark is taken to mean it.
const REACH: u16 = 2;

/// A symbol on the map, its tone, and its name in the key.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Sign(char, Tone, &'static str);

const MATCH: Sign = Sign('*', Tone::Strong, "match");
const TREASURE: Sign = Sign('$', Tone::Strong, "treasure");
const FOUND: Sign = Sign('x', Tone::Normal, "found");
const LADDER: Sign = Sign('H', Tone::Normal, "ladder to a tunnel");
const TAR: Sign = Sign('o', Tone::Faint, "tar pit");
const QUICKSAND: Sign = Sign(':', Tone::Faint, "quicksand");
const CROCODILES: Sign = Sign('^', Tone::Faint, "crocodiles");
const PITS: [Sign; 3] = [TAR, QUICKSAND, CROCODILES];

impl Sign {
    fn of(room: Room, app: &App, lines: Lines) -> Option<Self> {
        if app.state.map.search.is_some() {
            let sign = if app.walk().taken.contains(room) { FOUND } else { MATCH };
            return app.matches().contains(room).then_some(sign);
        }
        let mark = match Landmark::of(room, app.walk().jungle) {
            Landmark::Treasure(_) if app.walk().taken.contains(room) => FOUND,
            Landmark::Treasure(_) => TREASURE,
            Landmark::Ladder => LADDER,
            Landmark::BlockedTunnel => return None,
            Landmark::TarPit => TAR,
            Landmark::Quicksand => QUICKSAND,
            Landmark::Crocodiles => CROCODILES,
        };
        (!PITS.contains(&mark) || lines.scale >= WITH_PITS).then_some(mark)
    }
}

struct Path<'a> {
    app: &'a App,
    lines: Lines,
    /// The places of the numbers, which a tunnel keeps clear of.
    tags: Vec<(Room, Rect)>,
}

pub fn draw(app: &App, lines: Lines, pane: &mut Pane) {
    let (mut path, jungle) = (Path { app, lines, tags: Vec::new() }, app.walk().jungle);
    let rooms = jungle.rooms().filter(|&room| path.place(room).is_some());
    let rooms = rooms.map(|room| (room, Sign::of(room, app, lines))).collect_vec();
    let each_line = || rooms.chunks(lines.length.into());
    each_line().for_each(|line| path.draw_line(line, pane));
    for line in each_line() {
        let tags = line.iter().filter_map(|&(room, mark)| path.tag(room, mark));
        for (tag, place) in labels::place(tags.collect(), lines.place(line[0].0).y, pane.width()) {
            pane.put(place.x, place.y, &tag.text, tag.tone);
            path.tags.push((tag.room, place));
        }
    }
    if let Some(hint) = app.hint() {
        path.draw_route(hint.route, pane);
    }
    each_line().for_each(|line| path.draw_marks(line, pane));
    if let Some(tunnel) = Tunnel::below(app.cursor(), jungle) {
        path.draw_tunnel(&tunnel, pane);
        // A second touch in the same place must still mean this room.
        let Position { x, y } = lines.place(app.cursor());
        pane.on_click(Rect::new(x - REACH, y + 1, 2 * REACH + 1, 1), Action::Visit(app.cursor()));
    }
    path.tags.iter().for_each(|&(room, place)| pane.on_click(place, Action::Visit(room)));
}

/// A rule, with the meaning of as many marks as fit in it.
pub fn draw_key(app: &App, lines: Lines, pane: &mut Pane) {
    let entry = |Sign(sign, tone, name)| (sign.to_string(), tone, name);
    let is_searching = app.state.map.search.is_some();
    let mut entries = vec![entry(if is_searching { MATCH } else { TREASURE })];
    entries.extend((app.walk().taken.len() > 0).then(|| entry(FOUND)));
    entries.extend((!is_searching).then(|| entry(LADDER)));
    entries.extend(app.hint().map(|_| (ROUTE.to_string(), Tone::Strong, "route")));
    entries.push(("└─┘".to_owned(), Tone::Strong, "tunnel"));
    if lines.scale >= WITH_PITS && !is_searching {
        entries.extend(PITS.map(entry));
    }
    let width = |(sign, _, name): &(String, Tone, &str)| width_of(sign) + width_of(name) + 4;
    while entries.iter().map(width).sum::<u16>() > pane.width() {
        entries.pop();
    }
    let total: u16 = entries.iter().map(width).sum();
    pane.rule();
    let key = &mut pane.part(Rect::new((pane.width() - total) / 2, 0, total, 1));
    key.clear();
    entries.iter().fold(2, |x, (sign, tone, name)| {
        let x = key.put(x, 0, sign, *tone);
        key.put(x + 1, 0, name, Tone::Normal) + 3
    });
}

impl Path<'_> {
    /// `None` if the room is not on the cursor's page.
    fn place(&self, room: Room) -> Option<Position> {
        let page = |room| self.lines.line_of(room) / self.lines.page;
        (page(room) == page(self.app.cursor())).then(|| self.lines.place(room))
    }

    fn draw_line(&self, line: &[(Room, Option<Sign>)], pane: &mut Pane) {
        let [first, last] = [line[0].0, line[line.len() - 1].0];
        let (y, end) = (self.lines.place(first).y, self.lines.place(last).x + self.lines.scale);
        let start = if self.lines.left == LEFT {
            format!("{:>4} →", first.number())
        } else {
            "→".to_owned()
        };
        pane.put(0, y, &start, Tone::Faint);
        (self.lines.left..end).for_each(|x| pane.put_char(x, y, PATH, Tone::Faint));
        let is_last = last.number() == self.app.walk().jungle.room_count();
        let onward: &[&str] =
            if is_last { &["→ back to room 1", "→ to 1", "→1"] } else { &["→"] };
        pane.put(end, y, fitting(onward, pane.width() - end - 1), Tone::Faint);
    }

    fn draw_marks(&self, line: &[(Room, Option<Sign>)], pane: &mut Pane) {
        let (harrys, scale) = (self.app.walk().room(), self.lines.scale);
        let column = |room| self.lines.place(room).x;
        let stands_out = |&&(room, mark): &&(Room, Option<Sign>)| {
            room == harrys || mark.is_some_and(|mark| !PITS.contains(&mark))
        };
        let targets = line.iter().filter(stands_out).map(|&(room, _)| room).collect_vec();
        for &(room, mark) in line {
            let Position { x, y } = self.lines.place(room);
            match (mark, room == self.app.cursor()) {
                _ if room == harrys => pane.put_char(x, y, HARRY, Tone::Strong),
                (Some(Sign(sign, ..)), true) => pane.put_char(x, y, sign, Tone::Inverse),
                (Some(Sign(sign, tone, _)), false) => pane.put_char(x, y, sign, tone),
                (None, true) => pane.put_char(x, y, PATH, Tone::Inverse),
                (None, false) => {}
            }
            let distance = |target: &Room| column(*target).abs_diff(x);
            let near =
                targets.iter().copied().filter(|target| distance(target) + scale <= REACH + 1);
            let meant = near.min_by_key(distance).unwrap_or(room);
            pane.on_click(
                Rect::new(x.saturating_sub(scale / 2), y - 1, scale, 3),
                Action::Visit(meant),
            );
        }
    }

    fn tag(&self, room: Room, mark: Option<Sign>) -> Option<Tag> {
        let number = room.number();
        let (text, tone) = match mark {
            _ if room == self.app.walk().room() => (format!(" YOU: {number} "), Tone::Inverse),
            _ if room == self.app.cursor() => (format!("[{number}]"), Tone::Strong),
            Some(TREASURE | MATCH) => (number.to_string(), Tone::Normal),
            Some(FOUND) if self.app.matches().contains(room) => (number.to_string(), Tone::Normal),
            _ => return None,
        };
        Some(Tag { room, x: self.lines.place(room).x, text, tone })
    }

    /// The path is doubled where the route walks on it, and under it where the route tunnels.
    fn draw_route(&self, route: &Route, pane: &mut Pane) {
        let mut from = route.start.room();
        for ((way, level), steps) in
            &route.steps().chunk_by(|(step, harry)| (step.direction(), harry.level()))
        {
            let Some(way) = way else { continue };
            let rooms = steps.count() * level.stride();
            let spans = self.spans(from, way, rooms);
            for Span { area, ends } in spans {
                if level == Level::Surface {
                    area.positions().for_each(|at| pane.put_char(at.x, at.y, ROUTE, Tone::Strong));
                } else {
                    self.bracket(area, ends, ROUTE, pane);
                }
            }
            from = route.jungle.advance(from, way, rooms);
        }
    }

    fn draw_tunnel(&self, tunnel: &Tunnel, pane: &mut Pane) {
        let spans =
            self.spans(tunnel.entrance, tunnel.direction, tunnel.rooms.len() * TUNNEL_STRIDE);
        let far = usize::from(tunnel.direction == Direction::Right);
        let mut wires = Vec::new();
        for Span { area, mut ends } in spans {
            if tunnel.exit.is_none() && ends[far] == End::Ladder {
                ends[far] = End::Wall;
            }
            let wire = self.bracket(area, ends, PATH, pane);
            pane.on_click(wire.union(Rect { y: area.y + 1, ..area }), Action::FollowTunnel);
            wires.push(wire);
        }

        // The tunnel's name stands in its longest piece, or else beside that.
        let name =
            tunnel.exit.map_or(" blocked ".to_owned(), |exit| format!(" to {} ", exit.number()));
        let Some(wire) = wires.into_iter().max_by_key(|wire| wire.width) else { return };
        let width = width_of(&name);
        let inside = wire.width.checked_sub(width + 2).map(|gap| wire.x + 1 + gap / 2);
        let places = [inside, Some(wire.right()), wire.x.checked_sub(width)].into_iter().flatten();
        let mut places = places.map(|x| Rect { x, width, ..wire });
        if let Some(place) =
            places.find(|&place| place.right() <= pane.width() && self.is_clear(place))
        {
            pane.put(place.x, place.y, &name, Tone::Strong);
            pane.on_click(place, Action::FollowTunnel);
        }
    }

    /// Hangs a tunnel under a stretch of a line, and gives its place. Whatever is there already
    /// stays, such as the route.
    fn bracket(&self, area: Rect, ends: [End; 2], wire: char, pane: &mut Pane) -> Rect {
        let [before, after] = ends.map(|end| u16::from(end == End::Onward));
        let near = Rect::new(area.x - before, area.y + 1, area.width + before + after, 1);
        let is_crowded = !self.is_clear(near.outer(Margin::new(1, 0)));
        let is_deep = is_crowded && self.lines.has_air() && near.bottom() < pane.height();
        let place = Rect { y: near.y + u16::from(is_deep), ..near };
        let mut put = |x, y, sign| {
            if pane.is_blank(x, y) && self.is_clear(Rect::new(x, y, 1, 1)) {
                pane.put_char(x, y, sign, Tone::Strong);
            }
        };
        for (x, end, corner) in [(place.x, ends[0], '└'), (place.right() - 1, ends[1], '┘')] {
            put(
                x,
                place.y,
                match end {
                    End::Ladder => corner,
                    End::Wall => WALL,
                    End::Onward => '→',
                },
            );
            if end == End::Ladder {
                put(x, near.y, '│');
            }
        }
        let is_apart = |&x: &u16| self.is_clear(Rect::new(x - 1, place.y, 3, 1));
        (place.left()..place.right()).filter(is_apart).for_each(|x| put(x, place.y, wire));
        place
    }

    fn is_clear(&self, place: Rect) -> bool {
        !self.tags.iter().any(|(_, tag)| tag.intersects(place))
    }

    /// The stretch of each line that lies between a room and the one so many rooms away.
    fn spans(&self, from: Room, way: Direction, rooms: usize) -> Vec<Span> {
        let jungle = self.app.walk().jungle;
        let leftmost = if way == Direction::Left { jungle.advance(from, way, rooms) } else { from };
        let all =
            jungle.rooms_from(leftmost, Direction::Right).take(rooms + 1).enumerate().collect_vec();
        let is_unbroken = |(_, a): &(usize, Room), (_, b): &(usize, Room)| {
            a.number() < b.number() && self.lines.line_of(*a) == self.lines.line_of(*b)
        };
        let span = |piece: &[(usize, Room)]| {
            let [(first, left), (last, right)] = [piece[0], piece[piece.len() - 1]];
            let stops = [first == 0, last == rooms];
            let ends = stops.map(|stops| if stops { End::Ladder } else { End::Onward });
            let Position { x, y } = self.place(left)?;
            let end = self.place(right)?.x + if stops[1] { 0 } else { self.lines.scale - 1 };
            Some(Span { area: Rect::new(x, y, end + 1 - x, 1), ends })
        };
        all.chunk_by(is_unbroken).filter_map(span).collect()
    }
}

/// A stretch of one line.
#[derive(Clone, Copy)]
struct Span {
    area: Rect,
    ends: [End; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Ladder,
    Wall,
    /// The tunnel goes on in another line.
    Onward,
}
