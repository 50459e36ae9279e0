//! The bulk data of a savestate lies where docs/saves.md says.

use openrf_sim::World;

use crate::staging::*;

const JITTER: usize = 65_540;
const FLAG_SITES: usize = 66_564;
const BODIES: usize = 67_584;
const POSES: usize = 88_064;

fn bulk_of(world: &World) -> Vec<u8> {
    let mut bulk = vec![0; World::BULK_SIZE];
    world.write_bulk(&mut bulk);
    bulk
}

#[test]
fn every_byte_is_read_and_written_back() {
    let bulk: Vec<u8> = (0..108_544_u32).map(|at| crc32fast::hash(&at.to_le_bytes()) as u8).collect();
    let mut world = World::default();
    world.read_bulk(&bulk);
    assert!(bulk_of(&world) == bulk);
}

#[test]
fn fields_are_little_endian_and_in_their_places() {
    let mut bulk = bulk_of(&World::default());
    let mut put = |at: usize, bytes: &[u8]| bulk[at..][..bytes.len()].copy_from_slice(bytes);
    put(4 * (128 + 2), &[0x85, 0x41, 0x07, 0x86]);
    put(JITTER + 4, &[0xff, 2, 3, 4]);
    put(FLAG_SITES + 510, &[1, 0, 0x34, 0x12]);
    let words = |words: &[i32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    put(BODIES + 40 * 3, &words(&[0x203, 1, 2, -3, 4, 5, 6]));
    put(BODIES + 40 * 3 + 28, &[1, 1, 0x35, 0x12, 8, 0, 9, 1]);
    put(POSES + 40 * 3, &words(&[0x203, 11, 12, 13, 14, 15, 16, 17, 18, 19]));
    let mut world = World::default();
    world.read_bulk(&bulk);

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
