use openrf_data::{GameData, paths};
use openrf_disc::Disc;
use openrf_files::FileSystem;

use crate::effects::check_published_answers;
use crate::music::victory_frames;

fn retail_game() -> GameData {
    let path = std::env::var("OPENRF_DISC").expect("OPENRF_DISC names the retail disc");
    GameData::load(Disc::open(FileSystem, &path, paths::PROGRAM).unwrap()).unwrap()
}

#[test]
#[ignore = "needs OPENRF_DISC"]
fn the_effects_give_the_published_answers() {
    check_published_answers(&retail_game());
}

#[test]
#[ignore = "needs OPENRF_DISC"]
fn the_victory_music_ends_in_its_510th_frame() {
    assert_eq!(victory_frames(&retail_game(), 0), 511);
}
