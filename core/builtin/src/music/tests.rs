use openrf_data::Sample;

use super::orchestra::Instrument::Flute;
use super::score::{Part, Piece};
use super::*;
use crate::sound::synth::{Synth, sine};
use crate::sound::tests::{joins_cleanly, level, peak};

#[test]
fn tracks_are_level_and_loop_cleanly_or_die_away() {
    let files = files();
    assert!(files.iter().map(|(_, file)| file.len()).sum::<usize>() < 10_500_000);
    let [score, drums] = [0, 1].map(|index| Sample::parse(&files[index].1).unwrap().data);
    let (offsets, tracks) = (offsets(), tracks());
    let index = |slot: usize| offsets[slot] as usize / 2;
    assert!(offsets.iter().all(|offset| offset % 4 == 0));
    assert_eq!([index(tracks[16].end), index(tracks[17].end)], [score.len(), drums.len()]);

    for number in [0, 4, 6, 8, 11, 12, 13, 14, 16, 17] {
        let Track { name, start, loop_point, end, one_shot, .. } = tracks[number];
        let file = if number == 17 { &drums } else { &score };
        let pcm = &file[index(start)..index(end)];
        assert!((-23.0..-21.0).contains(&level(pcm)) && peak(pcm) < 0.43, "{name}");
        assert!(peak(&pcm[..4]) < 0.01, "{name} starts with a click");
        if one_shot {
            assert!(level(&pcm[pcm.len() - 2000..]) < -55.0, "{name} is cut off");
        } else {
            assert!(joins_cleanly(&file[index(loop_point)..index(end)]), "{name}");
            assert!(pcm.chunks_exact(RATE as usize).all(|second| level(second) > -30.0), "{name} has a gap");
        }
    }
    assert!(tracks[13].one_shot && index(tracks[13].end) - index(tracks[13].start) < 8 * RATE as usize);
}

#[test]
fn a_soundtrack_has_the_length_asked_for_and_does_not_clip() {
    let length = 7 * RATE as usize;
    for film in [Film::Intro, Film::Victory] {
        let (music, battle) =
            (soundtrack(film, length, &[]), soundtrack(film, length, &[(1.0, SampleName::Cannon, 1.0)]));
        assert_eq!(battle.len(), length);
        assert!((-19.0..-14.0).contains(&level(&music)) && peak(&battle) < 0.9);
        let shot = RATE as usize..RATE as usize + 2000;
        assert!(level(&battle[shot.clone()]) > level(&music[shot]) + 6.0);
    }
}

const PHRASE: Piece = Piece {
    bars: 2,
    steps_per_bar: 4,
    pace: (2.0, 2.0),
    ring_out: Some(1.0),
    dynamics: &[(0.0, 1.0)],
    harmony: "F#m:4 | Bb",
    parts: &[Part(0..2, &[(Flute, 12, 1.0)], "A3:2 r:1 H4")],
};

#[test]
fn a_line_repeats_and_follows_the_harmony() {
    let notes: Vec<_> = PHRASE.notes().iter().map(|note| (note.start, note.key - 12)).collect();
    assert_eq!(notes, [(0.0, 57), (1.5, 66), (1.5, 61), (1.5, 57), (2.0, 57), (3.5, 58), (3.5, 65), (3.5, 62)]);
}

#[test]
fn the_orchestra_plays_at_concert_pitch() {
    let half_second = &record(&PHRASE, &mut Orchestra::new()).data[RATE as usize / 4..][..RATE as usize / 2];
    let power = |pitch: i32| {
        let wave = |shift: f32| (0..).map(move |index| sine((index * pitch) as f32 / RATE as f32 + shift));
        let [x, y] = [0.0, 0.25].map(|shift| half_second.iter().zip(wave(shift)).map(|(a, b)| a * b).sum::<f32>());
        (x * x + y * y) as u32
    };
    assert_eq!((200..900).step_by(4).max_by_key(|&pitch| power(pitch)), Some(440));
}

#[test]
#[should_panic(expected = "wrong length")]
fn a_bar_of_the_wrong_length_is_caught() {
    Piece { parts: &[Part(0..1, &[], "A3:2 A3:1")], ..PHRASE }.notes();
}

#[test]
fn the_hall_favours_no_pitch() {
    let levels: Vec<f64> = (0..36)
        .map(|key| {
            let mut tone = Synth::new(RATE).tone(1.0, sine, |_| 220.0 * libm::exp2f(key as f32 / 12.0)).with_peak(0.2);
            hall::reverberate(&mut tone.data);
            level(&tone.to_pcm())
        })
        .collect();
    let dry = -17.0;
    assert!(levels.iter().all(|level| (level - dry).abs() < 6.0), "{levels:?}");
}
