use super::draft::{Draft, IMAGE_END, WILD, counted, counting, model_of};
use crate::math::{Angle, Fix, Vec3};
use crate::program::scenery::{DestroyHook, Tile, TileRole, TouchHook};
use crate::program::shape::{Bounds, Form, Service};

const TRIANGLE: [[i32; 2]; 3] = [[0, 0], [4, 0], [0, 4]];

#[test]
fn tiles_are_kept_as_stored() {
    let mut draft = Draft::new();
    draft.set_bytes(draft.root("tile_types"), &[255, 1, 0, 0, 91, 0, 1, 1, 127, 200, 2, 2]);
    let pad = Tile { terrain: 91, scenery: 0, team: 1, role: Some(TileRole::HomePad) };
    let odd = Tile { terrain: 127, scenery: 200, team: 2, role: Some(TileRole::FlagSite) };
    assert_eq!(draft.clean().terrain.tiles[..4], [None, Some(pad), Some(odd), Some(Tile::default())]);
}

#[test]
fn scenery_flags_are_spelt_out() {
    let mut draft = Draft::new();
    for (number, flags) in (1..).zip([0x84_8001, 0x10_0000, 0x02_0006, 2, 8, 0x18]) {
        draft.set(draft.scenery(number) + 0x0c, &[flags]);
    }
    let scenery = &draft.clean().terrain.scenery[1..7];
    assert!(scenery.iter().map(|entry| entry.occupants).eq([4, 1, -2, 0, 0, 0]));
    assert!(scenery.iter().map(|entry| entry.ruin_variants).eq([1, 1, 4, 2, 1, 1]));
    assert!(scenery.iter().map(|entry| entry.ground_by_team).eq([false, false, false, false, true, false]));
    assert!(scenery[0].is_prison && !scenery[1].is_prison && scenery[5].explodes_at_model_offset);
}

#[test]
fn scenery_may_lack_a_model_be_its_own_ruin_and_name_a_needless_explosion() {
    let mut draft = Draft::new();
    let (name, touch) = (draft.add_bytes(b"Ruin\xe9.\0"), draft.hook("touch_flag_ruin"));
    let (destroy, explosion) = (draft.hook("destroy_tower"), draft.root("explosion_small_dust"));
    draft.set(draft.scenery(63), &[WILD, name, 0, 0, 111, touch, WILD, destroy, 5, 6, 0, explosion, 0x3f07, 0x67_00cc]);
    draft.set(draft.scenery(64) + 0x10, &[0x05ff]);
    let program = draft.clean();
    let (ruin, other) = (program.scenery(63), program.scenery(64));
    assert_eq!((&*ruin.name, ruin.model, ruin.ground, ruin.strength), ("Ruiné.", None, Some(111), 0));
    assert_eq!((ruin.touch, ruin.destroy), (Some(TouchHook::FlagRuin), DestroyHook::Tower));
    assert_eq!((ruin.armour, ruin.damage_multiplier, ruin.ruin_terrain, ruin.ruin), (Fix(5), 6, 7, 63));
    assert!(ruin.explosion.is_some() && ruin.crush_explosion.is_none());
    assert_eq!(ruin.radar_colours, Some([0xcc, 0x67]));
    assert_eq!((&*other.name, other.ground, other.strength, other.radar_colours), ("", None, 5, None));
}

#[test]
fn an_unknown_scenery_hook_acts_as_none() {
    let mut draft = Draft::new();
    draft.set(draft.scenery(60) + 0x14, &[0x40_1000, 0, 0x40_2000]);
    let program = draft.warned("scenery 60 has the unknown hook 0x402000");
    assert_eq!((program.scenery(60).touch, program.scenery(60).destroy), (None, DestroyHook::Standard));
}

#[test]
fn text_without_an_end_is_empty() {
    let mut draft = Draft::new();
    draft.set_bytes(IMAGE_END - 4, b"rock");
    draft.set(draft.scenery(1) + 4, &[IMAGE_END - 4]);
    assert_eq!(draft.clean().scenery(1).name, "");
}

