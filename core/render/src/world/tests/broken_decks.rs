//! A destroyed deck, on tables like the retail ones: it has no model, and there are six parts for its stumps.

use openrf_data::GameData;
use openrf_data::terrain::{
    BRIDGE_EAST, BRIDGE_NORTH, BRIDGE_SOUTH, BRIDGE_WEST, BROKEN_DECK, DECK_EAST_WEST, DECK_NORTH_SOUTH, DEEP_WATER,
};
use openrf_scene::Scene;
use openrf_sim::bunker::Mode;
use openrf_sim::camera::CameraPose;
use openrf_sim::world::CellId;
use openrf_sim::{Team, World};

use super::*;

/// Part k shows this cel plus k.
const FIRST_CEL: i32 = 200;
const POST: u8 = 1;
const POST_CEL: i32 = 300;

/// A cell's terrain and scenery.
type Neighbour = (u8, u8);
const WATER: Neighbour = (DEEP_WATER, 0);
const ACROSS: Neighbour = (DEEP_WATER, DECK_EAST_WEST);
const ALONG: Neighbour = (DEEP_WATER, DECK_NORTH_SOUTH);

/// The cels over the floor, in order, round a destroyed deck with these cells to its west, east, north and south.
fn shown(rules: Rules, neighbours: [Neighbour; 4]) -> Vec<i32> {
    let mut bench = Bench::new();
    let decks = [0, 1, 2, 3, 4, 5].map(|k| Some(bench.add(part(DrawHook::Fixed, 4, FIRST_CEL + k, &[QUAD]))));
    let post = bench.add(part(DrawHook::Fixed, 4, POST_CEL, &[QUAD]));
    bench.program.terrain.broken_decks = decks;
    bench.program.terrain.scenery = vec![Default::default(); 2];
    bench.program.terrain.scenery[usize::from(POST)].model = Some(post);

    let (mut world, gap) = (World { rules, ..World::default() }, CellId::new(60, 60).unwrap());
    world.grid[gap].set_scenery(BROKEN_DECK);
    for ((columns, rows), (terrain, scenery)) in [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().zip(neighbours) {
        let cell = &mut world.grid[gap.offset(columns, rows).unwrap()];
        cell.set_terrain(terrain);
        cell.set_scenery(scenery);
    }
    *world.armies[0].screen.mode_mut() = Mode::Playing;
    world.armies[0].camera.snap(CameraPose::over(gap.centre(), Fix::ZERO));
    let mut scene = Scene::default();
    scene.build(&GameData { program: bench.program.clone(), ..GameData::default() }, &world);
    bench.list = scene.draw_list(Team::FIRST).unwrap().clone();
    bench.commands(Scale::X1)[bench.list.tiles.len()..].iter().map(|command| command.cel).collect()
}

#[test]
fn the_whole_neighbours_choose_the_stumps() {
    let [west, east, north, south] = [BRIDGE_WEST, BRIDGE_EAST, BRIDGE_NORTH, BRIDGE_SOUTH].map(|end| (end, 0));
    let cases = [
        ([ACROSS, WATER, WATER, WATER], 0),
        ([WATER, ACROSS, WATER, WATER], 1),
        ([west, east, WATER, WATER], 2),
        ([WATER, WATER, north, WATER], 3),
        ([WATER, WATER, WATER, south], 4),
        ([WATER, WATER, ALONG, ALONG], 5),
        ([WATER, ACROSS, ALONG, ALONG], 1),
    ];
    for (neighbours, k) in cases {
        assert_eq!(shown(Rules::Original, neighbours), [FIRST_CEL + k], "{neighbours:?}");
        assert_eq!(shown(Rules::Reference, neighbours), [0; 0]);
    }
    let other_bridges = [[ALONG, ALONG, ACROSS, ACROSS], [east, west, south, north]];
    for neighbours in other_bridges.into_iter().chain([[WATER; 4], [(DEEP_WATER, BROKEN_DECK); 4]]) {
        assert_eq!(shown(Rules::Original, neighbours), [0; 0], "{neighbours:?}");
    }
}

#[test]
fn stumps_lie_under_what_stands_behind_them() {
    assert_eq!(shown(Rules::Original, [ACROSS, WATER, (DEEP_WATER, POST), WATER]), [FIRST_CEL, POST_CEL]);
}
