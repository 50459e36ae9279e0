use openrf_data::GameData;
use openrf_data::math::Fix;
use openrf_data::program::sound::SoundId;

use crate::fixture::{BOOM, GUN, Rig, east, game};

const JEEP: [i32; 2] = [7058, 14860];
const TANK: [i32; 2] = [1263, 4458];

#[test]
fn the_published_answers_hold() {
    check_published_answers(&game());
}

pub fn check_published_answers(data: &GameData) {
    let rig = || Rig::with(data.clone(), 2);
    a_sixteenth_sound_is_dropped(rig());
    the_budget_starves_the_least_important(rig());
    priority_drops_after_the_hold(rig());
    loops_follow_their_engines(rig(), rig());
    for (distance, gain, level, volumes) in [
        (30, 0x10000, 5461, [-270, -380]),
        (40, 0x10000, 5461, [-270, -380]),
        (41, 0xff55, 5446, [-277, -385]),
        (100, 0xd800, 4607, [-697, -665]),
        (300, 0x52aa, 1763, [-2119, -1613]),
        (423, 0xaa, 14, [-2993, -2196]),
    ] {
        let mut rig = rig();
        rig.scene.positions[0] = east(distance);
        rig.play(GUN, Some(0));
        for volume in volumes {
            rig.service();
            assert_eq!(rig.audio.effects.instances()[0].reference_gains, [gain; 2]);
            assert_eq!((rig.loudness()[0].levels, rig.loudness()[0].volume()), ([level; 2], volume));
        }
    }
}

fn a_sixteenth_sound_is_dropped(mut rig: Rig) {
    for _ in 0..20 {
        rig.play(SoundId::MINE_BEEP, None);
        rig.service();
    }
    rig.play(SoundId::SKULL_LAUGH, None);
    rig.service();
    assert_eq!((rig.count(), rig.voices().len()), (15, 15));
    assert!(rig.audio.effects.instances().iter().all(|instance| instance.sound == SoundId::MINE_BEEP));
    rig.frames(33);
    assert_eq!(rig.count(), 0);
}

fn the_budget_starves_the_least_important(mut rig: Rig) {
    (0..4).for_each(|_| rig.play(SoundId::SKULL_LAUGH, None));
    rig.play(SoundId::CHIME, None);
    rig.frames(2);
    let heard: Vec<_> = rig.loudness().iter().map(|voice| (voice.levels[0], voice.volume())).collect();
    assert_eq!(heard, [(0x2ccc, 0), (0x2ccc, 0), (0x2667, 0), (0, -2200), (0, -2200)]);
}

fn priority_drops_after_the_hold(mut rig: Rig) {
    rig.play(BOOM, None);
    rig.service();
    rig.frames(60);
    assert_eq!(rig.audio.effects.instances()[0].priority, 199);
    rig.frames(1);
    assert_eq!(rig.audio.effects.instances()[0].priority, 150);
}

fn loops_follow_their_engines(mut jeep: Rig, mut helicopter: Rig) {
    jeep.play(SoundId::JEEP_ENGINE, Some(0));
    assert_eq!(jeep.frequency_when_retuned(JEEP, 0), 11025, "it had no voice yet");
    assert_eq!([0, 0x8000, -0x16666].map(|speed| jeep.frequency_when_retuned(JEEP, speed)), [7058, 10959, 17980]);
    assert_eq!(jeep.frequency_when_retuned(TANK, 0x10ccc), 4617);
    assert_eq!([99, 100_001, 0].map(|low| jeep.frequency_when_retuned([low; 2], 0)), [4617, 4617, 11025]);
    helicopter.play(SoundId::ROTOR, Some(0));
    helicopter.service();
    assert_eq!([0x20000, 0x40000].map(|speed| helicopter.frequency_when_retuned(JEEP, speed)), [7863, 13105]);
}

