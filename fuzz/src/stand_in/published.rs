//! Changes the built-in game's tables to show what is published about the European program: the values by which a
//! block is recognised, the places of records that are reached by pointer, and the hooks that have no effect on play.

use std::ops::Range;
use std::sync::LazyLock;

use openrf_data::edition::Addresses;

use super::memory::Memory;

pub const FIRST_SAMPLE: &str = "Sound/ExplLar.SDT";

pub static EUROPEAN: LazyLock<Addresses> = LazyLock::new(Addresses::european);

pub static MEMORY: LazyLock<Memory> = LazyLock::new(|| {
    let mut memory = Memory::built_in();
    for change in [house_scenery, house_other_records, add_classes, set_values, set_music, set_hooks] {
        change(&mut memory);
    }
    memory
});

/// The anchors that are short enough to occur twice in a real program.
pub fn short_anchors() -> Vec<Range<u32>> {
    let tables = [
        ("skull_mouth_frames", 16),
        ("drones_by_difficulty", 9),
        ("music_offsets", 16),
        ("gauge_bright_colours", 16),
        ("vehicle_types", 16),
        ("tile_types", 80),
        ("victory_movie_by_difficulty", 40),
    ];
    let classes = CLASSES.iter().filter(|class| class.2.is_some()).map(|class| class.0..class.0 + 8);
    tables.into_iter().map(|(name, length)| root(name)..root(name) + length).chain(classes).collect()
}

fn root(name: &str) -> u32 {
    EUROPEAN.root(name)
}

fn scenery(number: u32) -> u32 {
    root("scenery_types") + number * 0x38
}

/// By the scenery's number.
#[rustfmt::skip]
const SCENERY_MODELS: [u32; 91] = [
    0, 0x44_40a8, 0x44_40f0, 0x44_4490, 0x44_48e8, 0x44_4b38, 0x44_4d18, 0x44_4ed0, 0x44_4f18, 0x44_4f60,
    0x44_4fa8, 0x44_70d0, 0x44_7118, 0x44_7160, 0x44_a360, 0x44_6258, 0x44_6258, 0x44_6258, 0, 0,
    0, 0, 0x44_6998, 0x44_7908, 0x44_794c, 0x44_7990, 0x44_79d4, 0x44_7a18, 0x44_7a5c, 0x44_7aa0,
    0x44_7ae4, 0x44_8268, 0x44_82b0, 0x44_8708, 0x44_8750, 0x44_7d00, 0x44_8df8, 0x44_8e40, 0x44_8e88, 0x44_5ddc,
    0x44_5d98, 0x44_5e20, 0x44_5e64, 0x44_28a8, 0x44_2d70, 0x44_2278, 0x44_1d68, 0x44_91c0, 0x44_9208, 0x44_1840,
    0x44_18a0, 0x44_9318, 0, 0x44_8ef0, 0x44_1df8, 0x44_1db0, 0x44_1fa0, 0x44_2308, 0x44_22c0, 0x44_24b0,
    0x44_1a78, 0x44_1ac0, 0x44_6b08, 0x44_6d28, 0x44_9270, 0x44_a3e8, 0x44_2e98, 0x44_2e98, 0x44_14f0, 0x44_5450,
    0x44_5494, 0x44_54d8, 0x44_551c, 0x44_62c0, 0x44_9d90, 0x44_9dd8, 0x44_9fd0, 0x44_5fa8, 0x44_55e0, 0x44_5624,
    0x44_5668, 0x44_56ac, 0x44_7d68, 0x44_71a8, 0x44_4588, 0x44_4698, 0x44_45d0, 0x44_4178, 0x44_4200, 0x44_b000,
    0x44_1538,
];

/// An explosion, and the scenery that has it.
const SCENERY_EXPLOSIONS: &[(u32, &[u32])] = &[
    (0x45_2fa8, &[1, 2, 3, 4, 5, 6, 11]),
    (0x45_30d8, &[39, 40, 41, 42]),
    (0x45_3228, &[12, 13, 43, 44, 45, 46, 49, 50, 54, 55, 56, 57, 58, 59, 60, 68, 90]),
    (0x45_3300, &[18, 19, 20, 21, 35, 69, 70, 71, 72]),
    (0x45_3348, &[22]),
    (0x45_3418, &[74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89]),
    (0x45_34e8, &[36, 37, 38]),
    (0x45_35b8, &[15, 16, 17]),
    (0x45_3748, &[23, 24, 25, 26, 30, 31, 32, 33, 34]),
    (0x45_38c0, &[27, 28, 29, 62, 63]),
    (0x45_3b58, &[64, 65, 66, 67]),
    (0x45_3b90, &[47, 48]),
];

