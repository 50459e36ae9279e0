use openrf_audio::track::{BUNKER, FLAG_CARRIED, FLAG_FOUND, SUBMARINE, TITLE, VICTORY};
use openrf_data::GameData;

use crate::fixture::{Rig, counting, game, music_file, wave};

const TANK: u8 = 0;
const JEEP: u8 = 4;

fn playing(track: u8, priority: u8) -> Rig {
    let mut rig = Rig::new();
    rig.request(track, priority);
    rig.service();
    assert_eq!(rig.audio.music.current(), Some(track));
    rig
}

fn after_a_fade(rig: &mut Rig) -> Option<u8> {
    (0..31).for_each(|_| rig.service());
    rig.audio.music.current()
}

#[test]
fn a_fade_takes_31_services_and_the_next_track_starts_in_the_last() {
    let mut rig = playing(BUNKER, 0x80);
    rig.request(JEEP, 0x80);
    let volumes: Vec<_> = (0..31)
        .map(|_| {
            assert_eq!(rig.audio.music.current(), Some(BUNKER));
            rig.service();
            rig.audio.music.volume().to_bits()
        })
        .collect();
    assert_eq!([volumes[0], volumes[29], volumes[30]], [0x3f77_77ef, 0x3960_1e00, 1f32.to_bits()]);
    assert_eq!((rig.audio.music.current(), rig.listen(2)), (Some(JEEP), vec![4000, 4001]));
}

#[test]
fn silence_is_current_at_once_while_the_stream_fades() {
    let mut rig = playing(JEEP, 1);
    rig.audio.music.request(&rig.data, None, 100);
    rig.service();
    assert_eq!((rig.audio.music.current(), rig.listen(1)), (None, vec![3866]));
    (0..30).for_each(|_| rig.service());
    assert_eq!((rig.audio.music.volume(), rig.listen(1)), (0.0, vec![0]));
}

#[test]
fn priority_wears_off_by_forty_and_no_more() {
    for (priority, winner) in [(0x57, TANK), (0x58, TANK), (0x59, JEEP)] {
        let mut rig = playing(TANK, 0x80);
        rig.frames(100);
        rig.request(JEEP, priority);
        assert_eq!(after_a_fade(&mut rig), Some(winner));
    }
}

#[test]
fn at_equal_priority_only_the_current_tracks_group_may_follow() {
    for (group, winner) in [((8, 10), 10), ((8, 3), 9)] {
        let mut rig = playing(9, 0x80);
        rig.data.program.sounds.tracks[9].group = group;
        rig.request(10, 0x7f);
        assert_eq!(after_a_fade(&mut rig), Some(winner));
    }
}

#[test]
fn asking_for_the_current_track_leaves_another_pending() {
    let mut rig = playing(TANK, 0x80);
    rig.request(JEEP, 0x80);
    rig.request(TANK, 0x90);
    assert_eq!(after_a_fade(&mut rig), Some(JEEP));
}

#[test]
fn entries_of_one_recording_carry_on_and_may_loop_to_before_their_start() {
    let mut rig = playing(TANK, 0x80);
    rig.data.program.sounds.tracks[1].loop_point = 42;
    rig.listen(900);
    rig.request(1, 0x80);
    rig.service();
    assert_eq!(rig.listen(1102), (900..2000).chain(10..12).collect::<Vec<_>>());
}

#[test]
fn some_changes_are_cuts() {
    for (from, to) in [(TANK, FLAG_FOUND), (FLAG_CARRIED, 5)] {
        let mut rig = playing(from, 0x80);
        rig.request(to, 0xfe);
        rig.service();
        assert_eq!(rig.listen(1), [i16::from(to) * 1000]);
    }
}

#[test]
fn a_finished_piece_gives_way_to_the_loop_before_it_or_else_the_bunkers() {
    for (before, after) in [(JEEP, JEEP), (SUBMARINE, BUNKER)] {
        let mut rig = playing(before, 0x80);
        rig.request(FLAG_FOUND, 0xfe);
        rig.frames(3);
        assert_eq!(rig.audio.music.current(), Some(FLAG_FOUND));
        assert_eq!(after_a_fade(&mut rig), Some(after));
    }
}

#[test]
fn disabled_music_keeps_only_the_tracks_that_always_play() {
    let mut rig = playing(JEEP, 1);
    rig.audio.music.disable(&rig.data);
    rig.request(BUNKER, 0x80);
    assert_eq!((after_a_fade(&mut rig), rig.listen(1)), (None, vec![0]));
    rig.request(TITLE, 0x32);
    rig.service();
    rig.audio.music.disable(&rig.data);
    assert_eq!(rig.listen(1), [17000]);
    rig.audio.music.enable();
    rig.request(BUNKER, 0x80);
    assert_eq!(after_a_fade(&mut rig), Some(BUNKER));
}

#[test]
fn a_reset_clears_the_priority_and_leaves_the_stream() {
    let mut rig = playing(JEEP, 0xff);
    rig.data.drums = music_file(wave(44100, 1, 8, &[0x81; 72000]));
    rig.audio.music.reset();
    assert_eq!(rig.listen(1), [4000]);
    rig.request(TITLE, 0x32);
    rig.service();
    assert_eq!(rig.listen(1), [256], "the title has a file of its own");
}

/// The frames for which the victory screen stays up, counted at 62.5 Hz.
pub fn victory_frames(data: &GameData, mut carry: usize) -> usize {
    let mut rig = Rig::with(data.clone(), 1);
    rig.request(VICTORY, 0xff);
    let frame = || {
        rig.audio.music.is_playing().then(|| {
            rig.service();
            rig.listen((88200 + carry) / 125);
            carry = (88200 + carry) % 125;
        })
    };
    std::iter::from_fn(frame).take(1000).count()
}

#[test]
fn a_victory_track_of_the_retail_length_ends_in_its_510th_frame() {
    let mut data = game();
    data.score = music_file(wave(44100, 2, 16, &counting(359_167)));
    let track = &mut data.program.sounds.tracks[usize::from(VICTORY)];
    (track.start, track.end) = (0, 0);
    // One more frame has the service that notices.
    assert_eq!([0, 25, 50, 75, 100].map(|carry| victory_frames(&data, carry)), [511; 5]);
}

#[test]
fn a_stub_for_a_score_does_not_hold_up_the_victory_screen() {
    let data = GameData { score: music_file(wave(44100, 2, 16, &[])[..20].to_vec()), ..game() };
    assert_eq!(victory_frames(&data, 0), 1);
}
