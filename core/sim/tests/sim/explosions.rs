//! Explosions, and each opcode of their scripts.

use openrf_data::program::effect::{Explosion, Label};
use openrf_sim::weapon::explosion;
use openrf_sim::weapon::impact::Surface;

use crate::staging::*;

const SCRIPTED: Blast = Blast::Root(RootExplosion::Sunk);
const END: i8 = 0;
const YIELD: i8 = 1;
const WAIT: i8 = 2;
const SOUND: i8 = 3;
const COLLAPSE: i8 = 4;
const REPLACE: i8 = 5;
const FLASH: i8 = 6;
const PLAIN: i8 = 7;
const SET_FRAME: i8 = 8;
const MAYBE_SKIP: i8 = 9;
const BRANCH: i8 = 10;
const DELETE: i8 = 11;
const MODEL: i8 = 12;
const BOX: i8 = 13;
const BOX_SIZE: i8 = 14;
const NOTHING: i8 = 15;
const DETACH: i8 = 16;
const SHATTER: i8 = 17;
const WRECK_SCENERY: i8 = 18;
const WRECK_TERRAIN: i8 = 19;
const PICK_ONE: i8 = 20;
const COLLAPSE_LATER: i8 = 21;
const SET_TEAM: i8 = 22;
const FOLDING_SET: i8 = 4;

fn bytes(script: &[i8]) -> Vec<u8> {
    script.iter().map(|byte| byte.cast_unsigned()).collect()
}

fn descriptor(battle: &mut Battle) -> &mut Explosion {
    &mut battle.program_mut().effects.explosions[usize::from(SCRIPTED.id(program()).unwrap().0)]
}

/// An explosion of a hundred frames, one and a quarter to the tick, that is destroying the scenery in the middle.
fn start(battle: &mut Battle, script: &[i8]) -> Slot {
    let descriptor = descriptor(battle);
    descriptor.script = bytes(script);
    descriptor.length = Fix::from_int(100);
    descriptor.rate = Fix(0x1_4000);
    let slot = explosion::explode(&mut battle.cx(), SCRIPTED, Team::SECOND, MIDDLE).unwrap();
    *state!(mut battle, slot, Explosion).cell_mut() = Some(HERE);
    slot
}

fn run(battle: &mut Battle, script: &[i8]) -> Slot {
    let slot = start(battle, script);
    battle.wait(1);
    slot
}

/// By their numbers in scripts.
fn sounds(battle: &Battle) -> Vec<usize> {
    (0..40).filter(|&number| battle.hears(program().sounds.script[number].unwrap())).collect()
}

/// The sounds of a script's first update.
fn sounds_of(seed: u32, script: &[i8]) -> Vec<usize> {
    let mut battle = watched_stage();
    battle.seed(seed);
    run(&mut battle, script);
    sounds(&battle)
}

#[test]
fn a_wall_flashes_falls_and_breaks_its_neighbours() {
    let mut battle = watched_stage();
    for row in 61..=63 {
        battle.place(NORTH_SOUTH_WALL, cell(62, row), Team::SECOND);
    }
    battle.batter(HERE, 5);
    let blast = every!(battle, Explosion)[0];
    let flashes = |battle: &Battle| battle.world.pool.model(blast) == Model::Root(RootModel::GroundFlash1);
    assert_eq!(battle.steps_when(40, flashes), [9]);
    assert_eq!(battle.wait_until(1, |battle| battle.world.grid[HERE].scenery() == 0), 1);
    assert_eq!([61, 63].map(|row| battle.world.grid[cell(62, row)].scenery()), [58, 57]);
    assert_eq!(battle.outlive(blast), 105 - 41);
}

#[test]
fn an_explosion_lasts_its_length_even_if_that_is_one_frame() {
    const TENT: u8 = 47;
    for (blast, updates) in [(Blast::Root(RootExplosion::SmallDust), 69), (Blast::Scenery(TENT), 2)] {
        let mut battle = watched_stage();
        let slot = explosion::explode(&mut battle.cx(), blast, Team::FIRST, MIDDLE).unwrap();
        assert_eq!(battle.outlive(slot), updates);
    }
}

