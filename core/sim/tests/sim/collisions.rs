//! Shapes, and what meets what.

use openrf_data::program::shape::{Bounds, Form, ShapePart};
use openrf_sim::World;
use openrf_sim::collision::{Placed, Shape, Water, segments_meet};
use openrf_sim::vehicle;

use crate::fixture::*;

fn point(x: i32, y: i32) -> Vec3 {
    Vec3::pixels(x, y, 0)
}

fn part(form: Form, least: i32, most: i32) -> ShapePart {
    let (least, most) = (Fix::from_int(least), Fix::from_int(most));
    let bounds = Bounds { west: least, north: least, east: most, south: most };
    ShapePart { form, layer: 1, mask: 1, high: Fix::from_int(10), bounds, ..ShapePart::default() }
}

fn polygon(corners: &[(i32, i32)], reach: i32) -> ShapePart {
    let vertices = corners.iter().map(|&(x, y)| point(x, y)).collect();
    part(Form::Polygon { vertices, edges: (0..corners.len() as u8).collect() }, -reach, reach)
}

fn hull() -> ShapePart {
    polygon(&[(-8, -12), (8, -12), (8, 12), (-8, 12)], 15)
}

/// Which part of `other`, standing at (528, 528), the asker hits.
fn hit(asker: &[ShapePart], position: Vec3, heading: Angle, other: &[ShapePart]) -> Option<usize> {
    thread_local!(static WORLD: World = World::default());
    let asker = Placed { shape: Shape::Stored(asker), position, heading };
    let other = Placed::upright(Shape::Stored(other), point(528, 528));
    WORLD.with(|world| world.first_hit(asker, other)).map(|hit| hit.other_index)
}

/// The least and the greatest whole x at which it does, level with it.
fn reach(asker: ShapePart, heading: Angle, other: ShapePart) -> Option<(i32, i32)> {
    let asker = [asker];
    let other = [other];
    let hits: Vec<_> = (480..580).filter(|&x| hit(&asker, point(x, 528), heading, &other).is_some()).collect();
    Some((*hits.first()?, *hits.last()?))
}

#[test]
fn segments_meet_in_whole_pixels() {
    let upright = |x| [-5, 5].map(|y| Vec3::new(Fix(x), Fix::from_int(y), Fix::ZERO));
    let meets = [0xa_0000, 0xa_e666, 0xb_0000].map(|x| segments_meet([point(0, 0), point(10, 0)], upright(x)));
    assert_eq!(meets, [true, true, false]);
    let short = [point(5, 0), Vec3::new(Fix(0x5_8000), Fix::HALF, Fix::ZERO)];
    assert!(segments_meet(short, [point(0, 100), point(10, 100)]));
}

#[test]
fn a_hull_turns_but_a_box_does_not() {
    for (steps, span) in [(0, (504, 551)), (8, (498, 558)), (16, (500, 555))] {
        assert_eq!(reach(hull(), Angle::from_steps(steps), part(Form::Box, -16, 15)), Some(span));
        assert_eq!(reach(part(Form::Box, -4, 4), Angle::from_steps(steps), part(Form::Box, -16, 15)), Some((508, 547)));
    }
}

#[test]
fn each_pair_of_forms_has_its_reach() {
    let dot = || part(Form::Point, 0, 0);
    let block = || part(Form::Box, -4, 4);
    let resting_shot = part(Form::Swept { ends: [point(50, 0), Vec3::ZERO] }, -50, 50);
    let cases = [
        (dot(), dot(), None),
        (dot(), block(), Some((524, 532))),
        (block(), dot(), Some((524, 532))),
        (resting_shot, block(), Some((524, 532))),
        (dot(), hull(), Some((521, 535))),
        (hull(), dot(), Some((521, 535))),
        (block(), hull(), Some((516, 540))),
        (hull(), hull(), Some((512, 544))),
        (block(), part(Form::Inert, -4, 4), None),
    ];
    for (index, (asker, other, span)) in cases.into_iter().enumerate() {
        assert_eq!(reach(asker, Angle::NORTH, other), span, "case {index}");
    }
}

#[test]
fn a_polygon_need_not_be_convex() {
    let notched = [polygon(&[(-16, -16), (0, -6), (16, -16), (16, 16), (-16, 16)], 16)];
    let holds = |x, y| hit(&[part(Form::Point, 0, 0)], point(528 + x, 528 + y), Angle::NORTH, &notched).is_some();
    assert_eq!([holds(1, -10), holds(-14, -10), holds(1, 10)], [false, true, true]);
}

#[test]
fn parts_are_met_by_height_and_only_if_the_first_ones_agree() {
    let crown = ShapePart { low: Fix::from_int(18), high: Fix::from_int(21), ..part(Form::Box, -8, 8) };
    let mut tree = [part(Form::Box, -2, 2), crown];
    let dot = [ShapePart { high: Fix::ZERO, ..part(Form::Point, 0, 0) }];
    let at = |tree: &[ShapePart], x, z| hit(&dot, Vec3::pixels(x, 528, z), Angle::NORTH, tree);
    let hits = [(528, 10), (533, 10), (528, 11), (533, 18), (533, 21), (533, 22)].map(|(x, z)| at(&tree, x, z));
    assert_eq!(hits, [Some(0), None, None, Some(1), Some(1), None]);
    tree[0].layer = 2;
    assert_eq!(at(&tree, 533, 18), None);
}

