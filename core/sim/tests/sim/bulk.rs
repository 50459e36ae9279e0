//! The bulk data of a savestate lies where docs/saves.md says.

use openrf_sim::World;
use openrf_sim::world::InvalidWorld;

use crate::staging::*;

const JITTER: usize = 12;
const FLAG_SITES: usize = 1036;
const BODIES: usize = 2056;
/// These two are for 32 slots.
const POSES: usize = BODIES + 32 * 40;
const STRETCHES: usize = POSES + 32 * 40;

/// Noise, with the stretches in falling order.
fn noise(slots: u16, stretches: u16) -> Vec<u8> {
    let start = BODIES + 80 * usize::from(slots);
    let size = start + 66 * usize::from(stretches);
    let mut bulk: Vec<u8> = (0..size as u32).map(|at| crc32fast::hash(&at.to_le_bytes()) as u8).collect();
    bulk[..4].copy_from_slice([slots, stretches].map(u16::to_le_bytes).as_flattened());
    for (record, number) in bulk[start..].chunks_mut(66).zip((0..stretches).rev()) {
        record[..2].copy_from_slice(&number.to_le_bytes());
    }
    bulk.resize(start + 66 * usize::from(stretches.next_multiple_of(32)), 0);
    bulk
}

#[test]
fn every_byte_is_read_and_written_back() {
    for bulk in [noise(0, 0), noise(32, 33), noise(512, 1024)] {
        let mut world = World::default();
        world.read_bulk(&bulk).unwrap();
        assert!(world.bulk() == bulk);
    }
}

#[test]
fn wrong_sizes_and_stretches_are_refused() {
    let mut twice = noise(32, 2);
    twice[STRETCHES] = 0;
    let sizes = [vec![], noise(33, 0), noise(544, 0), [noise(32, 32), vec![0]].concat()];
    let cases = sizes.map(|bulk| (bulk, InvalidWorld::Size));
    for (bulk, fault) in cases.into_iter().chain([twice, noise(0, 1025)].map(|bulk| (bulk, InvalidWorld::Stretches))) {
        assert_eq!(World::default().read_bulk(&bulk), Err(fault));
    }
}

#[test]
fn what_is_left_out_comes_back_however_much_has_been_touched() {
    let mut battle = stage();
    let at_first = battle.world.bulk_size();
    for objects in 0..490 {
        let mut world: World = minicbor::decode(&minicbor::to_vec(&battle.world).unwrap()).unwrap();
        world.read_bulk(&battle.world.bulk()).unwrap();
        assert!(world == battle.world && world.validate().is_ok(), "{objects}");
        battle.marker(CellId(objects * 31).centre());
    }
    assert!(battle.world.bulk_size() >= at_first + 80 * 448);
}

#[test]
fn fields_are_little_endian_and_in_their_places() {
    let mut bulk = vec![0; STRETCHES + 32 * 66];
    let mut put = |at: usize, bytes: &[u8]| bulk[at..][..bytes.len()].copy_from_slice(bytes);
    put(0, &[32, 0, 1, 0, 2, 0, 0, 0, 9, 0, 0, 0]);
    put(STRETCHES, &[8, 0]);
    put(STRETCHES + 2 + 4 * 2, &[0x85, 0x41, 0x07, 0x86]);
    put(JITTER + 4, &[0xff, 2, 3, 4]);
    put(FLAG_SITES + 510, &[1, 0, 0x34, 0x12]);
    let words = |words: &[i32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    put(BODIES + 40 * 3, &words(&[0x203, 1, 2, -3, 4, 5, 6]));
    put(BODIES + 40 * 3 + 28, &[1, 1, 0x35, 0x12, 8, 0, 9, 1]);
    put(POSES + 40 * 3, &words(&[0x203, 11, 12, 13, 14, 15, 16, 17, 18, 19]));
    let mut world = World::default();
    world.read_bulk(&bulk).unwrap();

    assert_eq!([cell(2, 0), cell(3, 1), CellId::OUTSIDE].map(|cell| world.grid[cell].terrain()), [2, 0, 9]);
    let cell = world.grid[cell(2, 1)];
    assert_eq!((cell.terrain(), cell.scenery(), cell.team(), cell.hit_points()), (5, 3, Team::SECOND, 3));
    assert_eq!((cell.first_object(), cell.has_mine()), (Some(Slot(7)), true));
    let jitter = world.grid.jitter_table()[1];
    assert_eq!((jitter.dx, jitter.dy, jitter.spare, jitter.variety), (-1, 2, 3, 4));
    assert_eq!(world.grid.flag_sites(Team::SECOND), [CellId(0x1234)]);

    let body = world.pool[Slot(3)];
    assert_eq!((body.id.0, body.position, body.team), (0x203, raw(1, 2, -3), Team::SECOND));
    assert_eq!([body.heading.0, body.speed.0, body.bias.0], [4, 5, 6]);
    assert_eq!((body.cell(), body.next_in_cell()), (Some(CellId(0x1234)), Some(Slot(8))));
    assert_eq!(body.parent(), Some(Slot(0x109)));

    *world.pool.kind_mut(Slot(3)) = Kind::Shadow;
    let pose = world.previous_pose(Slot(3)).unwrap();
    assert_eq!((pose.position, pose.extension), (body.position + raw(11, 12, 13), Fix(19)));
    assert_eq!([pose.heading, pose.pitch, pose.roll, pose.turn, pose.elevation], [14, 15, 16, 17, 18].map(Angle));
}