fn house_scenery(memory: &mut Memory) {
    for (number, model) in (0..).zip(SCENERY_MODELS).filter(|&(_, model)| model != 0) {
        memory.rehouse(scenery(number) + 8, model);
    }
    for &(explosion, numbers) in SCENERY_EXPLOSIONS {
        // Built-in ruins have no explosion to copy, so they come last.
        let mut places: Vec<_> = numbers.iter().map(|&number| scenery(number) + 0x2c).collect();
        places.sort_by_key(|&place| memory.word(place) == 0);
        for place in places {
            memory.rehouse(place, explosion);
        }
    }
    for crushable in [1, 2, 6, 11, 12, 13] {
        memory.rehouse(scenery(crushable) + 0x28, 0x45_45d0);
    }
}

fn house_other_records(memory: &mut Memory) {
    for (vehicle, launch_script) in (0..).zip([0x43_f120, 0x43_efd8, 0x43_ef48, 0x43_f068]) {
        memory.rehouse(root("vehicle_types") + 4 * vehicle, 0x44_b3a8 + 0x2e8 * vehicle);
        memory.rehouse(root("bunker_menu") + 0x28 * vehicle + 0x20, launch_script);
    }
    let lists: [(_, &[u32]); 4] = [
        ("vehicle_death_explosions", &[0x45_4098, 0x45_41a8, 0x45_42b8, 0x45_4098]),
        ("light_impact_explosions", &[0x45_3b58, 0x45_39d0, 0x45_3d80, 0x45_3f80, 0x45_3ee0]),
        ("heavy_impact_explosions", &[0x45_3c58, 0x45_3a00, 0x45_3e48, 0x45_3f80, 0x45_3ee0]),
        ("debris_set_tower_gun", &[0x45_4718; 3]),
    ];
    for (list, homes) in lists {
        for (place, &home) in (root(list)..).step_by(4).zip(homes) {
            memory.rehouse(place, home);
        }
    }
    const VERTICES: u32 = 0x30;
    let lift_doors = memory.word(memory.word(root("model_lift") + 4) + 4);
    memory.rehouse(lift_doors + VERTICES, root("lift_strip_vertices") - 0x30);
    memory.rehouse(root("model_boat_wake") + VERTICES, root("boat_initial_vertices"));

    // The destroyed deck is an empty part, and six parts that nothing points to lie before it.
    const VERTEX_COUNT: u32 = 0x2c;
    let place = scenery(76) + 8;
    let destroyed_deck = memory.word(place);
    (0..6).for_each(|form| memory.rehouse(place, root("broken_decks") + 0x48 * form));
    memory.point(place, destroyed_deck);
    memory.set(destroyed_deck + VERTEX_COUNT, 0);
}

/// An address, a number, the name if it is published, a priority, and the default model if it is known.
type Class = (u32, u32, Option<&'static str>, u32, Option<&'static str>);

const CLASSES: [Class; 20] = [
    (0x45_0950, 0, None, 200, Some("model_default_projectile")),
    (0x44_b128, 1, None, 100, Some("model_default_vehicle")),
    (0x44_ad40, 2, None, 50, Some("model_turret")),
    (0x44_ad90, 2, None, 50, Some("model_large_turret")),
    (0x45_4f48, 3, Some("FWall"), 0, Some("pseudo_debris")),
    (0x45_4fb8, 4, None, 0, None),
    (0x44_3288, 5, None, 106, Some("model_lift")),
    (0x44_32d8, 5, None, 106, Some("model_lift")),
    (0x44_b0d8, 6, None, 104, None),
    (0x45_09a0, 7, None, 256, None),
    (0x45_5778, 9, Some("Drone"), 110, Some("model_drone")),
    (0x45_5008, 10, None, 150, None),
    (0x44_aa50, 11, Some("Expl"), 200, Some("pseudo_explosion")),
    (0x44_ae30, 12, None, 201, None),
    (0x44_ade0, 13, None, 50, None),
    (0x43_fb10, 14, Some("MAN"), 125, Some("model_soldier")),
    (0x43_fc10, 15, None, 125, Some("model_submarine")),
    (0x45_09f8, 16, Some("Death Missle"), 200, None),
    (0x45_5820, 17, None, 0, Some("pseudo_remains")),
    (0x45_0d48, 18, None, 200, Some("model_grenade")),
];

fn add_classes(memory: &mut Memory) {
    for (address, number, name, priority, model) in CLASSES {
        memory.add(address, [0_u8; 0x48]);
        memory.set(address, number);
        let name = memory.add_text(name.unwrap_or("Object"));
        memory.point(address + 4, name);
        if let Some(model) = model {
            memory.point(address + 0x14, root(model));
        }
        memory.set(address + 0x30, priority);
    }
}

