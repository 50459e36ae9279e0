//! The original's music director, on tracks that have the retail lengths, groups and transitions.

use std::sync::{Arc, LazyLock};

use VehicleKind::{Helicopter, Jeep, Msv, Tank};
use openrf_audio::Time;
use openrf_audio::track::{BUNKER, FLAG_CARRIED, FLAG_FOUND, OTHER_DEATH, SUBMARINE};
use openrf_data::program::sound::{TRACK_COUNT, Track, Transition};
use openrf_data::{GameData, MusicFile};
use openrf_disc::Disc;
use openrf_sim::bunker::{Mode, Spectating};
use openrf_sim::rules::flag;
use openrf_sim::{Rules, Setup};

use crate::staging::*;

/// Each track's start and end in bytes of 16-bit stereo at 44.1 kHz, and its group.
const RETAIL_TRACKS: [(u32, u32, (u8, u8)); TRACK_COUNT] = [
    (82_449_636, 156_106_756, (0, 3)),
    (88_747_116, 156_106_756, (0, 3)),
    (125_814_868, 156_106_756, (0, 3)),
    (154_597_380, 156_106_756, (0, 3)),
    (156_445_224, 170_838_104, (4, 4)),
    (216_090_712, 217_147_480, (5, 5)),
    (54_361_096, 81_390_812, (6, 7)),
    (81_390_812, 82_144_480, (6, 7)),
    (0, 53_944_328, (8, 10)),
    (14_508_036, 53_944_328, (8, 3)),
    (53_567_496, 53_944_328, (8, 10)),
    (170_969_176, 172_968_024, (11, 11)),
    (173_156_440, 207_502_428, (12, 12)),
    (207_502_428, 208_939_096, (13, 13)),
    (210_364_504, 215_427_160, (14, 14)),
    (216_090_712, 217_147_480, (15, 15)),
    (217_622_636, 222_562_636, (16, 16)),
    (0, 2_695_172, (17, 17)),
];

fn retail_track(number: usize) -> Track {
    let (start, end, group) = RETAIL_TRACKS[number];
    Track {
        group,
        always: [11, 13, 16, 17].contains(&number),
        transition: if [11, 13, 15, 17].contains(&number) { Transition::Cut } else { Transition::Fade },
        transition_from: std::array::from_fn(|from| match (from, number) {
            (0..=2, 0..=2) | (4, 4) | (8 | 9, 8 | 9) => Some(Transition::Continue),
            (0..=2, 3) | (4 | 12, 5) | (6, 7) | (8 | 9, 10) => Some(Transition::Cut),
            _ => None,
        }),
        one_shot: [3, 5, 7, 10, 11, 13, 15, 16].contains(&number),
        // To keep the file small all tracks overlap, and a sample is one byte.
        start: 0,
        loop_point: 0,
        end: (end - start) / 4,
    }
}

