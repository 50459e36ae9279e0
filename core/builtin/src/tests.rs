//! Loading a disc as a whole: what is refused, what is only a warning, and how little is read.

use crate::art::Cel;
use crate::{File, maps, master, program};
use openrf_data::{ColourTables, GameData, Palette, PcmFormat, paths};
use openrf_disc::{Disc, MemoryStorage, Source};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The real program and maps, with the least that will do for art and sound.
fn small_disc() -> Vec<File> {
    let sound = master::wave_file(PcmFormat { rate: 11_025, channels: 1, bits: 8 }, &[0; 8]);
    let mut sounds = openrf_data::import::import(&program()).unwrap().program.sounds.samples;
    sounds.extend([paths::SCORE, paths::DRUMS].map(String::from));
    let mut files = crate::campaign::files();
    files.extend(sounds.into_iter().map(|path| (path.to_uppercase(), sound.clone())));
    files.extend([
        (paths::PROGRAM.into(), program()),
        (paths::ART.into(), master::art_file(&Palette::default(), [&Cel::blank(2, 2)].into_iter())),
        (paths::COLOUR_TABLES.into(), ColourTables::default().to_file()),
        (paths::TITLE.into(), Vec::new()),
    ]);
    files
}

/// Loads an image of the small disc with every file whose path starts with `prefix` replaced, or removed.
fn load_with(prefix: &str, replacement: Option<Vec<u8>>) -> Result<GameData, String> {
    let change =
        |(path, bytes): File| Some((path.clone(), if path.starts_with(prefix) { replacement.clone()? } else { bytes }));
    let folder = tempfile::tempdir().unwrap();
    for (path, bytes) in small_disc().into_iter().filter_map(change) {
        let path = folder.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    let image =
        std::process::Command::new("genisoimage").arg(folder.path()).output().expect("genisoimage is installed");
    GameData::load(Disc::from_image(image.stdout).unwrap()).map_err(|error| error.to_string())
}

#[test]
fn a_disc_that_cannot_be_played_is_refused_by_name() {
    for (prefix, replacement, expected) in [
        (paths::PROGRAM, None, "This is not the Return Fire disc: it has no RFIRE.BIN. Load a Windows"),
        (paths::PROGRAM, Some(vec![0; 432_128]), "cannot be used: it is not a Windows program"),
        (paths::PROGRAM, Some(b"123456789".into()), "(9 bytes, CRC-32 cbf43926)"),
        (paths::ART, None, "ART/ART.CAR is missing. The game needs that file"),
        (paths::ART, Some(vec![1; 99]), "ART/ART.CAR cannot be used: it is not a cel archive."),
        (paths::ART, Some(vec![0; (16 << 20) + 1]), "it is larger than the limit of 16777216 bytes"),
        ("WORLDS", None, "The disc has no maps"),
    ] {
        let refusal = load_with(prefix, replacement).map(drop).unwrap_err();
        assert!(refusal.contains(expected), "{refusal}");
    }
}

#[test]
fn a_flaw_in_one_item_costs_that_item_and_one_warning() {
    let whole = load_with("NOTHING", None).unwrap();
    assert!(whole.warnings.is_empty() && whole.samples.iter().all(Option::is_some), "{:?}", whole.warnings);

    let effect = whole.program.sounds.samples[4].clone();
    let data = load_with(&effect.to_uppercase(), None).unwrap();
    assert_eq!((&data.samples[4], data.samples[5].is_some()), (&None, true));
    assert_eq!(data.warnings, [format!("{effect} is missing")]);

    let data = load_with(paths::SCORE, Some(b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0".into())).unwrap();
    assert!(data.score.is_none() && data.drums.is_some());
    assert_eq!(data.warnings, [""; 0]);
    assert!(matches!(&data.notices[..], [notice] if notice.to_string().starts_with("No music")), "{:?}", data.notices);
    let data = load_with(paths::SCORE, Some(vec![0; 100])).unwrap();
    assert!(data.notices.is_empty() && data.warnings == ["SOUND/SCORE.WAV cannot be used: it is not a WAVE file"]);

    let data = load_with(paths::COLOUR_TABLES, None).unwrap();
    assert_eq!((data.colour_tables.blend(0, 0), data.warnings.len()), (10, 0));

    let data = load_with(paths::COLOUR_TABLES, Some(vec![1; 100])).unwrap();
    assert_eq!((data.colour_tables.blend(0, 0), data.warnings.len()), (10, 1));

    let mut art = master::art_file(&Palette::default(), [&Cel::blank(2, 2)].into_iter());
    art.pop();
    let warnings = load_with(paths::ART, Some(art)).unwrap().warnings;
    assert_eq!(warnings, ["ART/ART.CAR lacks the pixels of 1 of its cels, the first being 0"]);

    let data = load_with("WORLDS/2PLAYER", Some(Vec::new())).unwrap();
    assert_eq!([1, 101].map(|number| data.map(&data.maps.get(number).unwrap().path).is_ok()), [true, false]);
}

#[test]
fn an_image_that_is_cut_off_is_refused_only_if_it_cannot_be_played() {
    let mut files = small_disc();
    files.push(("ZZ/A/B/SETUP.EXE".into(), vec![7; 5000]));
    let image = master::iso_image("A", &files).unwrap();
    let load_cut_in = |path: &str| {
        let bytes = &files.iter().find(|(name, _)| name == path).unwrap().1;
        let start = (0..image.len()).step_by(2048).find(|&at| image[at..].starts_with(bytes)).unwrap();
        GameData::load(Disc::from_image(image[..start + 1].to_vec()).unwrap()).map_err(|error| error.to_string())
    };
    let data = load_cut_in("ZZ/A/B/SETUP.EXE").unwrap();
    assert!(data.warnings.is_empty() && data.notices.is_empty() && data.disc.cut_off_paths().count() == 1);

    let [first, .., last] = &data.maps.files[..] else { panic!("there are maps") };
    let notice = format!("The image is cut off, and lacks {last} at least. Copy or dump the disc again.");
    assert_eq!(Vec::from_iter(load_cut_in(last).unwrap().notices.iter().map(ToString::to_string)), [notice]);
    for needed in [first, paths::PROGRAM] {
        let refusal = load_cut_in(needed).map(drop).unwrap_err();
        assert!(refusal.starts_with(&format!("{needed} cannot be used: the image is cut off")), "{refusal}");
    }
}

/// chdman drops the sync and parity bytes of every valid sector, as it does for the retail disc, and they are rebuilt.
#[test]
fn a_chd_of_true_raw_sectors_gives_the_same_files() {
    let (folder, files) = (tempfile::tempdir().unwrap(), small_disc());
    std::fs::write(folder.path().join("a.cue"), master::cue_sheet("a.bin")).unwrap();
    std::fs::write(folder.path().join("a.bin"), master::raw_image(&master::iso_image("A", &files).unwrap())).unwrap();
    let mut chdman = std::process::Command::new("chdman");
    assert!(
        chdman.args(["createcd", "-i", "a.cue", "-o", "a.chd"]).current_dir(&folder).output().unwrap().status.success()
    );
    let disc = Disc::from_image(std::fs::read(folder.path().join("a.chd")).unwrap()).unwrap();
    for (path, bytes) in files {
        assert!(disc.file(&path).unwrap().read_all().unwrap() == bytes, "{path} differs");
    }
}

#[test]
fn the_tile_table_is_the_published_one() {
    let tiles = maps::tile_table();
    let entry = |number: usize| match tiles[number] {
        tile @ Some(_) => crate::tables::terrain::tile_entry(tile),
        // An unused entry keeps the team of those around it.
        None => [255, 0, number.checked_sub(160).map_or(2, |base| base as u8 / 40), 0],
    };
    assert_eq!(crc32fast::hash(&(0..tiles.len()).flat_map(entry).collect::<Vec<_>>()), 0x8498_5806);
}

/// A file that adds what is read from it to a total.
struct Metered(Vec<u8>, Arc<AtomicUsize>);

impl Source for Metered {
    fn size(&self) -> u64 {
        self.0.len() as u64
    }

    fn read_exact_at(&self, offset: u64, buffer: &mut [u8]) -> std::io::Result<()> {
        self.1.fetch_add(buffer.len(), Ordering::Relaxed);
        buffer.copy_from_slice(&self.0[offset as usize..][..buffer.len()]);
        Ok(())
    }
}

#[test]
fn loading_leaves_the_music_on_the_disc() {
    let read = Arc::new(AtomicUsize::new(0));
    let mut storage = MemoryStorage::default();
    for (path, mut bytes) in small_disc() {
        let path_on_host = format!("disc/{path}");
        storage = if path == paths::SCORE {
            bytes.resize(1 << 20, 0);
            storage.with_source(&path_on_host, Arc::new(Metered(bytes, read.clone())))
        } else {
            storage.with(&path_on_host, bytes)
        };
    }
    let data = GameData::load(Disc::open(storage, "disc", paths::PROGRAM).unwrap()).unwrap();
    assert!(data.score.is_some() && (1..100).contains(&read.load(Ordering::Relaxed)));
}

#[test]
fn a_preview_is_cropped_to_the_land_and_shows_whose_things_are() {
    let palette = Palette(*crate::art::palette::display());
    let data = load_with(paths::ART, Some(master::art_file(&palette, [&Cel::blank(2, 2)].into_iter()))).unwrap();
    let map = maps::compile(b"map:\nhw#=#WF").unwrap().map;
    let picture = maps::preview(&map, &data.program.terrain.tiles, &data.art);
    // The drawing, its ring of shallows and two cells of sea, at 16 pixels to the cell.
    assert_eq!((picture.width, picture.height), (13 * 16, 7 * 16));
    let middle = |cell: usize| picture.pixels[(3 * 16 + 8) * picture.width + (3 + cell) * 16 + 8];
    let [own_wall, bridge, enemy_wall] = [1, 3, 5].map(|cell| picture.palette[middle(cell)]);
    assert!(own_wall[0] > own_wall[2] && enemy_wall[0] < enemy_wall[2] && bridge != [0; 3]);
}
