//! For `make bench`: writes into a folder a disc of the retail size with 204 maps, and 1,000 maps of a player's own.

use std::fs;
use std::path::PathBuf;

use openrf_builtin::maps::{map_file, random_map};
use openrf_builtin::master::{cue_sheet, iso_image, raw_image};
use openrf_data::{MapCatalogue, Players};
use openrf_fuzz::large_disc::{RETAIL_MOVIES, RETAIL_SCORE_SIZE, swell};

fn main() -> std::io::Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).expect("a folder is given"));
    let mut files = openrf_builtin::files();
    swell(&mut files, &RETAIL_MOVIES, RETAIL_SCORE_SIZE);
    for number in 1..=204 {
        let players = if number < MapCatalogue::FIRST_FOR_TWO { Players::One } else { Players::Two };
        let name = format!("RFMAP{number:03}.RFM");
        if !files.iter().any(|(path, _)| path.ends_with(&name)) {
            let level = 1 + number % 9;
            let path = format!("WORLDS/{}PLAYER/LEVEL{level}/{name}", players.count());
            files.push((path, map_file(&random_map(number.into(), players, level))));
        }
    }
    fs::create_dir_all(folder.join("openrf"))?;
    for seed in 0..1000 {
        let map = random_map(1000 + seed, Players::One, 1 + (seed % 9) as u8);
        fs::write(folder.join(format!("openrf/{seed}.rfm")), map_file(&map))?;
    }
    fs::write(folder.join("large.bin"), raw_image(&iso_image("RFIRE", &files).expect("it fits on a CD")))?;
    fs::write(folder.join("large.cue"), cue_sheet("large.bin"))
}
