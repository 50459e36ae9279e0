//! Vehicle descriptors, their tunables and their launch scripts.

use super::hud::gauge;
use super::image::At;
use super::reader::{Hooks, Reader};
use crate::math::Fix;
use crate::program::hud::GaugeKind;
use crate::program::vehicle::{
    Button, ButtonHook, LaunchAction, LaunchStep, MoverHook, PhaseHook, VehicleCamera, VehicleKind, VehicleType,
    Vehicles, Weapon,
};

const SLOT_SIZE: usize = 0x34;
const MENU_SIZE: usize = 0x28;
const LAUNCH_STEP_SIZE: usize = 0x14;
const MAX_LAUNCH_STEPS: usize = 64;
/// Any closer, and the bottom of the picture would be behind the eye.
const NEAREST_CAMERA: Fix = Fix::from_int(-220);

const PHASE_HOOKS: &Hooks<PhaseHook> = &[
    ("phase_tank_roll_off", PhaseHook::TankRollOff),
    ("phase_msv_roll_off", PhaseHook::MsvRollOff),
    ("phase_jeep_ignition", PhaseHook::JeepIgnition),
    ("phase_jeep_docking", PhaseHook::JeepDocking),
    ("phase_helicopter_unfolding", PhaseHook::HelicopterUnfolding),
    ("phase_helicopter_landing", PhaseHook::HelicopterLanding),
];

const MOVER_HOOKS: &Hooks<MoverHook> =
    &[("mover_ground", MoverHook::Ground), ("mover_jeep", MoverHook::Jeep), ("mover_flight", MoverHook::Flight)];

const BUTTON_HOOKS: &Hooks<ButtonHook> = &[
    ("button_cannon", ButtonHook::Cannon),
    ("button_rockets", ButtonHook::Rockets),
    ("button_lay_mine", ButtonHook::LayMine),
    ("button_grenade", ButtonHook::Grenade),
    ("button_boat_switch", ButtonHook::BoatSwitch),
    ("button_flag", ButtonHook::Flag),
    ("button_helicopter_fire", ButtonHook::HelicopterFire),
    ("button_weapon_switch", ButtonHook::WeaponSwitch),
];

/// How the names of all hooks that belong in a vehicle descriptor begin.
const HOOK_FAMILIES: [&str; 6] = ["phase_", "mover_", "water_", "button_", "creation_", "reaction_"];

/// Makes an action of a step's parameters, which follow its hook.
type ReadAction = fn(At) -> LaunchAction;

const LAUNCH_HOOKS: &Hooks<ReadAction> = &[
    ("step_lift_sound", |at| LaunchAction::LiftSound { which: at.get(4), ratio: at.get(8), ticks: at.get(12) }),
    ("step_show_dashboard", |_| LaunchAction::ShowDashboard),
    ("step_raise_platform", |at| LaunchAction::RaisePlatform { speed: at.get(4), to: at.get(8) }),
    ("step_slide_vehicle", |at| LaunchAction::SlideVehicle { speed: at.get(4), to: at.get(8) }),
    ("step_rise_with_vehicle", |at| LaunchAction::RiseWithVehicle { speed: at.get(4), to: at.get(8) }),
    ("step_rise_and_fade", |at| LaunchAction::RiseAndFade { speed: at.get(4), fade_rate: at.get(8) }),
];

