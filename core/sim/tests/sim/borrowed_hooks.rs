//! Vehicles to which a disc gives the hooks of another kind.

use openrf_audio::Surroundings;
use openrf_sim::vehicle::{CRUISING_HEIGHT, Phase};
use openrf_sim::view::Rig;

use crate::fixture::*;

/// A vehicle of one kind, just spawned, with the phases, the mover and the buttons of another.
fn borrowing(kind: VehicleKind, lender: VehicleKind) -> (Battle, Slot) {
    let mut battle = Battle::field();
    let lender = program().vehicle(lender);
    let borrower = &mut battle.program_mut().vehicles.types[kind as usize];
    borrower.first_phase = lender.first_phase;
    borrower.mover = lender.mover;
    borrower.buttons = lender.buttons;
    let slot = battle.spawn(Team::FIRST, kind, cell(64, 64).centre(), Angle::EAST);
    (battle, slot)
}

/// The vehicle's moving parts, as a camera that looks at it sees them.
fn shown_rig(battle: &mut Battle, slot: Slot) -> Rig {
    let position = battle.body(slot).position;
    battle.aim_camera(Team::FIRST, position.on_ground());
    battle.still_view().actors.iter().find_map(|actor| actor.live().copied()).unwrap()
}

#[test]
fn any_vehicle_with_the_tanks_phases_shows_its_turret_turning() {
    for kind in VehicleKind::ALL {
        let (mut battle, slot) = borrowing(kind, VehicleKind::Tank);
        battle.wait_until(100, |battle| battle.vehicle_state().phase() == Some(Phase::Turret));
        battle.hold(InputWord::BUTTON_5, 10);
        assert_eq!(shown_rig(&mut battle, slot).turret_angle(), Angle(0x4ccc) * 10, "{kind:?}");
    }
}

#[test]
fn any_vehicle_with_the_helicopters_phases_takes_off_and_shows_its_rotor_at_speed() {
    for kind in VehicleKind::ALL {
        let (mut battle, slot) = borrowing(kind, VehicleKind::Helicopter);
        battle.wait_until(1000, |battle| battle.body(slot).position.z == CRUISING_HEIGHT);
        let rig = shown_rig(&mut battle, slot);
        assert_eq!((rig.spin_up(), rig.rotor_speed()), (Fix::ONE, Fix::from_int(4)), "{kind:?}");
        assert_eq!(rig.rotor_angle(), battle.vehicle_state().flight().rotor_angle(), "{kind:?}");
    }
}

#[test]
fn the_rotors_pitch_hook_hears_a_jeeps_boat_switch() {
    let mut battle = Battle::field();
    let slot = battle.spawn(Team::FIRST, VehicleKind::Jeep, cell(64, 64).centre(), Angle::EAST);
    for (floats, heard) in [(false, Fix::ZERO), (true, Fix::ONE)] {
        *battle.vehicle_state_mut().jeep_mut().floats_mut() = floats;
        assert_eq!(battle.world.engine(slot.index() as u16).unwrap().rotor_speed, heard);
    }
}