fn digits(text: &str) -> Vec<u8> {
    text.bytes().map(|digit| digit - b'0').collect()
}

fn set_values(memory: &mut Memory) {
    let first_sample = memory.add_text(FIRST_SAMPLE);
    memory.point(root("sound_samples"), first_sample);
    memory.set(root("skull_mouth_frames"), digits("1223344566655566545677654567764567653457776665544332211111110000"));
    memory.set(root("soldier_faces_team_0"), 755);
    memory.set(root("ripple_frames"), digits("00011222"));
    memory.set(root("gauge_dim_colours"), [0x4000, 0x40a0, 0x4100, 0x41a0].map(|rgb555: u16| [0, rgb555]));
    memory.set(root("roof_cel_offsets"), digits("00222444"));
    memory.set(root("road_masks") + 4 * 4, 7);
    let capes = root("shallow_boxes") + 4 * 16;
    memory.set(capes + 4 * 16, memory.bytes(capes..capes + 4 * 16).to_vec());
    memory.set(root("take_off_pitches"), digits("01112234566677777666666555554443332221100"));
    let banks: [i8; 34] = [
        0, 0, 0, -1, -1, -1, -1, -1, -1, -2, -2, -2, -1, -1, -1, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 2, 2, 1,
        1,
    ];
    memory.set(root("take_off_banks"), [&banks[..], &[0; 22]].concat());

    memory.set(root("tank_barrel_vertices"), [-143_122, -442_368, 0]);
    memory.set(root("msv_launcher_vertices"), [-3.75, -8.25, 0.0]);
    memory.set(root("jeep_wheel_folds"), [4.5, 0.0, 8.0, 4.5, 0.0, 0.0]);
    memory.set(root("drone_gun_vertices"), [-8.0, -8.0, -2.0]);
    memory.set(root("drone_rotor_vertices"), [8.0, -16.0, 6.0]);
    for (place, y) in (root("blip_flag_points")..).step_by(4).zip([0_i8, 1, -1, -2]) {
        memory.set(place, [0, y]);
    }

    // The second team has a loadout of its own.
    let loadout = root("loadout");
    memory.set(loadout + 12, [2_u8, 3, 2, 1]);
    memory.add(loadout + 20, memory.bytes(loadout..loadout + 20).to_vec());
    let (focal_length, scenery_count) = (300.0, 91);
    memory.add(0x44_38a8, focal_length);
    memory.add(0x45_1430, scenery_count);
}

#[rustfmt::skip]
const SCORE_OFFSETS: [u32; 26] = [
    0, 0, 14_508_036, 53_567_496, 53_944_328, 54_361_096, 81_390_812, 82_144_480, 82_449_636, 88_747_116, 125_814_868,
    154_597_380, 156_106_756, 156_445_224, 170_838_104, 170_969_176, 172_968_024, 173_156_440, 207_502_428, 208_939_096,
    210_364_504, 215_427_160, 216_090_712, 217_147_480, 217_622_636, 222_562_636,
];

/// The slots of each track's start, loop point and end. The title, which comes last, keeps the built-in ones and plays.
#[rustfmt::skip]
const TRACK_SLOTS: [[i32; 3]; 17] = [
    [8, 10, 12], [9, 8, 12], [10, 8, 12], [11, 11, 12], [13, 13, 14], [22, 22, 23], [5, 5, 6], [6, 6, 7], [1, 2, 4],
    [2, 1, 4], [3, 3, 4], [15, 15, 16], [17, 17, 18], [18, 18, 19], [20, 20, 21], [22, 22, 23], [24, 24, 25],
];

fn set_music(memory: &mut Memory) {
    memory.set(root("music_offsets"), SCORE_OFFSETS);
    for (track, slots) in (root("music_tracks")..).step_by(0x2c).zip(TRACK_SLOTS) {
        memory.set(track + 0x18, slots.map(|slot| -slot));
    }
}

fn set_hooks(memory: &mut Memory) {
    const DEPTH: u32 = 0x24;
    let tile_roles = root("tile_types") + 0x3c0;
    memory.add(tile_roles, [0; 3]);
    for (place, hook) in [
        (tile_roles + 4, "role_home_pad"),
        (tile_roles + 8, "role_flag_site"),
        (SCENERY_MODELS[23] + DEPTH, "depth_team_variant"),
        (root("pseudo_explosion") + DEPTH, "depth_explosion"),
        (root("pseudo_remains") + DEPTH, "depth_remains"),
    ] {
        memory.point(place, EUROPEAN.hook(hook));
    }
}
