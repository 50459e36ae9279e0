//! Each file writer against the reader of its format.

use super::*;
use crate::art::{Cel, Mode};
use openrf_data::{Art, ColourTables, Map, MapCounts, Movie, MovieDecoder, MusicFile, Palette, PcmFormat, Picture};
use openrf_data::{Players, Rgb, Sample};
use openrf_disc::{Disc, DiscFile};

fn palette() -> Palette {
    Palette(std::array::from_fn(|slot| [slot as u8, !slot as u8, (slot * 7) as u8]))
}

fn on_disc(bytes: Vec<u8>) -> DiscFile {
    Disc::from_files([("FILE", bytes)]).file("FILE").unwrap()
}

#[test]
fn cels_read_back_with_their_modes_and_share_their_data() {
    let cel = |mode| Cel { width: 4, height: 3, mode, pixels: (0..12).collect() };
    let cels = [Mode::Opaque, Mode::Plain, Mode::Shadow, Mode::LightShadow, Mode::Blend, Mode::Light].map(cel);
    let remapped = cel(Mode::Remap([77; 16]));
    let art = Art::parse(art_file(&palette(), cels.iter().chain([&remapped]).collect::<Vec<_>>().into_iter())).unwrap();
    assert_eq!(art.palette, palette().with_system_colours());
    let modes: Vec<_> = art.cels().map(|cel| (cel.mode, cel.is_opaque())).collect();
    assert_eq!(modes, [(0, true), (0, false), (1, false), (2, false), (3, false), (5, false), (17, false)]);
    let (first, last) = (art.cel(0).unwrap(), art.cel(6).unwrap());
    assert_eq!((last.pixels(), last.shifts, &last.table[..16]), (Some(&remapped.pixels[..]), [2, 0], &[77; 16][..]));
    assert_eq!((last.geometry, last.data.len()), (openrf_data::Cel::NEUTRAL_GEOMETRY, first.data.len()));
    assert_eq!(ColourTables::parse(&colour_tables_file(&palette())), Ok(ColourTables::compute(&art.palette)));
}

#[test]
fn a_span_mask_covers_the_columns_of_its_bitmap_at_any_width() {
    for width in [1, 3, 24, 255, 256] {
        let pixels = (0..width * 4).map(|at| u8::from([false, true, at % 3 != 1, at % 7 > 3][at / width])).collect();
        let cel = Cel { width, height: 4, mode: Mode::SpanShadow, pixels };
        let art = Art::parse(art_file(&palette(), [&cel].into_iter())).unwrap();
        let mut traced = vec![0; width * 4];
        for (y, row) in traced.chunks_mut(width).enumerate() {
            for (first, last) in art.cel(0).unwrap().span_mask().unwrap().row(y) {
                row[usize::from(first) * width / 256..=usize::from(last) * width / 256]
                    .iter_mut()
                    .for_each(|n| *n += 1);
            }
        }
        assert_eq!(traced, cel.pixels, "width {width}");
    }
}

#[test]
fn a_picture_reads_back() {
    let picture = Picture { width: 5, height: 3, pixels: (0..15).collect(), palette: palette() };
    assert_eq!(Picture::parse(&picture_file(&picture)), Ok(picture));
}

#[test]
fn sound_reads_back_here_and_in_another_reader() {
    let samples = [i16::MIN, -129, 127, 128, i16::MAX];
    let narrow = wave_file(PcmFormat { rate: 11_025, channels: 1, bits: 8 }, &samples);
    assert_eq!(Sample::parse(&narrow), Ok(Sample { rate: 11_025, data: vec![i16::MIN, -256, 0, 256, 32_512] }));

    let format = PcmFormat { rate: 44_100, channels: 2, bits: 16 };
    let wide = wave_file(format, &samples[..4]);
    let read: Vec<i16> = hound::WavReader::new(&wide[..]).unwrap().samples().map(Result::unwrap).collect();
    assert_eq!(read, samples[..4]);
    let music = MusicFile::open(on_disc(wide)).unwrap();
    assert_eq!((music.format, music.length), (format, 8));
}

