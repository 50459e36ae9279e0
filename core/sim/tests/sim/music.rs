//! The music that the battle asks for.

use std::sync::Arc;

use openrf_audio::track;
use openrf_data::program::sound::{Track, Transition};
use openrf_data::{MusicFile, PcmFormat};
use openrf_disc::Disc;

use openrf_sim::rules::flag;

use crate::staging::*;

const TANK_THEME: u8 = 0;
const JEEP_THEME: u8 = 4;

/// Every track cuts in at once and lasts about sixty ticks, and only the one for a found flag does not loop.
fn with_music(mut battle: Battle) -> Battle {
    let silence = openrf_builtin::master::wave_file(PcmFormat { rate: 1000, channels: 1, bits: 16 }, &[0; 1000]);
    let data = Arc::make_mut(&mut battle.data);
    data.score = MusicFile::open(Disc::from_files([("SCORE.WAV", silence)]).file("SCORE.WAV").unwrap()).ok();
    for (number, entry) in (0..).zip(&mut data.program.sounds.tracks) {
        let group = (number, number);
        let one_shot = number == track::FLAG_FOUND;
        *entry = Track { group, one_shot, transition: Transition::Cut, end: 1920, ..Track::default() };
    }
    battle.audio.music.reset();
    battle
}

/// What plays in the next so many steps, each track once.
fn programme(battle: &mut Battle, steps: usize) -> Vec<Option<u8>> {
    let mut tracks = vec![];
    for _ in 0..steps {
        battle.wait(1);
        tracks.push(battle.audio.music.current());
    }
    tracks.dedup();
    tracks
}

#[test]
fn the_submarine_has_its_theme_and_leaves_silence() {
    let mut battle = with_music(stage());
    let helicopter = battle.station(Team::FIRST, VehicleKind::Helicopter, Vec3::pixels(-100, 2000, 0));
    assert_eq!(programme(&mut battle, 450), [Some(8), Some(track::SUBMARINE)]);
    battle.put(helicopter, near(0, 0, 50));
    assert_eq!(programme(&mut battle, 200), [Some(track::SUBMARINE), None]);
}

#[test]
fn a_found_flag_has_a_fanfare_and_then_the_theme_returns() {
    let mut battle = with_music(stage());
    battle.station(Team::FIRST, VehicleKind::Tank, near(0, 200, 0));
    battle.place(number::FLAG_BUILDING, HERE, Team::SECOND);
    let army = battle.world.army_mut(Team::SECOND);
    army.hiding_cell = Some(HERE);
    army.buildings_until_flag = 0;
    battle.world.grid[HERE].set_hit_points(1);
    battle.shoot(0, near(0, 40, 5), Angle::NORTH, Angle::ZERO);
    assert_eq!(programme(&mut battle, 100), [TANK_THEME, track::FLAG_FOUND, TANK_THEME].map(Some));
}

#[test]
fn only_the_enemys_flag_has_a_theme_which_outranks_a_vehicles_even_once_it_is_dropped() {
    for (owner, rival_is_newer, priority, [carried, dropped]) in [
        (Team::FIRST, false, 0x80, [JEEP_THEME, JEEP_THEME]),
        (Team::SECOND, false, 0x80, [track::FLAG_CARRIED, track::FLAG_CARRIED]),
        (Team::SECOND, false, 0x90, [track::FLAG_CARRIED, JEEP_THEME]),
        (Team::SECOND, true, 0x90, [track::FLAG_CARRIED, TANK_THEME]),
    ] {
        let mut battle = with_music(Battle::duel());
        let jeep = battle.station(Team::FIRST, VehicleKind::Jeep, MIDDLE);
        let flag = flag::reveal(&mut battle.cx(), owner, near(0, 300, 0)).unwrap();
        if rival_is_newer {
            battle.station(Team::SECOND, VehicleKind::Tank, near(500, 0, 0));
        }
        battle.program_mut().vehicles.types.iter_mut().for_each(|spec| spec.music_priority = priority);
        battle.world.pool.set_parent(flag, Some(jeep));
        assert_eq!(programme(&mut battle, 5), [Some(carried)]);
        battle.world.pool.set_parent(flag, None);
        battle.put(flag, near(0, 300, 0));
        assert_eq!(programme(&mut battle, 5), [Some(dropped)]);
    }
}

#[test]
fn two_players_hear_the_bunker_again_when_both_are_back_in_it() {
    let mut battle = with_music(Battle::duel());
    let inside = battle.mode();
    battle.station(Team::FIRST, VehicleKind::Tank, MIDDLE);
    assert_eq!(programme(&mut battle, 50), [Some(TANK_THEME)]);
    *battle.world.army_mut(Team::FIRST).screen.mode_mut() = inside;
    assert_eq!(programme(&mut battle, 5), [Some(track::BUNKER)]);
}

#[test]
fn a_vehicle_with_no_theme_makes_a_draw_instead() {
    let mut battle = with_music(stage());
    battle.program_mut().vehicles.types[VehicleKind::Tank as usize].music_track = None;
    battle.station(Team::FIRST, VehicleKind::Tank, MIDDLE);
    assert_eq!((programme(&mut battle, 5), battle.draws_made()), (vec![None], 1));
}
