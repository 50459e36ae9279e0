//! Sliding gates. The engine moves the free end of each leaf and changes the lamp, finding both by number.

use openrf_data::cels;

use super::allocator::{BUILDING, CelAllocator, light_on};
use super::finishes::{band, masonry, seat};
use super::mesh::{Flight, Material};
use crate::art::motifs::hazard;
use crate::art::palette::{LEAF, RED, STEEL};
use crate::art::{Canvas, Color, Shape};
use crate::models::{Draw, Part, Point, Skin};

const LAMP_SHUT: u16 = cels::GATE_LAMP_CLOSED as u16;
const LAMP_OPEN: u16 = cels::GATE_LAMP_OPEN as u16;
const POST_HEIGHT: f32 = 19.0;
const LEAF_HEIGHT: f32 = 16.0;

struct Skins {
    /// West, south and east of a post.
    post: [Skin; 3],
    leaf: Skin,
    edge: Skin,
    jamb: Skin,
    lamp: Skin,
}

pub fn build(allocator: &mut CelAllocator) {
    allocator.skin_at(LAMP_OPEN, &GREEN_LAMP, 1.0);
    let facings = [[-1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 0.0, 0.0]];
    let skins = Skins {
        post: facings.map(|normal| allocator.skin(&POST, light_on(normal)).debris(Flight::Topples as u8)),
        leaf: allocator.skin(&PANEL, 1.0).debris(Flight::Thrown as u8),
        edge: allocator.skin(&EDGE, 1.0),
        jamb: allocator.skin(&JAMB, 1.0),
        lamp: allocator.skin_at(LAMP_SHUT, &RED_LAMP, 1.0).debris(Flight::Tossed as u8),
    };
    allocator.set(43, [(Draw::GateWest, 1.0), (Draw::GateEast, -1.0)].map(|(draw, sign)| across(&skins, draw, sign)));
    allocator.set(44, [(Draw::GateNorth, 1.0), (Draw::GateSouth, -1.0)].map(|(draw, sign)| along(&skins, draw, sign)));
}

/// The vertices of a half whose leaf runs along x towards `sign`: the post's top and foot, each clockwise from the
/// north-west, then both sides of the leaf, whose free end is 9, 10, 13 and 14.
fn half(sign: f32, thickness: f32, place: fn(Point) -> Point) -> Vec<Point> {
    let ([x0, y0, _], [x1, y1, _]) = (place([0.0, -7.0, 0.0]), place([5.0 * sign, 7.0, 0.0]));
    let ring = |z| super::mesh::rectangle([x0.min(x1), y0.min(y1)], [x0.max(x1), y0.max(y1)], z);
    let (root, end) = (4.0 * sign, 16.0 * sign);
    let side = |y| [[root, y, LEAF_HEIGHT], [end, y, LEAF_HEIGHT], [end, y, 0.0], [root, y, 0.0]].map(place);
    [ring(POST_HEIGHT), ring(0.0), side(thickness / 2.0), side(-thickness / 2.0)].concat()
}

/// It is lit as the east side is.
const POST_NORTH: [u8; 4] = [1, 0, 4, 5];
const POST_WEST: [u8; 4] = [0, 3, 7, 4];
const POST_SOUTH: [u8; 4] = [3, 2, 6, 7];
const POST_EAST: [u8; 4] = [2, 1, 5, 6];
const POST_TOP: [u8; 4] = [0, 1, 2, 3];
const LEAF_NEAR: [u8; 4] = [8, 9, 10, 11];
const LEAF_FAR: [u8; 4] = [12, 13, 14, 15];
const LEAF_TOP: [u8; 4] = [12, 13, 9, 8];
const LEAF_END: [u8; 4] = [13, 9, 10, 14];

/// Half of a gate in an east-west wall.
fn across(skins: &Skins, draw: Draw, sign: f32) -> Part {
    Part::new(draw)
        .bias(BUILDING)
        .offset([-16.0 * sign, 0.0, 0.0])
        .vertices(half(sign, 4.0, |point| point).into_iter().take(15))
        .outer_face(skins.post[0], POST_WEST)
        .outer_face(skins.post[2], POST_EAST)
        .face(skins.jamb, LEAF_END)
        .face(skins.leaf, LEAF_NEAR)
        .face(skins.edge, LEAF_TOP)
        .face(skins.post[1], POST_SOUTH)
        .face(skins.lamp, POST_TOP)
        .outer_face(skins.post[2], POST_NORTH)
}

