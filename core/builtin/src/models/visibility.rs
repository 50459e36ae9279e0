//! Works out what the engine cannot: it has no depth buffer and no normals, only a drawing order for each heading and
//! a comparison of two projected vertices for each face.

use super::{CAMERA_TILT as TILT, Face, Part, Point};

const EYE_DISTANCE: f32 = 300.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

/// A face is skipped when vertex `a` is further along the screen's axis than vertex `b`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FacingTest {
    pub axis: Axis,
    pub a: u8,
    pub b: u8,
}

fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

fn dot(a: Point, b: Point) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn cross(a: Point, b: Point) -> Point {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

fn between(a: Point, b: Point, share: f32) -> Point {
    [0, 1, 2].map(|axis| a[axis] + (b[axis] - a[axis]) * share)
}

/// Where a point appears when its model stands at `place` relative to the middle of the view.
fn project([x, y, z]: Point, place: [f32; 2]) -> [f32; 2] {
    let (x, y) = (x + place[0], y + place[1]);
    let scale = EYE_DISTANCE / (EYE_DISTANCE - y * TILT.1 - z * TILT.0);
    [x * scale, (y * TILT.0 - z * TILT.1) * scale]
}

/// Whether a triangle lies between a point and the eye.
fn hides([a, b, c]: [Point; 3], point: Point, to_eye: Point) -> bool {
    let (ab, ac, from_a) = (minus(b, a), minus(c, a), minus(point, a));
    let across = cross(to_eye, ac);
    let volume = dot(ab, across);
    if volume.abs() < 1e-4 {
        return false;
    }
    let along = cross(from_a, ab);
    let (u, v) = (dot(from_a, across) / volume, dot(to_eye, along) / volume);
    u >= 0.0 && v >= 0.0 && u + v <= 1.0 && dot(ac, along) / volume > 0.01
}

impl Part {
    /// The comparison that best tells the face's front from its back all over the view, if it needs one.
    pub fn facing_test(&self, face: &Face) -> Option<FacingTest> {
        if !face.one_sided {
            return None;
        }
        let places =
            [-170.0, -110.0, -50.0, -20.0, 20.0, 50.0, 110.0, 170.0].map(|x| [-150.0, 0.0, 90.0].map(|y| [x, y]));
        let views = places.as_flattened().iter().map(|&place| {
            let [a, b, c, d] = self.corners(face).map(|corner| project(corner, place));
            let area = (c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0]);
            ([a, b, c, d], area)
        });
        let views: Vec<_> = views.collect();
        // A wrong verdict costs the area that is wrongly drawn or left out.
        let cost = |drawn: &dyn Fn(&[[f32; 2]; 4]) -> bool| -> f32 {
            views.iter().filter(|(corners, area)| drawn(corners) != (*area > 0.0)).map(|(_, area)| area.abs()).sum()
        };
        let mut best = (cost(&|_| true), None);
        for axis in [Axis::X, Axis::Y] {
            for (a, b) in (0..16).map(|pair| (pair / 4, pair % 4)) {
                let wrong = cost(&|corners| corners[a][axis as usize] <= corners[b][axis as usize]);
                if wrong < best.0 {
                    best = (wrong, Some(FacingTest { axis, a: face.corners[a], b: face.corners[b] }));
                }
            }
        }
        best.1
    }

    /// The faces from far to near while the heading is within one eighth of the circle.
    pub fn face_order(&self, octant: usize) -> Vec<u8> {
        let hidden = self.hidden_areas(octant);
        let count = self.faces.len();
        let mut order: Vec<usize> = (0..count).collect();
        // Move one face at a time to where least shows through; faces that never overlap keep their given order.
        for face in (0..count).cycle().take(count * 4) {
            let from = order.iter().position(|&other| other == face).expect("the order holds every face");
            order.remove(from);
            let wrong_at = |at: usize| -> u32 {
                let (earlier, later) = order.split_at(at);
                let covered = earlier.iter().map(|&other| hidden[face][other]);
                covered.chain(later.iter().map(|&other| hidden[other][face])).sum()
            };
            let to = (0..count).min_by_key(|&at| (wrong_at(at), at.abs_diff(from))).unwrap_or(from);
            order.insert(to, face);
        }
        order.into_iter().map(|face| face as u8).collect()
    }

    /// For each pair of faces, a measure of how much of the first the second hides.
    fn hidden_areas(&self, octant: usize) -> Vec<Vec<u32>> {
        let quads: Vec<_> = self.faces.iter().map(|face| self.corners(face)).collect();
        let mut hidden = vec![vec![0; quads.len()]; quads.len()];
        for eighths in [0.02, 0.45, 0.88] {
            let (sin, cos) = libm::sincosf((octant as f32 + eighths) * std::f32::consts::FRAC_PI_4);
            let to_eye = [sin * TILT.1, cos * TILT.1, TILT.0];
            for (&[a, b, c, d], row) in quads.iter().zip(&mut hidden) {
                let weight = (dot(cross(minus(c, a), minus(d, b)), to_eye).abs() * 4.0) as u32 + 1;
                for sample in 0..16_u8 {
                    let [u, v] = [sample % 4, sample / 4].map(|step| f32::from(step) * 0.27 + 0.095);
                    let point = between(between(a, b, u), between(d, c, u), v);
                    for (&[p, q, r, s], area) in quads.iter().zip(row.iter_mut()) {
                        if hides([p, q, r], point, to_eye) || hides([p, r, s], point, to_eye) {
                            *area += weight;
                        }
                    }
                }
            }
        }
        hidden
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::models::{BlockSkins, Draw, cel};

    const NORTH: u8 = 0;
    const WEST: u8 = 1;
    const EAST: u8 = 2;
    const SOUTH: u8 = 3;
    const TOP: u8 = 4;

    fn cube() -> Part {
        Part::new(Draw::Fixed).block(BlockSkins::new(cel(1), cel(2)), [-8.0, -8.0, 0.0], [8.0, 8.0, 16.0])
    }

    #[test]
    fn a_block_shows_only_the_walls_that_face_the_camera() {
        let cube = cube();
        let shown_at = |place| -> Vec<u8> {
            let passes = |test: FacingTest| {
                let along = |vertex: u8| project(cube.vertices[usize::from(vertex)], place)[test.axis as usize];
                along(test.a) <= along(test.b)
            };
            (0..5).filter(|&face| cube.facing_test(&cube.faces[usize::from(face)]).is_none_or(passes)).collect()
        };
        assert_eq!(shown_at([0.0, 0.0]), [SOUTH, TOP]);
        assert_eq!(shown_at([90.0, -40.0]), [WEST, SOUTH, TOP]);
        assert_eq!(shown_at([-90.0, 40.0]), [EAST, SOUTH, TOP]);
    }

    #[test]
    fn far_walls_come_before_near_ones() {
        for (octant, far, near) in [(0, NORTH, SOUTH), (2, WEST, EAST), (4, SOUTH, NORTH), (6, EAST, WEST)] {
            let order = cube().face_order(octant);
            let place = |face| order.iter().position(|&other| other == face);
            assert!(place(far) < place(near) && place(far) < place(TOP), "octant {octant}: {order:?}");
        }
    }
}
