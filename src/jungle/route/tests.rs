use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
};

use proptest::prelude::*;

use super::*;
use crate::{
    jungle::{Outcome, Tunnel, Walk},
    lfsr::{Bits, Lfsr, Register},
    testing::seeded,
};

fn jungle(mask: u8) -> Jungle {
    Jungle::new(Register::new(Bits::byte(mask))).unwrap()
}

/// Dijkstra over Harry's position and the goals reached, with nothing but the walking rules.
fn brute_force(jungle: Jungle, start: Harry, goals: &[Room]) -> Cost {
    let reached_by = |harry: Harry| {
        let here =
            |(_, goal): &(usize, &Room)| **goal == harry.room() && harry.level() == Level::Surface;
        goals.iter().enumerate().filter(here).map(|(index, _)| 1_u32 << index).sum::<u32>()
    };
    let mut states = vec![(start, reached_by(start))];
    let mut queue = BinaryHeap::from([Reverse((Cost::default(), 0))]);
    let mut settled = HashSet::new();
    loop {
        let Reverse((cost, index)) = queue.pop().unwrap();
        let (harry, reached) = states[index];
        if reached.count_ones() as usize == goals.len() {
            return cost;
        }
        if settled.insert((harry, reached)) {
            for step in Move::ALL {
                if let Ok(next) = harry.after(step, jungle) {
                    queue.push(Reverse((cost + Cost::of(step), states.len())));
                    states.push((next, reached | reached_by(next)));
                }
            }
        }
    }
}

fn wander(jungle: Jungle, start: usize, moves: &[Move]) -> Walk {
    let mut walk = Walk::new(jungle, jungle.advance(jungle.first_room(), Direction::Right, start));
    for &step in moves {
        walk.step(step);
    }
    walk
}

#[test]
fn tours_match_the_values_proven_with_cp_sat() {
    let cases = [
        (0xB8, 1, 205, 14),
        (0xB8, 100, 208, 14),
        (0xB8, 128, 211, 16),
        (0xB1, 1, 213, 6),
        (0xD8, 1, 28, 2),
    ];
    for (mask, from, screens, climbs) in cases {
        let jungle = jungle(mask);
        let cost = Route::tour(jungle, jungle.room(from).unwrap()).cost();
        assert_eq!(cost, Cost { screens, climbs }, "mask {mask:#X} from room {from}");
    }
}

#[test]
fn tours_from_every_room_and_in_every_jungle_take_everything() {
    let starts = Jungle::PITFALL.rooms().map(|room| (Jungle::PITFALL, room));
    let others = (0x80..=0xFF).map(jungle).map(|jungle| (jungle, jungle.first_room()));
    for (jungle, from) in starts.chain(others) {
        let mut walk = Walk::new(jungle, from);
        for step in Route::tour(jungle, from).moves {
            assert_eq!(walk.step(step), Outcome::Moved);
        }
        assert_eq!(walk.taken, jungle.treasures());
        assert!(jungle.room_count() < 255 || walk.score() == 114_000);
    }
}

#[test]
fn pitfall_has_the_shortest_tour_of_the_maximal_jungles() {
    let registers = (0..=255).map(Bits::byte).map(Register::new);
    for register in registers.filter(|&register| Lfsr::from(register).is_maximal()) {
        let jungle = Jungle::new(register).unwrap();
        let screens = Route::tour(jungle, jungle.first_room()).cost().screens;
        assert_eq!(screens <= 205, jungle.is_original());
    }
}

#[test]
fn half_the_ladders_lead_somewhere() {
    let jungle = Jungle::PITFALL;
    let tunnels: Vec<_> = jungle.rooms().filter_map(|room| Tunnel::below(room, jungle)).collect();
    let dead_ends = tunnels.iter().filter(|tunnel| tunnel.exit.is_none()).count();
    assert_eq!((tunnels.len(), dead_ends, Tunnel::all_through(jungle).count()), (63, 31, 16));
}

fn any_walk() -> impl Strategy<Value = Walk> {
    let masks = prop_oneof![Just(0xB8), 0x80..=0xFF_u8];
    let moves = prop::collection::vec(prop::sample::select(&Move::ALL), 0..40);
    (masks, 0..255_usize, moves)
        .prop_map(|(mask, start, moves)| wander(jungle(mask), start, &moves))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn agrees_with_brute_force(walk in any_walk(), picks in prop::collection::vec(0..255_usize, 0..8)) {
        let jungle = walk.jungle;
        let goals: HashSet<_> = picks.iter().map(|&pick| wander(jungle, pick, &[]).room()).collect();
        let goals = Vec::from_iter(goals);
        let route = Route::shortest(jungle, walk.harry(), goals.iter().copied().collect());
        prop_assert_eq!(route.cost(), brute_force(jungle, walk.harry(), &goals));

        let stops = route.steps().map(|(_, harry)| harry).chain([walk.harry()]);
        let reached: RoomSet = stops.filter(|harry| harry.level() == Level::Surface).map(Harry::room).collect();
        prop_assert!(goals.iter().all(|&goal| reached.contains(goal)));
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn following_first_moves_finishes_at_the_promised_cost(mut walk in any_walk()) {
        let best = |walk: &Walk| Route::shortest(walk.jungle, walk.harry(), walk.remaining());
        let promised = walk.cost + best(&walk).cost();
        while let Some(&step) = best(&walk).moves.first() {
            prop_assert_eq!(walk.step(step), Outcome::Moved);
            prop_assert!(walk.cost <= promised);
        }
        prop_assert_eq!((walk.remaining().len(), walk.cost), (0, promised));
    }
}
