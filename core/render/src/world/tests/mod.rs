//! Unless a test says otherwise the camera looks straight down, so a point at height 0 is drawn where it is.

mod broken_decks;
mod doctored;
mod effects;
mod hooks;
mod views;

use openrf_data::math::{Matrix, Vec3, trig};
use openrf_data::program::model::{Face, FaceOrder, Part, RootModel};
use openrf_scene::BuildingStyle;
use openrf_sim::Rules;
use openrf_sim::view::{FloorRow, GridLine, Perspective, Pose, Role};

use super::*;
use crate::{Point, mode};

struct Bench {
    program: Program,
    list: DrawList,
}

/// A cel and where its corners fall, in whole pixels.
type Drawn = (i32, [(i32, i32); 4]);

/// Vertex n lies at (n, 2n). Face n shows cel `first_cel + 100 n` plus the variant, on the given corners.
fn part(draw: DrawHook, vertices: i32, first_cel: i32, faces: &[[u8; 4]]) -> Part {
    let face = |(n, &corners)| Face { cel: first_cel + 100 * n, adds_variant: true, corners, ..Face::default() };
    let vertices = (0..vertices).map(|n| Vec3::pixels(n, 2 * n, 0)).collect();
    Part { draw, vertices, faces: (0..).zip(faces).map(face).collect(), ..Part::default() }
}

const QUAD: [u8; 4] = [0, 1, 2, 3];
const AS_STORED: [(i32, i32); 4] = [(0, 0), (1, 2), (2, 4), (3, 6)];
/// After a quarter turn clockwise.
const TURNED: [(i32, i32); 4] = [(0, 0), (-2, 1), (-4, 2), (-6, 3)];

fn cels(drawn: &[Drawn]) -> Vec<i32> {
    drawn.iter().map(|(cel, _)| *cel).collect()
}

fn with_role(role: Role) -> Actor {
    Actor { role, ..Actor::default() }
}

fn pose(yaw: Angle, variant: i32) -> Pose {
    Pose { yaw, variant, ..Pose::default() }
}

impl Bench {
    fn new() -> Bench {
        let mut program = Program::default();
        program.models.roots = vec![None; RootModel::COUNT];
        let perspective = Perspective { pitch: trig::CIRCLE / 4, sin: Fix::ONE, ..Perspective::default() };
        Bench { program, list: DrawList { perspective, ..DrawList::default() } }
    }

    fn add(&mut self, part: Part) -> PartId {
        self.program.models.parts.push(part);
        PartId(self.program.models.parts.len() as u16 - 1)
    }

    fn add_root(&mut self, root: RootModel, part: Part) -> PartId {
        let id = self.add(part);
        self.program.models.roots[root as usize] = Some(id);
        id
    }

    fn item(&mut self, part: Option<Part>, pose: Pose, actor: Actor) -> Item {
        self.list.actors.push(actor);
        let owner = Owner::Actor(self.list.actors.len() as u16 - 1);
        Item { part: part.map(|part| self.add(part)), position: Vec3::ZERO, pose, owner }
    }

    fn commands(&self, scale: Scale) -> Vec<WorldCommand> {
        let mut commands = Vec::new();
        world_commands(&self.program, &self.list, scale, &mut |command| commands.push(*command));
        commands
    }

    fn show(&mut self, items: &[Item]) -> Vec<Drawn> {
        self.list.items = items.to_vec();
        let whole = |command: &WorldCommand| (command.cel, command.corners.map(|at| (at.x.int(), at.y.int())));
        self.commands(Scale::X2).iter().map(whole).collect()
    }

    fn object(&mut self, part: Part, pose: Pose, actor: Actor) -> Vec<Drawn> {
        let item = self.item(Some(part), pose, actor);
        self.show(&[item])
    }

    fn scenery(&mut self, part: Part, pose: Pose, style: BuildingStyle) -> Vec<Drawn> {
        let part = Some(self.add(part));
        self.show(&[Item { part, position: Vec3::ZERO, pose, owner: Owner::Cell(style) }])
    }

    /// One row of 32-pixel tiles.
    fn lay_floor(&mut self, tiles: &[Option<u8>]) {
        let line = |y| GridLine { x: Fix::ZERO, y: Fix::from_int(y), cell_width: Fix::from_int(32) };
        self.list.floor = vec![FloorRow { north: line(0), south: line(32), tiles: tiles.len() as i32 }];
        self.list.tiles = tiles.to_vec();
    }
}

