use std::collections::BTreeMap;
use std::sync::LazyLock;

use openrf_data::MusicFile;
use openrf_disc::Disc;

use super::orchestra::Instrument::{self, Flute, Trombones, Violins};
use super::score::{ALL, Part, Piece, SECTION, Section};
use super::*;
use crate::sound::synth::Synth;
use crate::sound::tests::{joins_cleanly, level, peak};

const TITLE: usize = 17;
const SECOND: usize = RATE as usize;

/// The score and the drums.
static FILES: LazyLock<[MusicFile; 2]> = LazyLock::new(|| {
    let disc = Disc::from_files(files());
    [paths::SCORE, paths::DRUMS].map(|path| MusicFile::open(disc.file(path).unwrap()).unwrap())
});

/// The left and the right channel of a track, from the slot that `from` picks to its end.
fn channels(number: usize, from: fn(&Track) -> usize) -> [Vec<i16>; 2] {
    let track = tracks()[number];
    let [start, end] = [from(&track), track.end].map(|slot| offsets()[slot]);
    let mut bytes = vec![0; (end - start) as usize];
    assert_eq!(FILES[usize::from(number == TITLE)].read_at(start, &mut bytes).unwrap(), bytes.len());
    let frames = bytes.as_chunks::<4>().0;
    [0, 2].map(|at| frames.iter().map(|frame| i16::from_le_bytes([frame[at], frame[at + 1]])).collect())
}

fn seconds(track: &Track) -> f32 {
    (offsets()[track.end] - offsets()[track.start]) as f32 / (4 * SECOND) as f32
}

#[test]
fn there_are_eight_minutes_with_a_minute_for_each_vehicle_and_short_laments() {
    let tracks = tracks();
    assert!(FILES.iter().all(|file| file.format == PcmFormat { rate: 44_100, channels: 2, bits: 16 }));
    assert!(FILES.iter().map(|file| file.length as usize).sum::<usize>() >= 8 * 60 * 4 * SECOND);
    assert_eq!([16, TITLE].map(|number| offsets()[tracks[number].end]), FILES.each_ref().map(|file| file.length));
    for theme in [0, 4, 6, 8].map(|number| tracks[number]) {
        assert!(!theme.one_shot && seconds(&theme) >= 60.0, "{}", theme.name);
    }
    for short in [3, 5, 7, 10, 13, 15].map(|number| tracks[number]) {
        assert!(short.one_shot && (4.0..9.0).contains(&seconds(&short)), "{}", short.name);
        assert_eq!(tracks.iter().filter(|track| track.end == short.end).count(), 1, "{} is shared", short.name);
    }
}

#[test]
fn later_entries_lie_inside_their_theme_and_the_one_near_a_flag_is_its_climax() {
    let tracks = tracks();
    for (entry, theme) in [(1, 0), (2, 0), (9, 8)].map(|(entry, theme)| (tracks[entry], tracks[theme])) {
        assert_eq!((entry.loop_point, entry.end), (theme.loop_point, theme.end));
        assert!((10.0..seconds(&theme) - 10.0).contains(&seconds(&entry)), "{}", entry.name);
    }
    let [opening, second, climax] = [0, 1, 2].map(|number| level(&channels(number, |it| it.start)[0][..8 * SECOND]));
    assert!(opening + 1.0 < second && second + 1.0 < climax, "{opening} {second} {climax}");
}

#[test]
fn tracks_are_level_and_loop_cleanly_or_die_away() {
    for (number, Track { name, one_shot, .. }) in tracks().into_iter().enumerate() {
        for pcm in channels(number, |track| track.start) {
            assert!(peak(&pcm[..1]) == 0.0 && peak(&pcm) < 0.43, "{name} starts with a click, or is too loud");
            assert!(!one_shot || level(&pcm[pcm.len() - 4000..]) < -55.0, "{name} is cut off");
        }
        for pcm in channels(number, |track| track.loop_point) {
            assert!((-23.5..-20.5).contains(&level(&pcm)), "{name} is at {} dB", level(&pcm));
            let rounded_off = pcm.iter().filter(|sample| sample.unsigned_abs() > 13_000).count();
            assert!(rounded_off < pcm.len() / 2000, "{name} leans on the ceiling");
            if !one_shot {
                assert!(joins_cleanly(&pcm), "{name}");
                assert!(pcm.chunks_exact(SECOND).all(|second| level(second) > -32.0), "{name} has a gap");
            }
        }
    }
}

#[test]
fn every_track_is_wide_and_still_whole_on_one_speaker() {
    for (number, track) in tracks().iter().enumerate() {
        let [left, right] = channels(number, |track| track.start);
        let mixed = |sign: i16| level(&Vec::from_iter(left.iter().zip(&right).map(|(l, r)| l + sign * r)));
        let width = mixed(-1) - mixed(1);
        assert!((-12.0..-2.0).contains(&width), "{}: the difference is at {width} dB", track.name);
    }
}

