use openrf_data::math::{Angle, Fix};
use openrf_data::paths;
use openrf_data::program::model::{FaceOrder, RootModel};
use openrf_data::program::sound::SoundId;

use crate::disc;

#[test]
#[ignore = "needs OPENRF_DISC"]
fn the_disc_loads_without_a_warning() {
    let data = disc();
    assert_eq!(data.edition, openrf_data::edition::Edition::european());
    assert_eq!(data.warnings, [""; 0]);
    assert_eq!(&data.program.high_score_key, b"retufire");
}

#[test]
#[ignore = "needs OPENRF_DISC"]
fn terrain() {
    let data = disc();
    let file = data.disc.file(paths::PROGRAM).unwrap().read_all().unwrap();
    assert!(file.windows(960).any(|table| crc32fast::hash(table) == 0x8498_5806), "the tile table is as published");
    let terrain = &data.program.terrain;
    let tile = |number: usize| terrain.tiles[number].map(|tile| [tile.terrain, tile.scenery, tile.team]).unwrap();
    assert_eq!([57, 134, 188, 201, 220].map(tile), [[90, 0, 0], [93, 5, 2], [0, 0, 0], [0, 24, 1], [0, 22, 1]]);
    assert_eq!([0, 18, 19, 20, 21, 52].map(|number| terrain.scenery[number].model), [None; 6]);
    assert!(data.program.part(terrain.scenery[76].model.unwrap()).is_empty());
    assert_eq!([1, 2, 3, 4, 63].map(|number| terrain.scenery[number].ruin), [87, 88, 84, 85, 63]);
    assert_eq!(terrain.scenery.iter().filter(|scenery| scenery.name.ends_with('.')).count(), 2);
}

#[test]
#[ignore = "needs OPENRF_DISC"]
fn models() {
    let program = disc().program;
    let parts = [RootModel::Drone, RootModel::JeepAfloat, RootModel::Helicopter].map(|root| program.root(root));
    let counts = parts.map(|id| program.part(id.unwrap())).map(|part| (part.vertices.len(), part.faces.len()));
    assert_eq!(counts, [(50, 15), (48, 12), (44, 12)]);
    let hull = program.part(program.vehicles.types[0].model.unwrap());
    assert!(matches!(&hull.order, FaceOrder::Ordered { lists, .. } if lists[0] == [0, 4, 2, 3, 5, 1]));
    assert!(program.terrain.scenery.iter().all(|scenery| program.chain(scenery.model).count() <= 3));
}

#[test]
#[ignore = "needs OPENRF_DISC"]
fn camera() {
    let rates = disc().program.camera;
    let rates = [rates.position, rates.height, rates.pitch].map(|it| [it.acceleration.0, it.braking.0, it.top_speed.0]);
    assert_eq!(rates, [[0x1999, 0xccc, 0x4_0000], [0x1999, 0xccc, 0x3_0000], [0xa3d, 0x28f, 0x1_0000]]);
}

#[test]
#[ignore = "needs OPENRF_DISC"]
fn vehicles() {
    let vehicles = disc().program.vehicles;
    let types = vehicles.types.each_ref();
    assert_eq!(types.map(|it| it.hit_points), [22, 1, 26, 15].map(Fix::from_int));
    assert_eq!(types.map(|it| it.top_speed), [0x10ccc, 0x16666, 0xb851, 0x1cccc].map(Fix));
    assert_eq!(types.map(|it| it.fuel.capacity), [400, 500, 320, 400]);
    assert_eq!(types.map(|it| it.weapons[0].gauge.capacity), [150, 16, 100, 100]);
    assert_eq!(types.map(|it| it.launch_script.len()), [8, 6, 6, 8]);
    assert_eq!(types.map(|it| it.music_track), [0, 4, 6, 8].map(Some));
    assert_eq!(types.map(|it| (it.instrument.width, it.instrument.height)), [(32, 32), (16, 16), (39, 34), (32, 32)]);
    assert_eq!((vehicles.idle_limit, vehicles.roll_off_time), (360, 15));
}

#[test]
#[ignore = "needs OPENRF_DISC"]
fn weapons_and_enemies() {
    let program = disc().program;
    let (effects, enemies) = (program.effects, program.enemies);
    assert_eq!(effects.projectiles.map(|shot| shot.life), [80, 100, 90, 90, 150, 90, 100, 80, 90, 90, 90, 90]);
    assert_eq!((effects.gravity, effects.fall_limit), (Fix(0x51e), Fix(-0x10000)));
    assert_eq!((effects.homing_turn_rate, effects.homing_pitch_rate), (Angle(0x6666), Angle(0x3333)));
    assert_eq!(enemies.drones_by_difficulty, [0, 0, 0, 1, 1, 2, 2, 3, 3]);
    assert_eq!(enemies.soldier.grenade_counts, [0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4]);
    assert_eq!((enemies.drone.inertia, enemies.drone.maximum_range), (Fix(0x3d7), Fix(0x50_0000)));
}

#[test]
#[ignore = "needs OPENRF_DISC"]
fn sounds_and_victory() {
    let program = disc().program;
    assert_eq!(program.sounds.script, (4..44).map(|event| Some(SoundId(event))).collect::<Vec<_>>());
    assert_eq!(program.sounds.tracks[9].group, (8, 3));
    assert_eq!(program.victory.movies, ["WIN1", "WIN2", "WIN3", "WIN"].map(|name| format!("TITLE/{name}.STM")));
    assert_eq!(program.victory.movie_by_difficulty, [0, 1, 1, 1, 1, 2, 2, 2, 3]);
}
