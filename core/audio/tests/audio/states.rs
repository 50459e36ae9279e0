use openrf_audio::{Audio, Hearing, Mixer, MusicRules};
use openrf_data::math::Fix;
use openrf_data::program::sound::SoundId;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::fixture::{FRAME, Rig, east};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

fn act(rig: &mut Rig, [action, what, how]: [u8; 3]) {
    let owner = u16::from(how % 16);
    match action % 12 {
        0..=3 => rig.play(SoundId(what % 6), Some(owner)),
        4 => rig.play(SoundId(what % 50), None),
        5 => rig.scene.positions[usize::from(owner)] = east(i32::from(what) * 3),
        6 => rig.audio.effects.release_owner(&rig.data, owner, east(what.into())),
        7 => rig.audio.effects.play_lift_sound(&rig.data, &rig.scene, 1, -Fix::ONE, what.into()),
        8 => rig.request(what % 20, how),
        9 => rig.audio.effects.retune(&rig.data, &rig.scene, owner),
        10 if what < 16 => {
            rig.audio.music.start_level([MusicRules::Reference, MusicRules::Original][usize::from(how % 2)])
        }
        10 if what < 64 => _ = rig.audio.music.request_theme(&rig.data, what % 20, how, what.into()),
        _ => rig.frames(1),
    }
}

fn busy(actions: &[[u8; 3]]) -> Rig {
    let mut rig = Rig::new();
    rig.start_hum(2);
    rig.service();
    rig.frequency_when_retuned([7058, 14860], 0x8000);
    actions.iter().for_each(|&action| act(&mut rig, action));
    rig
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_loaded_state_sounds_the_same_and_mixing_does_not_change_it(
        actions in prop::collection::vec(any::<[u8; 3]>(), 0..300),
    ) {
        let mut rig = busy(&[]);
        for actions in actions.chunks(20) {
            actions.iter().for_each(|&action| act(&mut rig, action));
            let bytes = minicbor::to_vec(&rig.audio).unwrap();
            prop_assert!(bytes.len() < 1800);
            let mut loaded: Audio = minicbor::decode(&bytes).unwrap();
            prop_assert_eq!(loaded.validate(), Ok(()));
            let (mut hidden, mut fresh) = (loaded.clone(), Mixer::default());
            rig.listen(FRAME);
            loaded.advance(&rig.data, FRAME, None, Some(&mut fresh));
            hidden.advance(&rig.data, FRAME, None, None);
            prop_assert_eq!(fresh.floats(), rig.mixer.floats());
            prop_assert_eq!(&hidden, &rig.audio);
        }
    }

    #[test]
    fn who_listens_never_changes_the_state(actions in prop::collection::vec(any::<[u8; 3]>(), 0..200)) {
        let mut rigs = [Hearing::Reference, Hearing::OneView(0), Hearing::OneView(1)].map(|hearing| {
            let mut rig = busy(&[]);
            rig.scene.listeners[1].position = east(600);
            rig.mixer.hearing = hearing;
            rig
        });
        for actions in actions.chunks(10) {
            for rig in &mut rigs {
                actions.iter().for_each(|&action| act(rig, action));
                rig.listen(FRAME);
            }
            prop_assert!(rigs.iter().all(|rig| rig.audio == rigs[0].audio));
        }
    }

    #[test]
    fn a_damaged_state_is_refused_or_plays_on(
        actions in prop::collection::vec(any::<[u8; 3]>(), 60),
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>(), 0..6usize), 100),
    ) {
        let mut rig = busy(&actions);
        let good = minicbor::to_vec(&rig.audio).unwrap();
        for (place, byte, kind) in damage {
            // A whole extreme number in place of a small one still decodes.
            let extremes: [&[u8]; 6] =
                [&[byte], &[0x1a, 0x7f, 0xff, 0xff, 0xff], &[0x3a, 0x7f, 0xff, 0xff, 0xff], &[0x1a, 0xff, 0xff, 0xff, 0xff],
                 &[0x1b, 0x7f, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff], &[0x3b, 0x7f, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff]];
            let at = place.index(good.len());
            let bytes = [&good[..at], extremes[kind], &good[at + 1..]].concat();
            if let Some(audio) = minicbor::decode::<Audio>(&bytes).ok().filter(|audio| audio.validate().is_ok()) {
                rig.audio = audio;
                rig.mixer.hearing = if byte % 2 == 0 { Hearing::Reference } else { Hearing::OneView(byte / 2) };
                rig.listen(50);
                actions[..12].iter().for_each(|&action| act(&mut rig, action));
                rig.frames(2);
                rig.listen(50);
                prop_assert_eq!(rig.audio.validate(), Ok(()));
            }
        }
    }
}
