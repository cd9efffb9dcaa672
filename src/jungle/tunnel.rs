//! Where a ladder leads.

use std::iter;

use super::{Direction, Harry, Jungle, Move, Room, TUNNEL_STRIDE};

/// The stretch of one lane from a ladder, away from its wall, to the next wall.
///
/// ```
/// use pitfall81::{Jungle, Tunnel};
///
/// let jungle = Jungle::PITFALL;
/// let tunnel = Tunnel::below("12".parse()?, jungle).unwrap();
/// assert_eq!(tunnel.exit.map(|room| room.number()), Some(246));
/// assert_eq!((tunnel.screens(), tunnel.saving(jungle)), (7, 14));
/// # Ok::<(), pitfall81::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tunnel {
    /// The room whose ladder leads down to it.
    pub entrance: Room,
    /// The way that it runs from there.
    pub direction: Direction,
    /// The rooms Harry lands in, one a screen. The last has the wall.
    pub rooms: Vec<Room>,
    /// The ladder at the far end, unless he arrives behind its wall.
    pub exit: Option<Room>,
}

/// Where a wall stops Harry if he keeps going one way underground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TunnelEnd {
    pub room: Room,
    pub screens: u32,
    /// Whether the room's ladder is on his side of the wall.
    pub has_exit: bool,
}

impl TunnelEnd {
    pub fn reached(harry: Harry, direction: Direction, jungle: Jungle) -> Self {
        let (screens, end) =
            (0..).zip(run_to_wall(harry, direction, jungle)).last().unwrap_or((0, harry));
        Self { room: end.room(), screens, has_exit: !end.is_behind_wall() }
    }

    /// `None` if the room has no ladder. The map asks this of every room, so it lists no stops.
    pub fn below(room: Room, jungle: Jungle) -> Option<Self> {
        let foot = Harry::starting_in(room).after(Move::Down, jungle).ok()?;
        Some(Self::reached(foot, foot.facing, jungle))
    }
}

impl Tunnel {
    /// Where the ladder of `entrance` leads. `None` if it has no ladder.
    pub fn below(entrance: Room, jungle: Jungle) -> Option<Self> {
        let entrance = jungle.with_number_of(entrance);
        let foot = Harry::starting_in(entrance).after(Move::Down, jungle).ok()?;
        let direction = foot.facing;
        let stops: Vec<Harry> = run_to_wall(foot, direction, jungle).skip(1).collect();
        let exit = stops.last()?.after(Move::Up, jungle).ok().map(Harry::room);
        Some(Self {
            entrance,
            direction,
            rooms: stops.into_iter().map(Harry::room).collect(),
            exit,
        })
    }

    /// Each through tunnel once, from its left end.
    pub(crate) fn all_through(jungle: Jungle) -> impl Iterator<Item = Self> {
        let tunnels = jungle.rooms().filter_map(move |room| Self::below(room, jungle));
        tunnels.filter(|tunnel| tunnel.direction == Direction::Right && tunnel.exit.is_some())
    }

    /// The room that has its far wall.
    pub(crate) fn end(&self) -> Room {
        self.rooms[self.rooms.len() - 1]
    }

    /// The moves from one end to the other.
    pub fn screens(&self) -> u32 {
        self.rooms.len() as u32
    }

    /// Screens saved against the shorter way round on the surface; in a small ring, maybe none.
    pub fn saving(&self, jungle: Jungle) -> u32 {
        let ring = u32::from(jungle.room_count());
        let ahead = self.screens() * TUNNEL_STRIDE as u32 % ring;
        ahead.min(ring - ahead).saturating_sub(self.screens())
    }
}

/// Harry, then each place he lands in until a wall stops him.
///
/// Underground this always ends: he came down a ladder, so his lane has a wall.
fn run_to_wall(harry: Harry, direction: Direction, jungle: Jungle) -> impl Iterator<Item = Harry> {
    iter::successors(Some(harry), move |harry| harry.after(direction.into(), jungle).ok())
}
