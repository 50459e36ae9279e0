use super::draft::{Draft, IMAGE_END, WILD, counted, counting, face, minus, model_of};
use crate::math::{Fix, Vec3};
use crate::program::Program;
use crate::program::model::{DepthHook, DrawHook, Face, FaceOrder, RootModel};

/// The cel of each part's first face, along a scenery's chain.
fn cels(program: &Program, scenery: u8) -> Vec<i32> {
    program.chain(program.scenery(scenery).model).map(|(_, part)| part.faces[0].cel).collect()
}

#[test]
fn a_part_has_all_its_fields() {
    let mut draft = Draft::new();
    let model = draft.add_part(7, 0);
    let hooks = ["draw_building", "depth_hidden", "position_jitter"].map(|name| draft.hook(name));
    draft.set(model, &[hooks[0], 0, draft.root("shape_factory"), 9, 0x03_0010, 4, 5, 6, 11, hooks[1], hooks[2]]);
    draft.show(1, model);
    let program = draft.clean();
    let part = model_of(&program, 1);
    assert_eq!((part.draw, part.depth, part.door_side), (DrawHook::Building, Some(DepthHook::Hidden), 3));
    assert_eq!((part.radius, part.offset, part.bias), (Fix(9), counted(4), Fix(11)));
    assert!(part.is_factory && part.on_ground && part.jittered);
    assert_eq!(part.vertices, [1, 4, 7, 10].map(counted));
}

#[test]
fn every_draw_hook_but_the_pseudo_parts_makes_a_part() {
    let mut draft = Draft::new();
    let addresses = draft.addresses.clone();
    let hooks: Vec<_> = addresses.hooks().filter(|(name, _)| name.starts_with("draw_")).collect();
    for (number, &(_, hook)) in (0..).zip(&hooks) {
        let part = draft.add_part(0, 0);
        draft.set(part, &[hook]);
        draft.show(number, part);
    }
    let program = draft.warned("there is no model");
    let refused = (0..).zip(&hooks).filter(|&(number, _)| model_of(&program, number).is_empty());
    assert_eq!(hooks.len(), 36);
    assert!(refused.map(|(_, &(name, _))| name).eq(["draw_debris", "draw_explosion", "draw_remains"]));
}

#[test]
fn every_depth_hook_that_changes_a_pose_is_kept_on_an_ordinary_part() {
    let mut draft = Draft::new();
    let addresses = draft.addresses.clone();
    let hooks: Vec<_> = addresses.hooks().filter(|(name, _)| name.starts_with("depth_")).collect();
    for (number, &(_, hook)) in (0..).zip(&hooks) {
        let part = draft.add_part(0, 0);
        draft.set(part + 0x24, &[hook]);
        draft.show(number, part);
    }
    let program = draft.clean();
    let dropped = (0..).zip(&hooks).filter(|&(number, _)| model_of(&program, number).depth.is_none());
    assert_eq!(
        dropped.map(|(_, &(name, _))| name).collect::<Vec<_>>(),
        ["depth_destroyed_bridge", "depth_flattened_tent", "depth_remains", "depth_rubble", "depth_team_variant"]
    );
}

#[test]
fn each_root_model_comes_from_the_address_of_its_name() {
    let mut draft = Draft::new();
    let addresses = draft.addresses.clone();
    for (_, address) in addresses.roots().filter(|(name, _)| name.starts_with("model_") || name.starts_with("pseudo_"))
    {
        draft.set(address + 0x0c, &[address]);
    }
    let program = draft.clean();
    for number in 0..RootModel::COUNT as u8 {
        let model: RootModel = minicbor::decode(&minicbor::to_vec(number).unwrap()).unwrap();
        let radius = program.part(program.root(model).unwrap()).radius;
        let (name, _) = addresses.roots().find(|&(_, address)| address == radius.0 as u32).unwrap();
        assert_eq!(name.split('_').skip(1).collect::<String>(), format!("{model:?}").to_lowercase());
    }
}

#[test]
fn an_ordered_part_has_one_more_face_than_its_largest_entry() {
    let mut draft = Draft::new();
    let model = draft.add_ordered_part(&[&[2, 0], &[1], &[4, 1, 0], &[]]);
    draft.show(1, model);
    let program = draft.clean();
    let part = model_of(&program, 1);
    assert!(part.faces.iter().map(|face| face.cel).eq(100..105));
    let lists = [vec![2, 0], vec![1], vec![4, 1, 0], vec![], vec![], vec![], vec![], vec![]];
    assert_eq!(part.order, FaceOrder::Ordered { lists: lists.clone(), sheds_debris: true });

    draft.set(model + 0x34, &[minus(1)]);
    assert_eq!(model_of(&draft.clean(), 1).order, FaceOrder::Ordered { lists, sheds_debris: false });
}

