//! Projectile types, and the roots of explosions and debris.

use super::image::At;
use super::reader::Reader;
use crate::program::effect::{Effects, ProjectileClass, ProjectileType, RootExplosion};

const PROJECTILE_SIZE: usize = 0x3c;
/// The engine fires these two types by number, and counts on their classes.
const PROBE_TYPE: usize = 3;
const HOMING_TYPE: usize = 10;

const CLASSES: [(&str, ProjectileClass); 3] = [
    ("class_projectile", ProjectileClass::Projectile),
    ("class_probe", ProjectileClass::Probe),
    ("class_homing_missile", ProjectileClass::HomingMissile),
];

/// In the order of [`RootExplosion`].
const ROOTS: [&str; RootExplosion::COUNT] = [
    "explosion_small_splash",
    "explosion_splash",
    "explosion_big_splash",
    "explosion_small_dust",
    "explosion_large_dust",
    "explosion_road_dust",
    "explosion_drone",
    "explosion_sunk",
    "explosion_mine",
    "explosion_msv_back_blast",
    "explosion_tank_muzzle",
    "explosion_missile_back_blast",
    "explosion_missile_smoke",
];

impl Reader<'_> {
    /// Leaves the list of explosions empty, as other tables may yet add to it.
    pub(super) fn effects(&mut self) -> Effects {
        let types = self.root("projectile_types");
        // Both tables have a sixth entry, which nothing selects and which need not be an explosion.
        let [light_impacts, heavy_impacts] = ["light_impact_explosions", "heavy_impact_explosions"]
            .map(|table| self.root(table).table(4, |entry| self.explosion(entry.follow(0))));
        Effects {
            projectiles: std::array::from_fn(|number| self.projectile(number, types.plus(number * PROJECTILE_SIZE))),
            homing_turn_rate: self.value("homing_turn_rate"),
            homing_pitch_rate: self.value("homing_pitch_rate"),
            explosions: Vec::new(),
            roots: ROOTS.map(|name| self.explosion(self.root(name))),
            light_impacts,
            heavy_impacts,
            debris_sets: self.root("debris_sets").table(0x10, |set| self.debris_set(set)),
            tower_gun_debris: self.debris_set(self.root("debris_set_tower_gun")),
            plank_debris: self.debris_program(self.root("debris_bridge_plank")),
            gravity: self.value("gravity"),
            fall_limit: self.value("fall_limit"),
        }
    }

    fn projectile(&mut self, number: usize, at: At) -> ProjectileType {
        let stored = CLASSES.iter().find(|(root, _)| self.is_root(at.follow(0), root)).map(|&(_, class)| class);
        let class = match number {
            PROBE_TYPE => ProjectileClass::Probe,
            HOMING_TYPE => ProjectileClass::HomingMissile,
            _ => stored.unwrap_or_default(),
        };
        if stored != Some(class) {
            self.flaw(format_args!("projectile type {number} has the wrong class"));
        }
        let heavy = self.is_root(at.follow(0x34), "heavy_impact_explosions");
        if !heavy && !self.is_root(at.follow(0x34), "light_impact_explosions") {
            self.flaw(format_args!("projectile type {number} has no table of impacts"));
        }
        ProjectileType {
            class,
            pitches_muzzle: at.u32(8) & 1 != 0,
            drops: at.u32(8) & 2 != 0,
            speed: at.get(0x0c),
            launch_sound: self.sound(at.follow(0x18)),
            explodes: at.u32(0x1c) != 0,
            heavy,
            damage: at.get(0x24),
            pitch_rate: at.get(0x28),
            model: self.model(at.follow(0x2c)),
            shadow: self.model(at.follow(0x30)),
            life: at.get(0x38),
            frame_count: at.get(0x39),
            frame_period: at.get(0x3a),
            shore_radius: at.get(0x3b),
        }
    }
}