static RETAIL: LazyLock<Arc<GameData>> = LazyLock::new(|| {
    let mut data = GameData::clone(&Battle::idle().data);
    let sounds = &mut data.program.sounds;
    (sounds.tracks, sounds.laments) = (std::array::from_fn(retail_track), [3, 5, 7, 10]);
    let length = sounds.tracks[0].end;
    let format = [&[1, 0, 1, 0], &44_100_u32.to_le_bytes()[..], &[0, 0, 0, 0, 1, 0, 8, 0]].concat();
    let header = [b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0", &format[..], b"data", &length.to_le_bytes()].concat();
    let disc = Disc::from_files([("SCORE.WAV", [header, vec![0; length as usize]].concat())]);
    data.score = Some(MusicFile::open(disc.file("SCORE.WAV").unwrap()).unwrap());
    Arc::new(data)
});

#[derive(Clone, Copy, Debug, PartialEq)]
enum Heard {
    Start(u8),
    /// A track that plays once has run out.
    End,
    /// A fade to silence begins.
    Silence,
}
use Heard::{End, Silence, Start};

/// A battle under the original's rules, and what has been heard in it since the latest event.
#[derive(Clone)]
struct Concert {
    battle: Battle,
    heard: Vec<(u32, Heard)>,
    /// The next frame's number.
    frame: u32,
    /// In fifths of a sample.
    carry: usize,
}

impl Concert {
    fn on(marks: &[(char, usize, usize)]) -> Concert {
        let mut battle = Battle { data: RETAIL.clone(), ..Battle::idle() };
        battle.sim().start_level(&field_with(marks), &Setup { rules: Rules::Original, ..Setup::default() }).unwrap();
        let mut concert = Concert { battle, heard: vec![], frame: 0, carry: 0 };
        assert_eq!(concert.play_to(100), [(0, Start(BUNKER))]);
        concert
    }

    fn solo() -> Concert {
        Concert::on(&[('h', 64, 40), ('F', 4, 4)])
    }

    fn duel() -> Concert {
        Concert::on(&[('h', 64, 40), ('F', 4, 4), ('H', 80, 40), ('f', 8, 4)])
    }

    /// One player, long after the vehicle's theme began.
    fn with(kind: VehicleKind, position: Vec3) -> (Concert, Slot) {
        let mut concert = Concert::solo();
        let vehicle = concert.launch(Team::FIRST, kind, position);
        concert.play_to(400);
        (concert, vehicle)
    }

    /// Its first update is frame 0.
    fn launch(&mut self, team: Team, kind: VehicleKind, position: Vec3) -> Slot {
        self.count_from_here();
        self.battle.spawn(team, kind, position, Angle::NORTH)
    }

    fn count_from_here(&mut self) {
        (self.frame, self.heard) = (0, vec![]);
    }

    fn step(&mut self, words: [InputWord; 2]) {
        let has_ended = |battle: &Battle| {
            battle.audio.music.playback.is_some_and(|playback| playback.stream(&battle.data).unwrap().ended)
        };
        let battle = &mut self.battle;
        let (had_ended, was_current) = (has_ended(battle), battle.audio.music.current());
        self.carry += 3528;
        battle.audio.advance(&battle.data, self.carry / 5, None, None);
        self.carry %= 5;
        if has_ended(battle) && !had_ended {
            self.heard.push((self.frame, End));
        }
        battle.sim().step(words);
        let music = &battle.audio.music;
        if let Some(playback) = music.playback.filter(|playback| playback.time() == Time::default()) {
            self.heard.push((self.frame, Start(playback.started)));
        } else if was_current.is_some() && music.current().is_none() {
            self.heard.push((self.frame, Silence));
        }
        self.frame += 1;
    }

    /// Plays the frames before `frame`.
    fn play_to(&mut self, frame: u32) -> &[(u32, Heard)] {
        (self.frame..frame).for_each(|_| self.step([InputWord::NONE; 2]));
        &self.heard
    }

    /// Holds the words until the event has happened. The step in which it does is frame 0.
    #[track_caller]
    fn bring_about(&mut self, words: [InputWord; 2], has_happened: impl Fn(&Battle) -> bool) {
        let happened = (0..1000).any(|_| {
            self.count_from_here();
            self.step(words);
            has_happened(&self.battle)
        });
        assert!(happened);
    }

    /// Takes one frame.
    #[track_caller]
    fn kill(&mut self, teams: &[Team]) {
        // With two players a vehicle obeys the input of the step before.
        teams.iter().for_each(|&team| self.battle.world.army_mut(team).input = InputWord::SELF_DESTRUCT);
        self.step(
            Team::BOTH.map(|team| if teams.contains(&team) { InputWord::SELF_DESTRUCT } else { InputWord::NONE }),
        );
        assert!(teams.iter().all(|&team| self.battle.world.vehicle_of(team).is_none()));
    }

    /// It is gone in frame 0.
    fn dock(&mut self, team: Team) {
        let world = &self.battle.world;
        self.battle.put(world.vehicle_of(team).unwrap(), world.army(team).pad.cell.centre());
        let words = Team::BOTH.map(|it| if it == team { InputWord::BUTTON_1 } else { InputWord::NONE });
        self.bring_about(words, |battle| battle.world.vehicle_of(team).is_none());
    }

    fn uncover_flag(&mut self) {
        let battle = &mut self.battle;
        battle.place(number::FLAG_BUILDING, HERE, Team::SECOND);
        let army = battle.world.army_mut(Team::SECOND);
        (army.hiding_cell, army.buildings_until_flag) = (Some(HERE), 0);
        battle.world.grid[HERE].set_hit_points(1);
        battle.shoot(0, near(0, 40, 5), Angle::NORTH, Angle::ZERO);
        self.bring_about([InputWord::NONE; 2], |battle| battle.world.flag_of(Team::SECOND).is_some());
    }

    /// It is carried from frame 0.
    fn take_flag(&mut self, jeep: Slot) -> Slot {
        let owner = self.battle.body(jeep).team.other();
        let flag = flag::reveal(&mut self.battle.cx(), owner, near(0, 300, 0)).unwrap();
        self.battle.world.pool.set_parent(flag, Some(jeep));
        self.count_from_here();
        flag
    }

    fn drop_flag(&mut self, flag: Slot) {
        self.battle.world.pool.set_parent(flag, None);
        self.battle.put(flag, near(0, 300, 0));
    }

    /// It comes in frame 0.
    fn call_submarine(&mut self, helicopter: Slot) -> Slot {
        self.battle.put(helicopter, Vec3::pixels(-100, 2000, 50));
        self.bring_about([InputWord::NONE; 2], |battle| battle.audio.music.wanted() == Some(SUBMARINE));
        every!(self.battle, Submarine)[0]
    }
}

#[test]
fn a_theme_starts_30_frames_after_its_vehicles_first_update() {
    for (kind, theme) in [(Tank, 0), (Jeep, 4), (Msv, 6), (Helicopter, 8)] {
        assert_eq!(Concert::with(kind, MIDDLE).0.heard, [(30, Start(theme))]);
    }
}

#[test]
fn a_death_cuts_to_the_vehicles_lament_and_the_bunkers_theme_follows() {
    for (kind, lament, end) in [(Tank, 3, 535), (Jeep, 5, 375), (Msv, 7, 268), (Helicopter, 10, 134)] {
        let (mut concert, _) = Concert::with(kind, MIDDLE);
        concert.count_from_here();
        concert.kill(&[Team::FIRST]);
        assert_eq!(concert.play_to(1000), [(0, Start(lament)), (end, End), (end + 31, Start(BUNKER))]);
    }
}

#[test]
fn the_lament_is_the_one_in_the_discs_table() {
    let (mut concert, _) = Concert::with(Tank, MIDDLE);
    concert.battle.program_mut().sounds.laments[Tank as usize] = 7;
    concert.count_from_here();
    concert.kill(&[Team::FIRST]);
    assert_eq!(concert.play_to(100), [(30, Start(7))], "its list has no cut from the tank's theme");
}

#[test]
fn docking_fades_the_theme_and_the_bunkers_starts_with_the_selection() {
    let (mut concert, _) = Concert::with(Tank, MIDDLE);
    concert.dock(Team::FIRST);
    for frame in 1..=70 {
        // The published answer takes the frame of the selection as given.
        *concert.battle.world.army_mut(Team::FIRST).screen.mode_mut() = Mode::Playing;
        concert.play_to(frame);
    }
    assert_eq!(concert.battle.audio.music.playback, None);
    *concert.battle.world.army_mut(Team::FIRST).screen.mode_mut() = Mode::Selection;
    assert_eq!(concert.play_to(400), [(0, Silence), (70, Start(BUNKER))]);
}

#[test]
fn after_the_fanfare_a_tank_that_is_within_128_pixels_of_the_flag_has_its_climax() {
    for (distance, theme) in [(127, 2), (128, 0)] {
        let (mut concert, tank) = Concert::with(Tank, near(0, 200, 0));
        concert.uncover_flag();
        concert.play_to(100);
        let flag = concert.battle.position(concert.battle.world.flag_of(Team::SECOND).unwrap());
        concert.battle.put(tank, flag + Vec3::pixels(0, distance, 0));
        assert_eq!(concert.play_to(1000), [(0, Start(FLAG_FOUND)), (709, End), (740, Start(theme))]);
    }
}

#[test]
fn a_death_during_the_fanfare_has_no_lament() {
    let (mut concert, _) = Concert::with(Tank, near(0, 120, 0));
    concert.uncover_flag();
    concert.play_to(100);
    concert.kill(&[Team::FIRST]);
    assert_eq!(concert.play_to(1000), [(0, Start(FLAG_FOUND)), (709, End), (740, Start(BUNKER))]);
}

#[test]
fn the_jeeps_theme_returns_when_it_drops_the_flag() {
    for (dropped, heard) in [(500, &[(30, Start(FLAG_CARRIED)), (530, Start(4))][..]), (3, &[(30, Start(4))])] {
        let (mut concert, jeep) = Concert::with(Jeep, MIDDLE);
        let flag = concert.take_flag(jeep);
        concert.play_to(dropped);
        concert.drop_flag(flag);
        assert_eq!(concert.play_to(1000), heard);
    }
}

#[test]
fn a_jeep_that_dies_with_the_flag_has_the_general_lament() {
    let (mut concert, jeep) = Concert::with(Jeep, MIDDLE);
    concert.take_flag(jeep);
    concert.play_to(500);
    concert.kill(&[Team::FIRST]);
    assert_eq!(
        concert.play_to(1000),
        [(30, Start(FLAG_CARRIED)), (500, Start(OTHER_DEATH)), (875, End), (906, Start(BUNKER))]
    );
}

#[test]
fn the_helicopters_theme_returns_when_the_submarine_leaves() {
    let (mut concert, helicopter) = Concert::with(Helicopter, MIDDLE);
    let submarine = concert.call_submarine(helicopter);
    concert.play_to(400);
    concert.battle.put(helicopter, near(0, 0, 50));
    concert.battle.cx().destroy(submarine);
    assert_eq!(concert.play_to(1000), [(30, Start(SUBMARINE)), (430, Start(8))]);
}

#[test]
fn later_sorties_take_either_entry_by_the_clock_but_the_helicopters_second_loses_a_tie() {
    let themes = |kind, returns: bool| {
        let mut themes = [0, 1].map(|delay| {
            let mut concert = Concert::solo();
            concert.play_to(100 + delay);
            concert.battle.world.army_mut(Team::FIRST).stock[kind as usize] = 2;
            concert.launch(Team::FIRST, kind, near(0, 200, 0));
            concert.play_to(400);
            if returns {
                concert.uncover_flag();
                concert.play_to(800);
            }
            concert.battle.audio.music.current().unwrap()
        });
        themes.sort_unstable();
        themes
    };
    assert_eq!([themes(Tank, false), themes(Helicopter, false), themes(Helicopter, true)], [[0, 1], [8, 8], [8, 9]]);
}

#[test]
fn a_launch_cuts_a_lament_short_and_the_next_death_has_its_own() {
    let (mut concert, _) = Concert::with(Tank, MIDDLE);
    concert.kill(&[Team::FIRST]);
    concert.play_to(concert.frame + 100);
    concert.launch(Team::FIRST, Msv, near(500, 0, 0));
    concert.play_to(200);
    concert.kill(&[Team::FIRST]);
    assert_eq!(concert.heard, [(30, Start(6)), (200, Start(7))]);
}

#[test]
fn a_battle_is_the_same_whatever_the_length_of_the_music() {
    let [with_music, without] = [true, false].map(|has_score| {
        let (mut concert, _) = Concert::with(Tank, near(0, 200, 0));
        concert.battle.world.army_mut(Team::FIRST).stock[Tank as usize] = 1;
        Arc::make_mut(&mut concert.battle.data).score.take_if(|_| !has_score);
        concert.battle.audio.music.playback = None;
        concert.uncover_flag();
        concert.play_to(400);
        let halfway = concert.battle.audio.music.current();
        concert.play_to(800);
        concert.kill(&[Team::FIRST]);
        concert.play_to(1000);
        (halfway, concert.battle.world)
    });
    assert!(with_music.0 != without.0 && with_music.1 == without.1);
}

/// The first player's tank, and then the second's MSV, whose theme plays.
fn tank_against_msv() -> Concert {
    let mut concert = Concert::duel();
    concert.launch(Team::FIRST, Tank, MIDDLE);
    assert_eq!(concert.play_to(100), [(30, Start(0))]);
    concert.launch(Team::SECOND, Msv, near(500, 0, 0));
    assert_eq!(concert.play_to(200), [(30, Start(6))]);
    concert.count_from_here();
    concert
}

#[test]
fn with_two_players_only_the_vehicle_whose_theme_plays_is_mourned() {
    let heard_after = |dead: &[Team]| {
        let mut concert = tank_against_msv();
        concert.kill(dead);
        concert.play_to(1000).to_vec()
    };
    assert_eq!(heard_after(&[Team::FIRST]), []);
    assert_eq!(heard_after(&[Team::SECOND]), [(0, Start(7)), (268, End), (299, Start(0))]);
    assert_eq!(heard_after(&Team::BOTH), [(0, Start(7)), (268, End), (299, Start(BUNKER))]);
}

#[test]
fn the_older_vehicles_theme_returns_when_the_newer_docks() {
    let mut concert = tank_against_msv();
    concert.dock(Team::SECOND);
    assert_eq!(concert.play_to(400), [(0, Silence), (30, Start(0))]);
    concert.count_from_here();
    concert.kill(&[Team::FIRST]);
    assert_eq!(concert.heard, [(0, Start(3))]);
}

#[test]
fn the_bunkers_theme_waits_for_both_players_unless_one_is_out_of_the_game() {
    for (other, expected) in
        [(Mode::Playing, None), (Mode::Selection, Some(BUNKER)), (Mode::Spectating(Spectating::Watching), Some(BUNKER))]
    {
        let mut concert = Concert::duel();
        concert.launch(Team::FIRST, Tank, MIDDLE);
        concert.play_to(200);
        *concert.battle.world.army_mut(Team::SECOND).screen.mode_mut() = other;
        concert.dock(Team::FIRST);
        concert.bring_about([InputWord::NONE; 2], |battle| battle.mode() == Mode::Selection);
        assert_eq!(concert.battle.audio.music.current(), expected);
    }
}

#[test]
fn the_other_players_launch_does_not_interrupt_the_flags_theme() {
    let mut concert = Concert::duel();
    let jeep = concert.launch(Team::SECOND, Jeep, near(800, 0, 0));
    concert.play_to(100);
    concert.take_flag(jeep);
    assert_eq!(concert.play_to(100), [(30, Start(FLAG_CARRIED))]);
    concert.launch(Team::FIRST, Tank, MIDDLE);
    assert_eq!(concert.play_to(100), []);
}

#[test]
fn the_built_in_game_has_the_retail_laments_and_lists() {
    let sounds = &program().sounds;
    assert_eq!(sounds.laments, [3, 5, 7, 10]);
    for (number, track) in sounds.tracks.iter().enumerate() {
        assert_eq!(track.transition_from, retail_track(number).transition_from, "track {number}");
    }
}