#[test]
fn one_player_hears_with_two_ears() {
    let mut rig = Rig::with(game(), 1);
    rig.scene.positions[0] = east(-200);
    rig.play(SoundId::CHIME, Some(0));
    rig.frames(2);
    let voice = rig.loudness()[0];
    assert_eq!(rig.audio.effects.instances()[0].reference_gains, [0x9c00, 0x8eaa]);
    assert_eq!((voice.levels, voice.volume(), voice.pan()), ([2662, 2434], -1313, -856));
}

#[test]
fn two_players_each_have_a_speaker_that_fades_with_their_view() {
    let mut rig = Rig::new();
    rig.scene.listeners[0].position = east(1000);
    rig.scene.listeners[1].gain = Fix::HALF;
    rig.play(GUN, Some(0));
    rig.play(SoundId::CHIME, None);
    rig.service();
    let gains: Vec<_> = rig.audio.effects.instances().iter().map(|instance| instance.reference_gains).collect();
    assert_eq!(gains, [[0, 0x8000], [0x10000; 2]]);
    assert_eq!(rig.loudness()[0].pan(), 10000);
}

#[test]
fn out_of_earshot_a_shot_is_lost_and_a_loop_waits() {
    let mut rig = Rig::new();
    rig.scene.positions[0] = east(424);
    rig.play(GUN, Some(0));
    rig.play(SoundId::JEEP_ENGINE, Some(0));
    rig.service();
    assert_eq!((rig.count(), rig.voices().len()), (1, 0));
    rig.scene.positions[0] = east(423);
    rig.service();
    assert_eq!(rig.voices().len(), 1);
}

#[test]
fn a_sound_that_leaves_earshot_stays_faint_until_its_voice_is_taken() {
    let mut rig = Rig::new();
    rig.play(SoundId::JEEP_ENGINE, Some(0));
    rig.service();
    rig.scene.positions[0] = east(2000);
    for _ in 0..20 {
        rig.service();
        assert_eq!(rig.loudness()[0].volume(), -2200);
        rig.play(SoundId::MINE_BEEP, None);
        rig.frames(20);
    }
    assert_eq!((rig.count(), rig.voices().len()), (1, 0));
}

#[test]
fn equal_priorities_are_served_quietest_first() {
    let mut rig = Rig::new();
    let owners = |rig: &Rig| rig.audio.effects.instances().iter().map(|it| it.owner.unwrap()).collect::<Vec<_>>();
    rig.scene.positions[..3].copy_from_slice(&[east(100), east(300), east(200)]);
    (0..3).for_each(|owner| rig.play(GUN, Some(owner)));
    rig.play(BOOM, Some(3));
    rig.service();
    assert_eq!(owners(&rig), [3, 1, 2, 0]);
    rig.scene.positions[1] = east(0);
    rig.service();
    assert_eq!(owners(&rig), [3, 2, 0, 1]);
}

#[test]
fn the_eleventh_command_forces_a_service_that_costs_the_starting_volume() {
    let mut rig = Rig::new();
    rig.play(GUN, None);
    (0..9).for_each(|_| rig.audio.effects.play(&rig.data, &rig.scene, None, None));
    assert_eq!(rig.count(), 0);
    rig.service();
    assert_eq!(rig.loudness()[0].volume(), -380);
}

#[test]
fn releasing_an_owner_ends_its_loops_and_leaves_its_shots_behind() {
    let mut rig = Rig::new();
    rig.play(SoundId::JEEP_ENGINE, Some(0));
    rig.play(GUN, Some(0));
    rig.service();
    rig.play(SoundId::CHIME, Some(0));
    rig.audio.effects.release_owner(&rig.data, 0, east(100));
    rig.scene.positions[0] = east(300);
    rig.service();
    let heard: Vec<_> = rig.audio.effects.instances().iter().map(|it| (it.sound, it.reference_gains[0])).collect();
    assert_eq!(heard, [(GUN, 0xd800), (SoundId::CHIME, 0x52aa)], "the queued one follows the slot");
}

