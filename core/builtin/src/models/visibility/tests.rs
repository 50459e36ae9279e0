use super::*;
use crate::models::objects::{enemies, fittings, helicopter, jeep, msv, tank};
use crate::models::{BlockSkins, Draw, billboard, cel, scenery};

const NORTH: u8 = 0;
const WEST: u8 = 1;
const EAST: u8 = 2;
const SOUTH: u8 = 3;
const TOP: u8 = 4;

fn cube() -> Part {
    Part::new(Draw::Fixed).block(BlockSkins::new(cel(1), cel(2)), [-8.0, -8.0, 0.0], [8.0, 8.0, 16.0])
}

/// As the engine decides it.
fn is_drawn(part: &Part, test: Option<FacingTest>, camera: Camera, place: [f32; 2]) -> bool {
    test.is_none_or(|test| {
        let along = |vertex: u8| camera.project(part.vertices[usize::from(vertex)], place)[test.axis as usize];
        along(test.a) <= along(test.b)
    })
}

fn area_of(part: &Part, face: &Face, camera: Camera, place: [f32; 2]) -> f32 {
    area(part.corners(face).map(|corner| camera.project(corner, place)))
}

/// The parts of scenery whose faces are chosen by tests, each with its scenery's number.
fn standing_parts() -> impl Iterator<Item = (u8, Part)> {
    let models = (0..91).filter_map(|number| Some((number, scenery::model(number)?)));
    models
        .flat_map(|(number, model)| model.parts.into_iter().map(move |part| (number, part)))
        .filter(|(_, part)| !part.ordered)
}

#[test]
fn a_block_shows_only_the_walls_that_face_the_camera() {
    let cube = cube();
    let shown_at = |camera, place| -> Vec<u8> {
        (0..5)
            .filter(|&face| is_drawn(&cube, cube.facing_test(&cube.faces[usize::from(face)]), camera, place))
            .collect()
    };
    for camera in [DRIVING, AT_REST] {
        assert_eq!(shown_at(camera, [0.0, 0.0]), [SOUTH, TOP]);
        assert_eq!(shown_at(camera, [90.0, -40.0]), [WEST, SOUTH, TOP]);
        assert_eq!(shown_at(camera, [-90.0, 40.0]), [EAST, SOUTH, TOP]);
    }
    for camera in [OVER_A_WRECK, AT_A_LAUNCH] {
        assert_eq!(shown_at(camera, [0.0, 4.0]), [TOP]);
        assert_eq!(shown_at(camera, [90.0, -40.0]), [WEST, SOUTH, TOP]);
        assert_eq!(shown_at(camera, [-90.0, 40.0]), [NORTH, EAST, TOP]);
    }
}

#[test]
fn far_walls_come_before_near_ones() {
    for (octant, far, near) in [(0, NORTH, SOUTH), (2, WEST, EAST), (4, SOUTH, NORTH), (6, EAST, WEST)] {
        let order = cube().face_order(octant);
        let place = |face| order.iter().position(|&other| other == face);
        assert!(place(far) < place(near) && place(far) < place(TOP), "octant {octant}: {order:?}");
    }
}

/// No comparison is exact for a face that slopes or stands diagonally. Towers lose most, when seen from above.
#[test]
fn no_camera_loses_much_of_any_scenery() {
    for (number, part) in standing_parts() {
        let tests: Vec<_> = part.faces.iter().map(|face| part.facing_test(face)).collect();
        for (camera, place) in CAMERAS.into_iter().flat_map(|camera| camera.places().map(move |place| (camera, place)))
        {
            let fronts = part.faces.iter().map(|face| area_of(&part, face, camera, place).max(0.0));
            let lost = fronts.clone().zip(&tests).filter(|(_, test)| !is_drawn(&part, **test, camera, place));
            let (lost, all) = (lost.map(|(area, _)| area).sum::<f32>(), fronts.sum::<f32>());
            assert!(lost <= 0.08 * all, "scenery {number} loses {lost} of {all} at {place:?} to {camera:?}");
        }
    }
}

#[test]
fn scenery_has_as_much_north_side_as_south() {
    for (number, part) in standing_parts() {
        let southwards = part.faces.iter().filter(|face| face.one_sided).map(|face| {
            let [a, b, c, d] = part.corners(face);
            cross(minus(c, a), minus(d, b))[1]
        });
        assert!(southwards.sum::<f32>() < 1.0, "scenery {number} is open to the north");
    }
}

#[test]
fn the_shaft_has_a_wall_on_every_side() {
    let lift = fittings::lift();
    let shaft = &lift.parts[0];
    let walls = shaft.faces.iter().filter(|face| shaft.corners(face).iter().any(|corner| corner[2] < 0.0));
    let shown = |face: &&Face| {
        is_drawn(shaft, shaft.facing_test(face), AT_A_LAUNCH, [0.0; 2])
            && area_of(shaft, face, AT_A_LAUNCH, [0.0; 2]) > 0.0
    };
    assert_eq!(walls.filter(shown).count(), 4);
}

#[test]
fn from_above_little_of_a_vehicle_is_drawn_out_of_order() {
    let vehicles = [tank::models(), jeep::models(), msv::models(), helicopter::models()];
    let parts = vehicles.into_iter().flat_map(|forms| [forms.intact, forms.wreck]).flat_map(|model| model.parts);
    for (number, part) in parts.chain([tank::turret(), enemies::drone()]).filter(|part| part.ordered).enumerate() {
        for octant in 0..8 {
            let (order, hidden) = (part.face_order(octant), part.hidden_areas(&[AT_A_LAUNCH.direction_from(0.0)]));
            let shows_through = |(at, &face): (usize, &u8)| -> u32 {
                order[..at].iter().map(|&earlier| hidden[usize::from(face)][usize::from(earlier)]).sum()
            };
            let wrong: u32 = order.iter().enumerate().map(shows_through).sum();
            let all: u32 = hidden.iter().flatten().sum();
            // A face of 16 samples and 8 square pixels comes to about this.
            assert!(wrong <= 1000 + all / 20, "part {number} in octant {octant}: {wrong} of {all}");
        }
    }
}

#[test]
fn a_billboard_keeps_its_size_in_play_and_most_of_it_from_above() {
    let shown = |camera: Camera| area(billboard([-5.0, 5.0], [10.0; 2]).map(|corner| camera.project(corner, [0.0; 2])));
    assert!([DRIVING, AT_REST].into_iter().all(|camera| (shown(camera) - 100.0).abs() < 1.0));
    assert!([OVER_A_WRECK, AT_A_LAUNCH].into_iter().all(|camera| shown(camera) > 80.0));
}

#[test]
fn a_carried_flag_shows_from_above() {
    let flag = fittings::carried_flag();
    assert!(area_of(&flag, &flag.faces[0], AT_A_LAUNCH, [0.0; 2]).abs() > 100.0);
}
