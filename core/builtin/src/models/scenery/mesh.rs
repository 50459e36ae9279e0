//! Geometry in painted materials, before it is lit.

use crate::art::{self, Canvas, Ramp};
use crate::models::{CAMERA_TILT, Point, billboard};

/// The unit vector from the middle of the view to the camera, in play.
pub const TO_EYE: Point = [0.0, CAMERA_TILT.1, CAMERA_TILT.0];

/// How a face flies when it is blown up.
#[derive(Clone, Copy)]
pub enum Flight {
    Stays,
    Tossed,
    Thrown,
    Topples,
}

#[derive(Clone, Copy)]
pub enum Brush {
    Plain(fn(&mut Canvas)),
    /// Painted once in each team's colour.
    Team(fn(&mut Canvas, Ramp)),
}

/// A picture for faces, painted as if in full sun, on an upright canvas of `size` world pixels.
pub struct Material {
    pub size: (f32, f32),
    pub brush: Brush,
    /// It is painted on a [`Canvas::fine`].
    pub is_fine: bool,
}

impl Material {
    pub const fn plain(width: f32, height: f32, paint: fn(&mut Canvas)) -> Material {
        Material { size: (width, height), brush: Brush::Plain(paint), is_fine: false }
    }

    pub const fn team(width: f32, height: f32, paint: fn(&mut Canvas, Ramp)) -> Material {
        Material { size: (width, height), brush: Brush::Team(paint), is_fine: false }
    }

    /// For a picture whose outline is painted and not modelled, which would show steps when the camera is close.
    pub const fn fine(self) -> Material {
        Material { is_fine: true, ..self }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Surface {
    /// The outside of a solid: lit by the way it faces, and hidden from behind.
    Solid,
    /// Shows from both sides, with its light painted in.
    Cutout,
}

#[derive(Clone, Copy)]
pub struct Facet {
    pub material: &'static Material,
    /// Top left, top right, bottom right and bottom left, as seen from outside.
    pub corners: [Point; 4],
    pub surface: Surface,
    pub flight: Flight,
    /// Facets are drawn layer by layer.
    pub layer: usize,
}

pub fn dot(a: Point, b: Point) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

impl Facet {
    pub fn normal(&self) -> Point {
        let [a, b, c, d] = self.corners;
        let (u, v) = ([0, 1, 2].map(|i| c[i] - a[i]), [0, 1, 2].map(|i| d[i] - b[i]));
        let normal = [(1, 2), (2, 0), (0, 1)].map(|(i, j)| u[i] * v[j] - u[j] * v[i]);
        normal.map(|component| component / dot(normal, normal).sqrt())
    }
}

/// A level rectangle, clockwise from its north-west corner. Its sides are north, east, south, west.
pub fn rectangle([west, north]: [f32; 2], [east, south]: [f32; 2], z: f32) -> [Point; 4] {
    [[west, north, z], [east, north, z], [east, south, z], [west, south, z]]
}

/// A [`rectangle`] about the origin.
pub fn oblong(half_x: f32, half_y: f32, z: f32) -> [Point; 4] {
    rectangle([-half_x, -half_y], [half_x, half_y], z)
}

pub fn square(half: f32, z: f32) -> [Point; 4] {
    oblong(half, half, z)
}

/// A level octagon whose sides are `half` from the origin, clockwise from the north one.
pub fn octagon(half: f32, z: f32) -> [Point; 8] {
    const CORNER_REACH: f32 = 1.082_392_2;
    std::array::from_fn(|corner| {
        let (x, y) = art::polar((0.0, 0.0), half * CORNER_REACH, (corner as f32 - 0.5) / 8.0);
        [x, y, z]
    })
}

/// Each piece that is added is drawn over those before it.
#[derive(Clone, Default)]
pub struct Mesh {
    pub facets: Vec<Facet>,
}

impl Mesh {
    fn add(mut self, surface: Surface, quads: impl IntoIterator<Item = (&'static Material, [Point; 4])>) -> Mesh {
        let layer = self.facets.len();
        let facet = |(material, corners)| Facet { material, corners, surface, flight: Flight::Stays, layer };
        self.facets.extend(quads.into_iter().map(facet));
        self
    }

    /// The sides between two rings, in the materials in turn.
    pub fn sides<const N: usize>(self, materials: &[&'static Material], foot: [Point; N], top: [Point; N]) -> Mesh {
        let side = |i: usize| (materials[i % materials.len()], [top[(i + 1) % N], top[i], foot[i], foot[(i + 1) % N]]);
        self.add(Surface::Solid, (0..N).map(side))
    }

    /// Faces of one convex solid.
    pub fn solid(self, faces: impl IntoIterator<Item = (&'static Material, [Point; 4])>) -> Mesh {
        self.add(Surface::Solid, faces)
    }

    pub fn cutout(self, material: &'static Material, corners: [Point; 4]) -> Mesh {
        self.add(Surface::Cutout, [(material, corners)])
    }

    /// An upright cutout along the ground between two points, as high as its material.
    pub fn fence(self, material: &'static Material, [x0, y0]: [f32; 2], [x1, y1]: [f32; 2]) -> Mesh {
        let height = material.size.1;
        self.cutout(material, [[x0, y0, height], [x1, y1, height], [x1, y1, 0.0], [x0, y0, 0.0]])
    }

    /// A picture that faces the camera, with the middle of its lower edge at `foot`.
    pub fn sprite(self, material: &'static Material, [x, y, z]: Point) -> Mesh {
        let (width, height) = material.size;
        let corners = billboard([-width / 2.0, height], [width, height]);
        self.cutout(material, corners.map(|[east, south, up]| [x + east, y + south, z + up]))
    }

    /// A picture on the ground about the origin, painted as the camera sees it: foreshortened.
    pub fn decal(self, material: &'static Material) -> Mesh {
        self.cutout(material, oblong(material.size.0 / 2.0, material.size.1 / 2.0 / TO_EYE[2], 0.0))
    }

    /// Makes the piece added last fly off in an explosion.
    pub fn flying(mut self, flight: Flight) -> Mesh {
        let last = self.facets.last().map(|facet| facet.layer);
        self.facets.iter_mut().filter(|facet| Some(facet.layer) == last).for_each(|facet| facet.flight = flight);
        self
    }

    /// Adds another mesh, drawn over this one.
    pub fn with(mut self, other: Mesh) -> Mesh {
        let below = self.facets.len();
        self.facets.extend(other.facets.into_iter().map(|facet| Facet { layer: facet.layer + below, ..facet }));
        self
    }

    pub fn moved(self, dx: f32, dy: f32) -> Mesh {
        self.changed(|[x, y, z]| [x + dx, y + dy, z])
    }

    /// Turned clockwise about the origin by quarters of a circle.
    pub fn turned(self, quarters: u32) -> Mesh {
        (0..quarters).fold(self, |mesh, _| mesh.changed(|[x, y, z]| [-y, x, z]))
    }

    fn changed(mut self, change: impl Fn(Point) -> Point) -> Mesh {
        self.facets.iter_mut().for_each(|facet| facet.corners = facet.corners.map(&change));
        self
    }
}
