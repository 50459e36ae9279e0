//! Collision shapes: chains of parts, ordered by their lower ends.

use crate::master::program::{ProgramWriter, Word, record};

pub const SCENERY: u8 = 0x01;
pub const VEHICLES: u8 = 0x02;
pub const SHOTS: u8 = 0x04;
/// Only drones use this layer, to keep their distance.
pub const AIRSPACE: u8 = 0x08;
pub const BLASTS: u8 = 0x20;
pub const DECKS: u8 = 0x40;
pub const EVERYTHING: u8 = 0xff;
pub const WHAT_SHOTS_HIT: u8 = SCENERY | VEHICLES | DECKS;

#[derive(Clone, Debug)]
enum Outline {
    Point,
    Box,
    Polygon(Vec<[f32; 2]>),
    /// The path covered by the last move, which the engine fills in.
    Swept,
}

/// What a vehicle gets by standing in a zone.
#[derive(Clone, Copy, Debug)]
pub enum Service {
    Fuel = 1,
    Ammunition,
    Gate,
}

#[derive(Clone, Debug)]
pub struct Solid {
    outline: Outline,
    /// West, north, east, south.
    bounds: [f32; 4],
    heights: [f32; 2],
    offset: [f32; 2],
    layer: u8,
    /// The layers that this part looks for when it moves.
    mask: u8,
    service: Option<Service>,
    root: Option<&'static str>,
}

/// An obstacle that stands on the ground.
pub fn slab(bounds: [f32; 4], height: f32) -> Solid {
    let (layer, mask) = (SCENERY, EVERYTHING);
    Solid {
        outline: Outline::Box,
        bounds,
        heights: [0.0, height],
        offset: [0.0; 2],
        layer,
        mask,
        service: None,
        root: None,
    }
}

pub fn block(half_width: f32, half_length: f32, height: f32) -> Solid {
    slab([-half_width, -half_length, half_width, half_length], height)
}

pub fn post(half_width: f32, height: f32) -> Solid {
    block(half_width, half_width, height)
}

/// Corners clockwise, all of them in sight of the origin. The bounds hold at every heading.
pub fn polygon(corners: &[[f32; 2]], height: f32) -> Solid {
    let reach = corners.iter().map(|[x, y]| (x * x + y * y).sqrt().ceil()).fold(0.0, f32::max);
    Solid { outline: Outline::Polygon(corners.to_vec()), ..post(reach, height) }
}

pub fn point() -> Solid {
    Solid { outline: Outline::Point, ..post(0.0, 0.0) }
}

pub fn shot() -> Solid {
    Solid { outline: Outline::Swept, ..point() }.heights(-1.5, 1.5).layers(SHOTS, WHAT_SHOTS_HIT)
}

impl Solid {
    pub fn at(self, x: f32, y: f32) -> Self {
        Self { offset: [x, y], ..self }
    }

    pub fn heights(self, low: f32, high: f32) -> Self {
        Self { heights: [low, high], ..self }
    }

    pub fn layers(self, layer: u8, mask: u8) -> Self {
        Self { layer, mask, ..self }
    }

    pub fn zone(self, service: Service) -> Self {
        Self { service: Some(service), mask: VEHICLES, ..self }
    }

    /// For a part that the engine finds or recognises by its address.
    pub fn rooted(self, root: &'static str) -> Self {
        Self { root: Some(root), ..self }
    }
}

/// Returns the address of the chain's first part, or 0 if it has none.
pub fn write(program: &mut ProgramWriter, chain: &[Solid]) -> Word {
    const ZONE: u8 = 2;
    chain.iter().rev().fold(0, |next, solid| {
        let (kind, corners): (Word, &[[f32; 2]]) = match &solid.outline {
            Outline::Point => (1, &[]),
            Outline::Box => (2, &[]),
            Outline::Polygon(corners) => (3, corners),
            Outline::Swept => (4, &[[0.0; 2]; 2]),
        };
        let zone = solid.service.map_or([0; 2], |service| [ZONE, service as u8]);
        let mut bytes = record![kind, next, zone, solid.layer, solid.mask, solid.heights, solid.offset, solid.bounds];
        if !corners.is_empty() {
            let vertices = program.store(corners.iter().map(|&[x, y]| [x, y, 0.0]).collect::<Vec<_>>());
            let edge_count = if matches!(solid.outline, Outline::Swept) { 1 } else { corners.len() as u8 };
            let edges = program.store((0..edge_count).collect::<Vec<u8>>());
            bytes.extend(record![corners.len() as Word, vertices, Word::from(edge_count), edges]);
        }
        program.place(solid.root, bytes)
    })
}
