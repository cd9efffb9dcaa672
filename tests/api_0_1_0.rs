//! A program written against 0.1.0. It must compile and pass, unchanged, in every later release.

use std::{collections::HashSet, error::Error, fmt::Debug, hash::Hash};

use pitfall81::{
    Bits, Direction, Harry, Hazard, Jungle, JungleError, Level, Move, Objects, Outcome, Register,
    Room, Side, Treasure, Walk, Width,
};

const JUNGLE: Jungle = Jungle::PITFALL;
const REGISTER: Register = Register::new(Bits::byte(0xB8));

#[test]
fn signatures_and_traits() {
    const fn plain<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
    plain::<(Bits, Width, Register, Direction, Room, Harry)>();
    plain::<(Hazard, Objects, Treasure, Level, Side, Move, Outcome)>();
    const fn comparable<T: Clone + Debug + Eq + Send + Sync>() {}
    comparable::<Walk>();
    const fn error<T: Error + Copy + Eq>() {}
    error::<JungleError>();

    let _: fn(u8) -> Option<Width> = Width::new;
    let _: fn(Width, u16) -> Option<Bits> = Bits::new;
    let _: fn(Register, Bits) -> Option<Bits> = Register::left;
    let _: fn(Register) -> Result<Jungle, JungleError> = Jungle::new;
    let _: fn(Jungle, u8) -> Option<Room> = Jungle::room;
    let _: fn(Jungle, Bits) -> Option<Room> = Jungle::find;
    let _: fn(Jungle, Room, Direction) -> Room = Jungle::next;
    let _: fn(Room) -> Option<Direction> = Room::wall;
    let _: fn(Room) -> Option<Objects> = Room::objects;
    let _: fn(Room) -> Option<Treasure> = Room::treasure;
    let _: fn(Jungle, Room) -> Walk = Walk::new;
    let _: fn(&mut Walk, Move) -> Outcome = Walk::step;
    #[cfg(feature = "cli")]
    let _: fn() -> std::process::ExitCode = pitfall81::main;
}

#[test]
fn constant_functions() {
    const ROOM: Room = JUNGLE.first_room();
    const NEXT: Bits = JUNGLE.register().right(ROOM.byte());
    const BITS: (u16, u8, Bits, bool) =
        (NEXT.value(), NEXT.width().get(), REGISTER.taps(), REGISTER.is_reversible());
    const FACTS: (u8, u8, u8, Hazard, bool, bool) = (
        JUNGLE.room_count(),
        ROOM.number(),
        ROOM.trees(),
        ROOM.hazard(),
        ROOM.has_vine(),
        ROOM.has_ladder(),
    );
    const POINTS: u32 = Treasure::DiamondRing.points();
    const fn tally(walk: &Walk) -> (u8, Level, Side, u32, u32, u32) {
        let harry: Harry = walk.harry();
        (
            harry.room().number(),
            harry.level(),
            harry.side(),
            walk.score(),
            walk.screens(),
            walk.climbs(),
        )
    }
    assert_eq!(BITS, (0x89, 8, Bits::byte(0xB8), true));
    assert_eq!((FACTS, POINTS), ((255, 1, 3, Hazard::OneHole, false, true), 5000));

    let mut walk = Walk::new(JUNGLE, ROOM);
    let moves = [Move::Up, Move::Down, Move::Right, Direction::Left.into()];
    let outcomes = moves.map(|step| walk.step(step));
    assert_eq!(outcomes, [Outcome::NoWay, Outcome::Moved, Outcome::Wall, Outcome::Moved]);
    assert_eq!(tally(&walk), (253, Level::Tunnel, Side::Right, 2000, 1, 1));
    assert_eq!(Walk::new(JUNGLE, JUNGLE.room(7).unwrap()).score(), 6000);
}

