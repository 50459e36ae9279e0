//! A map seen from above, in the ground art of whichever disc it is for.

use openrf_data::program::scenery::{Tile, TileRole};
use openrf_data::{Art, Map, Picture, Rgb};

/// Pixels along a cell.
const CELL: usize = 16;
const DEEP_WATER: u8 = 2;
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
    let tile = |byte: u8| tile_table.get(usize::from(byte)).or(tile_table.first()).copied().flatten();
    let mut cells: Vec<Tile> = map.tiles.iter().map(|&byte| tile(byte).unwrap_or(BARE)).collect();
    lay_bridges(&mut cells, map.width);

    let used = || (0..cells.len()).filter(|&index| cells[index].terrain != DEEP_WATER);
    let span = |along: &dyn Fn(usize) -> usize, size: usize| {
        let (first, last) = (used().map(along).min().unwrap_or(0), used().map(along).max().unwrap_or(size));
        first.saturating_sub(MARGIN)..size.min(last + 1 + MARGIN)
    };
    let (columns, rows) = (span(&|index| index % map.width, map.width), span(&|index| index / map.width, map.height));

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

const BARE: Tile = Tile { terrain: 0, scenery: 0, team: 2, role: None };

fn lay_bridges(cells: &mut [Tile], width: usize) {
    for start in 0..cells.len() {
        let (step, deck) = match cells[start].terrain {
            84 => (1, 74),
            86 => (width, 75),
            _ => continue,
        };
        let far_end = cells[start].terrain + 1;
        let span = cells[start..].iter_mut().step_by(step).skip(1).take_while(|cell| cell.terrain != far_end);
        span.for_each(|cell| cell.scenery = deck);
    }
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
        74 => &[(8, 5, TIMBER)],
        75 => &[(5, 8, TIMBER)],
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