#[test]
fn order_lists_may_be_shared_and_unaligned_and_stop_at_64() {
    let mut draft = Draft::new();
    let model = draft.add_ordered_part(&[&[1; 70]]);
    draft.set(model + 0x40, &[draft.word(model + 0x3c) + 67]);
    draft.show(1, model);
    let FaceOrder::Ordered { lists, .. } = model_of(&draft.clean(), 1).order.clone() else { panic!("culled") };
    assert_eq!((lists[0].len(), lists[1].len()), (64, 3));
}

#[test]
fn the_cache_of_a_culled_part_is_not_followed_nor_are_spare_faces_counted() {
    let mut draft = Draft::new();
    let model = draft.add_part(7, 0);
    draft.add(&face(8));
    draft.set(model + 0x3c, &[0x7fff, WILD]);
    draft.show(1, model);
    let program = draft.clean();
    assert_eq!((&model_of(&program, 1).order, model_of(&program, 1).faces.len()), (&FaceOrder::Culled, 1));
}

#[test]
fn nothing_in_a_face_and_no_other_hook_is_checked() {
    let mut draft = Draft::new();
    let model = draft.add_part(0, 0);
    draft.set(draft.word(model + 0x38), &[minus(9), 0x29b, minus(1), 0x1234, 0x1ff, 200, 2, 3]);
    draft.set(model + 0x24, &[0x40_1234, 0x40_5678]);
    draft.show(1, model);
    let program = draft.clean();
    let part = model_of(&program, 1);
    let (test_vertices, corners) = ([-1, 0x34], [255, 200, 2, 3]);
    let face =
        Face { cel: -9, test_x: true, test_y: true, adds_variant: true, debris_class: 2, test_vertices, corners };
    assert_eq!((&part.faces[..], part.depth, part.jittered), (&[face][..], None, false));
}

#[test]
fn a_part_without_vertices_may_be_followed_at_once_by_debris_steps() {
    let mut draft = Draft::new();
    let next = draft.add_part(1, 0);
    let model =
        draft.add(&[draft.hook("draw_fixed"), next, 0, 5, 0, 0, 0, 0, 0, draft.hook("depth_destroyed_bridge"), 0, 0]);
    draft.add(&[10, 1, 100, 0, 1, WILD, WILD, WILD]);
    draft.show(76, model);
    let program = draft.clean();
    let part = model_of(&program, 76);
    assert_eq!((part.is_empty(), part.next, part.depth, part.radius), (true, None, None, Fix(5)));
}

#[test]
fn a_pseudo_part_gives_only_shape_and_radius_and_ends_a_chain() {
    let mut draft = Draft::new();
    let (pseudo, shape) = (draft.root("pseudo_explosion"), draft.add_box(3, 0));
    // Even if it, with the class record behind it, could pass for a part.
    draft.set_part(pseudo, 1, 0);
    draft.set(pseudo + 8, &[shape, 0x10_0000, 0x10, 1, 2, 3]);
    draft.set_part(draft.root("model_ground_flash_0"), 1778, pseudo);
    let program = draft.clean();
    let flash = program.part(program.root(RootModel::GroundFlash0).unwrap());
    assert_eq!((flash.faces[0].cel, flash.next), (1778, None));
    let part = program.part(program.root(RootModel::Explosion).unwrap());
    assert_eq!((part.is_empty(), part.on_ground, part.offset), (true, false, Vec3::ZERO));
    assert_eq!((part.radius, part.shape[0].high), (Fix(0x10_0000), Fix(3)));
}

#[test]
fn what_is_no_part_draws_nothing_but_stays_solid() {
    for (field, word) in [(0, 0), (0x2c, 257), (0x2c, minus(1)), (0x34, 257), (0x34, minus(2))] {
        let mut draft = Draft::new();
        let (model, shape) = (draft.add_part(0, 0), draft.add_box(3, WILD));
        let leader = draft.add_part(1, model);
        draft.set(model + 8, &[shape]);
        draft.set(model + field, &[word]);
        for (number, pointer) in [(1, model), (2, leader), (3, leader + 1), (4, WILD), (5, IMAGE_END - 0x40)] {
            draft.show(number, pointer);
        }
        let program = draft.warned("there is no model");
        assert!([1, 3, 4, 5].iter().all(|&number| model_of(&program, number).is_empty()));
        assert_eq!((model_of(&program, 1).shape.len(), cels(&program, 2)), (1, vec![1]));
    }
}

