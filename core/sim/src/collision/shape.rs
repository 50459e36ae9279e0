//! The shapes that things have at the moment, and which two parts of two shapes meet first.

use minicbor::{Decode, Encode};
use openrf_data::Program;
use openrf_data::math::{Fix, Vec3};
use openrf_data::program::shape::{Bounds, Form, ShapePart};

use super::overlap::{Placed, overlaps};
use crate::weapon::explosion::DamageBox;
use crate::world::{Kind, Model, Slot, World};

/// The layer of an explosion's damage box.
const BLAST_LAYER: u8 = 0x20;

/// The way from the latest shot back to where it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Sweep {
    #[n(0)]
    back: Vec3,
}

impl Sweep {
    pub(crate) fn back_to(back: Vec3) -> Sweep {
        Sweep { back }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Shape<'a> {
    Stored(&'a [ShapePart]),
    /// A gate's two leaves, and where they have slid to.
    Leaves(&'a [ShapePart; 2], [Vec3; 2]),
    Blast(DamageBox),
}

/// What a part is, and what it touches.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sensitivity {
    pub layer: u8,
    pub mask: u8,
}

/// One part of a shape, with what changes at run time filled in.
#[derive(Clone, Copy, Debug)]
pub struct Solid<'a> {
    pub form: &'a Form,
    pub layer: u8,
    pub mask: u8,
    pub low: Fix,
    pub high: Fix,
    pub offset: Vec3,
    pub bounds: Bounds,
    pub keeps_apart: bool,
    pub is_zone: bool,
    /// The ends of a swept part.
    pub path: [Vec3; 2],
}

impl<'a> Solid<'a> {
    #[inline]
    pub fn new(part: &'a ShapePart, sweep: Option<Sweep>) -> Solid<'a> {
        let ShapePart { ref form, layer, mask, low, high, offset, bounds, keeps_apart, is_zone, .. } = *part;
        let mut solid =
            Solid { form, layer, mask, low, high, offset, bounds, keeps_apart, is_zone, path: [Vec3::ZERO; 2] };
        if let Form::Swept { ends } = form {
            solid.path = *ends;
            if let Some(Sweep { back }) = sweep {
                let (least, most) = (back.map(|axis| axis.min(Fix::ZERO)), back.map(|axis| axis.max(Fix::ZERO)));
                solid.path[0] = back;
                solid.bounds = Bounds { west: least.x, north: least.y, east: most.x, south: most.y };
                // The original has the sign wrong: the heights reach ahead of the shot, not behind it.
                solid.low = -most.z;
                solid.high = -least.z;
            }
        }
        solid
    }
}

impl<'a> Shape<'a> {
    pub const NONE: Shape<'static> = Shape::Stored(&[]);

    #[inline]
    pub fn len(&self) -> usize {
        match self {
            Shape::Stored(parts) => parts.len(),
            Shape::Leaves(..) => 2,
            Shape::Blast(_) => 1,
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// That of its first part, which decides whether any part can touch.
    #[inline]
    pub(crate) fn sensitivity(&self) -> Sensitivity {
        let of = |part: &ShapePart| Sensitivity { layer: part.layer, mask: part.mask };
        match self {
            Shape::Stored(parts) => parts.first().map(of).unwrap_or_default(),
            Shape::Leaves([first, _], _) => of(first),
            Shape::Blast(blast) => Sensitivity { layer: BLAST_LAYER, mask: blast.mask },
        }
    }

    #[inline]
    pub fn part(&self, index: usize, sweep: Option<Sweep>) -> Option<Solid<'a>> {
        match *self {
            Shape::Stored(parts) => Some(Solid::new(parts.get(index)?, sweep)),
            Shape::Leaves(leaves, offsets) => {
                Some(Solid { offset: *offsets.get(index)?, ..Solid::new(&leaves[index], sweep) })
            }
            Shape::Blast(DamageBox { bounds, low, high, mask, .. }) => (index == 0).then_some(Solid {
                form: &Form::Box,
                layer: BLAST_LAYER,
                mask,
                low,
                high,
                offset: Vec3::ZERO,
                bounds,
                keeps_apart: false,
                is_zone: false,
                path: [Vec3::ZERO; 2],
            }),
        }
    }
}

/// Two parts that overlap.
#[derive(Clone, Copy, Debug)]
pub struct Hit<'a> {
    pub own: Solid<'a>,
    pub other: Solid<'a>,
    pub other_index: usize,
}

impl Model {
    #[inline(always)]
    pub fn shape(self, program: &Program) -> &[ShapePart] {
        self.part(program).map_or(&[], |id| &program.part(id).shape)
    }
}

impl World {
    #[inline(always)]
    pub fn shape<'a>(&self, program: &'a Program, slot: Slot) -> Shape<'a> {
        let stored = || Shape::Stored(self.pool.model(slot).shape(program));
        match self.pool.kind(slot) {
            Kind::Shadow => Shape::NONE,
            Kind::Gate(gate) => gate.shape(program),
            Kind::Explosion(explosion) => explosion.damage_box().map_or_else(stored, Shape::Blast),
            _ => stored(),
        }
    }

    #[inline(always)]
    pub fn placed<'a>(&self, program: &'a Program, slot: Slot) -> Placed<Shape<'a>> {
        Placed {
            shape: self.shape(program, slot),
            position: self.pool[slot].position,
            heading: self.pool[slot].heading,
        }
    }

    /// The shape of scenery in the cell with this centre.
    #[inline]
    pub fn placed_scenery<'a>(&self, program: &'a Program, number: u8, centre: Vec3) -> Placed<Shape<'a>> {
        let parts = program.scenery(number).model.map_or(&[][..], |id| &program.part(id).shape);
        Placed::upright(Shape::Stored(parts), self.scenery_position(program, number, centre))
    }

    /// Walks up both shapes from the bottom. Only the asker's mask counts, and the first parts must agree for any to.
    pub fn first_hit<'a>(&self, asker: Placed<Shape<'a>>, other: Placed<Shape<'a>>) -> Option<Hit<'a>> {
        let sweep = self.carry_over.sweep;
        let (mut own_index, mut other_index) = (0, 0);
        loop {
            let (own, theirs) = (asker.shape.part(own_index, sweep)?, other.shape.part(other_index, sweep)?);
            let collide = own.mask & theirs.layer != 0;
            if !collide && (own_index, other_index) == (0, 0) {
                return None;
            }
            let (own_low, their_low) = (asker.position.z + own.low, other.position.z + theirs.low);
            let advance_own = if own_low > other.position.z + theirs.high {
                false
            } else if their_low > asker.position.z + own.high {
                true
            } else if collide && overlaps(&asker.with(own), &other.with(theirs), self.moving) {
                return Some(Hit { own, other: theirs, other_index });
            } else {
                own_index + 1 < asker.shape.len() && (other_index + 1 == other.shape.len() || own_low < their_low)
            };
            *(if advance_own { &mut own_index } else { &mut other_index }) += 1;
        }
    }
}
