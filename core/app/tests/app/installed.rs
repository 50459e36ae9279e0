//! The built-in game in the shape of an installed copy: no movies, no score, and another name for the title picture.

use openrf_app::{Boot, Pad, Place, Resolution, Wanted};
use openrf_builtin::master::installed_copy;
use openrf_data::{GameData, paths};
use openrf_disc::Disc;
use openrf_disc::limits::WHOLE_FILE_BYTES;

use crate::console::{Console, FIRST_WINS, builtin};

fn installed(is_kept: impl Fn(&str) -> bool) -> GameData {
    let disc = builtin().disc;
    let kept = disc.paths().filter(|path| is_kept(path));
    let files = kept.map(|path| (path.into(), disc.file(path).unwrap().read_start(WHOLE_FILE_BYTES).unwrap()));
    GameData::load(Disc::from_files(installed_copy(files))).unwrap()
}

fn listen(console: &mut Console) -> Vec<i16> {
    (0..60).flat_map(|_| console.app.run_frame([Pad::default(); 2], Wanted::ALL).samples.to_vec()).collect()
}

#[test]
fn it_goes_straight_to_the_title_which_has_its_picture_and_its_drums() {
    let data = installed(|_| true);
    assert_eq!(data.warnings, [""; 0]);
    let picture = data.picture(paths::INSTALLED_TITLE).unwrap();
    let (mut copy, mut disc) = (Console::with_disc(data, Boot::Intro), Console::new(Boot::Title));
    let drums = listen(&mut copy);
    assert!(copy.app.place() == Place::Menu && drums == listen(&mut disc) && drums.iter().any(|&sample| sample != 0));

    // The menu covers none of the top row.
    let top_row = picture.pixels[..640].iter().map(|&slot| picture.palette[slot]);
    let top_row: Vec<_> = top_row.map(|[r, g, b]| u32::from_be_bytes([0, r, g, b])).collect();
    assert!(copy.look()[..640] == top_row && top_row.iter().any(|&pixel| pixel != 0));
}

#[test]
fn a_victory_ends_and_the_drums_return_with_one_message_in_all() {
    let mut console = Console::with_disc(installed(|_| true), Boot::TwoPlayers);
    console.finish(100, FIRST_WINS);
    assert_eq!(console.tallies().len(), 1);
    // Long enough for the effects of the game to have died away.
    console.wait(300);
    assert!(listen(&mut console).iter().any(|&sample| sample != 0));
    let messages: Vec<_> = std::iter::from_fn(|| console.app.next_message()).collect();
    assert!(matches!(&messages[..], [message] if message.contains("SCORE.WAV from a Return Fire CD")), "{messages:?}");
}

#[test]
fn it_plays_without_status_bars_divider_or_colour_tables() {
    let data = installed(|path| !path.contains("SCR") && path != paths::COLOUR_TABLES);
    assert!(data.warnings.is_empty() && data.picture(paths::DIVIDER).is_err());
    let mut console = Console::with_disc(data, Boot::TwoPlayers);
    console.wait(100);
    for resolution in Resolution::ALL {
        console.set_resolution(resolution);
        assert!(console.look().iter().any(|&pixel| pixel != 0) && console.app.place() == Place::Level);
    }
}