#[test]
fn a_script_yields_waits_and_ends() {
    let mut battle = watched_stage();
    start(&mut battle, &[SOUND, 1, YIELD, NOTHING, SOUND, SOUND, SOUND, 2, WAIT, 6, SOUND, 3, END, SOUND, 4]);
    for expected in [&[1][..], &[2], &[], &[], &[3], &[]] {
        battle.wait(1);
        assert_eq!(sounds(&battle), expected);
    }
}

/// The sounds of the next six updates, when the script is replaced after its first.
fn sounds_after_edit(old: &[i8], new: &[i8]) -> Vec<usize> {
    let mut battle = watched_stage();
    run(&mut battle, old);
    descriptor(&mut battle).script = bytes(new);
    let mut heard = Vec::new();
    for _ in 0..6 {
        battle.wait(1);
        heard.extend(sounds(&battle));
    }
    heard
}

#[test]
fn an_edited_script_goes_on_from_the_same_pause() {
    let new = [SOUND, 1, SOUND, SOUND, WAIT, 4, SOUND, 2, YIELD, SOUND, 4];
    assert_eq!(sounds_after_edit(&[WAIT, 6, SOUND, 9], &new), [2, 4]);
    assert_eq!(sounds_after_edit(&[WAIT, 0, YIELD, SOUND, 9], &new), [4]);
    assert_eq!(sounds_after_edit(&[WAIT, 0, WAIT, 0, WAIT, 6], &new), [0; 0], "it has no third pause");
    assert_eq!(sounds_after_edit(&[NOTHING, 0, 0], &new), [0; 0], "it had ended");
}

#[test]
fn a_pause_inside_a_damage_box_holds_only_for_the_same_script() {
    let script = |sound| [MAYBE_SKIP, 1, 1, 1, BOX, 0, 0, 0, 0, 0, YIELD, SOUND, sound];
    assert_eq!(sounds_after_edit(&script(5), &script(5)), [5]);
    assert_eq!(sounds_after_edit(&script(5), &script(6)), [0; 0]);
}

#[test]
fn an_offset_inside_an_instruction_stands_for_the_next_pause() {
    let edited =
        Explosion { script: bytes(&[SOUND, SOUND, SOUND, SOUND, WAIT, 4, SOUND, SOUND]), ..Explosion::default() };
    let at = |offset| explosion::Place::at(&edited, None, offset);
    assert_eq!([at(1), at(3), at(7), at(99)], [at(4), at(4), at(8), at(8)]);
    assert!(at(2) != at(4) && at(4) != at(8));
}

#[test]
fn an_unknown_opcode_ends_a_script_and_an_unknown_sound_is_silent() {
    assert_eq!(sounds_of(1, &[SOUND, 40, SOUND, -1, SOUND, 39, 23, SOUND, 1]), [39]);
}

#[test]
fn setting_the_frame_keeps_its_fraction() {
    let mut battle = watched_stage();
    let slot = run(&mut battle, &[YIELD, SET_FRAME, 50]);
    battle.wait(1);
    assert_eq!(state!(battle, slot, Explosion).progress(), Fix(0x32_4000));
}

#[test]
fn a_deleted_explosion_finishes_its_update() {
    let mut battle = watched_stage();
    run(&mut battle, &[DELETE, SOUND, 2]);
    assert_eq!((sounds(&battle), battle.blasts()), (vec![2], vec![]));
}

#[test]
fn skipping_depends_on_a_draw_and_stops_at_an_end() {
    assert_eq!(sounds_of(1, &[MAYBE_SKIP, 2, 1, 4, SOUND, 1, YIELD, SOUND, 2]), [2]);
    assert_eq!(sounds_of(1, &[MAYBE_SKIP, 2, 0, 4, SOUND, 1, YIELD, SOUND, 2]), [1]);
    assert!(sounds_of(1, &[MAYBE_SKIP, 1, 1, 4, END, SOUND, 2]).is_empty());
}

