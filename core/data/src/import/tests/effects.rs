use super::draft::{Draft, IMAGE_END, WILD, counting, minus};
use crate::math::{Angle, Fix, Vec3};
use crate::program::Program;
use crate::program::effect::{DebrisAction, Explosion, Fall, RootExplosion, Spin, Sprite};
use crate::program::sound::SoundId;

/// Gives the mine this script, followed by bytes that are no part of it, and these labels.
pub fn with_script(draft: &mut Draft, script: &[u8], labels: &[u32]) {
    let pointers = [
        draft.add_bytes(&[script, &[12, 99, 1, 1]].concat()),
        if labels.is_empty() { WILD } else { draft.add(labels) },
    ];
    draft.set_root("explosion_mine", &pointers);
}

/// Gives the mine 4 vertices and `count` sprites, of the 16 that are stored with cels from 100 on.
pub fn with_sprites(draft: &mut Draft, count: u32) -> u32 {
    let sprites = counting::<16>(100).map(|cel| [cel, 0xfb1e_1401, 0, 1, 2, minus(3)]);
    let geometry = [4, draft.add(&[0; 12]), count, draft.add(sprites.as_flattened())];
    draft.set(draft.root("explosion_mine") + 0x1c, &geometry);
    draft.root("explosion_mine")
}

fn mine(program: &Program) -> Explosion {
    let id = program.effects.roots[RootExplosion::Mine as usize].unwrap();
    program.effects.explosions[usize::from(id.0)].clone()
}

fn kept(script: &[u8]) -> Explosion {
    let mut draft = Draft::new();
    with_script(&mut draft, script, &[]);
    mine(&draft.clean())
}

#[test]
fn each_root_explosion_comes_from_the_address_of_its_name() {
    let mut draft = Draft::new();
    let addresses = draft.addresses.clone();
    for (_, address) in addresses.roots().filter(|(name, _)| name.starts_with("explosion_")) {
        draft.set(address + 0x0c, &[address]);
    }
    let effects = draft.clean().effects;
    for (number, id) in (0u8..).zip(effects.roots) {
        let root: RootExplosion = minicbor::decode(&minicbor::to_vec(number).unwrap()).unwrap();
        let length = effects.explosions[usize::from(id.unwrap().0)].length;
        let (name, _) = addresses.roots().find(|&(_, address)| address == length.0 as u32).unwrap();
        assert_eq!(name.split('_').skip(1).collect::<String>(), format!("{root:?}").to_lowercase());
    }
}

#[test]
fn a_script_ends_at_an_end_or_an_unknown_opcode_but_not_at_a_zero_operand() {
    for script in [&[0][..], &[3, 1, 15, 0, 10, 2, 3, 6, 0, 1, 7, 5, 0, 0, 0, 0, 17, 4, 0], &[1, 23]] {
        let explosion = kept(script);
        assert_eq!((&explosion.script[..], explosion.labels.len()), (script, 0));
    }
}

#[test]
fn skipping_never_passes_an_end() {
    let pick_one_of_four = [20, 4, 3, 30, 3, 31, 3, 32, 3, 33, 0];
    assert_eq!(kept(&pick_one_of_four).script, pick_one_of_four);
}

#[test]
fn a_skipped_damage_box_resumes_at_its_last_operand() {
    // Taken for an opcode, the 3 swallows the end.
    let rest = [13, 0, 4, 8, 8, 0x43, 3, 0, 11, 0];
    assert_eq!(kept(&rest).script, rest[..8]);
    let skipping = [&[9, 1, 1, 2][..], &rest].concat();
    assert_eq!(kept(&skipping).script, skipping);
}

#[test]
fn a_label_is_read_only_as_what_an_instruction_takes_it_for() {
    let mut draft = Draft::new();
    let (ripples, roof) = (draft.add_part(1987, 0), draft.add_part(1048, 0));
    let branch = draft.add_bytes(&[12, 1, 1, 10, 0, 17, -6i8 as u8, 0, 12, 2]);
    with_script(&mut draft, &[10, 0, 17, -4i8 as u8, 0], &[branch, ripples, WILD, roof, 9, roof, 10]);
    let program = draft.clean();
    let labels = mine(&program).labels;
    let cel = |label| labels[&label].model.map(|id| program.part(id).faces[0].cel);
    assert!(labels.keys().eq(&[0, 1, 3, 4, 5, 6]));
    assert_eq!(labels[&0].script, [12, 1, 1, 10, 0, 17, 250, 0]);
    assert_eq!([0, 1, 3, 4].map(cel), [None, Some(1987), Some(1048), None]);
    assert_eq!((labels[&4].debris_set, labels[&6].debris_set), (Some(9), None));
}