#[test]
fn limits_and_errors() {
    assert_eq!([1, 2, 16, 17].map(|cells| Width::new(cells).is_some()), [false, true, true, false]);
    let nibble = Width::new(4).unwrap();
    assert_eq!(Bits::new(nibble, 16), None);
    let narrow = Register::new(Bits::new(nibble, 0xC).unwrap());
    assert_eq!(narrow.right(Bits::byte(0xF1)).to_string(), "0x2");
    assert_eq!(REGISTER.left(Bits::byte(0x89)), Some(Bits::byte(0xC4)));

    let lossy = Register::new(Bits::byte(0x38));
    assert_eq!(lossy.left(Bits::byte(1)), None);
    let errors = [narrow, lossy].map(|register| Jungle::new(register).unwrap_err());
    assert_eq!(errors, [JungleError::NotAByte(nibble), JungleError::NoWayLeft(lossy)]);
    assert_eq!(
        errors.map(|error| error.to_string()),
        [
            "a room takes 8 bits, and this register has 4",
            "without tap 7, 0xC4 and 0x44 both step to 0x88, so there is no way left"
        ]
    );
    assert_eq!(Jungle::new(Register::new(Bits::byte(0xD8))).unwrap().rooms().count(), 51);
    assert_eq!((JUNGLE.room(0), JUNGLE.find(Bits::byte(0))), (None, None));
}

#[test]
fn every_room_is_the_cartridges() {
    let slug = |name: Option<String>| name.map_or("none".to_owned(), |name| name.replace(' ', "-"));
    let rows = JUNGLE.rooms().map(|room| {
        let [left, right] =
            [Direction::Left, Direction::Right].map(|way| JUNGLE.next(room, way).byte());
        format!(
            "{},{},{},{},{},{},{},{},{},{},{},{left},{right}",
            room.number(),
            room.byte(),
            room.trees(),
            slug(Some(room.hazard().to_string())),
            room.has_vine(),
            room.has_ladder(),
            slug(room.objects().map(|objects| objects.to_string())),
            slug(room.treasure().map(|treasure| treasure.to_string())),
            room.treasure().map_or(0, Treasure::points),
            slug(room.wall().map(|side| side.to_string())),
            !room.has_ladder(),
        )
    });
    assert!(rows.eq(include_str!("data/rooms.csv").lines().skip(1)));
    assert_eq!(JUNGLE.rooms().collect::<HashSet<_>>().len(), 255);
}

/// A match with no wildcard stops compiling if a variant is added.
#[test]
fn closed_enums_and_their_names() {
    use {Hazard::*, Objects::*, Treasure::*};
    for room in JUNGLE.rooms() {
        let (OneHole | ThreeHoles | TarPit | Quicksand | Crocodiles | ShiftingTarPit
        | ShiftingQuicksand) = room.hazard();
        let (None
        | Some(
            OneRollingLog | TwoCloseRollingLogs | TwoSpacedRollingLogs | ThreeRollingLogs
            | OneStillLog | ThreeStillLogs | Fire | Snake,
        )) = room.objects();
        let (None | Some(MoneyBag | SilverBar | GoldBar | DiamondRing)) = room.treasure();
        let (None | Some(Direction::Left | Direction::Right)) = room.wall();
    }
    let mut walk = Walk::new(JUNGLE, JUNGLE.first_room());
    let names = [Move::Up, Move::Down, Move::Right, Move::Left].map(|step| {
        let (Move::Left | Move::Right | Move::Up | Move::Down) = step;
        let outcome @ (Outcome::Moved | Outcome::Wall | Outcome::NoWay) = walk.step(step);
        let level @ (Level::Surface | Level::Tunnel) = walk.harry().level();
        let (Side::Left | Side::Ladder | Side::Right) = walk.harry().side();
        format!("{step} {outcome} {level}")
    });
    assert_eq!(names, ["U no-way surface", "D moved tunnel", "R wall tunnel", "L moved tunnel"]);
    assert_eq!(Width::new(9).unwrap().to_string(), "9");
}