#[test]
fn a_skipped_box_leaves_its_last_operand_to_be_run() {
    assert_eq!(sounds_of(1, &[MAYBE_SKIP, 1, 1, 1, BOX, 0, 0, 0, 0, 0, SOUND, 2]), [2]);
}

#[test]
fn a_skipped_choice_takes_its_alternatives_along() {
    assert_eq!(sounds_of(1, &[MAYBE_SKIP, 1, 1, 1, PICK_ONE, 2, SOUND, 1, SOUND, 2, SOUND, 3]), [3]);
}

#[test]
fn a_choice_loses_the_instruction_after_it() {
    let script = [PICK_ONE, 2, SOUND, 1, SOUND, 2, SOUND, 3, SOUND, 4];
    assert_eq!([1, 6000].map(|seed| sounds_of(seed, &script)), [[1, 4], [2, 4]]);
    assert_eq!(sounds_of(1, &[PICK_ONE, 1, WAIT, 90, SOUND, 3, SOUND, 4]), [4]);
    assert_eq!(sounds_of(1, &[PICK_ONE, 1, YIELD, SOUND, 3, SOUND, 4]), [4]);
    assert_eq!(sounds_of(1, &[PICK_ONE, 1, SOUND, 1, END, SOUND, 4]), [1]);
}

#[test]
fn a_hit_on_an_object_makes_one_of_four_sounds() {
    let mut battle = watched_stage();
    let mut heard = [(); 16].map(|()| {
        explosion::explode(&mut battle.cx(), Blast::LightImpact(Surface::Object), Team::FIRST, MIDDLE);
        battle.wait(1);
        sounds(&battle)
    });
    heard.sort();
    assert!(heard.chunk_by(Vec::eq).map(|same| &same[0]).eq(&[[30], [31], [32], [33]]), "{heard:?}");
}

#[test]
fn only_an_even_slot_branches_and_a_circle_of_branches_gives_way() {
    let mut battle = watched_stage();
    let labels = &mut descriptor(&mut battle).labels;
    labels.insert(-1, Label { script: bytes(&[SOUND, 2, YIELD, BRANCH, 0]), ..Label::default() });
    labels.insert(0, Label { script: bytes(&[MAYBE_SKIP, 0, 0, 0, BRANCH, 0]), ..Label::default() });
    for heard in [[1], [2]] {
        run(&mut battle, &[BRANCH, -1, SOUND, 1]);
        assert_eq!(sounds(&battle), heard);
    }
    battle.wait(1);
    assert_eq!(battle.draws_made(), 128);
}

#[test]
fn a_script_changes_the_model_but_names_none_once_it_has_a_box() {
    let mut battle = watched_stage();
    let script =
        [FLASH, 0, YIELD, FLASH, 2, YIELD, PLAIN, YIELD, MODEL, 0, YIELD, BOX, 0, 0, 0, 0, 0, 0, MODEL, 0, YIELD];
    let slot = start(&mut battle, &script);
    let plain = Model::Root(RootModel::Explosion);
    for model in [Model::Root(RootModel::GroundFlash0), Model::None, plain, Model::Label(SCRIPTED, 0), plain] {
        battle.wait(1);
        assert_eq!(battle.world.pool.model(slot), model);
    }
}

#[test]
fn a_box_damages_in_each_update_what_its_size_reaches() {
    let mut battle = watched_stage();
    let east = cell(63, 62);
    battle.place(NORTH_SOUTH_WALL, east, Team::FIRST);
    start(&mut battle, &[BOX_SIZE, 30, YIELD, BOX, 0, 4, 20, 20, 0x43, 2, YIELD, FLASH, 9, BOX_SIZE, 30]);
    for points in [5, 5, 3, 1, 0] {
        battle.wait(1);
        assert_eq!(battle.world.grid[east].hit_points(), points);
    }
}

#[test]
fn a_flash_follows_the_turret_until_it_detaches() {
    let mut battle = watched_stage();
    let tank = battle.station(Team::FIRST, VehicleKind::Tank, near(0, 200, 0));
    *battle.world.army_mut(Team::FIRST).vehicle_state.gun_mut().turret_mut() = Angle::EAST;
    let slot = start(&mut battle, &[YIELD, DETACH]);
    battle.world.pool.set_parent(slot, Some(tank));
    battle.tick(slot);
    battle.put(tank, near(0, 300, 0));
    battle.tick(slot);
    assert_eq!((battle.position(slot), battle.body(slot).heading), (near(0, 200, 0), Angle::EAST));
}

