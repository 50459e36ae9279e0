use super::draft::{Draft, WILD, counted, counting, minus};
use crate::math::{Angle, Fix};
use crate::program::hud::{GaugeKind, InstrumentKind};
use crate::program::sound::SoundId;
use crate::program::vehicle::VehicleKind::{Helicopter, Jeep, Msv, Tank};
use crate::program::vehicle::{Button, ButtonHook, LaunchAction, MoverHook, PhaseHook};

/// Sets words of a vehicle's descriptor, from word number `index` on.
fn describe(draft: &mut Draft, vehicle: u32, index: u32, words: &[u32]) {
    draft.set(draft.vehicle(vehicle) + 4 * index, words);
}

#[test]
fn the_retail_helicopter_comes_through() {
    let mut draft = Draft::new();
    let addresses = draft.addresses.clone();
    let (fire, switch) = (addresses.hook("button_helicopter_fire"), addresses.hook("button_weapon_switch"));
    let (unfolding, landing) =
        (addresses.hook("phase_helicopter_unfolding"), addresses.hook("phase_helicopter_landing"));
    let (creation, reaction) = (addresses.hook("creation_helicopter"), addresses.hook("reaction_helicopter"));
    let (model, servo) = (addresses.root("model_helicopter"), addresses.root("sound_rotor_servo"));
    describe(&mut draft, 3, 5, &[unfolding, addresses.hook("mover_flight"), 0, 0, 0x3333, 0xf_0000]);
    describe(&mut draft, 3, 0x52, &[model, 0, 0, 0, 0xe_0000, 0x1555, 0, model]);
    describe(
        &mut draft,
        3,
        0x5a,
        &[0x1_cccc, minus(0x9999), 0x51e, 0x51f, 0xc000, fire, fire, switch, 0x3f_ffff, 0, 7],
    );
    describe(&mut draft, 3, 0x72, &[6, 1, 2, 3, 30, 50, 4, 25, 27, 110, 135, 0x9999]);
    describe(&mut draft, 3, 0x84, &[400, 5]);
    describe(&mut draft, 3, 0x8c, &[creation, 0, reaction, 0, servo, 11, 12, 0, 0, 0x20_0000, landing, 0x7ae, 200]);
    describe(&mut draft, 3, 0xaf, &[0x8008]);
    let program = draft.clean();
    let it = program.vehicle(Helicopter);
    let phases = [Some(PhaseHook::HelicopterUnfolding), None, Some(PhaseHook::HelicopterLanding)];
    assert_eq!([it.first_phase, it.death_phase, it.docking_phase], phases);
    assert_eq!((it.mover, it.feels_water, it.reels_when_hit), (MoverHook::Flight, false, true));
    assert_eq!([it.armour, it.hit_points, it.sink_depth], [0x3333, 0xf_0000, 0xe_0000].map(Fix));
    assert_eq!([it.wading_model, it.sinking_model, it.wreck_model, it.burst_model], [None, None, None, it.model]);
    assert_eq!(
        [it.top_speed, it.reverse_speed, it.acceleration, it.friction],
        [0x1_cccc, -0x9999, 0x51e, 0x51f].map(Fix)
    );
    assert_eq!(it.buttons[0], Some(Button { hook: ButtonHook::HelicopterFire, argument: 0x3f_ffff }));
    assert_eq!(it.buttons[2], Some(Button { hook: ButtonHook::WeaponSwitch, argument: 7 }));
    let (weapon, gauge) = (it.weapons[1], it.weapons[1].gauge);
    assert_eq!((weapon.projectile, weapon.offset, weapon.reload, gauge.capacity), (6, counted(1), 30, 50));
    assert_eq!([gauge.top, gauge.bottom, gauge.left, gauge.right, gauge.speed], [25, 27, 110, 135, 0x9999].map(Fix));
    assert_eq!((gauge.kind, it.fuel.kind, it.fuel.capacity), (Some(GaugeKind::Ammunition), Some(GaugeKind::Fuel), 400));
    assert_eq!((it.start_sound, it.engine_pitch), (Some(Some(SoundId::ROTOR_SERVO)), [11, 12]));
    assert_eq!((it.turn_rate, it.docking_tolerance, it.wreck_friction), (Angle(0xc000), Fix(0x20_0000), Fix(0x7ae)));
    assert_eq!((it.return_delay, it.music_track, it.music_priority), (200, Some(8), 0x80));
}

