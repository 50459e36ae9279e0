//! What releases have saved must go on loading. Samples are of format 1 unless a test says otherwise.

use std::fs;
use std::path::{Path, PathBuf};

use miniz_oxide::inflate;
use openrf_app::{Binding, Boot, Buttons, Place, SAVE_RAM_SIZE, SaveData, Wanted};
use openrf_audio::Audio;
use openrf_data::GameData;
use openrf_fuzz::Parts;
use openrf_libretro::{FileSystem, open_disc};
use openrf_sim::Steering;

use crate::console::{Console, FIRST_WINS, altered, builtin};
use crate::menus::{B, START};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/samples/format-1")
}

/// Each state's path and screen.
fn listed(format: u32) -> Vec<(String, String)> {
    let table = fs::read_to_string(folder().join(format!("../format-{format}/samples.tsv"))).unwrap();
    let rows = table.lines().filter(|row| row.starts_with("builtin/")).map(|row| row.split('\t').collect::<Vec<_>>());
    let rows: Vec<_> = rows.map(|row| (format!("../format-{format}/{}", row[0]), row[1].into())).collect();
    assert!(rows.len() > 40);
    rows
}

pub fn sample(name: &str) -> Vec<u8> {
    inflate::decompress_to_vec(&fs::read(folder().join(name).with_extension("deflate")).unwrap()).unwrap()
}

/// As a frontend loads a file that is shorter than save RAM.
pub fn save_ram_sample(name: &str) -> Vec<u8> {
    let mut save_ram = sample(&format!("save-ram/{name}"));
    save_ram.resize(SAVE_RAM_SIZE, 0);
    save_ram
}

#[test]
fn every_state_of_both_formats_opens_on_its_screen_and_plays_on_exactly_in_two_cores() {
    let [mut first, mut second] = [(); 2].map(|()| Console::new(Boot::Title));
    for row in [1, 2].into_iter().flat_map(listed) {
        first.load(&sample(&row.0));
        second.load(&first.state());
        assert!(first.look() == second.look(), "{row:?}");
        assert_eq!(format!("{:?}", first.app.place()).to_lowercase(), row.1, "{row:?}");
        for console in [&mut first, &mut second] {
            console.tap(&[Buttons::DOWN, B]);
            console.wait(100);
        }
        assert!(first.look() == second.look() && first.state() == second.state(), "{row:?}");
    }
}

#[test]
fn a_state_of_format_2_is_saved_again_with_nothing_lost() {
    // The origin comes first, and names the release that saves.
    let content = |state: &[u8]| {
        let Parts { version, bulk, own_maps, live } = Parts::open(state);
        let mut decoder = minicbor::Decoder::new(&live);
        decoder.array().and_then(|_| decoder.skip()).unwrap();
        (version, bulk, own_maps, live[decoder.position()..].to_vec())
    };
    let mut console = Console::new(Boot::Title);
    for (path, _) in listed(2) {
        console.load(&sample(&path));
        assert!(content(&console.state()) == content(&sample(&path)), "{path}");
    }
}

#[test]
fn save_ram_of_format_2_gives_its_records_and_names() {
    let opened = |name: &str| {
        let mut console = Console::with(builtin(), Boot::Title, sample(&format!("../format-2/save-ram/{name}")));
        console.wait(1);
        assert_eq!(console.app.next_message(), None);
        let players = SaveData::parse(&console.save_ram).unwrap().preferences.players;
        (console.times(), console.tallies(), players.map(|player| format!("{} {:?}", player.name, player.steering)))
    };
    let (times, tallies, players) = opened("played");
    assert_eq!(times, ["RFMAP019 Bo 1600", "孤島 Player 1 320"]);
    assert_eq!(tallies, ["Player 1, Player 2 [1, 0, 1]"]);
    assert_eq!(players, ["Player 1 Compass", "Player 2 Relative"]);
    let (times, tallies, players) = opened("converted");
    assert_eq!(times, ["RFMAP001 Ada 27104", "RFMAP003 Ada 9024", "tiny Ada 5824"]);
    assert_eq!(tallies, ["Ada, Ada [2, 0, 0]", "Ada, Bob [2, 1, 1]", "Ada, Veteran (CPU) [0, 1, 0]"]);
    assert_eq!(players, ["Ada Compass", "Cy Relative"]);
}

