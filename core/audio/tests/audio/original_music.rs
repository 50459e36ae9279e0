//! Where requests and the service differ under the original's rules.

use openrf_audio::track::{BUNKER, FLAG_FOUND, SUBMARINE, TANK, TITLE};
use openrf_audio::{Mood, MusicRules};
use openrf_data::program::sound::Transition;

use crate::fixture::Rig;

const JEEP: u8 = 4;

fn playing(track: u8, priority: u8) -> Rig {
    let mut rig = Rig::new();
    rig.audio.music.start_level(MusicRules::Original);
    rig.request(track, priority);
    rig.service();
    rig
}

fn services(rig: &mut Rig, count: usize) -> Option<u8> {
    (0..count).for_each(|_| rig.service());
    rig.audio.music.current()
}

#[test]
fn asking_for_what_is_wanted_replaces_the_owner_and_does_not_renew_the_priority() {
    let mut rig = playing(TANK, 0x80);
    for owner in 0..40 {
        assert!(rig.audio.music.request_theme(&rig.data, TANK, 0xff, owner));
        rig.service();
    }
    assert!(!rig.audio.music.request_theme(&rig.data, JEEP, 0x57, 99));
    assert_eq!(rig.audio.music.owner(), Some(39));
    rig.request(JEEP, 0x58);
    assert_eq!((rig.audio.music.wanted(), rig.audio.music.owner()), (Some(JEEP), None));
}

#[test]
fn a_tie_is_lost_only_by_a_track_outside_its_own_group() {
    for (group, wanted) in [((8, 10), 9), ((8, 3), TANK)] {
        let mut rig = playing(TANK, 0x80);
        rig.data.program.sounds.tracks[9].group = group;
        rig.request(9, 0x7f);
        assert_eq!(rig.audio.music.wanted(), Some(wanted));
    }
}

#[test]
fn silence_gives_way_to_anything() {
    let mut rig = playing(TANK, 0x80);
    rig.audio.music.request(&rig.data, None, 0xff);
    assert_eq!(services(&mut rig, 31), None);
    rig.request(JEEP, 0);
    assert_eq!(services(&mut rig, 1), Some(JEEP));
}

#[test]
fn asking_for_the_current_track_withdraws_another_that_has_not_begun_to_fade_it() {
    let mut rig = playing(TANK, 0x80);
    rig.listen(10);
    rig.request(JEEP, 0x80);
    rig.request(TANK, 0x80);
    assert_eq!((services(&mut rig, 40), rig.listen(1)), (Some(TANK), vec![10]));
}

#[test]
fn a_fade_runs_to_its_end_and_what_is_wanted_then_starts_from_its_beginning() {
    for (first, then) in [(Some(JEEP), TANK), (Some(JEEP), FLAG_FOUND), (None, TANK)] {
        let mut rig = playing(TANK, 0x80);
        rig.listen(10);
        rig.audio.music.request(&rig.data, first, 0x80);
        services(&mut rig, 10);
        rig.request(then, 0xfe);
        services(&mut rig, 20);
        assert!(rig.audio.music.volume() < 0.001);
        assert_eq!((services(&mut rig, 1), rig.listen(1)), (Some(then), vec![i16::from(then) * 1000]));
    }
}

#[test]
fn the_new_tracks_list_chooses_the_transition() {
    for (listed, heard) in [(None, 9), (Some(Transition::Continue), 10), (Some(Transition::Cut), 1000)] {
        let mut rig = playing(TANK, 0x80);
        rig.data.program.sounds.tracks[1].transition_from[usize::from(TANK)] = listed;
        rig.listen(10);
        rig.request(1, 0x80);
        rig.service();
        assert_eq!(rig.audio.music.volume() < 1.0, listed.is_none());
        assert_eq!(rig.listen(1), [heard]);
    }
}

#[test]
fn a_finished_piece_gives_way_to_the_bunkers_unless_it_is_asked_for_again() {
    for (again, after) in [(false, BUNKER), (true, SUBMARINE)] {
        let mut rig = playing(JEEP, 0x80);
        rig.request(SUBMARINE, 0x8a);
        rig.audio.music.mood = Mood::Submarine;
        services(&mut rig, 31);
        rig.frames(3);
        assert_eq!((rig.audio.music.wanted(), rig.audio.music.mood), (Some(BUNKER), Mood::Idle));
        if again {
            rig.request(SUBMARINE, 0x8a);
        }
        assert_eq!((services(&mut rig, 31), rig.listen(1)), (Some(after), vec![i16::from(after) * 1000]));
    }
}

#[test]
fn while_music_is_disabled_an_ordinary_track_counts_as_silence() {
    let mut rig = playing(SUBMARINE, 0x40);
    rig.audio.music.disable(&rig.data);
    assert_eq!(services(&mut rig, 1), Some(SUBMARINE));
    rig.request(JEEP, 0x80);
    assert_eq!((services(&mut rig, 31), rig.listen(1)), (None, vec![0]));

    let mut rig = playing(TANK, 0x80);
    rig.request(BUNKER, 0x80);
    rig.service();
    rig.audio.music.disable(&rig.data);
    assert_eq!((services(&mut rig, 31), rig.listen(1)), (None, vec![0]));
}

#[test]
fn the_title_cuts_in_after_a_reset_even_in_the_middle_of_a_fade() {
    let mut rig = playing(TANK, 0x80);
    rig.request(JEEP, 0xfe);
    services(&mut rig, 5);
    rig.audio.music.reset();
    rig.request(TITLE, 0x32);
    assert_eq!((services(&mut rig, 1), rig.listen(1)), (Some(TITLE), vec![17000]));
}