#[test]
fn lift_sounds_take_a_pitch_and_a_time_limit() {
    let mut rig = Rig::new();
    let lift = |rig: &mut Rig, which| rig.audio.effects.play_lift_sound(&rig.data, &rig.scene, which, Fix(-0xc000), 46);
    [-1, 2].into_iter().for_each(|which| lift(&mut rig, which));
    assert_eq!(rig.count(), 0);
    (0..9).for_each(|_| lift(&mut rig, 0));
    assert_eq!(rig.voices().iter().map(|voice| voice.pitch).collect::<Vec<_>>(), [Some(8250); 8]);
    rig.frames(45);
    assert_eq!(rig.count(), 8);
    rig.frames(1);
    assert_eq!(rig.count(), 0);
}

#[test]
fn the_hum_starts_silent_and_follows_a_source_for_each_player() {
    for (players, gains) in [(1, [0xd155, 0xdeaa]), (2, [0xd800, 0x52aa])] {
        let mut rig = Rig::with(game(), players);
        rig.scene.hum = [east(100), east(300)];
        let hum = rig.start_hum(players).unwrap();
        assert!(rig.voices().is_empty());
        rig.service();
        assert_eq!((rig.audio.effects.instances()[0].reference_gains, rig.voices().len()), (gains, 1));
        rig.audio.effects.kill(&rig.data, &rig.scene, hum);
        rig.start_hum(players);
        rig.audio.effects.kill(&rig.data, &rig.scene, hum);
        assert_eq!(rig.count(), 1, "an old handle kills nothing");
    }
}

#[test]
fn a_killed_voice_still_charges_the_budget() {
    let mut data = game();
    data.program.sounds.events[3].gain = Fix(30000);
    let mut rig = Rig::with(data, 2);
    rig.play(SoundId::JEEP_ENGINE, Some(0));
    rig.service();
    rig.scene.positions[0] = east(2000);
    let hum = rig.start_hum(2).unwrap();
    rig.service();
    rig.audio.effects.kill(&rig.data, &rig.scene, hum);
    rig.play(BOOM, None);
    rig.service();
    let engine = rig.audio.effects.instances().iter().position(|instance| instance.owner.is_some()).unwrap();
    assert_eq!(rig.loudness()[engine].levels, [0x7fff - 6007 - 30000; 2]);
}

#[test]
fn a_sound_that_has_run_out_keeps_its_share_for_one_more_frame() {
    let mut data = game();
    data.program.sounds.events[4].gain = Fix(30000);
    let mut rig = Rig::with(data, 2);
    rig.play(SoundId::MINE_BEEP, None);
    rig.play(SoundId::CHIME, None);
    while rig.count() != 1 {
        rig.frames(1);
    }
    assert_eq!(rig.loudness()[0].levels, [0x7fff - 30000; 2]);
    rig.frames(1);
    assert_eq!(rig.loudness()[0].levels, [4369; 2]);
}

#[test]
fn nothing_plays_outside_a_level_or_without_a_sample() {
    let mut rig = Rig::new();
    rig.data.samples[1] = None;
    rig.play(SoundId::MINE_BEEP, None);
    rig.play(SoundId::ROTOR, Some(0));
    rig.service();
    assert_eq!(rig.count(), 1);
    rig.audio.effects.leave_level(&rig.data, &rig.scene);
    rig.play(GUN, None);
    assert_eq!(rig.start_hum(1), None);
    rig.audio.effects.attach_listeners(&rig.data, &rig.scene, 1);
    assert_eq!(rig.count(), 0);
}

#[test]
fn mute_flags_only_touch_sounds_with_no_owner() {
    let mut rig = Rig::new();
    let events = &mut rig.data.program.sounds.events;
    (events[27].mute_left, events[34].mute_right, events[35].mute_both, events[16].gain) = (true, true, true, Fix(5));
    for (event, owner, levels) in [
        (27, None, Some([0, 4369])),
        (34, None, Some([4369, 0])),
        (34, Some(0), Some([4369; 2])),
        (35, None, None),
        (16, None, Some([5; 2])),
    ] {
        let mut rig = Rig::with(rig.data.clone(), 2);
        rig.play(SoundId(event), owner);
        rig.service();
        assert_eq!(rig.loudness().first().map(|voice| voice.levels), levels);
    }
}
