//! The draw modes of a cel. Except where it says opaque, source pixel 0 is transparent.

/// A textured quad; opaque if the cel is.
pub const QUAD: u32 = 0;
pub const SHADOW: u32 = 1;
pub const LIGHT_SHADOW: u32 = 2;
pub const BLEND: u32 = 3;
pub const BLEND_ALIAS: u32 = 4;
/// A quad whose pixels are light levels.
pub const GLOW: u32 = 5;
/// An unscaled copy, as wide as the parameter if that is not 0; opaque if the cel is.
pub const BLIT: u32 = 6;
/// A rectangle of index 0.
pub const CLEAR: u32 = 7;
/// A rectangle darkened by the parameter, from 0 to 0xffff.
pub const SHADE: u32 = 8;
/// A rectangle whose index is the parameter.
pub const FILL: u32 = 9;
/// A rectangle whose colour is the second 15-bit word of the table.
pub const FILL_COLOUR: u32 = 0xa;
/// A translucent [`BLIT`].
pub const GLASS: u32 = 0xb;
/// Opaque if the cel is.
pub const TRAPEZOID: u32 = 0xc;
pub const SPAN_MASK: u32 = openrf_data::Cel::SPAN_MASK_MODE;
/// An unscaled copy that ignores the parameter and is never opaque.
pub const STAMP: u32 = 0xe;
pub const GLASS_ALIAS: u32 = 0xf;
/// A quad in which some colours are translucent.
pub const MIX: u32 = 0x10;
/// A quad whose pixels index the table.
pub const REMAP: u32 = 0x11;
pub const KEYED_ALIAS: u32 = 0x12;
/// A quad that is never opaque.
pub const KEYED: u32 = 0x13;
