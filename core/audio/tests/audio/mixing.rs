use openrf_audio::{Volumes, gain_factor};
use openrf_data::Sample;
use openrf_data::math::Fix;
use openrf_data::program::sound::SoundId;

use crate::fixture::{GUN, Rig, counting, game, music_file, wave};

/// Every event plays three 8-bit values, and all but the gun are at full volume.
fn rig() -> Rig {
    let mut data = game();
    data.samples[0] = Sample::parse(&wave(11025, 1, 8, &[0x80, 0xc0, 0x40])).ok();
    for event in [1, 26] {
        data.program.sounds.events[event].gain = Fix(6600);
    }
    Rig::with(data, 2)
}

fn start(rig: &mut Rig, sound: SoundId) {
    rig.play(sound, Some(0));
    rig.service();
    rig.service();
}

#[test]
fn gain_factors_are_those_of_the_reference_port() {
    let bits = [0, -270, -380, -2200, -3000, -10000].map(|gain| gain_factor(gain).to_bits());
    assert_eq!(bits, [0x3f80_0000, 0x3f3b_9a63, 0x3f25_4999, 0x3da2_adad, 0x3d01_86e2, 0x3727_c5ac]);
    let all: Vec<u8> = (0..=10000).flat_map(|cut| gain_factor(-cut).to_le_bytes()).collect();
    assert_eq!(crc32fast::hash(&all), 0xfb2b_fb15);
}

#[test]
fn a_shot_is_interpolated_and_stops_one_sample_after_its_end() {
    let full = [0, 4096, 8192, 12288, 16384, 8192, 0, -8192, -16384, -12288, -8192, -4096];
    let quieter = [0, 2644, 5289, 7933, 10578, 5289, 0, -5289, -10578, -7933, -5289, -2644];
    for (sound, expected) in [(SoundId::SKULL_LAUGH, full), (GUN, quieter)] {
        let mut rig = rig();
        start(&mut rig, sound);
        assert_eq!(rig.listen(12), expected);
        assert!(rig.voices()[0].playing);
        assert_eq!(rig.listen(1), [0]);
        assert!(!rig.voices()[0].playing);
    }
}

#[test]
fn a_loop_runs_through_its_join_however_the_output_is_divided() {
    let expected = [
        0, 2622, 5244, 7866, 10488, 13110, 15733, 12441, 7197, 1952, -3291, -8536, -13780, -15063, -12441, -9819,
        -7197, -4574, -1952, 669, 3291, 5913,
    ];
    for count in [1, 2, 11, 22] {
        let mut rig = rig();
        start(&mut rig, SoundId::JEEP_ENGINE);
        rig.frequency_when_retuned([7058; 2], 0);
        assert_eq!((0..22 / count).flat_map(|_| rig.listen(count)).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn pan_turns_down_only_the_far_side() {
    let mut rig = rig();
    rig.scene.listeners[0].gain = Fix(0xf000);
    start(&mut rig, SoundId::SKULL_LAUGH);
    rig.listen(5);
    assert_eq!(rig.loudness()[0].pan(), 625);
    assert_eq!(rig.mixer.pcm()[8..], [7978, 16384]);
}

#[test]
fn effects_clip_before_music_joins_them() {
    let mut rig = rig();
    rig.data.score = music_file(wave(44100, 2, 16, &counting(100)));
    rig.request(0, 1);
    (0..2).for_each(|_| rig.play(SoundId::SKULL_LAUGH, None));
    start(&mut rig, SoundId::SKULL_LAUGH);
    rig.listen(9);
    assert_eq!(rig.mixer.pcm()[8..10], [32767, 32767 - 4]);
    assert_eq!(rig.mixer.floats()[16..], [(8.0 - 32768.0) / 32768.0, -1.0]);
    assert_eq!(rig.mixer.floats()[8], 1.0);
}

#[test]
fn volumes_change_the_output_and_nothing_else() {
    let outcomes = [(1.0, 1.0), (0.5, 0.0), (0.0, 0.25)].map(|(music, effects)| {
        let mut rig = rig();
        rig.mixer.volumes = Volumes { music, effects };
        rig.request(1, 1);
        start(&mut rig, SoundId::SKULL_LAUGH);
        (rig.listen(5)[4], rig.audio)
    });
    assert_eq!(outcomes.each_ref().map(|outcome| outcome.0), [16384 + 1004, 502, 4096]);
    assert!(outcomes.iter().all(|outcome| outcome.1 == outcomes[0].1));
}