#[test]
fn the_matrix_of_each_way() {
    let camera =
        Perspective { cos: trig::cos(0x18_0000), sin: trig::sin(0x18_0000), ..Perspective::default() }.matrix();
    let matrix = |rotation: Rotation, pitch, roll, spin| {
        let pose = Pose { yaw: Angle(0x8_0000), pitch: Angle(pitch), roll: Angle(roll), spin: Angle(spin), variant: 0 };
        let Matrix(rows) = rotation.matrix(&pose, camera, Angles::Stepped);
        rows.map(|row| [row.x.0, row.y.0, row.z.0])
    };
    assert_eq!(matrix(Rotation::Fixed, 1, 2, 3), [[65536, 0, 0], [0, 36409, 54491], [0, -54491, 36409]]);
    assert_eq!(matrix(Rotation::Turned, 1, 2, 3), [[46340, 25744, 38530], [-46340, 25744, 38530], [0, -54491, 36409]]);
    for pitch in [0x3_0000, -0x3_0000] {
        assert_eq!(
            matrix(Rotation::Pitched, pitch, 0, 0),
            [[46340, 25744, 38530], [-44345, 8817, 47438], [13451, -59619, 23656]]
        );
    }
    assert_eq!(matrix(Rotation::Leaning, 0, 0, 0), [[46340, 45447, 9040], [-46340, 45447, 9040], [0, -12787, 64274]]);
    let banked = |way| matrix(way, 0x1_8000, 0x3d_0000, 0x5_0000);
    assert_eq!(banked(Rotation::Banked), [[44344, 40452, 26301], [-43865, 18910, 44863], [20104, -47967, 39871]]);
    assert_eq!(banked(Rotation::Spinning), [[18429, 44590, 44342], [-59589, -2392, 27165], [20104, -47967, 39871]]);
}

#[test]
fn an_ordered_part_truncates_its_yaw_to_an_octant() {
    let order = FaceOrder::Ordered { lists: std::array::from_fn(|octant| vec![octant as u8, 0]), sheds_debris: true };
    for (yaw, cel) in [(0x3_ffff, 0), (0x4_0000, 0), (0x8_0000, 100), (0x3c_0000, 700)] {
        let part = Part { order: order.clone(), ..part(DrawHook::Turned, 4, 0, &[QUAD; 8]) };
        assert_eq!(cels(&Bench::new().scenery(part, pose(Angle(yaw), 0), BuildingStyle::default())), [cel, 0]);
    }
}

/// Three of the lists of a retail tower's gun leave a face out.
#[test]
fn an_order_list_may_omit_faces_and_ignores_their_tests() {
    let order = FaceOrder::Ordered { lists: std::array::from_fn(|_| vec![4, 1, 0, 3]), sheds_debris: true };
    let mut part = Part { order, ..part(DrawHook::Pitched, 4, 0, &[QUAD; 5]) };
    part.faces[1].test_x = true;
    part.faces[1].test_vertices = [99, -1];
    assert_eq!(cels(&Bench::new().scenery(part, Pose::default(), BuildingStyle::default())), [400, 100, 0, 300]);
}

#[test]
fn a_culled_part_skips_faces_that_look_away_or_name_missing_vertices() {
    let mut part = part(DrawHook::Fixed, 4, 0, &[QUAD, QUAD, QUAD, QUAD, QUAD, QUAD, [0, 1, 2, 4]]);
    let tests = [
        (true, false, [0, 1]),
        (true, false, [1, 0]),
        (false, true, [2, 1]),
        (true, true, [1, 1]),
        (true, false, [-1, 0]),
        (false, false, [9, -9]),
    ];
    for (face, test) in part.faces.iter_mut().zip(tests) {
        (face.test_x, face.test_y, face.test_vertices) = test;
    }
    part.faces[0].adds_variant = false;
    assert_eq!(cels(&Bench::new().scenery(part, pose(Angle::ZERO, 3), BuildingStyle::default())), [0, 303, 503]);
}

#[test]
fn a_part_is_not_drawn_with_too_many_vertices_or_one_far_behind_the_eye() {
    let count = |vertices, z| {
        let mut part = part(DrawHook::Fixed, vertices, 0, &[QUAD]);
        part.vertices[4].z = Fix::from_int(z);
        Bench::new().scenery(part, Pose::default(), BuildingStyle::default()).len()
    };
    assert_eq!([count(64, 511), count(65, 0), count(5, 512)], [1, 0, 0]);
}

#[test]
fn floor_tiles_choose_their_rasteriser_by_terrain() {
    let mut bench = Bench::new();
    bench.lay_floor(&[None, Some(0), Some(1), Some(2), Some(3), Some(4), Some(51), Some(52)]);
    let tiles: Vec<_> = bench.commands(Scale::X2).iter().map(|tile| (tile.cel, tile.forced_mode.unwrap())).collect();
    let land = mode::TRAPEZOID;
    let water = mode::KEYED;
    assert_eq!(tiles, [(2, land), (0, land), (1, water), (2, water), (3, land), (4, water), (51, water), (52, land)]);
}

#[test]
fn floor_corners_are_half_pixels_across_and_exact_down() {
    let mut bench = Bench::new();
    bench.list.perspective.field_width = 156;
    bench.list.perspective.field_height = 149;
    bench.lay_floor(&[None, None]);
    bench.list.floor[0].north = GridLine { x: Fix(-0x1234), y: Fix(0x77), cell_width: Fix(0x10_5000) };
    bench.list.floor[0].south.y = Fix::from_int(74);
    let [_, north_east, south_east, _] = bench.commands(Scale::X2)[1].corners;
    assert_eq!(north_east, Point { x: Fix(0x6e_8000), y: Fix(0x4a_0077) });
    assert_eq!([south_east.y.int(), bench.commands(Scale::X3)[1].corners[2].y.int()], [148, 149]);
}
