//! Outlines, known by their distance from any point: that gives smooth edges, strokes and bevels alike.

use std::f32::consts::TAU;
use std::rc::Rc;

/// x to the right, y down.
pub type Point = (f32, f32);

/// The point `radius` from `centre`, `turns` of a circle clockwise from straight up.
pub fn polar(centre: Point, radius: f32, turns: f32) -> Point {
    let (sin, cos) = libm::sincosf(turns * TAU);
    (centre.0 + radius * sin, centre.1 - radius * cos)
}

#[inline]
fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

/// The distance from a point to the segment from `a` to `b`, and how far along the segment the nearest point is.
#[inline]
fn to_segment(x: f32, y: f32, a: Point, b: Point) -> (f32, f32) {
    let (dx, dy, px, py) = (b.0 - a.0, b.1 - a.1, x - a.0, y - a.1);
    let along = ((px * dx + py * dy) / (dx * dx + dy * dy).max(1e-9)).clamp(0.0, 1.0);
    (length(px - dx * along, py - dy * along), along)
}

/// A region of the plane. Cloning one is cheap.
#[derive(Clone)]
pub struct Shape {
    distance: Rc<dyn Fn(f32, f32) -> f32>,
    /// Left, top, right and bottom of a box that holds the shape.
    pub(super) bounds: [f32; 4],
}

fn bounds_of(points: &[Point], margin: f32) -> [f32; 4] {
    points.iter().fold([f32::MAX, f32::MAX, f32::MIN, f32::MIN], |[left, top, right, bottom], &(x, y)| {
        [left.min(x - margin), top.min(y - margin), right.max(x + margin), bottom.max(y + margin)]
    })
}

impl Shape {
    /// Any region within `bounds` (left, top, right, bottom), given the distance to its edge, negative inside.
    pub fn new(bounds: [f32; 4], distance: impl Fn(f32, f32) -> f32 + 'static) -> Shape {
        Shape { distance: Rc::new(distance), bounds }
    }

    pub fn rect(left: f32, top: f32, width: f32, height: f32) -> Shape {
        Shape::rounded(left, top, width, height, 0.0)
    }

    /// A rectangle with corners of the given radius.
    pub fn rounded(left: f32, top: f32, width: f32, height: f32, radius: f32) -> Shape {
        let (half_x, half_y) = (width / 2.0, height / 2.0);
        Shape::new([left, top, left + width, top + height], move |x, y| {
            let (dx, dy) = ((x - left - half_x).abs() - half_x + radius, (y - top - half_y).abs() - half_y + radius);
            length(dx.max(0.0), dy.max(0.0)) + dx.max(dy).min(0.0) - radius
        })
    }

    pub fn circle(centre: Point, radius: f32) -> Shape {
        Shape::new(bounds_of(&[centre], radius), move |x, y| length(x - centre.0, y - centre.1) - radius)
    }

    pub fn ellipse((cx, cy): Point, radius_x: f32, radius_y: f32) -> Shape {
        Shape::new([cx - radius_x, cy - radius_y, cx + radius_x, cy + radius_y], move |x, y| {
            let (u, v) = ((x - cx) / radius_x, (y - cy) / radius_y);
            let (reach, slope) = (length(u, v), length(u / radius_x, v / radius_y));
            if slope > 0.0 { reach * (reach - 1.0) / slope } else { -radius_x.min(radius_y) }
        })
    }

    /// A line with round ends.
    pub fn line(from: Point, to: Point, width: f32) -> Shape {
        Shape::taper(from, to, width, width)
    }

    /// A line with round ends, whose width changes along it.
    pub fn taper(from: Point, to: Point, from_width: f32, to_width: f32) -> Shape {
        Shape::new(bounds_of(&[from, to], from_width.max(to_width) / 2.0), move |x, y| {
            let (distance, along) = to_segment(x, y, from, to);
            distance - (from_width + (to_width - from_width) * along) / 2.0
        })
    }

