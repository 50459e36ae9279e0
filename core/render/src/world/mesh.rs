//! From a part's geometry to cels.

use openrf_data::Bounded;
use openrf_data::math::{Angle, Fix, Matrix, Vec3};
use openrf_data::program::model::{Face, FaceOrder, PartId, RootModel};
use openrf_scene::Item;
use openrf_sim::view::{JEEP_VERTICES, Pose};

use super::{Angles, CommandWriter};
use crate::Point;

/// A part with more is not drawn.
const MAX_VERTICES: usize = 64;

/// The ways of turning a part.
#[derive(Clone, Copy, Debug)]
pub(super) enum Rotation {
    Fixed,
    Turned,
    Pitched,
    /// Tipped towards the camera, so that a flat quad shows.
    Leaning,
    /// Pitched and rolled at full precision.
    Banked,
    /// Banked, after turning about its own axis.
    Spinning,
}

impl Rotation {
    /// Every product rounds, so the grouping matters.
    pub(super) fn matrix(self, pose: &Pose, camera: Matrix, angles: Angles) -> Matrix {
        let bank = || Matrix::exact_pitch(pose.pitch) * Matrix::exact_roll(pose.roll);
        match self {
            Rotation::Fixed => camera,
            Rotation::Turned => angles.yaw(pose.yaw) * camera,
            // The original drops the sign, so a negative pitch tilts as a positive one does.
            Rotation::Pitched => angles.pose(Angle(pose.pitch.0.wrapping_abs()), pose.yaw) * camera,
            Rotation::Leaning => angles.pose(pose.pitch, pose.yaw) * camera * Matrix::pitch(Angle::from_steps(56)),
            Rotation::Banked => bank() * angles.yaw(pose.yaw) * camera,
            Rotation::Spinning => angles.yaw(pose.spin) * bank() * angles.yaw(pose.yaw) * camera,
        }
    }
}

/// A part's geometry for one drawing, which its hook may change.
pub(super) struct Mesh<'a> {
    pub vertices: Bounded<Vec3, MAX_VERTICES>,
    pub faces: &'a [Face],
    pub order: &'a FaceOrder,
    /// Faces that show another cel than their own.
    pub cels: Bounded<(usize, i32), 4>,
}

impl Mesh<'_> {
    /// Replaces those of the vertices from `first` on that exist.
    pub fn replace(&mut self, first: usize, vertices: impl IntoIterator<Item = Vec3>) {
        self.vertices.iter_mut().skip(first).zip(vertices).for_each(|(vertex, new)| *vertex = new);
    }

    pub fn with_faces<'b>(&self, faces: &'b [Face]) -> Mesh<'b> {
        Mesh { vertices: self.vertices.clone(), faces, order: &FaceOrder::Culled, cels: Bounded::default() }
    }

    pub fn set_vertices(&mut self, vertices: &[Vec3]) {
        self.vertices.clear();
        if vertices.len() <= MAX_VERTICES {
            self.vertices.extend(vertices.iter().copied());
        }
    }
}

impl<'a> CommandWriter<'a> {
    pub(super) fn root(&self, model: RootModel) -> Mesh<'a> {
        self.mesh(self.program.root(model))
    }

    #[inline]
    pub(super) fn mesh(&self, id: Option<PartId>) -> Mesh<'a> {
        let mut mesh =
            Mesh { vertices: Bounded::default(), faces: &[], order: &FaceOrder::Culled, cels: Bounded::default() };
        if let Some(part) = id.map(|id| self.program.part(id)) {
            mesh.faces = &part.faces;
            mesh.order = &part.order;
            mesh.set_vertices(&part.vertices);
            if id == self.program.root(RootModel::BoatWake) {
                mesh.replace(0, self.boat_vertices());
            } else if id == self.program.root(RootModel::JeepAfloat) {
                mesh.replace(JEEP_VERTICES, self.boat_vertices());
            }
        }
        mesh
    }

    fn boat_vertices(&self) -> [Vec3; 6] {
        let scaled = |scale: Fix| self.hooks.boat_full_scale.map(|vertex| (vertex * scale).with_z(vertex.z));
        self.boat_scale.map_or(self.hooks.boat_initial, scaled)
    }

    /// Fills `points`, and says whether the vertices can be drawn at all.
    pub(super) fn project(&self, vertices: &[Vec3], matrix: Matrix, position: Vec3, points: &mut Points) -> bool {
        vertices.iter().all(|&vertex| {
            let point = self.list.project(vertex * matrix + position);
            point.is_some_and(|(x, y)| points.try_push(Point { x, y }).is_ok())
        })
    }

    pub(super) fn draw(&mut self, mesh: &Mesh, item: &Item, rotation: Rotation) {
        let mut points = Points::default();
        if !self.project(
            &mesh.vertices,
            rotation.matrix(&item.pose, self.list.perspective.matrix(), self.angles()),
            item.position,
            &mut points,
        ) {
            return;
        }
        let mut show = |number: usize| {
            let face = mesh.faces.get(number)?;
            let cel = mesh.cels.iter().find(|(face, _)| *face == number).map_or(face.cel, |&(_, cel)| cel);
            let cel = if face.adds_variant { cel.wrapping_add(item.pose.variant) } else { cel };
            self.send_face(cel, corners(&points, face.corners.map(i32::from))?);
            Some(())
        };
        match mesh.order {
            FaceOrder::Culled => {
                for (number, _) in mesh.faces.iter().enumerate().filter(|(_, face)| is_facing(face, &points)) {
                    show(number);
                }
            }
            FaceOrder::Ordered { lists, .. } => {
                for &number in &lists[item.pose.yaw.step() / 8] {
                    show(number.into());
                }
            }
        }
    }
}

pub(super) type Points = Bounded<Point, MAX_VERTICES>;

fn point(points: &[Point], number: i32) -> Option<Point> {
    points.get(usize::try_from(number).ok()?).copied()
}

/// None if one of the vertices does not exist.
pub(super) fn corners(points: &[Point], [a, b, c, d]: [i32; 4]) -> Option<[Point; 4]> {
    Some([point(points, a)?, point(points, b)?, point(points, c)?, point(points, d)?])
}

fn is_facing(face: &Face, points: &[Point]) -> bool {
    match face.test_vertices.map(|number| point(points, number.into())) {
        [Some(a), Some(b)] => !(face.test_x && a.x > b.x || face.test_y && a.y > b.y),
        _ => !face.test_x && !face.test_y,
    }
}
