//! Pieces of debris, and each step of their programs.

use openrf_data::cels::BRIDGE_PLANK;
use openrf_data::program::effect::{DebrisAction as Action, DebrisProgram, DebrisStep, Fall, Spin};
use openrf_data::program::model::{Face, FaceOrder, Part, PartId};
use openrf_sim::weapon::debris::{self, Burst, Picture, Script, Set};
use openrf_sim::world::List;

use crate::staging::*;

const DROP: Fall = Fall { thrown: false, vanishes: false, gravity: Fix::ONE, limit: Fix::from_int(-2) };
/// At two pixels a tick, as nearly as the outward vector is a pixel long.
const PUSH: Action =
    Action::Push { start_speed: None, speed: Fix::from_int(2), acceleration: Fix::from_int(2), least_speed: Fix::ZERO };

fn from(from: i32, action: Action) -> DebrisStep {
    DebrisStep { from, to: 100, action }
}

/// An upright square about `centre`, which lasts fifty frames of a tick each.
fn square(battle: &mut Battle, centre: Vec3, side: i32, steps: &[DebrisStep]) -> Slot {
    battle.program_mut().effects.plank_debris =
        DebrisProgram { rate: Fix::ONE, length: 50, fade_frame: 50, steps: steps.to_vec() };
    let corners = [(-1, 1), (1, 1), (1, -1), (-1, -1)].map(|(x, z)| centre + Vec3::pixels(x, 0, z) * (side / 2));
    debris::create(&mut battle.cx(), Script::Plank, Team::FIRST, MIDDLE, Picture::Plank, corners).unwrap()
}

fn piece(height: i32, steps: &[DebrisStep]) -> (Battle, Slot) {
    let mut battle = stage();
    let slot = square(&mut battle, Vec3::pixels(0, 0, height), 4, steps);
    (battle, slot)
}

fn cel_of(battle: &Battle, slot: Slot) -> Option<i32> {
    state!(battle, slot, Debris).shown_cel(&battle.data.program, battle.body(slot).team)
}

/// Something of the piece after each of its next updates.
fn course<T, const N: usize>(battle: &mut Battle, read: impl Fn(&Battle) -> T) -> [T; N] {
    std::array::from_fn(|_| {
        battle.wait(1);
        read(battle)
    })
}

#[test]
fn a_piece_knows_the_way_out_from_its_model() {
    for (centre, outward) in [
        (Vec3::pixels(3, -4, 12), raw(14_043, -18_724, 56_172)),
        (Vec3::ZERO, Vec3::ZERO),
        (Vec3::pixels(255, 0, 0), Vec3::ZERO),
    ] {
        let mut battle = stage();
        let slot = square(&mut battle, centre, 4, &[from(1, Action::Tint)]);
        let piece = state!(battle, slot, Debris);
        assert_eq!((piece.outward(), piece.corners()[0]), (outward, Vec3::pixels(-2, 0, 2)));
        assert_eq!((battle.outlive(slot), battle.position(slot)), (50, MIDDLE + centre));
    }
}

#[test]
fn an_end_goes_by_the_unscaled_progress() {
    for (end, updates) in [(7, 1), (7 << 16, 7)] {
        let (mut battle, slot) = piece(0, &[from(end, Action::End)]);
        assert_eq!(battle.outlive(slot), updates);
    }
}

#[test]
fn a_push_acts_within_its_frames() {
    let (mut battle, slot) = piece(3, &[DebrisStep { from: 2, to: 3, action: PUSH }]);
    let heights = course(&mut battle, |battle| battle.position(slot).z.0);
    assert_eq!(heights, [0x3_0000, 0x4_8000, 0x6_0000, 0x6_0000]);
}

#[test]
fn a_push_may_draw_its_speed() {
    let start_speed = Some(Fix::from_int(9));
    let acceleration = Fix::from_int(4);
    let push = Action::Push { start_speed, speed: Fix::from_int(2), acceleration, least_speed: Fix::ONE };
    let (mut battle, slot) = piece(3, &[from(1, push)]);
    assert_eq!(course(&mut battle, |battle| battle.body(slot).speed.0), [0x5_0000, 0x1_0050, 0x1_0050]);
    assert_eq!(battle.draws_made(), 1);
}