#[test]
fn no_section_is_played_twice_in_the_same_way() {
    let mut heard = BTreeMap::new();
    for (number, piece) in tracks::SCORE.into_iter().chain([&pieces::TITLE]).enumerate() {
        for section in piece.sections {
            let parts: Vec<_> = section.parts.iter().map(|Part(_, players, line)| (players[0].0, line)).collect();
            assert_eq!(heard.insert((section.harmony, parts), number), None);
        }
    }
}

#[test]
fn a_soundtrack_has_the_length_asked_for_and_does_not_clip() {
    let length = 7 * FILM_RATE as usize;
    for film in [Film::Intro, Film::Victory] {
        let (music, battle) =
            (soundtrack(film, length, &[]), soundtrack(film, length, &[(1.0, SampleName::Cannon, 1.0)]));
        assert_eq!(battle.len(), length);
        assert!((-19.0..-14.0).contains(&level(&music)) && peak(&battle) < 0.9);
        let shot = FILM_RATE as usize..FILM_RATE as usize + 2000;
        assert!(level(&battle[shot.clone()]) > level(&music[shot]) + 6.0);
    }
}

const PHRASE: Section = Section {
    bars: 2,
    steps_per_bar: 4,
    harmony: "F#m:4 | Bb",
    parts: &[Part(ALL, &[(Flute, 12, 1.0)], "A3:2 r:1 H4")],
    ..SECTION
};

const fn once(sections: &'static [Section]) -> Piece {
    Piece { ring_out: Some(1.0), sections }
}

#[test]
fn a_line_repeats_and_follows_the_harmony() {
    let notes: Vec<_> = once(&[PHRASE]).notes().iter().map(|note| (note.start, note.key - 12)).collect();
    assert_eq!(notes, [(0.0, 57), (1.5, 66), (1.5, 61), (1.5, 57), (2.0, 57), (3.5, 58), (3.5, 65), (3.5, 62)]);
}

#[test]
fn a_section_follows_the_one_before_in_its_own_key() {
    const THIRDS: Section =
        Section { raised: 2, is_entry: true, parts: &[Part(ALL, &[(Flute, 0, 1.0)], "T4:4")], ..PHRASE };
    let piece = once(&[PHRASE, THIRDS]);
    let notes: Vec<_> = piece.notes().iter().skip(8).map(|note| (note.start, note.key)).collect();
    assert_eq!((notes, piece.entries().collect(), piece.length()), (vec![(4.0, 59), (6.0, 64)], vec![4.0], 8.0));
}

#[test]
fn the_orchestra_plays_at_concert_pitch() {
    let half_second = &record(&once(&[PHRASE]), &mut Orchestra::new())[SECOND / 4..][..SECOND / 2];
    let power = |pitch: i32| {
        let wave = |shift: f32| (0..).map(move |index| sine((index * pitch) as f32 / RATE as f32 + shift));
        let [x, y] = [0.0, 0.25].map(|shift| half_second.iter().zip(wave(shift)).map(|(a, b)| a[0] * b).sum::<f32>());
        (x * x + y * y) as u32
    };
    assert_eq!((200..900).step_by(4).max_by_key(|&pitch| power(pitch)), Some(440));
}

#[test]
fn violins_sit_on_the_left_and_trombones_on_the_right() {
    let left_over_right = |instrument: Instrument| {
        let mut sound = vec![[0.0; 2]; 2 * SECOND];
        Orchestra::new().play(&score::Note { instrument, ..once(&[PHRASE]).notes().remove(0) }, &mut sound);
        let [left, right] = [0, 1].map(|side| hall::mean_level(&Vec::from_iter(sound.iter().map(|it| it[side]))));
        left / right
    };
    assert!(left_over_right(Violins) > 1.5 && left_over_right(Trombones) < 1.0 / 1.5);
}

#[test]
fn rounding_stays_far_below_loud_and_quiet_sound_alike() {
    for peak in [0.4, 0.07, 0.005] {
        let tone = Synth::new(RATE).tone(1.0, sine, |_| 441.3).with_peak(peak);
        let error: Vec<i16> = rounded(&tone.data).iter().zip(tone.to_pcm()).map(|(near, exact)| near - exact).collect();
        assert!(level(&error) < level(&tone.to_pcm()) - 37.0, "{peak}");
    }
}

#[test]
#[should_panic(expected = "wrong length")]
fn a_bar_of_the_wrong_length_is_caught() {
    const SHORT: Section = Section { parts: &[Part(0..1, &[], "A3:2 A3:1")], ..PHRASE };
    once(&[SHORT]).notes();
}

#[test]
fn the_hall_favours_no_pitch() {
    let levels: Vec<f64> = (0..36)
        .map(|key| {
            let tone = Synth::new(RATE).tone(1.0, sine, |_| 220.0 * libm::exp2f(key as f32 / 12.0)).with_peak(0.2);
            let mut sound: Vec<Frame> = tone.data.iter().map(|&value| [value; 2]).collect();
            hall::reverberate(&mut sound);
            level(&rounded(sound.as_flattened()))
        })
        .collect();
    let dry = -17.0;
    assert!(levels.iter().all(|level| (level - dry).abs() < 6.0), "{levels:?}");
}
