//! The original's music director: a score that follows launches, losses, flags and the return to the bunker.
//!
//! It only reads the world, and keeps its memory in [`Music`], so a battle is the same however long the tracks are.

use openrf_audio::{Mood, Music, track};
use openrf_data::GameData;
use openrf_data::program::vehicle::VehicleKind;

use super::{BUNKER_PRIORITY, DANGER_PRIORITY, FOUND_PRIORITY, SILENCE_PRIORITY, Signals, newest_vehicle};
use crate::world::{ObjectId, Slot, World};

/// Of themes and laments.
const VEHICLE_PRIORITY: u8 = 0x80;
/// What is left of the usual three vehicles of a kind while the first is out.
const FIRST_SORTIE_STOCK: u8 = 2;
/// In pixels.
const NEAR_FLAG: i32 = 128;

pub(super) fn direct(world: &World, signals: Signals, music: &mut Music, data: &GameData) {
    Director { world, signals, music, data }.follow_battle();
    // Ours: the owner is tested just after the director, which has had its chance to ask for a lament.
    if music.owner().is_some_and(|owner| world.pool.find(Some(ObjectId(owner))).is_none()) {
        music.request(data, None, u8::MAX);
    }
}

struct Director<'a> {
    world: &'a World,
    signals: Signals,
    music: &'a mut Music,
    data: &'a GameData,
}

impl Director<'_> {
    /// Takes the events in order of precedence.
    fn follow_battle(&mut self) {
        if self.music.current().is_none() {
            self.music.mood = self.music.mood.min(Mood::Hush);
        }
        if self.music.mood < Mood::Death {
            if let Some(lament) = self.lament() {
                return self.enter(Mood::Death, Some(lament), VEHICLE_PRIORITY);
            }
            if self.signals.flag_found {
                return self.enter(Mood::FlagFound, Some(track::FLAG_FOUND), FOUND_PRIORITY);
            }
        }
        self.follow_submarine();
        if self.signals.flag_carried {
            return self.enter(Mood::FlagCarried, Some(track::FLAG_CARRIED), DANGER_PRIORITY);
        }
        if self.music.mood == Mood::FlagCarried {
            self.music.mood = Mood::Hush;
            // Ours: the flag's theme gives up its claim, or it would outlast a flag that was held for only a moment.
            if self.music.wanted() == Some(track::FLAG_CARRIED) {
                self.music.give_up_priority();
            }
        }
        self.follow_vehicles();
        if self.music.mood < Mood::Bunker && self.is_everyone_inside() {
            self.enter(Mood::Bunker, Some(track::BUNKER), BUNKER_PRIORITY);
        }
        if self.music.mood == Mood::Hush {
            self.enter(Mood::Idle, None, SILENCE_PRIORITY);
        }
    }

    /// The mood changes whether or not the request is accepted.
    fn enter(&mut self, mood: Mood, track: Option<u8>, priority: u8) {
        self.music.request(self.data, track, priority);
        self.music.mood = mood;
    }

    /// The track that mourns this step's deaths, if any does.
    fn lament(&self) -> Option<u8> {
        let mut dead = self.signals.died.into_iter().flatten();
        match self.music.owner().filter(|_| self.music.mood == Mood::Theme) {
            // The other player's loss does not interrupt a theme.
            Some(owner) => {
                dead.find(|(id, _)| id.0 == owner).map(|(_, kind)| self.data.program.sounds.laments[kind as usize])
            }
            // Ours: this includes a theme that was refused, and so has no owner.
            None => dead.next().map(|_| track::OTHER_DEATH),
        }
    }

    fn follow_submarine(&mut self) {
        if self.signals.submarine && self.music.mood < Mood::Submarine {
            self.enter(Mood::Submarine, Some(track::SUBMARINE), DANGER_PRIORITY);
        } else if !self.signals.submarine && self.music.mood == Mood::Submarine {
            self.music.mood = Mood::Hush;
        }
    }

    fn follow_vehicles(&mut self) {
        match newest_vehicle(self.world).filter(|_| self.signals.vehicle) {
            Some((slot, kind)) if self.music.mood < Mood::Theme => {
                if let Some(theme) = self.theme_of(slot, kind) {
                    self.music.request_theme(self.data, theme, VEHICLE_PRIORITY, self.world.pool[slot].id.0);
                }
                self.music.mood = Mood::Theme;
            }
            None if self.music.mood == Mood::Theme => self.music.mood = Mood::Gone,
            _ => {}
        }
    }

    fn theme_of(&self, vehicle: Slot, kind: VehicleKind) -> Option<u8> {
        let is_first_sortie = self.world.army(self.world.pool[vehicle].team).stock[kind as usize] == FIRST_SORTIE_STOCK;
        // Ours: the clock stands in for a draw from the game's generator, which would make the battle depend on the
        // moment at which a track ends.
        let takes_second_entry = !is_first_sortie && self.world.now.0 & 1 != 0;
        match kind {
            VehicleKind::Tank if self.is_flag_at_stake(vehicle) => Some(track::TANK_NEAR_FLAG),
            VehicleKind::Tank if takes_second_entry => Some(track::TANK_SECOND_ENTRY),
            VehicleKind::Tank => Some(track::TANK),
            VehicleKind::Helicopter if takes_second_entry => Some(track::HELICOPTER_SECOND_ENTRY),
            VehicleKind::Helicopter => Some(track::HELICOPTER),
            VehicleKind::Jeep | VehicleKind::Msv => self.data.program.vehicle(kind).music_track,
        }
    }

    /// Its own flag is being carried, or the enemy's is close by.
    fn is_flag_at_stake(&self, tank: Slot) -> bool {
        let tank = &self.world.pool[tank];
        let flag_of = |team| self.world.flag_of(team).map(|flag| &self.world.pool[flag]);
        flag_of(tank.team).is_some_and(|own| own.parent().is_some())
            || flag_of(tank.team.other())
                .is_some_and(|enemy| tank.position.distance_squared(enemy.position) < NEAR_FLAG * NEAR_FLAG)
    }

    fn is_everyone_inside(&self) -> bool {
        let mut screens = self.world.playing_teams().map(|team| &self.world.army(team).screen);
        // Ours: a player who is out of the game does not keep the bunker's theme from the other.
        screens.all(|screen| screen.is_in_bunker() || screen.is_spectating())
    }
}
