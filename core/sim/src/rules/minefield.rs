//! The mines that are scattered when a level is built.

use openrf_data::Players;
use openrf_data::math::Vec3;

use crate::Context;
use crate::scenery::terrain;
use crate::weapon::mine;
use crate::world::{CellId, Team};

/// Lays the map's mines, or as many as the difficulty asks for: on and beside roads first, and then anywhere.
pub fn scatter(cx: &mut Context, stated: Option<u8>) {
    let is_hard = cx.world().players == Players::One && cx.world().difficulty > 5;
    let count = stated.map_or(if is_hard { 4 * usize::from(cx.world().difficulty) } else { 0 }, usize::from);
    let left = place_mines(cx, count, true);
    // The original loses one mine between the passes.
    place_mines(cx, left.saturating_sub(1), false);
}

/// Gives the number of mines for which there was no cell.
fn place_mines(cx: &mut Context, count: usize, by_roads: bool) -> usize {
    if count == 0 {
        return 0;
    }
    let mut sites: Vec<CellId> = CellId::all().filter(|&cell| can_hold_mine(cx, cell, by_roads)).collect();
    let sown = count.min(sites.len());
    for _ in 0..sown {
        // The original is off by one, so the first site is twice as likely and the last is left until the end.
        let cell = sites.remove((cx.random_below(sites.len() as i32) - 1).max(0) as usize);
        let (y, x) = (cx.random_below(25) - 10, cx.random_below(25) - 10);
        mine::lay(cx, cell.centre() + Vec3::pixels(x, y, 0));
    }
    count - sown
}

/// The original's test passes over half of the roads and of the grass.
fn can_hold_mine(cx: &Context, cell: CellId, by_roads: bool) -> bool {
    let grid = &cx.world().grid;
    let pad = cx.world().army(Team::FIRST).pad.cell;
    let by_pad = (cell.column() - pad.column()).abs() <= 1 && (cell.row() - pad.row()).abs() <= 1;
    let mut neighbours =
        [(0, -1), (0, 1), (-1, 0), (1, 0)].into_iter().filter_map(|(columns, rows)| cell.offset(columns, rows));
    let suits = match grid[cell].terrain() {
        0x50..=0x53 => true,
        0 | 3 | 0x34..=0x37 | 0x40..=0x47 => {
            !by_roads || neighbours.any(|near| terrain::PAVED.contains(&grid[near].terrain()))
        }
        _ => false,
    };
    suits && grid[cell].scenery() == 0 && !by_pad
}
