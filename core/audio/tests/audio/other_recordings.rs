//! A state that is played on with other recordings than it was made with.

use openrf_audio::track::{BUNKER, VICTORY};
use openrf_data::Sample;
use openrf_data::program::sound::SoundId;

use crate::fixture::{Rig, counting, music_file, wave};

/// 600 samples into a track, which is then moved to the given samples of a file at twice the rate.
fn rerecorded(track: u8, start: u32, end: u32) -> Rig {
    let mut rig = Rig::new();
    rig.request(track, 1);
    rig.service();
    rig.listen(600);
    rig.data.score = music_file(wave(88200, 2, 16, &counting(9000)));
    let track = &mut rig.data.program.sounds.tracks[usize::from(track)];
    track.start = 4 * start;
    track.loop_point = 4 * start;
    track.end = 4 * end;
    rig
}

#[test]
fn music_goes_on_at_the_same_time_in_its_track() {
    assert_eq!(rerecorded(BUNKER, 5000, 9000).listen(3), [6200, 6202, 6204]);
}

#[test]
fn music_that_is_beyond_its_new_end_loops_or_ends() {
    for (start, end) in [(5000, 5100), (8900, 9000)] {
        assert_eq!(rerecorded(BUNKER, start, end).listen(2), [start as i16, start as i16 + 2]);
        let mut rig = rerecorded(VICTORY, start, end);
        assert_eq!(rig.listen(2), [0, 0]);
        rig.service();
        assert!(!rig.audio.music.is_playing());
    }
}

#[test]
fn music_whose_file_has_gone_ends() {
    let mut rig = rerecorded(VICTORY, 0, 9000);
    rig.data.score = None;
    rig.frames(2);
    assert!(!rig.audio.music.is_playing());
}

#[test]
fn an_effect_goes_on_at_the_same_time_and_at_its_new_rate() {
    for (length, expected) in [(1000, [400, 401]), (300, [0, 0])] {
        let mut rig = Rig::new();
        rig.play(SoundId::SKULL_LAUGH, None);
        rig.service();
        rig.listen(400);
        rig.data.samples[0] = Some(Sample { rate: 44100, data: (0..length).collect() });
        assert_eq!(rig.listen(2), expected);
        assert_eq!(rig.voices()[0].playing, length > 400);
    }
}
