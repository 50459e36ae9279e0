//! A map from above, in the colours of the disc's own ground.

use openrf_data::math::Fix;
use openrf_data::program::scenery::{Tile, TileRole};
use openrf_data::terrain::{BRIDGE_NORTH, BRIDGE_WEST, DECK_EAST_WEST, DECK_NORTH_SOUTH, DEEP_WATER};
use openrf_data::{GameData, Map, Overview};
use openrf_render::{Colours, hud};
use openrf_sim::world::{CellId, Slot};
use openrf_sim::{Team, World};

use super::PaintContext;
use crate::maps::{Listing, MapKey};
use crate::ui::{Canvas, Colour, EDGE, FULL, NIGHT, Rect, blend, mean};

const BRIDGE_COLOUR: Colour = 0x8a_6a44;
const NATURE_COLOUR: Colour = 0x1c_3818;

/// A ground cel is reduced to this many colours a side.
const DETAIL: usize = 4;
type Swatch = [Colour; DETAIL * DETAIL];

/// Keeps the latest preview.
pub struct Previews {
    /// By terrain.
    swatches: Vec<Swatch>,
    /// As on the radar.
    team_colours: [Colour; 2],
    latest: Option<Preview>,
}

struct Preview {
    /// The map and the scale.
    key: (MapKey, i32),
    pixels: Vec<Colour>,
    /// The middle of each, in the layout from the preview's corner, and its team.
    pads: Vec<(i32, i32, u8)>,
    /// The square that is shown, in cells of the world: its first column and row, and its side.
    square: (i32, i32, i32),
}

impl Previews {
    pub const SIDE: i32 = 120;

    pub fn new(data: &GameData) -> Self {
        let palette = Colours::new(&data.art.palette);
        Self {
            swatches: (0..128).map(|terrain| swatch(data, terrain)).collect(),
            team_colours: hud::PAD.map(|index| palette.0[usize::from(index)]),
            latest: None,
        }
    }

    pub(super) fn paint(&mut self, canvas: &mut Canvas, x: i32, y: i32, listing: &Listing, context: &PaintContext) {
        let scale = canvas.scale();
        let key = (listing.key, scale);
        if self.latest.as_ref().is_none_or(|latest| latest.key != key) {
            self.latest = Some(self.draw(key, &listing.map, context.data));
        }
        let (Some(preview), rect) = (&self.latest, Rect::new(x, y, Self::SIDE, Self::SIDE)) else { return };
        canvas.picture(rect, &preview.pixels);
        canvas.outline(rect.inset(-1, -1), 0, EDGE);
        for &(pad_x, pad_y, team) in &preview.pads {
            for (radius, colour) in [(4, NIGHT), (3, 0xff_ffff), (2, self.team_colours[usize::from(team != 0)])] {
                canvas.pill(Rect::new(x + pad_x, y + pad_y, 0, 0).inset(-radius, -radius), colour);
            }
        }
    }

    /// Adds the vehicles and the revealed flags to the preview that was just painted there.
    pub(super) fn mark_battle(&self, canvas: &mut Canvas, x: i32, y: i32, world: &World) {
        let Some(&Preview { square: (column, row, span), .. }) = self.latest.as_ref() else { return };
        let place = |slot: Slot| {
            let along = |length: Fix, first: i32| {
                ((length.int() - 32 * first) * Self::SIDE / (32 * span)).clamp(4, Self::SIDE - 4)
            };
            let position = world.pool[slot].position;
            Rect::new(x + along(position.x, column), y + along(position.y, row), 0, 0)
        };
        for (team, colour) in Team::BOTH.into_iter().zip(self.team_colours) {
            if let Some(middle) = world.vehicle_of(team).map(place) {
                for (radius, colour) in [(4, NIGHT), (3, 0xff_ffff), (2, colour)] {
                    canvas.fill(middle.inset(-radius, -radius), colour, FULL);
                }
            }
            if let Some(Rect { x, y, .. }) = world.flag_of(team).map(place) {
                canvas.fill(Rect::new(x - 1, y - 8, 8, 6), NIGHT, FULL);
                canvas.fill(Rect::new(x, y - 7, 6, 4), colour, FULL);
                canvas.fill(Rect::new(x, y - 7, 1, 8), 0xff_ffff, FULL);
            }
        }
    }

