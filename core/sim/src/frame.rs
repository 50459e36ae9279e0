//! One step of a level, in order.

use openrf_audio::Audio;
use openrf_data::{GameData, Players, Program};

use crate::context::StepEvents;
use crate::rules::music;
use crate::view::VisibilityBuffers;
use crate::world::World;
use crate::{Context, InputWord, bunker, demo, lift};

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

/// The order of a step. Make one for each step: it holds nothing that outlives one.
pub struct Sim<'a> {
    pub(crate) world: &'a mut World,
    pub(crate) audio: &'a mut Audio,
    pub(crate) data: &'a GameData,
    pub(crate) visibility: &'a mut VisibilityBuffers,
    pub(crate) events: StepEvents,
}

impl<'a> Sim<'a> {
    pub fn new(
        world: &'a mut World,
        audio: &'a mut Audio,
        data: &'a GameData,
        visibility: &'a mut VisibilityBuffers,
    ) -> Sim<'a> {
        Sim { world, audio, data, visibility, events: StepEvents::default() }
    }

    /// Plays one tick with each team's input.
    pub fn step(&mut self, words: [InputWord; 2]) -> [Jolt; 2] {
        self.world.remember_poses();
        let dt = i32::from(std::mem::replace(&mut self.world.started, true));
        let time = self.world.now + dt;
        let words = demo::begin_step(&mut self.context(), words, time);
        self.audio.effects.set_clock(self.world.now.0);
        self.world.now += dt;
        self.world.dt = dt;
        // With two players the original reads the input after the objects, so vehicles obey it a step late.
        if self.world.players == Players::One {
            self.take_input(words);
        }
        lift::put_out_pad_lights(&mut self.context());
        self.context().run_timers();
        self.context().update_objects();
        if self.world.players == Players::Two {
            self.take_input(words);
        }
        for team in self.world.playing_teams() {
            bunker::update(&mut self.context(), team);
        }
        demo::end_step(&mut self.context());
        music::direct(self.world, std::mem::take(&mut self.events.music), &mut self.audio.music, self.data);
        self.audio.effects.set_clock(self.world.now.0);
        for team in self.world.playing_teams() {
            self.world.update_camera(&self.data.program, team);
            self.world.update_listener(team);
            self.world.armies[team.index()].screen.animate_skull(dt);
        }
        self.look();
        self.world.update_dashboards(self.data);
        self.finish_sound();
        std::mem::take(&mut self.events.jolts)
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

    /// What objects work through. Code outside a step uses it to set things on the field.
    #[inline]
    pub fn context(&mut self) -> Context<'_> {
        Context::new(self.world, self.audio, self.data, &mut self.events)
    }
}
