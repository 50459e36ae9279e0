//! Choosing a vehicle, and bringing it to the surface.

use super::shapes::{SCENERY, VEHICLES, post};
use super::vehicles::Vehicle;
use super::{hud, parts};
use crate::master::program::{ProgramWriter, Word, fix, record};
use crate::models::objects::fittings;

/// Pixels per tick of the platform and of a vehicle rolling onto it.
const SPEED: f32 = 0.5;

/// Returns the address of the steps that carry a vehicle from its bay up the shaft.
fn launch_script(program: &mut ProgramWriter, vehicle: Vehicle) -> Word {
    const SHIFTING: Word = 0;
    const RISING: Word = 1;
    const FADE_RATE: Word = 0x11eb;
    let upper_bay = matches!(vehicle, Vehicle::Tank | Vehicle::Helicopter);
    let roll = if matches!(vehicle, Vehicle::Tank | Vehicle::Jeep) { [-SPEED, -35.0] } else { [SPEED, 36.0] };
    // `at_once` starts the next step in the frame in which this one ends.
    let step = |hook, [a, b, c]: [Word; 3], at_once: bool| [program.hook(hook), a, b, c, at_once.into()];
    let sound = |which, pitch: f32, ticks| step("step_lift_sound", [which, fix(-pitch), ticks], true);
    let fetch = [sound(SHIFTING, 1.0, 66), step("step_raise_platform", [fix(SPEED), fix(72.0), 0], true)];
    let launch = [
        sound(SHIFTING, 0.75, 46),
        step("step_slide_vehicle", [fix(roll[0]), fix(roll[1]), 0], !upper_bay),
        sound(RISING, 0.85, 240),
        step("step_show_dashboard", [0; 3], true),
        step("step_rise_with_vehicle", [fix(SPEED), fix(if upper_bay { 60.0 } else { 80.0 }), 0], upper_bay),
        step("step_rise_and_fade", [fix(SPEED), FADE_RATE, 0], upper_bay),
    ];
    program.store(record![fetch[..if upper_bay { fetch.len() } else { 0 }], launch, [0; 5]])
}

pub fn write(program: &mut ProgramWriter) {
    use Vehicle::*;
    // Up, down, left and right of each vehicle's bay.
    let neighbours = [
        [Tank, Jeep, Helicopter, Tank],
        [Tank, Jeep, Msv, Jeep],
        [Helicopter, Msv, Msv, Jeep],
        [Helicopter, Msv, Helicopter, Tank],
    ];
    let menu = Vehicle::ALL.map(|vehicle| {
        record![hud::bay(vehicle), launch_script(program, vehicle), neighbours[vehicle as usize].map(|next| next as u8)]
    });
    program.root("bunker_menu", menu);

    // As tall as the shaft is deep, so that it feels what stands on the pad while it waits below.
    let shaft = post(14.0, 32.0).layers(VEHICLES, SCENERY | VEHICLES);
    parts::write(program, Some("model_lift"), fittings::lift(), &[shaft]);
    program.root("lift_strip_vertices", fittings::LIFT_STRIP_VERTICES);
    program.root("pad_colour_rate", 0x2666);
}
