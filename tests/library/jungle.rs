//! Rooms, walks and routes.

use std::{collections::HashSet, error::Error, fmt::Debug, hash::Hash};

use pitfall81::{
    Bits, Direction, Harry, Hazard, Jungle, JungleError, Level, Move, Moves, Objects, Outcome,
    ParseError, Register, Room, Route, Side, Step, Treasure, Tunnel, Walk, Width,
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
    let _: fn(Register, Bits) -> Option<Bits> = Register::back;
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
    const NEXT: Bits = JUNGLE.register().forwards(ROOM.byte());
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
    assert_eq!(narrow.forwards(Bits::byte(0xF1)).to_string(), "0x2");
    assert_eq!(REGISTER.back(Bits::byte(0x89)), Some(Bits::byte(0xC4)));

    let lossy = Register::new(Bits::byte(0x38));
    assert_eq!(lossy.back(Bits::byte(1)), None);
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
    assert!(rows.eq(include_str!("../data/rooms.csv").lines().skip(1)));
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

#[test]
fn each_kind_of_bad_text_has_its_own_error() {
    assert_eq!(Moves::default().to_string(), "# pitfall81 moves v1 from=0xC4 taps=0xB8\n\n");
    assert!(matches!("lefft".parse::<Moves>(), Err(ParseError::Unrecognised(_))));
    assert!(matches!("C4".parse::<Room>(), Err(ParseError::Ambiguous(_))));
    assert!(matches!("256".parse::<Room>(), Err(ParseError::OutOfRange(_))));
    assert!(matches!("0x38".parse::<Jungle>(), Err(ParseError::NoJungle(_))));
    assert!(matches!("1000001R".parse::<Moves>(), Err(ParseError::TooLong(_))));
    assert!(matches!("# pitfall81 moves v9".parse::<Moves>(), Err(ParseError::NewerFormat(_))));
}

#[test]
fn a_route_becomes_moves_that_start_where_it_does() {
    let [from, to]: [Room; 2] = ["3", "7"].map(|text| text.parse().unwrap());
    let route = Route::between(Jungle::PITFALL, from, to);
    let moves = Moves::from(&route);
    assert_eq!((route.to_string(), moves.walk().harry().room()), ("4R".to_owned(), to));
    assert_eq!(Vec::from_iter(moves), [Step::Move(Move::Right); 4]);
}

#[test]
fn moves_are_steps() {
    let moves: Moves = "R @7".parse().unwrap();
    let steps = [Step::Move(Move::Right), Step::GoTo("7".parse().unwrap())];
    assert!(
        moves.iter().eq(steps) && (&moves).into_iter().eq(steps) && moves.into_iter().eq(steps)
    );
}

#[test]
fn a_room_of_another_jungle_counts_by_its_number() {
    let small: Jungle = "0xD8".parse().unwrap();
    for (room, own) in JUNGLE.rooms().zip(small.rooms().collect::<Vec<_>>().into_iter().cycle()) {
        assert_eq!(Walk::new(small, room), Walk::new(small, own));
        assert_eq!(Tunnel::below(room, small), Tunnel::below(own, small));
        let route = Route::between(small, small.first_room(), room);
        assert_eq!(Moves::from(&route).walk().harry().room(), own);
    }
    let [foreign, own] = [JUNGLE, small].map(|jungle| Route::tour(small, jungle.room(9).unwrap()));
    assert_eq!(foreign, own);
}