#[test]
fn a_map_matches_the_known_file_and_reads_back() {
    let mut map = Map { name: "Test".into(), width: 128, height: 128, tiles: vec![1; 128 * 128], ..Map::default() };
    (map.tiles[64 * 128 + 60], map.tiles[64 * 128 + 70]) = (57, 220);
    let file = map_file(&map);
    assert_eq!((file.len(), crc32fast::hash(&file), map.tile_sum()), (16_756, 0xe6bf_ea28, 16_659));

    let counts = MapCounts { tanks: Some(0), mines: Some(40), ..MapCounts::default() };
    let map = Map { author: "Zoë".into(), players: Players::Two, difficulty: 8, counts, ..map };
    assert_eq!((map_file(&map).len(), Map::parse(&map_file(&map))), (16_772, Ok(map)));
}

/// A shaded ball that rolls across a patterned backdrop and stops at frame 6.
fn scene(width: usize, height: usize, frame: usize) -> Vec<Rgb> {
    let pixel = |x: usize, y: usize| match x.abs_diff(40 + frame.min(6) * 9).pow(2) + y.abs_diff(60).pow(2) {
        distance @ ..900 => [255 - (distance / 8) as u8, 60, 30],
        _ => [
            (x * 255 / width) as u8,
            (y * 255 / height) as u8,
            if (x / 22 + y / 22).is_multiple_of(2) { 200 } else { 90 },
        ],
    };
    (0..width * height).map(|at| pixel(at % width, at / width)).collect()
}

#[test]
fn a_movie_plays_back_close_to_its_pictures_in_one_strip_or_several() {
    for (width, height, frames) in [(320, 240, 10), (640, 480, 2)] {
        let mut writer = MovieWriter::new(width, height, 15, 3);
        (0..frames).for_each(|frame| writer.push(&scene(width, height, frame)));
        let file = writer.finish(PcmFormat { rate: 11_025, channels: 1, bits: 8 }, &[]);
        let movie = Movie::open(on_disc(file)).unwrap();
        assert_eq!((movie.frame_count(), movie.is_key_frame(0), movie.is_key_frame(1)), (frames, true, false));

        let mut decoder = MovieDecoder::new(&movie);
        for frame in 0..frames {
            decoder.next_frame(&movie).unwrap();
            let shown = decoder.pixels().iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1));
            let source = scene(width, height, frame).into_flattened();
            let error: usize = shown.zip(&source).map(|(a, &b)| usize::from(a.abs_diff(b)).pow(2)).sum();
            assert!(error / source.len() < 50, "frame {frame} has a mean squared error of {}", error / source.len());
        }
    }
}

#[test]
fn what_stands_still_costs_almost_nothing() {
    let mut encoder = cinepak::CinepakEncoder::new(320, 240, 3);
    let sizes: Vec<_> = (0..10).map(|frame| encoder.encode(&scene(320, 240, frame)).len()).collect();
    // The headers, and one flag for each of the 4800 blocks.
    assert!(sizes[9] == 34 + 600 && sizes[5] < sizes[0] / 2, "{sizes:?}");
}

#[test]
fn a_movies_sound_reads_back_and_outlasts_its_pictures() {
    let format = PcmFormat { rate: 22_050, channels: 2, bits: 16 };
    let samples: Vec<i16> = (0..20_000).collect();
    let mut writer = MovieWriter::new(8, 8, 15, 3);
    (0..15).for_each(|frame| writer.push(&[[frame * 16; 3]; 64]));
    let movie = Movie::open(on_disc(writer.finish(format, &samples))).unwrap();
    let mut sound = vec![0; 40_000];
    movie.read_sound(0, &mut sound).unwrap();
    assert!(sound.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes)).eq(samples));
    assert!(movie.sound == Some(format) && (88_201..88_300).contains(&movie.sound_length()));
}
