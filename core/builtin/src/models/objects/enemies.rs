//! The drone, the submarine and the soldiers.

use super::{WATER_BIAS, mat};
use crate::art::polar;
use crate::models::slots::*;
use crate::models::{BlockSkins, Draw, Part, Point, Skin, billboard, cel};

/// One canted plate for each gun, so that it shows from every side.
pub const DRONE_GUNS: [Point; 8] = [
    [-6.8, -15.0, 0.8],
    [-6.8, 2.0, 0.8],
    [-9.2, 2.0, -1.6],
    [-9.2, -15.0, -1.6],
    [6.8, -15.0, 0.8],
    [6.8, 2.0, 0.8],
    [9.2, 2.0, -1.6],
    [9.2, -15.0, -1.6],
];
pub const DRONE_ROTOR_VERTICES: [Point; 6] = [
    [-11.0, -11.0, 1.4],
    [11.0, -11.0, 1.4],
    [11.0, 0.0, 1.4],
    [-11.0, 0.0, 1.4],
    [11.0, 11.0, 1.4],
    [-11.0, 11.0, 1.4],
];

/// A one-eyed pod in the middle of a ducted fan.
pub fn drone() -> Part {
    let side = DRONE_SIDE.varied().debris(2);
    let pod =
        BlockSkins { north: DRONE_FACE.varied().debris(2), ..BlockSkins::new(side, DRONE_TOP.varied().debris(1)) };
    let duct = |eighth: u8, z: f32| {
        let (x, y) = polar((0.0, 0.0), 12.6, (f32::from(eighth % 8) + 0.5) / 8.0);
        [x, y, z]
    };
    let guns = Part::new(Draw::Drone)
        .bias(14.0)
        .ordered()
        .vertices(DRONE_GUNS)
        .face(DRONE_GUN.still().debris(2), [0, 1, 2, 3])
        .face(DRONE_GUN.still().debris(2), [4, 5, 6, 7]);
    // The duct's wall is all that shows when the drone banks edge-on to the camera.
    let wall = |at| [duct(at, 2.0), duct(at + 1, 2.0), duct(at + 1, -2.5), duct(at, -2.5)];
    (0..8)
        .fold(guns, |part, eighth| part.quad(DRONE_RIM.varied(), wall(eighth)))
        .flat(DRONE_DUCT.varied().debris(1), [-13.0; 2], [13.0; 2], 2.0)
        .tapered_block(pod, [-4.5, -5.5, 2.0], [4.5, 5.0, 8.0], [1.6, 2.0])
        .padded(42)
        .vertices(DRONE_ROTOR_VERTICES)
        .face(DRONE_ROTOR.still(), [42, 43, 44, 45])
        .face(DRONE_ROTOR.still(), [46, 47, 45, 44])
        .padded(50)
}

pub fn drone_shadow() -> Part {
    Part { draw: Draw::DroneShadow, ..mat(DRONE_SHADOW.still(), [26.0; 2]) }.bias(-4.0).doubled()
}

/// The top left corner, from the point on the ground, and the size of a picture that faces the camera.
pub type Frame = ([f32; 2], [f32; 2]);

pub const SUBMARINE_FRAME: Frame = ([-64.0, 28.0], [128.0, 40.0]);
pub const SOLDIER_FRAME: Frame = ([-6.5, 12.0], [13.0, 15.0]);
pub const FALLEN_FRAME: Frame = ([-7.5, 5.0], [15.0, 10.0]);

fn picture(draw: Draw, skin: Skin, (corner, size): Frame) -> Part {
    Part::new(draw).quad(skin, billboard(corner, size))
}

pub fn submarine() -> Part {
    picture(Draw::Submarine, SUBMARINE.varied(), SUBMARINE_FRAME).bias(WATER_BIAS)
}

/// The shadow and the figure of a soldier who faces one of eight ways.
pub fn soldier_skins(team: u16, facing: u16) -> [Skin; 2] {
    [SOLDIER_SHADOW.still(), cel(SOLDIER.first + 20 * facing + 10 * team).varied()]
}

pub fn soldier() -> Part {
    let [shadow, figure] = soldier_skins(0, 0);
    let mut soldier =
        picture(Draw::Soldier, figure, SOLDIER_FRAME).bias(4.0).flat(shadow, [-3.0, -4.0], [6.5, 2.5], 0.0);
    soldier.faces.reverse();
    soldier
}

pub fn swimmer() -> Part {
    Part { draw: Draw::SoldierSwimming, ..mat(SWIMMER.varied(), [15.0, 17.5]) }.bias(WATER_BIAS)
}

pub fn fallen_soldier() -> Part {
    picture(Draw::Fixed, FALLEN_SOLDIER.varied(), FALLEN_FRAME).bias(-8.0)
}
