//! What a source pixel does to the frame pixel under it.

use openrf_data::cels;
use openrf_data::{Cel, ColourTables};

use super::mode;
use super::span::in_blocks;

/// Levels of darkness.
pub(super) const HARD_SHADOW: u8 = 4;
const LIGHT_SHADOW: u8 = 2;

/// A pixel operation, with the colour tables it reads.
#[derive(Clone, Copy)]
pub(super) enum Ink<'a> {
    Opaque,
    /// Pixel 0 is transparent, as it is in all the following.
    Keyed,
    /// The source is only a silhouette, through which the frame is darkened.
    Shadow(&'a [u8; 256]),
    Blend(&'a ColourTables),
    /// The source is a light level, 1 to 31.
    Glow(&'a ColourTables),
    /// Only the `translucent` source colours are blended.
    Mix {
        translucent: &'a [bool; 256],
        tables: &'a ColourTables,
    },
    /// Source pixels past the table's end are kept.
    Remap(&'a [u8]),
}

/// A textured shape, ready to be drawn with any pixel operation.
pub(super) trait Shape {
    /// `operation` takes the source pixel and the frame pixel, and gives the new frame pixel.
    fn draw(self, operation: impl Fn(u8, u8) -> u8 + Copy);
}

const fn colour_set(colours: &[u8]) -> [bool; 256] {
    let (mut set, mut next) = ([false; 256], 0);
    while next < colours.len() {
        set[colours[next] as usize] = true;
        next += 1;
    }
    set
}

static WINDSCREEN: [bool; 256] = colour_set(&[0x0a, 0x0b, 0x7a, 0x7c, 0x80]);
static CANOPY: [bool; 256] = colour_set(&[0x0b, 0x7a, 0x7b, 0x7c, 0x7d]);
static WHITE: [bool; 256] = colour_set(&[0x0b]);

impl<'a> Ink<'a> {
    pub(super) fn copy(cel: &Cel) -> Self {
        if cel.is_opaque() { Ink::Opaque } else { Ink::Keyed }
    }

    /// The original patches the jeep's and the helicopter's glazed cels after loading, so their numbers decide.
    pub(super) fn of_quad(number: i32, cel: &Cel<'a>, tables: &'a ColourTables) -> Self {
        match cel.mode {
            _ if cels::WINDSCREENS.contains(&number) => Ink::Mix { translucent: &WINDSCREEN, tables },
            _ if cels::CANOPIES.contains(&number) => Ink::Mix { translucent: &CANOPY, tables },
            mode::QUAD => Ink::copy(cel),
            mode::SHADOW => Ink::Shadow(tables.dark(HARD_SHADOW)),
            mode::LIGHT_SHADOW => Ink::Shadow(tables.dark(LIGHT_SHADOW)),
            mode::BLEND | mode::BLEND_ALIAS => Ink::Blend(tables),
            mode::GLOW => Ink::Glow(tables),
            mode::MIX => Ink::Mix { translucent: &WHITE, tables },
            mode::REMAP => Ink::Remap(cel.table),
            _ => Ink::Keyed,
        }
    }

    /// Chooses the operation once for the whole shape, so that each gets span loops of its own.
    pub(super) fn draw(self, shape: impl Shape) {
        match self {
            Ink::Opaque => shape.draw(|s, _| s),
            Ink::Keyed => shape.draw(|s, d| keyed(s, d, s)),
            Ink::Shadow(dark) => shape.draw(|s, d| keyed(s, d, dark[usize::from(d)])),
            Ink::Blend(tables) => shape.draw(|s, d| keyed(s, d, tables.blend(s, d))),
            Ink::Glow(tables) => {
                shape.draw(|s, d| if (1..32).contains(&s) { tables.light(s)[usize::from(d)] } else { d })
            }
            Ink::Mix { translucent, tables } => {
                shape.draw(|s, d| keyed(s, d, if translucent[usize::from(s)] { tables.blend(s, d) } else { s }))
            }
            Ink::Remap(table) => shape.draw(|s, d| keyed(s, d, table.get(usize::from(s)).copied().unwrap_or(s))),
        }
    }
}

/// Outlines are too ragged for a branch predictor.
#[inline(always)]
fn keyed(source: u8, under: u8, painted: u8) -> u8 {
    std::hint::select_unpredictable(source == 0, under, painted)
}

#[inline]
pub(super) fn darken(pixels: &mut [u8], dark: &[u8; 256]) {
    in_blocks(pixels, 0, 0, |_, pixel| dark[usize::from(pixel)]);
}
