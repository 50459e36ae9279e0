use crate::art::{self, Cel};
use crate::program;
use openrf_data::import::import;
use openrf_data::{Movie, MovieDecoder, Picture};
use openrf_disc::Disc;
use std::sync::LazyLock;

static SHEET: LazyLock<art::Sheet> = LazyLock::new(art::cels);

fn cel(index: usize) -> &'static Cel {
    SHEET.get(index).unwrap_or_else(|| panic!("cel {index} is not painted"))
}

#[test]
fn every_cel_that_the_engine_names_shows_something() {
    let world = [0..=111, 166..=166, 324..=326, 457..=460, 824..=825, 831..=831, 857..=858];
    let dashboard = [1940..=1940, 1942..=1964, 1966..=1980, 2146..=2164];
    let bunker_and_skull = [2075..=2105, 2125..=2139];
    for index in [&world[..], &dashboard, &bunker_and_skull].concat().into_iter().flatten() {
        assert!(cel(index).pixels.iter().any(|&pixel| pixel != 0), "cel {index} is empty");
    }
    // These carry the radar's image and the flat fills.
    assert!((1981..=1986).chain([2141]).all(|index| !cel(index).pixels.is_empty()));
}

#[test]
fn a_sunken_dashboard_leaves_nothing_behind() {
    let (frame, screen) = (cel(1940), cel(1942));
    for dashboard in (1943..=1946).map(cel) {
        assert!(!dashboard.pixels.contains(&0));
        for (x, y) in (0..dashboard.pixels.len()).map(|i| (i % dashboard.width, i / dashboard.width)) {
            let on_screen = (9..9 + screen.width).contains(&x) && (2..2 + screen.height).contains(&y);
            assert_eq!(frame.pixels[(y + 2) * frame.width + x + 3] == 0, on_screen, "at {x}, {y}");
        }
    }
}

#[test]
fn digits_do_not_touch() {
    for digit in 0..10 {
        let (cel, advance) = (cel(2146 + digit), if digit == 1 { 6 } else { 8 });
        assert!(cel.pixels.chunks(cel.width).all(|row| row[advance - 1..].iter().all(|&pixel| pixel == 0)), "{digit}");
    }
}

#[test]
fn every_picture_has_the_size_of_its_place() {
    let disc = art::picture_files();
    let size = |path: &str| {
        let picture = Picture::parse(&disc.iter().find(|file| file.0 == path).expect(path).1).unwrap();
        (picture.width, picture.height)
    };
    let bars =
        ["1PBSCRL", "1PBSCRH", "2PBSCRL", "2PBSCRH", "2PMSCR", "HIBCKENG"].map(|name| size(&format!("ART/{name}.RFA")));
    assert_eq!(bars, [(320, 88), (640, 176), (320, 92), (640, 183), (24, 299), (640, 480)]);
    assert_eq!(["ART/PS240.RFA", "ART/PS480.RFA"].map(size), [(320, 240), (640, 480)]);
    assert_eq!((cel(2090).width, cel(2090).height), (144, 144));
    let banners = import(&program()).unwrap().program.victory.banners;
    assert_eq!(banners.map(|path| size(&path)), [(320, 240), (320, 240), (640, 480), (640, 480)]);
}

#[test]
fn every_movie_plays_to_its_end() {
    let disc = Disc::from_files(art::movie_files());
    let intro = ["TITLE/TWI.STM", "TITLE/PROLIFIC.STM", "TITLE/RF.STM"].map(String::from);
    for path in intro.into_iter().chain(import(&program()).unwrap().program.victory.movies) {
        let movie = Movie::open(disc.file(&path).expect(&path)).unwrap();
        let mut player = MovieDecoder::new(&movie);
        player.next_frame(&movie).unwrap();
        let first = player.pixels().to_vec();
        player.seek(&movie, movie.frame_count() - 1).unwrap();
        assert!(player.pixels() != first, "{path} stands still");
    }
}
