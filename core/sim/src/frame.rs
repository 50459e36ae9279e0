//! One step of a level, in order.

use openrf_audio::Audio;
use openrf_data::GameData;

use crate::InputWord;
use crate::collision::Contacts;
use crate::prelude::*;
use crate::rules::music::Signals;
use crate::view::VisibilityBuffers;
use crate::world::Body;

/// The strongest thing that a player felt in a step, for rumble.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Jolt {
    #[default]
    None,
    Recoil,
    NearbyBlast,
    Hit,
    Destroyed,
}

/// A world with all that is needed to change it. Make one for each step: it holds nothing that outlives one.
pub struct Sim<'a> {
    pub world: &'a mut World,
    pub audio: &'a mut Audio,
    pub data: &'a GameData,
    pub(crate) visibility: &'a mut VisibilityBuffers,
    pub(crate) contacts: Contacts<'a>,
    pub(crate) signals: Signals,
    jolts: [Jolt; 2],
}

impl<'a> Sim<'a> {
    pub fn new(
        world: &'a mut World,
        audio: &'a mut Audio,
        data: &'a GameData,
        visibility: &'a mut VisibilityBuffers,
    ) -> Sim<'a> {
        Sim {
            world,
            audio,
            data,
            visibility,
            contacts: Contacts::default(),
            signals: Signals::default(),
            jolts: Default::default(),
        }
    }

    /// Plays one tick with each team's input.
    pub fn step(&mut self, words: [InputWord; 2]) -> [Jolt; 2] {
        self.world.remember_poses();
        let dt = i32::from(std::mem::replace(&mut self.world.started, true));
        let words = self.begin_demo_step(words, self.world.now + dt);
        self.audio.effects.set_clock(self.world.now.0);
        self.world.now += dt;
        self.world.dt = dt;
        // With two players the original reads the input after the objects, so vehicles obey it a step late.
        if self.world.players == Players::One {
            self.take_input(words);
        }
        self.put_out_pad_lights();
        self.run_timers();
        self.update_objects();
        if self.world.players == Players::Two {
            self.take_input(words);
        }
        for team in self.world.playing_teams() {
            self.update_screen(team);
        }
        self.cue_submarine_music();
        self.end_demo_step();
        self.cue_flag_music();
        self.audio.effects.set_clock(self.world.now.0);
        for team in self.world.playing_teams() {
            let vehicle = self.world.vehicle_of(team).and_then(|slot| Some((slot, self.world.vehicle_kind(slot)?)));
            self.world.armies[team.index()].camera.update(vehicle, &self.world.pool, &self.data.program.camera, dt);
            self.world.update_ear(team);
            self.world.armies[team.index()].screen.animate_skull(dt);
        }
        self.look();
        self.world.update_dashboards(self.data);
        self.finish_sound();
        std::mem::take(&mut self.jolts)
    }

    fn take_input(&mut self, words: [InputWord; 2]) {
        for team in self.world.playing_teams() {
            let army = self.world.army_mut(team);
            army.previous_input = std::mem::replace(&mut army.input, words[team.index()]);
        }
    }

    #[inline]
    pub fn program(&self) -> &'a Program {
        &self.data.program
    }

    #[inline]
    pub(crate) fn now(&self) -> Tick {
        self.world.now
    }

    #[inline]
    pub(crate) fn dt(&self) -> i32 {
        self.world.dt
    }

    #[inline]
    pub(crate) fn body(&self, slot: Slot) -> Body {
        self.world.pool[slot]
    }

    #[inline]
    pub(crate) fn body_mut(&mut self, slot: Slot) -> &mut Body {
        &mut self.world.pool[slot]
    }

    #[inline]
    pub(crate) fn position(&self, slot: Slot) -> Vec3 {
        self.world.pool[slot].position
    }

    #[inline]
    pub(crate) fn doom(&mut self, slot: Slot) {
        self.world.pool.doom(slot);
    }

    /// One draw from the game's generator.
    #[inline]
    pub(crate) fn range(&mut self, count: i32) -> i32 {
        self.world.lasting.random.range(count)
    }

    pub(crate) fn jolt(&mut self, team: Team, jolt: Jolt) {
        self.jolts[team.index()] = jolt.max(self.jolts[team.index()]);
    }
}
