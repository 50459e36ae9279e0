//! The lift and the flag.

use super::enemies::Frame;
use super::lengthwise;
use crate::models::slots::*;
use crate::models::{Depth, Draw, Model, Part, Point, billboard};

const PIT: f32 = 15.5;
const PIT_DEPTH: f32 = 34.0;
/// Hides the edge along which the doors slide.
pub const LIFT_STRIP_VERTICES: [Point; 4] =
    [[-16.0, -16.0, 0.0], [16.0, -16.0, 0.0], [16.0, -13.0, 0.0], [-16.0, -13.0, 0.0]];

/// The shaft, the platform and the doors.
pub fn lift() -> Model {
    let part = |draw| Part::new(draw).depth(Depth::Lift);
    let wall = |[x0, y0]: [f32; 2], [x1, y1]: [f32; 2]| {
        [[x0, y0, 0.0], [x1, y1, 0.0], [x1, y1, -PIT_DEPTH], [x0, y0, -PIT_DEPTH]]
    };
    // The south wall shows only from above. It faces away from the sun, as the west wall does.
    let shaft = part(Draw::LiftShaft)
        .grounded()
        .quad(SHAFT_BACK.still(), wall([-PIT, -13.0], [PIT, -13.0]))
        .wall(SHAFT_WEST.still(), wall([-PIT, PIT], [-PIT, -13.0]))
        .wall(SHAFT_EAST.still(), wall([PIT, -13.0], [PIT, PIT]))
        .wall(SHAFT_WEST.still(), wall([PIT, PIT], [-PIT, PIT]))
        .quad(LIFT_STRIP.still(), LIFT_STRIP_VERTICES);
    let platform = part(Draw::LiftPlatform).flat(LIFT_PLATFORM.varied(), [-PIT, -13.0], [PIT, PIT], 0.0);
    let doors = part(Draw::LiftDoors).grounded().flat(LIFT_WEST_DOOR.varied(), [-8.0, -PIT], [8.0, PIT], 0.0);
    Model::new([shaft, platform, doors])
}

/// The pole stands this far in from the left of a flag's picture.
pub const FLAG_POLE: f32 = 2.0;
pub const FLAG_FRAME: Frame = ([-FLAG_POLE, 21.0], [18.0, 22.0]);

/// The flag is what the game is about, so it is shown larger than its picture's frame.
const FLAG_SIZE: f32 = 1.35;

fn enlarged(quad: [Point; 4]) -> [Point; 4] {
    quad.map(|corner| corner.map(|length| length * FLAG_SIZE))
}

pub fn standing_flag() -> Part {
    Part::new(Draw::FlagStanding)
        .bias(14.0)
        .flat(FLAG_FOOT.still(), [-4.0, -4.0], [4.0, 4.0], 0.0)
        .quad(FLAG_STANDING.varied(), enlarged(billboard(FLAG_FRAME.0, FLAG_FRAME.1)))
}

/// The cloth streams back from a pole at the jeep's tail. It is twisted, or it would vanish from above.
pub fn carried_flag() -> Part {
    let mut cloth = lengthwise(0.0, [-FLAG_POLE, FLAG_FRAME.1[0] - FLAG_POLE], [3.0, 22.0]);
    (cloth[1][0], cloth[2][0]) = (-3.0, 7.0);
    Part::new(Draw::FlagCarried).bias(16.0).quad(FLAG_CARRIED.varied(), enlarged(cloth))
}
