//! The four vehicles: how they handle, what they carry and which models they wear.

use super::explosions::Explosion;
use super::shapes::{BLASTS, SCENERY, SHOTS, Solid, VEHICLES, polygon};
use super::sounds::Event;
use super::{hud, parts, projectiles};
use crate::master::program::{ProgramWriter, Word, record};
use crate::models::objects::{VehicleModels, helicopter, jeep, msv, tank};
use crate::models::slots::{JEEP_SINK_DEPTH, TRACKED_SINK_DEPTH};
use crate::models::{Draw, Point};
use crate::sound::{JEEP_PITCHES, TRACKS_PITCHES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vehicle {
    Tank,
    Jeep,
    Msv,
    Helicopter,
}

type Hook = Option<&'static str>;

#[derive(Clone, Copy)]
struct Weapon {
    projectile: Word,
    offset: Point,
    reload: Word,
    rounds: Word,
}

const UNARMED: Weapon = Weapon { projectile: 0, offset: [0.0; 3], reload: 0, rounds: 0 };
/// The arguments of a button that fires the first weapon.
const LEVEL: Word = 0;
const RAISED: Word = -1;

/// Speeds, angles and their rates are fixed-point numbers per tick.
struct Descriptor {
    first_phase: Hook,
    mover: Hook,
    water: Hook,
    creation: Hook,
    reaction: Hook,
    docking: Hook,
    buttons: [(Hook, Word); 3],
    armour: Word,
    hit_points: f32,
    forward: Word,
    reverse: Word,
    acceleration: Word,
    friction: Word,
    turn: Word,
    weapons: [Weapon; 2],
    fuel: Word,
    sink_depth: u16,
    docking_tolerance: f32,
    wreck_friction: Word,
    return_delay: Word,
    first_sound: Event,
    /// The engine loop's frequency at rest and at a speed of 1.
    engine_hertz: [Word; 2],
    music: u8,
}

const TANK: Descriptor = Descriptor {
    first_phase: Some("phase_tank_roll_off"),
    mover: None,
    water: Some("water_standard"),
    creation: None,
    reaction: None,
    docking: None,
    buttons: [(Some("button_cannon"), LEVEL), (Some("button_cannon"), RAISED), (None, 0)],
    armour: 0x4ccc,
    hit_points: 22.0,
    forward: 0x10ccc,
    reverse: -0x6666,
    acceleration: 0xccc,
    friction: 0x666,
    turn: 0x4000,
    weapons: [Weapon { projectile: projectiles::TANK_SHELL, reload: 20, rounds: 150, ..UNARMED }, UNARMED],
    fuel: 400,
    sink_depth: TRACKED_SINK_DEPTH,
    docking_tolerance: 4.0,
    wreck_friction: 0x1999,
    return_delay: 120,
    first_sound: Event::Tracks,
    engine_hertz: TRACKS_PITCHES,
    music: 0,
};

const JEEP: Descriptor = Descriptor {
    first_phase: Some("phase_jeep_ignition"),
    mover: Some("mover_jeep"),
    docking: Some("phase_jeep_docking"),
    buttons: [(Some("button_grenade"), 0), (Some("button_boat_switch"), 0), (Some("button_flag"), 0)],
    armour: 0,
    hit_points: 1.0,
    forward: 0x16666,
    reverse: -0xcccc,
    friction: 0x28f,
    turn: 0x8000,
    weapons: [Weapon { offset: [0.0, 0.0, 5.0], reload: 30, rounds: 16, ..UNARMED }, UNARMED],
    fuel: 500,
    sink_depth: JEEP_SINK_DEPTH,
    docking_tolerance: 9.0,
    first_sound: Event::JeepStarter,
    engine_hertz: JEEP_PITCHES,
    music: 4,
    ..TANK
};

const MSV: Descriptor = Descriptor {
    first_phase: Some("phase_msv_roll_off"),
    buttons: [(Some("button_rockets"), LEVEL), (Some("button_rockets"), RAISED), (Some("button_lay_mine"), 1)],
    armour: 0x8000,
    hit_points: 26.0,
    forward: 0xb851,
    reverse: -0x4ccc,
    acceleration: 0xa3d,
    turn: 0x3333,
    weapons: [
        Weapon { projectile: projectiles::MSV_ROCKET, reload: 30, rounds: 100, ..UNARMED },
        Weapon { offset: [0.0, 5.0, 0.0], reload: 140, rounds: 10, ..UNARMED },
    ],
    fuel: 320,
    music: 6,
    ..TANK
};

const HELICOPTER: Descriptor = Descriptor {
    first_phase: Some("phase_helicopter_unfolding"),
    mover: Some("mover_flight"),
    water: None,
    creation: Some("creation_helicopter"),
    reaction: Some("reaction_helicopter"),
    docking: Some("phase_helicopter_landing"),
    // The argument is a pitch: any but 0 fires at the ground.
    buttons: [
        (Some("button_helicopter_fire"), 0x3f_ffff),
        (Some("button_helicopter_fire"), 0),
        (Some("button_weapon_switch"), 0),
    ],
    armour: 0x3333,
    hit_points: 15.0,
    forward: 0x1cccc,
    reverse: -0x9999,
    acceleration: 0x51e,
    friction: 0x51e,
    turn: 0xc000,
    weapons: [
        Weapon { projectile: projectiles::HELICOPTER_BULLET, reload: 15, rounds: 100, ..UNARMED },
        Weapon { projectile: projectiles::HELICOPTER_MISSILE, reload: 30, rounds: 50, ..UNARMED },
    ],
    docking_tolerance: 32.0,
    wreck_friction: 0x7ae,
    return_delay: 200,
    first_sound: Event::RotorServo,
    music: 8,
    ..TANK
};

impl Vehicle {
    pub const ALL: [Self; 4] = [Self::Tank, Self::Jeep, Self::Msv, Self::Helicopter];

    pub fn models(self) -> VehicleModels {
        [tank::models, jeep::models, msv::models, helicopter::models][self as usize]()
    }

    fn hull(self) -> Solid {
        let oblong = |x: f32, y: f32, height| polygon(&[[-x, -y], [x, -y], [x, y], [-x, y]], height);
        let hull = match self {
            Self::Tank => oblong(7.5, 11.25, 10.0),
            Self::Jeep => oblong(4.5, 7.5, 10.0),
            Self::Msv => oblong(7.5, 11.5, 12.0),
            Self::Helicopter => polygon(&[[-3.0, -17.0], [3.0, -17.0], [10.0, 0.0], [0.0, 27.0], [-10.0, 0.0]], 10.0),
        };
        hull.layers(VEHICLES, SCENERY | VEHICLES | SHOTS | BLASTS)
    }

    /// The descriptor's words from the intact model to the scattered wreck.
    fn write_models(self, program: &mut ProgramWriter, sink_depth: u16) -> Vec<u8> {
        let (models, hull) = (self.models(), [self.hull()]);
        let root = match self {
            Self::Tank => Some("model_default_vehicle"),
            Self::Helicopter => Some("model_helicopter"),
            Self::Jeep | Self::Msv => None,
        };
        // A falling helicopter can still hit things. Other wrecks have no shape, and so turn into remains.
        let wreck_shape: &[Solid] = if self == Self::Helicopter { &hull } else { &[] };
        record![
            [parts::write(program, root, models.intact, &hull), parts::write(program, None, models.wading, &hull), 0],
            [parts::write(program, None, models.sinking, &hull), Word::from(sink_depth) << 16, 0],
            [
                parts::write(program, None, models.wreck, wreck_shape),
                parts::write(program, None, models.scattered, &[])
            ],
        ]
    }

    /// Returns the descriptor's address.
    fn write(self, program: &mut ProgramWriter) -> Word {
        const MUSIC_PRIORITY: u8 = 0x80;
        let it = &[TANK, JEEP, MSV, HELICOPTER][self as usize];
        let (name, models) = (program.string(&format!("{self:?}")), self.write_models(program, it.sink_depth));
        let navigation = hud::navigation(program, self);
        let hook = |name| program.optional_hook(name);
        let loads =
            [it.weapons[0], it.weapons[1], Weapon { rounds: it.fuel, ..UNARMED }].into_iter().zip(hud::gauges(self));
        let loads =
            loads.map(|(load, gauge)| record![load.projectile, load.offset, load.reload, load.rounds, gauge.record()]);
        // Each brings the camera's lead to about 0.75 at top speed.
        let lead_factor = [0xc000, 0x8924, 0xf000, 0x6aaa][self as usize];
        let lead_divisor = 1;

        let mut bytes = Vec::new();
        for (word, fields) in [
            (0x00, record![self as Word, name]),
            (0x05, record![hook(it.first_phase), hook(it.mover)]),
            (0x09, record![it.armour, it.hit_points]),
            (0x13, record![hook(it.water)]),
            (0x3c, record![lead_factor]),
            (0x4a, record![lead_divisor]),
            (0x52, models),
            (0x5a, record![it.forward, it.reverse, it.acceleration, it.friction, it.turn]),
            (0x5f, record![it.buttons.map(|button| hook(button.0)), it.buttons.map(|button| button.1)]),
            (0x65, record![loads.collect::<Vec<_>>()]),
            (0x8c, record![hook(it.creation), 0, hook(it.reaction)]),
            (0x90, record![it.first_sound.address(program), it.engine_hertz]),
            (0x95, record![it.docking_tolerance, hook(it.docking), it.wreck_friction, it.return_delay]),
            (0x99, navigation),
            (0xaf, vec![it.music, MUSIC_PRIORITY]),
            (0xb8, vec![]),
        ] {
            assert!(bytes.len() <= word * 4, "the fields before word {word:#x} run into it");
            bytes.resize(word * 4, 0);
            bytes.extend(fields);
        }
        program.store(bytes)
    }
}

pub fn write(program: &mut ProgramWriter) {
    let descriptors = Vehicle::ALL.map(|vehicle| vehicle.write(program));
    program.root("vehicle_types", descriptors);
    let deaths =
        [Explosion::Drone, Explosion::Jeep, Explosion::Msv, Explosion::Drone].map(|death| death.write(program));
    program.root("vehicle_death_explosions", deaths);
    program.root("refill_slot_counts", [1, 1, 2, 2]);
    program.root("lead_rates", [[0x51e, 0x20c]; 4]);
    program.root("camera_near_heights", [-170.0, -170.0, -170.0, -100.0]);
    program.root("roll_off_time", 15);
    program.root("ripple_frames", [0_i8, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7]);
    write_ground_vehicles(program);
    write_helicopter(program);
}

fn write_ground_vehicles(program: &mut ProgramWriter) {
    const FORTY_DEGREES_UP: Word = 0x38_e38f;
    program.root("tank_raised_pitch", FORTY_DEGREES_UP);
    program.root("tank_barrel_tip", [0.0, -6.75, 0.0]);
    program.root("tank_barrel_pivot", tank::BARREL_PIVOT);
    program.root("tank_barrel_vertices", tank::BARREL_VERTICES);
    parts::write(program, Some("model_tank_turret"), tank::turret(), &[]);

    program.root("msv_raised_pitch", FORTY_DEGREES_UP);
    program.root("msv_level_pitch", 0x4f5c);
    program.root("msv_launcher_vertices", msv::LAUNCHER_VERTICES);
    let tubes = [-1.5, 0.0, 1.5].map(|x| [x, msv::LAUNCHER_PIVOT[1], msv::LAUNCHER_PIVOT[2]]);
    let (rocket, blast) = ([0.0, -15.0, -1.0], [0.0, 1.5, -1.0]);
    program.root("msv_muzzle_words", record![tubes, 0, rocket, blast]);

    let folds = (0..=8).map(|eighths| jeep::wheel_fold(eighths).map(|[x, z]| [x, 0.0, z]));
    program.root("jeep_wheel_folds", folds.collect::<Vec<_>>());
    program.root("boat_initial_vertices", jeep::BOAT_VERTICES);
    program.root("boat_full_scale_vertices", jeep::BOAT_VERTICES);
    parts::write(program, Some("model_jeep_afloat"), jeep::afloat(), &[]);
    parts::write(program, Some("model_boat_wake"), jeep::boat_wake(), &[]);
}

fn write_helicopter(program: &mut ProgramWriter) {
    program.root("take_off_drift", 0x4000);
    program.root("helicopter_yaw_gain", 0x7ae);
    program.root("helicopter_yaw_loss", 0x1eb8);
    // By height: the nose dips and recovers while the body sways one way and then the other.
    let by_height = |angle: fn(f32) -> f32| {
        let climb = |height: u8| f32::from(height.min(40)) / 40.0 * std::f32::consts::PI;
        (0..56).map(|height| libm::roundf(angle(climb(height))) as i8).collect::<Vec<_>>()
    };
    program.root("take_off_pitches", by_height(|climb| 7.0 * libm::sinf(climb)));
    program.root("take_off_banks", by_height(|climb| -2.4 * libm::sinf(climb * 2.0)));
    for (root, x) in [("helicopter_left_mount", -9.35), ("helicopter_right_mount", 9.35)] {
        let (muzzle, flash) = ([x, -6.8, 0.0], [x, -2.55, 0.0]);
        program.root(root, [muzzle, flash]);
    }

    let [.., wide, widest] = helicopter::ROTOR_WIDTHS;
    program.root("rotor_wide_vertices", helicopter::rotor_vertices(wide));
    program.root("rotor_widest_vertices", helicopter::rotor_vertices(widest));
    program.root("rotor_shadow_wide_vertices", helicopter::rotor_shadow(wide).vertices);
    program.root("helicopter_tail_indices", helicopter::TAIL_VERTICES);
    parts::write(program, Some("model_rotor_blade"), helicopter::blade(), &[]);
    parts::write(program, Some("model_rotor_blade_shadow"), helicopter::blade_shadow(), &[]);
    parts::write(program, Some("model_helicopter_shadow"), helicopter::shadow(), &[]);
    parts::write(program, Some("model_helicopter_shadow_fast"), helicopter::body_shadow(Draw::Turned), &[]);
}
