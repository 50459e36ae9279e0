//! Masters the built-in disc and makes random maps, and prints checksums that every machine must agree on.

use openrf_builtin::maps::{DIFFICULTIES, map_file, random_map};
use openrf_data::Players;

fn main() {
    let image = openrf_builtin::master::iso_image("OPENRF", &openrf_builtin::files()).unwrap();
    println!("disc: {} bytes, {:08x}", image.len(), crc32fast::hash(&image));

    for players in [Players::One, Players::Two] {
        let map = |difficulty| random_map(u32::MAX / u32::from(difficulty), players, difficulty);
        let files: Vec<u8> = DIFFICULTIES.flat_map(|difficulty| map_file(&map(difficulty))).collect();
        println!("random maps for {}: {:08x}", players.count(), crc32fast::hash(&files));
    }
}
