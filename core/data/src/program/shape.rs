//! Collision shapes.

use bytemuck::{Pod, Zeroable};
use minicbor::{Decode, Encode};
use serde::Serialize;

use crate::math::{Fix, Vec3};

/// The most vertices, and the most edges, that a polygon has.
pub const MAX_POLYGON: usize = 64;

/// An upright rectangle about some origin, edges included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Encode, Decode)]
#[repr(C)]
pub struct Bounds {
    #[n(0)]
    pub west: Fix,
    #[n(1)]
    pub north: Fix,
    #[n(2)]
    pub east: Fix,
    #[n(3)]
    pub south: Fix,
}

impl Bounds {
    pub fn centred(half_width: Fix, half_height: Fix) -> Bounds {
        Bounds { west: -half_width, north: -half_height, east: half_width, south: half_height }
    }

    #[inline]
    pub fn contains(&self, offset: Vec3) -> bool {
        (self.west..=self.east).contains(&offset.x) && (self.north..=self.south).contains(&offset.y)
    }

    /// Clockwise from the north-west.
    #[inline]
    pub fn corners(&self, origin: Vec3) -> [Vec3; 4] {
        [(self.west, self.north), (self.east, self.north), (self.east, self.south), (self.west, self.south)]
            .map(|(x, y)| origin + Vec3::new(x, y, Fix::ZERO))
    }
}

/// One link of a shape. A shape is a slice of these, in the order of the program's chain.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct ShapePart {
    pub form: Form,
    /// Touching it is a visit to a depot or gate, not a collision.
    pub is_zone: bool,
    pub service: Option<Service>,
    /// What it is. A part hits another if its mask meets the other's layer.
    pub layer: u8,
    pub mask: u8,
    pub low: Fix,
    pub high: Fix,
    /// Its z is 0. It does not turn with the owner.
    pub offset: Vec3,
    pub bounds: Bounds,
    /// The wide box by which drones keep apart.
    pub keeps_apart: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Form {
    /// An unknown kind, which overlaps nothing.
    #[default]
    Inert,
    Point,
    Box,
    /// At least one vertex. `edges` holds the vertex that each edge starts from, all in range, and is no longer than `vertices`.
    Polygon {
        vertices: Vec<Vec3>,
        edges: Vec<u8>,
    },
    /// The path of a shot. The first end, the bounds and the heights are only the values until the first sweep.
    Swept {
        ends: [Vec3; 2],
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Service {
    Fuel,
    Ammunition,
    Gate,
}
