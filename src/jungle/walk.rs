//! Harry on the move, with his score.

use super::{Cost, Harry, Jungle, Level, Move, Outcome, Refusal, Room, RoomSet, Treasure};

const STARTING_SCORE: u32 = 2000;

/// One entry in the record of a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// A push of the joystick.
    Move(Move),
    /// To the surface of a room, at no cost.
    GoTo(Room),
}

/// A walk through a jungle: where Harry is, what he has taken, and how far he has come.
///
/// ```
/// use pitfall81::{Jungle, Move, Outcome, Walk};
///
/// let jungle = Jungle::PITFALL;
/// let mut walk = Walk::new(jungle, jungle.first_room());
/// assert_eq!(walk.step(Move::Down), Outcome::Moved);
/// assert_eq!(walk.step(Move::Right), Outcome::Wall);
/// assert_eq!(walk.step(Move::Left), Outcome::Moved);
/// assert_eq!(walk.harry().room().number(), 253);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    pub(crate) jungle: Jungle,
    harry: Harry,
    pub(crate) taken: RoomSet,
    score: u32,
    pub(crate) cost: Cost,
    /// The treasure that he took on coming into this room.
    pub(crate) found: Option<Treasure>,
}

impl Walk {
    /// Starts on the surface of `start`, and takes any treasure there.
    pub fn new(jungle: Jungle, start: Room) -> Self {
        let start = jungle.with_number_of(start);
        let mut walk = Self {
            jungle,
            harry: Harry::starting_in(start),
            taken: RoomSet::default(),
            score: STARTING_SCORE,
            cost: Cost::default(),
            found: None,
        };
        walk.arrive(walk.harry);
        walk
    }

    /// Tries a move. A blocked one changes nothing.
    pub fn step(&mut self, step: Move) -> Outcome {
        match self.harry.after(step, self.jungle) {
            Ok(harry) => {
                self.cost = self.cost + Cost::of(step);
                self.arrive(harry);
                Outcome::Moved
            }
            Err(Refusal::Wall) => Outcome::Wall,
            Err(Refusal::NoWay) => Outcome::NoWay,
        }
    }

    /// Where Harry is.
    pub const fn harry(&self) -> Harry {
        self.harry
    }

    /// 2000, plus each treasure taken.
    pub const fn score(&self) -> u32 {
        self.score
    }

    /// Screens crossed. A tunnel move is one.
    pub const fn screens(&self) -> u32 {
        self.cost.screens
    }

    /// Climbs made, up or down.
    pub const fn climbs(&self) -> u32 {
        self.cost.climbs
    }

    pub(crate) const fn room(&self) -> Room {
        self.harry.room()
    }

    /// The rooms whose treasure is still there.
    pub(crate) fn remaining(&self) -> RoomSet {
        self.jungle.rooms_where(|room| room.treasure().is_some() && !self.taken.contains(room))
    }

    pub(crate) fn take(&mut self, step: Step) -> Outcome {
        match step {
            Step::Move(step) => self.step(step),
            Step::GoTo(room) => {
                self.arrive(Harry::starting_in(room));
                Outcome::Moved
            }
        }
    }

    fn arrive(&mut self, harry: Harry) {
        let room = harry.room();
        let in_reach = harry.level() == Level::Surface && !self.taken.contains(room);
        self.harry = harry;
        self.found = if in_reach { room.treasure() } else { None };
        if let Some(treasure) = self.found {
            self.taken.insert(room);
            self.score += treasure.points();
        }
    }
}
