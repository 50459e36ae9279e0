//! Floors as a real camera sees them.

use openrf_data::{Cel, GameData, Players};
use openrf_scene::{Scene, Viewport};
use openrf_sim::bunker::Mode;
use openrf_sim::camera::CameraPose;
use openrf_sim::world::CellId;
use openrf_sim::{Team, World};

use super::*;
use crate::{Canvas, IndexedFrame, Rect, fixtures};

/// What the first view sees of a map whose every cell has the terrain of its number.
fn first_view(players: Players, focus: Vec3, height: i32) -> (DrawList, Rect) {
    let mut world = World { players, ..World::default() };
    let mut scene = Scene::default();
    CellId::all().for_each(|cell| world.grid[cell].set_terrain((cell.column() + cell.row()) as u8));
    let army = &mut world.armies[0];
    *army.screen.mode_mut() = Mode::Playing;
    army.camera.snap(CameraPose::over(focus, Fix::from_int(height)));
    scene.build(&GameData::default(), &world);
    (scene.draw_list(Team::FIRST).unwrap().clone(), Viewport::original(players, Team::FIRST).into())
}

#[test]
fn the_corners_of_the_tiles_round_a_pad() {
    let bench = Bench { list: first_view(Players::One, Vec3::pixels(2160, 2160, 0), 0).0, ..Bench::new() };
    let tiles = bench.commands(Scale::X2);
    let pad = bench.list.floor[..67 - 60].iter().map(|row| row.tiles as usize).sum::<usize>() + 67 - 62;
    let [first, pad] = [0, pad].map(|tile| (tiles[tile].cel, tiles[tile].corners.map(|at| (at.x.0, at.y.0))));
    assert_eq!(
        first,
        (59 + 60, [(-0x7_0000, -0x1_9dd8), (0xd_0000, -0x1_9dd8), (0x4_0000, 0x5_7160), (-0x10_8000, 0x5_7160)])
    );
    assert_eq!(
        pad,
        (6, [(0x90_8000, 0x49_cd5c), (0xb0_0000, 0x49_cd5c), (0xb1_8000, 0x5c_dd40), (0x8e_8000, 0x5c_dd40)])
    );
}

/// That includes terrains past the last floor tile, which show whatever cel has their number.
#[test]
fn the_floor_leaves_no_gap_at_any_scale() {
    let tile = Cel { flags: Cel::OPAQUE, width: 32, height: 32, data: &[1; 32 * 32], ..Cel::default() };
    let art = fixtures::art(&[tile; 128]);
    let tables = fixtures::scrambled_tables();
    let program = Program::default();
    for (step, height) in (0..96).zip([0, 70, -150].into_iter().cycle()) {
        let players = if step % 2 == 0 { Players::One } else { Players::Two };
        let (list, area) = first_view(players, Vec3::pixels(43 * step, 4096 - 45 * step, 0), height);
        for scale in Scale::ALL {
            let mut frame = IndexedFrame::new(scale);
            let mut canvas = Canvas::new(&mut frame, area, &art, &tables);
            world_commands(&program, &list, scale, &mut |command| canvas.world(command));
            let (columns, rows) = area.pixels(scale);
            // At 640x480 the original can leave the last row of a view of odd height.
            let rows = frame
                .pixels()
                .chunks(frame.width())
                .take(rows.end - usize::from(scale == Scale::X2) * (step as usize % 2));
            let gaps: Vec<_> = rows
                .enumerate()
                .filter_map(|(y, row)| Some((row[columns.clone()].iter().position(|&pixel| pixel == 0)?, y)))
                .collect();
            assert_eq!(gaps, [], "step {step} at {scale:?}");
        }
    }
}
