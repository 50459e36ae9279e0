//! Play goes on, and keeps the world valid, whatever the input, the loaded state or the program.

use std::collections::HashSet;
use std::mem::discriminant;
use std::ops::Range;
use std::sync::LazyLock;

use minicbor::data::Type;
use openrf_data::import::import;
use openrf_data::math::Random;
use openrf_sim::bunker::Mode;
use openrf_sim::enemy::drone;
use openrf_sim::enemy::soldier;
use openrf_sim::enemy::submarine;
use openrf_sim::rules::flag;
use openrf_sim::rules::gate;
use openrf_sim::vehicle;
use openrf_sim::weapon::grenade;
use openrf_sim::weapon::mine;
use openrf_sim::world::InvalidWorld;
use openrf_sim::{Setup, World};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::fixture::*;

/// Everything within a few seconds' drive of both pads.
const CROWDED: &str = "
drones: 2
mines: 4
map:
  ..,,*!@+^$...
 .twgwc.f.BIKL..
 .a.#.e*..E.O.T.
 .d.h...!..H..A-
 -.*#...*..#..D&
 -.p#======#GW..
  .m.l.F..*.MP.
";

static PROGRAM: LazyLock<Vec<u8>> = LazyLock::new(openrf_builtin::program);

/// Moments of one wild battle.
static MOMENTS: LazyLock<Vec<Battle>> = LazyLock::new(|| {
    let mut battle = Battle::on(&crowded());
    let mut random = Random(1);
    let mut moment = || {
        rampage(&mut battle, &mut random, 97);
        let mut moment = battle.clone();
        add_rarities(&mut moment);
        moment.wait(random.range(3) as u32);
        moment
    };
    (0..60).map(|_| moment()).collect()
});

fn crowded() -> openrf_data::Map {
    let mut map = map(CROWDED);
    (map.counts.tanks, map.counts.jeeps, map.counts.msvs, map.counts.helicopters) = [Some(99); 4].into();
    map
}

/// What random play seldom brings about.
fn add_rarities(battle: &mut Battle) {
    let Some(vehicle) = battle.world.vehicle_of(Team::FIRST) else { return };
    let near = battle.body(vehicle).position.on_ground() + Vec3::pixels(20, 20, 0);
    let gate = CellId::all().find(|&cell| matches!(battle.world.grid[cell].scenery(), 43 | 44));
    let victim = battle.world.vehicle_of(Team::SECOND).filter(|_| battle.world.now.0 % 4 == 0);
    let sim = &mut battle.sim();
    grenade::throw(&mut sim.context(), vehicle, Vec3::pixels(0, 0, 5), near);
    flag::reveal(&mut sim.context(), Team::SECOND, near);
    soldier::create(&mut sim.context(), Team::SECOND, near);
    mine::lay(&mut sim.context(), near);
    drone::send(&mut sim.context(), vehicle);
    submarine::call(&mut sim.context());
    if let Some(gate) = gate {
        gate::open(&mut sim.context(), gate, vehicle);
    }
    if let Some(victim) = victim {
        sim.context().damage(victim, Fix::from_int(127), None);
    }
}

/// Both players press buttons at random. Now and then one who has no vehicle gets one without the wait.
fn rampage(battle: &mut Battle, random: &mut Random, ticks: u32) {
    let mut words = [InputWord::NONE; 2];
    for tick in 0..ticks {
        for team in Team::BOTH.into_iter().filter(|_| tick % 16 == 0) {
            let word = InputWord(random.draw() << 17 | 0xffff);
            words[team.index()] =
                if word.contains(InputWord::SELF_DESTRUCT) && random.range(8) > 0 { InputWord::FULL_UP } else { word };
            let is_home = battle.world.vehicle_of(team).is_none() && battle.world.lift_of(team).is_none();
            if is_home && battle.world.army(team).screen.mode() != Mode::Playing && random.range(2) == 0 {
                *battle.world.army_mut(team).screen.mode_mut() = Mode::Playing;
                let kind = VehicleKind::ALL[random.range(4) as usize];
                let pad = battle.world.army(team).pad.cell;
                vehicle::create(&mut battle.cx(), team, kind, pad.centre(), Angle::from_steps(random.range(64)));
            }
        }
        battle.step(words);
    }
    // The clock of a mangled state may run over.
    battle.world.now.0 &= i32::MAX;
    assert_eq!(battle.world.validate(), Ok(()));
}

fn extreme() -> impl Strategy<Value = i32> {
    let edges =
        vec![i32::MIN, i32::MIN + 1, -0x1_0000, -128, 127, 128, 255, 511, 0x4000, 0xffff, i32::MAX - 1, i32::MAX];
    prop_oneof![3 => select(edges), 2 => -2..20, 1 => any::<i32>()]
}

/// Where the integers of an encoded value are.
fn integers(bytes: &[u8]) -> Vec<Range<usize>> {
    let mut decoder = minicbor::Decoder::new(bytes);
    let mut found = Vec::new();
    while let Ok(kind) = decoder.datatype() {
        let start = decoder.position();
        match kind {
            Type::Array | Type::ArrayIndef => _ = decoder.array(),
            Type::Map | Type::MapIndef => _ = decoder.map(),
            Type::Break => decoder.set_position(start + 1),
            _ if decoder.probe().int().is_ok() => {
                decoder.skip().unwrap();
                found.push(start..decoder.position());
            }
            _ => decoder.skip().unwrap(),
        }
    }
    found
}

