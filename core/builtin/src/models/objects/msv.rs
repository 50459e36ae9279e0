//! The support vehicle: a half-track with a tall cab and three rockets on its back.

use super::{BODY_BIAS, Profile, VehicleModels, crosswise, hulk, sinking, wading, with_shadow};
use crate::models::slots::*;
use crate::models::{Depth, Draw, Part, Point, cel};

pub const PROFILE: &Profile =
    &[[-12.0, 0.0], [-12.0, 5.6], [-9.6, 9.6], [-3.5, 9.6], [-3.0, 5.2], [12.0, 5.2], [11.5, 0.0]];
pub const FLANK: [f32; 2] = [25.0, 9.6];
pub const LAUNCHER_PIVOT: Point = [0.0, 6.0, 12.0];
/// The tray and then the rockets, relative to the pivot. The engine slides the rockets' noses during a reload.
pub const LAUNCHER_VERTICES: [Point; 8] = [
    [-6.0, -6.0, -3.0],
    [6.0, -6.0, -3.0],
    [6.0, 6.5, -3.0],
    [-6.0, 6.5, -3.0],
    [-6.0, -6.0, 0.0],
    [6.0, -6.0, 0.0],
    [6.0, 6.5, 0.0],
    [-6.0, 6.5, 0.0],
];

fn body() -> Part {
    let skins = [
        MSV_GRILLE.varied().debris(2),
        MSV_WINDSCREEN.varied(),
        MSV_ROOF.varied().debris(1),
        MSV_CAB_BACK.varied(),
        MSV_BED.varied().debris(1),
        MSV_TAIL.varied().debris(2),
    ];
    let launcher = LAUNCHER_VERTICES.map(|point| [0, 1, 2].map(|axis| point[axis] + LAUNCHER_PIVOT[axis]));
    Part::new(Draw::Msv)
        .depth(Depth::GroundVehicle)
        .bias(BODY_BIAS)
        .ordered()
        .extrusion(PROFILE, 7.0, &skins, MSV_SIDE.varied().debris(2), FLANK)
        .quad(MSV_PEDESTAL.varied(), crosswise(2.0, [-6.0, 6.0], [5.2, 9.0]))
        .quad(MSV_PEDESTAL.varied(), crosswise(10.0, [-6.0, 6.0], [5.2, 9.0]))
        .padded(44)
        .vertices(launcher)
        .face(MSV_TRAY.varied().debris(1), [44, 45, 46, 47])
        .face(MSV_RACK_SIDE.varied(), [48, 51, 47, 44])
        .face(MSV_RACK_SIDE.varied(), [49, 50, 46, 45])
        .face(cel(MSV_ROCKETS.first + 2), [48, 49, 50, 51])
}

pub fn models() -> VehicleModels {
    let intact = with_shadow(body(), TRACKED_SHADOW, [19.0, 28.0]);
    let mut chassis = body();
    chassis.faces.truncate(PROFILE.len() + 1);
    VehicleModels {
        wading: wading(&intact, Draw::Turned, Depth::Wake, 16.0),
        sinking: sinking(
            &[
                (SINKING_TRACKS, SINKING_MSV_DECK, [-7.0, -3.0, 0.0], [7.0, 12.0, 5.2]),
                (SINKING_CAB, SINKING_MSV_ROOF, [-7.0, -11.5, 0.0], [7.0, -3.0, 9.6]),
            ],
            |body| body.flat(SINKING_ROCKETS.varied(), [-6.0, 0.0], [6.0, 12.5], 10.0),
        ),
        wreck: hulk(&[body()], 0.75),
        scattered: hulk(&[chassis], 0.3),
        intact,
    }
}