#[test]
fn boxes_end_early_share_tails_and_may_be_zones_without_a_hook() {
    let mut draft = Draft::new();
    let zone = IMAGE_END - 44;
    draft.set(zone, &[2, 0, 0x0201_0202, 1, 31, 5, 6, 1, 2, 3, 4]);
    for number in [15, 16] {
        let hut = draft.add_box(number, zone);
        draft.add(&[WILD; 4]);
        draft.shape(number, hut);
    }
    let program = draft.clean();
    let ([hut, zone], [_, shared]) = (&model_of(&program, 15).shape[..], &model_of(&program, 16).shape[..]) else {
        panic!("each has two parts")
    };
    assert_eq!((&hut.form, hut.high, hut.is_zone, zone), (&Form::Box, Fix(15), false, shared));
    assert_eq!((zone.is_zone, zone.service, zone.layer, zone.mask), (true, Some(Service::Ammunition), 1, 2));
    assert_eq!((zone.low, zone.high, zone.offset), (Fix(1), Fix(31), Vec3::new(Fix(5), Fix(6), Fix::ZERO)));
    assert_eq!(zone.bounds, Bounds { west: Fix(1), north: Fix(2), east: Fix(3), south: Fix(4) });
}

#[test]
fn edge_lists_may_be_null() {
    let mut draft = Draft::new();
    let (swept, polygon) = (draft.add_polygon(&[[0, 0], [1, 2]], &[]), draft.add_polygon(&TRIANGLE, &[1, 2]));
    draft.set(swept, &[4, polygon]);
    draft.set(swept + 0x38, &[0]);
    draft.set(polygon + 0x38, &[0]);
    draft.shape(1, swept);
    let program = draft.clean();
    let shape = &model_of(&program, 1).shape;
    assert_eq!(shape[0].form, Form::Swept { ends: [Vec3::ZERO, Vec3::pixels(1, 2, 0)] });
    assert!(matches!(&shape[1].form, Form::Polygon { edges, .. } if edges == &[0, 0]));

    draft.set(swept + 0x30, &[0]);
    assert_eq!(model_of(&draft.clean(), 1).shape[0].form, Form::Swept { ends: [Vec3::ZERO; 2] });
}

#[test]
fn a_broken_polygon_is_a_flaw_and_becomes_its_box() {
    for (vertices, edges, flaw) in [
        (&TRIANGLE[..], &[0, 3][..], "has an edge without a vertex"),
        (&TRIANGLE, &[0, 1, 2, 0], "impossible number"),
        (&[], &[], "impossible number"),
        (&[[0, 0]; 65], &[], "impossible number"),
    ] {
        let mut draft = Draft::new();
        let polygon = draft.add_polygon(vertices, edges);
        draft.shape(1, polygon);
        assert_eq!(model_of(&draft.flawed(flaw), 1).shape[0].form, Form::Box);
    }
}

#[test]
fn an_endless_or_stray_shape_is_a_flaw_and_is_cut() {
    let mut draft = Draft::new();
    let part = draft.add_box(1, WILD);
    draft.shape(1, part);
    assert_eq!(model_of(&draft.flawed("leads outside"), 1).shape.len(), 1);
    draft.set(part + 4, &[part]);
    assert_eq!(model_of(&draft.flawed("is endless"), 1).shape.len(), 1);
    let long = (0..17).fold(0, |next, high| draft.add_box(high, next));
    draft.set(part + 4, &[long]);
    assert_eq!(model_of(&draft.flawed("too many parts"), 1).shape.len(), 16);
}

#[test]
fn the_drones_wide_box_is_known_by_its_address() {
    let mut draft = Draft::new();
    let body = draft.add_box(6, draft.root("shape_drone_keep_apart"));
    draft.shape(1, body);
    assert!(model_of(&draft.clean(), 1).shape.iter().map(|part| part.keeps_apart).eq([false, true]));
}

