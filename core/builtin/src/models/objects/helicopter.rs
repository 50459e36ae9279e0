//! The helicopter: a slim gunship whose tail draws in so that it fits the lift.

use super::{VehicleModels, hulk, lengthwise, mat, ripples};
use crate::models::slots::*;
use crate::models::{Depth, Draw, Model, Part, Point};

const BIAS: f32 = 14.0;
const HUB_HEIGHT: f32 = 11.5;
pub const ROTOR_RADIUS: f32 = 24.0;
/// How wide the picture of half the rotor is at each speed.
pub const ROTOR_WIDTHS: [f32; 4] = [8.0, 8.0, 24.0, 48.0];
/// The fin, the stabiliser and the tip of the boom come first among the vertices. The original reads this list up
/// to a negative number, and the table has room for nine, so the tail can have only eight vertices.
pub const TAIL_VERTICES: [i32; 9] = [0, 1, 2, 3, 4, 5, 6, 7, -1];

fn body(draw: Draw, depth: Depth) -> Part {
    // A cross-section: top left, top right, bottom right, bottom left.
    let rib = |y: f32, [top, keel]: [f32; 2], [high, low]: [f32; 2]| {
        [[-top, y, high], [top, y, high], [keel, y, low], [-keel, y, low]]
    };
    let ribs = [
        rib(-17.0, [0.9, 0.9], [2.6, 2.6]),
        rib(-11.0, [2.4, 3.4], [5.6, 0.8]),
        rib(-3.0, [2.8, 4.4], [9.8, 0.4]),
        rib(8.0, [2.0, 2.4], [8.8, 3.8]),
    ];
    let boom_tip = [0.0, 27.0, 7.4];
    // The stabiliser is a triangle, which keeps the tail to eight vertices.
    let apex = [0.0, 18.5, 7.0];
    let mut body = Part::new(draw)
        .depth(depth)
        .bias(BIAS)
        .ordered()
        .quad(HELICOPTER_FIN.varied().debris(1), lengthwise(0.0, [20.0, 30.0], [4.5, 14.5]))
        .quad(HELICOPTER_STABILISER.varied().debris(1), [apex, apex, [6.0, 24.5, 7.0], [-6.0, 24.5, 7.0]])
        .vertices([boom_tip]);
    let skins = [
        (HELICOPTER_NOSE_TOP, HELICOPTER_NOSE_SIDE),
        (HELICOPTER_CANOPY, HELICOPTER_CABIN_SIDE),
        (HELICOPTER_ENGINE_TOP, HELICOPTER_ENGINE_SIDE),
        (HELICOPTER_BOOM, HELICOPTER_BOOM),
    ];
    for (section, (top, side)) in skins.into_iter().enumerate() {
        let (fore, aft) = (ribs[section], ribs.get(section + 1).copied().unwrap_or([boom_tip; 4]));
        let side = side.varied().debris(if section % 2 == 1 { 0 } else { 2 });
        body = body
            .quad(side, [fore[0], aft[0], aft[3], fore[3]])
            .quad(side, [fore[1], aft[1], aft[2], fore[2]])
            .quad(top.varied(), [fore[0], aft[0], aft[1], fore[1]]);
    }
    for side in [-1.0, 1.0] {
        let wing = [[3.4, -3.5, 5.0], [11.0, -2.5, 3.8], [11.0, 1.5, 3.8], [3.0, 3.0, 5.0]];
        // Two sides that meet in a ridge, so that a pod has some width from every direction.
        let pod = |x: f32| [[9.4, -4.5, 3.8], [9.4, 3.0, 3.8], [x, 3.0, 0.8], [x, -7.5, 0.8]];
        let (inner, outer) = (pod(7.6), pod(11.2));
        let mirrored = |[x, y, z]: Point| [x * side, y, z];
        body = body
            .quad(HELICOPTER_POD.varied(), inner.map(mirrored))
            .quad(HELICOPTER_POD.varied().debris(2), outer.map(mirrored))
            .quad(HELICOPTER_POD_NOSE.varied(), [inner[0], inner[0], inner[3], outer[3]].map(mirrored))
            .quad(HELICOPTER_POD_TAIL.varied(), [inner[1], inner[1], inner[2], outer[2]].map(mirrored))
            .quad(HELICOPTER_WING.varied().debris(1), wing.map(mirrored));
    }
    body.padded(44)
}

/// Two halves about the hub.
pub fn rotor_vertices(width: f32) -> [Point; 6] {
    let (x, y, z) = (width / 2.0, ROTOR_RADIUS, HUB_HEIGHT);
    [[-x, -y, z], [x, -y, z], [x, 0.0, z], [-x, 0.0, z], [x, y, z], [-x, y, z]]
}

fn rotor() -> Part {
    let rotor = Part::new(Draw::Rotor).depth(Depth::Rotor).bias(BIAS + 1.0).vertices(rotor_vertices(ROTOR_WIDTHS[0]));
    rotor.face(ROTOR.varied(), [0, 1, 2, 3]).face(ROTOR.varied(), [4, 5, 3, 2])
}

/// A blade at rest lies along the boom.
fn resting(run: Run, z: f32) -> Part {
    let (x, tip) = (ROTOR_WIDTHS[0] / 2.0, ROTOR_RADIUS);
    Part::new(Draw::Turned).quad(run.still(), [[x, tip, z], [-x, tip, z], [-x, 0.0, z], [x, 0.0, z]])
}

pub fn blade() -> Part {
    resting(BLADE, HUB_HEIGHT)
}

pub fn blade_shadow() -> Part {
    resting(BLADE_SHADOW, 0.0)
}

pub fn rotor_shadow(width: f32) -> Part {
    let shadow = mat(ROTOR_SHADOW.varied(), [width, ROTOR_RADIUS * 2.0]);
    Part { draw: Draw::RotorShadow, ..shadow }.depth(Depth::RotorShadow).bias(-3.0)
}

pub fn body_shadow(draw: Draw) -> Part {
    Part::new(draw).bias(-4.0).flat(HELICOPTER_SHADOW.still(), [-12.0, -18.0], [12.0, 30.0], 0.0).doubled()
}

pub fn shadow() -> Model {
    Model::new([body_shadow(Draw::HelicopterShadow), rotor_shadow(ROTOR_WIDTHS[0])])
}

pub fn models() -> VehicleModels {
    let intact = Model::new([body(Draw::Helicopter, Depth::Helicopter), rotor()]);
    let burnt = body(Draw::Pitched, Depth::BurntBody);
    let mut scattered = hulk(&[], 0.0);
    scattered.parts[0] =
        scattered.parts[0].clone().flat(HELICOPTER_REMAINS.varied(), [-16.0, -20.0], [16.0, 24.0], 1.0);
    VehicleModels {
        wading: intact.clone(),
        sinking: Model::new([burnt.clone(), ripples()]),
        wreck: burnt.into(),
        scattered,
        intact,
    }
}
