//! Where Harry is, and what one move does.

use std::fmt;

use super::{Direction, Jungle, Room, geometry};
use crate::named::named;

/// Register steps in one tunnel move.
pub(crate) const TUNNEL_STRIDE: usize = 3;

named! {
    /// Above or below ground. Prints as `surface` or `tunnel`.
    pub enum Level {
        /// On the path, where a move is one register step.
        Surface = "surface",
        /// Underground, where a move is three.
        Tunnel = "tunnel",
    }
}

impl Level {
    /// The climb that leaves it.
    pub(crate) const fn climb(self) -> Move {
        match self {
            Self::Surface => Move::Down,
            Self::Tunnel => Move::Up,
        }
    }

    /// Register steps in a move on this level.
    pub(crate) const fn stride(self) -> usize {
        match self {
            Self::Surface => 1,
            Self::Tunnel => TUNNEL_STRIDE,
        }
    }
}

/// Where in a room Harry stands: where he came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// At the left edge.
    Left,
    /// By the ladder that he has just climbed.
    Ladder,
    /// At the right edge.
    Right,
}

/// One push of the joystick. Prints as `L`, `R`, `U` or `D`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Move {
    /// Leave by the left edge.
    Left,
    /// Leave by the right edge.
    Right,
    /// Climb out of the tunnel.
    Up,
    /// Climb into the tunnel.
    Down,
}

named! {
    /// What came of a move. Prints as `moved`, `wall` or `no-way`.
    pub enum Outcome {
        /// Harry changed room or level.
        Moved = "moved",
        /// A wall stands between him and the edge or the ladder.
        Wall = "wall",
        /// There is no ladder, or he is on that level already.
        NoWay = "no-way",
    }
}

/// What stops a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Refusal {
    Wall,
    NoWay,
}

/// Harry's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Harry {
    room: Room,
    level: Level,
    side: Side,
    pub(crate) facing: Direction,
}

impl Harry {
    /// The room he is in, or under.
    pub const fn room(self) -> Room {
        self.room
    }

    /// Whether he is above or below ground.
    pub const fn level(self) -> Level {
        self.level
    }

    /// Where in the room he stands.
    pub const fn side(self) -> Side {
        self.side
    }

    /// On the surface at the left edge, as at the start of the game.
    pub(crate) const fn starting_in(room: Room) -> Self {
        Self { room, level: Level::Surface, side: Side::Left, facing: Direction::Right }
    }

    /// Where a move takes him, or what stops him.
    pub(crate) fn after(self, step: Move, jungle: Jungle) -> Result<Self, Refusal> {
        match step {
            Move::Left => self.leave(Direction::Left, jungle),
            Move::Right => self.leave(Direction::Right, jungle),
            Move::Up => self.climb(Level::Surface),
            Move::Down => self.climb(Level::Tunnel),
        }
    }

    pub(crate) fn is_behind_wall(self) -> bool {
        self.reach(Side::Ladder).is_err()
    }

    fn leave(self, direction: Direction, jungle: Jungle) -> Result<Self, Refusal> {
        self.reach(Side::edge(direction))?;
        let room = jungle.advance(self.room, direction, self.level.stride());
        Ok(Self { room, side: Side::edge(direction.opposite()), facing: direction, ..self })
    }

    fn climb(self, level: Level) -> Result<Self, Refusal> {
        if level == self.level {
            return Err(Refusal::NoWay);
        }
        let wall = self.room.wall().ok_or(Refusal::NoWay)?;
        self.reach(Side::Ladder)?;
        // At the foot of a ladder he turns to the only way there is.
        let facing = if level == Level::Tunnel { wall.opposite() } else { self.facing };
        Ok(Self { level, side: Side::Ladder, facing, ..self })
    }

    /// ANDs the columns he would cross with the solid ones.
    fn reach(self, goal: Side) -> Result<(), Refusal> {
        let crossed = geometry::crossed(self.side, goal);
        let blocked = self.level == Level::Tunnel && crossed.meets(geometry::solid(self.room));
        if blocked { Err(Refusal::Wall) } else { Ok(()) }
    }
}

impl Side {
    pub(crate) const fn edge(direction: Direction) -> Self {
        match direction {
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
        }
    }
}

impl Move {
    pub(crate) const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// `None` for a climb.
    pub(crate) const fn direction(self) -> Option<Direction> {
        match self {
            Self::Left => Some(Direction::Left),
            Self::Right => Some(Direction::Right),
            Self::Up | Self::Down => None,
        }
    }

    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
        }
    }

    pub(crate) const fn letter(self) -> char {
        self.word().as_bytes()[0].to_ascii_uppercase() as char
    }

    pub(crate) const fn arrow(self) -> char {
        match self {
            Self::Left => '←',
            Self::Right => '→',
            Self::Up => '↑',
            Self::Down => '↓',
        }
    }
}

impl From<Direction> for Move {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tunnel_move_matches_the_cartridge() {
        let jungle = Jungle::PITFALL;
        let rows: Vec<_> = include_str!("../../tests/data/tunnels.csv").lines().skip(1).collect();
        let entries =
            [("left", Side::Left, Direction::Right), ("right", Side::Right, Direction::Left)];
        let ours = jungle.rooms().flat_map(|room| {
            entries.map(|(edge, side, facing)| {
                let harry = Harry { room, level: Level::Tunnel, side, facing };
                let [left, right, up] = [Move::Left, Move::Right, Move::Up].map(|step| match harry
                    .after(step, jungle)
                {
                    Ok(after) if after.level == Level::Tunnel => after.room.byte().to_string(),
                    Ok(after) => after.level.to_string(),
                    Err(_) => "blocked".to_owned(),
                });
                format!("{},{},{edge},{left},{right},{up}", room.number(), room.byte())
            })
        });
        assert_eq!(rows.len(), 510);
        assert_eq!(ours.collect::<Vec<_>>(), rows);
    }
}