/// The input that the samples' pictures were taken with.
fn held_in(frame: u32) -> Buttons {
    let period = frame / 50;
    let rules = [
        (B, frame % 16 < 2),
        (Buttons::UP, period % 5 != 4),
        (Buttons::LEFT, period % 4 == 1),
        (Buttons::RIGHT, period % 7 == 3),
    ];
    rules.into_iter().filter(|(_, is_held)| *is_held).fold(Buttons::NONE, |held, (button, _)| held | button)
}

#[test]
fn each_battle_goes_on_to_show_what_that_release_showed() {
    for (disc, least) in [("plain", 21), ("odd-1", 3)] {
        let zip = folder().join(format!("../../reference/{disc}.zip"));
        let data = GameData::load(open_disc(FileSystem, zip.to_str()).unwrap()).unwrap();
        let files = fs::read_dir(folder().join(disc)).unwrap().map(|entry| entry.unwrap().path());
        let lists: Vec<_> = files.filter(|path| path.extension().is_some_and(|kind| kind == "pictures")).collect();
        assert!(lists.len() >= least);
        for list in lists {
            let [mut console, mut twin] = [(); 2].map(|()| Console::with_disc(data.clone(), Boot::Title));
            console.load(&sample(list.to_str().unwrap()));
            let mut lines = String::new();
            for frame in 0..1000 {
                let (pads, is_listed) = ([held_in(frame).into(); 2], frame < 2 || frame % 50 == 49);
                if is_listed {
                    twin.load(&console.state());
                    twin.app.run_frame(pads, Wanted::NOTHING);
                }
                let pixels = console.app.run_frame(pads, Wanted { video: is_listed, audio: false }).pixels;
                if is_listed {
                    let [view, whole] =
                        [&pixels[..296 * 640], pixels].map(|part| crc32fast::hash(bytemuck::cast_slice(part)));
                    lines += &format!("{} {view:08x} {whole:08x}\n", frame + 1);
                    assert!(console.state() == twin.state(), "{list:?}, frame {frame}");
                }
            }
            assert_eq!(lines, fs::read_to_string(&list).unwrap(), "{list:?}");
        }
    }
}

pub fn audio_of(console: &Console) -> Audio {
    #[derive(minicbor::Decode)]
    struct Session {
        #[n(4)]
        audio: Audio,
    }
    let live = Parts::open(&console.state()).live;
    let mut decoder = minicbor::Decoder::new(&live);
    decoder.array().and_then(|_| decoder.skip()).unwrap();
    decoder.decode::<Session>().unwrap().audio
}

#[test]
fn music_that_is_unchanged_and_movies_go_on_from_where_they_were() {
    let zip = folder().join("../../reference/plain.zip");
    let data = GameData::load(open_disc(FileSystem, zip.to_str()).unwrap()).unwrap();
    let mut console = Console::with_disc(data, Boot::Title);
    let table = fs::read_to_string(folder().join("samples.tsv")).unwrap();
    let rows: Vec<_> = table.lines().filter(|row| row.starts_with("plain/") && row.contains("; track ")).collect();
    assert!(rows.len() > 15);
    for row in rows {
        console.load(&sample(row.split('\t').next().unwrap()));
        let playback = audio_of(&console).music.playback.unwrap();
        let seconds = playback.time().milliseconds() as f64 / 1000.0;
        assert!(row.contains(&format!("; track {} at {seconds:.1} s;", playback.started)), "{playback:?}: {row}");
    }

    let mut console = Console::new(Boot::Title);
    console.load(&sample("builtin/opening-movie"));
    let played = audio_of(&console).movie.played();
    console.wait(2);
    assert!(played > 0 && audio_of(&console).movie.played() == played + 2 * 735);
}