#[test]
fn a_blocked_move_is_undone() {
    let mut battle = Battle::field();
    battle.place(23, cell(66, 64), Team::SECOND);
    let tank = battle.ready(VehicleKind::Tank, OPEN_GROUND, Angle::EAST);
    assert!(!battle.cx().move_by(tank, point(40, 0)));
    assert_eq!((battle.body(tank).position, battle.body(tank).cell()), (OPEN_GROUND, Some(cell(64, 64))));
    assert!(!battle.world.moving);
    assert!(battle.cx().move_by(tank, point(20, 0)));
    assert!(battle.world.moving);
}

#[test]
fn the_first_row_is_missed_from_exactly_one_cell_down() {
    let mut battle = Battle::field();
    battle.place(23, cell(64, 0), Team::SECOND);
    let tank = battle.ready(VehicleKind::Tank, point(2064, 32), Angle::NORTH);
    assert!(!battle.cx().is_blocked(tank));
    battle.put(tank, point(2064, 33));
    assert!(battle.cx().is_blocked(tank));
}

#[test]
fn vehicles_block_each_other_on_the_map_and_across_its_edge() {
    for (own, other) in [(2000, 2020), (5, -15), (-15, 5), (4090, 4110), (-200, -180)] {
        let mut battle = Battle::duel();
        let tank = battle.spawn(Team::FIRST, VehicleKind::Tank, point(own, 2064), Angle::EAST);
        let enemy = battle.spawn(Team::SECOND, VehicleKind::Tank, point(other, 2064), Angle::EAST);
        assert!(battle.cx().is_blocked(tank), "{own}");
        assert_eq!(battle.vehicle_state().bumped_object(), Some(battle.body(enemy).id));
    }
}

#[test]
fn water_goes_by_terrain_height_and_decks() {
    let mut battle = Battle::field();
    let mut water = |terrain, scenery, offset| {
        battle.world.grid[cell(64, 64)].set_terrain(terrain);
        battle.world.grid[cell(64, 64)].set_scenery(scenery);
        battle.world.water_at(program(), OPEN_GROUND + offset)
    };
    let dry = Water::Dry;
    let shallow = Water::Shallow;
    let deep = Water::Deep;
    let plain = [0, 1, 2, 3, 24, 39, 52, 127].map(|terrain| water(terrain, 0, Vec3::ZERO));
    assert_eq!(plain, [dry, shallow, deep, dry, shallow, shallow, dry, dry]);
    assert_eq!([1, 2].map(|z| water(2, 0, Vec3::pixels(0, 0, z))), [deep, dry]);
    assert_eq!([74, 75, 76].map(|scenery| water(2, scenery, Vec3::ZERO)), [dry, dry, deep]);
    assert_eq!([8, 9].map(|x| water(40, 0, point(x, 0))), [shallow, deep]);
    // One polygon serves four coasts by turning, and four more by changing its sense.
    let sides = [point(1, -14), point(14, 1), point(1, 14), point(-14, 1)];
    for (side, (wet_inside, dry_inside)) in [(5, 7), (11, 13), (10, 12), (4, 6)].into_iter().enumerate() {
        let ends = [sides[side], sides[(side + 2) % 4]];
        assert_eq!(ends.map(|end| water(wet_inside, 0, end)), [shallow, dry]);
        assert_eq!(ends.map(|end| water(dry_inside, 0, end)), [dry, shallow]);
    }
    assert_eq!(battle.world.water_at(program(), point(-5, 100)), dry);
}

#[test]
fn a_mover_that_sets_others_moving_and_is_then_blocked_ends_up_where_they_began() {
    let mut battle = Battle::field();
    battle.place(49, cell(66, 64), Team::FIRST);
    let tank = battle.ready(VehicleKind::Tank, OPEN_GROUND, Angle::EAST);
    let wreck = vehicle::kill(&mut battle.cx(), tank).unwrap();
    battle.cx().destroy_pending();
    assert!(!battle.cx().move_by(wreck, point(40, 0)));
    assert_eq!(battle.body(wreck).cell(), Some(cell(66, 64)));
}

#[test]
fn a_negative_radius_misses_the_neighbouring_cells() {
    for (radius, is_blocked) in [(1, true), (-20, false)] {
        let mut battle = Battle::field();
        let model = usize::from(program().vehicle(VehicleKind::Tank).model.unwrap().0);
        battle.program_mut().models.parts[model].radius = Fix::from_int(radius);
        battle.place(24, cell(65, 65), Team::FIRST);
        let tank = battle.spawn(Team::FIRST, VehicleKind::Tank, OPEN_GROUND + Vec3::pixels(14, 14, 0), Angle::NORTH);
        assert_eq!(battle.cx().is_blocked(tank), is_blocked);
    }
}
