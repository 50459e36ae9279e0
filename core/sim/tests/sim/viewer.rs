//! The map viewer's world.

use openrf_sim::World;
use openrf_sim::scenery::terrain::DEEP_WATER;

use crate::fixture::*;

fn viewing(text: &str) -> Battle {
    let mut battle = Battle::field();
    battle.world.open_viewer(program(), Some(&map(text)));
    battle
}

fn focus(world: &World) -> (i32, i32) {
    let camera = &world.army(Team::FIRST).camera;
    (camera.pose().x.int(), camera.pose().y.int())
}

#[test]
fn it_opens_on_the_first_pad_without_touching_the_generator() {
    let battle = viewing("map:\n......\n.h.h..\n...FT.\n......\n");
    let pad = battle.world.army(Team::FIRST).pads[0].centre();
    assert_eq!(focus(&battle.world), (pad.x.int(), pad.y.int()));
    assert_eq!(battle.world.carry_over, Battle::field().world.carry_over);
    assert_eq!([cell(0, 0), cell(127, 127)].map(|cell| battle.world.grid[cell].terrain()), [DEEP_WATER; 2]);
    assert_eq!(battle.world.validate(), Ok(()));
    assert!(!battle.still_view().items.is_empty());
}

#[test]
fn a_map_that_cannot_be_read_is_bare_ground() {
    let mut battle = Battle::field();
    battle.world.open_viewer(program(), None);
    assert_eq!(focus(&battle.world), (2064, 2064));
    let list = battle.still_view();
    assert!(list.items.is_empty() && list.tiles.len() > 100 && list.tiles.iter().all(|&tile| tile == Some(0)));
}

#[test]
fn the_point_moves_4_or_12_pixels_a_tick_and_may_leave_the_map() {
    let mut world = World::default();
    world.open_viewer(program(), None);
    let mut hold = |word, fast, ticks| (0..ticks).for_each(|_| world.step_viewer(program(), word, fast));
    hold(InputWord::DOWN, false, 11);
    hold(InputWord::LEFT, true, 200);
    hold(InputWord::NONE, false, 1000);
    assert_eq!(focus(&world), (2064 - 2400, 2064 + 40));
}