    fn draw(&self, key @ (.., scale): (MapKey, i32), map: &Map, data: &GameData) -> Preview {
        let Overview { tiles, land } = Overview::new(map, &data.program.terrain.tiles);
        let place = |index: usize| ((index % map.width) as i32, (index / map.width) as i32);

        // The square that holds all but the open sea, with a margin.
        let [[left, right], [top, bottom]] = land.map(|range| [range.start as i32, range.end as i32 - 1]);
        let span = (right - left).max(bottom - top) + 5;
        let corner = ((left + right + 1 - span) / 2, (top + bottom + 1 - span) / 2);

        let pixels = self.sample(&tiles, map.width, corner, span, Self::SIDE * scale);

        let middle = |cell: i32, from: i32| (2 * (cell - from) + 1) * Self::SIDE / (2 * span);
        let pads = (0..tiles.len()).filter(|&index| tiles[index].role == Some(TileRole::HomePad)).take(8);
        let pads =
            pads.map(|index| (middle(place(index).0, corner.0), middle(place(index).1, corner.1), tiles[index].team));
        // A level has its map in the middle of the world.
        let [column, row] = [map.width, map.height].map(|side| (CellId::SIDE - side as i32) / 2);
        Preview { key, pixels, pads: pads.collect(), square: (column + corner.0, row + corner.1, span) }
    }

    /// The square of `span` cells from `corner`, in `side` pixels each way. Each is the mean of four samples.
    fn sample(&self, tiles: &[Tile], width: usize, corner: (i32, i32), span: i32, side: i32) -> Vec<Colour> {
        // In parts of a cell, from the square's corner.
        let part = |sample: i32| (sample * span * DETAIL as i32 / (2 * side)) as usize;
        let columns: Vec<_> = (0..side).map(|x| [2 * x, 2 * x + 1].map(part)).collect();
        let sea = self.swatches[usize::from(DEEP_WATER)];
        // One row of cells at a time, as its `DETAIL` rows of parts.
        let (mut strip, mut strip_row) = (vec![0; DETAIL * DETAIL * span as usize], None);
        let (mut line, mut line_row) = (vec![0; side as usize], None);
        let mut pixels = Vec::with_capacity((side * side) as usize);
        for sample in 0..2 * side {
            let y = part(sample);
            if strip_row.replace(y / DETAIL) != Some(y / DETAIL) {
                let row =
                    usize::try_from(corner.1 + (y / DETAIL) as i32).ok().and_then(|row| tiles.chunks(width).nth(row));
                for x in 0..span as usize {
                    let tile = usize::try_from(corner.0 + x as i32).ok().and_then(|column| row?.get(column));
                    for (within, parts) in tile.map_or(sea, |tile| self.cell(tile)).chunks_exact(DETAIL).enumerate() {
                        strip[(within * span as usize + x) * DETAIL..][..DETAIL].copy_from_slice(parts);
                    }
                }
            }
            if line_row.replace(y) != Some(y) {
                let parts = &strip[y % DETAIL * DETAIL * span as usize..];
                line.iter_mut()
                    .zip(&columns)
                    .for_each(|(pixel, &[left, right])| *pixel = mean(parts[left], parts[right]));
            }
            if sample % 2 == 0 {
                pixels.extend_from_slice(&line);
            } else {
                let upper = &mut pixels[(sample / 2 * side) as usize..];
                upper.iter_mut().zip(&line).for_each(|(upper, &lower)| *upper = mean(*upper, lower));
            }
        }
        pixels
    }

    fn cell(&self, tile: &Tile) -> Swatch {
        let ground = self.swatches[usize::from(tile.terrain) % self.swatches.len()];
        let (colour, opacity) = match self.team_colours.get(usize::from(tile.team)) {
            _ if matches!(tile.terrain, BRIDGE_WEST | BRIDGE_NORTH) => (BRIDGE_COLOUR, FULL),
            _ if matches!(tile.scenery, DECK_EAST_WEST | DECK_NORTH_SOUTH) => (BRIDGE_COLOUR, FULL),
            _ if tile.scenery == 0 => return ground,
            _ if tile.role == Some(TileRole::FlagSite) => (0xff_3028, FULL),
            Some(&team) => (blend(team, NIGHT, 80), FULL),
            None => (NATURE_COLOUR, 110),
        };
        ground.map(|under| blend(under, colour, opacity))
    }
}

/// The mean colour of each part of a ground cel.
fn swatch(data: &GameData, terrain: usize) -> Swatch {
    let mut sums = [[0; 4]; DETAIL * DETAIL];
    if let Some(cel) = data.art.cel(terrain) {
        let (width, height) = (cel.width as usize, cel.height as usize);
        for (at, &index) in cel.pixels().unwrap_or_default().iter().enumerate() {
            let sum = &mut sums[at / width * DETAIL / height * DETAIL + at % width * DETAIL / width];
            let [red, green, blue] = data.art.palette[index];
            sum.iter_mut().zip([1, red, green, blue]).for_each(|(sum, part)| *sum += u32::from(part));
        }
    }
    sums.map(|[count, channels @ ..]| channels.iter().fold(0, |colour, sum| (colour << 8) | (sum / count.max(1))))
}
