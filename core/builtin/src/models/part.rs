//! One part of a model: vertices, textured quads and hooks.

use super::{Depth, Draw};

pub type Point = [f32; 3];

/// What a face shows, and how it takes an explosion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skin {
    pub cel: u16,
    /// The owner's variant (team, hit flash or animation frame) is added to the cel.
    pub varies: bool,
    /// 0 stays put; see [`Skin::debris`].
    pub debris: u8,
}

pub const fn cel(cel: u16) -> Skin {
    Skin { cel, varies: false, debris: 0 }
}

impl Skin {
    /// Adds the owner's variant to the cel: for scenery, its team.
    pub const fn varied(self) -> Self {
        Self { varies: true, ..self }
    }

    /// Lets the face fly off when the part is blown up. Class 1 is tossed high and tumbles (roofs, lids), class 2 is
    /// thrown outwards (walls), and class 3 keels over nearly in place (heavy slabs, trunks).
    pub const fn debris(self, class: u8) -> Self {
        Self { debris: class, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    pub skin: Skin,
    /// The vertices at the cel's top left, top right, bottom right and bottom left.
    pub corners: [u8; 4],
    /// Hidden when seen from behind. The front is the side from which the corners run clockwise.
    pub one_sided: bool,
}

/// A side of a building, numbered as the engine does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    North,
    West,
    East,
    South,
}

/// The skins of a block, which has no underside.
#[derive(Clone, Copy, Debug)]
pub struct BlockSkins {
    pub north: Skin,
    pub west: Skin,
    pub east: Skin,
    pub south: Skin,
    pub top: Skin,
}

impl BlockSkins {
    pub const fn new(walls: Skin, top: Skin) -> Self {
        Self { north: walls, west: walls, east: walls, south: walls, top }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub draw: Draw,
    pub depth: Option<Depth>,
    /// Displaced by its cell's entry in the level's jitter table.
    pub jitter: bool,
    /// Lies at height 0, whatever its owner's height.
    pub grounded: bool,
    pub door: Side,
    /// From the owner's position, along the world's axes.
    pub offset: Point,
    /// A larger bias draws the part later.
    pub bias: f32,
    /// Faces are drawn by a far-to-near list for each heading, instead of in the order given.
    pub ordered: bool,
    pub vertices: Vec<Point>,
    pub faces: Vec<Face>,
}

impl Part {
    /// An empty part, whose faces will be drawn in the order in which they are added.
    pub fn new(draw: Draw) -> Self {
        Self {
            draw,
            depth: None,
            jitter: false,
            grounded: false,
            door: Side::North,
            offset: [0.0; 3],
            bias: 0.0,
            ordered: false,
            vertices: Vec::new(),
            faces: Vec::new(),
        }
    }

    pub fn depth(self, depth: Depth) -> Self {
        Self { depth: Some(depth), ..self }
    }

    pub fn jittered(self) -> Self {
        Self { jitter: true, ..self }
    }

    pub fn grounded(self) -> Self {
        Self { grounded: true, ..self }
    }

    pub fn door(self, door: Side) -> Self {
        Self { door, ..self }
    }

    pub fn offset(self, offset: Point) -> Self {
        Self { offset, ..self }
    }

    pub fn bias(self, bias: f32) -> Self {
        Self { bias, ..self }
    }

    /// For a part that turns: the order of its faces is worked out for every heading.
    pub fn ordered(self) -> Self {
        Self { ordered: true, ..self }
    }

    /// Appends vertices as they are, for hooks that find them by number.
    pub fn vertices(mut self, points: impl IntoIterator<Item = Point>) -> Self {
        self.vertices.extend(points);
        self
    }

    /// A face on numbered vertices that shows from both sides.
    pub fn face(mut self, skin: Skin, corners: [u8; 4]) -> Self {
        self.faces.push(Face { skin, corners, one_sided: false });
        self
    }

    /// A face on numbered vertices that shows only from the side where they run clockwise.
    pub fn outer_face(mut self, skin: Skin, corners: [u8; 4]) -> Self {
        self.faces.push(Face { skin, corners, one_sided: true });
        self
    }

    /// A quad that shows from both sides: top left, top right, bottom right, bottom left. Two corners may coincide.
    pub fn quad(mut self, skin: Skin, corners: [Point; 4]) -> Self {
        let corners = corners.map(|point| self.vertex_at(point));
        self.face(skin, corners)
    }

    /// A quad that shows only from outside, with its corners given as seen from there.
    pub fn wall(mut self, skin: Skin, corners: [Point; 4]) -> Self {
        let corners = corners.map(|point| self.vertex_at(point));
        self.outer_face(skin, corners)
    }

    /// A level quad from its north-west to its south-east corner, with the cel's top to the north.
    pub fn flat(self, skin: Skin, [west, north]: [f32; 2], [east, south]: [f32; 2], z: f32) -> Self {
        self.quad(skin, [[west, north, z], [east, north, z], [east, south, z], [west, south, z]])
    }

    /// A box between two opposite corners. Its faces are north, west, east, south, top: the order of a house's.
    pub fn block(self, skins: BlockSkins, low: Point, high: Point) -> Self {
        self.tapered_block(skins, low, high, [0.0; 2])
    }

    /// A block whose top is drawn in on each side by `inset` along x and y.
    pub fn tapered_block(self, skins: BlockSkins, low: Point, high: Point, inset: [f32; 2]) -> Self {
        let ring = |[dx, dy]: [f32; 2], z: f32| {
            let (west, north, east, south) = (low[0] + dx, low[1] + dy, high[0] - dx, high[1] - dy);
            [[west, north, z], [east, north, z], [east, south, z], [west, south, z]]
        };
        let (foot, top) = (ring([0.0; 2], low[2]), ring(inset, high[2]));
        let side = |left: usize, right: usize| [top[left], top[right], foot[right], foot[left]];
        self.wall(skins.north, side(1, 0))
            .wall(skins.west, side(0, 3))
            .wall(skins.east, side(2, 1))
            .wall(skins.south, side(3, 2))
            .quad(skins.top, top)
    }

    /// Draws every face twice. One pass of a shadow darkens by only a sixth, which is too faint for this sun.
    pub fn doubled(mut self) -> Self {
        self.faces.extend_from_within(..);
        self
    }

    /// The part, with its offset, turned clockwise about the origin by quarters of a circle.
    pub fn turned(mut self, quarters: u32) -> Self {
        for point in self.vertices.iter_mut().chain([&mut self.offset]) {
            for _ in 0..quarters % 4 {
                *point = [-point[1], point[0], point[2]];
            }
        }
        self
    }

    pub fn corners(&self, face: &Face) -> [Point; 4] {
        face.corners.map(|number| self.vertices[usize::from(number)])
    }

    fn vertex_at(&mut self, point: Point) -> u8 {
        let number = self.vertices.iter().position(|&known| known == point).unwrap_or_else(|| {
            self.vertices.push(point);
            self.vertices.len() - 1
        });
        assert!(number < 64, "the engine draws no part with more than 64 vertices");
        number as u8
    }
}
