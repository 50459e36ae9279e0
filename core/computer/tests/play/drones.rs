//! Meeting a drone.

use openrf_computer::Strength;
use openrf_computer::trial::Trial;
use openrf_data::math::Fix;
use openrf_data::program::vehicle::VehicleKind;
use openrf_sim::Team;
use openrf_sim::enemy::drone;
use openrf_sim::world::ObjectId;

use crate::{JEEPS_ONLY, TANKS_ONLY, drives, position, start_as, until};

/// A vehicle so many pixels into a long drive, and a drone that has just been sent against it.
fn ambush(strength: Strength, stock: &str, kind: VehicleKind, pixels: i32) -> (Trial<'static>, Option<ObjectId>) {
    let margin = format!("\n{}", ".".repeat(90)).repeat(6);
    let plain = format!("{margin}\n..h{}F..{margin}", ".".repeat(84));
    let mut trial = start_as(strength, &format!("{stock}difficulty: 6\n"), &plain);
    let pad = trial.world.army(Team::FIRST).pad.cell.centre();
    until(&mut trial, |trial| drives(trial, kind) && position(trial).distance(pad) > Fix::from_int(pixels));
    let vehicle = trial.world.vehicle_of(Team::FIRST).unwrap();
    let drone = drone::send(&mut trial.sim().context(), vehicle).unwrap();
    let id = trial.world.pool[drone].id;
    (trial, Some(id))
}

#[test]
fn each_fighter_shoots_it_down() {
    let fighters = [
        (TANKS_ONLY, VehicleKind::Tank),
        ("tanks: 0\nhelicopters: 0\n", VehicleKind::Msv),
        ("tanks: 0\nmsvs: 0\n", VehicleKind::Helicopter),
    ];
    for (stock, kind) in fighters {
        for (strength, pixels) in Strength::ALL.into_iter().zip([300, 500, 700]) {
            let (mut trial, drone) = ambush(strength, stock, kind, pixels);
            let vehicle = trial.world.army(Team::FIRST).vehicle;
            until(&mut trial, |trial| trial.world.pool.find(drone).is_none());
            // A drone leaves by itself only once its target has gone.
            assert_eq!(trial.world.army(Team::FIRST).vehicle, vehicle, "{strength:?} in {kind:?}");
            assert!(drives(&trial, kind), "{strength:?} in {kind:?}");
        }
    }
}

#[test]
fn a_jeep_runs_for_the_bunker() {
    for strength in Strength::ALL {
        let (mut trial, _) = ambush(strength, JEEPS_ONLY, VehicleKind::Jeep, 600);
        let sent = trial.world.now;
        until(&mut trial, |trial| trial.world.vehicle_of(Team::FIRST).is_none());
        let army = trial.world.army(Team::FIRST);
        assert!(army.stock == army.starting_stock && trial.world.now - sent < 1000, "{strength:?}");
    }
}
