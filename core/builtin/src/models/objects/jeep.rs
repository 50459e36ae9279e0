//! The jeep: small and open, with its driver on show and wheels that fold out to swim.

use super::{BODY_BIAS, Profile, SPLAY, VehicleModels, crosswise, hulk, sinking, wading, with_shadow};
use crate::models::slots::*;
use crate::models::{BlockSkins, Depth, Draw, Part, Point};

pub const PROFILE: &Profile = &[[-9.0, 0.0], [-9.0, 4.8], [-2.5, 4.8], [8.5, 4.8], [8.5, 0.0]];
pub const FLANK: [f32; 2] = [18.0, 4.8];
const HALF_WIDTH: f32 = 5.0;
/// The square of water round a swimming jeep, and the end of its trail.
pub const BOAT_VERTICES: [Point; 6] = [
    [-13.0, -14.0, 0.0],
    [13.0, -14.0, 0.0],
    [13.0, 13.0, 0.0],
    [-13.0, 13.0, 0.0],
    [13.0, 38.0, 0.0],
    [-13.0, 38.0, 0.0],
];

/// Distance from the centre line and height of the top of the wheels, then of their bottom, by eighths of folding.
pub fn wheel_fold(eighths: u8) -> [[f32; 2]; 2] {
    let folded = f32::from(eighths) / 8.0;
    let (sin, cos) = libm::sincosf(folded * std::f32::consts::FRAC_PI_2);
    // They swing out flat and grow, since the camera sees a level thing at half its depth.
    let (top, size) = ([HALF_WIDTH - 0.2 + 1.7 * folded, 4.6 - 1.6 * folded], 4.6 + 2.0 * folded);
    // On land they lie against the sloping flanks.
    [top, [top[0] + size * (sin + SPLAY * cos), top[1] - size * cos]]
}

/// A block from the shoulders up, which shows from every side and from above.
fn driver(body: Part, skins: BlockSkins) -> Part {
    body.tapered_block(skins, [-3.8, -0.2, 4.8], [-0.2, 2.8, 9.0], [0.6, 0.3])
}

fn body(draw: Draw, eighths_folded: u8) -> Part {
    let skins = [
        JEEP_GRILLE.varied().debris(2),
        JEEP_BONNET.varied().debris(1),
        JEEP_TUB.varied().debris(1),
        JEEP_TAIL.varied().debris(2),
    ];
    let [[top_x, top_z], [low_x, low_z]] = wheel_fold(eighths_folded);
    let wheels = [-1.0, 1.0].map(|side| {
        [
            [top_x * side, -9.0, top_z],
            [top_x * side, 9.0, top_z],
            [low_x * side, 9.0, low_z],
            [low_x * side, -9.0, low_z],
        ]
    });
    let windscreen = [[-4.3, -1.7, 8.4], [4.3, -1.7, 8.4], [4.6, -2.5, 4.8], [-4.6, -2.5, 4.8]];
    let body = Part::new(draw)
        .depth(Depth::GroundVehicle)
        .bias(BODY_BIAS)
        .ordered()
        .extrusion(PROFILE, HALF_WIDTH, &skins, JEEP_SIDE.varied().debris(2), FLANK)
        .quad(JEEP_WINDSCREEN.varied(), windscreen)
        .quad(JEEP_HOOP.varied(), crosswise(4.2, [-4.6, 4.6], [4.8, 9.6]));
    let all_round = BlockSkins::new(DRIVER_SIDE.varied(), DRIVER_HELMET.varied());
    let mut body = driver(body, BlockSkins { north: DRIVER_FRONT.varied(), south: DRIVER_BACK.varied(), ..all_round })
        .padded(36)
        .vertices(wheels.into_iter().flatten())
        .face(TYRES.still().debris(2), [36, 37, 38, 39])
        .face(TYRES.still().debris(2), [40, 41, 42, 43]);
    // The engine rolls faces 9 and 10, if there are at most 16 with the float.
    body.faces[9..].rotate_right(2);
    body
}

/// The body on its float, which inflates as the wheels fold.
pub fn afloat() -> Part {
    body(Draw::Turned, 8).vertices(BOAT_VERTICES.into_iter().take(4)).face(BOAT_FLOAT.still(), [44, 45, 46, 47])
}

pub fn boat_wake() -> Part {
    Part::new(Draw::Turned)
        .vertices(BOAT_VERTICES)
        .face(BOAT_WASH.varied(), [0, 1, 2, 3])
        .face(BOAT_TRAIL.varied(), [3, 2, 4, 5])
}

pub fn models() -> VehicleModels {
    let intact = with_shadow(body(Draw::Jeep, 0), JEEP_SHADOW, [14.0, 21.0]);
    let shell = [body(Draw::Turned, 0)];
    VehicleModels {
        wading: wading(&intact, Draw::JeepWake, Depth::JeepWake, 12.0),
        sinking: sinking(
            &[(SINKING_JEEP_SIDE, SINKING_JEEP_DECK, [-HALF_WIDTH, -9.0, 0.0], [HALF_WIDTH, 8.5, 4.8])],
            |body| driver(body, BlockSkins::new(SINKING_DRIVER.varied(), SINKING_DRIVER.varied())),
        ),
        wreck: hulk(&shell, 0.75),
        scattered: hulk(&shell, 0.3),
        intact,
    }
}
