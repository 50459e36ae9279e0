//! The script that takes a vehicle from its bay up the shaft.

use openrf_data::math::Fix;
use openrf_data::program::vehicle::LaunchAction;

use super::{KEY, Mode};
use crate::dashboard::Notice;
use crate::world::Team;
use crate::{Context, lift};

pub(super) fn run_script(cx: &mut Context, team: Team, mut position: u8) {
    let script = &cx.program().vehicle(cx.screen_mut(KEY, team).selection).launch_script;
    while let Some(step) = script.get(usize::from(position)) {
        let finished = run_step(cx, team, step.action);
        position += u8::from(finished);
        if !(finished && step.continues) {
            cx.screen_mut(KEY, team).mode = Mode::Launch(position);
            return;
        }
    }
    let screen = cx.screen_mut(KEY, team);
    screen.mode = Mode::FadeIn;
    screen.fade = Fix::ZERO;
}

/// Says whether the step is finished.
fn run_step(cx: &mut Context, team: Team, action: LaunchAction) -> bool {
    let dt = cx.dt();
    let screen = cx.screen_mut(KEY, team);
    match action {
        LaunchAction::LiftSound { which, ratio, ticks } => cx.play_lift_sound(which, ratio, ticks),
        LaunchAction::ShowDashboard => cx.tell_dashboard(team, Notice::Launch),
        LaunchAction::RaisePlatform { speed, to } => {
            screen.platform_y = (screen.platform_y - speed * dt).max(to);
            return screen.platform_y == to;
        }
        LaunchAction::SlideVehicle { speed, to } => {
            let next = screen.vehicle_dx + speed * dt;
            if if speed < Fix::ZERO { next >= to } else { next <= to } {
                screen.vehicle_dx = next;
                return false;
            }
        }
        LaunchAction::RiseWithVehicle { speed, to } => {
            let next = (screen.platform_y - speed * dt).max(to);
            screen.vehicle_dy -= screen.platform_y - next;
            screen.platform_y = next;
            return next == to;
        }
        LaunchAction::RiseAndFade { speed, fade_rate } => {
            screen.platform_y -= speed * dt;
            screen.vehicle_dy -= speed * dt;
            screen.fade = (screen.fade - fade_rate * dt).max(Fix::ZERO);
            if screen.fade > Fix::ZERO {
                return false;
            }
            lift::release(cx, team);
        }
        LaunchAction::Nothing => {}
    }
    true
}
