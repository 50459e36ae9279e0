//! Format 1's bulk data was a dump of the grid and the bodies, made on a little-endian machine.

use openrf_sim::World;

/// The cells, the jitter table, each team's flag sites and the bodies.
const SIZE: usize = 16_385 * 4 + 256 * 4 + 2 * 510 + 512 * 40;

/// The present layout begins with the same bytes. The previous poses follow them, and zeros say that there are none.
pub(super) fn convert(old: &[u8]) -> Option<Vec<u8>> {
    (old.len() == SIZE).then(|| [old, &vec![0; World::BULK_SIZE - SIZE]].concat())
}
