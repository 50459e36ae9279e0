//! Turrets, the drone, the submarine and soldiers.

use super::parts;
use super::shapes::{AIRSPACE, VEHICLES, post, slab};
use crate::master::program::{ProgramWriter, record};
use crate::models::Face;
use crate::models::objects::enemies;

pub fn write(program: &mut ProgramWriter) {
    program.root("turret_muzzle", [0.0, -15.0, 24.5]);
    program.root("large_turret_muzzle", [0.0, -15.0, 29.5]);
    program.root("submarine_muzzle", [-32.0, 0.0, 0.0]);
    parts::write(program, Some("model_submarine"), enemies::submarine(), &[]);
    write_drone(program);
    write_soldier(program);
}

fn write_drone(program: &mut ProgramWriter) {
    program.root("drones_by_difficulty", [0_u8, 0, 0, 1, 1, 2, 2, 3, 3]);
    program.root("idle_limit", 360);
    let (inertia, acceleration) = (0x3d7, 0x4ccc);
    let (turn_ahead, turn_behind_near, turn_behind_far, far) = (0x6666, 0x3333, 0x10000, 75.0);
    let (roll_gain, pitch_gain, tilt_rate) = (-6.0, -3.5, 0x8000);
    let (gun_rate, gun_limit, reload, range) = (0x4ccc, 0x50000, 10, [32.0, 80.0]);
    let flight = record![
        inertia,
        turn_ahead,
        turn_behind_near,
        turn_behind_far,
        far,
        roll_gain,
        tilt_rate,
        pitch_gain,
        tilt_rate
    ];
    program.root("drone_parameters", record![flight, acceleration, gun_rate, gun_limit, reload, range]);
    program.root("drone_muzzles", [[-8.0, -8.0, 0.0], [8.0, -8.0, 0.0]]);
    program.root("drone_gun_vertices", enemies::DRONE_GUNS);
    program.root("drone_rotor_vertices", enemies::DRONE_ROTOR_VERTICES);

    let body = post(8.0, 0.0).heights(-4.0, 6.0).layers(VEHICLES, VEHICLES | AIRSPACE);
    let keep_apart = post(32.0, 0.0).heights(-4.0, 6.0).layers(AIRSPACE, AIRSPACE).rooted("shape_drone_keep_apart");
    parts::write(program, Some("model_drone"), enemies::drone(), &[body, keep_apart]);
    parts::write(program, Some("model_drone_shadow"), enemies::drone_shadow(), &[]);
}

fn write_soldier(program: &mut ProgramWriter) {
    program.root("soldier_walking_speed", 0x3333);
    program.root("soldier_animation_rate", 0x3333);
    program.root("soldier_grenade_counts", [0_i8, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4]);
    program.root("soldier_minimum_throw", 64.0);
    let side_steps = [[-4, 0], [4, 0], [-4, -3], [4, -3], [0, -3], [-4, 1], [4, 1], [0, 1]];
    program.root("soldier_side_steps", side_steps.map(|[x, y]| [x << 16, y << 16, 0]));

    let soldier = enemies::soldier();
    for (root, team) in [("soldier_faces_team_0", 0), ("soldier_faces_team_1", 1)] {
        let skins = (0..8).flat_map(|facing| enemies::soldier_skins(team, facing).into_iter().zip(&soldier.faces));
        program.root(
            root,
            skins.map(|(skin, &face)| parts::face_record(&Face { skin, ..face }, None)).collect::<Vec<_>>(),
        );
    }
    let body = [slab([-2.0, -1.5, 2.0, 0.05], 2.0)];
    parts::write(program, Some("model_soldier"), soldier, &body);
    parts::write(program, Some("model_soldier_swimming"), enemies::swimmer(), &body);
    parts::write(program, Some("model_soldier_dead"), enemies::fallen_soldier(), &[]);
}