#[test]
fn unused_words_may_hold_anything() {
    let mut draft = Draft::new();
    let unused =
        [1..5, 7..9, 0xb..0x13, 0x14..0x3c, 0x3d..0x52, 0x54..0x55, 0x57..0x58, 0x62..0x65, 0x71..0x72, 0x7e..0x84];
    for index in unused.into_iter().chain([0x8b..0x8c, 0x8f..0x90, 0x93..0x95, 0xa7..0xab, 0xb0..0xba]).flatten() {
        describe(&mut draft, 0, index, &[WILD]);
    }
    assert_eq!(draft.clean(), Draft::new().clean());
}

#[test]
fn an_absent_weapon_and_a_compass_are_not_checked() {
    let mut draft = Draft::new();
    describe(&mut draft, 1, 0x72, &[WILD; 13]);
    describe(&mut draft, 1, 0x6b, &[7]);
    describe(&mut draft, 1, 0x85, &[4]);
    describe(&mut draft, 1, 0x9c, &[8, 0, 0, WILD, WILD, WILD, WILD]);
    let program = draft.clean();
    let jeep = program.vehicle(Jeep);
    assert_eq!(
        [jeep.weapons[0].gauge.kind, jeep.weapons[1].gauge.kind, jeep.fuel.kind],
        [Some(GaugeKind::Pips), None, None]
    );
    assert_eq!((jeep.instrument.kind, jeep.instrument.shows_enemy), (Some(InstrumentKind::Compass), false));
}

#[test]
fn a_radar_has_a_signed_overlay_unclipped_pieces_and_a_capped_size() {
    let mut draft = Draft::new();
    let (plus, pieces) = (draft.root("blip_plus_descriptor"), draft.root("marker_rectangles_msv"));
    draft.set_bytes(pieces + 28, &[200, 0, 255, 9]);
    describe(&mut draft, 2, 0x99, &[3, WILD, plus, 6, 1, 2, 39, 34, 1985, minus(1970), 3, 4, 1964, pieces]);
    describe(&mut draft, 2, 0xab, &counting::<4>(5));
    let radar = draft.clean().vehicle(Msv).instrument;
    assert_eq!((radar.kind, radar.width, radar.height), (Some(InstrumentKind::Radar), 39, 34));
    assert_eq!((radar.radar_cel, radar.overlay, radar.marker_cel), (1985, -1970, 1964));
    assert_eq!([radar.position.y, radar.marker_position.x, radar.near_box.north], [2, 3, 6].map(Fix));
    assert_eq!((radar.blip_priority, radar.blip_is_plus), (3, [false, true]));
    assert_eq!(radar.marker_pieces.unwrap()[7], [200, 0, 255, 9]);

    describe(&mut draft, 2, 0xa6, &[WILD]);
    describe(&mut draft, 2, 0x9f, &[49, minus(1)]);
    let radar = draft.flawed("a radar's side is 49").vehicle(Msv).instrument;
    assert_eq!((radar.width, radar.height, radar.shows_enemy, radar.marker_pieces), (48, 0, true, None));
}

#[test]
fn a_misplaced_hook_is_none_and_an_unknown_one_a_flaw() {
    let mut draft = Draft::new();
    let hooks = [draft.hook("button_cannon"), draft.hook("mover_ground")];
    describe(&mut draft, 0, 5, &hooks);
    let program = draft.warned("in the wrong field");
    assert_eq!((program.vehicle(Tank).first_phase, program.vehicle(Tank).mover), (None, MoverHook::Ground));
    for index in [5, 6, 0x13, 0x5f, 0x61, 0x8c, 0x8d, 0x8e, 0x96] {
        let mut draft = Draft::new();
        let hook = draft.hook("draw_tank");
        describe(&mut draft, 1, index, &[hook]);
        assert_eq!(draft.flawed("vehicle type 1 has the unknown hook"), Draft::new().clean());
    }
}

#[test]
fn the_last_tube_reads_on_into_the_rocket_point() {
    let mut draft = Draft::new();
    draft.set_root("msv_muzzle_words", &counting::<16>(0));
    let vehicles = draft.clean().vehicles;
    assert_eq!(vehicles.msv_tubes, [0, 3, 6, 9].map(counted));
    assert_eq!([vehicles.msv_rocket_point, vehicles.msv_blast_point], [10, 13].map(counted));
}

