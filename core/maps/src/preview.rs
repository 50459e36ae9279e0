//! A map seen from above, in the ground art of whichever disc it is for.

use std::ops::Range;

use openrf_data::program::scenery::{Tile, TileRole};
use openrf_data::{Art, Map, Overview, Picture, Rgb, terrain};

/// Pixels along a cell.
const CELL: usize = 16;
/// Cells of sea shown around the rest.
const MARGIN: usize = 2;

const TEAMS: [Rgb; 2] = [[255, 150, 40], [50, 90, 220]];
const PLANT: Rgb = [30, 110, 40];
const ROCK: Rgb = [110, 110, 110];
const TIMBER: Rgb = [140, 95, 50];
const GUN: Rgb = [220, 30, 30];
const INK: Rgb = [0, 0, 0];
const WHITE: Rgb = [255, 255, 255];

/// The ground as the game draws it, with a sign in its team's colour for each piece of scenery. Open sea is cropped.
pub fn preview(map: &Map, tile_table: &[Option<Tile>], art: &Art) -> Picture {
    let Overview { tiles: cells, land: [columns, rows] } = Overview::new(map, tile_table);
    let with_margin = |land: Range<usize>, size: usize| land.start.saturating_sub(MARGIN)..size.min(land.end + MARGIN);
    let (columns, rows) = (with_margin(columns, map.width), with_margin(rows, map.height));

    let (width, height) = (columns.len() * CELL, rows.len() * CELL);
    let mut picture = Picture { width, height, pixels: vec![0; width * height], palette: art.palette.clone() };
    for (down, row) in rows.enumerate() {
        for (across, column) in columns.clone().enumerate() {
            for (y, line) in cell(cells[row * map.width + column], art).iter().enumerate() {
                picture.pixels[(down * CELL + y) * width + across * CELL..][..CELL].copy_from_slice(line);
            }
        }
    }
    picture
}

fn cell(tile: Tile, art: &Art) -> [[u8; CELL]; CELL] {
    let ground = art.cel(tile.terrain.into()).unwrap_or_default();
    let (texels, width, height) = (ground.pixels().unwrap_or_default(), ground.width as usize, ground.height as usize);
    let texel = |x: usize, y: usize| texels.get(y * height / CELL * width + x * width / CELL).copied().unwrap_or(0);
    let mut pixels: [[u8; CELL]; CELL] = std::array::from_fn(|y| std::array::from_fn(|x| texel(x, y)));

    let team = TEAMS.get(usize::from(tile.team)).copied().unwrap_or(ROCK);
    // Boxes about the middle of the cell, each as half its width and half its height.
    let sign: &[(usize, usize, Rgb)] = match tile.scenery {
        0 if tile.role == Some(TileRole::HomePad) => &[(8, 8, WHITE), (6, 6, team), (2, 2, WHITE)],
        0 => &[],
        7..=10 => &[(3, 3, ROCK)],
        1..=13 => &[(4, 3, PLANT), (3, 4, PLANT)],
        22 => &[(8, 8, INK), (7, 7, team), (4, 4, WHITE)],
        14 | 39..=42 => &[(6, 6, team), (4, 4, INK)],
        43 => &[(8, 3, team), (5, 2, WHITE)],
        44 => &[(3, 8, team), (2, 5, WHITE)],
        45 => &[(3, 8, team)],
        46 => &[(8, 3, team)],
        49 | 50 => &[(7, 7, INK), (6, 6, team), (3, 3, GUN)],
        terrain::DECK_EAST_WEST => &[(8, 5, TIMBER)],
        terrain::DECK_NORTH_SOUTH => &[(5, 8, TIMBER)],
        _ => &[(6, 6, INK), (5, 5, team)],
    };
    for &(half_width, half_height, colour) in sign {
        let slot = art.palette.nearest(colour);
        for row in &mut pixels[CELL / 2 - half_height..CELL / 2 + half_height] {
            row[CELL / 2 - half_width..CELL / 2 + half_width].fill(slot);
        }
    }
    pixels
}