#[test]
fn a_label_may_lie_before_its_table() {
    let mut draft = Draft::new();
    let model = draft.add_part(5, 0);
    with_script(&mut draft, &[12, 0xff, 0], &[model, 0]);
    let table = draft.root("explosion_mine") + 4;
    draft.set(table, &[draft.word(table) + 4]);
    assert!(mine(&draft.clean()).labels[&-1].model.is_some());
}

#[test]
fn explosion_data_outside_the_image_reads_as_zeros() {
    let mut draft = Draft::new();
    draft.set_bytes(IMAGE_END - 3, &[10, 7, 3]);
    draft.set_root("explosion_mine", &[IMAGE_END - 3, WILD]);
    draft.set(draft.scenery(1) + 0x2c, &[WILD]);
    let program = draft.warned("there is no explosion");
    assert_eq!((mine(&program).script, &mine(&program).labels[&7].script), (vec![10, 7, 3, 0, 0], &vec![0]));
    assert_eq!(program.effects.explosions[usize::from(program.scenery(1).explosion.unwrap().0)], Explosion::default());
}

#[test]
fn scripts_are_capped_singly_and_together() {
    let mut draft = Draft::new();
    with_script(&mut draft, &[1; 2000], &[]);
    assert_eq!(mine(&draft.flawed("is too long")).script.len(), 1024);

    let long = draft.add_bytes(&[&[1; 1000][..], &[0]].concat());
    let branches: Vec<u8> = (0..100).flat_map(|label| [10, label]).chain([0]).collect();
    with_script(&mut draft, &branches, &[long; 100]);
    draft.flawed("more than 64 KiB");
}

#[test]
fn sprites_are_unchecked_and_seven_more_are_kept_for_groups_that_overrun() {
    let mut draft = Draft::new();
    let descriptor = with_sprites(&mut draft, 8);
    draft.set(descriptor + 8, &[0x4_0010, 0x2_0000, 3, 4, 5]);
    let explosion = mine(&draft.clean());
    assert_eq!((explosion.sprite_count, explosion.sprites.len(), explosion.vertices.len()), (8, 15, 4));
    let corners = [0, 1, 2, -3];
    let ninth = Sprite { first_cel: 108, first_frame: 1, last_frame: 20, fade_frame: 30, selector: 3, corners };
    assert_eq!(explosion.sprites[8], ninth);
    assert!(explosion.on_ground && explosion.keeps_height);
    assert_eq!([explosion.length, explosion.bias, explosion.rate, explosion.scale], [0x2_0000, 3, 4, 5].map(Fix));

    draft.set(descriptor + 0x28, &[IMAGE_END - 10 * 24]);
    assert_eq!(mine(&draft.clean()).sprites.len(), 10);
    draft.set(descriptor + 0x24, &[257, draft.root("tile_types")]);
    assert_eq!(mine(&draft.flawed("sprite count is 257")).sprite_count, 256);
}

#[test]
fn unusable_geometry_is_nothing_to_draw() {
    for (field, word) in
        [(0x1c, 0), (0x1c, 65), (0x20, WILD), (0x20, 0x45_6001), (0x28, 0x45_6002), (0x28, IMAGE_END - 24)]
    {
        let mut draft = Draft::new();
        let descriptor = with_sprites(&mut draft, 2);
        draft.set(descriptor + field, &[word]);
        assert_eq!(mine(&draft.clean()), mine(&Draft::new().clean()), "{word:#x} at {field:#x}");
    }
}