#[test]
fn a_spin_draws_its_rate_unless_it_has_only_one() {
    let spin = Spin {
        start_rate: None,
        acceleration: Angle(0x1_0000),
        least_rate: Angle(0xccc),
        greatest_rate: Angle(0x8000),
    };
    let steady = Spin { start_rate: Some(Angle(0x2_0000)), least_rate: Angle(0x8000), ..spin };
    let (mut battle, slot) = piece(0, &[from(1, Action::Yaw(spin)), from(1, Action::Tumble(steady))]);
    let poses = course(&mut battle, |battle| (battle.body(slot).heading.0, state!(battle, slot, Debris).pitch().0));
    assert_eq!((poses, battle.draws_made()), ([(48_332, 0x1_0000), (96_664, 0x1_8000)], 3));

    // The next draws are 253, 183 and an odd one.
    let slot = square(&mut battle, Vec3::ZERO, 4, &[from(0, Action::Yaw(Spin { acceleration: Angle::HALF, ..spin }))]);
    assert_eq!(battle.body(slot).heading, Angle(-(253 + 183) * 0x100 - 0xccc).wrapped());
}

#[test]
fn an_animation_returns_to_the_pieces_own_cel_unless_it_is_permanent() {
    for (permanent, last) in [(false, BRIDGE_PLANK), (true, 901)] {
        let action = Action::Animate { first_cel: 900, permanent };
        let (mut battle, slot) = piece(0, &[DebrisStep { from: 2, to: 2, action }]);
        assert_eq!(course(&mut battle, |battle| cel_of(battle, slot).unwrap()), [BRIDGE_PLANK, 900, 901, last]);
    }
}

#[test]
fn a_picture_follows_its_animation_to_other_cels_and_is_not_shown_without_it() {
    let animation = |first_cel, to| DebrisStep { from: 1, to, action: Action::Animate { first_cel, permanent: false } };
    let (mut battle, slot) = piece(0, &[animation(900, 8)]);
    battle.wait(4);
    for (step, cel) in [(animation(700, 8), Some(703)), (animation(700, 2), Some(701)), (from(1, Action::Tint), None)] {
        battle.program_mut().effects.plank_debris.steps = vec![step];
        assert_eq!(cel_of(&battle, slot), cel);
    }
}

#[test]
fn a_fall_gathers_speed_up_to_its_limit_and_stops_on_the_ground() {
    let (mut battle, slot) = piece(6, &[from(1, Action::Fall(DROP))]);
    assert_eq!(course(&mut battle, |battle| battle.position(slot).z.int()), [5, 3, 1, 0, 0]);

    let (mut battle, slot) = piece(99, &[from(1, Action::Fall(Fall { gravity: Fix::ZERO, limit: Fix::ZERO, ..DROP }))]);
    assert_eq!(course(&mut battle, |battle| (99 << 16) - battle.position(slot).z.0), [0x51e, 3 * 0x51e]);
}

#[test]
fn a_thrown_fall_takes_over_the_upward_part_of_the_push() {
    let (mut battle, slot) = piece(3, &[from(2, Action::Fall(Fall { thrown: true, ..DROP })), from(1, PUSH)]);
    assert_eq!(course(&mut battle, |battle| battle.position(slot).z.0), [0x4_8000, 0x5_0000, 0x4_8000]);
}

#[test]
fn drift_needs_a_step_that_moves_and_drag_wears_it_down() {
    let drag = from(1, Action::Drag(Vec3::pixels(1, 0, 0)));
    for (steps, end) in [(&[drag][..], MIDDLE), (&[drag, from(1, PUSH)], near(3 + 2 + 1, -4, 0))] {
        let (mut battle, slot) = piece(0, steps);
        *state!(mut battle, slot, Debris).drift_mut() = Vec3::pixels(3, -1, 0);
        battle.wait(4);
        assert_eq!(battle.position(slot), end);
    }
}

#[test]
fn a_settled_piece_is_never_updated_again() {
    let (mut battle, slot) = piece(3, &[from(1, PUSH), from(90, Action::Settle { height: Fix::from_int(6) })]);
    assert_eq!(battle.wait_until(9, |battle| battle.world.pool.is_on(slot, List::Inactive)), 3);
    battle.wait(100);
    assert_eq!((every!(battle, Debris), battle.position(slot)), (vec![slot], MIDDLE));
    assert_eq!(battle.body(slot).bias, Fix(-0x190_0000));
}

