//! The colours of the gauges and the compass, as palette indices.

use std::array::from_fn;

use openrf_data::{Art, GameData, cels};

use crate::Placed;

pub(super) const FULL_SIGNAL: usize = 16;

type Remap = [u8; 16];

/// Each takes a search of the palette, so they are found once.
#[derive(Debug)]
pub(super) struct Inks {
    pub empty: u8,
    pub bright: [u8; 5],
    pub dim: [u8; 4],
    /// By lamp and signal.
    pub compass: [[Remap; FULL_SIGNAL + 1]; 2],
}

impl Inks {
    pub fn new(data: &GameData) -> Inks {
        let hud = &data.program.hud;
        let nearest = |word| data.art.palette.nearest_to_word(word);
        Inks {
            empty: nearest(hud.gauge_empty_colour),
            bright: hud.gauge_bright_colours.map(nearest),
            dim: hud.gauge_dim_colours.map(nearest),
            compass: cels::COMPASS_LAMPS.map(|cel| ramp(&data.art, cel)),
        }
    }
}

fn ramp(art: &Art, cel: i32) -> [Remap; FULL_SIGNAL + 1] {
    let palette = art.stored_palette();
    let colour = |cel: i32, entry: usize| palette[Placed::new(art, cel).cel.table.get(entry).copied().unwrap_or(0)];
    from_fn(|signal| {
        from_fn(|entry| {
            let (unlit, lit) = (colour(cel + 1, entry), colour(cel, entry));
            let between = from_fn(|channel| mix(unlit[channel], lit[channel], signal));
            if entry == 0 { 0 } else { palette.nearest_among(0..=255, between) }
        })
    })
}

pub(super) fn mix(unlit: u8, lit: u8, signal: usize) -> u8 {
    (i32::from(unlit) + (((i32::from(lit) - i32::from(unlit)) * signal as i32) >> 4)) as u8
}