#[test]
fn the_sixth_impact_is_not_followed_and_explosions_are_shared() {
    let mut draft = Draft::new();
    let (dust, splash) = (draft.root("explosion_small_dust"), draft.root("explosion_splash"));
    draft.set_root("light_impact_explosions", &[dust, 0, 0, 0, 0, WILD, 0, 0, 0, 0, splash, WILD]);
    let effects = draft.clean().effects;
    assert_eq!(effects.light_impacts[..2], [effects.roots[RootExplosion::SmallDust as usize], None]);
    assert_eq!(effects.heavy_impacts[4], effects.roots[RootExplosion::Splash as usize]);
    assert_eq!(effects.explosions.len(), RootExplosion::COUNT);
}

#[test]
fn a_projectile_has_all_its_fields() {
    let mut draft = Draft::new();
    let (model, heavy, sound) = (draft.add_part(1, 0), draft.root("heavy_impact_explosions"), draft.event(22));
    draft
        .set(draft.projectile(5) + 4, &[WILD, 2, 30, WILD, WILD, sound, 1, WILD, 40, 50, model, 0, heavy, 0x09ff_035a]);
    let [.., plain, shot, _, _, _, _, _, _] = draft.clean().effects.projectiles;
    assert_eq!((shot.pitches_muzzle, shot.drops, shot.explodes, shot.heavy), (false, true, true, true));
    assert_eq!((shot.speed, shot.damage, shot.pitch_rate), (Fix(30), Fix(40), Angle(50)));
    assert_eq!((shot.life, shot.frame_count, shot.frame_period, shot.shore_radius), (90, 3, -1, 9));
    assert_eq!((shot.launch_sound, shot.model.is_some(), shot.shadow), (Some(Some(SoundId(22))), true, None));
    assert_eq!((plain.launch_sound, plain.explodes, plain.heavy), (None, false, false));
}

#[test]
fn debris_programs_share_steps_and_sets_have_gaps() {
    let mut draft = Draft::new();
    let steps = draft.add(&[9, 1, 100, WILD, 2, 3, 4, 0, 1, 0, 0, 0, WILD, WILD, WILD, WILD]);
    let (whole, half) = (draft.add(&[0x1_0000, 80, 30, 2, steps]), draft.add(&[0x1_0000, 40, 10, 1, steps]));
    draft.set_root("debris_set_grounded", &[whole, 0, half, WILD]);
    let [Some(whole), None, Some(half)] = draft.clean().effects.debris_sets[5].clone() else { panic!("wrong gaps") };
    let crumple = DebrisAction::Crumple(Fall { thrown: false, vanishes: true, gravity: Fix(3), limit: Fix(4) });
    assert!(whole.steps.iter().map(|step| step.action).eq([crumple, DebrisAction::Tint]));
    assert_eq!((whole.rate, whole.length, whole.fade_frame), (Fix::ONE, 80, 30));
    assert_eq!((&half.steps[..], half.steps[0].from, half.steps[0].to), (&whole.steps[..1], 1, 100));
}

#[test]
fn debris_steps_stop_at_an_unknown_kind_and_are_capped() {
    let mut draft = Draft::new();
    let steps = [0, 2, 3, 4, 5, 6, 7, 8, 10, 11, 1].map(|kind| [kind, 0, 0, 0, minus(1), 2, 3, 4]);
    let steps = draft.add(steps.as_flattened());
    draft.set_root("debris_bridge_plank", &[0, 0, 0, 11, steps]);
    let spin = Spin { start_rate: None, acceleration: Angle(2), least_rate: Angle(3), greatest_rate: Angle(4) };
    let actions = [
        DebrisAction::End,
        DebrisAction::Push { start_speed: None, speed: Fix(2), acceleration: Fix(3), least_speed: Fix(4) },
        DebrisAction::Yaw(spin),
        DebrisAction::Tumble(spin),
        DebrisAction::Animate { first_cel: -1, permanent: true },
        DebrisAction::Fall(Fall { thrown: true, vanishes: true, gravity: Fix(2), limit: Fix(3) }),
        DebrisAction::Settle { height: Fix(-1) },
        DebrisAction::Drag(Vec3::new(Fix(-1), Fix(2), Fix(3))),
        DebrisAction::Land { explodes_on_land: true },
    ];
    assert!(draft.flawed("step count is 11").effects.plank_debris.steps.iter().map(|step| step.action).eq(actions));

    draft.set_root("debris_bridge_plank", &[0, 0, 0, 1, WILD]);
    draft.flawed("the weapon tables lead to 0x7654");
}
