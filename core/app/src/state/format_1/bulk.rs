//! Format 1's bulk data was a dump of the grid and the bodies, made on a little-endian machine.

use openrf_sim::world::InvalidWorld;

const CELLS_SIZE: usize = 16_384 * 4;
/// The cell beyond the map, the jitter table, each team's flag sites and the bodies.
const REST_SIZE: usize = 4 + 256 * 4 + 2 * 510 + 512 * 40;
const POSES_SIZE: usize = 512 * 40;

/// In the present layout, with every slot and every stretch of the map. Zeros say that there are no previous poses.
pub(super) fn convert(old: &[u8]) -> Result<Vec<u8>, InvalidWorld> {
    let (cells, rest) =
        old.split_at_checked(CELLS_SIZE).filter(|(_, rest)| rest.len() == REST_SIZE).ok_or(InvalidWorld::Size)?;
    let mut bulk = [&512_u16.to_le_bytes()[..], &1024_u16.to_le_bytes(), &[0; 4], rest, &[0; POSES_SIZE]].concat();
    for (number, stretch) in (0_u16..).zip(cells.chunks(16 * 4)) {
        bulk.extend(number.to_le_bytes().iter().chain(stretch));
    }
    Ok(bulk)
}
