//! TRANS.TBL: translucency, shadow and glow as look-ups from palette slots to a palette slot.

use super::palette::distance;
use super::{FormatError, Palette, Rgb, within};
use std::array::from_fn;

type Row = [u8; 256];

const HEADER: [u8; 4] = [1, 0, 0, 0];
const LEVELS: usize = 32;
const DARK: usize = 256;
const LIGHT: usize = DARK + LEVELS;
const ROWS: usize = LIGHT + LEVELS;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ColourTables {
    rows: Box<[Row; ROWS]>,
}

impl ColourTables {
    pub const FILE_SIZE: usize = HEADER.len() + ROWS * 256;

    pub fn parse(file: &[u8]) -> Result<Self, FormatError> {
        within("size", file.len(), Self::FILE_SIZE..=Self::FILE_SIZE)?;
        within("first byte", file[0], 1..=1)?;
        let mut tables = Self::default();
        tables.rows.as_flattened_mut().copy_from_slice(&file[HEADER.len()..]);
        Ok(tables)
    }

    /// Builds the tables for a disc that has none. `palette` must have its system colours in place.
    pub fn compute(palette: &Palette) -> Self {
        let search = ColourSearch::new(palette);
        let colours = palette.0.map(|colour| colour.map(usize::from));
        let mut tables = Self::default();
        for a in 0..256 {
            for b in 0..=a {
                let mixed = search.nearest(from_fn(|i| ((colours[a][i] + colours[b][i]) / 2) as u8));
                tables.rows[a][b] = mixed;
                tables.rows[b][a] = mixed;
            }
        }
        let row = |change: &dyn Fn(usize) -> usize| colours.map(|c| search.nearest(c.map(|v| change(v) as u8)));
        for level in 0..LEVELS {
            tables.rows[DARK + level] = row(&|value| value * (31 - level) / 32);
            tables.rows[LIGHT + level] = row(&|value| (value + 3 * (level + 1)).min(255));
        }
        tables
    }

    pub fn to_file(&self) -> Vec<u8> {
        [&HEADER, self.rows.as_flattened()].concat()
    }

    /// An even mix of a cel's pixel and the background.
    #[inline]
    pub fn blend(&self, pixel: u8, background: u8) -> u8 {
        self.rows[usize::from(pixel)][usize::from(background)]
    }

    /// Every slot at `(31 - level) / 32` of its brightness. Levels wrap at 32.
    #[inline]
    pub fn dark(&self, level: u8) -> &[u8; 256] {
        &self.rows[DARK + usize::from(level) % LEVELS]
    }

    /// Every slot with `3 * (level + 1)` added to each channel. Levels wrap at 32.
    #[inline]
    pub fn light(&self, level: u8) -> &[u8; 256] {
        &self.rows[LIGHT + usize::from(level) % LEVELS]
    }
}

impl Default for ColourTables {
    fn default() -> Self {
        Self { rows: Box::new([[0; 256]; ROWS]) }
    }
}

/// [`Palette::nearest`] for many colours: each cube of colour space lists the few slots that can win in it.
struct ColourSearch<'a> {
    palette: &'a Palette,
    contenders: Vec<Vec<u8>>,
}

impl<'a> ColourSearch<'a> {
    const SIDE: u8 = 32;

    fn new(palette: &'a Palette) -> Self {
        let contenders = (0..512).map(|cube: usize| {
            let low = [cube / 64, cube / 8 % 8, cube % 8].map(|step| step as u8 * Self::SIDE);
            let high = low.map(|value| value + (Self::SIDE - 1));
            let least = |c: Rgb| distance(c, from_fn(|i| c[i].clamp(low[i], high[i])));
            let most = |c: Rgb| distance(c, from_fn(|i| if c[i] < low[i] + Self::SIDE / 2 { high[i] } else { low[i] }));
            let bound = Palette::GAME_SLOTS.map(|slot| most(palette[slot])).fold(u32::MAX, u32::min);
            Palette::GAME_SLOTS.filter(|&slot| least(palette[slot]) <= bound).collect()
        });
        Self { palette, contenders: contenders.collect() }
    }

    fn nearest(&self, colour: Rgb) -> u8 {
        let [r, g, b] = colour.map(|value| usize::from(value / Self::SIDE));
        self.palette.nearest_among(self.contenders[r * 64 + g * 8 + b].iter().copied(), colour)
    }
}