impl Reader<'_> {
    pub(super) fn vehicles(&mut self) -> Vehicles {
        let (loadout, msv) = (self.root("loadout"), self.root("msv_muzzle_words"));
        Vehicles {
            types: VehicleKind::ALL.map(|kind| self.vehicle(kind)),
            compass_steering: loadout.get::<[u8; 4]>(4).map(|scheme| scheme == 1),
            mine_reserve: loadout.get(16),
            idle_limit: self.value("idle_limit"),
            roll_off_time: self.value("roll_off_time"),
            tank_raised_pitch: self.value("tank_raised_pitch"),
            tank_barrel_tip: self.value("tank_barrel_tip"),
            tank_barrel_pivot: self.value("tank_barrel_pivot"),
            msv_raised_pitch: self.value("msv_raised_pitch"),
            msv_level_pitch: self.value("msv_level_pitch"),
            msv_tubes: msv.get(0),
            msv_rocket_point: msv.get(0x28),
            msv_blast_point: msv.get(0x34),
            take_off_drift: self.value("take_off_drift"),
            take_off_pitches: self.value::<[i8; 56]>("take_off_pitches").into(),
            take_off_banks: self.value::<[i8; 56]>("take_off_banks").into(),
            yaw_gain: self.value("helicopter_yaw_gain"),
            yaw_loss: self.value("helicopter_yaw_loss"),
            left_mount: self.value("helicopter_left_mount"),
            right_mount: self.value("helicopter_right_mount"),
        }
    }

    fn vehicle(&mut self, kind: VehicleKind) -> VehicleType {
        let number = kind as usize;
        let at = self.root("vehicle_types").follow(4 * number);
        if !at.holds(4) || at.u32(0) != number as u32 {
            self.flaw(format_args!("vehicle type {number} is missing"));
        }
        let menu = self.root("bunker_menu").plus(number * MENU_SIZE);
        // The creation hook does nothing that outlasts the creation, so it is only checked.
        self.vehicle_hook(kind, at.get(0x230), &[("creation_helicopter", ())]);
        VehicleType {
            first_phase: self.vehicle_hook(kind, at.get(0x14), PHASE_HOOKS),
            death_phase: self.vehicle_hook(kind, at.get(0x234), PHASE_HOOKS),
            docking_phase: self.vehicle_hook(kind, at.get(0x258), PHASE_HOOKS),
            mover: self.vehicle_hook(kind, at.get(0x18), MOVER_HOOKS).unwrap_or_default(),
            feels_water: self.vehicle_hook(kind, at.get(0x4c), &[("water_standard", ())]).is_some(),
            reels_when_hit: self.vehicle_hook(kind, at.get(0x238), &[("reaction_helicopter", ())]).is_some(),
            armour: at.get(0x24),
            hit_points: at.get(0x28),
            model: self.model(at.follow(0x148)),
            wading_model: self.model(at.follow(0x14c)),
            sinking_model: self.model(at.follow(0x154)),
            sink_depth: at.get(0x158),
            wreck_model: self.model(at.follow(0x160)),
            burst_model: self.model(at.follow(0x164)),
            top_speed: at.get(0x168),
            reverse_speed: at.get(0x16c),
            acceleration: at.get(0x170),
            friction: at.get(0x174),
            turn_rate: at.get(0x178),
            buttons: at.plus(0x17c).table(4, |button| {
                let hook = self.vehicle_hook(kind, button.get(0), BUTTON_HOOKS)?;
                Some(Button { hook, argument: button.get(12) })
            }),
            weapons: at.plus(0x194).table(SLOT_SIZE, weapon),
            refilled_weapons: self.root("refill_slot_counts").i32(4 * number).clamp(0, 2) as u8,
            fuel: gauge(at.plus(0x1fc), &[(5, GaugeKind::Fuel)]),
            start_sound: self.sound(at.follow(0x240)),
            engine_pitch: at.get(0x244),
            docking_tolerance: at.get(0x254),
            wreck_friction: at.get(0x25c),
            return_delay: at.get(0x260),
            death_explosion: self.explosion(self.root("vehicle_death_explosions").follow(4 * number)),
            music_track: u8::try_from(at.get::<i8>(0x2bc)).ok(),
            music_priority: at.get(0x2bd),
            instrument: self.instrument(at),
            camera: self.vehicle_camera(number, at),
            neighbours: menu.get::<[u8; 4]>(0x24).map(|bay| *VehicleKind::ALL.get(usize::from(bay)).unwrap_or(&kind)),
            launch_script: self.launch_script(number, menu.follow(0x20)),
        }
    }

    /// The reference port reads none of this, so no value here says anything against a disc.
    fn vehicle_camera(&self, number: usize, vehicle: At) -> VehicleCamera {
        let [lead_rise, lead_fall] =
            self.root("lead_rates").get::<[Fix; 2]>(8 * number).map(|rate| rate.clamp(Fix(1), Fix::ONE));
        VehicleCamera {
            near_height: self.root("camera_near_heights").get::<Fix>(4 * number).clamp(NEAREST_CAMERA, Fix::ZERO),
            lead_factor: vehicle.get(0xf0),
            lead_rise,
            lead_fall,
        }
    }

    /// A hook that belongs in another of a vehicle's fields counts as none.
    fn vehicle_hook<T: Copy>(&mut self, kind: VehicleKind, address: u32, hooks: &Hooks<T>) -> Option<T> {
        let hook = self.hook(address, hooks);
        if hook.is_none() && address != 0 {
            let of_vehicles = |name: &str| HOOK_FAMILIES.iter().any(|family| name.starts_with(family));
            if self.addresses.hooks().any(|(name, known)| known == address && of_vehicles(name)) {
                self.warn(format_args!("vehicle type {} has the hook {address:#x} in the wrong field", kind as u8));
            } else {
                self.flaw(format_args!("vehicle type {} has the unknown hook {address:#x}", kind as u8));
            }
        }
        hook
    }

    fn launch_script(&mut self, number: usize, first: At) -> Vec<LaunchStep> {
        let steps = first.records(MAX_LAUNCH_STEPS + 1, LAUNCH_STEP_SIZE).take_while(|step| step.u32(0) != 0);
        let mut script: Vec<_> = steps
            .map(|step| LaunchStep {
                action: self.hook(step.get(0), LAUNCH_HOOKS).map_or(LaunchAction::Nothing, |read| read(step)),
                continues: step.u32(0x10) != 0,
            })
            .collect();
        let releases = script.iter().any(|step| matches!(step.action, LaunchAction::RiseAndFade { .. }));
        if script.len() > MAX_LAUNCH_STEPS || !releases {
            self.flaw(format_args!("the launch script of vehicle type {number} is endless or never releases the lift"));
            let release = LaunchAction::RiseAndFade { speed: Fix::ZERO, fade_rate: Fix::ONE };
            script = [LaunchAction::ShowDashboard, release].map(|action| LaunchStep { action, continues: true }).into();
        }
        script
    }
}

fn weapon(slot: At) -> Weapon {
    Weapon {
        projectile: slot.get(0),
        offset: slot.get(4),
        reload: slot.get(0x10),
        gauge: gauge(slot, &[(4, GaugeKind::Ammunition), (7, GaugeKind::Pips)]),
    }
}
