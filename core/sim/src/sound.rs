//! The battle's side of the sound effects: saying where things and listeners are.

use minicbor::{Decode, Encode};
use openrf_audio::{Engine, Listener, Surroundings};
use openrf_data::math::{Fix, Vec3};

use crate::Sim;
use crate::bunker::{FlyBack, Mode};
use crate::rules::music;
use crate::world::{Slot, Team, World};

/// Where a view listens from, and how loud the world is to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct ListenerState {
    #[n(0)]
    pub position: Vec3,
    #[n(1)]
    pub gain: Fix,
    /// The gain follows a fade for one step more, so that it takes the value on which the fade ends.
    #[n(2)]
    was_fading: bool,
}

impl Surroundings for World {
    fn position(&self, owner: u16) -> Vec3 {
        self.pool[Slot(owner)].position
    }

    fn listener(&self, view: usize) -> Listener {
        let ListenerState { position, gain, .. } = self.armies[view & 1].listener;
        Listener { position, gain }
    }

    fn hum_source(&self, index: usize) -> Vec3 {
        self.hum.sources()[index & 1]
    }

    fn engine(&self, owner: u16) -> Option<Engine> {
        self.vehicle_kind(Slot(owner))?;
        let body = &self.pool[Slot(owner)];
        let vehicle_state = &self.army(body.team).vehicle_state;
        let [low, high] = vehicle_state.engine_pitch();
        // On a jeep the rotor's pitch hook finds the boat switch in this word.
        let [.., rotor_speed] = vehicle_state.drawn_words().map(Fix);
        Some(Engine { low, high, speed: body.speed, rotor_speed })
    }
}

impl World {
    pub(crate) fn update_listener(&mut self, team: Team) {
        let field = self.waking_field(team);
        let army = self.army_mut(team);
        let fading = matches!(army.screen.mode(), Mode::FadeIn | Mode::FadeOut | Mode::FlyBack(FlyBack::Fading));
        if army.screen.is_in_bunker() {
            army.listener.gain = Fix::ZERO;
        } else if fading || army.listener.was_fading {
            army.listener.gain = army.screen.fade();
        }
        army.listener.was_fading = fading;
        let camera = army.camera.pose();
        army.listener.position = camera.ground_point(field).with_z(camera.height);
    }
}

impl Sim<'_> {
    pub(crate) fn start_sound(&mut self) {
        self.audio.effects.set_clock(self.world.now.0);
        self.audio.effects.attach_listeners(self.data, self.world, self.world.players.count() as u8);
        music::start_level(self.world.rules, &mut self.audio.music, self.data);
    }

    pub(crate) fn finish_sound(&mut self) {
        self.audio.music.service(self.data);
        self.audio.effects.end_frame(self.data, self.world);
    }

    /// Silences the level. The world stays as it is, for the closing fade to paint.
    pub fn leave_level(&mut self) {
        self.audio.effects.leave_level(self.data, self.world);
    }
}