/// Half of a gate in a north-south wall, whose leaf is in front of its post or behind it. The camera sees little but
/// the top of this leaf, so it is a thick one.
fn along(skins: &Skins, draw: Draw, sign: f32) -> Part {
    let post = |part: Part| {
        part.outer_face(skins.post[0], POST_WEST).outer_face(skins.post[2], POST_EAST).face(skins.post[1], POST_SOUTH)
    };
    let leaf = |part: Part| {
        let mirrored = |[a, b, c, d]: [u8; 4]| [b, a, d, c];
        let sides = if sign > 0.0 { [mirrored(LEAF_NEAR), LEAF_FAR] } else { [LEAF_NEAR, mirrored(LEAF_FAR)] };
        let end = part.face(if sign > 0.0 { skins.jamb } else { skins.edge }, LEAF_END);
        end.outer_face(skins.leaf, sides[0]).outer_face(skins.leaf, sides[1]).face(skins.edge, LEAF_TOP)
    };
    let part = Part::new(draw).bias(BUILDING).offset([0.0, -16.0 * sign, 0.0]);
    let part = part.vertices(half(sign, 11.0, |[x, y, z]| [y, x, z]));
    // A post's north side can only come after its lamp, where in the south half it would cover the leaf that hides it.
    if sign > 0.0 {
        leaf(post(part)).face(skins.lamp, POST_TOP).outer_face(skins.post[2], POST_NORTH)
    } else {
        post(leaf(part)).face(skins.lamp, POST_TOP)
    }
}

static POST: Material = Material::team(8.0, 22.0, |canvas, team| {
    canvas.cover(masonry(STEEL, 0.56, (8.0, 4.0)));
    band(canvas, 1.0, 5.0, team.at(0.62));

    seat(canvas);
});

static PANEL: Material = Material::team(12.0, 14.0, |canvas, team| {
    canvas.cover(STEEL.at(0.12));
    for bar in 0..4 {
        canvas.bevel(&Shape::rect(1.0 + 3.0 * bar as f32, 0.0, 1.5, 14.0), 0.7, STEEL.at(0.42));
    }
    canvas.bevel(&Shape::rect(-1.0, 4.0, 14.0, 6.5), 0.8, team.at(0.56));
    canvas.fill(&Shape::path(&[(8.0, 5.5), (6.0, 7.25), (8.0, 9.0)], 1.1), team.at(1.0));
    for rail in [Shape::rect(0.0, 0.0, 12.0, 1.5), Shape::rect(0.0, 12.0, 12.0, 2.0), Shape::rect(10.5, 0.0, 1.5, 14.0)]
    {
        canvas.fill(&rail, STEEL.at(0.25));
    }
});

static EDGE: Material = Material::plain(12.0, 8.0, |canvas| {
    canvas.cover(|x: f32, y: f32| hazard(x, 0.6 * y));
});

/// The free end of a leaf. In a north-south wall the posts hide the road, and this is what shows of an open gate.
static JAMB: Material = Material::plain(11.0, 16.0, |canvas| {
    canvas.cover(STEEL.at(0.15)).fill(&Shape::rect(1.0, 1.0, 8.5, 15.0), LEAF.at(0.85));
    for (tip, base) in [(1.5, 4.5), (9.0, 6.0)] {
        canvas.fill(&Shape::polygon(&[(tip, 6.0), (base, 2.5), (base, 9.5)]), STEEL.at(1.0));
    }
});

fn lamp(canvas: &mut Canvas, color: Color) {
    let housing = Shape::rounded(0.6, 0.6, 6.3, 6.3, 1.2);
    canvas.cover(STEEL.at(0.72)).fill(&housing, STEEL.at(0.15)).bevel(&housing.grown(-0.7), 2.5, color);
}

static RED_LAMP: Material = Material::plain(8.0, 8.0, |canvas| lamp(canvas, RED.at(0.6)));
static GREEN_LAMP: Material = Material::plain(8.0, 8.0, |canvas| lamp(canvas, LEAF.at(0.95)));
