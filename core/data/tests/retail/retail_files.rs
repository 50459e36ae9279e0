use openrf_data::program::scenery::TileRole;
use openrf_data::{Cel, Map, Movie, MovieDecoder, PcmFormat, paths};

use crate::disc;

#[test]
#[ignore = "needs OPENRF_DISC"]
fn cels() {
    let art = disc().art;
    let cels: Vec<Cel> = art.cels().collect();
    assert_eq!((cels.len(), art.palette[11], art.palette[12]), (2165, [255; 3], [181, 133, 87]));
    assert!(cels[..112].iter().all(|cel| (cel.width, cel.height) == (32, 32)));
    assert!(cels[..112].windows(2).all(|pair| pair[0].data.len() == pair[1].data.len() + 1024));
    assert_eq!((cels[112].width, cels[112].height), (16, 16));
    assert_eq!([116, 117, 120, 121, 133, 137, 141, 153].map(|index| cels[index].mode), [Cel::SPAN_MASK_MODE; 8]);
    let count = |mode| cels.iter().filter(|cel| cel.mode == mode).count();
    assert_eq!([0, 1, 2, 3, 5, 13, 17].map(count), [2072, 11, 21, 9, 2, 46, 4]);
    let flagged = |flags| cels.iter().filter(|cel| cel.flags == flags).count();
    assert_eq!([0x7fe6_4400, 0x7fe6_4420].map(flagged), [1847, 318]);
    assert_eq!([755, 842, 1778, 2077, 1969, 1972].map(|index| cels[index].mode), [13, 13, 5, 5, 17, 17]);
    let visible = |index: usize| cels[index].pixels().unwrap().iter().filter(|&&pixel| pixel != 0).count();
    assert_eq!([92, 227, 231].map(visible), [168, 0, 0]);
}

#[test]
#[ignore = "needs OPENRF_DISC"]
fn sounds() {
    let data = disc();
    let seconds = |path| data.sample(path).map(|sample| sample.data.len() as f64 / f64::from(sample.rate)).unwrap();
    assert!((seconds("SOUND/BUTTON.SDT") - 0.19).abs() < 0.02 && (seconds("SOUND/JEEPIDLE.SDT") - 0.6).abs() < 0.1);
    for (music, highest_offset) in [(data.score.unwrap(), 222_562_636), (data.drums.unwrap(), 2_695_172)] {
        assert!(music.format == PcmFormat { rate: 44_100, channels: 2, bits: 16 } && music.length >= highest_offset);
    }
}

#[test]
#[ignore = "needs OPENRF_DISC"]
fn maps() {
    let data = disc();
    let maps: Vec<Map> = data.maps.numbered.iter().map(|entry| data.map(&entry.path).unwrap()).collect();
    assert_eq!((maps.len(), &*maps[0].name), (204, "The Cakewalk"));
    assert_eq!([1, 51, 101].map(|number| data.maps.get(number).unwrap().level), [1, 6, 1]);
    let table = &data.program.terrain.tiles;
    let tiles = || maps.iter().flat_map(|map| &map.tiles).map(|&byte| table[usize::from(byte)].expect("a tile in use"));
    let count = |role| [0, 1].map(|team| tiles().filter(|tile| (tile.role, tile.team) == (Some(role), team)).count());
    assert_eq!([TileRole::HomePad, TileRole::FlagSite].map(count), [[204, 104], [641, 1560]]);
    let first = data.disc.file(&data.maps.numbered[0].path).unwrap().read_all().unwrap();
    assert_eq!(first[0x0e..0x16], [0xf5, 0x1e, 0xe0, 0x58, 0x5e, 0x1f, 0x72, 0x89]);
    assert_eq!(table.iter().filter(|tile| tile.is_none()).count(), 58);
}

#[test]
#[ignore = "needs OPENRF_DISC"]
fn movies() {
    let data = disc();
    let movies = ["TWI", "PROLIFIC", "RF", "WIN1", "WIN2", "WIN3", "WIN"].map(|name| format!("TITLE/{name}.STM"));
    let movies = movies.map(|path| data.movie(&path).unwrap());
    assert_eq!(movies.each_ref().map(Movie::frame_count), [159, 215, 562, 177, 340, 336, 1043]);
    for movie in &movies {
        assert_eq!((movie.width, movie.height, movie.frames_per_second), (320, 240, 15.0));
        assert_eq!(movie.sound, Some(PcmFormat { rate: 22_050, channels: 2, bits: 16 }));
        assert_eq!(MovieDecoder::new(movie).seek(movie, usize::MAX), Ok(()), "{}", movie.path());
    }
}

#[test]
#[ignore = "needs OPENRF_DISC"]
fn pictures() {
    let data = disc();
    let size = |path| data.picture(path).map(|picture| (picture.width, picture.height)).unwrap();
    let pictures = [paths::TITLE, "ART/1PBSCRH.RFA", "ART/2PBSCRH.RFA", "ART/2PMSCR.RFA", "TITLE/BANBH.BMP"];
    assert_eq!(pictures.map(size), [(640, 480), (640, 176), (640, 183), (24, 299), (360, 104)]);
}
