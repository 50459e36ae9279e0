//! Works out what the engine cannot: it has no depth buffer and no normals, only a drawing order for each heading and
//! a comparison of two projected vertices for each face.

use super::{CAMERA_TILT, Face, Part, Point};

/// One of the places at which the camera stays for a while.
#[derive(Clone, Copy, Debug)]
struct Camera {
    /// Sine and cosine of its height above the horizon.
    tilt: (f32, f32),
    /// From the eye to the ground in the middle of the view.
    distance: f32,
    /// How far from there a model can stand and be seen: to either side, to the north and to the south.
    reach: [f32; 3],
    /// How much a flaw in this view counts.
    weight: f32,
}

const DRIVING: Camera = Camera { tilt: CAMERA_TILT, distance: 300.0, reach: [170.0, 150.0, 90.0], weight: 3.0 };
const AT_REST: Camera = Camera { tilt: CAMERA_TILT, distance: 130.0, reach: [85.0, 110.0, 40.0], weight: 2.0 };
const OVER_A_WRECK: Camera =
    Camera { tilt: (0.998_795, 0.049_068), distance: 180.0, reach: [110.0, 65.0, 65.0], weight: 1.0 };
const AT_A_LAUNCH: Camera = Camera { tilt: (1.0, 0.0), distance: 550.0, reach: [300.0, 180.0, 180.0], weight: 0.5 };
const CAMERAS: [Camera; 4] = [DRIVING, AT_REST, OVER_A_WRECK, AT_A_LAUNCH];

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

impl Camera {
    /// Places all over the view, from its middle.
    fn places(self) -> impl Iterator<Item = [f32; 2]> {
        let [side, north, south] = self.reach;
        let columns = [-1.0, -0.65, -0.3, -0.12, 0.12, 0.3, 0.65, 1.0].into_iter();
        columns.flat_map(move |x| [-north, -0.3 * north, 0.3 * south, south].map(|y| [x * side, y]))
    }

    /// Where a point appears when its model stands at `place`, at a scale of 1 in the middle of the view.
    fn project(self, [x, y, z]: Point, place: [f32; 2]) -> [f32; 2] {
        let ((x, y), (sin, cos)) = ((x + place[0], y + place[1]), self.tilt);
        let scale = self.distance / (self.distance - y * cos - z * sin);
        [x * scale, (y * sin - z * cos) * scale]
    }

    /// The direction of the eye from a model in the middle of the view, whose heading is so many eighths of a circle.
    fn direction_from(self, eighths: f32) -> Point {
        let (sin, cos) = libm::sincosf(eighths * std::f32::consts::FRAC_PI_4);
        [sin * self.tilt.1, cos * self.tilt.1, self.tilt.0]
    }
}

/// It is negative for a quad that is seen from behind.
fn area([a, b, c, d]: [[f32; 2]; 4]) -> f32 {
    ((c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0])) / 2.0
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
    /// The comparison that best tells the face's front from its back all over every view, if it needs one.
    pub fn facing_test(&self, face: &Face) -> Option<FacingTest> {
        if !face.one_sided {
            return None;
        }
        let views = CAMERAS.into_iter().flat_map(|camera| {
            camera.places().map(move |place| {
                let corners = self.corners(face).map(|corner| camera.project(corner, place));
                (corners, area(corners) * camera.weight)
            })
        });
        let views: Vec<_> = views.collect();
        // A wrong verdict costs the face's area. A hole costs more than a back, which other faces mostly cover.
        let cost = |drawn: &dyn Fn(&[[f32; 2]; 4]) -> bool| -> f32 {
            let wrong = views.iter().filter(|(corners, area)| drawn(corners) != (*area > 0.0));
            wrong.map(|&(_, area)| if area > 0.0 { 3.0 * area } else { -area }).sum()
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
        let sights = [(DRIVING, 0.02), (DRIVING, 0.45), (DRIVING, 0.88), (OVER_A_WRECK, 0.45)];
        let hidden = self.hidden_areas(&sights.map(|(camera, eighths)| camera.direction_from(octant as f32 + eighths)));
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

    /// For each pair of faces, a measure of how much of the first the second hides from some directions.
    fn hidden_areas(&self, directions: &[Point]) -> Vec<Vec<u32>> {
        let quads: Vec<_> = self.faces.iter().map(|face| self.corners(face)).collect();
        let mut hidden = vec![vec![0; quads.len()]; quads.len()];
        for &to_eye in directions {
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
mod tests;
