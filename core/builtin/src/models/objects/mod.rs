//! Everything that moves: vehicles, their enemies, their shots, and the lift and flag.

pub mod enemies;
pub mod fittings;
pub mod helicopter;
pub mod jeep;
pub mod msv;
pub mod shots;
pub mod tank;

use super::slots::{self, Run};
use super::{BlockSkins, Depth, Draw, Model, Part, Point, Skin};

/// Above shadows and aprons, and below the crowns of trees.
const BODY_BIAS: f32 = 8.0;
const SHADOW_BIAS: f32 = -2.0;
const WATER_BIAS: f32 = -6.0;
/// How far a flank slopes out for each pixel down. Upright ones would both be seen from behind when their vehicle faces
/// the camera, and one of them would be drawn over it.
const SPLAY: f32 = 0.13;

/// The forms that a vehicle takes.
pub struct VehicleModels {
    pub intact: Model,
    pub wading: Model,
    pub sinking: Model,
    pub wreck: Model,
    /// What is left when the wreck is blown apart.
    pub scattered: Model,
}

/// A vehicle's outline from the side, as (y, z) from the bottom of its nose over the top to its tail.
pub type Profile = [[f32; 2]];

impl Part {
    /// A body that is a little wider at its foot. Each stretch of the profile is a face, whose cel has its top towards
    /// the nose when it is level and upwards otherwise. The flanks are rectangles of `size`, nose to the left.
    fn extrusion(self, profile: &Profile, half_width: f32, skins: &[Skin], flank: Skin, size: [f32; 2]) -> Self {
        let across = |[y, z]: [f32; 2], side: f32| [side * (half_width + SPLAY * (size[1] / 2.0 - z)), y, z];
        let outline = lengthwise(0.0, [-size[0] / 2.0, size[0] / 2.0], [0.0, size[1]]);
        let sides = [-1.0, 1.0]
            .into_iter()
            .fold(self, |part, side| part.quad(flank, outline.map(|[_, y, z]| across([y, z], side))));
        profile.windows(2).zip(skins).fold(sides, |part, (stretch, &skin)| {
            let (fore, aft) = (stretch[0], stretch[1]);
            let (top, bottom, left) = if aft[1] > fore[1] { (aft, fore, 1.0) } else { (fore, aft, -1.0) };
            part.quad(skin, [across(top, left), across(top, -left), across(bottom, -left), across(bottom, left)])
        })
    }

    /// Fills the vertex list to the length that a hook expects.
    fn padded(mut self, count: usize) -> Self {
        assert!(self.vertices.len() <= count, "{} vertices where there is room for {count}", self.vertices.len());
        self.vertices.resize(count, [0.0; 3]);
        self
    }
}

/// An upright quad along the vehicle, with the nose to the cel's left.
fn lengthwise(x: f32, [fore, aft]: [f32; 2], [low, high]: [f32; 2]) -> [Point; 4] {
    [[x, fore, high], [x, aft, high], [x, aft, low], [x, fore, low]]
}

/// An upright quad across the vehicle.
fn crosswise(y: f32, [left, right]: [f32; 2], [low, high]: [f32; 2]) -> [Point; 4] {
    [[left, y, high], [right, y, high], [right, y, low], [left, y, low]]
}

/// A level quad about the origin that turns with its owner.
fn mat(skin: Skin, [width, length]: [f32; 2]) -> Part {
    Part::new(Draw::Turned).flat(skin, [-width / 2.0, -length / 2.0], [width / 2.0, length / 2.0], 0.0)
}

/// A body with its shadow, which falls a little to the north-east.
fn with_shadow(body: Part, shadow: Run, size: [f32; 2]) -> Model {
    Model::new([body, mat(shadow.still(), size).offset([1.5, -0.75, 0.0]).bias(SHADOW_BIAS).doubled()])
}

fn wading(intact: &Model, draw: Draw, depth: Depth, half_width: f32) -> Model {
    let wake = Part::new(draw).depth(depth).bias(WATER_BIAS);
    let wake = wake.flat(slots::WAKE.varied(), [-half_width, -half_width], [half_width, half_width * 2.0], 0.0);
    Model::new([wake, intact.parts[0].clone()])
}

/// A few blocks stand in for a vehicle that goes under, since each face then needs a picture for every depth.
fn sinking(blocks: &[(Run, Run, Point, Point)], fittings: impl FnOnce(Part) -> Part) -> Model {
    let body = Part::new(Draw::Turned).depth(Depth::SinkingVehicle).bias(BODY_BIAS).ordered();
    let body = blocks.iter().fold(body, |part, &(walls, top, low, high)| {
        part.block(BlockSkins::new(walls.varied(), top.varied()), low, high)
    });
    Model::new([fittings(body), ripples()])
}

/// Rings on the water over something sunk.
pub fn ripples() -> Part {
    const REACH: f32 = 22.0;
    // Their hook gives them the vehicle's bias, so they are sorted by their far edge to stay behind it.
    let rings = Part::new(Draw::Fixed).depth(Depth::Ripples).grounded().bias(WATER_BIAS).offset([0.0, -REACH, 0.0]);
    rings.flat(slots::RIPPLES.varied(), [-REACH, 0.0], [REACH, 2.0 * REACH], 0.0)
}

/// The burnt-out form of some parts, slumped on scorched ground. It is one part, because remains show no more.
fn hulk(parts: &[Part], slump: f32) -> Model {
    let mut hulk = Part::new(Draw::Turned).depth(Depth::FlatWreck).bias(BODY_BIAS / 2.0).ordered();
    hulk = hulk.flat(slots::SCORCH.still(), [-17.0, -20.0], [17.0, 20.0], -0.1);
    for part in parts {
        for face in part.faces.iter().filter(|face| face.skin.varies) {
            let burnt = Skin { cel: face.skin.cel + slots::LIVERIES - 2, ..face.skin };
            hulk = hulk.quad(burnt, part.corners(face).map(|[x, y, z]| [x, y, z * slump]));
        }
    }
    hulk.into()
}
