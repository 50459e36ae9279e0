//! The script that takes a vehicle from its bay up the shaft.

use openrf_data::program::vehicle::LaunchAction;

use super::Mode;
use crate::dashboard::Notice;
use crate::prelude::*;

impl Sim<'_> {
    pub(super) fn run_launch_script(&mut self, team: Team, mut position: u8) {
        let script = &self.program().vehicle(self.screen(team).selection).launch_script;
        while let Some(step) = script.get(usize::from(position)) {
            let finished = self.run_launch_step(team, step.action);
            position += u8::from(finished);
            if !(finished && step.continues) {
                self.screen(team).mode = Mode::Launch(position);
                return;
            }
        }
        let screen = self.screen(team);
        (screen.mode, screen.fade) = (Mode::FadeIn, Fix::ZERO);
    }

    /// Says whether the step is finished.
    fn run_launch_step(&mut self, team: Team, action: LaunchAction) -> bool {
        let dt = self.dt();
        let screen = self.screen(team);
        match action {
            LaunchAction::LiftSound { which, ratio, ticks } => {
                self.audio.effects.play_lift_sound(self.data, self.world, which, ratio, ticks)
            }
            LaunchAction::ShowDashboard => self.tell_dashboard(team, Notice::Launch),
            LaunchAction::RaisePlatform { speed, to } => {
                screen.platform_y = (screen.platform_y - speed * dt).max(to);
                return screen.platform_y == to;
            }
            LaunchAction::SlideVehicle { speed, to } => {
                let next = screen.picture_dx + speed * dt;
                if if speed < Fix::ZERO { next >= to } else { next <= to } {
                    screen.picture_dx = next;
                    return false;
                }
            }
            LaunchAction::RiseWithVehicle { speed, to } => {
                let next = (screen.platform_y - speed * dt).max(to);
                screen.picture_dy -= screen.platform_y - next;
                screen.platform_y = next;
                return next == to;
            }
            LaunchAction::RiseAndFade { speed, fade_rate } => {
                screen.platform_y -= speed * dt;
                screen.picture_dy -= speed * dt;
                screen.fade = (screen.fade - fade_rate * dt).max(Fix::ZERO);
                if screen.fade > Fix::ZERO {
                    return false;
                }
                if let Some(lift) = self.world.lift_of(team) {
                    self.lift(lift).held = false;
                }
            }
            LaunchAction::Nothing => {}
        }
        true
    }
}