#[test]
fn a_piece_crumples_flat_and_may_then_vanish() {
    for (vanishes, updates) in [(true, 4), (false, 50)] {
        let (mut battle, slot) = piece(4, &[from(1, Action::Crumple(Fall { vanishes, ..DROP }))]);
        let edges = course(&mut battle, |battle| [0, 2].map(|at| state!(battle, slot, Debris).corners()[at].z.int()));
        assert_eq!(edges, [[2, -2], [2, -1], [1, 0]]);
        assert_eq!(3 + battle.outlive(slot), updates);
    }
}

#[test]
fn a_landing_raises_dust_or_a_splash_by_size() {
    use RootExplosion::*;
    for (ground, side, explodes_on_land, expected) in [
        (0, 4, true, Some(SmallDust)),
        (73, 4, true, Some(RoadDust)),
        (0, 4, false, None),
        (terrain::SHALLOW_WATER, 16, false, Some(SmallSplash)),
        (terrain::DEEP_WATER, 18, false, Some(Splash)),
        (terrain::DEEP_WATER, 28, false, Some(Splash)),
        (terrain::DEEP_WATER, 30, false, Some(BigSplash)),
    ] {
        let mut battle = stage();
        battle.world.grid[HERE].set_terrain(ground);
        let steps = [from(1, Action::Land { explodes_on_land }), from(1, Action::Fall(DROP))];
        let slot = square(&mut battle, Vec3::pixels(0, 0, 3), side, &steps);
        assert_eq!(battle.outlive(slot), if expected.is_some() { 3 } else { 50 });
        assert_eq!(battle.blasts(), Vec::from_iter(expected.map(Blast::Root)));
    }
}

#[test]
fn a_flying_piece_makes_six_draws_in_its_third_frame() {
    let mut battle = stage();
    let corners = [Vec3::pixels(5, 0, 40); 4];
    let slot =
        debris::create(&mut battle.cx(), Script::Face(Set::IN_AIR, 2), Team::FIRST, MIDDLE, Picture::Plank, corners)
            .unwrap();
    battle.tick_until(slot, |battle| battle.draws_made() > 0);
    assert_eq!((state!(battle, slot, Debris).progress().int(), battle.draws_made()), (3, 6));
}

/// Bursts a part with five faces, whose classes are 0, 1, 2, 3 and 1, by a set that has no program for class 3.
fn burst(order: FaceOrder, vertices: usize) -> Vec<(i32, Vec3)> {
    let mut battle = stage();
    let face = |(cel, debris_class)| Face { cel, debris_class, adds_variant: cel == 40, ..Face::default() };
    let faces = [(0, 0), (10, 1), (20, 2), (30, 3), (40, 1)].map(face).to_vec();
    let vertices = vec![Vec3::pixels(0, -8, 0); vertices];
    let offset = Vec3::pixels(0, 1, 2);
    let tables = battle.program_mut();
    tables.effects.tower_gun_debris[2] = None;
    tables.models.roots[RootModel::Drone as usize] = Some(PartId(0));
    tables.models.parts[0] = Part { faces, order, vertices, offset, ..Part::default() };
    let burst =
        Burst { set: Set::TowerGun, team: Team::SECOND, position: MIDDLE, heading: Angle::EAST, pitch: Angle::ZERO };
    debris::burst(&mut battle.cx(), Model::Root(RootModel::Drone), 0, burst, |_| Vec3::ZERO);
    let describe = |slot| (cel_of(&battle, slot).unwrap(), battle.position(slot));
    every!(battle, Debris).into_iter().map(describe).collect()
}

#[test]
fn a_burst_sheds_the_faces_that_have_a_program_in_their_order() {
    let lists = std::array::from_fn(|octant| if octant == 2 { vec![2, 0, 1] } else { vec![4] });
    assert_eq!(burst(FaceOrder::Culled, 64), [10, 20, 41].map(|cel| (cel, near(8, 1, 2))));
    let ordered = |sheds_debris| FaceOrder::Ordered { lists: lists.clone(), sheds_debris };
    assert_eq!(burst(ordered(true), 1), [20, 10].map(|cel| (cel, near(8, 1, 2))));
    assert_eq!([burst(ordered(false), 1), burst(FaceOrder::Culled, 0), burst(FaceOrder::Culled, 65)], [[]; 3]);
}