#[test]
fn the_built_in_music_of_that_release_gives_way_to_the_same_track_from_its_start() {
    let mut console = Console::new(Boot::Title);
    let table = fs::read_to_string(folder().join("samples.tsv")).unwrap();
    let rows: Vec<_> = table.lines().filter(|row| row.starts_with("builtin/") && row.contains("; track ")).collect();
    assert!(rows.len() > 15);
    for row in rows {
        console.load(&sample(row.split('\t').next().unwrap()));
        let playback = audio_of(&console).music.playback.unwrap();
        assert!(row.contains(&format!("; track {} at ", playback.started)), "{playback:?}: {row}");
        assert_eq!(playback.time().milliseconds(), 0, "{row}");
    }
}

#[test]
fn a_cursor_in_a_state_stays_on_its_map_and_a_name_that_was_half_typed_goes_on() {
    for (name, map) in [("maps-for-one", "RFMAP005 "), ("maps-own", "tiny ")] {
        let mut console = Console::new(Boot::Title);
        console.load(&sample(&format!("builtin/{name}")));
        console.tap(&[B]);
        console.finish(0, FIRST_WINS);
        assert!(matches!(&console.times()[..], [time] if time.starts_with(map)), "{:?}", console.times());
    }
    let mut console = Console::new(Boot::Title);
    console.load(&sample("builtin/name-entry"));
    console.tap(&[B, START]);
    assert_eq!(SaveData::parse(&console.save_ram).unwrap().preferences.players[0].name.to_string(), "Add");
}

#[test]
fn a_game_that_had_ended_but_was_not_yet_recorded_counts_once() {
    let mut console = Console::new(Boot::Title);
    for name in ["ending-duel-fade", "ending-duel-fanfare"] {
        console.load(&sample(&format!("builtin/{name}")));
        console.wait_for(Place::Menu);
    }
    assert_eq!(console.tallies(), ["Ada, Bob [0, 1, 0]"]);
}

#[test]
fn save_ram_gives_its_records_and_names_and_its_old_bytes_stay() {
    let old = sample("save-ram/played");
    let mut console = Console::with(builtin(), Boot::Title, save_ram_sample("played"));
    console.wait(1);
    assert_eq!(console.times(), ["RFMAP001 Ada 27104", "RFMAP003 Ada 9024", "tiny Ada 5824"]);
    assert_eq!(console.tallies(), ["Ada, Ada [2, 0, 0]", "Ada, Bob [2, 1, 1]", "Ada, Veteran (CPU) [0, 1, 0]"]);
    let players = SaveData::parse(&console.save_ram).unwrap().preferences.players;
    let players = players.map(|player| (player.name.to_string(), player.steering));
    assert_eq!(players, [("Ada".into(), Steering::Compass), ("Cy".into(), Steering::Relative)]);
    assert!(console.save_ram[8] == 2 && console.save_ram.chunks(4096).any(|page| page == &old[..4096]));
    assert_eq!(console.app.next_message(), None);
}

#[test]
fn a_time_goes_to_the_map_of_its_name_in_the_content_that_it_is_first_opened_with() {
    let is_bound = |console: &Console| -> Vec<bool> {
        console.saved().times().keys().map(|map| matches!(map.binding, Binding::Map(_))).collect()
    };
    let without_third = altered("WORLDS/1PLAYER/LEVEL2", Vec::new());
    let mut console = Console::with(without_third, Boot::Title, save_ram_sample("played"));
    console.add_map("tiny.rfm", openrf_builtin::master::map_file(&crate::menus::first_map()));
    console.wait(1);
    assert_eq!(is_bound(&console), [true, false, true]);
    let mut console = console.restarted(Boot::Title);
    console.wait(1);
    assert_eq!(is_bound(&console), [true, false, true]);
}