#[test]
fn small_tables_are_made_safe() {
    let mut draft = Draft::new();
    draft.set_root("refill_slot_counts", &[1, minus(1), 2, 3]);
    draft.set_root("loadout", &[WILD, 0x0002_0100, WILD, WILD, 30]);
    draft.set_bytes(draft.root("bunker_menu") + 0x28 + 0x24, &[0, 4, 2, 3]);
    describe(&mut draft, 0, 0xaf, &[0xff]);
    let vehicles = draft.clean().vehicles;
    assert_eq!(vehicles.types.each_ref().map(|vehicle| vehicle.refilled_weapons), [1, 0, 2, 2]);
    assert_eq!((vehicles.compass_steering, vehicles.mine_reserve), ([false, true, false, false], 30));
    assert_eq!((vehicles.types[1].neighbours, vehicles.types[0].music_track), ([Tank, Jeep, Msv, Helicopter], None));
}

/// Gives the tank a launch script of these hooks, each with the parameters 1, 2 and 3.
fn with_launch(hooks: &[&str]) -> Draft {
    let mut draft = Draft::new();
    let steps = (0..).zip(hooks).flat_map(|(number, hook)| [draft.hook(hook), 1, 2, 3, number % 2]);
    let script = draft.add(&steps.chain([0]).collect::<Vec<_>>());
    draft.set(draft.root("bunker_menu") + 0x20, &[script]);
    draft
}

#[test]
fn a_launch_script_is_read_to_its_terminator() {
    let hooks = ["step_lift_sound", "step_raise_platform", "step_slide_vehicle", "draw_tank", "step_show_dashboard"];
    let program = with_launch(&[&hooks[..], &["step_rise_with_vehicle", "step_rise_and_fade"]].concat()).clean();
    let script = &program.vehicle(Tank).launch_script;
    let (speed, to) = (Fix(1), Fix(2));
    assert!(script.iter().map(|step| step.action).eq([
        LaunchAction::LiftSound { which: 1, ratio: Fix(2), ticks: 3 },
        LaunchAction::RaisePlatform { speed, to },
        LaunchAction::SlideVehicle { speed, to },
        LaunchAction::Nothing,
        LaunchAction::ShowDashboard,
        LaunchAction::RiseWithVehicle { speed, to },
        LaunchAction::RiseAndFade { speed, fade_rate: Fix(2) },
    ]));
    assert_eq!((script[0].continues, script[1].continues), (false, true));
}

#[test]
fn a_launch_script_must_end_and_release_the_lift() {
    assert_eq!(with_launch(&["step_rise_and_fade"; 64]).clean().vehicle(Tank).launch_script.len(), 64);
    for hooks in [&["step_rise_and_fade"; 65][..], &["step_lift_sound"]] {
        let program = with_launch(hooks).flawed("the launch script of vehicle type 0");
        assert!(matches!(program.vehicle(Tank).launch_script[1].action, LaunchAction::RiseAndFade { .. }));
    }
}

#[test]
fn the_drones_record_is_followed_by_variables() {
    let mut draft = Draft::new();
    draft.set_root("drone_parameters", &counting::<24>(0));
    let drone = draft.clean().enemies.drone;
    let fixes = [drone.inertia, drone.far_distance, drone.roll_gain, drone.pitch_gain, drone.acceleration];
    assert_eq!((fixes, drone.minimum_range, drone.maximum_range), ([0, 4, 5, 7, 9].map(Fix), Fix(13), Fix(14)));
    assert_eq!([drone.turn_ahead, drone.turn_behind_near, drone.turn_behind_far], [1, 2, 3].map(Angle));
    assert_eq!([drone.roll_rate, drone.pitch_rate, drone.gun_rate, drone.gun_limit], [6, 8, 10, 11].map(Angle));
    assert_eq!((drone.reload, drone.muzzles), (12, [18, 21].map(counted)));
}

#[test]
fn the_cameras_tables_are_made_safe_without_a_word() {
    let mut draft = Draft::new();
    let (heights, rates) = (draft.addresses.root("camera_near_heights"), draft.addresses.root("lead_rates"));
    draft.set(heights, &[minus(170 << 16), minus(999 << 16), 5 << 16]);
    draft.set(rates, &[0x51e, 0x20c, minus(1), WILD]);
    describe(&mut draft, 0, 0x3c, &[0xc000]);
    let program = draft.clean();
    let [tank, jeep, msv] = [Tank, Jeep, Msv].map(|kind| program.vehicle(kind).camera);
    assert_eq!([tank, jeep, msv].map(|camera| camera.near_height.int()), [-170, -220, 0]);
    assert_eq!([tank.lead_factor, tank.lead_rise, tank.lead_fall].map(|rate| rate.0), [0xc000, 0x51e, 0x20c]);
    assert!([jeep.lead_rise, jeep.lead_fall].iter().all(|rate| (Fix(1)..=Fix::ONE).contains(rate)));
}
