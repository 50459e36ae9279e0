//! The tank: a low, wide hull under a six-sided turret.

use super::{BODY_BIAS, Profile, VehicleModels, hulk, sinking, wading, with_shadow};
use crate::models::slots::*;
use crate::models::{Depth, Draw, Part, Point};

pub const PROFILE: &Profile = &[[-10.0, 0.0], [-11.5, 3.4], [-6.5, 5.5], [11.0, 5.5], [10.5, 0.0]];
pub const FLANK: [f32; 2] = [24.0, 5.5];
pub const BARREL_PIVOT: Point = [0.0, -5.25, 7.0];
/// A three-sided tube, relative to the pivot: left, top and right at the root, the same at the muzzle, and the bore.
pub const BARREL_VERTICES: [Point; 7] = [
    [-1.2, 0.5, -0.4],
    [0.0, 0.5, 1.4],
    [1.2, 0.5, -0.4],
    [-1.1, -10.0, -0.4],
    [0.0, -10.0, 1.3],
    [1.1, -10.0, -0.4],
    [0.0, -10.0, -1.0],
];

fn hull() -> Part {
    let skins = [
        TANK_NOSE.varied(),
        TANK_GLACIS.varied().debris(1),
        TANK_DECK.varied().debris(1),
        TANK_TAIL.varied().debris(2),
    ];
    let hull = Part::new(Draw::Tank).depth(Depth::GroundVehicle).bias(BODY_BIAS).ordered();
    hull.extrusion(PROFILE, 8.0, &skins, TANK_SIDE.varied().debris(2), FLANK)
}

fn barrel() -> [Point; 7] {
    BARREL_VERTICES.map(|point| [0, 1, 2].map(|axis| point[axis] + BARREL_PIVOT[axis]))
}

pub fn turret() -> Part {
    // Both rings run clockwise from the left of the gun.
    let ring = |[front, waist, back]: [Point; 3]| {
        let left = |[x, y, z]: Point| [-x, y, z];
        [left(front), front, waist, back, left(back), left(waist)]
    };
    let foot = ring([[2.8, -5.8, 5.5], [6.0, -1.8, 5.5], [5.0, 6.0, 5.5]]);
    let roof = ring([[2.2, -5.0, 9.0], [4.6, -1.4, 9.8], [4.0, 5.4, 9.8]]);

    Part::new(Draw::Turned)
        .ordered()
        .vertices(foot.into_iter().chain(roof))
        .padded(15)
        .vertices(barrel())
        .face(TURRET_END.varied(), [7, 6, 0, 1])
        .face(TURRET_CHEEK.varied(), [7, 8, 2, 1])
        .face(TURRET_CHEEK.varied(), [6, 11, 5, 0])
        .face(TURRET_SIDE.varied(), [8, 9, 3, 2])
        .face(TURRET_SIDE.varied(), [11, 10, 4, 5])
        .face(TURRET_END.varied(), [10, 9, 3, 4])
        .face(TURRET_BROW.varied(), [6, 7, 8, 11])
        .face(TURRET_ROOF.varied(), [11, 8, 9, 10])
        .face(BARREL.varied(), [19, 16, 15, 18])
        .face(BARREL.varied(), [19, 16, 17, 20])
        .face(MUZZLE.varied(), [19, 20, 21, 18])
}

/// The turret knocked askew, for the wreck.
fn toppled_turret() -> Part {
    let mut turret = turret();

    for [x, y, z] in &mut turret.vertices {
        (*x, *y) = (*x * 0.8 - *y * 0.6 + 1.0, *x * 0.6 + *y * 0.8 + 1.0);
        *z += (*y * 0.12).max(-1.5) + 0.7;
    }
    turret
}

pub fn models() -> VehicleModels {
    let intact = with_shadow(hull(), TRACKED_SHADOW, [20.0, 27.0]);
    VehicleModels {
        wading: wading(&intact, Draw::Turned, Depth::Wake, 16.0),
        sinking: sinking(
            &[
                (SINKING_TRACKS, SINKING_TANK_DECK, [-8.0, -11.0, 0.0], [8.0, 11.0, 5.5]),
                (SINKING_TURRET, SINKING_TANK_ROOF, [-4.8, -4.8, 5.5], [4.8, 5.5, 9.8]),
            ],
            |body| {
                let ([left, top, right, left_tip, tip, right_tip, _], skin) = (barrel(), SINKING_BARREL.varied());
                body.quad(skin, [tip, top, left, left_tip]).quad(skin, [tip, top, right, right_tip])
            },
        ),
        wreck: hulk(&[hull(), toppled_turret()], 0.8),
        scattered: hulk(&[hull()], 0.35),
        intact,
    }
}
