//! Writes a first corpus for every target, `FOLDER/TARGET/seed-N`, from the built-in game and its writers.
//!
//! Usage: OPENRF_FUZZ_DISC=IMAGE_TO_WRITE seeds FOLDER

use std::fs;
use std::path::Path;
use std::process::Command;

use openrf_builtin::{art, campaign, master};
use openrf_data::{HighScores, Palette, PcmFormat, Picture, ScoreName, TimeRecord};
use openrf_fuzz::readers::{CINEPAK_SIZE, IMAGE_NAME, SCORE_KEY};
use openrf_fuzz::stand_in::Layout;
use openrf_fuzz::{TARGETS, disc_path, recipe};

const STEREO: PcmFormat = PcmFormat { rate: 22_050, channels: 2, bits: 16 };

fn main() {
    let corpus = std::env::args_os().nth(1).expect("a folder is named");
    let corpus = Path::new(&corpus);
    fs::create_dir_all(corpus).unwrap();
    fs::write(disc_path(), master::iso_image("OPENRF", &openrf_builtin::files()).unwrap()).unwrap();
    for (name, target) in TARGETS {
        fs::create_dir_all(corpus.join(name)).unwrap();
        for (number, seed) in seeds(name, corpus).iter().enumerate() {
            assert!(target(seed).is_some(), "seed {number} of {name} is refused, so it leads nowhere");
            fs::write(corpus.join(format!("{name}/seed-{number}")), seed).unwrap();
        }
    }
}

/// Small, because a change to a large file seldom meets a field.
fn seeds(target: &str, scratch: &Path) -> Vec<Vec<u8>> {
    let palette = Palette(*art::palette::display());
    let sheet = master::cue_sheet(IMAGE_NAME);
    let packed = |command: &str, name: &str| {
        fs::write(scratch.join("game.cue"), &sheet).unwrap();
        // chdman 0.251 spoils the map of an image that has only a few hunks.
        fs::write(scratch.join(IMAGE_NAME), [master::raw_image(&image()), vec![0; 100 * 2352]].concat()).unwrap();
        let output = Command::new("sh").args(["-c", command]).current_dir(scratch).output().unwrap();
        assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
        let bytes = fs::read(scratch.join(name)).unwrap();
        fs::remove_file(scratch.join(name)).unwrap();
        bytes
    };
    match target {
        "cue" => {
            let audio = "FILE a.wav WAVE\r\nTRACK 01 AUDIO\r\nINDEX 00 00:00:00\r\nINDEX 01 00:02:00\r\n";
            vec![format!("{audio}{sheet}").into(), sheet.into()]
        }
        "m3u" => vec![format!("#EXTM3U\r\ngame.m3u\r\n..\\old\\{IMAGE_NAME}|Disc 1\r\na.zip#b.cue\r\n").into()],
        "ccd" => {
            vec![b"[Entry 3]\r\nPoint=0x01\r\nControl=0x04\r\nPLBA=0\r\n[TRACK 1]\r\nMODE=1\r\nINDEX 1=0\r\n".into()]
        }
        "mds" => vec![alcohol_descriptor()],
        "nrg" => vec![nero_image()],
        "image" => vec![master::raw_image(&image()), image()],
        "chd" => ["", "-c none", "-c cdzl", "-c cdfl"]
            .map(|codec| packed(&format!("chdman createcd {codec} -i game.cue -o a.chd"), "a.chd"))
            .into(),
        "zip" => ["", "-0", "-fz"].map(|how| packed(&format!("zip {how} a.zip game.cue game.bin"), "a.zip")).into(),
        "art" => vec![master::art_file(&palette, art::cels().iter().skip(110).take(12))],
        "colour_tables" => vec![master::colour_tables_file(&palette)],
        "picture" => vec![master::picture_file(&Picture { width: 5, height: 3, pixels: (0..15).collect(), palette })],
        "sound" => [STEREO, PcmFormat { rate: 11_025, channels: 1, bits: 8 }]
            .map(|format| master::wave_file(format, &[0, 900, -900, 20_000]))
            .into(),
        "map" => campaign::files().into_iter().take(2).map(|(_, bytes)| bytes).collect(),
        "movie" => vec![movie()],
        "cinepak" => first_frames(&movie()),
        "scores" => {
            let mut scores = HighScores::default();
            scores.record_time(TimeRecord::new("1PLAYER/RFMAP001.RFM", 0, ScoreName::new("A"), 9000));
            scores.record_duel(["A", "B"].map(ScoreName::new), None);
            vec![scores.to_file(SCORE_KEY)]
        }
        "program" => {
            let layouts =
                [Layout::european(), Layout::installed(), Layout::us(), Layout::shuffled(0).with_relocations(true)];
            layouts.iter().map(Layout::program).chain([openrf_builtin::program()]).collect()
        }
        "state" => (0..64).map(recipe).collect(),
        _ => panic!("{target} has no seed"),
    }
}

fn image() -> Vec<u8> {
    let (path, map) = campaign::files().swap_remove(0);
    master::iso_image("SEED", &[(&*path, &map[..3000]), (openrf_data::paths::PROGRAM, b"MZ")]).unwrap()
}

/// A header, a session, one data track, its footer and the image's name.
fn alcohol_descriptor() -> Vec<u8> {
    let mut bytes = b"MEDIA DESCRIPTOR\x01\x03".to_vec();
    bytes.resize(0xd0, 0);
    for (at, byte) in [(0x50, 0x58), (0x62, 1), (0x6c, 0x70), (0x70, 0xaa), (0x74, 1), (0xa4, 0xc0), (0xc0, 0xd0)] {
        bytes[at] = byte;
    }
    [&bytes[..], b"*.bin\0"].concat()
}

/// Its track starts where only the table can tell.
fn nero_image() -> Vec<u8> {
    let sectors = [vec![1; 100], image()].concat();
    let table = [&b"ETN2\0\0\0\x20"[..], &100u64.to_be_bytes(), &[0; 24], b"END!\0\0\0\0"].concat();
    [&sectors[..], &table, b"NER5", &(sectors.len() as u64).to_be_bytes()].concat()
}

/// A pattern of which the left part moves.
fn movie() -> Vec<u8> {
    let [width, height] = [CINEPAK_SIZE.0, CINEPAK_SIZE.1].map(|side| side.next_multiple_of(4));
    let mut writer = master::MovieWriter::new(width, height, 15, 3);
    for frame in 0..3 {
        let pixel = |at: usize| [at % width * 8, at / width * 9, usize::from(at % width < 9) * frame * 90];
        writer.push(&(0..width * height).map(|at| pixel(at).map(|value| value as u8)).collect::<Vec<_>>());
    }
    writer.finish(PcmFormat { rate: 300, ..STEREO }, &[5; 40])
}

/// The frames in a movie's first block.
fn first_frames(movie: &[u8]) -> Vec<Vec<u8>> {
    let word = |bytes: &[u8], at: usize| u32::from_le_bytes(*bytes[at..].first_chunk().unwrap()) as usize;
    let block = &movie[word(movie, 0)..];
    let records = std::iter::successors(Some(word(block, 0x10)), |&at| Some(word(block, at)).filter(|&next| next != 0));
    let frame = |frame: &[u8]| frame[..usize::from(u16::from_be_bytes([frame[2], frame[3]]))].to_vec();
    records.map(|at| frame(&block[at + 8..])).collect()
}