/// Makes each change that leaves the world decodable and valid.
fn mangle(world: &mut World, changes: &[(Index, i32)]) {
    let bulk = world.bulk();
    for &(place, value) in changes {
        let mut bytes = minicbor::to_vec(&*world).unwrap();
        bytes.splice(place.get(&integers(&bytes)).clone(), minicbor::to_vec(value).unwrap());
        let Ok(mut changed) = minicbor::decode::<World>(&bytes) else { continue };
        changed.read_bulk(&bulk).unwrap();
        if changed.validate().is_ok() {
            *world = changed;
        }
    }
}

#[test]
fn the_wild_battle_holds_every_kind_of_object() {
    let kinds = MOMENTS.iter().flat_map(|battle| Slot::all().map(|slot| discriminant(battle.world.pool.kind(slot))));
    // Free slots count as one, and a probe never outlives its creation.
    assert_eq!(kinds.collect::<HashSet<_>>().len(), 17);
}

/// The queue of objects to destroy is the last thing that a pool encodes.
fn queue_a_free_slot_for_destruction(world: &mut World) {
    let bulk = world.bulk();
    world.pool.destroy_later(Slot(1));
    let mut bytes = minicbor::to_vec(&world.pool).unwrap();
    *bytes.last_mut().unwrap() = 9;
    world.pool = minicbor::decode(&bytes).unwrap();
    world.read_bulk(&bulk).unwrap();
}

#[test]
fn a_broken_structure_is_refused_with_its_cause() {
    type Break = fn(&mut World);
    let cases: [(Break, _); 9] = [
        (|world| world.dt = 2, InvalidWorld::Clock),
        (|world| world.carry_over.serial += 1, InvalidWorld::Reference),
        (|world| world.pool.set_parent(Slot(1), Some(Slot(9))), InvalidWorld::Reference),
        (|world| *world.pool.kind_mut(Slot(1)) = Kind::Free, InvalidWorld::Lists),
        (|world| *world.pool.kind_mut(Slot(1)) = Kind::Probe(Default::default()), InvalidWorld::Lists),
        (queue_a_free_slot_for_destruction, InvalidWorld::Reference),
        (|world| world.pool[Slot(2)] = world.pool[Slot(1)], InvalidWorld::Lists),
        (|world| world.grid[cell(9, 9)] = world.grid[CellId::OUTSIDE], InvalidWorld::Cells),
        (|world| world.grid[CellId::OUTSIDE] = world.grid[cell(9, 9)], InvalidWorld::Cells),
    ];
    let mut battle = Battle::field();
    for _ in 0..2 {
        battle.inert(Vec3::pixels(-1, -1, 0));
    }
    for (change, cause) in cases {
        let mut world = battle.world.clone();
        change(&mut world);
        assert_eq!(world.validate(), Err(cause));
    }

    // A body's cell is the 16 bits at byte 30, counted from 1.
    for slot in [Slot(1), Slot(2)] {
        bytemuck::bytes_of_mut(&mut battle.world.pool[slot])[30..32].fill(0xff);
    }
    assert_eq!(battle.world.validate(), Err(InvalidWorld::Cells));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: std::env::var("PROPTEST_CASES").map_or(16, |cases| cases.parse().unwrap()),
        max_shrink_iters: 0,
        rng_seed: RngSeed::Fixed(1996),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_state_that_validates_can_be_played(
        moment: Index,
        changes in prop::collection::vec((any::<Index>(), extreme()), 100),
        bodies in prop::collection::vec((any::<Index>(), 0..6, extreme()), 0..12),
        seed: u32,
    ) {
        let mut battle = moment.get(&MOMENTS).clone();
        mangle(&mut battle.world, &changes);
        let live = battle.objects(|_| true);
        for (slot, field, value) in bodies.into_iter().filter(|_| !live.is_empty()) {
            let body = &mut battle.world.pool[*slot.get(&live)];
            match field {
                0 => body.position.x.0 = value,
                1 => body.position.y.0 = value,
                2 => body.position.z.0 = value,
                3 => body.heading.0 = value,
                4 => body.speed.0 = value,
                _ => body.team.0 = value as u8,
            }
        }
        rampage(&mut battle, &mut Random(seed), 150);
    }

    #[test]
    fn any_program_that_imports_can_be_played(
        changes in prop::collection::vec((any::<Index>(), extreme()), 96),
        seed: u32,
    ) {
        let mut file = PROGRAM.clone();
        let mut battle = Battle::idle();
        let words = file.as_chunks::<4>().0.iter().map(|&word| u32::from_le_bytes(word)).enumerate();
        // A broken pointer would only get the program refused.
        let figures: Vec<_> = words.filter(|(_, word)| *word != 0 && word >> 20 != 4).map(|(at, _)| 4 * at).collect();
        for batch in changes.chunks(6) {
            let mut changed = file.clone();
            for (place, value) in batch {
                changed[*place.get(&figures)..][..4].copy_from_slice(&value.to_le_bytes());
            }
            if let Ok(imported) = import(&changed) {
                file = changed;
                *battle.program_mut() = imported.program;
            }
        }
        if battle.sim().start_level(&crowded(), &Setup::default()).is_ok() {
            let random = &mut Random(seed);
            rampage(&mut battle, random, 400);
            add_rarities(&mut battle);
            rampage(&mut battle, random, 400);
        }
    }
}
