//! The twelve types of shot, and the other things that weapons leave about.

use super::parts;
use super::shapes::{self, SCENERY, SHOTS, VEHICLES, post};
use super::sounds::Event;
use crate::master::program::{ProgramWriter, Word, record};
use crate::models::objects::shots;
use crate::models::slots;

pub const TANK_SHELL: Word = 0;
pub const HELICOPTER_MISSILE: Word = 6;
pub const HELICOPTER_BULLET: Word = 7;
pub const MSV_ROCKET: Word = 8;

#[derive(Clone, Copy)]
enum Look {
    Shell,
    Missile,
    Rocket,
    Torpedo,
}

#[derive(Clone, Copy)]
struct Projectile {
    class: &'static str,
    look: Look,
    /// The muzzle's offset tilts with the shot.
    pitched_muzzle: bool,
    /// It is aimed finely, and its pitch rate bends it down instead of levelling it.
    drops: bool,
    speed: Word,
    damage: Word,
    pitch_rate: Word,
    life: u8,
    heavy: bool,
    sound: Option<Event>,
}

const SHELL: Projectile = Projectile {
    class: "class_projectile",
    look: Look::Shell,
    pitched_muzzle: false,
    drops: false,
    speed: 0x30000,
    damage: 0x10000,
    pitch_rate: 0,
    life: 80,
    heavy: false,
    sound: Some(Event::Cannon),
};
const MISSILE: Projectile =
    Projectile { look: Look::Missile, life: 100, heavy: true, sound: Some(Event::MissileLaunch), ..SHELL };
const ROCKET: Projectile = Projectile {
    look: Look::Rocket,
    speed: 0x24ccc,
    damage: 0x20000,
    life: 90,
    sound: Some(Event::RocketLaunch),
    ..MISSILE
};

const TYPES: [Projectile; 12] = [
    // The tank's shell, and two types that nothing fires.
    Projectile { pitch_rate: 0x2666, ..SHELL },
    Projectile { speed: 0x28000, damage: 0x20000, ..MISSILE },
    Projectile { damage: 0x40000, ..ROCKET },
    // What turrets and drones send out to see whether a friend is in the way.
    Projectile {
        class: "class_probe",
        pitched_muzzle: true,
        speed: 0x60000,
        life: 90,
        heavy: false,
        sound: None,
        ..MISSILE
    },
    // A turret's missile, and another type that nothing fires.
    Projectile { pitched_muzzle: true, speed: 0x40000, damage: 0x18000, life: 150, ..MISSILE },
    Projectile { life: 90, heavy: false, ..MISSILE },
    // The helicopter's missile and gun.
    Projectile { drops: true, damage: 0x40000, pitch_rate: 0x6666, ..MISSILE },
    SHELL,
    // The support vehicle's rocket, level and raised.
    Projectile { pitched_muzzle: true, drops: true, ..ROCKET },
    Projectile { pitch_rate: 0x1c28, ..ROCKET },
    // The submarine's missile and the drone's gun.
    Projectile {
        class: "class_homing_missile",
        look: Look::Torpedo,
        damage: 0x19_0000,
        pitch_rate: 0x1c28,
        life: 90,
        sound: Some(Event::LargeMissileLaunch),
        ..MISSILE
    },
    Projectile { speed: 0x38000, damage: 0xf333, life: 90, ..SHELL },
];

impl Look {
    /// Returns the addresses of the model and of its shadow.
    fn write(self, program: &mut ProgramWriter) -> [Word; 2] {
        let missile = |run, length| (shots::missile(run, length), shots::missile_shadow(length));
        let (model, shadow) = match self {
            Self::Shell => (shots::shell(), shots::small_shadow()),
            Self::Missile => missile(slots::MISSILE, 8.0),
            Self::Rocket => missile(slots::ROCKET, 10.0),
            Self::Torpedo => missile(slots::TORPEDO, 15.0),
        };
        let default = matches!(self, Self::Missile);
        [
            parts::write(program, default.then_some("model_default_projectile"), model, &[shapes::shot()]),
            parts::write(program, default.then_some("model_default_projectile_shadow"), shadow, &[]),
        ]
    }
}

pub fn write(program: &mut ProgramWriter) {
    let types = TYPES.iter().zip(0..).map(|(shot, number): (_, Word)| {
        let (ticks_per_frame, shore_radius) = (1, if shot.heavy { 6 } else { 3 });
        record![
            [program.address_of(shot.class), number, Word::from(shot.pitched_muzzle) | Word::from(shot.drops) << 1],
            [shot.speed, 0, 0, shot.sound.map_or(0, |event| event.address(program))],
            [program.hook("impact_explode"), 0, shot.damage, shot.pitch_rate],
            shot.look.write(program),
            program.address_of(if shot.heavy { "heavy_impact_explosions" } else { "light_impact_explosions" }),
            [shot.life, slots::EXHAUST.count as u8, ticks_per_frame, shore_radius],
        ]
    });
    let types: Vec<_> = types.collect();
    program.root("projectile_types", types);
    program.root("homing_turn_rate", 0x6666);
    program.root("homing_pitch_rate", 0x3333);

    parts::write(program, Some("model_grenade"), shots::grenade(), &[shapes::shot()]);
    parts::write(program, Some("model_grenade_shadow"), shots::small_shadow(), &[]);
    let trigger = |radius, mask| post(radius, 0.0).heights(-50.0, 0.1).layers(SCENERY, mask);
    parts::write(program, Some("model_mine_arming"), shots::mine(), &[]);
    parts::write(
        program,
        Some("model_mine_armed"),
        shots::mine(),
        &[trigger(6.0, VEHICLES | SHOTS), trigger(16.0, VEHICLES)],
    );

    for (root, radius) in [("model_ground_flash_0", 28.0), ("model_ground_flash_1", 48.0)] {
        let sprites = program.address_of("pseudo_explosion");
        let flash = parts::part_record(program, &shots::ground_flash(radius), sprites, 0);
        program.root(root, flash);
    }
    // Stand-ins whose drawing is built into the engine. The lift clears remains by this radius.
    for (root, draw, radius) in [
        ("pseudo_explosion", "draw_explosion", 16.0),
        ("pseudo_debris", "draw_debris", 4.0),
        ("pseudo_remains", "draw_remains", 12.0),
    ] {
        program.root(root, record![[program.hook(draw), 0, 0], radius, [0; 8]]);
    }
}
