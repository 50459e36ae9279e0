//! The terrain numbers of the pieces of ground that a map is laid from, and that the built-in art paints.

/// The pieces for the outermost cells of an area, which show a strip of the ground that surrounds it.
pub struct Border {
    /// The outer ground lies to the north, east, south, west.
    pub sides: [u8; 4],
    /// It lies on both sides of the north-west, north-east, south-east, south-west corner.
    pub capes: [u8; 4],
    /// It only touches that corner.
    pub coves: [u8; 4],
}

/// Sand, with shallows outside.
pub const SHORE: Border = Border { sides: [12, 6, 7, 13], capes: [18, 19, 23, 22], coves: [8, 9, 15, 14] };
/// Shallows, with deep water outside.
pub const SHELF: Border = Border { sides: [42, 40, 41, 43], capes: [44, 45, 47, 46], coves: [48, 49, 51, 50] };
/// Grass, with sand outside.
pub const MEADOW: Border = Border { sides: [61, 62, 63, 64], capes: [65, 66, 67, 68], coves: [69, 70, 71, 72] };

/// The west end, the middle and the east end of a ridge.
pub const DUNE: [u8; 3] = [52, 53, 54];
pub const PEBBLES: u8 = 55;
pub const TUFTS: u8 = 56;
pub const CREEPER: u8 = 57;
pub const SHELLS: u8 = 58;
pub const DRIFTWOOD: u8 = 59;