#[test]
fn without_a_cell_nothing_is_demolished() {
    let mut battle = watched_stage();
    battle.place(HOUSE, HERE, Team::FIRST);
    let slot = start(&mut battle, &[SHATTER, FOLDING_SET, COLLAPSE_LATER, 1, COLLAPSE, SOUND, 1]);
    *state!(mut battle, slot, Explosion).cell_mut() = None;
    battle.wait(1);
    assert_eq!((battle.world.grid[HERE].scenery(), every!(battle, Debris), sounds(&battle)), (HOUSE, vec![], vec![1]));
}

#[test]
fn neighbours_go_by_the_sign_of_the_row_and_wrap_at_the_sides() {
    let mut battle = watched_stage();
    let south = cell(62, 63);
    let wrapped = cell(0, 63);
    let other = cell(61, 62);
    [south, wrapped, other].into_iter().for_each(|cell| battle.place(EAST_WEST_WALL, cell, Team::SECOND));
    run(&mut battle, &[REPLACE, 0, 9, 46, 54, REPLACE, 66, 0, 46, 55, REPLACE, -1, 0, 45, 56]);
    let found = [south, wrapped, other].map(|cell| (battle.world.grid[cell].scenery(), battle.world.grid[cell].team()));
    assert_eq!(found, [54, 55, 46].map(|scenery| (scenery, Team::SECOND)));
}

#[test]
fn neighbours_are_wrecked_by_their_scenery_or_their_terrain() {
    let mut battle = watched_stage();
    let sides = [cell(61, 62), cell(63, 62), cell(62, 61), cell(62, 63)];
    sides.into_iter().for_each(|cell| battle.place(EAST_WEST_WALL, cell, Team::SECOND));
    let by_scenery = [WRECK_SCENERY, -1, 0, 46, WRECK_SCENERY, 1, 0, 99];
    run(&mut battle, &[by_scenery, [WRECK_TERRAIN, 0, -1, 46, WRECK_TERRAIN, 0, 1, 99]].concat());
    assert_eq!(sides.map(|cell| battle.world.grid[cell].hit_points()), [0, 5, 5, 0]);
}

#[test]
fn scenery_can_be_cleared_at_once_and_leave_its_ruin_later() {
    let mut battle = watched_stage();
    battle.place(HOUSE, HERE, Team::FIRST);
    run(&mut battle, &[SET_TEAM, 24, 7, SET_TEAM, 25, 1, COLLAPSE_LATER, 10, DELETE]);
    assert_eq!((battle.world.grid[HERE].scenery(), battle.world.grid[HERE].hit_points()), (0, 5));
    assert_eq!(battle.wait_until(20, |battle| battle.world.grid[HERE].scenery() == number::RUBBLE), 10);
    assert_eq!(battle.world.grid[HERE].team(), Team(3));
}

#[test]
fn shattering_takes_the_cells_model_or_a_labels() {
    let model = program().scenery(BUSH).model;
    let faces = program().chain(model).flat_map(|(_, part)| &part.faces).filter(|face| face.debris_class > 0).count();
    assert!(faces > 0);
    for (scenery, operand, pieces) in
        [(BUSH, FOLDING_SET, faces), (0, FOLDING_SET, 0), (BUSH, 10, 0), (0, -1, faces), (0, -2, 0)]
    {
        let mut battle = watched_stage();
        battle.place(scenery, HERE, Team::NEUTRAL);
        let labels = &mut descriptor(&mut battle).labels;
        labels.insert(0, Label { model, ..Label::default() });
        labels.insert(1, Label { model, debris_set: Some(FOLDING_SET.cast_unsigned()), ..Label::default() });
        run(&mut battle, &[SHATTER, operand]);
        assert_eq!(every!(battle, Debris).len(), pieces, "scenery {scenery}, operand {operand}");
    }
}
