//! Whether two parts overlap, seen from above.

use openrf_data::Bounded;
use openrf_data::math::{Angle, Fix, Vec3};
use openrf_data::program::shape::{Form, MAX_POLYGON};

use super::{Shape, Solid};

/// A shape, or one part, where its owner is. Only the vertices of a polygon turn with the heading.
#[derive(Clone, Copy, Debug)]
pub struct Placed<S> {
    pub shape: S,
    pub position: Vec3,
    pub heading: Angle,
}

impl<S> Placed<S> {
    #[inline]
    pub fn upright(shape: S, position: Vec3) -> Placed<S> {
        Placed { shape, position, heading: Angle::NORTH }
    }

    #[inline]
    pub fn with<T>(&self, shape: T) -> Placed<T> {
        Placed { shape, position: self.position, heading: self.heading }
    }
}

type Part<'a> = Placed<Solid<'a>>;
type Segment = [Vec3; 2];

impl Part<'_> {
    #[inline]
    fn origin(&self) -> Vec3 {
        self.position + self.shape.offset
    }

    #[inline]
    fn bounds_hold(&self, point: Vec3) -> bool {
        self.shape.bounds.contains(point - self.origin())
    }

    /// Compares bounds, but only the sides that face each other.
    #[inline]
    fn is_near(&self, other: &Part) -> bool {
        let gap = self.origin() - other.origin();
        let own = self.shape.bounds;
        let theirs = other.shape.bounds;
        let reach =
            |gap: Fix, if_before: Fix, if_after: Fix| if gap < Fix::ZERO { if_before + gap } else { if_after - gap };
        reach(gap.x, own.east - theirs.west, theirs.east - own.west) >= Fix::ZERO
            && reach(gap.y, own.south - theirs.north, theirs.south - own.north) >= Fix::ZERO
    }

    fn outline(&self) -> Outline {
        let Form::Polygon { vertices, edges } = self.shape.form else { return Outline::default() };
        let vertex = |index: usize| self.origin() + vertices[index].turned(self.heading);
        let mut previous = vertex(edges.len().saturating_sub(1));
        let edge = |&start: &u8| {
            let start = vertex(start.into());
            [start, std::mem::replace(&mut previous, start)]
        };
        Outline(edges.iter().map(edge).collect())
    }

    fn polygon_holds(&self, point: Vec3) -> bool {
        self.bounds_hold(point) && !self.outline().is_crossed_by([point, self.origin()])
    }
}

#[derive(Default)]
struct Outline(Bounded<Segment, MAX_POLYGON>);

impl Outline {
    fn is_crossed_by(&self, segment: Segment) -> bool {
        self.0.iter().any(|&edge| segments_meet(segment, edge))
    }
}

/// Works in whole pixels, so a first segment shorter than one counts as parallel to everything, and then meets
/// any edge that it overlaps on one axis.
pub fn segments_meet([a1, a2]: Segment, [b1, b2]: Segment) -> bool {
    let cross = |p: Vec3, q: Vec3| (p.y.int() * q.x.int()).wrapping_sub(q.y.int() * p.x.int());
    let a = a2 - a1;
    let b = b2 - b1;
    let between = b1 - a1;
    let whole = cross(b, a);
    let along_b = cross(a, between);
    let along_a = cross(b, between);
    if whole != 0 {
        let span = whole.min(0)..=whole.max(0);
        return span.contains(&along_b) && span.contains(&along_a);
    }
    let [a1, a2, b1, b2] = [a1, a2, b1, b2].map(|point| if b1.x != a2.x { point.x } else { point.y });
    along_b == 0 && a1.min(a2) <= b1.max(b2) && b1.min(b2) <= a1.max(a2)
}

/// A quick answer for most pairs in a crowd: single points and boxes that are apart. Any other pair gets `false`.
#[inline(always)]
pub(crate) fn are_plainly_apart(first: Placed<Shape>, second: Placed<Shape>) -> bool {
    let (Shape::Stored([one]), Shape::Stored([other])) = (first.shape, second.shape) else { return false };
    let (one, other) = (first.with(Solid::new(one, None)), second.with(Solid::new(other, None)));
    match (one.shape.form, other.shape.form) {
        (Form::Box, Form::Box) => !one.is_near(&other),
        (Form::Point, Form::Box) => !other.bounds_hold(one.origin()),
        (Form::Box, Form::Point) => !one.bounds_hold(other.origin()),
        (Form::Point, Form::Point) => true,
        _ => false,
    }
}

/// A swept part is a path only during a move, and only for the one that asks; otherwise it is a point.
pub(super) fn overlaps(asker: &Part, other: &Part, moving: bool) -> bool {
    use Form::{Box, Point, Polygon, Swept};
    match (asker.shape.form, other.shape.form) {
        (Swept { .. }, Box) if moving => path_meets_box(asker, other),
        (Swept { .. }, Polygon { .. }) if moving => path_meets_polygon(asker, other),
        (Point | Swept { .. }, Box) => other.bounds_hold(asker.origin()),
        (Point | Swept { .. }, Polygon { .. }) => other.polygon_holds(asker.origin()),
        (Box, Point | Swept { .. }) => asker.bounds_hold(other.origin()),
        (Polygon { .. }, Point | Swept { .. }) => asker.polygon_holds(other.origin()),
        (Box, Box) => asker.is_near(other),
        (Box, Polygon { .. }) => box_meets_polygon(asker, other),
        (Polygon { .. }, Box) => box_meets_polygon(other, asker),
        (Polygon { .. }, Polygon { .. }) => polygons_meet(asker, other),
        _ => false,
    }
}

fn box_meets_polygon(block: &Part, polygon: &Part) -> bool {
    if !block.is_near(polygon) {
        return false;
    }
    let [nw, ne, se, sw] = block.shape.bounds.corners(block.origin());
    let outline = polygon.outline();
    block.bounds_hold(polygon.origin())
        || [[nw, ne], [se, ne], [se, sw], [sw, nw]].into_iter().any(|side| outline.is_crossed_by(side))
        || !outline.is_crossed_by([block.origin(), polygon.origin()])
}

fn polygons_meet(first: &Part, second: &Part) -> bool {
    if !first.is_near(second) {
        return false;
    }
    let own = first.outline();
    let theirs = second.outline();
    let between = [first.origin(), second.origin()];
    own.0.iter().any(|&edge| theirs.is_crossed_by(edge))
        || !(own.is_crossed_by(between) && theirs.is_crossed_by(between))
}

fn path_meets_box(shot: &Part, block: &Part) -> bool {
    if !block.is_near(shot) {
        return false;
    }
    let path = shot.shape.path.map(|end| shot.origin() + end);
    let [nw, ne, se, sw] = block.shape.bounds.corners(block.origin());
    block.bounds_hold(shot.origin())
        || [[nw, ne], [ne, se], [se, sw], [sw, nw]].into_iter().any(|side| segments_meet(path, side))
}

/// The original forgets to move the path to the shot, so in practice only the shot's own position counts.
fn path_meets_polygon(shot: &Part, polygon: &Part) -> bool {
    if !shot.is_near(polygon) {
        return false;
    }
    let outline = polygon.outline();
    outline.is_crossed_by(shot.shape.path) || !outline.is_crossed_by([shot.origin(), polygon.origin()])
}
