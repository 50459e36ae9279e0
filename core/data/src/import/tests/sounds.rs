use super::draft::{Draft, WILD, minus};
use crate::math::Fix;
use crate::program::sound::{PitchHook, SoundEvent, SoundId, Track, Transition};

#[test]
fn samples_are_only_paths_and_two_may_name_one_file() {
    let mut draft = Draft::new();
    let path = draft.add_bytes(b"Sound/MetalHi.SDT\0");
    for number in [26, 33] {
        draft.set(draft.root("sound_samples") + 0x1c * number, &[path, 0x100, WILD, WILD, WILD, WILD, WILD]);
    }
    let samples = draft.clean().sounds.samples;
    assert_eq!([&samples[26], &samples[33], &samples[36]], ["SOUND/METALHI.SDT", "SOUND/METALHI.SDT", ""]);
}

#[test]
fn events_run_from_0_to_47_with_any_flags_frequency_and_gain() {
    let mut draft = Draft::new();
    let last_sample = draft.root("sound_samples") + 36 * 0x1c;
    draft.set(draft.event(0), &[WILD, last_sample, 0xa30a_64d2, minus(65536), 5, draft.hook("pitch_rotor")]);
    draft.set(draft.event(47) + 8, &[0x4400_0000]);
    let events = draft.clean().sounds.events;
    let first = SoundEvent {
        sample: Some(36),
        first_priority: 210,
        later_priority: 100,
        hold: 10,
        looping: true,
        mute_right: true,
        two_sources: true,
        gain: Fix(5),
        pitch: Some(PitchHook::Rotor),
        ..SoundEvent::default()
    };
    assert_eq!(events[0], first);
    assert_eq!(
        events[47..],
        [SoundEvent { sample: Some(0), mute_left: true, mute_both: true, ..SoundEvent::default() }]
    );

    draft.set(draft.event(0) + 0x14, &[WILD]);
    assert_eq!(draft.flawed("sound event 0 has an unknown pitch hook").sounds.events[0].pitch, None);
}

#[test]
fn the_engines_event_numbers_agree_with_the_editions_addresses() {
    let draft = Draft::new();
    for (name, SoundId(number)) in [
        ("jeep_engine", SoundId::JEEP_ENGINE),
        ("rotor", SoundId::ROTOR),
        ("drone_hum", SoundId::DRONE_HUM),
        ("mine_beep", SoundId::MINE_BEEP),
        ("gate_moving", SoundId::GATE_MOVING),
        ("gate_shut", SoundId::GATE_SHUT),
        ("selection_click", SoundId::SELECTION_CLICK),
        ("rack_reload", SoundId::RACK_RELOAD),
        ("chime", SoundId::CHIME),
        ("low_fuel", SoundId::LOW_FUEL),
        ("soldier_killed", SoundId::SOLDIER_KILLED),
        ("skull_laugh", SoundId::SKULL_LAUGH),
        ("lift_motor", SoundId::LIFT_MOTOR),
        ("rotor_servo", SoundId::ROTOR_SERVO),
        ("beacon", SoundId::BEACON),
        ("leave_boat_mode", SoundId::LEAVE_BOAT_MODE),
        ("enter_boat_mode", SoundId::ENTER_BOAT_MODE),
        ("weapon_switch", SoundId::WEAPON_SWITCH),
        ("empty_weapon", SoundId::EMPTY_WEAPON),
    ] {
        assert_eq!(draft.root(&format!("sound_{name}")), draft.event(number.into()), "{name}");
    }
}

#[test]
fn the_throws_lie_inside_the_script_list() {
    let sounds = Draft::new().clean().sounds;
    assert_eq!(sounds.throws, [23, 24, 25].map(|number| Some(SoundId(number))));
    assert_eq!(sounds.throws, sounds.script[19..22]);
}

#[test]
fn another_pointer_that_is_no_event_plays_nothing() {
    let mut draft = Draft::new();
    draft.set_root("lift_sounds", &[draft.event(30), draft.event(29) + 4]);
    draft.set(draft.projectile(0) + 0x18, &[WILD]);
    let program = draft.warned("is no sound event");
    assert_eq!(
        (program.sounds.lift, program.effects.projectiles[0].launch_sound),
        ([Some(SoundId(30)), None], Some(None))
    );
}

#[test]
fn tracks_index_an_unordered_table_backwards_and_may_have_an_empty_group() {
    let mut draft = Draft::new();
    let track = |number: u32| draft.root("music_tracks") + 0x2c * number;
    let (ninth, last) = (track(9), track(17));
    draft.set_root("music_offsets", &[0, 0, 14_508_036, 53_944_328]);
    draft.set(draft.root("music_offsets") + 4 * 31, &[2_695_172]);
    draft.set(ninth, &[0x0003_0809, WILD, 0x0100, WILD, 0, 1, minus(2), minus(1), minus(3), 0x7fff, minus(1)]);
    draft.set(last, &[0x0111_1111, 0, 0x0200, 0, 0, 2, minus(26), WILD, minus(31)]);
    let tracks = draft.clean().sounds.tracks;
    let (transition, start, end) = (Transition::Continue, 14_508_036, 53_944_328);
    assert_eq!(tracks[9], Track { group: (8, 3), transition, start, end, ..Track::default() });
    let (transition, end) = (Transition::Cut, 2_695_172);
    assert_eq!(
        tracks[17],
        Track { group: (17, 17), always: true, transition, one_shot: true, end, ..Track::default() }
    );

    draft.set(draft.root("music_offsets") - 4, &[1234]);
    draft.set(ninth + 0x1c, &[1]);
    assert_eq!(draft.warned("outside the offset table").sounds.tracks[9].loop_point, 1234);
}

#[test]
fn a_list_of_transitions_counts_its_first_entry_for_a_track_and_at_most_18() {
    const LIST: u32 = 0x48_0000;
    let listed = |entries: &[u32]| {
        let mut draft = Draft::new();
        draft.set(LIST, &entries.iter().flat_map(|&entry| [entry, WILD]).collect::<Vec<_>>());
        draft.set(draft.root("music_tracks") + 0x10, &[LIST]);
        let by_track = draft.clean().sounds.tracks[0].transition_from;
        (0..).zip(by_track).filter_map(|(track, transition)| Some((track, transition?))).collect::<Vec<(u8, _)>>()
    };
    assert_eq!(
        listed(&[0x0101, 0x0201, 0x0002, 0x027f, 0x0311, 0x0080, 0x0205]),
        [(1, Transition::Continue), (2, Transition::Fade), (17, Transition::Cut)]
    );
    assert_eq!(listed(&[&[0x0204; 18][..], &[0x0205]].concat()), [(4, Transition::Cut)]);
}

#[test]
fn a_wild_list_of_transitions_or_lament_costs_only_a_warning() {
    let mut draft = Draft::new();
    draft.set(draft.root("music_tracks") + 0x10, &[WILD]);
    assert_eq!(draft.warned("list of transitions").sounds.tracks[0].transition_from, [None; 18]);

    let mut draft = Draft::new();
    draft.set_root("laments", &[u32::from_le_bytes([3, 17, 18, 0xff])]);
    assert_eq!(draft.warned("lament").sounds.laments, [3, 17, 15, 15]);
}