    /// A line through several points.
    pub fn path(points: &[Point], width: f32) -> Shape {
        let points = points.to_vec();
        Shape::new(bounds_of(&points, width / 2.0), move |x, y| {
            points.windows(2).map(|ends| to_segment(x, y, ends[0], ends[1]).0).fold(f32::MAX, f32::min) - width / 2.0
        })
    }

    pub fn polygon(corners: &[Point]) -> Shape {
        let corners = corners.to_vec();
        Shape::new(bounds_of(&corners, 0.0), move |x, y| {
            let (mut distance, mut inside, mut a) = (f32::MAX, false, corners[corners.len() - 1]);
            for &b in &corners {
                distance = distance.min(to_segment(x, y, a, b).0);
                inside ^= (a.1 > y) != (b.1 > y) && x < a.0 + (b.0 - a.0) * (y - a.1) / (b.1 - a.1);
                a = b;
            }
            if inside { -distance } else { distance }
        })
    }

    /// A star with one point straight up.
    pub fn star(centre: Point, outer: f32, inner: f32, points: usize) -> Shape {
        let corner = |i: usize| polar(centre, [outer, inner][i % 2], i as f32 / (2 * points) as f32);
        Shape::polygon(&(0..2 * points).map(corner).collect::<Vec<_>>())
    }

    /// How far a point is from the edge: negative inside.
    #[inline]
    pub fn distance(&self, x: f32, y: f32) -> f32 {
        (self.distance)(x, y)
    }

    /// What is in either shape.
    pub fn with(self, other: Shape) -> Shape {
        let (a, b) = (self.bounds, other.bounds);
        let bounds = [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])];
        Shape::new(bounds, move |x, y| self.distance(x, y).min(other.distance(x, y)))
    }

    /// What is in this shape and not in the other.
    pub fn without(self, other: Shape) -> Shape {
        Shape::new(self.bounds, move |x, y| self.distance(x, y).max(-other.distance(x, y)))
    }

    /// What is in both shapes.
    pub fn within(self, other: Shape) -> Shape {
        Shape::new(self.bounds, move |x, y| self.distance(x, y).max(other.distance(x, y)))
    }

    /// The shape widened all round, which rounds its corners; narrowed if `margin` is negative.
    pub fn grown(self, margin: f32) -> Shape {
        Shape::new(bounds_of(&self.corners(), margin), move |x, y| self.distance(x, y) - margin)
    }

    /// A line along the shape's edge.
    pub fn stroke(self, width: f32) -> Shape {
        Shape::new(bounds_of(&self.corners(), width / 2.0), move |x, y| self.distance(x, y).abs() - width / 2.0)
    }

    /// The shape with its edge pushed in and out by up to `depth`, in bumps about `size` apart.
    pub fn ragged(self, depth: f32, size: f32, seed: u32) -> Shape {
        Shape::new(bounds_of(&self.corners(), depth), move |x, y| {
            self.distance(x, y) + depth * (2.0 * super::noise::smooth(x / size, y / size, seed) - 1.0)
        })
    }

    pub fn moved(self, dx: f32, dy: f32) -> Shape {
        Shape::new(bounds_of(&self.corners().map(|(x, y)| (x + dx, y + dy)), 0.0), move |x, y| {
            self.distance(x - dx, y - dy)
        })
    }

    /// The shape turned clockwise about a point by `turns` of a circle.
    pub fn turned(self, (cx, cy): Point, turns: f32) -> Shape {
        let (sin, cos) = libm::sincosf(turns * TAU);
        let turn = move |x: f32, y: f32, sin: f32| {
            (cx + (x - cx) * cos - (y - cy) * sin, cy + (x - cx) * sin + (y - cy) * cos)
        };
        Shape::new(bounds_of(&self.corners().map(|(x, y)| turn(x, y, sin)), 0.0), move |x, y| {
            let (x, y) = turn(x, y, -sin);
            self.distance(x, y)
        })
    }

    fn corners(&self) -> [Point; 4] {
        let [left, top, right, bottom] = self.bounds;
        [(left, top), (right, top), (right, bottom), (left, bottom)]
    }
}
