//! The original's close camera must show every gun that the reference port's would have shown.

use openrf_computer::Strength;
use openrf_computer::trial::Trial;
use openrf_data::math::{Fix, Vec3};
use openrf_data::program::vehicle::VehicleKind;
use openrf_data::{GameData, Map, Program};
use openrf_sim::camera::{Camera, DRIVING_PITCH, FLYING_HEIGHT, Target};
use openrf_sim::view::Perspective;
use openrf_sim::world::{Kind, Slot};
use openrf_sim::{Team, Tick, World};

/// A gun whose middle is this far out of the picture still reaches into it.
const GUN_RADIUS: i32 = 8;

/// The reference port's camera, following a battle that is played under the original's rules.
struct ReferenceCamera {
    camera: Camera,
    /// When the other team's flag appeared near enough for a glance, or long ago if it appeared farther off.
    glance: Option<Tick>,
}

impl ReferenceCamera {
    fn follow(&mut self, world: &World, program: &Program, team: Team) {
        let above = |slot: Slot, height| {
            let point = world.pool[slot].position + Vec3::pixels(0, 0, 10);
            Target { point, height, pitch: DRIVING_PITCH }
        };
        let (vehicle, flag) = (world.vehicle_of(team), world.flag_of(team.other()));
        self.glance = flag.map(|flag| {
            let distance = |vehicle: Slot| world.pool[vehicle].position.distance(world.pool[flag].position);
            let is_near = vehicle.is_some_and(|vehicle| distance(vehicle) < Fix::from_int(320));
            self.glance.unwrap_or(if is_near { world.now } else { Tick(-1000) })
        });
        let target = match (flag.filter(|_| self.glance.is_some_and(|since| world.now < since + 119)), vehicle) {
            (Some(flag), _) => above(flag, Fix::from_int(-150)),
            (_, Some(slot)) if world.vehicle_kind(slot) == Some(VehicleKind::Helicopter) => above(slot, FLYING_HEIGHT),
            (_, Some(slot)) => above(slot, Fix::ZERO),
            (None, None) => self.camera.home_target(),
        };
        self.camera.move_towards(target, &program.camera, world.dt);
    }
}

/// The guns that have fired any of the `newer` objects at the team's vehicle.
fn attackers(world: &World, program: &Program, team: Team, newer: &[Slot]) -> Vec<Slot> {
    let Some(vehicle) = world.vehicle_of(team) else { return Vec::new() };
    let shots = newer.iter().filter(|&&slot| matches!(world.pool.kind(slot), Kind::Shot(_) | Kind::Grenade(_)));
    // The other player is firing at something else if the shot cannot carry this far.
    let carries = |slot: Slot| match world.pool.kind(slot) {
        Kind::Shot(shot) => {
            let (body, life) = (&world.pool[slot], i32::from(shot.spec(program).life));
            body.position.distance(world.pool[vehicle].position) < body.speed * life + Fix::from_int(32)
        }
        _ => true,
    };
    let is_after_it = |gun: Slot, shot| {
        world.pool[gun].parent() == Some(vehicle) || world.vehicle_kind(gun).is_some() && carries(shot)
    };
    let guns = shots.filter_map(|&shot| world.pool[shot].parent().filter(|&gun| is_after_it(gun, shot)));
    guns.filter(|&gun| world.pool[gun].team != team).collect()
}

#[test]
fn no_gun_that_the_reference_would_show_fires_from_outside_the_picture() {
    let program = openrf_data::import::import(&openrf_builtin::program()).unwrap().program;
    let data = GameData { program, ..GameData::default() };
    let (mut shown, mut hidden) = (0, Vec::new());
    for (path, file) in openrf_builtin::campaign::files() {
        let map = Map::parse(&file).unwrap();
        // A recruit stops and dawdles, which brings the camera close.
        let mut trial = Trial::start(&data, &map, [Strength::Recruit, Strength::Soldier], 0).unwrap();
        let mut references =
            Team::BOTH.map(|team| ReferenceCamera { camera: trial.world.army(team).camera, glance: None });
        while trial.world.outcome.is_none() && trial.world.now < Tick(25_000) {
            let older: Vec<_> = trial.world.pool.live().map(|slot| trial.world.pool[slot].id).collect();
            trial.step();
            let world = &trial.world;
            let newer: Vec<_> = world.pool.live().filter(|&slot| !older.contains(&world.pool[slot].id)).collect();
            for (team, reference) in world.playing_teams().zip(&mut references) {
                reference.follow(world, &data.program, team);
                for gun in attackers(world, &data.program, team, &newer) {
                    let shows = |camera: &Camera, margin| {
                        Perspective::new(camera.pose(), world.waking_field(team))
                            .is_near(world.pool[gun].position, margin)
                    };
                    if shows(&reference.camera, 0) {
                        shown += 1;
                        if !shows(&world.army(team).camera, GUN_RADIUS) {
                            let (now, kind, pose) = (world.now, world.pool.kind(gun), world.army(team).camera.pose());
                            hidden.push(format!("{path} at {now:?}: {kind:?} from {pose:?}"));
                        }
                    }
                }
            }
        }
    }
    assert!(shown > 500 && hidden.is_empty(), "{} of {shown} were hidden: {hidden:#?}", hidden.len());
}