#[test]
fn whatever_follows_a_part_without_vertices_is_no_cause_for_a_warning() {
    let mut draft = Draft::new();
    let model = draft.add_part(0, 0);
    draft.set(model + 0x2c, &[0, WILD, WILD]);
    draft.show(1, model);
    assert!(model_of(&draft.clean(), 1).is_empty());
}

#[test]
fn geometry_that_leaves_the_image_empties_its_part() {
    for (field, pointer) in [(0x30, WILD), (0x30, IMAGE_END - 47), (0x38, IMAGE_END - 63), (0x3c, IMAGE_END - 2)] {
        let mut draft = Draft::new();
        let model = draft.add_ordered_part(&[&[1]]);
        draft.set(model + field, &[pointer]);
        draft.show(1, model);
        let program = draft.warned("leads outside the program");
        assert!(model_of(&program, 1).is_empty() && model_of(&program, 1).faces.is_empty());
    }
}

#[test]
fn models_and_tails_are_shared_and_what_nothing_names_is_left() {
    let mut draft = Draft::new();
    let tail = draft.add_part(3, 0);
    let [first, second, _unused] = [1, 2, 4].map(|cel| draft.add_part(cel, tail));
    for (number, model) in [(1, first), (2, second), (3, tail), (4, first)] {
        draft.show(number, model);
    }
    let program = draft.clean();
    assert_eq!([1, 2, 3].map(|number| cels(&program, number)), [vec![1, 3], vec![2, 3], vec![3]]);
    assert_eq!(program.scenery(1).model, program.scenery(4).model);
    assert_eq!(program.models.parts.len(), RootModel::COUNT + 3);
}

#[test]
fn endless_and_overlong_chains_are_cut() {
    let mut draft = Draft::new();
    let last = draft.add_part(2, 0);
    let first = draft.add_part(1, last);
    draft.set(last + 4, &[first]);
    draft.show(1, first);
    let long = (0..40).fold(0, |next, cel| draft.add_part(cel, next));
    let longer = draft.add_part(40, long);
    draft.show(2, long);
    draft.show(3, longer);
    let program = draft.warned("endless");
    assert_eq!((cels(&program, 1), cels(&program, 2).len(), cels(&program, 3)), (vec![1, 2], 16, vec![40]));
}

#[test]
fn the_number_of_parts_is_capped() {
    let mut draft = Draft::new();
    for number in 0..70 {
        let chain = (0..16).fold(0, |next, cel| draft.add_part(cel, next));
        draft.show(number, chain);
    }
    assert_eq!(draft.flawed("more than 1024 parts").models.parts.len(), 1024);
}

#[test]
fn vertex_lists_may_run_into_the_hooks_tables() {
    let mut draft = Draft::new();
    for (model, count, table, shared) in [
        ("model_jeep_afloat", 48, "boat_initial_vertices", 4),
        ("model_boat_wake", 6, "boat_initial_vertices", 6),
        ("model_drone", 50, "drone_gun_vertices", 2),
    ] {
        draft.set_root(table, &counting::<18>(100));
        draft.set_part(draft.root(model), 0, 0);
        draft.set(draft.root(model) + 0x2c, &[count, draft.root(table) - 12 * (count - shared)]);
    }
    let program = draft.clean();
    let vertices = |model| &program.part(program.root(model).unwrap()).vertices;
    let hooks = &program.models.hooks;
    assert_eq!(hooks.boat_initial, [100, 103, 106, 109, 112, 115].map(counted));
    assert_eq!(vertices(RootModel::JeepAfloat)[44..], hooks.boat_initial[..4]);
    assert_eq!(vertices(RootModel::BoatWake)[..], hooks.boat_initial);
    assert_eq!(vertices(RootModel::Drone)[48..], hooks.drone_guns[..2]);
}

#[test]
fn the_tail_list_stops_at_a_negative_byte_and_drops_missing_vertices() {
    let mut draft = Draft::new();
    draft.set_root("helicopter_tail_indices", &[0x105, 44, 43, 0xff, 7]);
    assert_eq!(draft.clean().models.hooks.helicopter_tail, [5, 43]);
    draft.set_root("helicopter_tail_indices", &counting::<10>(1));
    assert_eq!(draft.clean().models.hooks.helicopter_tail.len(), 9);
}
