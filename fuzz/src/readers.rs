//! The targets that give their bytes to one reader of a disc, and use what comes out as the game would.

use std::hint::black_box;

use openrf_data::program::model::{FaceOrder, PartId};
use openrf_data::{Art, Cinepak, ColourTables, HighScores, Map, Movie, MovieDecoder, MusicFile, Picture, Sample};
use openrf_disc::{Disc, DiscFile, MemoryStorage, SECTOR_SIZE};

/// The image that lies beside a fuzzed cue sheet, descriptor or playlist.
pub const IMAGE_NAME: &str = "game.bin";
pub const SCORE_KEY: [u8; 8] = *b"fuzz key";
/// Neither side is a whole number of blocks.
pub const CINEPAK_SIZE: (usize, usize) = (30, 22);

pub fn sheet(name: &str, bytes: &[u8]) -> Option<()> {
    let mut empty_volume = vec![0; 17 * SECTOR_SIZE];
    empty_volume[16 * SECTOR_SIZE..][..6].copy_from_slice(b"\x01CD001");
    open(MemoryStorage::default().with(IMAGE_NAME, empty_volume).with(name, bytes.to_vec()), name)
}

pub fn content(name: &str, bytes: &[u8]) -> Option<()> {
    open(MemoryStorage::default().with(name, bytes.to_vec()), name)
}

fn open(storage: MemoryStorage, name: &str) -> Option<()> {
    let disc = Disc::open(storage, name, openrf_data::paths::PROGRAM).map_err(|error| error.to_string()).ok()?;
    for path in disc.paths().take(64) {
        assert!(path.split('/').all(|part| !matches!(part, "" | "." | "..") && !part.contains([':', '\\'])), "{path}");
        // A file that is listed can be opened. Its end is read first, to make a compressed one seek both ways.
        let file = disc.file(path).unwrap();
        for offset in [file.len().saturating_sub(100), 0] {
            if let Ok(count) = file.read_at(offset, &mut [0; 5000]) {
                assert_eq!(count as u64, (file.len() - offset).min(5000));
            }
        }
    }
    Some(())
}

fn on_disc(bytes: &[u8]) -> DiscFile {
    Disc::from_files([("FILE", bytes)]).file("FILE").unwrap()
}

pub fn art(bytes: &[u8]) -> Option<()> {
    for cel in Art::parse(bytes.to_vec()).ok()?.cels() {
        let area = u64::from(cel.width) * u64::from(cel.height);
        assert!(cel.pixels().is_none_or(|pixels| pixels.len() as u64 == area));
        assert!(cel.shifts.iter().all(|&shift| shift < 32));
        assert!(cel.span_mask().is_none_or(|mask| (0..8).all(|row| mask.row(row).count() <= bytes.len())));
    }
    Some(())
}

pub fn colour_tables(bytes: &[u8]) -> Option<()> {
    let tables = ColourTables::parse(bytes).ok()?;
    assert!(tables.to_file()[4..] == bytes[4..]);
    black_box((tables.blend(bytes[1], bytes[2]), tables.dark(bytes[3]), tables.light(bytes[3])));
    Some(())
}

pub fn picture(bytes: &[u8]) -> Option<()> {
    let picture = Picture::parse(bytes).ok()?;
    assert_eq!((picture.pixels.len(), picture.rows().count()), (picture.width * picture.height, picture.height));
    Some(())
}

pub fn sound(bytes: &[u8]) -> Option<()> {
    if let Ok(music) = MusicFile::open(on_disc(bytes)) {
        let mut body = vec![0; bytes.len()];
        assert_eq!(music.read_at(0, &mut body), Ok(music.length as usize));
        black_box(music.format.decode(&body[..music.format.frame_size()]));
    }
    let sample = Sample::parse(bytes).ok()?;
    assert!(sample.rate > 0 && (1..bytes.len()).contains(&sample.data.len()));
    Some(())
}

pub fn map(bytes: &[u8]) -> Option<()> {
    let map = Map::parse(bytes).ok()?;
    assert!(map.tiles.len() == map.width * map.height && map.difficulty <= Map::MAX_DIFFICULTY);
    black_box(map.tile_sum());
    Some(())
}

pub fn movie(bytes: &[u8]) -> Option<()> {
    let movie = Movie::open(on_disc(bytes)).ok()?;
    assert_eq!(movie.read_sound(0, &mut vec![0; bytes.len()]), Ok(movie.sound_length() as usize));
    let last = movie.frame_due(u64::MAX);
    assert!(last < movie.frame_count().max(1));
    let mut decoder = MovieDecoder::new(&movie);
    let outcome = decoder.seek(&movie, last.min(50));
    assert_eq!(decoder.pixels().len(), movie.width * movie.height);
    outcome.ok()
}

/// Decodes the frame twice, so that it also meets the codebooks and the picture that it left.
pub fn cinepak(bytes: &[u8]) -> Option<()> {
    let mut decoder = Cinepak::new(CINEPAK_SIZE.0, CINEPAK_SIZE.1);
    let is_whole = decoder.decode(bytes);
    assert_eq!(decoder.decode(bytes), is_whole);
    assert!(decoder.pixels().iter().all(|pixel| pixel >> 24 == 0));
    is_whole.then_some(())
}

pub fn scores(bytes: &[u8]) -> Option<()> {
    let mut scores = HighScores::parse(bytes, SCORE_KEY).ok()?;
    if let (Some(&time), Some(&duel)) = (scores.times.last(), scores.duels.last()) {
        scores.record_time(openrf_data::TimeRecord { milliseconds: time.milliseconds / 2, ..time });
        scores.record_duel(duel.names, Some(0));
    }
    assert_eq!(HighScores::parse(&scores.to_file(SCORE_KEY), SCORE_KEY), Ok(scores));
    Some(())
}

pub fn program(bytes: &[u8]) -> Option<()> {
    let program = openrf_data::import::import(bytes).ok()?.program;
    for (number, part) in program.models.parts.iter().enumerate() {
        assert!(program.chain(Some(PartId(number as u16))).nth(16).is_none());
        if let FaceOrder::Ordered { lists, .. } = &part.order {
            assert!(lists.iter().flatten().all(|&face| usize::from(face) < part.faces.len()));
        }
    }
    assert!(program.effects.explosions.iter().all(|explosion| explosion.sprite_count <= explosion.sprites.len()));
    Some(())
}
