//! The flag, the camera, what a team starts with, and how a victory is shown.

use super::parts;
use super::shapes::{SCENERY, SHOTS, VEHICLES, slab};
use crate::master::program::{ProgramWriter, record};
use crate::models::objects::fittings;

pub fn write(program: &mut ProgramWriter) {
    let flag = [slab([-3.0, -4.0, 5.0, 4.0], 8.0).layers(SCENERY, VEHICLES | SHOTS)];
    parts::write(program, Some("model_flag_standing"), fittings::standing_flag(), &flag);
    parts::write(program, Some("model_flag_carried"), fittings::carried_flag(), &flag);
    program.root("flag_carry_offset", [3.75, 6.75, -2.0]);

    // Acceleration, braking and top speed: of the position, of the height and of the pitch.
    program.root("camera_rates", [[0x1999, 0xccc, 0x40000], [0x1999, 0xccc, 0x30000], [0xa3d, 0x28f, 0x10000]]);

    let (stock, mines) = ([3_u8, 8, 3, 3], 30_u32);
    program.root("loadout", record![[0_u8; 12], stock, mines]);
    // The same key as the retail program's, so that one save file serves both games.
    program.root("high_score_key", *b"retufire");

    for (root, names) in [
        ("victory_movie_names", ["WIN.STM"; 4]),
        ("victory_banner_names", ["BANBL.BMP", "BANGL.BMP", "BANBH.BMP", "BANGH.BMP"]),
    ] {
        let names = names.map(|name| program.string(&format!("TITLE\\{name}")));
        program.root(root, names);
    }
    program.root("victory_movie_by_difficulty", [0, 1, 1, 1, 1, 2, 2, 2, 3, 3]);
    let centred = -1;
    program.root("victory_banner_positions", [[centred, 180]; 4]);
}
