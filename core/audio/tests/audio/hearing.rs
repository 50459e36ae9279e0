//! One player's own surroundings in both ears.

use openrf_audio::Hearing;
use openrf_data::program::sound::SoundId;

use crate::fixture::{BOOM, FRAME, GUN, Rig, east, game};

/// Some frames of sounds around `centre`: one that moves, one whose owner goes, the hum, and one from nowhere.
fn skirmish(mut rig: Rig, centre: i32, players: u8) -> Vec<i16> {
    rig.scene.positions[..2].copy_from_slice(&[east(centre - 200), east(centre + 100)]);
    rig.scene.hum = rig.scene.listeners.map(|listener| listener.position + east(150));
    rig.start_hum(players);
    rig.play(GUN, Some(0));
    rig.play(BOOM, Some(1));
    rig.play(SoundId::CHIME, None);
    let mut heard = Vec::new();
    for frame in 0..6 {
        rig.scene.positions[0] += east(60);
        if frame == 3 {
            rig.audio.effects.release_owner(&rig.data, 1, east(centre + 300));
        }
        rig.service();
        rig.listen(FRAME);
        heard.extend(rig.mixer.pcm());
    }
    heard
}

fn duel(hearing: Hearing) -> Rig {
    let mut rig = Rig::new();
    rig.scene.listeners[1].position = east(2000);
    rig.mixer.hearing = hearing;
    rig
}

#[test]
fn each_player_can_hear_what_a_one_player_game_would_give() {
    let alone = skirmish(Rig::with(game(), 1), 0, 1);
    for (view, centre) in [(0, 0), (1, 2000)] {
        // The voices may have other numbers, and so their sum may round the other way.
        let is_alike = |heard: Vec<i16>| heard.iter().zip(&alone).all(|(a, b)| a.abs_diff(*b) <= 1);
        assert!(is_alike(skirmish(duel(Hearing::OneView(view)), centre, 2)));
        assert!(!is_alike(skirmish(duel(Hearing::Reference), centre, 2)));
    }
}

#[test]
fn nothing_is_heard_of_what_only_the_other_player_is_near() {
    for (view, is_heard) in [(0, true), (1, false)] {
        let mut rig = duel(Hearing::OneView(view));
        rig.play(SoundId::JEEP_ENGINE, Some(0));
        rig.service();
        assert_eq!(rig.listen(FRAME) != [0; FRAME], is_heard);
    }
}

#[test]
fn a_one_player_game_sounds_the_same_whoever_listens() {
    let [reference, first, second] = [Hearing::Reference, Hearing::OneView(0), Hearing::OneView(1)].map(|hearing| {
        let mut rig = Rig::with(game(), 1);
        rig.mixer.hearing = hearing;
        skirmish(rig, 0, 1)
    });
    assert!(first == reference && second == reference);
}