#[test]
fn the_coast_table_starts_at_terrain_4_and_takes_any_outline() {
    let mut draft = Draft::new();
    let dented = [[-16, -16], [16, -16], [0, 0], [16, 16], [-16, 17]];
    let polygon = draft.add_polygon(&dented, &[0, 1, 2, 3, 4]);
    draft.set(draft.root("coast_table") - 32, &[WILD; 8]);
    draft.set_root("coast_table", &[0x3001, polygon]);
    let coasts = draft.clean().terrain.coasts;
    let vertices = dented.map(|[x, y]| Vec3::pixels(x, y, 0)).into();
    assert_eq!(coasts[0].part.as_ref().unwrap().form, Form::Polygon { vertices, edges: vec![0, 1, 2, 3, 4] });
    assert_eq!((coasts[0].part_is_water, coasts[0].turn, &coasts[1].part), (true, Angle::WEST, &None));
}

#[test]
fn road_masks_are_read_for_roads_only() {
    let mut draft = Draft::new();
    let masks = [3, 7, 14, 13, 7, 15, 12, 6, 10, 5, 9, 12, 12, 3, 3, 3, 12];
    draft.set(draft.root("road_masks") - 4, &[WILD; 19]);
    draft.set_root("road_masks", &masks.map(u32::from));
    assert_eq!(draft.clean().terrain.road_masks, masks);
}

#[test]
fn gate_leaves_lie_behind_the_model_and_the_zone_stands_alone() {
    let mut draft = Draft::new();
    let (model, shut, second) =
        (draft.root("model_gate_in_north_south_wall"), draft.add_box(1, 0), draft.add_box(3, WILD));
    draft.set(model + 8, &[shut]);
    draft.set(model + 0x88, &[2, second, 0, 0, 2]);
    draft.set_root("shape_gate_zone", &[2, WILD, 0x2220_0302]);
    let terrain = draft.clean().terrain;
    assert_eq!(terrain.gate_leaves[1].each_ref().map(|leaf| leaf.high), [Fix(2), Fix(3)]);
    assert_eq!((terrain.gate_zone.service, terrain.gate_zone.layer), (Some(Service::Gate), 0x20));
}

#[test]
fn planks_come_in_the_programs_order() {
    let mut draft = Draft::new();
    draft.set_root("plank_scatter", &counting::<7>(0));
    draft.set_root("plank_corners_north_south", &counting::<24>(0));
    let planks = draft.clean().terrain.planks;
    assert_eq!((planks.rise_spread, planks.rise_base, planks.shot_share), (0, Fix(1), Fix(2)));
    assert_eq!((planks.side_spreads, planks.extent_spread, planks.extent_base), ([3, 4], 5, Fix(6)));
    assert_eq!((planks.corners_north_south[3], planks.corners_east_west[0]), (counted(9), counted(12)));
}

/// A draft whose destroyed deck is an empty part, with six parts of cels 160 and up where the broken decks belong.
fn with_broken_decks() -> Draft {
    let mut draft = Draft::new();
    let empty = draft.add_part(0, 0);
    draft.set(empty + 0x2c, &[0]);
    draft.show(76, empty);
    for form in 0..6 {
        draft.set_part(draft.root("broken_decks") + 0x48 * form, 160 + form, 0);
    }
    draft
}

fn broken_deck_cels(draft: &Draft) -> [Option<i32>; 6] {
    let program = draft.clean();
    program.terrain.broken_decks.map(|deck| Some(program.part(deck?).faces[0].cel))
}

#[test]
fn broken_decks_are_read_only_for_a_destroyed_deck_that_shows_nothing() {
    let mut draft = with_broken_decks();
    assert_eq!(broken_deck_cels(&draft), [160, 161, 162, 163, 164, 165].map(Some));
    let flotsam = draft.add_part(7, 0);
    draft.show(76, flotsam);
    assert_eq!(broken_deck_cels(&draft), [None; 6]);
}

#[test]
fn a_flaw_in_a_broken_deck_costs_at_most_that_deck_and_gives_no_warning() {
    assert_eq!(broken_deck_cels(&Draft::new()), [None; 6]);
    let mut draft = with_broken_decks();
    // The hook, the vertices, the faces, the count of vertices, the shape and the next part.
    for (form, field) in (0..).zip([0, 0x30, 0x38, 0x2c, 8, 4]) {
        draft.set(draft.root("broken_decks") + 0x48 * form + field, &[WILD]);
    }
    assert_eq!(broken_deck_cels(&draft), [None, None, None, None, Some(164), Some(165)]);
}
