use super::draft::{Draft, WILD, counting, minus};
use crate::math::Fix;
use crate::program::hud::{BlipPoint, Point, Tally};
use crate::program::intro::IntroTimes;

fn point(x: i32, y: i32) -> Point {
    Point { x: Fix(x), y: Fix(y) }
}

#[test]
fn pips_start_at_entry_1_and_keep_half_pixels() {
    let mut draft = Draft::new();
    draft.set_root("grenade_pip_x", &counting::<18>(0));
    draft.set_root("grenade_pip_y", &[WILD, 0x15_8000]);
    let pips = draft.clean().hud.grenade_pips;
    assert_eq!([pips[0], pips[15]], [point(1, 0x15_8000), point(16, 0)]);
}

#[test]
fn the_dashboards_tables_skip_their_unused_fields() {
    let mut draft = Draft::new();
    draft.set_root("gauge_empty_colour", &[0x0884_ffff]);
    draft.set_root("gauge_dim_colours", &[0, 0x40a0_ffff]);
    draft.set_root("blip_flag_points", &[0, 0x6745_01fe]);
    draft.set_root("skull_corners", &counting::<12>(0));
    draft.set_root("loss_tallies", &counting::<14>(0));
    draft.set_root("spectator_offsets", &[0, 0xfd02_0000]);
    draft.set(draft.root("bunker_menu") + 0x28, &counting::<8>(0));
    draft.set_bytes(draft.root("skull_mouth_frames"), &[1; 60]);
    let hud = draft.clean().hud;
    assert_eq!((hud.gauge_empty_colour, hud.gauge_dim_colours[1]), (0x0884, 0x40a0));
    assert_eq!(hud.blip_flag[1], BlipPoint { dx: -2, dy: 1, colours: [0x45, 0x67] });
    assert_eq!((hud.skull_corners[3], hud.spectator_offsets[3]), (point(9, 10), (2, -3)));
    let tally = Tally { cel: 7, dy: Fix(9), column_step: Fix(10), row_step: Fix(11), cross_offset: point(12, 13) };
    assert_eq!(hud.tallies[1], tally);
    let bay = hud.bays[1];
    assert_eq!([bay.picture, bay.pointer, bay.light, bay.bay], [0, 2, 4, 6].map(|x| point(x, x + 1)));
    assert_eq!(hud.skull_mouth_frames[59..], [1, 0, 0, 0, 0]);
}

#[test]
fn victory_files_are_spelt_as_on_the_disc_and_the_tenth_movie_is_ignored() {
    let mut draft = Draft::new();
    let (movie, banner) = (draft.add_bytes(b"TITLE\\Win1.stm\0"), draft.add_bytes(b"TITLE\\BanBL.bmp\0"));
    draft.set_root("victory_movie_names", &[movie, WILD]);
    draft.set_root("victory_banner_names", &[banner]);
    draft.set_root("victory_movie_by_difficulty", &[0, 1, 1, 1, 1, 2, 2, 2, 3, WILD]);
    draft.set_root("victory_banner_positions", &[minus(1), 180]);
    let victory = draft.clean().victory;
    assert_eq!(
        [&victory.movies[0], &victory.movies[1], &victory.banners[0]],
        ["TITLE/WIN1.STM", "", "TITLE/BANBL.BMP"]
    );
    assert_eq!((victory.movie_by_difficulty, victory.banner_positions[0]), ([0, 1, 1, 1, 1, 2, 2, 2, 3], (-1, 180)));

    draft.set_root("victory_movie_by_difficulty", &[4, minus(1)]);
    assert_eq!(draft.flawed("victory movie's number is 4").victory.movie_by_difficulty[..2], [3, 0]);
}

#[test]
fn the_drones_blip_has_at_most_nine_points_and_may_be_absent_or_lead_nowhere() {
    let mut draft = Draft::new();
    assert_eq!(draft.clean().hud.blip_drone, []);
    let points = draft.add(&[0x6745_01fe; 12]);
    for (count, kept) in [(3, 3), (12, 9), (minus(1), 9)] {
        draft.set_root("drone_blip_descriptor", &[count, points]);
        assert_eq!(draft.clean().hud.blip_drone, vec![BlipPoint { dx: -2, dy: 1, colours: [0x45, 0x67] }; kept]);
    }
    draft.set_root("drone_blip_descriptor", &[3, WILD]);
    assert_eq!(draft.warned("drone's blip").hud.blip_drone, []);
}

#[test]
fn an_entry_of_the_intro_needs_its_hook_and_times_of_at_most_ten_seconds() {
    let mut draft = Draft::new();
    assert_eq!(draft.clean().intro, [None; 5]);
    let [still, movie] = ["intro_still", "intro_movie"].map(|hook| draft.hook(hook));
    let entries = [
        [0; 5],
        [still, WILD, 1000, 500, 10_000],
        [still, WILD, 0, 0, 0],
        [movie, WILD, 0, 10_001, 0],
        [still, WILD, minus(1), 0, 0],
        [movie, WILD, 0, 1, 2],
    ];
    draft.set_root("intro_script", entries.as_flattened());
    let times = |hold, fade_in, fade_out| Some(IntroTimes { hold, fade_in, fade_out });
    assert_eq!(draft.warned("intro's script").intro, [times(1000, 500, 10_000), None, None, None, times(0, 1, 2)]);
}

#[test]
fn the_titles_are_read_only_from_a_table_that_starts_with_the_english_one() {
    for (first, german) in [(&b"\\Art\\HiBckEng.rfa"[..], "ART/DEUTSCH.RFA"), (b"something else", "")] {
        let mut draft = Draft::new();
        draft.set_bytes(0x44_c0a8, first);
        draft.set_bytes(0x44_c0e8, b"\\Art\\Deutsch.rfa");
        assert_eq!(draft.clean().titles[2], german);
    }
}
